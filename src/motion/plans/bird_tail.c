/* The tail turns as one stiff blade, and its roof flattens as it fans. */
#include "motion/plans/bird_body.h"

#include "base/memory.h"
#include "rig/pose.h"

void bird_measure_tail(const fauna_rig *rig, bird_body *own) {
    static const char *const NAMES[TAIL_FANS] = {"TailFan1_L", "TailFan2_L", "TailFan3_L"};
    for (size_t i = 0; i < TAIL_FANS; i++)
        own->fans[i] = fauna_rig_find(rig, NAMES[i]);
    own->tail_axis = rig_direction(rig, rig->tail.first);
    own->tail_face =
        v3_unit(v3_cross(rig_direction(rig, own->fans[TAIL_FANS - 1]), rig_direction(rig, own->fans[0])));
    own->roof = arctangent(own->tail_face.x, v3_length(v3_across(own->tail_face, LEFT)));
    v3 carried = quat_apply(rig->rest.bones[rig->tail.first.id].rotation, own->tail_axis);
    own->tail_rise = arctangent(carried.y, -carried.z) + own->slope;
}

static void fan_out(const fauna_actor *actor, fauna_pose *pose) {
    static const float SPREAD[TAIL_FANS] = {5, 22, 40}; /* degrees */
    const bird_body *own = bird_of(actor);
    float fan = clampf(share_of(&actor->now, TAIL_FAN), 0, 1);
    quat flatten = quat_about(own->tail_axis, -0.8f * fan * (2 - fan) * own->roof);
    for (size_t i = 0; i < TAIL_FANS; i++) {
        quat turn = quat_mul(flatten, quat_about(own->tail_face, -fan * SPREAD[i] * DEGREES));
        pose->bones[own->fans[i].id].rotation = turn;
        pose->bones[actor->body.rig->twins[own->fans[i].id].id].rotation = quat_mirror(turn);
    }
}

static float tail_bottom(const fauna_actor *actor, fauna_transform tail, const fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    const fauna_bone *fans = bird_of(actor)->fans;
    const fauna_bone edges[] = {fans[0], fans[TAIL_FANS - 1], rig->twins[fans[TAIL_FANS - 1].id]};
    float bottom = hull_bottom(&actor->body.hulls[rig->tail.first.id], tail);
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        bottom = minf(
            bottom, hull_bottom(&actor->body.hulls[edges[i].id], pose_move_under(rig, pose, edges[i], tail)));
    return bottom + actor->course.altitude;
}

void bird_pose_tail(const fauna_actor *actor, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    const bird_body *own = bird_of(actor);
    const controls *now = &actor->now;
    const lag *lags = actor->alive.tail_middle;
    fauna_bone bone = rig->tail.first;
    float up =
        angle_of(now, TAIL_UP) - share_of(now, TAIL_STREAM) * own->tail_rise + 0.25f * lags[UPWARD].behind;
    quat side = quat_about(own->back, -angle_of(now, TAIL_SIDE) - 0.4f * lags[SIDEWAYS].behind);
    quat *turn = &pose->bones[bone.id].rotation;
    *turn = quat_mul(quat_mul(side, quat_about(LEFT, up)),
                     quat_mul(*turn, quat_about(own->tail_axis, -angle_of(now, TAIL_TWIST))));
    fan_out(actor, pose);

    fauna_transform hips = pose_move(rig, pose, rig->hips);
    for (int round = 0; round < 2; round++) {
        fauna_transform tail = pose_move_under(rig, pose, bone, hips);
        float depth = -tail_bottom(actor, tail, pose) / rig_length(rig, own->fans[0]);
        if (depth <= 0)
            break;
        v3 way = quat_apply(tail.rotation, own->tail_axis);
        *turn =
            quat_mul(quat_within(hips.rotation, quat_between(way, v3_at_height(way, way.y + depth))), *turn);
    }
}
