#include "motion/idle.h"

#include "base/text.h"
#include "motion/sway.h"
#include "rig/ik.h"

enum { BREATHS = 3 };

float idle_seconds(const fauna_rig *rig) {
    return 3 + 3 * sqrtf(rig_bounds(rig).radius);
}

/* Eases to 1 after `from`, holds, and is back at 0 by `to`. */
static float held(float from, float to, float ease, float phase) {
    return ramp(from, from + ease, phase) * ramp(to, to - ease, phase);
}

/* For a bone that only some plans have. The right side gets the mirror image of its turn. */
static void turn_named(const fauna_rig *rig, const char *name, v3 left, v3 right, fauna_pose *pose) {
    fauna_bone bone = fauna_rig_find(rig, name);
    if (!fauna_bone_valid(bone))
        return;
    pose_turn(pose, bone, left.x, left.y, left.z);
    if (rig->twins[bone.id].id != bone.id)
        pose_turn(pose, rig->twins[bone.id], right.x, -right.y, -right.z);
}

/* To the left and then to the right. `ease` is the share of the loop that a turn takes. */
static void look_about(const fauna_rig *rig, float phase, float ease, fauna_pose *pose) {
    float left = held(0.1f, 0.44f, ease, phase), right = held(0.52f, 0.9f, 1.3f * ease, phase);
    float yaw = 0.5f * left - 0.36f * right, dip = 0.1f * right - 0.1f * left;
    pose_bend(pose, rig->neck, dip, 0.55f * yaw, 0);
    pose_turn(pose, rig->head, 0, 0.45f * yaw, 0.07f * right);
}

/* An ear turns to a sound just before the head does. */
static void listen(const fauna_rig *rig, float phase, fauna_pose *pose) {
    float to_left = held(0.05f, 0.2f, 0.03f, phase), to_right = held(0.46f, 0.62f, 0.03f, phase);
    float flick = bump(0.8f, 0.025f, phase);
    turn_named(rig, "Ear_L", V3(-0.3f * flick, 0.4f * to_left + 0.3f * flick, 0), V3(0, 0.4f * to_right, 0),
               pose);
}

/* It breathes and shifts its weight over planted feet. */
static void stand(const fauna_rig *rig, float phase, fauna_pose *pose) {
    float height = rig_head(rig, rig->hips).y, breath = wave(BREATHS * phase, 0.5f), lean = wave(phase, 0.3f);
    pose->bones[rig->hips.id].translation =
        v3_scale(V3(0.01f * lean, -0.008f, 0.005f * wave(phase, 0.6f)), height);
    pose_turn(pose, rig->hips, -0.008f * breath, 0, 0.012f * lean);
    pose_bend(pose, rig->spine, 0.016f * breath, 0.02f * lean, -0.012f * lean);
    sway_tail(rig, 2 * phase, 0.16f, 0, pose);
    for (const rig_leg *leg = rig->legs; leg < &rig->legs[rig->leg_count]; leg++) {
        foothold hold = leg_as_bound(rig, leg);
        hold.toe = transform_apply(pose_move(rig, &rig->rest, leg->foot), hold.toe);
        leg_reach(rig, pose, leg, hold);
    }
}

/* It holds its place with a slow beat of the tail, sculls with its fins and pumps its gills. */
static void hover(const fauna_rig *rig, float phase, fauna_pose *pose) {
    sway_tail(rig, 3 * phase, 0.4f, 0, pose);
    pose_bend(pose, rig->spine, 0, 0.04f * wave(3 * phase, 0), 0);
    turn_named(rig, "Pectoral_L", V3(0, 0.1f * wave(3 * phase, 0), 0), V3(0, 0.1f * wave(3 * phase, 0.5f), 0),
               pose);
    fauna_pose_gape(rig, 0.07f + 0.07f * wave(4 * phase, 0.5f), pose);
}

static void sway_and_taste(const fauna_rig *rig, float phase, fauna_pose *pose) {
    look_about(rig, phase, 0.16f, pose);
    float flicker = (held(0.22f, 0.4f, 0.04f, phase) + held(0.7f, 0.85f, 0.04f, phase)) * wave(20 * phase, 0);
    turn_named(rig, "Tongue", V3(0.08f * flicker, 0, 0), ORIGIN, pose);
}

/* A frog sits still but for its throat. */
static void pump_throat(const fauna_rig *rig, float phase, fauna_pose *pose) {
    fauna_bone throat = fauna_rig_find(rig, "Throat");
    float swell = 0.04f * rig_face(rig).radius * (1 + wave(6 * phase, 0.5f));
    if (fauna_bone_valid(throat))
        pose->bones[throat.id].translation.y -= swell;
    pose_turn(pose, rig->head, -0.05f * held(0.3f, 0.75f, 0.08f, phase), 0, 0);
}

static void feel_about(const fauna_rig *rig, float phase, fauna_pose *pose) {
    float left = held(0.1f, 0.3f, 0.08f, phase) + held(0.6f, 0.75f, 0.07f, phase),
          right = held(0.25f, 0.5f, 0.08f, phase);
    turn_named(rig, "PalpFemur_L", V3(-0.3f * left, 0, 0), V3(-0.3f * right, 0, 0), pose);
    turn_named(rig, "Abdomen", V3(0.03f + 0.03f * wave(2 * phase, 0.5f), 0.04f * wave(phase, 0.25f), 0),
               ORIGIN, pose);
    fauna_pose_gape(rig, 0.2f * held(0.78f, 0.98f, 0.1f, phase), pose);
}

void idle_pose(const fauna_rig *rig, const char *plan, float phase, fauna_pose *pose) {
    fauna_rest_pose(rig, pose);
    phase = fraction(phase);
    if (same_name(plan, "swimmer")) {
        hover(rig, phase, pose);
    } else if (same_name(plan, "snake")) {
        sway_and_taste(rig, phase, pose);
    } else if (same_name(plan, "frog")) {
        pump_throat(rig, phase, pose);
    } else if (same_name(plan, "spider")) {
        feel_about(rig, phase, pose);
    } else {
        stand(rig, phase, pose);
        look_about(rig, phase, same_name(plan, "bird") ? 0.03f : 0.1f, pose);
        listen(rig, phase, pose);
    }
}
