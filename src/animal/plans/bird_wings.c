/* A wing is an arm padded with small coverts, and a row of flight feathers that each turn on a bone.
 * Every bone has one frame where it is spread and one on the flank; the rest pose carries it between them. */
#include "animal/plans/bird.h"

#include "base/text.h"
#include "rig/pose.h"

enum { TERTIALS = 3 }; /* the secondaries that the humerus carries */

/* Neighbouring feathers are of different parts. Fused, their skin would tear as they slide. */
static const fauna_part LAYERS[] = {FAUNA_PART_LIMB, FAUNA_PART_EAR, FAUNA_PART_TEETH};
enum { LAYER_COUNT = COUNT_OF(LAYERS) };

/* The arm's three pads would tear likewise, at elbow and wrist. */
#define FOREARM_PART FAUNA_PART_WATTLE
#define ARM_PART FAUNA_PART_TAIL

/* Degrees that a feather's outer edge is raised, to lie over the next. */
static const float SPREAD_LAP = 7, FOLDED_LAP = 6;

typedef struct arm {
    v3 shoulder, elbow, wrist, tip;
} arm;

/* Spread, in the trunk's frame. */
static arm arm_joints(const bird_design *design) {
    arm at = {.shoulder = v3_scale(V3(.5f, .6f, .05f), design->chest.radius)};
    at.elbow = v3_step(at.shoulder, V3(.97f, 0, -.24f), design->wing.humerus);
    at.wrist = v3_step(at.elbow, V3(.97f, 0, .24f), design->wing.forearm);
    at.tip = v3_step(at.wrist, V3(.995f, 0, -.1f), design->wing.hand);
    return at;
}

/* What the arm's breadth and thickness are measured in. A chick's is less than its chest would suggest. */
static float arm_girth(const bird_design *design) {
    return minf(design->chest.radius, .72f * design->wing.forearm);
}

/* How far outward a feather is among its own kind, 0 to 1. */
static float rank(int index) {
    return index < SECONDARIES ? (float)index / (SECONDARIES - 1)
                               : (float)(index - SECONDARIES) / (PRIMARIES - 1);
}

quill wing_quill(const bird_design *design, int index) {
    static const float PRIMARY_LENGTHS[PRIMARIES] = {.1f, .2f, .36f, .6f, .85f, 1, 1, .88f, .6f, -.1f};
    const wing_design *wing = &design->wing;
    arm at = arm_joints(design);
    float outward = rank(index), bearing = lerp(-12, 9, outward);
    quill feather = {.length = wing->secondary * lerp(.66f, 1, ramp(-.2f, .8f, outward)),
                     .width = wing->width};
    v3 root = outward < .4f ? v3_lerp(at.shoulder, at.elbow, .3f + .7f * outward / .4f)
                            : v3_lerp(at.elbow, at.wrist, (outward - .4f) / .63f);
    if (index >= SECONDARIES) {
        root = v3_lerp(at.wrist, at.tip, .1f + .7f * outward);
        bearing = lerp(15, 92, outward * (.7f + .3f * outward));
        feather.length = lerp(wing->secondary, wing->primary, PRIMARY_LENGTHS[index - SECONDARIES]);
        feather.width *= 1.12f;
        feather.finger = wing->fingers * ramp(.2f, .6f, outward);
    }
    fauna_transform in_trunk = {quat_turn(0, PI - bearing * DEGREES, -SPREAD_LAP * DEGREES), root};
    feather.frame = transform_mul(bird_trunk_frame(design), in_trunk);
    return feather;
}

quill covert_quill(const bird_design *design, int index) {
    quill under = wing_quill(design, index);
    under.frame.translation = transform_apply(under.frame, V3(0, .8f * design->feather_gauge, 0));
    return (quill){under.frame, (index < SECONDARIES ? .56f : .4f) * under.length, .9f * under.width};
}

/* A frame on the trunk's hull, with y out of it and z along it to the rear. `around` is in degrees down from
 * the spine; `back` and `lift` are in chest radii, from where the chest starts to taper. */
static fauna_transform on_flank(const bird_design *design, float around, float back, float lift) {
    float r = design->chest.radius,
          angle = (lerp(84, around, arm_girth(design) / r) + design->wing.droop) * DEGREES;
    float taper = (r - design->rump.radius) / v3_distance(design->chest.center, design->rump.center);
    float upright = sqrtf(1 - squared(taper));
    v3 outward = V3(sine(angle), cosine(angle), 0);
    v3 normal = v3_step(v3_scale(outward, upright), FORWARD, -taper);
    v3 rearward = v3_step(v3_scale(FORWARD, -upright), outward, -taper);
    fauna_transform in_trunk = {quat_facing(rearward, normal),
                                v3_step(v3_scale(normal, (1 + lift) * r), rearward, back * r)};
    return transform_mul(bird_trunk_frame(design), in_trunk);
}

/* Sets a bone's rest so that what it carries goes from one frame to the other. Its parent's must be set. */
static void fold(sculpt *s, fauna_bone bone, fauna_transform spread, fauna_transform folded) {
    fauna_transform parent = pose_move(s->rig, &s->rig->rest, s->rig->bones[bone.id].parent);
    fauna_transform own =
        transform_mul(transform_inverse(parent), transform_mul(folded, transform_inverse(spread)));
    v3 head = rig_head(s->rig, bone);
    rest_as(s, bone, quat_unit(own.rotation), v3_sub(transform_apply(own, head), head));
}

/* A frame at one joint that looks toward another, both in the trunk's frame. */
static fauna_transform spread_frame(const bird_design *design, v3 from, v3 to) {
    return transform_mul(bird_trunk_frame(design),
                         (fauna_transform){quat_facing(v3_sub(to, from), UP), from});
}

fauna_transform bird_forearm_frame(const bird_design *design) {
    arm at = arm_joints(design);
    return spread_frame(design, at.wrist, at.elbow);
}

static fauna_bone arm_bone(sculpt *s, const bird_design *design, const char *name, fauna_bone parent, v3 from,
                           v3 to) {
    fauna_transform trunk = bird_trunk_frame(design);
    return rig_add_pair(s->rig, name, parent, transform_apply(trunk, from), transform_apply(trunk, to));
}

static void pad(sculpt *s, const char *name, fauna_bone on, fauna_transform frame, v3 center, v3 radii) {
    fauna_solid solid = fauna_ellipsoid(transform_apply(frame, center), radii);
    solid.rotation = frame.rotation;
    s->clay.lie = quat_apply(quat_mul(quat_inverse(bone_frame(s, on)), frame.rotation), FORWARD);
    sculpt_add(s, name, on, solid, 0);
}

/* It folds back out of sight, under the forearm. */
static fauna_bone upper_arm(sculpt *s, const bird *b, arm at) {
    const bird_design *design = b->design;
    float r = arm_girth(design), length = design->wing.humerus;
    fauna_bone bone = arm_bone(s, design, "Humerus", b->chest, at.shoulder, at.elbow);
    fauna_transform spread = spread_frame(design, at.shoulder, at.elbow);
    fold(s, bone, spread, on_flank(design, 52, 0, -.6f));
    s->clay.part = ARM_PART;
    pad(s, "upper arm", bone, spread, V3(-.22f * r, 0, .5f * length), V3(.66f * r, .19f * r, .85f * length));
    return bone;
}

/* Its coverts are the shield that shows when folded. They are shaped on the flank, which gives the camber. */
static fauna_bone forearm(sculpt *s, const bird *b, fauna_bone humerus, arm at) {
    static const struct {
        float around, back, length;
    } ROWS[] = {{54, .66f, .66f}, {74, .56f, .72f}, {94, .46f, .62f}};
    const bird_design *design = b->design;
    float r = design->chest.radius, length = design->wing.forearm, wrist = -.45f;
    fauna_bone bone = arm_bone(s, design, "Ulna", humerus, at.elbow, at.wrist);
    fauna_transform spread = bird_forearm_frame(design), folded = on_flank(design, 84, wrist, 0);
    fold(s, bone, spread, folded);
    fauna_transform unfold = transform_mul(spread, transform_inverse(folded));
    s->clay.part = FOREARM_PART;
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        fauna_transform row = on_flank(design, ROWS[i].around, wrist + ROWS[i].back * length / r, .05f);
        row.rotation = quat_mul(row.rotation, quat_about(LEFT, -7 * DEGREES));
        pad(s, "lesser coverts", bone, transform_mul(unfold, row), ORIGIN,
            V3(.42f * arm_girth(design), .15f * arm_girth(design), ROWS[i].length * length));
    }
    return bone;
}

static fauna_bone hand(sculpt *s, const bird *b, fauna_bone ulna, arm at) {
    const bird_design *design = b->design;
    float r = arm_girth(design), length = design->wing.hand;
    fauna_bone bone = arm_bone(s, design, "Hand", ulna, at.wrist, at.tip);
    fauna_transform spread = spread_frame(design, at.wrist, at.tip);
    fold(s, bone, spread, on_flank(design, 76, .15f, -.2f));
    s->clay.part = ARM_PART;
    pad(s, "hand", bone, spread, V3(-.2f * r, 0, .4f * length), V3(.5f * r, .13f * r, .85f * length));
    return bone;
}

/* The secondaries stack down the flank, and the primaries slide beneath them. */
static fauna_transform folded_quill(const bird_design *design, int index) {
    float outward = rank(index), gauge = design->feather_gauge;
    fauna_transform frame =
        index < SECONDARIES
            ? on_flank(design, lerp(34, 92, outward), lerp(.55f, .25f, outward), lerp(.07f, .04f, outward))
            : on_flank(design, lerp(94, 112, outward), lerp(0, .5f, outward), lerp(.02f, -.02f, outward));
    v3 normal = quat_apply(frame.rotation, UP);
    v3 aim = v3_step(design->wing.aim, normal, .24f * gauge * (float)(WING_QUILLS - 1 - index));
    frame.rotation = quat_mul(quat_facing(v3_sub(aim, frame.translation), normal),
                              quat_about(FORWARD, -FOLDED_LAP * DEGREES * (index < SECONDARIES ? 1 : -.6f)));
    return frame;
}

static void flight_feather(sculpt *s, const bird_design *design, fauna_bone parent, int index) {
    quill feather = wing_quill(design, index);
    char name[BONE_NAME_SIZE] = "";
    /* Both kinds are numbered away from the wrist. */
    text_append(name, sizeof name, "%s%d", index < SECONDARIES ? "Secondary" : "Primary",
                index < SECONDARIES ? SECONDARIES - index : index - SECONDARIES + 1);
    fauna_bone bone = rig_add_pair(s->rig, name, parent, feather.frame.translation,
                                   transform_apply(feather.frame, V3(0, 0, feather.length)));
    fold(s, bone, feather.frame, folded_quill(design, index));
    use(s, (clay){LAYERS[index % LAYER_COUNT], TAG(FLIGHT_FEATHER), .mark = (float)index});
    bird_vane(s, "flight feather", bone, feather, design->feather_gauge);
    s->clay.tag = TAG(COVERT);
    bird_vane(s, "greater covert", bone, covert_quill(design, index), design->feather_gauge);
}

void bird_wings(sculpt *self, const bird *body, float hair) {
    arm at = arm_joints(body->design);
    use(self, (clay){.tag = TAG(WING), .blend = .14f * arm_girth(body->design), .hair = hair});
    fauna_bone humerus = upper_arm(self, body, at), ulna = forearm(self, body, humerus, at);
    fauna_bone manus = hand(self, body, ulna, at);
    for (int i = 0; i < WING_QUILLS; i++)
        flight_feather(self, body->design, i < TERTIALS ? humerus : i < SECONDARIES ? ulna : manus, i);
    self->fineness[FAUNA_PART_TEETH.id] = 1;
}
