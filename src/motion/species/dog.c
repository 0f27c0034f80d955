#include "motion/plans/canids.h"
#include "motion/species/all.h"

/* clang-format off */

/* Head and tail are carried high. */
static const track CARRIAGE[] = {
    {NECK_PITCH, HELD(-5)},
    {TAIL_UP, HELD(14)},
    {TAIL_CURL, HELD(16)},
    {TAIL_SIDE, WAVE(14, 1, 10)},
    {GAPE, HELD(18)},
    END};

static const track PANTING[] = {
    {GAPE, {{4, 0}, {9, 38}, {48, 38}, {53, 0}, {66, 0}, {71, 38}, {92, 38}, {97, 0}}},
    {GAPE, {{4, 0}, {9, 7}, {48, 7}, {53, 0}, {66, 0}, {71, 7}, {92, 7}, {97, 0}}, .beats = 18},
    {ARCH, WAVE(0.7f, 18, 1.39f)},
    {TAIL_SIDE, {{6, 0}, {16, 30}, {40, 30}, {54, 6}, {74, 26}, {94, 0}}, .beats = 14},
    {HEAD_ROLL, {{54, 0}, {59, 14}, {68, 14}, {74, 0}}},
    WITH(LISTENING),
    END};

static const track IDLE[] = {WITH(PANTING), {TAIL_UP, {{16, 16}, {74, 16}}}, {ASIDE, {{28, 1.4f}, {75, -1.2f}}}, END};
static const track SIT[] = {WITH(SITTING), WITH(PANTING), {HEAD_PITCH, HELD(-12)}, {TAIL_LIMP, HELD(-60)}, {TAIL_UP, HELD(46)}, END};

/* The chest stays a little up, on a long coat's skirt. */
static const track PROPPED[] = {WITH(SPHINX_FORE), {FORE_DOWN, HELD(-3)}, END};
static const track LIE[] = {WITH(ON_ONE_HIP), WITH(PROPPED), WITH(PANTING), END};

/* The tail is held up until the hips have settled. */
static const track LIE_DOWN[] = {
    LYING_DOWN(ON_ONE_HIP, PROPPED),
    {TAIL_LIMP, {{6, 0}, {44, -80}, {78, -80}, {98, 0}}},
    {TAIL_UP, {{44, 20}, {80, 34}}},
    {TAIL_SIDE, {{68, 0}, {83, 30}, {98, 0}}},
    END};

/* Once up, it shakes itself from head to tail. */
static const track GET_UP[] = {
    {MIX, {{0, 100}, {2, 100}, {18, 0}}, .mix = ON_ONE_HIP},
    {MIX, {{0, 100}, {13, 100}, {38, 0}}, .mix = PROPPED},
    {MIX, {{2, 0}, {18, 100}, {32, 100}, {60, 0}}, .mix = SPHINX_HIND},
    {TAIL_LIMP, {{1, 0}, {8, -90}, {32, -80}, {60, 0}}},
    {TAIL_UP, {{9, 40}, {36, 56}, {60, 24}}},
    {AHEAD, {{14, -3}, {36, 10}, {50, 10}, {66, 0}}},
    {NECK_PITCH, {{8, 12}, {26, -10}, {48, 18}, {76, 24}}},
    {HEAD_ROLL, {{56, 0}, {64, 38}, {76, 30}, {86, 0}}, .beats = 9},
    {TWIST, {{62, 0}, {72, 16}, {82, 12}, {92, 0}}, .beats = 9, .peak = 2},
    {ROLL, {{68, 0}, {82, 6}, {96, 0}}, .beats = 9, .peak = 5},
    {BLINK, {{56, 0}, {62, 100}, {82, 100}, {88, 0}}},
    {TAIL_SIDE, {{1, 0}, {8, 30}, {18, 0}}},
    END};

/* Chin on its paws. */
static const track SLEEP[] = {
    WITH(ON_ONE_HIP),
    WITH(PROPPED),
    WITH(SLUMBERING),
    {NECK_YAW, HELD(14)},
    {HEAD_DOWN, HELD(90)},
    {HEAD_PITCH, HELD(10)},
    {HEAD_ROLL, HELD(10)},
    {TAIL_CURL, HELD(-40)},
    {FOOT_PITCH, {{28, 0}, {32, 14}, {36, 0}, {40, 10}, {44, 0}}, .on = LH},
    END};

/* It bolts its food from a bowl, wagging. */
static const track EAT[] = {
    {HEAD_DOWN, {{0, 96}, {10, 80}, {20, 96}, {30, 78}, {40, 96}, {56, 22}, {80, 28}, {100, 96}}},
    {HEAD_PITCH, {{0, 58}, {10, 44}, {20, 58}, {30, 42}, {40, 58}, {56, 0}, {80, 8}, {100, 58}}},
    {GAPE, HELD(34)},
    {GAPE, WAVE(34, 10, 8)},
    {TAIL_UP, HELD(22)},
    {TAIL_SIDE, WAVE(24, 6, 0)},
    END};

/* Three barks, each from the whole chest. */
static const track ONE_BARK[] = {
    {GAPE, HELD(100)},
    {AHEAD, HELD(7)},
    {FORE_RISE, HELD(5)},
    {ARCH, HELD(7)},
    {NECK_PITCH, HELD(-18)},
    {NECK_REACH, HELD(14)},
    {HEAD_PITCH, HELD(-40)},
    END};

static const track BARK[] = {
    {MIX, {{10, -12}, {18, 100}, {26, 90}, {34, 0}, {43, 100}, {51, 90}, {59, 0}, {68, 100}, {76, 90}, {88, 0}}, .mix = ONE_BARK},
    {FORE_RISE, {{10, -6}, {80, -6}}},
    {TAIL_UP, {{12, 36}, {84, 36}}},
    {EAR_BACK, {{10, -12}, {84, -12}}},
    END};

/* It bows, springs up for an arm, and drags it down and back. */
static const track BITE[] = {
    {MIX, {{12, 100}, {84, 100}}, .mix = SNARLING},
    {AHEAD, {{18, -14}, {38, 32}, {46, 32}, {64, -8}, {74, -18}, {82, -10}}},
    {HIND_RISE, {{18, -12}, {26, -18}, {40, -6}, {72, -16}}},
    {PITCH, {{18, 8}, {37, -36}, {45, -32}, {60, 4}, {76, 4}}},
    {FREE, {{22, 0}, {31, 96}, {48, 96}, {59, 0}}, .on = FORE},
    {FOOT_UP, {{22, 0}, {36, 24}, {46, 20}, {58, 0}}, .on = FORE},
    {FOLD, {{22, 0}, {36, 65}, {46, 50}, {58, 0}}, .on = FORE},
    {FOOT_PITCH, {{22, 0}, {36, 85}, {46, 65}, {58, 0}}, .on = FORE},
    {FOOT_PITCH, {{26, 0}, {42, 34}, {58, 0}}, .on = HIND},
    {NECK_PITCH, {{18, 26}, {38, -6}, {48, 12}, {70, 46}, {84, 24}}},
    {NECK_REACH, {{18, -8}, {40, 16}, {74, 14}}},
    {HEAD_PITCH, {{18, -10}, {36, -32}, {46, 2}, {70, 6}}},
    {GAPE, {{18, 15}, {30, 75}, {40, 75}, {44, -25}, {82, -25}, {90, 0}}},
    {HEAD_ROLL, {{56, 0}, {64, 22}, {72, -22}, {80, 14}, {88, 0}}},
    {TAIL_UP, {{18, 30}, {76, 30}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 6, .loops = true},
    {"Eat", EAT, 3.2f, .loops = true},
    {"Sit", SIT, 6, .loops = true},
    {"LieDown", LIE_DOWN, 2.2f, .to = LYING},
    {"Lie", LIE, 6, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 2.6f, .from = LYING},
    {"Call", BARK, 1.6f},
    {"Attack", BITE, 1.6f, .hit = 43, .on_the_move = true},
    {NULL}};
/* clang-format on */

const repertoire DOG_MOTION = {&QUADRUPED_BODY, WOLF_GAITS, {MOVES, CANID_MOVES}, CARRIAGE};
