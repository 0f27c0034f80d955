#include "motion/body/trunk.h"

#include "motion/body/head.h"
#include "rig/pose.h"

typedef struct girdles {
    v3 hind, fore;
} girdles;

static girdles girdles_in(const physique *body, const fauna_pose *pose) {
    return (girdles){transform_apply(pose_move(body->rig, pose, body->rig->hips), body->hind_girdle),
                     transform_apply(pose_move(body->rig, pose, body->chest), body->fore_girdle)};
}

void trunk_move(const fauna_rig *rig, fauna_transform by, fauna_pose *pose) {
    fauna_transform *hips = &pose->bones[rig->hips.id];
    v3 head = rig_head(rig, rig->hips);
    *hips = (fauna_transform){quat_mul(by.rotation, hips->rotation),
                              v3_sub(transform_apply(by, v3_add(head, hips->translation)), head)};
}

void trunk_lift(const physique *body, float hind, float fore, fauna_pose *pose) {
    if (hind == 0 && fore == 0)
        return;
    girdles now = girdles_in(body, pose);
    v3 chord = v3_sub(now.fore, now.hind);
    quat turn = quat_between(chord, v3_at_height(chord, chord.y + fore - hind));
    trunk_move(body->rig, turned_to(turn, now.hind, v3_step(now.hind, UP, hind)), pose);
}

/* The spine curves between the girdles, which close in on their midpoint and keep their line. */
static void curve_spine(const fauna_actor *actor, fauna_pose *pose) {
    const physique *body = &actor->body;
    const controls *now = &actor->now;
    girdles straight = girdles_in(body, pose);
    pose_bend(pose, body->rig->spine, angle_of(now, ARCH), angle_of(now, BEND), angle_of(now, TWIST));
    girdles curved = girdles_in(body, pose);
    quat level = quat_between(v3_sub(curved.fore, curved.hind), v3_sub(straight.fore, straight.hind));
    quat turn = quat_mul(quat_turn(0, angle_of(now, YAW), angle_of(now, ROLL)), level);
    v3 shift = V3(length_of(actor, ASIDE), length_of(actor, RISE), length_of(actor, AHEAD));
    fauna_transform placed = turned_to(turn, v3_lerp(curved.hind, curved.fore, 0.5f),
                                       v3_add(v3_lerp(straight.hind, straight.fore, 0.5f), shift));
    v3 hind = transform_apply(placed, curved.hind);
    placed = transform_mul(turned_to(quat_about(LEFT, angle_of(now, PITCH)), hind, hind), placed);
    placed = transform_mul((fauna_transform){quat_about(FORWARD, -angle_of(now, LEAN))}, placed);
    trunk_move(body->rig, placed, pose);
}

typedef struct clearances {
    float hind, fore;
} clearances;

/* A haunch or shoulder, which is what an animal on its side lies on. */
static float limb_root_bottom(const physique *body, fauna_bone bone, fauna_transform carrier) {
    v3 joint = v3_lerp(rig_head(body->rig, bone), rig_tail(body->rig, bone), 0.15f);
    return minf(transform_apply(carrier, joint).y, transform_apply(carrier, v3_mirror(joint)).y) -
           girth_of(body, bone);
}

/* A folded hind leg holds its hip up, however slim the loins. */
static float folded_leg_bottom(const fauna_actor *actor, fauna_transform hips) {
    const rig_leg *leg = &actor->body.rig->legs[LEFT_HIND];
    float flat = minf(limb_share(&actor->now, FLAT, LEFT_HIND), limb_share(&actor->now, FLAT, RIGHT_HIND));
    float depth = 0.5f * rig_length(actor->body.rig, leg->upper) + 1.5f * girth_of(&actor->body, leg->cannon);
    return transform_apply(hips, actor->body.hind_girdle).y - clampf(flat, 0, 1) * depth;
}

static clearances clearances_in(const fauna_actor *actor, const fauna_pose *pose) {
    const physique *body = &actor->body;
    const fauna_rig *rig = body->rig;
    fauna_transform hips = pose_move(rig, pose, rig->hips), chest = hips;
    clearances clear = {hull_bottom(&body->hulls[rig->hips.id], hips), INFINITY};
    for (int i = 0; i < rig->spine.count; i++) {
        fauna_bone bone = run_bone(rig->spine, i);
        chest = pose_move_under(rig, pose, bone, chest);
        float *own = 3 * (i + 1) <= rig->spine.count ? &clear.hind : &clear.fore;
        *own = minf(*own, hull_bottom(&body->hulls[bone.id], chest));
    }
    if (rig->leg_count == QUADRUPED_LEGS) {
        clear.hind = minf(clear.hind, limb_root_bottom(body, rig->legs[LEFT_HIND].upper, hips));
        clear.hind = minf(clear.hind, folded_leg_bottom(actor, hips));
        clear.fore = minf(clear.fore, limb_root_bottom(body, rig->legs[LEFT_FORE].upper, chest));
    }
    /* On two legs the trunk is short and stiff, and comes down all in one. A bird on its back also lies on
     * its nape, whose feathers give. */
    if (rig->leg_count == 2) {
        float trunk = minf(clear.hind, clear.fore),
              nape = hull_bottom(&body->hulls[rig->neck.first.id], chest);
        clear.hind = clear.fore = lerp(trunk, minf(trunk, nape), 0.4f);
    }
    clear.fore = rig->spine.count ? clear.fore : clear.hind;
    return clear;
}

/* Pitching the trunk changes which of its points are lowest, so this takes a few rounds. */
static void meet_ground(const fauna_actor *actor, fauna_pose *pose) {
    const physique *body = &actor->body;
    float hind_share = share_of(&actor->now, HIND_DOWN), fore_share = share_of(&actor->now, FORE_DOWN);
    float hind = 0, fore = 0, air = actor->course.altitude;
    for (int round = 0; round < 3; round++) {
        clearances clear = clearances_in(actor, pose);
        float hind_floor = hind - clear.hind, fore_floor = fore - clear.fore;
        float next_hind = maxf(hind_share * hind_floor, hind_floor * maxf(hind_share, 1) - air);
        float next_fore = maxf(fore_share * fore_floor, fore_floor * maxf(fore_share, 1) - air);
        if (next_hind == hind && next_fore == fore)
            return;
        trunk_lift(body, next_hind - hind, next_fore - fore, pose);
        hind = next_hind;
        fore = next_fore;
    }
}

void trunk_pose(const fauna_actor *actor, fauna_pose *pose) {
    curve_spine(actor, pose);
    trunk_lift(&actor->body, length_of(actor, HIND_RISE), length_of(actor, FORE_RISE), pose);
    float down = share_of(&actor->now, HEAD_DOWN) * (1 - minf(share_of(&actor->now, FORE_DOWN), 1));
    if (down > 0.2f) {
        float stoop = ramp(0.2f, 1, down) * head_shortfall(actor, pose);
        trunk_lift(&actor->body, -0.2f * stoop, -stoop, pose);
    }
    meet_ground(actor, pose);
}
