/* The boar's frame: a slab-sided wedge, tallest at the shoulders and falling away to small hams, on slim
 * legs, with a crest of bristles and a straight, tufted tail. */
#include "animal/species/boar/boar.h"

static const char *const VARIANTS[BOAR_VARIANTS] = {"adult", "yearling", "piglet"};
static const uint8_t ODDS[BOAR_VARIANTS] = {72, 14, 14};

static const quadruped_joints JOINTS = {
    .spine = {{0, .59f, -.3f}, {0, .615f, -.13f}, {0, .635f, .05f}, {0, .6f, .26f}},
    .nape = {0, .59f, .35f},
    .poll = {0, .585f, .44f},
    .head_pitch = 30,
    .head_length = .39f,
    .jaw_hinge = {0, -.05f, .1f},
    .chin = {0, -.045f, .35f},
    .ear_root = {.068f, .07f, .025f},
    .ear_tip = {.125f, .17f, -.025f},
    .fore = {{.055f, .66f, .19f},
             {.1f, .47f, .3f},
             {.105f, .325f, .195f},
             {.082f, .175f, .225f},
             {.078f, .068f, .223f},
             {.08f, 0, .288f}},
    .hind = {{.07f, .53f, -.35f},
             {.105f, .355f, -.26f},
             {.085f, .215f, -.41f},
             {.083f, .07f, -.395f},
             {.085f, 0, -.332f}},
    .tail_bones = 4,
    .tail = {{0, .57f, -.445f}, {0, .545f, -.5f}, {0, .485f, -.53f}, {0, .42f, -.54f}, {0, .355f, -.545f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float hump) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .055f, .hair = hair, .lie = {0, -.4f, -1}});
    muscle(s, "rib cage", (mass){q->chest, .25f, .down = .145f, .radii = {.148f, .2f, .26f}, .pitch = -8});
    muscle(s, "withers",
           (mass){q->chest, .6f, .up = .04f * hump - .04f, .radii = {.085f, .12f, .23f}, .pitch = -12});
    muscle(s, "belly", (mass){q->loin, .85f, .down = .135f, .radii = {.13f, .165f, .23f}, .pitch = 12});
    muscle(s, "rump", (mass){q->hips, .25f, .down = .055f, .radii = {.095f, .11f, .135f}, .pitch = -10});
    use(s, (clay){.tag = TAG(NECK), .blend = .045f, .hair = hair, .lie = {0, -.4f, -1}});
    muscle(s, "neck", (mass){q->neck, .9f, .down = .05f, .radii = {.118f, .18f, .16f}});
}

/* Locks that lean back along the spine, longest over the shoulders. */
static void crest(sculpt *s, const quadruped *q, stream *dice, float height) {
    enum { LOCKS = 34 };
    v3 roots[LOCKS];
    for (int i = 0; i < LOCKS; i++)
        roots[i] =
            onto_surface(s, FAUNA_PART_BODY, V3(0, .58f, lerp(.47f, -.25f, (float)i / LOCKS)), UP, .4f);
    use(s, (clay){.tag = TAG(MANE), .blend = .012f, .hair = .05f, .lie = {0, 1, -.8f}, .one_sided = true});
    for (int i = 0; i < LOCKS; i++) {
        v3 root = v3_step(roots[i], UP, -.012f);
        fauna_bone on = root.z > .35f    ? q->nape
                        : root.z > .26f  ? q->neck
                        : root.z > .05f  ? q->chest
                        : root.z > -.13f ? q->back
                                         : q->loin;
        float length = height * draw_factor(dice, .35f) * (.3f + .7f * bump(.25f, .55f, root.z));
        v3 way = V3(stream_between(dice, -.25f, .25f), 1, -.8f);
        shaft(s, "bristles", (rod){on, root, v3_step(root, way, length), {.017f, .003f}});
    }
}

static void tail(sculpt *s, const quadruped *q, bool tufted) {
    use(s, (clay){.tag = TAG(TAIL), .blend = .02f, .hair = .012f});
    swine_tail(s, q, .018f, .008f);
    if (!tufted)
        return;
    fauna_bone tip = run_bone(q->tail, q->tail.count - 1);
    use(s, (clay){.tag = TAG(MANE), .blend = .015f, .hair = .05f});
    shaft(s, "tuft", (rod){tip, AT(s, tip, .8f), AT(s, tip, 1.9f), {.019f, .007f}});
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions AGES[BOAR_VARIANTS] = {
        {.legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.04f, .ears = 1, .feet = 1},
        {.legs = 1.12f, .trunk = .92f, .neck = 1, .tail = 1, .head = 1.04f, .ears = 1.1f, .feet = 1},
        {.legs = 1.15f, .trunk = .85f, .neck = .9f, .tail = .8f, .head = 1.3f, .ears = .9f, .feet = 1.15f}};
    static const float SNOUTS[BOAR_VARIANTS] = {1, .88f, .48f};
    int age = who->traits.variant.id;
    float tusker = age == BOAR_ADULT && is_male(who) ? 1 : 0;
    stream *dice = &who->body;
    proportions own = AGES[age];
    own.legs *= draw_factor(dice, .1f);
    own.trunk *= draw_factor(dice, .09f);
    own.tail *= draw_factor(dice, .15f);
    own.head *= draw_factor(dice, .04f) + .04f * tusker;
    own.ears *= draw_factor(dice, .12f);
    stretch_between(s, q->head, head_point(s, 0, 0, .17f), head_point(s, 0, 0, .31f),
                    SNOUTS[age] * draw_factor(dice, .1f));
    quadruped_proportions(s, q, own);
    fatten(s, TAG(NECK), .95f + .08f * tusker);
    fatten(s, TAG(TRUNK), draw_factor(dice, .05f) * (age == BOAR_ADULT ? 1 : .94f));
}

static void shape(sculpt *s, individual *who) {
    bool young = is_young(who), grown = who->traits.variant.id == BOAR_ADULT, male = is_male(who);
    float hair = young ? .018f : .05f, hump = young ? -.6f : grown && male ? 1 : .4f;
    quadruped q = quadruped_rig(s, &JOINTS);
    trunk(s, &q, hair, hump);
    if (grown && !male)
        swine_teats(s, &q, 5, .018f);
    quadruped_limbs(
        s, &q, (limb_build){.muscle = .085f, .bone = .0235f, .hair = hair, .forearm = 1.3f, .haunch = .95f});
    hooves(s, &q, (hoof_build){.056f, .064f, .036f, .fetlock = .024f, .cloven = true, .hair = .006f});
    tail(s, &q, !young);
    boar_head(s, &q, who);
    if (!young)
        crest(s, &q, &who->body, .045f + .03f * hump);
    vary(s, &q, who);
}

const species BOAR = {
    .info = {"boar", HOOVES_PLAN, BOAR_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0033f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {BOAR_ADULT}},
    .shape = shape,
    .dress = boar_dress,
    .paint = boar_paint,
};
