#include "rig/ik.h"

/* The two bones, as vectors in the bind pose. */
typedef struct linkage {
    v3 upper, lower;
} linkage;

static inline linkage leg_linkage(const fauna_rig *rig, const rig_leg *leg, float fold) {
    v3 cannon = quat_apply(quat_about(LEFT, fold), rig_offset(rig, leg->foot));
    return (linkage){rig_offset(rig, leg->lower), v3_add(rig_offset(rig, leg->cannon), cannon)};
}

foothold leg_as_bound(const fauna_rig *rig, const rig_leg *leg) {
    return (foothold){.toe = rig_tail(rig, leg->foot), .turn = NO_ROTATION};
}

v3 leg_span(const fauna_rig *rig, fauna_transform parent, const rig_leg *leg, foothold hold) {
    v3 foot = v3_sub(rig_head(rig, leg->foot), rig_tail(rig, leg->foot));
    return v3_sub(v3_add(hold.toe, quat_apply(hold.turn, foot)),
                  transform_apply(parent, rig_head(rig, leg->upper)));
}

float leg_length(const fauna_rig *rig, const rig_leg *leg, float fold) {
    linkage bones = leg_linkage(rig, leg, fold);
    float in_plane = v3_length(v3_across(bones.upper, LEFT)) + v3_length(v3_across(bones.lower, LEFT));
    return sqrtf(squared(in_plane) + squared(bones.upper.x + bones.lower.x));
}

/* The turn of the hinge that gives the span. Angles are kept as cosine and sine. */
static quat solve_hinge(linkage bones, float bend_sign, float span) {
    v3 a = v3_across(bones.upper, LEFT), b = v3_across(bones.lower, LEFT);
    float lengths = v3_length(a) * v3_length(b);
    float in_plane = squared(span) - squared(bones.upper.x + bones.lower.x);
    float cos_wanted = clampf((in_plane - v3_dot(a, a) - v3_dot(b, b)) / (2 * lengths), -0.98f, 1);
    float sin_wanted = copysignf(sqrtf(1 - squared(cos_wanted)), bend_sign);
    float cos_now = v3_dot(a, b) / lengths, sin_now = v3_cross(a, b).x / lengths;
    return quat_unit((quat){sin_wanted * cos_now - cos_wanted * sin_now, 0, 0,
                            1 + cos_wanted * cos_now + sin_wanted * sin_now});
}

void leg_reach(const fauna_rig *rig, fauna_pose *pose, const rig_leg *leg, foothold hold) {
    leg_reach_under(rig, pose, leg, pose_move(rig, pose, rig->bones[leg->upper.id].parent), hold);
}

void leg_reach_under(const fauna_rig *rig, fauna_pose *pose, const rig_leg *leg, fauna_transform parent,
                     foothold hold) {
    v3 span = quat_apply(quat_inverse(parent.rotation), leg_span(rig, parent, leg, hold));
    linkage bones = leg_linkage(rig, leg, hold.fold);
    quat hinge = solve_hinge(bones, v3_cross(bones.upper, rig_offset(rig, leg->cannon)).x, v3_length(span));
    v3 unaimed = v3_add(bones.upper, quat_apply(hinge, bones.lower));
    quat aim = quat_mul(quat_facing(span, LEFT), quat_inverse(quat_facing(unaimed, LEFT)));
    aim = quat_mul(quat_about(v3_unit(span), -hold.splay), aim);
    quat fold = quat_about(LEFT, hold.fold);
    quat cannon_in_world = quat_mul(quat_mul(parent.rotation, aim), quat_mul(hinge, fold));
    pose->bones[leg->upper.id].rotation = aim;
    pose->bones[leg->lower.id].rotation = hinge;
    pose->bones[leg->cannon.id].rotation = fold;
    pose->bones[leg->foot.id].rotation = quat_unit(quat_mul(quat_inverse(cannon_in_world), hold.turn));
}
