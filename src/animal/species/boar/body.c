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
    .ear_tip = {.125f, .16f, -.03f},
    .fore = {{.055f, .66f, .19f},
             {.1f, .47f, .3f},
             {.105f, .325f, .195f},
             {.082f, .175f, .225f},
             {.078f, .068f, .223f},
             {.08f, 0, .288f}},
    .hind = {{.07f, .53f, -.35f},
             {.105f, .365f, -.27f},
             {.085f, .205f, -.405f},
             {.083f, .07f, -.395f},
             {.085f, 0, -.332f}},
    .tail_bones = 4,
    .tail = {{0, .57f, -.445f}, {0, .545f, -.49f}, {0, .495f, -.515f}, {0, .44f, -.522f}, {0, .38f, -.525f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float hump) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .055f, .hair = hair, .lie = {0, -.4f, -1}});
    muscle(s, "rib cage", (mass){q->chest, .25f, .down = .155f, .radii = {.16f, .21f, .26f}, .pitch = -8});
    muscle(s, "withers",
           (mass){q->chest, .6f, .up = .04f * hump - .04f, .radii = {.085f, .12f, .23f}, .pitch = -12});
    muscle(s, "belly", (mass){q->loin, .85f, .down = .125f, .radii = {.14f, .185f, .24f}, .pitch = 12});
    muscle(s, "back",
           (mass){q->back, .2f, .down = .025f, .radii = {.085f, .1f, .26f}, .pitch = -5, .blend = .03f});
    muscle(s, "rump", (mass){q->hips, .25f, .down = .055f, .radii = {.095f, .11f, .135f}, .pitch = -10});
    use(s, (clay){.tag = TAG(NECK), .blend = .045f, .hair = hair, .lie = {0, -.4f, -1}});
    muscle(s, "neck",
           (mass){q->neck, .9f, .down = .065f - .015f * hump, .radii = {.13f, .18f + .01f * hump, .17f}});
}

static fauna_bone spine_bone_under(const sculpt *s, const quadruped *q, v3 place) {
    const fauna_bone bones[] = {q->nape, q->neck, q->chest, q->back};
    for (size_t i = 0; i < COUNT_OF(bones); i++)
        if (place.z > rig_head(s->rig, bones[i]).z)
            return bones[i];
    return q->loin;
}

/* A ridge of long bristles that lean back along the spine, tallest over the shoulders. */
static void crest(sculpt *s, const quadruped *q, stream *dice, float height) {
    enum { LOCKS = 36 };
    v3 roots[LOCKS];
    for (int i = 0; i < LOCKS; i++)
        roots[i] =
            onto_surface(s, FAUNA_PART_BODY, V3(0, .58f, lerp(.51f, -.25f, (float)i / LOCKS)), UP, .4f);
    use(s, (clay){.tag = TAG(MANE), .blend = .01f, .hair = .09f, .lie = {0, .8f, -1}});
    for (int i = 0; i < LOCKS; i++) {
        v3 root = v3_step(roots[i], UP, -.025f);
        float length = height * draw_factor(dice, .15f) * (.3f + .7f * bump(.27f, .6f, root.z));
        shaft(s, "bristles",
              (rod){spine_bone_under(s, q, root),
                    root,
                    v3_step(root, V3(0, 1.15f, -1.3f), length),
                    {.028f, .013f}});
    }
}

static void tail(sculpt *s, const quadruped *q, bool tufted) {
    use(s, (clay){.tag = TAG(TAIL), .blend = .02f, .hair = .012f});
    swine_tail(s, q, .018f, .008f);
    if (!tufted)
        return;
    fauna_bone tip = run_bone(q->tail, q->tail.count - 1);
    use(s, (clay){.tag = TAG(MANE), .blend = .015f, .hair = .05f});
    shaft(s, "tuft", (rod){tip, AT(s, tip, .9f), AT(s, tip, 1.7f), {.016f, .005f}});
    shaft(s, "tuft",
          (rod){tip,
                AT(s, tip, .5f),
                AT(s, tip, 1.5f, .out = .012f, .back = .016f),
                {.011f, .004f},
                .blend = .005f});
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions AGES[BOAR_VARIANTS] = {
        {.legs = .92f, .trunk = .95f, .neck = 1, .tail = 1, .head = 1.04f, .ears = 1, .feet = 1},
        {.legs = 1.12f, .trunk = .92f, .neck = 1, .tail = 1, .head = 1.04f, .ears = 1.1f, .feet = 1},
        {.legs = 1.08f, .trunk = .78f, .neck = .9f, .tail = .8f, .head = 1.2f, .ears = .88f, .feet = 1.04f}};
    static const float SNOUTS[BOAR_VARIANTS] = {.92f, .8f, .45f};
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
    float hair = young ? .026f : .05f, hump = young ? -.6f : grown && male ? 1 : .4f;
    quadruped q = quadruped_rig(s, &JOINTS);
    trunk(s, &q, hair, hump);
    if (grown && !male)
        swine_teats(s, &q, 5, .018f);
    quadruped_limbs(
        s, &q, (limb_build){.muscle = .085f, .bone = .026f, .hair = hair, .forearm = 1.25f, .haunch = .95f});
    hooves(s, &q, (hoof_build){.055f, .062f, .034f, .fetlock = .0255f, .cloven = true, .hair = .006f});
    tail(s, &q, !young);
    boar_head(s, &q, who);
    if (!young)
        crest(s, &q, &who->body, .042f + .022f * hump);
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
