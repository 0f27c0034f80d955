/* The sheep's frame: a deep, level barrel on short, thin legs, with a thick neck carried low and a hanging
 * tail. The fleece is the same masses, grown by its depth. */
#include "animal/species/sheep/sheep.h"

static const char *const VARIANTS[SHEEP_VARIANTS] = {"whiteface", "suffolk", "merino", "black", "shorn"};
static const uint8_t ODDS[SHEEP_VARIANTS] = {40, 24, 16, 10, 10};

static const quadruped_joints JOINTS = {
    .spine = {{0, .61f, -.26f}, {0, .61f, -.1f}, {0, .605f, .07f}, {0, .57f, .27f}},
    .nape = {0, .665f, .385f},
    .poll = {0, .79f, .48f},
    .head_pitch = 30,
    .head_length = CAPRINE_HEAD_LENGTH,
    .jaw_hinge = {0, -.03f, .06f},
    .chin = {0, -.039f, .232f},
    .ear_root = {.052f, .012f, .025f},
    .ear_tip = {.17f, .012f, -.005f},
    .fore = {{.045f, .63f, .21f},
             {.085f, .48f, .305f},
             {.1f, .365f, .215f},
             {.088f, .205f, .245f},
             {.086f, .065f, .238f},
             {.088f, 0, .298f}},
    .hind = {{.075f, .56f, -.31f},
             {.115f, .395f, -.24f},
             {.095f, .235f, -.375f},
             {.095f, .067f, -.365f},
             {.097f, 0, -.307f}},
    .tail_bones = 3,
    .tail = {{0, .61f, -.4f}, {0, .575f, -.45f}, {0, .515f, -.475f}, {0, .44f, -.48f}},
};

static void fleeced(sculpt *s, const char *name, mass form) {
    form.radii = v3_add(form.radii, v3_all(s->clay.mark));
    muscle(s, name, form);
}

static void trunk(sculpt *s, const quadruped *q, float fleece) {
    use(s, sheep_wool(fleece, .05f));
    fleeced(s, "rib cage", (mass){q->back, .9f, .down = .115f, .radii = {.18f, .178f, .25f}});
    fleeced(s, "paunch", (mass){q->loin, .8f, .down = .115f, .radii = {.212f, .183f, .235f}});
    fleeced(s, "brisket", (mass){q->chest, .9f, .down = .11f, .radii = {.115f, .12f, .135f}});
    fleeced(s, "withers", (mass){q->chest, .55f, .down = .01f, .radii = {.095f, .085f, .16f}, .pitch = -10});
    fleeced(s, "rump", (mass){q->hips, .2f, .down = .04f, .radii = {.135f, .102f, .15f}, .pitch = -8});
    use(s, sheep_wool(fleece, .045f));
    fleeced(s, "shoulder",
            (mass){q->humerus, .4f, .up = .04f, .back = .02f, .radii = {.045f, .125f, .072f}, .pitch = -35});
    fleeced(s, "leg of mutton",
            (mass){q->femur, .4f, .back = .04f, .radii = {.06f, .135f, .1f}, .pitch = 30});
    use(s, sheep_wool(.4f * fleece, .035f));
    float wool = s->clay.mark;
    shaft(s, "sleeve",
          (rod){q->radius, AT(s, q->radius, -.1f), AT(s, q->radius, .5f), {.045f + wool, .02f + .6f * wool}});
    shaft(s, "breeches",
          (rod){q->tibia,
                AT(s, q->tibia, .1f, .back = .04f),
                AT(s, q->tibia, .72f, .back = .012f),
                {.055f + wool, .028f + .6f * wool}});
}

static void neck(sculpt *s, const quadruped *q, float fleece) {
    use(s, sheep_wool(fleece, .05f));
    fleeced(s, "neck", (mass){q->neck, .5f, .radii = {.088f, .11f, .145f}});
    use(s, sheep_wool(.8f * fleece, .025f));
    fleeced(s, "nape", (mass){q->nape, .4f, .ahead = .012f, .radii = {.062f, .09f, .068f}});
}

/* A merino's loose skin hangs in an apron of rolls. */
static void neck_folds(sculpt *s, const quadruped *q, float fleece) {
    use(s, sheep_wool(.6f * fleece, .012f));
    for (int i = 0; i < 3; i++) {
        float down = (float)i;
        muscle(s, "neck fold",
               (mass){q->neck, 1.12f - .42f * down, .down = .035f + .018f * down,
                      .radii = {.125f + .02f * down, .155f + .022f * down, .05f}, .pitch = 4 * down});
    }
}

static void tail(sculpt *s, const quadruped *q, float fleece) {
    use(s, sheep_wool(.6f * fleece, .012f));
    s->clay.part = FAUNA_PART_TAIL; /* or it would drag the fleece of the rump along as it wags */
    for (int i = 0; i < q->tail.count; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        float radius = .022f + .35f * fleece - .002f * (float)i;
        shaft(s, "tail", (rod){bone, AT(s, bone, .1f), AT(s, bone, .9f), {radius, radius - .002f}});
    }
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions ADULT = {
        .legs = .92f, .trunk = 1, .neck = 1, .tail = 1, .head = 1.06f, .ears = 1, .feet = 1};
    static const proportions LAMB = {
        .legs = 1.3f, .trunk = .62f, .neck = .9f, .tail = 1.1f, .head = 1.3f, .ears = 1, .feet = 1.04f};
    bool young = is_young(who), tall = who->traits.variant.id == SHEEP_SUFFOLK;
    float ram = is_grown_male(who) ? 1 : 0;
    stream *dice = &who->body;
    proportions own = young ? LAMB : ADULT;
    own.legs *= draw_factor(dice, .08f) * (tall ? 1.12f : 1);
    own.trunk *= draw_factor(dice, .09f);
    own.tail *= draw_factor(dice, .2f);
    own.head *= draw_factor(dice, .04f) + .06f * ram;
    own.ears *= draw_factor(dice, .12f) * (tall ? 1.2f : 1);
    stretch_face(s, .115f, .2f, draw_factor(dice, .12f) * (young ? .42f : tall ? .92f : .78f));
    quadruped_proportions(s, q, own);
    fatten(s, TAG(MANE), draw_factor(dice, .04f) * (young ? .8f : 1 + .06f * ram));
    fatten(s, TAG(LEG), young ? 1.18f : 1 + .08f * ram);
}

static void shape(sculpt *s, individual *who) {
    static const float FLEECES[SHEEP_VARIANTS] = {.042f, .028f, .042f, .038f, .006f};
    int variant = who->traits.variant.id;
    float fleece = is_young(who) ? .024f : FLEECES[variant] * stream_between(&who->body, .85f, 1.2f);
    quadruped_joints joints = JOINTS;
    joints.ear_tip.y += variant == SHEEP_SUFFOLK ? -.025f : .012f * draw_factor(&who->body, 2);
    quadruped q = quadruped_rig(s, &joints);
    trunk(s, &q, fleece);
    neck(s, &q, fleece);
    if (variant == SHEEP_MERINO && !is_young(who))
        neck_folds(s, &q, fleece);
    tail(s, &q, fleece);
    quadruped_limbs(
        s, &q, (limb_build){.muscle = .055f, .bone = .021f, .hair = .012f, .forearm = 1.2f, .haunch = 1.15f});
    hooves(s, &q, (hoof_build){.049f, .055f, .031f, .fetlock = .0215f, .cloven = true, .hair = .005f});
    sheep_head(s, &q, who, fleece);
    vary(s, &q, who);
}

const species SHEEP = {
    .info = {"sheep", HOOVES_PLAN, SHEEP_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0031f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {SHEEP_WHITEFACE}},
    .shape = shape,
    .dress = sheep_dress,
    .paint = sheep_paint,
};
