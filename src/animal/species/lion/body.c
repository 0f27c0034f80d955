/* The lion's frame: massive shoulders and forearms, a long back that dips behind them, a low belly, great
 * paws and a bare rope of a tail that ends in a tuft. */
#include "animal/species/lion/lion.h"

static const char *const VARIANTS[LION_VARIANTS] = {"tawny", "white"};
static const uint8_t ODDS[LION_VARIANTS] = {97, 3};

#define CELL .0042f

const quadruped_joints LION_JOINTS = {
    .spine = {{0, .99f, -.5f}, {0, .99f, -.22f}, {0, .97f, .08f}, {0, .96f, .42f}},
    .nape = {0, 1.02f, .59f},
    .poll = {0, 1.11f, .73f},
    .head_pitch = 12,
    .head_length = .379f,
    .jaw_hinge = {0, -.06f, .13f},
    .chin = {0, -.126f, .31f},
    .ear_root = {.1f, .062f, .12f},
    .ear_tip = {.14f, .122f, .132f},
    .fore = {{.065f, 1.075f, .37f},
             {.14f, .81f, .52f},
             {.155f, .54f, .35f},
             {.12f, .19f, .39f},
             {.12f, .062f, .425f},
             {.12f, 0, .555f}},
    .hind =
        {{.1f, .92f, -.6f}, {.15f, .6f, -.46f}, {.13f, .28f, -.72f}, {.13f, .058f, -.68f}, {.13f, 0, -.56f}},
    .tail_bones = 8,
    .tail = {{0, .97f, -.71f},
             {0, .905f, -.815f},
             {0, .795f, -.875f},
             {0, .675f, -.912f},
             {0, .558f, -.955f},
             {0, .458f, -1.028f},
             {0, .4f, -1.135f},
             {0, .403f, -1.255f},
             {0, .465f, -1.36f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float paunch) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .075f, .hair = hair});
    muscle(s, "rib cage", (mass){q->chest, .15f, .down = .185f, .radii = {.145f, .245f, .36f}});
    muscle(s, "brisket", (mass){q->chest, .9f, .down = .23f, .radii = {.105f, .185f, .2f}});
    muscle(s, "withers", (mass){q->chest, .8f, .up = .04f, .radii = {.095f, .1f, .22f}, .pitch = -8});
    muscle(s, "loin", (mass){q->loin, .6f, .down = .05f, .radii = {.098f, .11f, .32f}});
    muscle(s, "long back muscle",
           (mass){q->loin, .95f, .out = .04f, .down = .01f, .radii = {.065f, .068f, .34f}, .blend = .03f});
    muscle(s, "belly",
           (mass){q->loin, 1, .down = .22f, .radii = {.122f * paunch, .14f * paunch, .34f}, .pitch = 10,
                  .hair = 1.5f * hair});
    muscle(s, "croup", (mass){q->hips, .4f, .down = .045f, .radii = {.11f, .12f, .175f}, .pitch = -14});
    use(s, (clay){.tag = TAG(NECK), .blend = .06f, .hair = 1.5f * hair});
    muscle(s, "neck", (mass){q->neck, .55f, .down = .06f, .radii = {.112f, .16f, .23f}, .pitch = -8});
    muscle(s, "nape", (mass){q->nape, .65f, .down = .045f, .radii = {.102f, .124f, .17f}, .blend = .04f});
}

/* A short coat hides nothing: the blades ride above the spine, and a fold of loose skin hangs before the
 * knee. */
static void brawn(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .03f, .hair = hair, .lie = {0, -1, -.6f}});
    muscle(s, "top of the blade",
           (mass){q->scapula, .1f, .down = .02f, .out = .004f, .back = .02f, .radii = {.042f, .1f, .115f},
                  .roll = 20});
    muscle(s, "long head of triceps",
           (mass){q->humerus, .5f, .out = .012f, .back = .075f, .radii = {.05f, .13f, .095f}, .pitch = -35});

    muscle(s, "latissimus",
           (mass){q->chest, .3f, .out = .1f, .down = .19f, .radii = {.058f, .12f, .24f}, .pitch = 35,
                  .blend = .05f});

    muscle(s, "vastus", (mass){q->femur, .5f, .out = .034f, .ahead = .05f, .radii = {.045f, .21f, .075f}});
    muscle(s, "biceps femoris",
           (mass){q->femur, .6f, .out = .03f, .back = .105f, .radii = {.045f, .23f, .07f}});
    muscle(
        s, "extensors",
        (mass){q->radius, .2f, .out = .025f, .ahead = .027f, .radii = {.038f, .14f, .041f}, .blend = .015f});
    muscle(s, "point of hip", (mass){q->hips, .05f, .out = .058f, .up = .002f, .radii = {.055f, .06f, .1f}});
    muscle(s, "flank fold",
           (mass){q->loin, .3f, .out = .072f, .down = .25f, .radii = {.05f, .085f, .24f}, .pitch = 24,
                  .blend = .05f, .hair = 1.5f * hair});
}

static void tail_tuft(sculpt *s, const quadruped *q, float size) {
    fauna_bone last = run_bone(q->tail, q->tail.count - 1);
    use(s, (clay){.tag = TAG(TUFT), .blend = .02f, .hair = .05f});
    muscle(s, "tuft", (mass){last, .8f, .radii = v3_scale(V3(.034f, .037f, .07f), size)});
    shaft(s, "tuft tip",
          (rod){last, AT(s, last, .9f), AT(s, last, 1 + .7f * size, .up = .015f), {.025f * size, .009f}});
}

static void shape(sculpt *s, individual *who) {
    static const proportions MALE = {
        .legs = .96f, .trunk = .93f, .neck = 1, .tail = 1, .head = 1.18f, .ears = 1, .feet = 1};
    static const proportions FEMALE = {
        .legs = .98f, .trunk = .94f, .neck = 1.05f, .tail = 1, .head = 1.12f, .ears = 1, .feet = .95f};
    static const proportions CUB = {
        .legs = .64f, .trunk = .62f, .neck = .9f, .tail = .68f, .head = 1.46f, .ears = 1.2f, .feet = 1.14f};
    bool young = is_young(who), maned = is_grown_male(who);
    float hair = young ? .017f : .011f;
    s->stature = .98f;
    quadruped q = quadruped_rig(s, &LION_JOINTS);
    trunk(s, &q, hair, draw_factor(&who->body, .12f));
    quadruped_limbs(s, &q,
                    (limb_build){.muscle = young ? .105f : .112f,
                                 .bone = young ? .058f : .053f,
                                 .hair = hair,
                                 .forearm = young ? .9f : .94f,
                                 .breadth = young ? 1.05f : .95f});
    if (!young)
        brawn(s, &q, hair);
    paws(s, &q, (paw_build){.fore_width = .155f, .hind_width = .135f, .hair = .006f});
    feline_tail(s, &q, young ? .048f : .034f, young ? .033f : .022f, hair);
    tail_tuft(s, &q, young ? .75f : 1.05f * draw_factor(&who->body, .15f));
    lion_head(s, &q, who);
    feline_whiskers(s, &LION_MUZZLE, CELL);
    if (maned)
        lion_mane(s, &q, &who->body);
    feline_proportions(s, &q, who, young ? CUB : maned ? MALE : FEMALE, young ? .2f : 1);
    fatten(s, TAG(TRUNK), draw_factor(&who->body, .04f) - (maned ? .03f : young ? .05f : .04f));
    fatten(s, TAG(NECK), young ? 1.1f : 1);
    fatten(s, TAG(LEG), young ? 1.02f : maned ? .99f : .95f);
}

const species LION = {
    .info = {"lion", PAWS_PLAN, LION_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = CELL,
    .least_thickness = FELINE_LEAST_THICKNESS,
    .portrait = {.variant = {LION_TAWNY}},
    .shape = shape,
    .dress = lion_dress,
    .paint = lion_paint,
};
