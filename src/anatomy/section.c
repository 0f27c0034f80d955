#include "anatomy/section.h"

static bool is_upright(const fauna_rig *rig, fauna_bone bone) {
    for (size_t leg = 0; leg < rig->leg_count; leg++)
        if (rig_descends(rig, bone, rig->legs[leg].upper))
            return true;
    return on_midline(rig, bone) || is_girdle(rig, bone);
}

basis bone_axes(const fauna_rig *rig, fauna_bone bone) {
    v3 along = rig_direction(rig, bone);
    if (!is_upright(rig, bone)) {
        v3 over = v3_unit(v3_across(UP, along));
        return (basis){v3_cross(over, along), over, along};
    }
    bool in_tail = rig->tail.count && rig_descends(rig, bone, rig->tail.first);
    bool rearward = on_midline(rig, bone) && (in_tail || (along.z < 0 && fabsf(along.y) < .9f));
    v3 out = v3_unit(v3_across(LEFT, along));
    return (basis){out, v3_scale(v3_cross(along, out), rearward ? -1 : 1), along};
}

static bool hangs_on(const fauna_solid *solid) {
    int32_t tag = solid->tag.id;
    return tag == TAG_HORN || tag == TAG_WATTLE || tag == TAG_TOOTH || tag == TAG_UDDER || tag == TAG_EAR;
}

enum { MOST_NEAR = 256 };

/* The solids that a ray through a limb may meet, part by part. */
typedef struct limb_flesh {
    uint32_t links[MOST_NEAR];
    size_t count;
} limb_flesh;

/* `limb` is a limb's first bone, or FAUNA_NO_BONE for all of them. */
static bool is_of_limb(const flesh *body, uint32_t link, fauna_bone limb) {
    const fauna_solid *solid = &body->bare->pieces[link].solid;
    return (limb.id < 0 || body->bare->joints[solid->bone.id].first.id == limb.id) && !hangs_on(solid);
}

/* A ray ends within twice the size of the largest solid about its start. */
static void gather_near(const flesh *body, fauna_bone limb, v3 from, limb_flesh *near) {
    const fauna_field *field = body->field;
    ball region = {from, 0};
    for (uint32_t i = 0; i < field->count; i++)
        if (field->shapes[i].sign > 0 && !shape_surely_beyond(&field->shapes[i], (ball){from, 0}, 0) &&
            is_of_limb(body, i, limb))
            region.radius = maxf(region.radius, 2 * field->shapes[i].bound.radius);
    near->count = 0;
    for (const uint32_t *link = field->links; link < &field->links[field->count] && near->count < MOST_NEAR;
         link++)
        if (!shape_surely_beyond(&field->shapes[*link], region, field->shapes[*link].blend) &&
            is_of_limb(body, *link, limb))
            near->links[near->count++] = *link;
}

static float depth_in(const flesh *body, const limb_flesh *near, v3 point) {
    float distances[FAUNA_PART_COUNT], nearest = FAR_AWAY;
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++)
        distances[part] = FAR_AWAY;
    for (const uint32_t *link = near->links; link < &near->links[near->count]; link++) {
        const shape *next = &body->field->shapes[*link];
        float *distance = &distances[body->bare->pieces[*link].solid.part.id];
        *distance = shape_join(next, *distance, shape_read(next, point).distance).distance;
    }
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++)
        nearest = minf(nearest, distances[part]);
    return -nearest;
}

float flesh_reach(const flesh *body, fauna_bone bone, v3 from, v3 direction) {
    limb_flesh near;
    gather_near(body, body->bare->joints[bone.id].first, from, &near);
    float depth = depth_in(body, &near, from), furthest = INFINITY, gone = 0;
    /* A bone with no flesh of its own there, such as a bird's thigh, takes some of its neighbours'. */
    if (depth <= 0) {
        gather_near(body, FAUNA_NO_BONE, from, &near);
        depth = depth_in(body, &near, from);
        furthest = .3f * rig_length(body->rig, bone);
    }
    for (int step = 0; step < 32 && depth > .2f * body->bare->hero_cell && gone < furthest; step++) {
        gone += depth;
        depth = depth_in(body, &near, v3_step(from, direction, gone));
    }
    return minf(gone, furthest);
}

v3 step_into_flesh(const flesh *body, v3 point, v3 step) {
    float margin = .3f * v3_length(step);
    for (int tries = 0; tries < 4 && chain_distance(body->field->parts[FAUNA_PART_BODY.id], point) > -margin;
         tries++)
        point = v3_add(point, step);
    return point;
}

section section_through(const flesh *body, fauna_bone bone, v3 point, basis axes) {
    if (on_midline(body->rig, bone)) {
        float above = flesh_reach(body, bone, point, axes.y),
              below = flesh_reach(body, bone, point, v3_scale(axes.y, -1));
        point = v3_step(point, axes.y, (above - below) / 2);
    }
    return (section){body, bone, point, axes};
}

section section_at(const flesh *body, fauna_bone bone, float at) {
    /* A cut square to a steep croup would run forward through the belly. */
    bool is_croup = bone.id == body->rig->hips.id && body->rig->leg_count == QUADRUPED_LEGS;
    basis axes = is_croup ? (basis){LEFT, UP, {0, 0, -1}} : bone_axes(body->rig, bone);
    return section_through(body, bone, along_bone(body->rig, bone, at), axes);
}

float section_reach(const section *cut, v3 way) {
    return flesh_reach(cut->body, cut->bone, cut->center, v3_unit(basis_apply(&cut->axes, way)));
}

v3 section_point(const section *cut, float out, float over) {
    if (out == 0 && over == 0)
        return cut->center;
    /* Aimed as if the section were an ellipse, so that points spread evenly over a flat thigh. */
    v3 aim = V3(out, over, 0);
    if (out != 0 && over != 0)
        aim = V3(out * section_reach(cut, V3(out, 0, 0)), over * section_reach(cut, V3(0, over, 0)), 0);
    float share = sqrtf(squared(out) + squared(over));
    return v3_step(cut->center, v3_unit(basis_apply(&cut->axes, aim)), share * section_reach(cut, aim));
}

float section_radius(const section *cut) {
    return minf(section_reach(cut, LEFT), section_reach(cut, UP));
}
