#include "motion/body/tail.h"

#include "rig/pose.h"

/* How far the tail trails behind its root, at a share of its length. */
static float lag_at(const life *alive, int way, float along) {
    float middle = alive->tail_middle[way].behind, tip = middle + alive->tail_tip[way].behind;
    return along * lerp(1.6f * middle, tip, along);
}

/* The way that one bone should point, in the hips' frame. */
static v3 carried_way(const fauna_actor *actor, v3 bound, float along) {
    const controls *now = &actor->now;
    v3 way = v3_unit(v3_lerp(bound, V3(0, 0, -1), share_of(now, TAIL_STREAM)));
    float up =
        angle_of(now, TAIL_UP) + along * angle_of(now, TAIL_CURL) + lag_at(&actor->alive, UPWARD, along);
    float side = (0.5f + 0.5f * along) * angle_of(now, TAIL_SIDE) + lag_at(&actor->alive, SIDEWAYS, along);
    /* Toward the side, and not about an axis, so that a hanging tail swings and does not twist. */
    return v3_step(v3_scale(quat_apply(quat_about(LEFT, up), way), cosine(side)), LEFT, sine(side));
}

/* How far a bone at that height rolls onto its side, so that a deep plume lies on the ground and not in it.
 */
static float plume_roll(const physique *body, fauna_bone bone, v3 bound, float height) {
    float girth = girth_of(body, bone), depth = depth_of(body, bone, bone, quat_between(bound, V3(0, 0, -1)));
    if (girth == 0 || depth <= 2 * girth)
        return 0;
    return PI / 2 * ramp(2 * girth, 3 * girth, depth) * ramp(1.4f * depth, 1.2f * girth, height);
}

void tail_pose(const fauna_actor *actor, fauna_pose *pose) {
    const fauna_rig *rig = actor->body.rig;
    fauna_transform hips = pose_move(rig, pose, rig->hips), parent = hips;
    v3 behind = v3_unit(v3_across(quat_apply(hips.rotation, V3(0, 0.3f, -1)), UP));
    float limp = clampf(share_of(&actor->now, TAIL_LIMP), 0, 1);
    float rolled = maxf(angle_of(&actor->now, ROLL), 0); /* it goes on over the way that the hips tip */
    for (int i = 0; i < rig->tail.count; i++) {
        fauna_bone bone = run_bone(rig->tail, i);
        float along = (float)(i + 1) / (float)rig->tail.count, length = rig_length(rig, bone);
        v3 bound = rig_direction(rig, bone);
        v3 way = quat_apply(hips.rotation, carried_way(actor, bound, along));
        /* However the hips tip, a hanging tail stays a little behind them, so that it never folds under. */
        way = v3_step(way, behind, maxf(0.15f - v3_dot(way, behind), 0) * ramp(-0.2f, -0.6f, way.y));
        way = v3_unit(v3_lerp(way, V3(0, -1, 0), limp * minf(0.3f + 0.1f * (float)i, 0.48f)));

        float floor = girth_of(&actor->body, bone) - actor->course.altitude;
        float root = transform_apply(parent, rig_head(rig, bone)).y, least = (floor - root) / length;
        if (way.y < least)
            way = v3_at_height(way, minf(least, 0.5f));
        quat *turn = &pose->bones[bone.id].rotation;
        *turn = quat_between(bound, quat_apply(quat_inverse(parent.rotation), way));
        float height = root + minf(way.y, 0) * length + actor->course.altitude;
        float roll = plume_roll(&actor->body, bone, bound, height) - rolled;
        if (roll > 0) {
            *turn = quat_mul(*turn, quat_about(bound, -roll));
            rolled += roll;
        }
        parent = pose_move_under(rig, pose, bone, parent);
    }
}
