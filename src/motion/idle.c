#include "motion/idle.h"

#include "motion/sway.h"
#include "rig/ik.h"

enum { BREATHS = 3 };

float idle_seconds(const fauna_rig *rig) {
    return 7.2f * sqrtf(rig_head(rig, rig->hips).y);
}

/* Eases to 1 after `from`, holds, and is back at 0 by `to`. */
static float held(float from, float to, float ease, float phase) {
    return ramp(from, from + ease, phase) * ramp(to, to - ease, phase);
}

static void look_about(const fauna_rig *rig, float phase, fauna_pose *pose) {
    float left = held(0.1f, 0.44f, 0.1f, phase), right = held(0.52f, 0.9f, 0.13f, phase);
    float yaw = 0.5f * left - 0.36f * right, dip = 0.1f * right - 0.1f * left;
    pose_bend(pose, rig->neck, dip, 0.55f * yaw, 0);
    pose_turn(pose, rig->head, 0, 0.45f * yaw, 0.07f * right);
    if (!rig->ear.id)
        return;
    /* An ear turns to a sound just before the head does. */
    float to_left = held(0.05f, 0.2f, 0.03f, phase), to_right = held(0.46f, 0.62f, 0.03f, phase);
    float flick = bump(0.8f, 0.025f, phase);
    pose_turn(pose, rig->ear, -0.3f * flick, 0.5f * to_left + 0.3f * flick, 0);
    pose_turn(pose, rig->twins[rig->ear.id], 0, -0.5f * to_right, 0);
}

void idle_pose(const fauna_rig *rig, float phase, fauna_pose *pose) {
    fauna_rest_pose(rig, pose);
    phase = fraction(phase);
    float height = rig_head(rig, rig->hips).y, breath = wave(BREATHS * phase, 0.5f), lean = wave(phase, 0.3f);
    pose->bones[rig->hips.id].translation =
        v3_scale(V3(0.01f * lean, -0.008f, 0.005f * wave(phase, 0.6f)), height);
    pose_turn(pose, rig->hips, -0.008f * breath, 0, 0.012f * lean);
    pose_bend(pose, rig->spine, 0.016f * breath, 0.02f * lean, -0.012f * lean);
    look_about(rig, phase, pose);
    sway_tail(rig, 2 * phase, 0.16f, 0, pose);
    for (size_t leg = 0; leg < rig->leg_count; leg++)
        leg_reach(rig, pose, &rig->legs[leg], leg_at_rest(rig, &rig->legs[leg]));
}
