/* The pig's frame: a long, deep barrel with a gently arched back and full hams, on short legs, with next to
 * no neck and a curled tail. */
#include "animal/species/pig/pig.h"

static const char *const VARIANTS[PIG_VARIANTS] = {"largewhite", "landrace",  "duroc",
                                                   "hampshire",  "berkshire", "spotted"};

static const pig_build BREEDS[PIG_VARIANTS] = {
    [PIG_LARGE_WHITE] = {.droop = 0, .dish = .5f, .ears = 1, .snout = .9f, .trunk = 1, .legs = 1},
    [PIG_LANDRACE] = {.droop = 1, .dish = 0, .ears = 1.25f, .snout = 1.12f, .trunk = 1.14f, .legs = .95f},
    [PIG_DUROC] = {.droop = .85f, .dish = .35f, .ears = .92f, .snout = .92f, .trunk = .96f, .legs = 1.1f},
    [PIG_HAMPSHIRE] = {.droop = 0, .dish = .2f, .ears = .9f, .snout = 1, .trunk = .96f, .legs = 1.05f},
    [PIG_BERKSHIRE] = {.droop = .1f, .dish = 1, .ears = .9f, .snout = .68f, .trunk = .92f, .legs = .86f},
    [PIG_SPOTTED] = {.droop = 1, .dish = .6f, .ears = 1.15f, .snout = .8f, .trunk = 1, .legs = .9f},
};

static const quadruped_joints JOINTS = {
    .spine = {{0, .74f, -.42f}, {0, .76f, -.16f}, {0, .75f, .1f}, {0, .68f, .38f}},
    .nape = {0, .665f, .5f},
    .poll = {0, .66f, .62f},
    .head_pitch = 24,
    .head_length = .37f,
    .jaw_hinge = {0, -.06f, .1f},
    .chin = {0, -.06f, .32f},
    .ear_root = {.088f, .082f, .04f},
    .fore = {{.09f, .73f, .31f},
             {.135f, .53f, .42f},
             {.14f, .36f, .32f},
             {.125f, .185f, .345f},
             {.12f, .075f, .345f},
             {.122f, 0, .42f}},
    .hind = {{.115f, .65f, -.49f},
             {.155f, .425f, -.4f},
             {.135f, .225f, -.545f},
             {.13f, .075f, -.52f},
             {.132f, 0, -.45f}},
    .tail_bones = 9,
    .tail = {{0, .735f, -.64f},
             {0, .74f, -.69f},
             {.004f, .752f, -.728f},
             {.01f, .785f, -.745f},
             {.02f, .808f, -.722f},
             {.032f, .788f, -.696f},
             {.04f, .752f, -.708f},
             {.04f, .728f, -.742f},
             {.032f, .708f, -.768f},
             {.022f, .682f, -.775f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float belly) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .07f, .hair = hair});
    muscle(s, "rib cage", (mass){q->chest, .2f, .down = .155f, .radii = {.22f, .262f, .38f}, .pitch = -10});
    muscle(s, "loin", (mass){q->loin, .85f, .down = .068f, .radii = {.19f, .18f, .43f}});
    muscle(s, "belly", (mass){q->loin, 1, .down = .26f, .radii = {.21f * belly, .2f * belly, .36f}});
    muscle(s, "withers",
           (mass){q->chest, .8f, .up = .005f, .radii = {.14f, .135f, .33f}, .pitch = -3, .blend = .04f});
    muscle(s, "rump", (mass){q->hips, .25f, .down = .075f, .radii = {.16f, .155f, .19f}, .blend = .04f});
    use(s, (clay){.tag = TAG(TRUNK), .blend = .06f, .hair = hair, .lie = {0, -1, -.6f}});
    muscle(s, "ham", (mass){q->femur, .5f, .back = .055f, .radii = {.095f, .21f, .155f}, .pitch = 32});
    muscle(s, "shoulder", (mass){q->scapula, .8f, .back = .06f, .radii = {.082f, .19f, .135f}, .pitch = 25});
    shaft(s, "gaskin",
          (rod){q->tibia,
                AT(s, q->tibia, .1f, .back = .05f),
                AT(s, q->tibia, .85f, .back = .015f),
                {.085f, .042f},
                .blend = .04f});
    shaft(s, "arm",
          (rod){q->radius,
                AT(s, q->radius, -.3f, .out = -.015f, .ahead = .015f),
                AT(s, q->radius, .9f),
                {.078f, .038f},
                .blend = .04f});
    use(s, (clay){.tag = TAG(NECK), .blend = .04f, .hair = hair});
    muscle(s, "neck", (mass){q->neck, .9f, .down = .085f, .radii = {.175f, .21f, .21f}});
}

/* The breed's, as this individual has it. A piglet is snub, and its ears are too light to hang. */
static pig_build draw_build(individual *who) {
    pig_build own = BREEDS[who->traits.variant.id];
    own.droop = clampf(own.droop + stream_between(&who->body, -.12f, .18f), 0, 1);
    if (is_young(who)) {
        own.droop *= .3f;
        own.dish = 1;
        own.snout = .4f + .25f * own.snout;
    }
    return own;
}

static void vary(sculpt *s, const quadruped *q, individual *who, const pig_build *build) {
    static const proportions ADULT = {
        .legs = .88f, .trunk = 1, .neck = 1, .tail = .9f, .head = 1.14f, .ears = 1, .feet = 1};
    static const proportions PIGLET = {
        .legs = 1.15f, .trunk = .72f, .neck = 1, .tail = 1.1f, .head = 1.32f, .ears = .92f, .feet = 1.05f};
    bool young = is_young(who);
    float boar = is_grown_male(who) ? 1 : 0;
    stream *dice = &who->body;
    proportions own = young ? PIGLET : ADULT;
    own.legs *= draw_factor(dice, .1f) * build->legs;
    own.trunk *= draw_factor(dice, .08f) * build->trunk;
    own.head *= draw_factor(dice, .04f) + .05f * boar;
    own.ears *= draw_factor(dice, .12f) * build->ears;
    float snout = draw_factor(dice, .12f) * build->snout;
    stretch_face(s, .19f, .31f, snout);
    quadruped_proportions(s, q, own);
    fatten(s, TAG(NECK), young ? .95f : 1 + .06f * boar);
    fatten(s, TAG(TRUNK), draw_factor(dice, .06f) * (young ? .92f : 1));
}

static void shape(sculpt *s, individual *who) {
    const pig_build build = draw_build(who);
    bool sow = !is_young(who) && !is_male(who);
    float hair = who->traits.variant.id <= PIG_LANDRACE ? .0036f : .011f;
    quadruped_joints joints = JOINTS;
    joints.ear_tip = v3_lerp(V3(.185f, .252f, .015f), V3(.175f, .055f, .195f), build.droop);
    quadruped q = quadruped_rig(s, &joints);
    trunk(s, &q, hair, (sow ? 1.1f : 1) * draw_factor(&who->body, .1f));
    if (sow)
        swine_teats(s, &q, 6, .026f);
    quadruped_limbs(s, &q, (limb_build){.muscle = .095f, .bone = .039f, .hair = 1.6f * hair});
    hooves(s, &q, (hoof_build){.076f, .076f, .04f, .fetlock = .035f, .cloven = true, .hair = .002f});
    use(s, (clay){.tag = TAG(TAIL), .blend = .025f, .hair = hair, .one_sided = true});
    swine_tail(s, &q, .021f, .007f);
    pig_head(s, &q, who, &build);
    vary(s, &q, who, &build);
}

const species PIG = {
    .info = {"pig", HOOVES_PLAN, PIG_VARIANTS, VARIANTS},
    .finest_cell = .0035f,
    .least_thickness = 1.8f,
    .portrait = {.female = true, .variant = {PIG_LARGE_WHITE}},
    .shape = shape,
    .dress = pig_dress,
    .paint = pig_paint,
};
