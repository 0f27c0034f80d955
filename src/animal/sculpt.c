#include "animal/sculpt.h"

#include "base/memory.h"
#include "sdf/field.h"

#include <assert.h>

static v3 bone_direction(const sculpt *self, fauna_bone bone) {
    return v3_unit(v3_sub(rig_tail(self->rig, bone), rig_head(self->rig, bone)));
}

quat upright_frame(const sculpt *self, fauna_bone bone) {
    v3 along = bone_direction(self, bone), up = v3_scale(along, copysignf(1, along.y));
    return quat_facing(v3_cross(LEFT, up), up);
}

quat bone_frame(const sculpt *self, fauna_bone bone) {
    if (quat_dot(self->frames[bone.id], self->frames[bone.id]) > 0)
        return self->frames[bone.id];
    v3 along = bone_direction(self, bone);
    if (fabsf(along.z) > fabsf(along.y))
        return quat_facing(v3_scale(along, copysignf(1, along.z)), UP);
    return upright_frame(self, bone);
}

v3 locate(const sculpt *self, landmark where) {
    v3 on_bone = v3_lerp(rig_head(self->rig, where.on), rig_tail(self->rig, where.on), where.at);
    v3 offset = V3(where.out, where.up - where.down, where.ahead - where.back);
    return v3_add(on_bone, quat_apply(bone_frame(self, where.on), offset));
}

v3 seen_from_head(const sculpt *self, v3 place) {
    fauna_bone head = self->rig->head;
    return quat_apply(quat_inverse(bone_frame(self, head)), v3_sub(place, rig_head(self->rig, head)));
}

fauna_field *field_so_far(sculpt *self) {
    fauna_solid *solids = self->failed ? NULL : NEW(fauna_solid, self->count, self->error);
    for (size_t i = 0; solids && i < self->count; i++)
        solids[i] = self->pieces[i].solid;
    fauna_field *field = solids ? fauna_field_create(solids, self->count, self->error) : NULL;
    free(solids);
    self->failed = !field;
    return field;
}

static v3 march(chain solids, v3 from, v3 way, float reach) {
    float gone = 0, side = 0;
    for (int step = 0; step < 48 && gone <= reach; step++) {
        float distance = chain_distance(solids, v3_step(from, way, gone));
        side = step ? side : copysignf(1, distance);
        gone += side * distance;
        if (fabsf(distance) < 0.002f * reach)
            return v3_step(from, way, gone);
    }
    return from;
}

v3 onto_surface(sculpt *self, fauna_part part, v3 from, v3 direction, float reach) {
    fauna_field *field = field_so_far(self);
    v3 met = field ? march(field->parts[part.id], from, v3_unit(direction), reach) : from;
    fauna_field_free(field);
    return met;
}

void use(sculpt *self, clay stuff) {
    self->clay = stuff;
}

static v3 hair_direction(const sculpt *self, fauna_bone bone) {
    if (v3_dot(self->clay.lie, self->clay.lie) > 0)
        return v3_unit(quat_apply(bone_frame(self, bone), self->clay.lie));
    const fauna_rig *rig = self->rig;
    bool toward_nose =
        bone.id != rig->hips.id && (rig_descends(rig, rig->head, bone) || bone.id == rig->jaw.id);
    return v3_scale(bone_direction(self, bone), toward_nose ? -1 : 1);
}

static piece mirrored(const sculpt *self, piece left) {
    fauna_solid *solid = &left.solid;
    solid->bone = self->rig->twins[solid->bone.id];
    solid->center = v3_mirror(solid->center);
    solid->end = v3_mirror(solid->end);
    solid->rotation = quat_mirror(solid->rotation);
    for (size_t i = 0; i < solid->corner_count; i++)
        solid->corners[i].x = -solid->corners[i].x;
    left.lie = v3_mirror(left.lie);
    return left;
}

void sculpt_add(sculpt *self, const char *name, fauna_bone on, fauna_solid solid, float hair) {
    self->failed = self->failed || !RESERVE(self->pieces, self->capacity, self->count + 2, self->error);
    if (self->failed)
        return;
    solid.bone = on;
    /* In one part, the two rows would fuse where they meet, and web the open mouth. */
    bool lower_tooth = self->clay.part.id == FAUNA_PART_TEETH.id && on.id == self->rig->jaw.id;
    solid.part = lower_tooth ? FAUNA_PART_LOWER_TEETH : self->clay.part;
    solid.tag = self->clay.tag;
    solid.blend = solid.blend > 0 ? solid.blend : self->clay.blend;
    piece left = {name,
                  solid,
                  hair > 0 ? hair : self->clay.hair,
                  hair_direction(self, on),
                  self->clay.mark,
                  self->clay.detail,
                  .to_sculpt = {{LEFT, UP, FORWARD}},
                  .all_coat = self->clay.all_coat};
    self->pieces[self->count++] = left;
    if (!self->clay.one_sided && fabsf(solid.center.x) + fabsf(solid.end.x) > 1e-6f)
        self->pieces[self->count++] = mirrored(self, left);
}

static void add_mass(sculpt *self, const char *name, mass form, bool carves) {
    landmark where = {form.on, form.at, form.out, form.up, form.down, form.ahead, form.back};
    fauna_solid solid = fauna_ellipsoid(locate(self, where), form.radii);
    solid.rotation = quat_mul(bone_frame(self, form.on),
                              quat_turn(form.pitch * DEGREES, form.yaw * DEGREES, form.roll * DEGREES));
    solid.blend = form.blend;
    solid.carves = carves;
    sculpt_add(self, name, form.on, solid, form.hair);
}

static void add_rod(sculpt *self, const char *name, rod form, bool carves) {
    fauna_solid solid = fauna_cone(form.from, form.radii[0], form.to, form.radii[1]);
    solid.blend = form.blend;
    solid.carves = carves;
    sculpt_add(self, name, form.on, solid, form.hair);
}

static void add_web(sculpt *self, const char *name, const web *form, bool carves) {
    v3 center = ORIGIN, normal = ORIGIN;
    for (size_t i = 0; i < form->count; i++)
        center = v3_step(center, form->corners[i], 1 / (float)form->count);
    for (size_t i = 0; i < form->count; i++)
        normal = v3_add(normal, v3_cross(v3_sub(form->corners[i], center),
                                         v3_sub(form->corners[(i + 1) % form->count], center)));
    quat rotation = quat_facing(normal, UP);
    fauna_vec2 corners[FAUNA_MAX_FIN_CORNERS];
    for (size_t i = 0; i < form->count; i++) {
        v3 local = quat_apply(quat_inverse(rotation), v3_sub(form->corners[i], center));
        corners[i] = (fauna_vec2){local.x, local.y};
    }
    fauna_solid solid = fauna_fin(center, corners, form->count, form->thickness);
    solid.rotation = rotation;
    solid.blend = form->blend;
    solid.carves = carves;
    sculpt_add(self, name, form->on, solid, form->hair);
}

void muscle(sculpt *self, const char *name, mass form) {
    add_mass(self, name, form, false);
}

void hollow(sculpt *self, const char *name, mass form) {
    add_mass(self, name, form, true);
}

void shaft(sculpt *self, const char *name, rod form) {
    add_rod(self, name, form, false);
}

void groove(sculpt *self, const char *name, rod form) {
    add_rod(self, name, form, true);
}

void sheet(sculpt *self, const char *name, web form) {
    add_web(self, name, &form, false);
}

void slice(sculpt *self, const char *name, web form) {
    add_web(self, name, &form, true);
}

v3 curve_point(const curve *path, float share) {
    size_t last = path->count - 1;
    float at = share * (float)last;
    size_t i = (size_t)at < last ? (size_t)at : last - 1;
    v3 from = path->points[i], to = path->points[i + 1], chord = v3_sub(to, from);
    v3 leaving = i ? v3_scale(v3_sub(to, path->points[i - 1]), 0.5f) : chord;
    v3 arriving = i + 1 < last ? v3_scale(v3_sub(path->points[i + 2], from), 0.5f) : chord;
    float t = at - (float)i; /* a Catmull-Rom spline */
    return v3_step(v3_step(v3_lerp(from, to, t * t * (3 - 2 * t)), leaving, t * squared(1 - t)), arriving,
                   t * t * (t - 1));
}

curve curve_along(const sculpt *self, bone_run bones) {
    assert(bones.count < MOST_CURVE_POINTS);
    curve path = {.count = (size_t)bones.count + 1, .points = {rig_head(self->rig, bones.first)}};
    for (int i = 0; i < bones.count; i++)
        path.points[i + 1] = rig_tail(self->rig, run_bone(bones, i));
    return path;
}

void sweep(sculpt *self, const char *name, curve path) {
    size_t last = path.count - 1, each = path.steps ? path.steps : 3;
    for (size_t step = 0; step < last * each; step++) {
        size_t i = step / each;
        rod link = {path.on, .blend = step ? NO_BLEND : path.blend, .hair = path.hair};
        link.from = curve_point(&path, (float)step / (float)(last * each));
        link.to = curve_point(&path, (float)(step + 1) / (float)(last * each));
        for (size_t end = 0; end < 2; end++)
            link.radii[end] =
                lerp(path.radii[i], path.radii[i + 1], (float)(step % each + end) / (float)each);
        shaft(self, name, link);
    }
}

void rest_as(sculpt *self, fauna_bone bone, quat turn, v3 shift) {
    self->rig->rest.bones[self->rig->twins[bone.id].id] =
        (fauna_transform){quat_mirror(turn), v3_mirror(shift)};
    self->rig->rest.bones[bone.id] = (fauna_transform){turn, shift};
}

void gape_as(sculpt *self, fauna_bone bone, quat turn) {
    rig_set_gesture(self->rig, &self->rig->gape, bone, (fauna_transform){turn, ORIGIN});
}

static void add_warp(sculpt *self, warp change) {
    assert(self->warp_count < MOST_WARPS && warp_kind_valid(change.kind));
    self->warps[self->warp_count++] = change;
}

void scale_from(sculpt *self, fauna_bone bone, v3 origin, float factor) {
    add_warp(self, (warp){WARP_SCALE, factor, .bone = bone, .from = origin});
}

void stretch_between(sculpt *self, fauna_bone bone, v3 from, v3 to, float factor) {
    add_warp(self, (warp){WARP_STRETCH, factor, .bone = bone, .from = from, .to = to});
}

void fatten(sculpt *self, fauna_tag tag, float factor) {
    add_warp(self, (warp){WARP_GIRTH, factor, .tag = tag});
}
