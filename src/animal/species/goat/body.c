/* The goat's frame: angular and lean, with a high head on a slim neck, sharp withers and hip bones, a hollow
 * flank over a wide paunch, a sloping rump and a short tail carried up. */
#include "animal/species/goat/goat.h"

static const char *const VARIANTS[GOAT_VARIANTS] = {"saanen", "alpine", "pied", "nubian", "boer"};
static const uint8_t ODDS[GOAT_VARIANTS] = {30, 30, 20, 15, 5};

static const quadruped_joints JOINTS = {
    .spine = {{0, .77f, -.27f}, {0, .77f, -.1f}, {0, .765f, .08f}, {0, .72f, .29f}},
    .nape = {0, .85f, .405f},
    .poll = {0, 1.01f, .485f},
    .head_pitch = 30,
    .head_length = CAPRINE_HEAD_LENGTH,
    .jaw_hinge = {0, -.03f, .06f},
    .chin = {0, -.039f, .232f},
    .ear_root = {.047f, .012f, .012f},
    .fore = {{.04f, .79f, .24f},
             {.078f, .61f, .345f},
             {.092f, .47f, .245f},
             {.078f, .255f, .275f},
             {.076f, .072f, .268f},
             {.078f, 0, .333f}},
    .hind = {{.068f, .71f, -.335f},
             {.11f, .505f, -.24f},
             {.088f, .31f, -.415f},
             {.088f, .075f, -.405f},
             {.09f, 0, -.343f}},
    .tail_bones = 3,
    .tail = {{0, .775f, -.405f}, {0, .795f, -.45f}, {0, .83f, -.478f}, {0, .875f, -.485f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float paunch) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .05f, .hair = hair});
    muscle(s, "rib cage", (mass){q->back, .9f, .down = .14f, .radii = {.128f, .178f, .24f}});
    muscle(s, "brisket", (mass){q->chest, .7f, .down = .17f, .radii = {.07f, .115f, .155f}});
    muscle(s, "breast", (mass){q->chest, 1, .down = .1f, .ahead = .03f, .radii = {.072f, .11f, .075f}});
    muscle(s, "withers", (mass){q->chest, .6f, .up = .035f, .radii = {.04f, .07f, .17f}, .pitch = -14});
    muscle(s, "loin", (mass){q->loin, .55f, .down = .01f, .radii = {.082f, .064f, .21f}});
    muscle(s, "paunch",
           (mass){q->loin, 1, .down = .18f, .radii = {.16f * paunch, .16f * paunch, .21f}, .pitch = 10});
    muscle(s, "rump",
           (mass){q->hips, .4f, .down = .028f, .radii = {.07f, .07f, .125f}, .pitch = -20, .blend = .03f});
    use(s, (clay){.tag = TAG(TRUNK), .blend = .028f, .hair = hair});
    muscle(s, "hip bone", (mass){q->hips, -.1f, .out = .062f, .up = .008f, .radii = {.024f, .024f, .036f}});
    muscle(s, "pin bone",
           (mass){q->hips, 1.1f, .out = .04f, .down = .06f, .ahead = .012f, .radii = {.022f, .026f, .028f}});
}

/* Skin spans the hollow between the shank and the tendon above the hock. */
static void hock_web(sculpt *s, const quadruped *q) {
    use(s, (clay){.tag = TAG(LEG), .blend = .014f, .hair = .006f});
    muscle(s, "hock web", (mass){q->tibia, .72f, .back = .022f, .radii = {.011f, .09f, .03f}});
}

static void neck(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(NECK), .blend = .04f, .hair = hair});
    muscle(s, "neck", (mass){q->neck, .35f, .radii = {.064f, .17f, .095f}});
    muscle(s, "nape", (mass){q->nape, .35f, .radii = {.049f, .135f, .062f}, .blend = .025f});
    shaft(s, "windpipe",
          (rod){q->neck, V3(0, .63f, .355f), V3(0, .91f, .485f), {.035f, .026f}, .blend = .025f});
}

/* A buck has long hair down his spine and chest. */
static void cape(sculpt *s, const quadruped *q) {
    use(s, (clay){.tag = TAG(NECK), .blend = .03f, .hair = .07f, .lie = {0, -1, -.6f}});
    muscle(s, "crest", (mass){q->neck, .75f, .back = .055f, .radii = {.045f, .19f, .052f}, .pitch = 4});
    muscle(s, "bib", (mass){q->neck, -.1f, .ahead = .11f, .radii = {.055f, .15f, .055f}, .pitch = -18});
    muscle(s, "cape", (mass){q->chest, .2f, .up = .04f, .radii = {.055f, .05f, .24f}, .pitch = -15});
}

static void tail(sculpt *s, const quadruped *q) {
    static const float RADII[] = {.03f, .026f, .021f, .008f};
    use(s, (clay){.tag = TAG(TAIL), .blend = .006f, .hair = .032f});
    for (int i = 0; i < q->tail.count; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        shaft(s, "tail", (rod){bone, AT(s, bone, .1f), AT(s, bone, 1), {RADII[i], RADII[i + 1]}});
    }
}

static void udder(sculpt *s, const quadruped *q, float fullness) {
    v3 half = V3(.028f, .515f - .065f * fullness, -.305f);
    /* A part of its own, so that it does not fuse with the thighs as they swing. */
    use(s, (clay){FAUNA_PART_LIMB, TAG(UDDER), .blend = .02f});
    shaft(s, "udder", (rod){q->hips, V3(.015f, .58f, -.28f), half, {.06f, .066f * fullness}});
    v3 root = v3_step(half, V3(.014f, -.058f, .018f), fullness);
    shaft(s, "teat",
          (rod){q->hips, root, v3_add(root, V3(.005f, -.036f, .014f)), {.012f, .007f}, .blend = .014f});
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions ADULT = {
        .legs = .92f, .trunk = 1, .neck = 1, .tail = 1, .head = 1.16f, .ears = 1, .feet = 1};
    static const proportions KID = {
        .legs = 1.06f, .trunk = .76f, .neck = .85f, .tail = 1.1f, .head = 1.42f, .ears = .98f, .feet = 1.04f};
    bool young = is_young(who), meaty = who->traits.variant.id == GOAT_BOER;
    float buck = is_grown_male(who) ? 1 : 0;
    stream *dice = &who->body;
    proportions own = young ? KID : ADULT;
    own.legs *= draw_factor(dice, .07f) * (meaty ? .85f : 1);
    own.trunk *= draw_factor(dice, .08f);
    /* Stretching the neck would shear the ears that hang beside it. */
    own.neck = goat_is_lop_eared(who) ? 1 : own.neck * draw_factor(dice, .1f);
    own.tail *= draw_factor(dice, .2f);
    own.head *= draw_factor(dice, .04f) + .05f * buck;
    own.ears *= draw_factor(dice, .12f);
    stretch_face(s, .11f, .2f, draw_factor(dice, .12f) * (young ? .52f : .9f));
    quadruped_proportions(s, q, own);
    fatten(s, TAG(NECK), draw_factor(dice, .06f) + .16f * buck + (meaty ? .15f : 0));
    fatten(s, TAG(TRUNK), draw_factor(dice, .06f) + (young ? -.05f : 0) + (meaty ? .1f : 0));
    fatten(s, TAG(LEG), 1 + (young ? .04f : .06f * buck) + (meaty ? .12f : 0));
}

static void shape(sculpt *s, individual *who) {
    bool young = is_young(who), buck = is_grown_male(who), sleek = goat_is_lop_eared(who);
    stream *dice = &who->body;
    float hair = (sleek ? .012f : buck ? .045f : .024f) * stream_between(dice, .55f, 1.35f);
    float paunch = (young ? .92f : buck ? .98f : 1.06f) * draw_factor(dice, .1f);
    quadruped_joints joints = JOINTS;
    joints.ear_tip = sleek ? V3(.092f, -.15f, .095f)
                           : v3_lerp(V3(.18f, .03f, .01f), V3(.145f, .098f, 0), stream_between(dice, 0, 1));
    if (sleek)
        joints.ear_root = V3(.047f, .004f, .012f);
    quadruped q = quadruped_rig(s, &joints);
    trunk(s, &q, hair, paunch);
    quadruped_limbs(
        s, &q, (limb_build){.muscle = .068f, .bone = .0235f, .hair = hair, .forearm = 1.1f, .haunch = 1.08f});
    hooves(s, &q, (hoof_build){.053f, .06f, .034f, .fetlock = .0235f, .cloven = true, .hair = .005f});
    hock_web(s, &q);
    neck(s, &q, hair);
    tail(s, &q);
    if (buck && !sleek)
        cape(s, &q);
    if (!young && !buck)
        udder(s, &q, draw_factor(dice, .25f));
    goat_head(s, &q, who);
    vary(s, &q, who);
}

const species GOAT = {
    .info = {"goat", HOOVES_PLAN, GOAT_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0028f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {GOAT_ALPINE}},
    .shape = shape,
    .dress = goat_dress,
    .paint = goat_paint,
};
