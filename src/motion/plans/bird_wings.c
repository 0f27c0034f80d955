/* An open wing is a chain of planes, each bent and twisted a little further than the last. Arm and feathers
 * close within those planes, as a fan does, and only then settle onto the flank. The work is done on the
 * left, in the chest's bind frame. */
#include "motion/plans/bird_body.h"

#include "rig/pose.h"

enum { PLANES = ARM_BONES + 1 };

/* Degrees that each bone of the arm swings back as the wing closes. */
static const float CLOSED[ARM_BONES] = {58, -58, 80};

void bird_measure_wings(const fauna_rig *rig, bird_body *own) {
    /* The wing's bones are added in order, the arm and then the feathers from the body outward. */
    fauna_bone humerus = fauna_rig_find(rig, "Humerus_L");
    size_t count = 0;
    for (fauna_bone bone = humerus; bone.id < (int)rig->count && count < WING_BONES; bone.id++)
        if (rig_descends(rig, bone, humerus))
            own->wing[count++].bone = bone;
    for (int i = 0; i < WING_BONES; i++) {
        wing_bone *part = &own->wing[i];
        fauna_transform folded = pose_move(rig, &rig->rest, part->bone);
        v3 head = rig_head(rig, part->bone), way = rig_span(rig, part->bone);
        part->offset = rig_offset(rig, part->bone);
        part->folded_turn = quat_scale(folded.rotation, copysignf(1, folded.rotation.w));
        part->folded_head = transform_apply(folded, head);
        v3 tip = transform_apply(folded, rig_tail(rig, part->bone));
        own->folded_tip = i == 0 || tip.z < own->folded_tip.z ? tip : own->folded_tip;
        part->bearing = arctangent(way.x, -v3_dot(way, own->along));
        for (int arm = 0; arm < ARM_BONES; arm++)
            if (own->wing[arm].bone.id == rig->bones[part->bone.id].parent.id)
                part->carrier = arm;
        float rank = (float)(i - ARM_BONES);
        part->outward = rank < SECONDARIES ? 1.5f * rank / SECONDARIES
                                           : 1.5f + 1.5f * (rank - SECONDARIES) / (PRIMARIES - 1);
        own->wing_length = maxf(own->wing_length, head.x + way.x - rig_head(rig, humerus).x);
    }
}

/* The ground, as a point's height above it. */
typedef struct floor_plane {
    v3 up;
    float offset;
} floor_plane;

static float height_over(floor_plane ground, v3 point) {
    return v3_dot(ground.up, point) + ground.offset;
}

typedef struct placing {
    quat turn;
    v3 head;
} placing;

typedef struct wing_shape {
    v3 shoulder;
    quat planes[PLANES];
    float swings[ARM_BONES]; /* radians back */
    float settled;           /* the share of the way onto the flank */
} wing_shape;

/* Holds an angle within a limit either way, easing into it so that a fast wing does not strike a stop. */
static float eased_within(float angle, float limit) {
    const float soft = 14 * DEGREES, over = fabsf(angle) - limit;
    return angle - copysignf(over > soft ? over : squared(maxf(over + soft, 0)) / (4 * soft), angle);
}

/* The nearest elevation at which a wing of that length clears the ground. */
static float clear_elevation(const bird_body *own, floor_plane ground, v3 shoulder, float length,
                             float wanted) {
    float out = ground.up.x, up = v3_dot(ground.up, own->back);
    float least = -height_over(ground, shoulder) / (length * sqrtf(squared(out) + squared(up)) + 1e-6f);
    if (least <= -2)
        return wanted;
    /* The limit is an arc cosine, but for its steep end. A wing that is rolled onto gives toward the back. */
    float limit = PI / 2 - minf(least, 0.5f) * (1 + 0.2f * squared(least));
    float off = wanted - (PI / 2 - arctangent(out, up));
    return wanted + eased_within(off, limit) - off;
}

static wing_shape shape_of(const fauna_actor *actor, size_t side, floor_plane ground) {
    const bird_body *own = bird_of(actor);
    const controls *now = &actor->now;
    float open = clampf(limb_share(now, WING_OPEN, side), 0, 1);
    float flex = lerp(clampf(limb_share(now, WING_FLEX, side), -0.1f, 1), 1, minf(1.25f * (1 - open), 1));
    float twist = limb_angle(now, WING_TWIST, side), hand = limb_angle(now, HAND_UP, side);
    wing_shape shape = {rig_head(actor->body.rig, own->wing[HUMERUS].bone), .settled = ramp(0.55f, 0, open)};
    /* It comes level as it settles. */
    float up = (1 - 0.8f * shape.settled) *
               (eased_within(limb_angle(now, WING_UP, side), 86 * DEGREES) + 0.4f * hand);
    float length = own->wing_length * (1.05f - 0.6f * squared(flex));
    up = lerp(clear_elevation(own, ground, shape.shoulder, length, up), up, shape.settled) - 0.4f * hand;
    quat arm = quat_mul(quat_about(own->along, up), quat_about(own->back, limb_angle(now, WING_BACK, side)));
    const float bends[PLANES] = {0, 0.2f * hand, hand, hand + limb_angle(now, TIPS_UP, side)};
    for (int i = 0; i < PLANES; i++)
        shape.planes[i] = quat_mul(quat_mul(arm, quat_about(own->along, bends[i])),
                                   quat_about(LEFT, twist * (float)(i + 1) / PLANES));
    for (int i = 0; i < ARM_BONES; i++)
        shape.swings[i] = flex * CLOSED[i] * DEGREES;
    shape.swings[HAND] += (1 - flex) * limb_angle(now, HAND_BACK, side);
    return shape;
}

/* Unlike quat_blend it never changes its way round, which for a raised wing is over half a turn. The result
 * is not of length 1. */
static inline quat mixed(quat from, quat to, float share) {
    float keep = 1 - share;
    return (quat){keep * from.x + share * to.x, keep * from.y + share * to.y, keep * from.z + share * to.z,
                  keep * from.w + share * to.w};
}

static quat feather_turn(const bird_body *own, const wing_shape *shape, const wing_bone *feather) {
    int inner = (int)minf(feather->outward, PLANES - 2);
    quat plane = mixed(shape->planes[inner], shape->planes[inner + 1], feather->outward - (float)inner);
    /* The first terms of the sine and cosine will do, and there are many feathers. */
    float half = feather->bearing * shape->swings[HAND] * (0.5f / (88 * DEGREES));
    v3 swing = v3_scale(own->back, half * (1 - squared(half) / 6));
    return quat_mul(plane, (quat){swing.x, swing.y, swing.z, 1 - 0.48f * squared(half)});
}

/* It swings wide on its way, to pass round the flank and not through it. */
static inline placing settled(const wing_shape *shape, const wing_bone *part, placing open) {
    float share = shape->settled;
    return (placing){
        quat_unit(mixed(open.turn, part->folded_turn, share)),
        v3_step(v3_lerp(open.head, part->folded_head, share), LEFT, shape->shoulder.x * share * (1 - share))};
}

static placing brushing_ground(const fauna_rig *rig, fauna_bone feather, floor_plane ground, placing at) {
    v3 way = quat_apply(at.turn, rig_span(rig, feather));
    float least = minf(-height_over(ground, at.head), 0);
    if (v3_dot(way, ground.up) >= least)
        return at;
    float level = sqrtf(v3_dot(way, way) * 0.01f + maxf(0.99f * v3_dot(way, way) - squared(least), 0));
    v3 bent = v3_step(v3_scale(ground.up, least), v3_unit(v3_across(way, ground.up)), level);
    at.turn = quat_mul(quat_between(way, bent), at.turn);
    return at;
}

static inline v3 carried_head(const wing_bone *part, placing carrier) {
    return v3_add(carrier.head, quat_apply(carrier.turn, part->offset));
}

static inline fauna_transform within(const wing_bone *part, placing carrier, placing at) {
    quat back = quat_inverse(carrier.turn);
    return (fauna_transform){quat_mul(back, at.turn),
                             v3_sub(quat_apply(back, v3_sub(at.head, carrier.head)), part->offset)};
}

static void shape_wing(const fauna_actor *actor, size_t side, floor_plane ground, fauna_transform *moves) {
    const bird_body *own = bird_of(actor);
    wing_shape shape = shape_of(actor, side, ground);
    placing chest = {NO_ROTATION, v3_sub(shape.shoulder, own->wing[HUMERUS].offset)}, open[ARM_BONES],
            arm[ARM_BONES];
    for (int i = 0; i < ARM_BONES; i++) {
        const wing_bone *part = &own->wing[i];
        open[i] = (placing){quat_mul(shape.planes[i], quat_about(own->back, shape.swings[i])),
                            carried_head(part, i ? open[i - 1] : chest)};
        arm[i] = settled(&shape, part, open[i]);
        moves[i] = within(part, i ? arm[i - 1] : chest, arm[i]);
    }
    bool low = height_over(ground, shape.shoulder) < 1.2f * own->wing_length;
    for (int i = ARM_BONES; i < WING_BONES; i++) {
        const wing_bone *part = &own->wing[i];
        placing at =
            settled(&shape, part,
                    (placing){feather_turn(own, &shape, part), carried_head(part, open[part->carrier])});
        if (low)
            at = brushing_ground(actor->body.rig, part->bone, ground, at);
        moves[i] = within(part, arm[part->carrier], at);
    }
}

static void pose_wing(const fauna_actor *actor, size_t side, floor_plane ground, fauna_pose *pose) {
    fauna_transform moves[WING_BONES];
    shape_wing(actor, side, ground, moves);
    for (int i = 0; i < WING_BONES; i++) {
        fauna_bone bone = bird_of(actor)->wing[i].bone;
        if (side)
            pose->bones[actor->body.rig->twins[bone.id].id] =
                (fauna_transform){quat_mirror(moves[i].rotation), v3_mirror(moves[i].translation)};
        else
            pose->bones[bone.id] = moves[i];
    }
}

void bird_pose_wings(const fauna_actor *actor, fauna_pose *pose) {
    fauna_transform chest = pose_move(actor->body.rig, pose, actor->body.chest);
    v3 up = quat_apply(quat_inverse(chest.rotation), UP);
    float offset = chest.translation.y + actor->course.altitude - 0.02f * actor->body.height;
    for (size_t side = 0; side < 2; side++) {
        floor_plane ground = {side ? v3_mirror(up) : up, offset};
        if (limb_share(&actor->now, WING_OPEN, side) > 0 ||
            height_over(ground, bird_of(actor)->folded_tip) < 0.1f * actor->body.height)
            pose_wing(actor, side, ground, pose);
    }
}
