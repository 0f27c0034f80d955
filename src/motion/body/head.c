#include "motion/body/head.h"

#include "rig/pose.h"

/* A neck that is lowered straightens its S, and so grows longer, and the shoulders let its root down. */
static const float STRETCH = 0.2f, ROOT_DROP = 0.14f; /* of its length */
static const float STEEPEST = 0.86f;                  /* the sine of its angle below level */

static float neck_length(const fauna_rig *rig) {
    return rig->neck.count ? v3_distance(rig_head(rig, rig->neck.first), rig_head(rig, rig->head)) : 0;
}

quat steady_head(const fauna_actor *actor) {
    const controls *now = &actor->now;
    float pitch = angle_of(now, HEAD_PITCH) - minf(share_of(now, HEAD_DOWN), 1) * actor->body.head_pitch;
    return quat_turn(pitch, angle_of(now, NECK_YAW) + angle_of(now, HEAD_YAW), angle_of(now, HEAD_ROLL));
}

/* How much lower the chin hangs for the mouth being open. */
static float chin_drop(const fauna_actor *actor, quat turn) {
    const fauna_rig *rig = actor->body.rig;
    v3 chin = rig_span(rig, rig->jaw), wide = chin;
    for (size_t i = 0; i < rig->gape.count; i++)
        wide = rig->gape.bones[i].id == rig->jaw.id ? transform_apply(rig->gape.moves[i], chin) : wide;
    return clampf(share_of(&actor->now, GAPE), 0, 1) * maxf(quat_apply(turn, v3_sub(chin, wide)).y, 0);
}

/* A head on its side lies on the root of an ear, which cannot be pressed away as its tip can. */
static float ear_depth(const physique *body, quat turn) {
    const fauna_rig *rig = body->rig;
    v3 root = v3_sub(rig_head(rig, rig->ear), rig_head(rig, rig->head));
    return 0.7f * girth_of(body, rig->ear) -
           minf(quat_apply(turn, root).y, quat_apply(turn, v3_mirror(root)).y);
}

float head_depth(const fauna_actor *actor, quat turn) {
    const physique *body = &actor->body;
    fauna_bone head = body->rig->head, jaw = body->rig->jaw;
    float skull = depth_of(body, head, head, turn);
    return maxf(body->rig->ear.id > 0 ? maxf(skull, ear_depth(body, turn)) : skull,
                jaw.id > 0 ? depth_of(body, jaw, head, turn) + chin_drop(actor, turn) : 0);
}

float head_shortfall(const fauna_actor *actor, const fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    v3 root = transform_apply(pose_move(rig, pose, actor->body.chest),
                              rig_head(rig, rig->neck.count ? rig->neck.first : rig->head));
    float reach = neck_length(rig) * (STEEPEST * (1 + STRETCH) + ROOT_DROP);
    return maxf(root.y - reach - head_depth(actor, steady_head(actor)), 0);
}

static void curve_neck(const fauna_actor *actor, quat chest, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    const controls *now = &actor->now;
    float down = clampf(share_of(now, HEAD_DOWN), 0, 1), reach = share_of(now, NECK_REACH) + STRETCH * down;
    quat steadying = quat_blend(quat_inverse(chest), NO_ROTATION, clampf(share_of(now, HEAD_LOOSE), 0, 1));
    /* The root takes most of a turn, or the neck would curl and not swing. */
    float pitch = angle_of(now, NECK_PITCH), yaw = angle_of(now, NECK_YAW), part = 1 / (float)rig->neck.count;
    quat each = quat_mul(quat_blend(NO_ROTATION, steadying, part),
                         quat_turn(0.5f * part * pitch, 0.8f * part * yaw, 0));
    for (int i = 0; i < rig->neck.count; i++) {
        fauna_transform *own = &pose->bones[run_bone(rig->neck, i).id];
        own->rotation = quat_mul(i ? each : quat_mul(each, quat_about(LEFT, 0.5f * pitch)), own->rotation);
        fauna_bone next = i + 1 < rig->neck.count ? run_bone(rig->neck, i + 1) : rig->head;
        pose->bones[next.id].translation =
            v3_step(pose->bones[next.id].translation, rig_offset(rig, next), reach);
    }
    v3 *root = &pose->bones[rig->neck.first.id].translation;
    *root = v3_step(*root, V3(0, -1, 0.3f), ROOT_DROP * down * neck_length(rig));
}

/* Swings the neck about its root until the head's pivot is at that height. */
static void swing_neck(const fauna_rig *rig, fauna_transform chest, v3 poll, float height, fauna_pose *pose) {
    fauna_transform *own = &pose->bones[rig->neck.first.id];
    v3 root = transform_apply(chest, v3_add(rig_head(rig, rig->neck.first), own->translation));
    v3 chord = v3_sub(poll, root);
    float rise = maxf(height - root.y, minf(-STEEPEST * v3_length(chord), chord.y));
    quat turn = quat_between(chord, v3_at_height(chord, rise));
    own->rotation = quat_mul(quat_within(chest.rotation, turn), own->rotation);
}

static void turn_ears(const fauna_actor *actor, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    /* The turn that lays a pricked ear back would throw a hanging one over the face. */
    float rise = rig_direction(rig, rig->ear).y;
    float backward = lerp(1, -0.5f, ramp(-0.1f, -0.6f, rise));
    for (size_t side = 0; side < 2 && rig->ear.id > 0; side++) {
        float back = backward * limb_angle(&actor->now, EAR_BACK, side);
        float out = limb_angle(&actor->now, EAR_OUT, side);
        float lagging = actor->alive.ears.behind, sign = limb_side(side);
        pose_turn(pose, rig_on_side(rig, rig->ear, side), 0.5f * lagging - back,
                  sign * (limb_angle(&actor->now, EAR_TURN, side) + 0.25f * back),
                  sign * (minf(0.6f * lagging, 0.08f) - out));
    }
}

/* An ear that would go into the ground is pressed back along it. */
static void spare_ear(const fauna_actor *actor, fauna_bone ear, fauna_transform head, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    fauna_transform own = pose_move_under(rig, pose, ear, head);
    v3 root = transform_apply(own, rig_head(rig, ear)),
       way = v3_sub(transform_apply(own, rig_tail(rig, ear)), root);
    /* A round ear's rim lies further from its tip than a pointed one's. */
    float room = maxf(0.4f * v3_length(way), girth_of(&actor->body, ear));
    float least = room - root.y - actor->course.altitude;
    if (way.y >= least)
        return;
    v3 pressed = v3_step(way, quat_apply(head.rotation, FORWARD), -2 * (least - way.y));
    pressed = v3_at_height(v3_scale(v3_unit(pressed), v3_length(way)), least);
    quat *turn = &pose->bones[ear.id].rotation;
    *turn = quat_mul(quat_within(head.rotation, quat_between(way, pressed)), *turn);
}

/* Whiskers that come near the ground are swept back along the cheek. */
static void spare_whiskers(const fauna_actor *actor, size_t side, fauna_transform head, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    fauna_bone fan = rig_on_side(rig, rig->whiskers, side);
    v3 pad = rig_head(rig, fan), way = rig_span(rig, fan);
    float room = (transform_apply(head, rig_tail(rig, fan)).y + actor->course.altitude) / v3_length(way);
    v3 temple = v3_lerp(rig_head(rig, rig->head), rig_head(rig, rig_on_side(rig, rig->ear, side)), 0.4f);
    pose->bones[fan.id].rotation =
        quat_blend(NO_ROTATION, quat_between(way, v3_sub(temple, pad)), ramp(0.72f, 0.12f, room));
}

void head_pose(const fauna_actor *actor, fauna_pose *pose) {
    const physique *body = &actor->body;
    const fauna_rig *rig = body->rig;
    fauna_transform chest = pose_move(rig, pose, body->chest);
    quat head = steady_head(actor);
    float loose = clampf(share_of(&actor->now, HEAD_LOOSE), 0, 1);
    head = quat_mul(quat_blend(NO_ROTATION, chest.rotation, loose), head);
    if (rig->neck.count) {
        curve_neck(actor, chest.rotation, pose);
        v3 poll = transform_apply(pose_move(rig, pose, rig->head), rig_head(rig, rig->head));
        float floor = head_depth(actor, head) - actor->course.altitude;
        float height = maxf(lerp(poll.y, floor, share_of(&actor->now, HEAD_DOWN)), floor);
        if (height != poll.y)
            swing_neck(rig, chest, poll, height, pose);
    }
    fauna_transform nape = pose_move(rig, pose, rig->bones[rig->head.id].parent);
    pose->bones[rig->head.id].rotation = quat_unit(quat_mul(quat_inverse(nape.rotation), head));
    turn_ears(actor, pose);
    fauna_transform skull = pose_move_under(rig, pose, rig->head, nape);
    for (size_t side = 0; side < 2 && rig->ear.id > 0; side++) {
        spare_ear(actor, rig_on_side(rig, rig->ear, side), skull, pose);
        if (rig->whiskers.id > 0)
            spare_whiskers(actor, side, skull, pose);
    }
}
