/* The bear's frame: a barrel slung low between thick legs, a hump over the shoulders, a round rump and a head
 * carried low. */
#include "animal/species/bear/bear.h"

static const char *const VARIANTS[BEAR_VARIANTS] = {"eurasian", "grizzly", "coastal", "black"};
static const uint8_t ODDS[BEAR_VARIANTS] = {45, 30, 25, 0};

static const bear_build BUILDS[BEAR_VARIANTS] = {
    [BEAR_EURASIAN] = {.hump = .75f, .dish = 1, .claw = .04f, .hair = .06f, .bulk = .98f, .ears = 1.05f},
    [BEAR_GRIZZLY] = {.hump = 1, .dish = .9f, .claw = .052f, .hair = .066f, .bulk = 1, .ears = .95f},
    [BEAR_COASTAL] = {.hump = .9f, .dish = .65f, .claw = .048f, .hair = .054f, .bulk = 1.09f, .ears = .88f},
    [BEAR_BLACK] = {.claw = .022f, .hair = .042f, .bulk = .86f, .ears = 1.12f},
};

static const quadruped_joints JOINTS = {
    .spine = {{0, .8f, -.4f}, {0, .81f, -.18f}, {0, .79f, .05f}, {0, .75f, .32f}},
    .nape = {0, .74f, .47f},
    .poll = {0, .76f, .585f},
    .head_pitch = 17,
    .head_length = .37f,
    .jaw_hinge = {0, -.05f, .1f},
    .chin = {0, -.09f, .34f},
    .ear_root = {.098f, .09f, .05f},
    .ear_tip = {.136f, .152f, .054f},
    .fore = {{.09f, .86f, .25f},
             {.16f, .63f, .37f},
             {.18f, .41f, .245f},
             {.155f, .135f, .29f},
             {.15f, .05f, .372f},
             {.15f, 0, .44f}},
    .hind = {{.12f, .69f, -.46f},
             {.175f, .43f, -.35f},
             {.165f, .17f, -.51f},
             {.165f, .05f, -.4f},
             {.165f, 0, -.31f}},
    .tail_bones = 2,
    .tail = {{0, .73f, -.595f}, {0, .675f, -.64f}, {0, .615f, -.652f}},
};

static void trunk(sculpt *s, const quadruped *q, const bear_build *build) {
    float hair = build->hair;
    use(s, (clay){.tag = TAG(TRUNK), .blend = .08f, .hair = hair, .lie = {0, -.45f, -1}});
    muscle(s, "rib cage", (mass){q->back, .9f, .down = .135f, .radii = {.235f, .255f, .33f}});
    muscle(s, "paunch", (mass){q->loin, .75f, .down = .16f, .radii = {.245f, .27f, .3f}});
    muscle(s, "rump", (mass){q->hips, .15f, .down = .095f, .radii = {.2f, .195f, .22f}, .pitch = -20});
    muscle(s, "brisket", (mass){q->chest, .75f, .down = .19f, .radii = {.14f, .17f, .2f}});
    muscle(s, "hump",
           (mass){q->chest, .7f, .up = .01f + .088f * build->hump, .radii = {.135f, .135f, .205f},
                  .pitch = -4, .blend = .07f, .hair = 1.2f * hair});
    use(s, (clay){.tag = TAG(TRUNK), .blend = .05f, .hair = 1.3f * hair, .lie = {0, -1, -.3f}});
    muscle(s, "belly fringe", (mass){q->back, .3f, .out = .09f, .down = .36f, .radii = {.08f, .085f, .27f}});

    use(s, (clay){.tag = TAG(NECK), .blend = .06f, .hair = 1.1f * hair, .lie = {0, -.5f, -1}});
    muscle(s, "neck", (mass){q->neck, .55f, .down = .035f, .radii = {.18f, .205f, .21f}});
    muscle(s, "nape", (mass){q->nape, .65f, .down = .025f, .radii = {.158f, .165f, .15f}, .blend = .04f});

    static const float TAIL[] = {.05f, .042f, .022f};
    use(s, (clay){.tag = TAG(TAIL), .hair = hair});
    caniform_tail(s, q, TAIL, 1);
}

/* The longest hair hangs in locks from the belly, the throat and the backs of the forelegs. */
static void shag(sculpt *s, const quadruped *q, stream *dice, float hair) {
    use(s,
        (clay){.tag = TAG(TRUNK), .blend = .016f, .hair = .6f * hair, .lie = {0, -1, -.5f}, .detail = true});
    hang_fringe(s, dice,
                (fringe){q->back,
                         14,
                         {AT(s, q->back, 1.1f, .out = .12f, .down = .385f),
                          AT(s, q->back, -.4f, .out = .12f, .down = .395f)},
                         {1.5f * hair, 1.4f * hair},
                         {0, -1, -.9f},
                         {0, -.6f, -1},
                         .02f});
    s->clay.tag = TAG(NECK);
    hang_fringe(s, dice,
                (fringe){q->neck,
                         7,
                         {AT(s, q->neck, 1.5f, .out = .05f, .down = .17f),
                          AT(s, q->neck, .5f, .out = .05f, .down = .215f)},
                         {1.4f * hair, 1.5f * hair},
                         {0, -1, -.6f},
                         {0, -1, -.9f},
                         .02f});
    s->clay.tag = TAG(LEG);
    hang_fringe(s, dice,
                (fringe){q->radius,
                         7,
                         {AT(s, q->radius, .05f, .back = .105f), AT(s, q->radius, .62f, .back = .068f)},
                         {1.8f * hair, 1.2f * hair},
                         {0, -1, -.2f},
                         {0, -1, .1f},
                         .018f});
}

static void vary(sculpt *s, const quadruped *q, individual *who, const bear_build *build) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.1f, .ears = 1, .feet = 1};
    static const proportions CUB = {
        .legs = .92f, .trunk = .6f, .neck = .85f, .tail = 1, .head = 1.38f, .ears = 1.15f, .feet = 1.1f};
    bool young = is_young(who);
    float heft = young ? -3 : is_male(who) ? 1 : -1;
    stream *dice = &who->body;
    proportions own = young ? CUB : ADULT;
    own.legs *= draw_factor(dice, .1f);
    own.trunk *= draw_factor(dice, .1f);
    own.head *= draw_factor(dice, .05f) + .02f * heft;
    own.ears *= draw_factor(dice, .12f) * build->ears;
    quadruped_proportions(s, q, own);
    float fat = build->bulk * draw_factor(dice, .07f);
    fatten(s, TAG(TRUNK), fat + .035f * heft);
    fatten(s, TAG(NECK), young ? 1.05f : fat + .035f * heft);
    fatten(s, TAG(LEG), lerp(1, fat, .6f) + .015f * heft);
}

static void shape(sculpt *s, individual *who) {
    bear_build build = BUILDS[who->traits.variant.id];
    build.hump *= draw_factor(&who->body, .2f);
    if (is_young(who)) {
        build.hump *= .3f;
        build.claw *= .6f;
        build.hair *= .85f;
        build.bulk = maxf(build.bulk, .95f);
        build.dish = lerp(build.dish, 1.3f, .7f);
    }
    if (who->traits.variant.id == BEAR_BLACK)
        s->stature = 1.045f;
    /* A foot rolls off the tips of its claws. */
    quadruped_joints joints = JOINTS;
    joints.fore.toe.z += build.claw;
    joints.hind.toe.z += BEAR_HIND_CLAW * build.claw;
    /* A cub holds its head up. */
    float lift = is_young(who) ? .09f : stream_between(&who->body, -.02f, .04f);
    joints.nape.y += .4f * lift;
    joints.poll.y += lift;
    quadruped q = quadruped_rig(s, &joints);
    trunk(s, &q, &build);
    bear_legs(s, &q, &build);
    shag(s, &q, &who->body, build.hair);
    bear_head(s, &q, who, &build);
    vary(s, &q, who, &build);
}

const species BEAR = {
    .info = {"bear", PAWS_PLAN, BEAR_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0036f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {BEAR_GRIZZLY}},
    .shape = shape,
    .dress = bear_dress,
    .paint = bear_paint,
};
