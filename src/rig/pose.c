#include "rig/pose.h"

#include "base/error.h"

void fauna_bind_pose(fauna_pose *pose) {
    for (size_t b = 0; b < FAUNA_MAX_BONES; b++)
        pose->bones[b] = NO_TRANSFORM;
}

void fauna_rest_pose(const fauna_rig *rig, fauna_pose *pose) {
    if (rig)
        *pose = rig->rest;
    else
        fauna_bind_pose(pose);
}

static void lay_over(const gesture *whole, float amount, fauna_pose *pose) {
    if (!(amount > 0))
        return;
    float share = minf(amount, 1);
    for (size_t i = 0; i < whole->count; i++) {
        fauna_transform *own = &pose->bones[whole->bones[i].id];
        own->rotation = quat_mul(own->rotation, quat_blend(NO_ROTATION, whole->moves[i].rotation, share));
        own->translation = v3_step(own->translation, whole->moves[i].translation, share);
    }
}

void fauna_pose_gape(const fauna_rig *rig, float amount, fauna_pose *pose) {
    if (rig)
        lay_over(&rig->gape, amount, pose);
}

void fauna_pose_blink(const fauna_rig *rig, float amount, fauna_pose *pose) {
    if (rig)
        lay_over(&rig->blink, amount, pose);
}

bool pose_check(const fauna_rig *rig, const fauna_pose *pose, fauna_error *error) {
    for (size_t b = 0; b < rig->count; b++) {
        fauna_transform own = pose->bones[b];
        if (!v3_finite(own.translation) || !(fabsf(quat_dot(own.rotation, own.rotation) - 1) < 0.01f))
            return REFUSE(error,
                          "the pose of bone '%s' is not a unit quaternion and a finite shift; start from "
                          "fauna_bind_pose",
                          rig->bones[b].name);
    }
    return true;
}

static inline fauna_transform move_in_parent(const fauna_rig *rig, const fauna_pose *pose, fauna_bone bone) {
    fauna_transform own = pose->bones[bone.id];
    v3 head = rig_head(rig, bone);
    return (fauna_transform){own.rotation,
                             v3_add(own.translation, v3_sub(head, quat_apply(own.rotation, head)))};
}

fauna_transform pose_move(const fauna_rig *rig, const fauna_pose *pose, fauna_bone bone) {
    fauna_transform move = NO_TRANSFORM;
    for (; bone.id >= 0; bone = rig->bones[bone.id].parent)
        move = transform_mul(move_in_parent(rig, pose, bone), move);
    return move;
}

fauna_transform pose_move_under(const fauna_rig *rig, const fauna_pose *pose, fauna_bone bone,
                                fauna_transform parent) {
    return transform_mul(parent, move_in_parent(rig, pose, bone));
}

fauna_transform key_for_move(v3 head, fauna_transform parent, fauna_transform move) {
    fauna_transform own = transform_mul(transform_inverse(parent), move);
    return (fauna_transform){quat_unit(own.rotation), v3_sub(transform_apply(own, head), head)};
}

void fauna_pose_moves(const fauna_rig *rig, const fauna_pose *pose, fauna_transform *moves) {
    for (size_t b = 0; b < fauna_rig_bone_count(rig); b++) {
        fauna_transform own = move_in_parent(rig, pose, BONE(b));
        moves[b] = b ? transform_mul(moves[rig->bones[b].parent.id], own) : own;
    }
}

void pose_turn(fauna_pose *pose, fauna_bone bone, float pitch, float yaw, float roll) {
    quat *rotation = &pose->bones[bone.id].rotation;
    *rotation = quat_mul(quat_turn(pitch, yaw, roll), *rotation);
}

void pose_bend(fauna_pose *pose, bone_run run, float pitch, float yaw, float roll) {
    float share = 1 / maxf((float)run.count, 1);
    quat each = quat_turn(pitch * share, yaw * share, roll * share);
    for (int i = 0; i < run.count; i++) {
        quat *own = &pose->bones[run_bone(run, i).id].rotation;
        *own = quat_mul(each, *own);
    }
}
