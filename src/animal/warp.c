#include "animal/warp.h"

#include "animal/sculpt.h"

static v3 warp_point(const warp *change, v3 point) {
    v3 offset = v3_sub(point, change->from), span = v3_sub(change->to, change->from);
    if (change->kind.id == WARP_SCALE.id)
        return v3_step(change->from, offset, change->factor);
    if (change->kind.id == WARP_STRETCH.id)
        return v3_step(point, span,
                       (change->factor - 1) * clampf(v3_dot(offset, span) / v3_dot(span, span), 0, 1));
    return point;
}

/* Where a point of this bone ends up. */
static v3 warped(const sculpt *self, fauna_bone bone, v3 point) {
    for (const warp *change = self->warps; change < &self->warps[self->warp_count]; change++) {
        if (rig_descends(self->rig, bone, change->bone))
            point = warp_point(change, point);
        else if (rig_descends(self->rig, bone, self->rig->twins[change->bone.id]))
            point = v3_mirror(warp_point(change, v3_mirror(point)));
    }
    return point;
}

/* A solid's own axes, and how far it reaches along each. */
typedef struct frame {
    v3 center;
    quat rotation;
    v3 reach;
} frame;

static frame solid_frame(const fauna_solid *solid) {
    if (solid->kind.id == FAUNA_CONE.id) {
        float radius = maxf(solid->radius, solid->end_radius);
        return (frame){v3_lerp(solid->center, solid->end, 0.5f),
                       quat_facing(v3_sub(solid->end, solid->center), UP),
                       V3(radius, radius, maxf(v3_distance(solid->center, solid->end) / 2, 1e-5f))};
    }
    if (solid->kind.id != FAUNA_FIN.id)
        return (frame){solid->center, solid->rotation, solid->radii};
    v3 reach = v3_all(solid->thickness / 2);
    for (size_t i = 0; i < solid->corner_count; i++)
        reach = v3_max(reach, V3(fabsf(solid->corners[i].x), fabsf(solid->corners[i].y), 0));
    return (frame){solid->center, solid->rotation, reach};
}

/* Follows the six ends of the frame's axes. */
static frame warp_frame(const sculpt *self, fauna_bone bone, frame before) {
    basis axes = quat_basis(before.rotation);
    v3 arms[3] = {v3_scale(axes.x, before.reach.x), v3_scale(axes.y, before.reach.y),
                  v3_scale(axes.z, before.reach.z)};
    v3 middle = warped(self, bone, before.center), center = middle;
    for (size_t axis = 0; axis < 3; axis++) {
        v3 high = warped(self, bone, v3_add(before.center, arms[axis]));
        v3 low = warped(self, bone, v3_sub(before.center, arms[axis]));
        arms[axis] = v3_scale(v3_sub(high, low), 0.5f);
        center = v3_add(center, v3_sub(v3_lerp(low, high, 0.5f), middle));
    }
    return (frame){center, quat_facing(arms[2], arms[1]),
                   V3(v3_length(arms[0]), v3_length(arms[1]), v3_length(arms[2]))};
}

static v3 girth_growth(const sculpt *self, const fauna_solid *solid, quat rotation) {
    float factor = 1;
    for (const warp *change = self->warps; change < &self->warps[self->warp_count]; change++)
        if (change->kind.id == WARP_GIRTH.id && change->tag.id == solid->tag.id && !solid->carves)
            factor *= change->factor;
    v3 bone = v3_unit(v3_sub(rig_tail(self->rig, solid->bone), rig_head(self->rig, solid->bone)));
    v3 along = solid->kind.id == FAUNA_CONE.id ? FORWARD : quat_apply(quat_inverse(rotation), bone);
    return v3_step(v3_all(factor), v3_mul(along, along), 1 - factor);
}

void warp_piece(const sculpt *self, piece *item) {
    fauna_solid *solid = &item->solid;
    frame before = solid_frame(solid), after = warp_frame(self, solid->bone, before);
    v3 growth =
        V3(after.reach.x / before.reach.x, after.reach.y / before.reach.y, after.reach.z / before.reach.z);
    solid->blend *= (growth.x + growth.y + growth.z) / 3;
    growth = v3_mul(growth, girth_growth(self, solid, before.rotation));
    if (solid->kind.id == FAUNA_CONE.id) {
        growth.x = growth.y = (growth.x + growth.y) / 2;
        solid->center = warped(self, solid->bone, solid->center);
        solid->end = warped(self, solid->bone, solid->end);
        solid->radius *= growth.x;
        solid->end_radius *= growth.x;
        after.center = v3_lerp(solid->center, solid->end, 0.5f);
    } else {
        solid->center = after.center;
        solid->rotation = after.rotation;
        solid->radii = v3_mul(solid->radii, growth);
        solid->thickness *= growth.z;
        for (size_t i = 0; i < solid->corner_count; i++)
            solid->corners[i] = (fauna_vec2){solid->corners[i].x * growth.x, solid->corners[i].y * growth.y};
    }
    basis axes = quat_basis(before.rotation);
    affine from_local = {
        {v3_scale(axes.x, 1 / growth.x), v3_scale(axes.y, 1 / growth.y), v3_scale(axes.z, 1 / growth.z)},
        before.center};
    item->to_sculpt =
        affine_after(&from_local, transform_inverse((fauna_transform){after.rotation, after.center}));
}

static void warp_gesture(const sculpt *self, gesture *whole) {
    for (size_t i = 0; i < whole->count; i++) {
        fauna_bone bone = whole->bones[i];
        v3 from = rig_head(self->rig, bone), *shift = &whole->moves[i].translation;
        *shift = v3_sub(warped(self, bone, v3_add(from, *shift)), warped(self, bone, from));
    }
}

void apply_warps(sculpt *self) {
    for (size_t i = 0; i < self->count; i++)
        warp_piece(self, &self->pieces[i]);
    warp_gesture(self, &self->rig->gape);
    warp_gesture(self, &self->rig->blink);
    for (size_t b = 0; b < self->rig->count; b++) {
        fauna_bone_info *bone = &self->rig->bones[b];
        bone->head = warped(self, BONE(b), bone->head);
        bone->tail = warped(self, BONE(b), bone->tail);
    }
}
