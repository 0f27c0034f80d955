#include "motion/plans/canids.h"
#include "motion/species/all.h"

/* clang-format off */

/* Low and level from nose to brush, and on one line of prints. */
static const track CARRIAGE[] = {
    {RISE, HELD(-2)},
    {NECK_PITCH, HELD(10)},
    {TAIL_STREAM, HELD(22)},
    {HOME_IN, HELD(18), .on = HIND},
    END};

/* It cocks its head at something in the grass. */
static const track IDLE[] = {
    WITH(BREATHING),
    {NECK_PITCH, {{10, 0}, {20, 18}, {56, 22}, {66, -8}, {86, -8}}},
    {HEAD_PITCH, {{10, 0}, {18, 18}, {56, 20}, {64, -4}, {86, -4}}},
    {HEAD_ROLL, {{20, 0}, {25, 24}, {36, 24}, {42, -22}, {54, -22}, {60, 0}}},
    {NECK_YAW, {{62, 0}, {68, 30}, {84, 30}, {92, 0}}},
    {EAR_BACK, {{6, 0}, {10, -14}, {56, -14}, {62, 0}}},
    {EAR_TURN, {{56, 0}, {60, 30}, {70, 0}}, .on = LEFTS},
    {BLINK, {{61, 0}, {63, 100}, {66, 0}}},
    {TAIL_SIDE, WAVE(8, 1, 25)},
    END};

static const track HAUNCHES[] = {WITH(SPHINX_HIND), {TAIL_SIDE, HELD(165)}, END};
static const track SIT[] = {WITH(SITTING), WITH(BREATHING), WITH(LISTENING), {AHEAD, HELD(4)}, {ARCH, HELD(10)}, {TAIL_SIDE, HELD(185)}, END};
static const track LIE[] = {WITH(HAUNCHES), WITH(SPHINX_FORE), WITH(BREATHING), WITH(LISTENING), END};
static const track LIE_DOWN[] = {LYING_DOWN(HAUNCHES, SPHINX_FORE), END};
static const track GET_UP[] = {GETTING_UP(HAUNCHES, SPHINX_FORE), END};
static const track SLEEP[] = {WITH(CURLED), {BEND, HELD(8)}, {ARCH, HELD(12)}, {NECK_YAW, HELD(14)}, END};

/* Neck thrust out and jaws wide, twice. */
static const track SCREAM[] = {
    {NECK_PITCH, {{10, 14}, {22, -8}, {46, 4}, {58, -12}, {80, -8}}},
    {NECK_REACH, {{10, -6}, {22, 20}, {46, 4}, {58, 22}, {80, 16}}},
    {HEAD_PITCH, {{10, 4}, {22, -36}, {40, -30}, {48, -14}, {58, -42}, {80, -34}}},
    {GAPE, {{12, 0}, {20, 100}, {38, 100}, {47, 15}, {56, 100}, {78, 100}, {88, 0}}},
    {AHEAD, {{10, -4}, {24, 7}, {46, 1}, {60, 8}, {80, 5}}},
    {ARCH, {{10, -4}, {38, 12}, {48, 0}, {78, 14}}},
    {EAR_BACK, {{12, 0}, {22, 48}, {80, 48}}},
    {BLINK, {{14, 0}, {22, 55}, {78, 55}, {88, 0}}},
    END};

/* It listens, leaps high, and comes down on the mouse with fore paws and nose together. */
static const track MOUSING[] = {
    {SPEED, {{30, 0}, {40, 210}, {60, 210}, {69, 0}}},
    {RISE, {{14, -4}, {27, -24}, {33, -12}, {41, 62}, {50, 138}, {57, 142}, {65, 88}, {73, 36}, {82, -10}, {92, -3}}},
    {PITCH, {{14, 3}, {26, -6}, {36, -46}, {44, -32}, {54, 22}, {65, 52}, {73, 28}, {82, 6}}},
    {AHEAD, {{26, -10}, {38, 8}, {52, 8}, {65, 44}, {74, 16}, {84, 0}}},
    {ARCH, {{26, 22}, {39, -8}, {52, 38}, {66, 6}, {80, 20}}},
    {FREE, {{26, 0}, {33, 100}, {58, 100}, {65, 0}}, .on = FORE},
    {FREE, {{35, 0}, {42, 100}, {72, 100}, {82, 0}}, .on = HIND},
    {FOOT_UP, {{27, 0}, {37, 40}, {50, 40}, {58, 22}, {65, 0}}, .on = FORE},
    {FOOT_AHEAD, {{30, 0}, {46, 6}, {58, 55}, {65, 0}}, .on = FORE},
    {FOLD, {{27, 0}, {37, 100}, {48, 95}, {58, 0}}, .on = FORE},
    {FOOT_PITCH, {{27, 0}, {37, 120}, {48, 105}, {59, 0}}, .on = FORE},
    {FOOT_AHEAD, {{35, 0}, {43, -36}, {54, -6}, {65, -26}, {75, 16}, {82, 0}}, .on = HIND},
    {FOOT_UP, {{42, 0}, {54, 26}, {66, 16}, {74, 22}, {82, 0}}, .on = HIND},
    {FOOT_PITCH, {{30, 0}, {40, 70}, {66, 80}, {81, 0}}, .on = HIND},
    {NECK_PITCH, {{10, 16}, {28, 16}, {42, 6}, {56, 52}, {66, 70}, {84, 30}}},
    {HEAD_PITCH, {{10, 22}, {28, 18}, {42, 26}, {62, 56}, {80, 56}, {92, 8}}},
    {HEAD_DOWN, {{60, 0}, {69, 92}, {80, 88}, {92, 0}}},
    {HEAD_ROLL, {{6, 0}, {11, 20}, {17, 20}, {23, 0}}},
    {GAPE, {{54, 0}, {64, 75}, {70, 0}}},
    {EAR_BACK, {{8, -14}, {70, -14}}},
    {TAIL_STREAM, {{24, 30}, {44, 70}, {76, 70}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 7, .loops = true},
    {"Sit", SIT, 6, .loops = true},
    {"LieDown", LIE_DOWN, 2, .to = LYING},
    {"Lie", LIE, 6, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 1.6f, .from = LYING},
    {"Call", SCREAM, 2.6f},
    {TRAVELS("Attack"), MOUSING, 2.4f, .hit = 65, .hit_limb = LF},
    {NULL}};
/* clang-format on */

const repertoire FOX_MOTION = {&QUADRUPED_BODY, WOLF_GAITS, {MOVES, CANID_MOVES}, CARRIAGE};
