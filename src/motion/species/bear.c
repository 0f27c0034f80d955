#include "motion/plans/paws.h"
#include "motion/species/all.h"

#define BEAR_HEIGHT 0.69f

/* clang-format off */

/* The legs of a side move almost together, so it rolls from side to side and its low head swings. */
static const track AMBLE_SWAY[] = {
    {RISE, HELD(-4)},
    {HIND_RISE, WAVE(1.2f, 2, 32)},
    {FORE_RISE, WAVE(1.2f, 2, 48)},
    {ASIDE, WAVE(3.5f, 1, 42)},
    {ROLL, WAVE(4, 1, 34)},
    {TWIST, WAVE(4, 1, 60)},
    {BEND, WAVE(5, 1, 85)},
    {NECK_PITCH, HELD(16)},
    {NECK_PITCH, WAVE(3.5f, 2, 30)},
    {NECK_YAW, WAVE(13, 1, 52)},
    {HEAD_PITCH, HELD(8)},
    {HEAD_ROLL, WAVE(4, 1, 10)},
    {HOME_IN, HELD(20), .on = FORE},
    {HOME_IN, HELD(12), .on = HIND},
    {HOME_AHEAD, HELD(14), .on = HIND},
    END};

/* The sole comes down flat, and peels off late. */
static const track FLAT_STEP[] = {
    {LIFT, {{50, 11}, {70, 10}, {100, 7}}},
    {FOOT_PITCH, {{32, 0}, {50, 40}, {66, 92}, {84, 26}, {96, 0}}, .on = FORE},
    {FOLD, {{36, 0}, {50, 24}, {68, 70}, {96, 0}}, .on = FORE},
    {FOOT_OUT, {{52, 0}, {74, 5}, {93, 0}}, .on = FORE},
    {FOOT_PITCH, {{28, 0}, {50, 40}, {62, 54}, {88, 0}}, .on = HIND},
    {FOOT_OUT, {{55, 0}, {80, 3}, {94, 0}}, .on = HIND},
    END};

static const track JOG_SWAY[] = {WITH(TROT_SWAY), {ROLL, WAVE(2, 1, 24)}, {NECK_YAW, WAVE(4, 1, 60)}, {HOME_IN, HELD(-14), .on = FORE}, {HOME_AHEAD, HELD(12), .on = HIND}, END};
static const track JOG_STEP[] = {WITH(FLAT_STEP), {LIFT, HELD(6)}, END};

/* It rocks from end to end, and hardly leaves the ground. */
static const track LOPE_SWAY[] = {
    {RISE, HELD(-8)},
    {RISE, WAVE(3, 1, 92)},
    {HIND_RISE, WAVE(7, 1, 68)},
    {FORE_RISE, WAVE(9, 1, 14)},
    {ARCH, HELD(10)},
    {ARCH, WAVE(22, 1, 90)},
    {ROLL, WAVE(3, 1, 20)},
    {NECK_PITCH, HELD(8)},
    {NECK_PITCH, WAVE(9, 1, 66)},
    {HEAD_PITCH, WAVE(5, 1, 74)},
    {GAPE, HELD(25)},
    {EAR_BACK, HELD(35)},
    {HOME_IN, HELD(42), .on = FORE},
    {HOME_IN, HELD(-30), .on = HIND},
    {HOME_AHEAD, HELD(14), .on = HIND},
    {AHEAD, WAVE(6, 1, 40)},
    {HOME_AHEAD, HELD(-6), .on = FORE},
    END};

static const track LOPE_STEP[] = {{MIX, HELD(55), .mix = PAW_GALLOP}, {MIX, HELD(40), .mix = FLAT_STEP}, END};

/*                          name      clip    height       slow                 fast            clip speed  LF    RF    LH RH     reach */
static const gait AMBLE = {"walk",   "Walk", BEAR_HEIGHT, {0.4f, 0.6f, 0.74f}, {1.5f, 1.25f, 0.62f}, 0.95f, {.16f, .66f, 0, .5f},  1.05f, AMBLE_SWAY, FLAT_STEP};
static const gait JOG =   {"trot",   "Trot", BEAR_HEIGHT, {1.9f, 1.55f, 0.5f}, {3, 1.9f, 0.44f},     2.2f,  {.50f, .00f, 0, .5f},  1.05f, JOG_SWAY, JOG_STEP};
static const gait LOPE =  {"gallop", "Run",  BEAR_HEIGHT, {3.8f, 1.9f, 0.4f},  {12, 2.8f, 0.24f},    5.2f,  {.40f, .56f, 0, .15f}, 1.2f,  LOPE_SWAY, LOPE_STEP};

/* It sways, and lifts its nose to the wind. */
static const track SNUFFING[] = {
    WITH(BREATHING),
    {NECK_YAW, {{14, 20}, {34, -18}, {52, -6}, {70, 12}, {88, 0}}},
    {NECK_PITCH, {{14, 10}, {36, 10}, {52, -16}, {74, -18}, {88, 0}}},
    {HEAD_PITCH, {{14, 6}, {36, 6}, {52, -24}, {74, -28}, {88, 0}}},
    {HEAD_PITCH, {{48, 0}, {54, 2}, {72, 2}, {78, 0}}, .beats = 16},
    {EAR_TURN, {{20, 0}, {24, 25}, {34, 0}}, .on = RIGHTS},
    {BLINK, {{40, 0}, {42, 100}, {45, 0}}},
    END};

static const track IDLE[] = {WITH(SNUFFING), {ASIDE, {{18, 3}, {40, -3}, {72, 1}}}, {ROLL, {{18, 2}, {40, -2}, {72, 0}}}, END};

static const track UPRIGHT[] = {
    {PITCH, HELD(-80)},
    {AHEAD, HELD(4)},
    {HIND_RISE, HELD(-5)},
    {ARCH, HELD(6)},
    {SPLAY, HELD(12), .on = HIND},
    {FREE, HELD(100), .on = FORE},
    {FOOT_AHEAD, HELD(-84), .on = FORE},
    {FOOT_UP, HELD(36), .on = FORE},
    {FOOT_OUT, HELD(5), .on = FORE},
    {FOLD, HELD(55), .on = FORE},
    {FOOT_PITCH, HELD(115), .on = FORE},
    {NECK_PITCH, HELD(-56)},
    {NECK_REACH, HELD(24)},
    {HEAD_PITCH, HELD(-8)},
    {TAIL_UP, HELD(45)},
    END};

static const track ALERT[] = {
    WITH(UPRIGHT),
    {NECK_YAW, {{14, 0}, {24, 28}, {42, 28}, {56, -26}, {78, -26}, {90, 0}}},
    {ASIDE, WAVE(1.5f, 1, 30)},
    {EAR_BACK, HELD(-12)},
    END};

/* On its rump, with its hind legs out in front. */
static const track SIT[] = {
    {HIND_DOWN, HELD(96)},
    {FORE_RISE, HELD(3)},
    {AHEAD, HELD(22)},
    {ARCH, HELD(26)},
    {FLAT, HELD(100), .on = HIND},
    {FOOT_AHEAD, HELD(42), .on = HIND},
    {FOOT_OUT, HELD(26), .on = HIND},
    {FOOT_PITCH, HELD(-35), .on = HIND},
    {FOOT_UP, HELD(20), .on = HIND},
    {SPLAY, HELD(22), .on = HIND},
    {FOOT_AHEAD, HELD(-8), .on = FORE},
    {NECK_PITCH, HELD(-26)},
    {TAIL_UP, HELD(50)},
    WITH(SNUFFING),
    END};

static const track SLUMPED_FORE[] = {WITH(SPHINX_FORE), {FORE_DOWN, HELD(-19)}, {FOOT_OUT, HELD(8), .on = FORE}, {FOOT_AHEAD, HELD(10), .on = FORE}, END};
/* The flesh between its thick thighs holds its hips up. */
static const track SLUMPED_HIND[] = {WITH(ON_ONE_HIP), {HIND_DOWN, HELD(-4)}, END};
static const track LIE[] = {WITH(SLUMPED_HIND), WITH(SLUMPED_FORE), WITH(SNUFFING), END};
static const track LIE_DOWN[] = {LYING_DOWN(SLUMPED_HIND, SLUMPED_FORE), END};
static const track GET_UP[] = {GETTING_UP(SLUMPED_HIND, SLUMPED_FORE), END};
static const track SLEEP[] = {WITH(CURLED), {FORE_DOWN, HELD(-7)}, {BEND, HELD(-24)}, {ARCH, HELD(-16)}, {NECK_YAW, HELD(-36)}, END};

/* It rakes the ground over, and chews what it finds. */
static const track EAT[] = {
    WITH(TEARING),
    {FOOT_AHEAD, {{66, 0}, {80, 22}, {94, 0}}, .on = RF},
    {FOOT_UP, {{62, 0}, {76, 20}, {88, 3}, {96, 0}}, .on = RF},
    {FOOT_PITCH, {{62, 0}, {74, 45}, {88, 30}, {97, 0}}, .on = RF},
    {FOLD, {{62, 0}, {74, 35}, {97, 0}}, .on = RF},
    {AHEAD, {{22, -4}, {41, -7}, {62, 0}}},
    END};

static const track DRINK[] = {WITH(LAPPING), {HEAD_PITCH, HELD(46)}, {FOOT_OUT, HELD(6), .on = FORE}, {SPLAY, HELD(22), .on = FORE}, END};

/* It stands, spreads its arms, and roars from side to side. */
static const track ROAR[] = {
    {MIX, {{7, 0}, {28, 100}, {74, 100}, {91, 0}}, .mix = UPRIGHT},
    {HIND_RISE, {{7, -8}, {16, -14}, {30, 0}, {76, 0}, {88, -10}}},
    {FORE_RISE, {{6, -7}, {12, 0}, {88, 0}, {93, -8}}},
    {AHEAD, {{12, -10}, {30, 0}}},
    {FOOT_OUT, {{24, 0}, {38, 32}, {66, 32}, {80, 0}}, .on = FORE},
    {FOOT_AHEAD, {{24, 0}, {38, 22}, {66, 22}, {80, 0}}, .on = FORE},
    {NECK_PITCH, {{28, 0}, {38, 10}, {68, 16}, {80, 0}}},
    {HEAD_PITCH, {{24, 0}, {36, -34}, {68, -24}, {80, 0}}},
    {NECK_YAW, {{34, 0}, {44, 18}, {62, -18}, {76, 0}}},
    {HEAD_ROLL, {{34, 0}, {44, 12}, {62, -12}, {76, 0}}},
    {GAPE, {{24, 0}, {34, 100}, {68, 100}, {78, 0}}},
    {EAR_BACK, {{26, 0}, {36, 45}, {72, 45}}},
    END};

/* It half rears, and falls forward behind a left hook. */
static const track SWIPE[] = {
    {MIX, {{12, 100}, {82, 100}}, .mix = SNARLING},
    {MIX, {{12, 0}, {36, 70}, {46, 66}, {70, 0}}, .mix = UPRIGHT},
    {HIND_RISE, {{12, -10}, {26, -12}, {44, -2}, {72, -8}}},
    {FORE_RISE, {{11, -9}, {20, 0}, {66, 0}, {75, -12}}},
    {AHEAD, {{12, -12}, {36, 0}, {58, 24}, {76, 10}}},
    {FOOT_AHEAD, {{16, 0}, {38, 128}, {45, 130}, {54, 70}, {64, 26}, {78, 0}}, .on = LF},
    {FOOT_UP, {{16, 0}, {39, 30}, {46, 24}, {55, 6}, {66, 20}, {78, 0}}, .on = LF},
    {FOOT_OUT, {{18, 0}, {41, 56}, {48, 38}, {58, -30}, {66, -22}, {78, 0}}, .on = LF},
    {FOOT_PITCH, {{16, 0}, {38, -90}, {48, -70}, {62, 20}, {77, 0}}, .on = LF},
    {FOLD, {{16, 0}, {38, -30}, {48, -26}, {62, 20}, {77, 0}}, .on = LF},
    {TWIST, {{18, 0}, {41, 24}, {58, -22}, {80, 0}}},
    {BEND, {{18, 0}, {41, 12}, {59, -16}, {82, 0}}},
    {NECK_PITCH, {{12, 14}, {38, 14}, {60, 10}, {78, 12}}},
    {HEAD_PITCH, {{12, -8}, {36, -20}, {60, -8}}},
    {GAPE, {{14, 20}, {32, 75}, {60, 75}, {80, 0}}},
    END};

/* A low heave, with the fore paws hardly lifted. */
static const track JUMP[] = {
    WITH(LEAPING),
    {MIX, HELD(-28), .mix = LEAP_ARC},
    {FOOT_UP, {{22, 0}, {36, -16}, {46, -16}, {60, 0}}, .on = FORE},
    {FOOT_AHEAD, {{24, 0}, {40, -32}, {57, -24}, {70, 0}}, .on = FORE},
    {FOLD, {{22, 0}, {35, -40}, {46, -35}, {59, 0}}, .on = FORE},
    END};

static const move MOVES[] = {
    {TRAVELS("Jump"), JUMP, 1.35f, .on_the_move = true},
    {"Idle", IDLE, 7, .loops = true},
    {"Alert", ALERT, 5, .loops = true},
    {"Eat", EAT, 4, .loops = true},
    {"Drink", DRINK, 3, .loops = true},
    {"Sit", SIT, 7, .loops = true},
    {"LieDown", LIE_DOWN, 2.4f, .to = LYING},
    {"Lie", LIE, 7, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 5, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 2.1f, .from = LYING},
    {"Call", ROAR, 4.2f},
    {"Attack", SWIPE, 1.8f, .hit = 53, .hit_limb = LF},
    {NULL}};
/* clang-format on */

const repertoire BEAR_MOTION = {&QUADRUPED_BODY, {&AMBLE, &JOG, &LOPE}, {MOVES}};
