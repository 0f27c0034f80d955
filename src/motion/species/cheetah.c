#include "motion/plans/felids.h"
#include "motion/species/all.h"

#define CHEETAH_HEIGHT 0.655f

/* clang-format off */

static const track STALKING_SWAY[] = {
    WITH(PROWLING_SWAY),
    {RISE, HELD(3)},
    {HOME_AHEAD, HELD(4), .on = FORE},
    {HOME_AHEAD, HELD(4), .on = HIND},
    {NECK_PITCH, HELD(10)},
    END};

/* The back is a spring: hollow in the long flight, and so round in the short one that the hind paws pass the
 * shoulders. The neck takes up most of the rise and fall. */
static const track SPRINT_SWAY[] = {
    {RISE, HELD(-13)},
    {HIND_RISE, {{0, -5}, {16, -5}, {40, 9}, {62, 0}, {86, 0}, {100, -5}}},
    {FORE_RISE, {{0, 1}, {28, 5}, {52, -2}, {84, -4}, {100, 1}}},
    {ARCH, {{0, 62}, {20, 4}, {40, -30}, {54, -16}, {74, 34}, {91, 76}, {100, 62}}},
    {NECK_PITCH, HELD(16)},
    {NECK_PITCH, WAVE(18, 1, 16)},
    {NECK_REACH, HELD(8)},
    {TAIL_STREAM, HELD(85)},
    {TAIL_UP, {{0, 34}, {40, -14}, {56, -18}, {90, 38}, {100, 34}}},
    {TAIL_CURL, HELD(12)},
    {EAR_BACK, HELD(50)},
    {GAPE, HELD(15)},
    {HOME_IN, HELD(35), .on = FORE},
    {HOME_IN, HELD(-70), .on = HIND},
    {AHEAD, {{0, 6}, {24, -6}, {54, 12}, {83, -17}, {100, 6}}},
    END};

static const track SPRINT_STEP[] = {
    WITH(PAW_GALLOP),
    {FOOT_AHEAD, {{50, 0}, {60, -22}, {72, -10}, {88, 26}, {98, 0}}, .on = HIND},
    {LIFT, {{50, 12}, {60, 14}, {74, -4}, {90, 10}}, .on = HIND},
    {FOOT_AHEAD, {{54, 0}, {62, -10}, {72, 0}, {82, 10}, {91, 0}}, .on = FORE},
    END};

/*                          name      clip    height           slow                  fast                  speed  LF    RF    LH RH     reach */
static const gait WALK =   {"walk",   "Walk", CHEETAH_HEIGHT, {0.4f, 0.65f, 0.72f}, {1.35f, 1.32f, 0.62f}, 0.9f, {.22f, .72f, 0, .5f},  1.1f, STALKING_SWAY, PADDING_STEP};
static const gait SPRINT = {"gallop", "Run",  CHEETAH_HEIGHT, {9, 2.7f, 0.22f},     {29, 3.6f, 0.22f},     14,   {.63f, .50f, 0, .14f}, 1.45f, SPRINT_SWAY, SPRINT_STEP};

/* Drawn up to its full height, it searches the horizon. */
static const track ALERT[] = {
    {NECK_PITCH, HELD(-46)},
    {NECK_REACH, HELD(14)},
    {HEAD_PITCH, HELD(-4)},
    {HIND_RISE, HELD(-8)},
    {AHEAD, HELD(5)},
    {EAR_BACK, HELD(-12)},
    {NECK_YAW, {{10, 0}, {26, 34}, {38, 34}, {66, -34}, {80, -34}, {94, 0}}},
    {HEAD_YAW, {{8, 0}, {22, 16}, {38, 16}, {62, -16}, {80, -16}, {92, 0}}},
    {TAIL_UP, HELD(18)},
    {TAIL_CURL, WAVE(12, 2, 0)},
    END};

static const track ONE_CHIRP[] = {{GAPE, HELD(80)}, {HEAD_PITCH, HELD(-16)}, {NECK_REACH, HELD(10)}, {ARCH, HELD(7)}, END};

static const track CHIRP[] = {
    {MIX, {{12, 0}, {19, 100}, {27, 90}, {35, 0}, {44, 100}, {52, 90}, {60, 0}, {69, 100}, {77, 90}, {85, 0}}, .mix = ONE_CHIRP},
    {NECK_PITCH, {{16, -20}, {82, -20}}},
    {HEAD_PITCH, {{16, -16}, {82, -16}}},
    END};

/* It darts in low, hooks the quarry's legs from under it with one paw, and bites. */
static const track TRIP[] = {
    {MIX, {{16, 70}, {82, 100}}, .mix = SNARLING},
    {AHEAD, {{20, -16}, {40, 30}, {52, 28}, {72, 20}, {92, 0}}},
    {RISE, {{20, -18}, {38, -10}, {58, -20}, {74, -20}}},
    {PITCH, {{20, 4}, {37, -14}, {54, 4}, {72, 8}}},
    {ARCH, {{20, 26}, {40, -14}, {66, 8}}},
    {FOOT_AHEAD, {{22, 0}, {38, 96}, {45, 98}, {57, 46}, {78, 34}, {94, 0}}, .on = LF},
    {FOOT_UP, {{18, 0}, {35, 62}, {43, 54}, {52, 16}, {62, 0}}, .on = LF},
    {FOOT_OUT, {{22, 0}, {38, 26}, {52, -12}, {62, 0}}, .on = LF},
    {FREE, {{18, 0}, {28, 30}, {48, 30}, {60, 0}}, .on = LF},
    {FOLD, {{18, 0}, {26, 50}, {38, 0}, {51, 55}, {62, 0}}, .on = LF},
    {FOOT_PITCH, {{18, 0}, {26, 60}, {38, -35}, {51, 70}, {62, 0}}, .on = LF},
    {FOOT_AHEAD, {{24, 0}, {44, 30}, {68, 30}, {82, 0}}, .on = RF},
    {FOOT_UP, {{24, 0}, {35, 18}, {46, 0}}, .on = RF},
    {FOOT_PITCH, {{26, 0}, {42, 36}, {76, 0}}, .on = HIND},
    {TWIST, {{20, 0}, {38, 16}, {55, -12}, {74, 0}}},
    {NECK_PITCH, {{20, 28}, {40, 8}, {68, 40}, {82, 26}}},
    {HEAD_PITCH, {{40, 4}, {68, 22}}},
    {GAPE, {{30, 20}, {60, 75}, {67, 70}, {72, -25}, {84, 0}}},
    {TAIL_STREAM, {{20, 50}, {74, 70}}},
    {TAIL_UP, {{40, 10}, {60, 28}}},
    {TAIL_SIDE, {{36, -30}, {58, 36}}},
    END};

static const move MOVES[] = {
    {"Alert", ALERT, 5, .loops = true},
    {"Call", CHIRP, 1.9f},
    {"Attack", TRIP, 1.4f, .hit = 48, .hit_limb = LF, .on_the_move = true},
    {NULL}};
/* clang-format on */

const repertoire CHEETAH_MOTION = {
    &QUADRUPED_BODY, {&WALK, &WOLF_TROT, &WOLF_CANTER, &SPRINT}, {MOVES, FELID_MOVES}};
