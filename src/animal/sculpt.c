#include "animal/sculpt.h"

#include "base/memory.h"

#include <assert.h>

static v3 bone_direction(const sculpt *self, fauna_bone bone) {
    return v3_unit(v3_sub(rig_tail(self->rig, bone), rig_head(self->rig, bone)));
}

quat bone_frame(const sculpt *self, fauna_bone bone) {
    if (quat_dot(self->frames[bone.id], self->frames[bone.id]) > 0)
        return self->frames[bone.id];
    v3 along = bone_direction(self, bone);
    if (fabsf(along.z) > fabsf(along.y))
        return quat_facing(v3_scale(along, copysignf(1, along.z)), UP);
    v3 up = v3_scale(along, copysignf(1, along.y));
    return quat_facing(v3_cross(LEFT, up), up);
}

v3 locate(const sculpt *self, landmark where) {
    v3 on_bone = v3_lerp(rig_head(self->rig, where.on), rig_tail(self->rig, where.on), where.at);
    v3 offset = V3(where.out, where.up - where.down, where.ahead - where.back);
    return v3_add(on_bone, quat_apply(bone_frame(self, where.on), offset));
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
    solid->rotation.y = -solid->rotation.y;
    solid->rotation.z = -solid->rotation.z;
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
    solid.part = self->clay.part;
    solid.tag = self->clay.tag;
    solid.blend = solid.blend > 0 ? solid.blend : self->clay.blend;
    piece left = {name,
                  solid,
                  hair > 0 ? hair : self->clay.hair,
                  hair_direction(self, on),
                  self->clay.detail,
                  .to_sculpt = {{LEFT, UP, FORWARD}}};
    self->pieces[self->count++] = left;
    if (fabsf(solid.center.x) + fabsf(solid.end.x) > 1e-6f)
        self->pieces[self->count++] = mirrored(self, left);
}

static void add_mass(sculpt *self, const char *name, mass shape, bool carves) {
    landmark where = {shape.on, shape.at, shape.out, shape.up, shape.down, shape.ahead, shape.back};
    fauna_solid solid = fauna_ellipsoid(locate(self, where), shape.radii);
    solid.rotation = quat_mul(bone_frame(self, shape.on),
                              quat_turn(shape.pitch * DEGREES, shape.yaw * DEGREES, shape.roll * DEGREES));
    solid.blend = shape.blend;
    solid.carves = carves;
    sculpt_add(self, name, shape.on, solid, shape.hair);
}

static void add_rod(sculpt *self, const char *name, rod shape, bool carves) {
    fauna_solid solid = fauna_cone(shape.from, shape.radii[0], shape.to, shape.radii[1]);
    solid.blend = shape.blend;
    solid.carves = carves;
    sculpt_add(self, name, shape.on, solid, shape.hair);
}

static void add_web(sculpt *self, const char *name, const web *shape, bool carves) {
    v3 center = ORIGIN, normal = ORIGIN;
    for (size_t i = 0; i < shape->count; i++)
        center = v3_step(center, shape->corners[i], 1 / (float)shape->count);
    for (size_t i = 0; i < shape->count; i++)
        normal = v3_add(normal, v3_cross(v3_sub(shape->corners[i], center),
                                         v3_sub(shape->corners[(i + 1) % shape->count], center)));
    quat rotation = quat_facing(normal, UP);
    fauna_vec2 corners[FAUNA_MAX_FIN_CORNERS];
    for (size_t i = 0; i < shape->count; i++) {
        v3 local = quat_apply(quat_inverse(rotation), v3_sub(shape->corners[i], center));
        corners[i] = (fauna_vec2){local.x, local.y};
    }
    fauna_solid solid = fauna_fin(center, corners, shape->count, shape->thickness);
    solid.rotation = rotation;
    solid.blend = shape->blend;
    solid.carves = carves;
    sculpt_add(self, name, shape->on, solid, shape->hair);
}

void muscle(sculpt *self, const char *name, mass shape) {
    add_mass(self, name, shape, false);
}

void hollow(sculpt *self, const char *name, mass shape) {
    add_mass(self, name, shape, true);
}

void shaft(sculpt *self, const char *name, rod shape) {
    add_rod(self, name, shape, false);
}

void groove(sculpt *self, const char *name, rod shape) {
    add_rod(self, name, shape, true);
}

void sheet(sculpt *self, const char *name, web shape) {
    add_web(self, name, &shape, false);
}

void slice(sculpt *self, const char *name, web shape) {
    add_web(self, name, &shape, true);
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
