#include "motion/plans/bird_body.h"

#include "motion/body/legs.h"
#include "motion/body/trunk.h"
#include "rig/pose.h"

static void measure_bird(physique *body) {
    static const char *const TOE_NAMES[TOES] = {"MiddleToe_L", "OuterToe_L", "InnerToe_L", "HindToe_L"};
    const fauna_rig *rig = body->rig;
    bird_body *own = body->own;
    legs_measure(body);
    /* It balances ahead of its hips, where it stands. */
    for (footing *foot = body->feet; foot < &body->feet[body->foot_count]; foot++)
        foot->striding = v3_step(foot->standing, FORWARD, -0.1f * body->height);
    own->along = v3_unit(v3_sub(rig_head(rig, rig->hips), rig_tail(rig, rig->hips)));
    own->back = v3_cross(own->along, LEFT);
    own->slope = arctangent(own->along.y, own->along.z);
    for (size_t i = 0; i < TOES; i++)
        own->toes[i] = fauna_rig_find(rig, TOE_NAMES[i]);
    bird_measure_wings(rig, own);
    bird_measure_tail(rig, own);
}

/* The toes droop and draw together, as far as the ground lets them. */
static void curl_toes(const fauna_actor *actor, size_t limb, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    float curl = clampf(limb_share(&actor->now, TOE_CURL, limb), -0.5f, 1);
    if (curl == 0)
        return;
    fauna_transform foot = pose_move(rig, pose, rig->legs[limb].foot);
    for (size_t i = 0; i < TOES; i++) {
        fauna_bone toe = rig_on_side(rig, bird_of(actor)->toes[i], limb);
        v3 bound = rig_span(rig, toe);
        float length = v3_length(bound);
        v3 fist = v3_scale(v3_unit(V3(0.15f * bound.x, -0.8f * length, 0.5f * bound.z)), length);
        float clear =
            transform_apply(foot, rig_tail(rig, toe)).y + actor->course.altitude - rig_tail(rig, toe).y;
        float drop = -quat_apply(foot.rotation, v3_sub(fist, bound)).y;
        float share =
            minf(curl, (0.6f * maxf(clear, 0) + 2 * maxf(-drop, 0)) / (maxf(drop, 0) + 0.15f * length));
        pose->bones[toe.id].rotation = quat_between(bound, v3_lerp(bound, fist, share));
    }
}

static void pose_bird(const fauna_actor *actor, fauna_pose *pose) {
    /* It levels first, so that it rolls about its own length. */
    quat level = quat_about(LEFT, share_of(&actor->now, LEVEL) * bird_of(actor)->slope);
    v3 hips = actor->body.hind_girdle;
    trunk_move(actor->body.rig, turned_to(level, hips, hips), pose);
    trunk_pose(actor, pose);
    legs_pose(actor, pose);
    for (size_t limb = 0; limb < actor->body.foot_count; limb++)
        curl_toes(actor, limb, pose);
    bird_pose_neck(actor, pose);
    bird_pose_tail(actor, pose);
    bird_pose_wings(actor, pose);
}

const plan BIRD_BODY = {
    BIRD_MOVES,       0.2f, .own_size = sizeof(bird_body), .measure = measure_bird, .advance = bird_trim,
    .pose = pose_bird};
