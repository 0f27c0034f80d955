/* The horse's frame: as long as it is tall, with high withers, a short dipped back, round quarters and a
 * long, arched neck. */
#include "animal/species/horse/horse.h"

static const char *const VARIANTS[HORSE_VARIANTS] = {"bay",  "darkbay",  "chestnut", "black",
                                                     "grey", "palomino", "dun",      "buckskin"};
static const uint8_t ODDS[HORSE_VARIANTS] = {30, 10, 22, 8, 12, 7, 6, 5};

static const quadruped_joints JOINTS = {
    .spine = {{0, 1.47f, -.44f}, {0, 1.44f, -.13f}, {0, 1.41f, .2f}, {0, 1.33f, .58f}},
    .nape = {0, 1.63f, .88f},
    .poll = {0, 1.92f, 1.15f},
    .head_pitch = 48,
    .head_length = .61f,
    .jaw_hinge = {0, -.05f, .14f},
    .chin = {0, -.09f, .57f},
    .ear_root = {.062f, .045f, .02f},
    .ear_tip = {.095f, .168f, -.05f},
    .fore = {{.085f, 1.51f, .45f},
             {.155f, 1.18f, .72f},
             {.165f, .94f, .53f},
             {.13f, .48f, .55f},
             {.12f, .16f, .54f},
             {.12f, 0, .68f}},
    .hind = {{.15f, 1.33f, -.6f},
             {.2f, .99f, -.43f},
             {.135f, .56f, -.735f},
             {.13f, .165f, -.745f},
             {.13f, 0, -.615f}},
    .tail_bones = 6,
    .tail = {{0, 1.465f, -.73f},
             {0, 1.44f, -.875f},
             {0, 1.32f, -.975f},
             {0, 1.14f, -1.02f},
             {0, .94f, -1.025f},
             {0, .72f, -1.01f},
             {0, .46f, -1}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float barrel) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .08f, .hair = hair});
    muscle(s, "barrel",
           (mass){q->back, .55f, .down = .23f, .radii = {.295f * barrel, .312f, .52f}, .pitch = 2});
    muscle(s, "girth", (mass){q->chest, .55f, .down = .2f, .radii = {.185f, .29f, .3f}, .pitch = -12});
    grazer_muscle(s, "withers", (spindle){q->chest, {0, 1.45f, -.05f}, {0, 1.54f, .72f}, .06f, .088f});
    grazer_muscle(s, "loin", (spindle){q->loin, {0, 1.455f, -.66f}, {0, 1.4f, .2f}, .19f, .12f});
    grazer_muscle(s, "flank", (spindle){q->loin, {0, 1.28f, -.62f}, {0, 1.1f, .05f}, .2f * barrel, .19f});
    use(s, (clay){.tag = TAG(TRUNK), .blend = .05f, .hair = hair});
    grazer_muscle(s, "croup",
                  (spindle){q->hips, {.08f, 1.46f, -.2f}, {.075f, 1.34f, -.86f}, .145f, .15f, .blend = .06f});
    muscle(s, "point of hip",
           (mass){q->hips, .out = .19f, .down = .035f, .ahead = .05f, .radii = {.03f, .035f, .08f}});
    grazer_muscle(s, "breast",
                  (spindle){q->chest, {.065f, 1.27f, .73f}, {.06f, .93f, .62f}, .072f, .085f, .blend = .04f});
}

/* A flat wedge: the crest above, the windpipe below, and between them the long muscle that draws the arm. */
static void neck(sculpt *s, const quadruped *q, float hair, float crest) {
    use(s, (clay){.tag = TAG(NECK), .blend = .06f, .hair = hair});
    grazer_muscle(s, "neck", (spindle){q->neck, {0, 1.15f, .44f}, {0, 1.8f, 1}, .125f, .205f});
    grazer_muscle(s, "nape",
                  (spindle){q->nape, {0, 1.56f, .78f}, {0, 1.93f, 1.2f}, .078f, .115f, .blend = .04f});
    const curve arch = {.count = 4,
                        .points = {{0, 1.56f, .47f},
                                   {0, 1.745f + crest, .71f - .5f * crest},
                                   {0, 1.885f + .7f * crest, .93f},
                                   {0, 1.94f, 1.13f}}};
    for (int i = 0; i < 6; i++) {
        float from = (float)i / 6;
        shaft(s, "crest",
              (rod){i < 3 ? q->neck : q->nape,
                    curve_point(&arch, from),
                    curve_point(&arch, from + .11f),
                    {.036f, .036f},
                    .blend = .045f});
    }
    shaft(s, "windpipe", (rod){q->neck, {0, 1.27f, .76f}, {0, 1.55f, .955f}, {.055f, .042f}, .blend = .03f});
    shaft(s, "throat", (rod){q->nape, {0, 1.57f, .965f}, {0, 1.75f, 1.09f}, {.04f, .045f}, .blend = .025f});
    grazer_muscle(
        s, "brachiocephalic",
        (spindle){q->neck, {.125f, 1.16f, .72f}, {.035f, 1.85f, 1.08f}, .042f, .066f, .blend = .04f});
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.06f, .ears = 1, .feet = 1};
    static const proportions FOAL = {
        .legs = 1.38f, .trunk = .6f, .neck = .88f, .tail = .62f, .head = 1.26f, .ears = 1.1f, .feet = 1};
    stream *dice = &who->body;
    proportions own = is_young(who) ? FOAL : ADULT;
    own.legs *= draw_factor(dice, .07f);
    own.trunk *= draw_factor(dice, .08f);
    own.neck *= draw_factor(dice, .07f);
    own.tail *= draw_factor(dice, .12f);
    own.head *= draw_factor(dice, .04f);
    own.ears *= draw_factor(dice, .12f);
    float face = draw_factor(dice, .1f) * (is_young(who) ? .66f : 1);
    stretch_between(s, q->head, head_point(s, 0, 0, .25f), head_point(s, 0, 0, .48f), face);
    if (is_young(who)) /* a shallow chest */
        stretch_between(s, q->hips, V3(0, .95f, 0), V3(0, 1.38f, 0), .8f);
    quadruped_proportions(s, q, own);
}

static void shape(sculpt *s, individual *who) {
    bool young = is_young(who), stallion = is_grown_male(who);
    float hair = young ? .014f : .0024f, condition = draw_factor(&who->body, .08f) * (young ? .82f : 1);
    float bone = draw_factor(&who->body, .08f) * (young ? 1.14f : 1.08f);
    quadruped q = quadruped_rig(s, &JOINTS);
    gape_as(s, q.jaw, quat_about(LEFT, 15 * DEGREES));
    trunk(s, &q, hair, condition);
    neck(s, &q, hair, stallion ? .025f : young ? -.04f : -.01f);
    grazer_legs(s, &q,
                (grazer_build){.frame = young ? .88f : 1,
                               .flesh = condition * (stallion ? 1.06f : 1),
                               .forearm = young ? 1 : 1.13f,
                               .bone = bone,
                               .hair = hair});
    hooves(
        s, &q,
        (hoof_build){.width = .13f, .length = .14f, .height = .07f, .fetlock = .043f * bone, .hair = .004f});
    horse_head(s, &q, who);
    horse_hair(s, &q, who);
    vary(s, &q, who);
}

const species HORSE = {
    .info = {"horse", HOOVES_PLAN, HORSE_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0051f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {HORSE_BAY}},
    .shape = shape,
    .dress = horse_dress,
    .paint = horse_paint,
};
