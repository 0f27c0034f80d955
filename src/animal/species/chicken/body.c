/* The chicken's frame: a deep, boat-shaped body between an upright neck and a raised, roof-shaped tail.
 * The rooster stands taller, and the chick is two balls of down. */
#include "animal/species/chicken/chicken.h"

static const char *const VARIANTS[CHICKEN_VARIANTS] = {"red",    "leghorn", "australorp",
                                                       "barred", "buff",    "speckled"};
static const uint8_t ODDS[CHICKEN_VARIANTS] = {30, 18, 15, 15, 12, 10};

static const struct breed {
    float breast, fluff, legs, neck, tail, comb, stature; /* factors */
    float carriage;                                       /* degrees that the tail is raised */
} BREEDS[CHICKEN_VARIANTS] = {
    [CHICKEN_RED] = {1, 1, 1, 1, 1, 1, 1, 0},
    [CHICKEN_LEGHORN] = {.8f, .72f, 1.35f, 1.2f, 1.14f, 1.4f, .92f, 10},
    [CHICKEN_AUSTRALORP] = {1.12f, 1.1f, .8f, .95f, .92f, 1, 1.03f, 14},
    [CHICKEN_BARRED] = {1.05f, 1.04f, 1.08f, 1, .84f, .85f, 1.03f, -6},
    [CHICKEN_BUFF] = {1.2f, 1.3f, .45f, .8f, .8f, .72f, 1.06f, 6},
    [CHICKEN_SPECKLED] = {1.08f, .94f, .7f, .9f, 1, .85f, 1.02f, -18},
};

#define ADULT_BEAK                                                                                        \
    {                                                                                                     \
        .lip_line = -.004f, .corner = .03f, .base = .04f, .tip = .067f, .height = .0112f, .depth = .005f, \
        .width = .0068f, .arch = .6f                                                                      \
    }

static const bird_design HEN = {
    .chest = {{0, .2f, .045f}, .074f},
    .rump = {{0, .222f, -.11f}, .046f},
    .neck = {{0, .228f, .078f}, {0, .272f, .106f}, {0, .312f, .116f}, {0, .346f, .126f}},
    .neck_radii = {.055f, .04f, .027f, .017f},
    .head_pitch = 15,
    .beak = ADULT_BEAK,
    .leg = {{.034f, .2f, -.04f},
            {.046f, .15f, .025f},
            {.037f, .072f, -.022f},
            {.038f, .008f, -.002f},
            {.038f, 0, .052f}},
    .wing = {.humerus = .075f,
             .forearm = .105f,
             .hand = .06f,
             .primary = .126f,
             .secondary = .125f,
             .width = .032f,
             .fingers = .15f,
             .droop = 10,
             .aim = {.05f, .185f, -.17f}},
    .tail = {.length = .15f, .width = .04f, .outer = .74f, .rise = 50, .spread = 30, .roof = 66},
    .feather = .014f,
    .feather_gauge = .003f,
};

static const bird_design ROOSTER = {
    .chest = {{0, .235f, .04f}, .072f},
    .rump = {{0, .232f, -.1f}, .043f},
    .neck = {{0, .268f, .066f}, {0, .32f, .092f}, {0, .368f, .096f}, {0, .408f, .104f}},
    .neck_radii = {.06f, .046f, .031f, .019f},
    .head_pitch = 12,
    .beak = ADULT_BEAK,
    .leg = {{.034f, .22f, -.035f},
            {.046f, .175f, .03f},
            {.037f, .088f, -.018f},
            {.038f, .009f, .004f},
            {.038f, 0, .062f}},
    .wing = {.humerus = .075f,
             .forearm = .105f,
             .hand = .06f,
             .primary = .14f,
             .secondary = .138f,
             .width = .032f,
             .fingers = .15f,
             .droop = 10,
             .aim = {.046f, .16f, -.17f}},
    .tail = {.length = .15f, .width = .04f, .outer = .8f, .rise = 52, .spread = 44, .roof = 76},
    .feather = .014f,
    .feather_gauge = .003f,
};

/* At an adult's scale. */
static const bird_design CHICK = {
    .chest = {{0, .16f, .012f}, .078f},
    .rump = {{0, .148f, -.055f}, .056f},
    .neck = {{0, .19f, .03f}, {0, .215f, .038f}, {0, .24f, .044f}, {0, .264f, .048f}},
    .neck_radii = {.06f, .053f, .047f, .04f},
    .head_pitch = 6,
    .beak = {.lip_line = -.008f,
             .corner = .054f,
             .base = .063f,
             .tip = .091f,
             .height = .013f,
             .depth = .0075f,
             .width = .0105f,
             .arch = .1f},
    .leg = {{.034f, .15f, -.03f},
            {.042f, .12f, .015f},
            {.036f, .06f, -.018f},
            {.038f, .009f, 0},
            {.038f, 0, .06f}},
    .wing = {.humerus = .04f,
             .forearm = .062f,
             .hand = .03f,
             .primary = .045f,
             .secondary = .04f,
             .width = .018f,
             .droop = 6,
             .aim = {.06f, .12f, -.12f}},
    .tail = {.length = .055f, .width = .016f, .outer = .9f, .rise = 20, .spread = 20, .roof = 20},
    .feather = .01f,
    .feather_gauge = .003f,
};

const bird_design *chicken_design(const fauna_traits *traits) {
    if (traits->age.id == FAUNA_JUVENILE.id)
        return &CHICK;
    return traits->sex.id == FAUNA_MALE.id ? &ROOSTER : &HEN;
}

static void underparts(sculpt *s, const bird *b, float breast, float fluff) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .02f, .hair = .009f, .lie = {0, -.6f, -1}});
    muscle(s, "breast",
           (mass){b->back, 1, .down = .004f, .ahead = .026f * breast,
                  .radii = {.06f * breast, .064f * breast, .07f}, .pitch = -20});
    muscle(s, "keel", (mass){b->back, .15f, .down = .036f, .radii = {.058f, .06f * breast, .08f}});
    s->clay.hair = .022f;
    muscle(
        s, "fluff",
        (mass){b->hips, .45f, .down = .04f, .radii = v3_scale(V3(.056f, .06f, .068f), fluff), .pitch = 30});
    /* The back sweeps up into the tail. */
    use(s, (clay){.tag = TAG(TAIL), .blend = .03f, .hair = .005f, .all_coat = true});
    muscle(s, "cushion", (mass){b->tail, .5f, .back = .006f, .radii = {.027f, .076f, .046f}, .pitch = -4});
}

static void adult(sculpt *s, const bird *b, individual *who) {
    const struct breed *breed = &BREEDS[who->traits.variant.id];
    stream *dice = &who->body;
    bool rooster = is_male(who);
    float breast = breed->breast * draw_factor(dice, .07f);
    float fluff = breed->fluff * draw_factor(dice, .1f) * (rooster ? .88f : 1);
    bird_trunk(s, b, .009f);
    underparts(s, b, breast, fluff);
    bird_neck(s, b, rooster ? .013f : .008f);
    bird_tail(s, b, .005f);
    bird_legs(s, b,
              (leg_build){.thigh = .037f * lerp(1, breed->fluff, .8f),
                          .cuff = .0135f * breed->fluff,
                          .hair = .026f,
                          .shank = rooster ? .0078f : .0058f,
                          .toe = .0043f,
                          .hind_toe = .36f,
                          .splay = 42,
                          .claw = .008f});
    if (rooster)
        chicken_finery(s, b, dice);
    comb_build crest = {breed->comb * draw_factor(dice, .2f) * (rooster ? 1.15f : .42f)};
    crest.points = (int)stream_between(dice, 5, 6.9f);
    crest.flop =
        stream_between(dice, -5, 5) + (who->traits.variant.id == CHICKEN_LEGHORN && !rooster ? 40.0f : 0);
    chicken_head(s, b, crest);
    rest_as(s, b->tail, quat_about(LEFT, (breed->carriage + stream_between(dice, -5, 5)) * DEGREES), ORIGIN);
    bird_proportions(s, b,
                     (bird_factors){.legs = breed->legs,
                                    .neck = breed->neck,
                                    .beak = rooster ? .94f : .88f,
                                    .head = rooster ? 1.12f : 1.06f,
                                    .tail = breed->tail,
                                    .feet = 1},
                     dice);
    s->stature = breed->stature;
}

static void chick(sculpt *s, const bird *b, individual *who) {
    float down = .026f;
    bird_trunk(s, b, down);
    s->clay.blend = .02f;
    muscle(s, "belly",
           (mass){b->back, 0, .down = .022f,
                  .radii = v3_scale(V3(.068f, .062f, .08f), draw_factor(&who->body, .08f))});
    /* Down all but hides the stub of the wing. */
    muscle(s, "flank",
           (mass){b->back, .5f, .out = .036f, .up = .006f, .radii = {.05f, .058f, .072f}, .blend = .008f});
    bird_neck(s, b, down);
    bird_tail(s, b, down);
    bird_legs(s, b,
              (leg_build){.thigh = .03f,
                          .cuff = .014f,
                          .hair = down,
                          .shank = .0066f,
                          .toe = .005f,
                          .hind_toe = .36f,
                          .splay = 42,
                          .claw = .006f});
    chicken_chick_head(s, b);
    bird_proportions(s, b, (bird_factors){1, 1, 1, 1, 1, 1}, &who->body);
}

static void shape(sculpt *s, individual *who) {
    bird b = bird_rig(s, chicken_design(&who->traits));
    if (is_young(who))
        chick(s, &b, who);
    else
        adult(s, &b, who);
    bird_wings(s, &b, is_young(who) ? .024f : .006f);
}

const species CHICKEN = {
    .info = {"chicken", BIRD_PLAN, CHICKEN_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0012f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {CHICKEN_RED}},
    .shape = shape,
    .dress = chicken_dress,
    .paint = chicken_paint,
};
