#include "motion/body/leg_lying.h"

#include "motion/body/leg_geometry.h"

/* How high a bone lies on its flesh when it is level, pointing forward. The point of a hock or an elbow
 * counts. */
static float lying_height(const physique *body, fauna_bone bone) {
    quat level = quat_about(LEFT, -PI / 2 - swing_of(rig_span(body->rig, bone)));
    return depth_of(body, bone, bone, level);
}

/* Where the wrist or hock lies when the lower leg is on the ground. An elbow stays as it hangs until the
 * ground stops it, and the forearm reaches forward from there. A hock goes as far behind the hip as keeps the
 * knee off the ground. */
static v3 flat_joint(const physique *body, const rig_leg *leg, v3 root, v3 toe) {
    const fauna_rig *rig = body->rig;
    v3 upper = rig_offset(rig, leg->lower), joint = V3(toe.x, lying_height(body, leg->cannon), root.z);
    float lower = rig_length(rig, leg->lower);
    if (!is_fore(leg)) {
        float knee = run_of(v3_length(upper), root.y - girth_of(body, leg->lower));
        joint.z += clampf(knee - 0.9f * lower, -0.25f * lower, 0);
        return joint;
    }
    float elbow = maxf(root.y + upper.y, lying_height(body, leg->lower));
    joint.z += run_of(lower, elbow - joint.y) - run_of(v3_length(upper), root.y - elbow);
    return joint;
}

foothold lay_flat(const fauna_actor *actor, size_t limb, v3 root, foothold hold) {
    const physique *body = &actor->body;
    const fauna_rig *rig = body->rig;
    const rig_leg *leg = &rig->legs[limb];
    float flat = limb_share(&actor->now, FLAT, limb), share = minf(fabsf(flat), 1);
    v3 joint = v3_step(flat_joint(body, leg, root, hold.toe), FORWARD, limb_length(actor, FOOT_AHEAD, limb));
    v3 foot = rig_span(rig, leg->foot);
    /* A hoof stands on its tip, so it is tipped back to lie in line with the leg. */
    float lying = minf(-foot.y, 1.1f * girth_of(body, leg->foot));
    float pitch = flat < 0 ? PI / 2 - swing_of(foot) : swing_of(v3_at_height(foot, -lying)) - swing_of(foot);
    v3 way = v3_at_height(V3(0, 0, copysignf(rig_length(rig, leg->cannon), flat)), lying - joint.y);
    v3 toe = v3_add(v3_add(joint, way), quat_apply(quat_about(LEFT, pitch), foot));
    toe.y += limb_length(actor, FOOT_UP, limb);
    hold.toe = v3_step(v3_lerp(hold.toe, toe, share), UP, 0.12f * body->height * share * (1 - share));
    hold.turn = quat_mul(hold.turn, quat_about(LEFT, share * pitch));
    hold.fold = lerp(hold.fold, fold_toward(rig, leg, root, joint, way), share);
    return hold;
}

/* Of a bone's head. It is never held near its standing height, as a rabbit's heel would be. */
static float least_height(const fauna_actor *actor, size_t limb, fauna_bone bone) {
    const physique *body = &actor->body;
    float flat = clampf(limb_share(&actor->now, FLAT, limb), 0, 1);
    float upright = minf(girth_of(body, bone), 0.5f * rig_head(body->rig, bone).y);
    /* Under way, a knee had better brush the ground than push its foot out of place. */
    return lerp(0.8f, 0.1f, actor->stride.going) * (flat > 0 && bone.id == body->rig->legs[limb].cannon.id
                                                        ? lerp(upright, lying_height(body, bone), flat)
                                                        : upright);
}

void keep_joints_up(const fauna_actor *actor, size_t limb, fauna_transform parent, foothold hold,
                    fauna_pose *pose) {
    const physique *body = &actor->body;
    const fauna_rig *rig = body->rig;
    const rig_leg *leg = &rig->legs[limb];
    const fauna_bone bones[] = {leg->upper, leg->lower, leg->cannon, leg->foot};
    v3 joints[4];
    fauna_transform foot = parent;
    for (size_t i = 0; i < 4; i++) {
        joints[i] = transform_apply(foot, rig_head(rig, bones[i]));
        foot = pose_move_under(rig, pose, bones[i], foot);
    }
    /* The ground may be lower at the foot than at the root. A leg that can fold no further pushes its toe in.
     */
    float ground = minf(hold.toe.y, -actor->course.altitude),
          toe = transform_apply(foot, rig_tail(rig, leg->foot)).y;
    float floors[3] = {ground + least_height(actor, limb, leg->lower),
                       ground + least_height(actor, limb, leg->cannon),
                       hold.toe.y + joints[3].y - toe - 1e-3f * body->height};
    if (joints[1].y >= floors[0] && joints[2].y >= floors[1] && joints[3].y >= floors[2])
        return;
    for (size_t i = 0; i < 3; i++) {
        v3 root = transform_apply(parent, rig_head(rig, bones[i]));
        quat *turn = &pose->bones[bones[i].id].rotation;
        v3 way = quat_apply(quat_mul(parent.rotation, *turn), rig_offset(rig, bones[i + 1]));
        v3 aim = v3_scale(v3_unit(v3_sub(joints[i + 1], root)), v3_length(way));
        aim = aim.y < floors[i] - root.y ? v3_at_height(aim, floors[i] - root.y) : aim;
        *turn = quat_mul(quat_within(parent.rotation, quat_between(way, aim)), *turn);
        parent = pose_move_under(rig, pose, bones[i], parent);
    }
    pose->bones[leg->foot.id].rotation = quat_unit(quat_mul(quat_inverse(parent.rotation), foot.rotation));
}
