#include "motion/plans/felids.h"
#include "motion/species/all.h"

#define CAT_HEIGHT 0.215f

/* clang-format off */

/* The tail comes down from upright to trail. */
static const track TRAILING_SWAY[] = {WITH(TROT_SWAY), {RISE, HELD(-2)}, {TAIL_STREAM, HELD(45)}, END};

static const track SUPPLE_SWAY[] = {
    WITH(ROTARY_SWAY),
    {ARCH, HELD(4)},
    {ARCH, WAVE(12, 1, 89)},
    {GAPE, HELD(-25)},
    {TAIL_STREAM, HELD(15)},
    {TAIL_CURL, HELD(22)},
    {AHEAD, WAVE(9, 1, 48)},
    {NECK_PITCH, HELD(-8)},
    END};

/*                          name      clip    height       slow                 fast                 speed   LF    RF    LH RH     reach  */
static const gait WALK =   {"walk",   "Walk", CAT_HEIGHT, {0.2f, 0.9f, 0.72f}, {0.7f, 2.08f, 0.58f}, 0.48f, {.20f, .70f, 0, .5f},  1.1f,  PROWLING_SWAY, PADDING_STEP};
static const gait TROT =   {"trot",   "Trot", CAT_HEIGHT, {1, 2.5f, 0.50f},    {2, 3.3f, 0.40f},     1.3f,  {.52f, .02f, 0, .5f},  1.15f, TRAILING_SWAY, PAW_TROT};
static const gait GALLOP = {"gallop", "Run",  CAT_HEIGHT, {2.8f, 3.5f, 0.34f}, {11, 4.8f, 0.16f},    4.4f,  {.54f, .45f, 0, .05f}, 1.25f, SUPPLE_SWAY, PAW_GALLOP};

/* Its tail is wound round its paws. */
static const track SIT[] = {WITH(SEATED), WITH(TWITCHING), {TAIL_SIDE, HELD(185)}, END};

static const track ALERT[] = {
    {NECK_PITCH, HELD(-26)},
    {NECK_REACH, HELD(22)},
    {HIND_RISE, HELD(-12)},
    {EAR_BACK, HELD(-14)},
    {FOOT_UP, HELD(22), .on = RF},
    {FOOT_PITCH, HELD(100), .on = RF},
    {FOLD, HELD(80), .on = RF},
    {NECK_YAW, {{18, 0}, {22, 26}, {46, 26}, {51, -22}, {80, -22}, {85, 0}}},
    {TAIL_STREAM, HELD(85)},
    {TAIL_UP, HELD(-22)},
    {TAIL_CURL, HELD(40)},
    {TAIL_SIDE, WAVE(22, 3, 0)},
    END};

/* A loaf, with its paws folded under. */
static const track LOAF[] = {
    WITH(SPHINX_HIND),
    {FORE_DOWN, HELD(100)},
    {ARCH, HELD(16)},
    {AHEAD, HELD(14)},
    {NECK_PITCH, HELD(-20)},
    {TAIL_STREAM, HELD(100)},
    {TAIL_SIDE, HELD(175)},
    END};

static const track LIE[] = {WITH(LOAF), {FLAT, HELD(-100), .on = FORE}, WITH(TWITCHING), END};

/* It sinks on all fours, and tucks in one paw and then the other. */
static const track LIE_DOWN[] = {
    {MIX, {{6, 0}, {52, 88}, {84, 100}, {100, 100}}, .mix = LOAF},
    {FORE_DOWN, {{6, 0}, {30, -22}, {54, -12}, {84, 0}}},
    {FLAT, {{46, 0}, {70, -100}, {100, -100}}, .on = LF},
    {FLAT, {{60, 0}, {86, -100}, {100, -100}}, .on = RF},
    {NECK_PITCH, {{20, 16}, {70, 8}}},
    {HEAD_PITCH, {{20, 14}, {70, 10}}},
    {BLINK, {{78, 0}, {86, 100}, {96, 0}}},
    {AHEAD, {{10, 0}, {52, -16}, {88, 0}}},
    END};

/* It rises into a high arch, and yawns. */
static const track GET_UP[] = {
    {MIX, {{0, 100}, {4, 100}, {24, 84}, {56, 0}}, .mix = LOAF},
    {FORE_DOWN, {{4, 0}, {20, -14}, {36, -18}, {56, 0}}},
    {FLAT, {{0, -100}, {3, -100}, {20, 0}}, .on = LF},
    {FLAT, {{0, -100}, {10, -100}, {28, 0}}, .on = RF},
    {ARCH, {{26, 0}, {58, 62}, {70, 66}, {94, 0}}},
    {NECK_PITCH, {{30, 0}, {56, 20}, {72, 20}, {92, 0}}},
    {TAIL_UP, {{24, 0}, {54, 30}, {72, 30}, {94, 0}}},
    {GAPE, {{46, 0}, {58, 95}, {68, 95}, {78, 0}}},
    {BLINK, {{44, 0}, {54, 100}, {72, 100}, {80, 0}}},
    {AHEAD, {{2, 0}, {20, -16}, {50, 0}}},
    END};

static const track SLEEP[] = {WITH(CURLED), {BEND, HELD(8)}, {ARCH, HELD(16)}, {NECK_YAW, HELD(12)}, {HEAD_ROLL, HELD(24)}, END};

static const track MEOW[] = {
    {NECK_PITCH, {{12, 6}, {32, -22}, {70, -24}}},
    {NECK_REACH, {{12, 0}, {36, 16}, {70, 12}}},
    {HEAD_PITCH, {{12, 4}, {34, -34}, {56, -38}, {76, -24}}},
    {GAPE, {{16, 0}, {28, 45}, {42, 100}, {60, 85}, {74, 30}, {84, 0}}},
    {BLINK, {{26, 0}, {42, 45}, {64, 45}, {80, 0}}},
    {ARCH, {{12, -3}, {66, 6}}},
    {TAIL_CURL, {{40, 24}, {76, 10}}},
    END};

/* It flattens, treads with its hind paws, springs, and claps its fore paws down. */
static const track POUNCE[] = {
    {SPEED, {{44, 0}, {53, 440}, {66, 420}, {76, 60}, {82, 0}}},
    {RISE, {{14, -32}, {43, -34}, {50, -16}, {58, 30}, {64, 36}, {71, 4}, {79, -28}, {87, -24}}},
    {PITCH, {{14, 6}, {38, 9}, {51, -22}, {59, -12}, {70, 16}, {80, 5}}},
    {ARCH, {{14, 14}, {43, 24}, {55, -18}, {65, -6}, {78, 30}}},
    {AHEAD, {{14, 14}, {36, 14}, {44, 6}, {54, 4}, {72, 8}, {82, 16}}},
    {BEND, {{18, 0}, {24, 13}, {38, 13}, {44, 0}}, .beats = 11},
    {ROLL, {{18, 0}, {24, 7}, {38, 7}, {44, 0}}, .beats = 11},
    {FREE, {{44, 0}, {50, 100}, {66, 100}, {72, 0}}, .on = FORE},
    {FREE, {{51, 0}, {57, 100}, {70, 100}, {79, 0}}, .on = HIND},
    {FOOT_AHEAD, {{46, 0}, {56, 62}, {65, 62}, {72, 0}}, .on = FORE},
    {FOOT_UP, {{45, 0}, {54, 54}, {62, 50}, {72, 0}}, .on = FORE},
    {FOOT_OUT, {{48, 0}, {60, 16}, {71, 0}}, .on = FORE},
    {FOOT_PITCH, {{45, 0}, {50, 35}, {58, -30}, {65, -25}, {72, 0}}, .on = FORE},
    {FOOT_AHEAD, {{51, 0}, {59, -56}, {66, -40}, {74, 8}, {79, 0}}, .on = HIND},
    {FOOT_UP, {{55, 0}, {63, 26}, {71, 34}, {79, 0}}, .on = HIND},
    {FOOT_PITCH, {{47, 0}, {55, 55}, {63, 110}, {78, 0}}, .on = HIND},
    {NECK_PITCH, {{14, 34}, {44, 34}, {56, 10}, {78, 48}, {88, 30}}},
    {HEAD_PITCH, {{44, -4}, {60, 8}, {78, 38}, {88, 24}}},
    {GAPE, {{54, 0}, {64, 80}, {76, 80}, {82, 0}}},
    {EAR_BACK, {{10, -12}, {46, -12}, {60, 40}, {84, 30}}},
    {TAIL_STREAM, {{14, 100}, {82, 90}}},
    {TAIL_UP, {{14, -18}, {46, -18}, {70, 10}}},
    {TAIL_SIDE, {{12, 0}, {20, 30}, {40, 30}, {48, 0}}, .beats = 7},
    END};

static const track JUMP[] = {WITH(LEAPING), {MIX, HELD(50), .mix = LEAP_ARC}, {TAIL_STREAM, {{20, 30}, {70, 30}}}, END};

static const move MOVES[] = {
    {TRAVELS("Jump"), JUMP, 1.35f, .on_the_move = true},
    {"Alert", ALERT, 4.5f, .loops = true},
    {"Sit", SIT, 7, .loops = true},
    {"LieDown", LIE_DOWN, 2.2f, .to = LYING},
    {"Lie", LIE, 7, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 2.6f, .from = LYING},
    {"Call", MEOW, 1.7f},
    {TRAVELS("Attack"), POUNCE, 2.5f, .hit = 72, .hit_limb = LF},
    {NULL}};
/* clang-format on */

const repertoire CAT_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &GALLOP}, {MOVES, FELID_MOVES}};
