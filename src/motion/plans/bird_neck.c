/* A bird places its head, and the neck, whose S is hidden in feathers, curves and telescopes to meet it. */
#include "motion/plans/bird_body.h"

#include "motion/body/head.h"
#include "rig/pose.h"

static const float LONGEST_HOLD = 0.62f; /* of a step */
static const float THRUST_PHASE = 0.04f; /* the thrust is fastest just after a foot lands */

/* How far ahead of its mean place the head is, as it holds still and then catches up. */
static float bob_of(const fauna_actor *actor, float neck_length) {
    const striding *stride = &actor->stride;
    float step = actor->course.speed / (2 * stride->pace.frequency);
    float hold = minf(LONGEST_HOLD, 0.75f * neck_length / maxf(step, 1e-6f));
    float phase = fraction(2 * stride->phase - THRUST_PHASE + 0.5f) - 0.5f, thrust = (1 - hold) / 2;
    return step * (ramp(-thrust, thrust, phase) - 0.5f - phase);
}

/* Where the head's pivot goes. */
static v3 place_poll(const fauna_actor *actor, fauna_transform chest, quat head) {
    const fauna_rig *rig = actor->body.rig;
    const controls *now = &actor->now;
    v3 bound_root = rig_head(rig, rig->neck.first), root = transform_apply(chest, bound_root);
    v3 chord = v3_scale(v3_sub(rig_head(rig, rig->head), bound_root), 1 + share_of(now, NECK_REACH));
    chord = quat_apply(quat_turn(angle_of(now, NECK_PITCH), angle_of(now, NECK_YAW), 0), chord);
    v3 poll = v3_add(root, quat_apply(chest.rotation, chord));
    float bob = clampf(share_of(now, HEAD_BOB), 0, 1);
    if (bob > 0 && actor->stride.pace.frequency > 0)
        poll =
            v3_lerp(poll, v3_step(v3_add(bound_root, chord), FORWARD, bob_of(actor, v3_length(chord))), bob);
    poll = v3_add(poll, V3(0, length_of(actor, HEAD_RISE), length_of(actor, HEAD_AHEAD)));

    float floor = head_depth(actor, head) - actor->course.altitude;
    poll.y = maxf(lerp(poll.y, floor, share_of(now, HEAD_DOWN)), floor);
    return poll;
}

void bird_pose_neck(const fauna_actor *actor, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    fauna_transform chest = pose_move(rig, pose, actor->body.chest);
    float loose = clampf(share_of(&actor->now, HEAD_LOOSE), 0, 1);
    quat head = quat_mul(quat_blend(NO_ROTATION, chest.rotation, loose), steady_head(actor));

    /* The rest is in the chest's bind frame. */
    v3 root = rig_head(rig, rig->neck.first), bound = v3_sub(rig_head(rig, rig->head), root);
    v3 chord = v3_sub(transform_apply(transform_inverse(chest), place_poll(actor, chest, head)), root);
    head = quat_mul(quat_inverse(chest.rotation), head);
    quat swing = quat_between(bound, chord), parent = NO_ROTATION;
    v3 twisted = quat_apply(quat_mul(quat_inverse(swing), head), LEFT), axis = v3_unit(bound);
    float twist = arctangent(v3_dot(v3_cross(LEFT, twisted), axis), twisted.x);
    float stretch = v3_length(chord) / v3_length(bound);
    /* It bows, so as to leave the chest and meet the head more nearly the way that it grows. */
    v3 leaving = v3_scale(v3_across(axis, v3_unit(chord)), 0.75f * v3_length(chord));
    v3 arriving = v3_scale(v3_across(quat_apply(head, axis), v3_unit(chord)), -0.75f * v3_length(chord));

    v3 joint = root, parent_joint = rig_head(rig, actor->body.chest);
    for (int i = 0; i <= rig->neck.count; i++) {
        fauna_bone bone = i < rig->neck.count ? run_bone(rig->neck, i) : rig->head;
        v3 next = joint;
        quat turn = head;
        if (i < rig->neck.count) {
            float along = (float)(i + 1) / (float)rig->neck.count;
            next = v3_step(root, quat_apply(swing, v3_sub(rig_tail(rig, bone), root)), stretch);
            next = v3_step(next, v3_lerp(leaving, arriving, along), along * (1 - along));
            /* It lies on the ground, and not in it. */
            float sunk =
                0.9f * girth_of(&actor->body, bone) - transform_apply(chest, next).y - actor->course.altitude;
            if (sunk > 0 && i + 1 < rig->neck.count)
                next = v3_step(next, quat_apply(quat_inverse(chest.rotation), UP), sunk);
            turn = quat_mul(swing, quat_about(axis, twist * (along - 0.2f)));
            v3 way = quat_apply(turn, rig_span(rig, bone));
            turn = quat_mul(quat_between(way, v3_sub(next, joint)), turn);
        }
        quat back = quat_inverse(parent);
        pose->bones[bone.id] =
            (fauna_transform){quat_unit(quat_mul(back, turn)),
                              v3_sub(quat_apply(back, v3_sub(joint, parent_joint)), rig_offset(rig, bone))};
        parent = turn;
        parent_joint = joint;
        joint = next;
    }
}
