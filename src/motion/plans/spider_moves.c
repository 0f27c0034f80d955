#include "motion/plans/spider.h"

/* clang-format off */

/* Fore and hind legs work nearer the midline than they stand, which keeps them from their neighbours. The
 * claws dig in. */
static const track LANES[] = {
    {FOOT_UP, HELD(-0.3f)},
    {HOME_IN, HELD(34), .on = LEGS_1 | LEGS_4},
    {HOME_IN, HELD(4), .on = LEGS_2 | LEGS_3},
    {HOME_AHEAD, HELD(-14), .on = LEGS_2},
    {HOME_AHEAD, HELD(10), .on = LEGS_3},
    END};

/* The palps tap the ground by turns. */
static const track WALK_SWAY[] = {
    WITH(LANES),
    {RISE, HELD(20)},
    {RISE, WAVE(1.5f, 2, 32)},
    {YAW, WAVE(2, 1, 5)},
    {ROLL, WAVE(1.5f, 1, 30)},
    {TAIL_UP, HELD(3)},
    {TAIL_SIDE, WAVE(3, 1, 15)},
    {PALP_STRETCH, HELD(25)},
    {PALP_RAISE, WAVE(22, 1, 30), .on = LEFTS},
    {PALP_RAISE, WAVE(22, 1, 80), .on = RIGHTS},
    END};

/* The fore legs are feelers too, and are lifted high. */
static const track WALK_STEP[] = {
    {LIFT, {{50, 40}, {75, 70}, {100, 60}}, .on = LEGS_1},
    {LIFT, HELD(36), .on = LEGS_2 | LEGS_3},
    {LIFT, HELD(28), .on = LEGS_4},
    END};

/* It runs low and long, with its palps tucked in and its abdomen up. */
static const track RUN_SWAY[] = {
    WITH(LANES),
    {HOME_IN, HELD(14), .on = LEGS_1 | LEGS_4},
    {HOME_AHEAD, HELD(-12), .on = LEGS_4},
    {RISE, HELD(1)},
    {RISE, WAVE(3.5f, 2, 48)},
    {PITCH, HELD(3)},
    {YAW, WAVE(3.5f, 1, 0)},
    {TAIL_UP, HELD(16)},
    {TAIL_SIDE, WAVE(5, 1, 10)},
    {PALP_RAISE, HELD(32)},
    {PALP_STRETCH, HELD(-30)},
    END};

static const track RUN_STEP[] = {
    {LIFT, {{50, 50}, {75, 80}, {100, 130}}, .on = LEGS_1},
    {LIFT, HELD(44), .on = LEGS_2 | LEGS_3},
    {LIFT, {{50, 110}, {75, 60}, {100, 30}}, .on = LEGS_4},
    {FOOT_AHEAD, {{66, 0}, {82, 12}, {95, 0}}, .on = LEGS_1},
    {FOOT_AHEAD, {{50, 0}, {60, -20}, {80, 0}}, .on = LEGS_4},
    END};

/* Two sets of four legs take turns, and each ripples from the back to the front. */
#define TWO_SETS(lag) {3 * (lag), .5f + 3 * (lag), .5f + 2 * (lag), 2 * (lag), (lag), .5f + (lag), .5f, 0}

/*                        name    clip    height         slow                  fast                  clip speed        reach */
const gait SPIDER_WALK = {"walk", "Walk", SPIDER_HEIGHT, {0.02f, 1, 0.70f},    {0.1f, 2.3f, 0.60f},  0.06f, TWO_SETS(.033f), 1.05f, WALK_SWAY, WALK_STEP};
const gait SPIDER_RUN =  {"run",  "Run",  SPIDER_HEIGHT, {0.15f, 3, 0.48f},    {0.45f, 6, 0.38f},    0.28f, TWO_SETS(.016f), 1.1f,  RUN_SWAY, RUN_STEP};

/* It keeps still but for its palps, and tries the air with one fore leg. */
static const track IDLE[] = {
    {PALP_RAISE, {{6, 24}, {11, -8}, {17, 22}, {23, -8}, {30, 0}, {72, 0}, {80, 16}, {88, -6}}, .on = LEFTS},
    {PALP_RAISE, {{5, 0}, {12, 22}, {17, -8}, {24, 20}, {31, 0}, {78, 0}, {86, 18}, {94, -6}}, .on = RIGHTS},
    {PALP_STRETCH, {{8, 25}, {26, 25}, {34, 0}, {72, 0}, {84, 20}}},
    {FREE, {{38, 0}, {43, 100}, {64, 100}, {70, 0}}, .on = LIMB(0)},
    {RAISE, {{38, 0}, {47, 32}, {53, 20}, {59, 34}, {70, 0}}, .on = LIMB(0)},
    {STRETCH, {{40, 0}, {48, 22}, {60, 16}, {69, 0}}, .on = LIMB(0)},
    {RISE, {{45, 2.5f}}},
    {ASIDE, {{34, 0}, {48, -2.5f}, {66, -2}, {80, 0}}},
    {TAIL_UP, WAVE(1.5f, 2, 25)},
    {TAIL_CURL, WAVE(14, 3, 10)},
    END};

/* On tiptoe over its prey, head down, it kneads with its palps and fangs. */
static const track EAT[] = {
    {RISE, HELD(46)},
    {PITCH, HELD(32)},
    {PITCH, WAVE(4, 3, 0)},
    {TAIL_UP, HELD(4)},
    {YAW, WAVE(4, 1, 25)},
    {FOOT_AHEAD, HELD(-62), .on = LEGS_1},
    {FOOT_OUT, HELD(-48), .on = LEGS_1},
    {FOOT_OUT, HELD(-25), .on = LEGS_2 | LEGS_3},
    {FOOT_AHEAD, HELD(20), .on = LEGS_4},
    {GAPE, HELD(45)},
    {GAPE, WAVE(40, 3, 25)},
    {PALP_RAISE, HELD(8)},
    {PALP_SWEEP, HELD(18)},
    {PALP_STRETCH, HELD(-30)},
    {PALP_STRETCH, WAVE(40, 3, 0), .on = LEFTS},
    {PALP_STRETCH, WAVE(40, 3, 17), .on = RIGHTS},
    END};

/* Flat on the ground, with its knees drawn up over it. */
static const track SLEEP[] = {
    {HIND_DOWN, HELD(100)},
    {FORE_DOWN, HELD(100)},
    {FOOT_AHEAD, HELD(-76), .on = LEGS_1},
    {FOOT_AHEAD, HELD(-36), .on = LEGS_2},
    {FOOT_AHEAD, HELD(30), .on = LEGS_3},
    {FOOT_AHEAD, HELD(72), .on = LEGS_4},
    {FOOT_OUT, HELD(-54), .on = LEGS_1},
    {FOOT_OUT, HELD(-66), .on = LEGS_2},
    {FOOT_OUT, HELD(-60), .on = LEGS_3},
    {FOOT_OUT, HELD(-44), .on = LEGS_4},
    {PALP_STRETCH, HELD(-55)},
    {TAIL_UP, HELD(5)},
    {TAIL_UP, WAVE(1.5f, 1, 25)},
    {TAIL_CURL, WAVE(8, 1, 50)},
    END};

/* The hind legs throw it, and the fore legs reach out to land. */
static const track JUMP[] = {
    {SPEED, {{24, 0}, {34, 1250}, {68, 1250}, {78, 100}, {84, 0}}},
    {RISE, {{20, -18}, {26, -14}, {35, 70}, {43, 135}, {51, 158}, {59, 135}, {68, 60}, {78, -16}, {90, 3}}},
    {AHEAD, {{20, -24}, {32, 0}, {70, 0}, {79, 12}}},
    {PITCH, {{20, -8}, {35, -26}, {52, -6}, {68, 14}, {80, 3}}},
    {FREE, {{8, 0}, {18, 100}, {66, 100}, {74, 0}}, .on = LEGS_1},
    {FREE, {{24, 0}, {30, 100}, {67, 100}, {75, 0}}, .on = LEGS_2},
    {FREE, {{28, 0}, {34, 100}, {69, 100}, {77, 0}}, .on = LEGS_3 | LEGS_4},
    {RAISE, {{8, 0}, {22, 34}, {48, 34}, {64, 6}, {74, 0}}, .on = LEGS_1 | LEGS_2},
    {STRETCH, {{8, 0}, {22, -15}, {44, 50}, {64, 45}, {76, 0}}, .on = LEGS_1 | LEGS_2},
    {SWEEP, {{20, 0}, {44, 12}, {64, 10}, {76, 0}}, .on = LEGS_1 | LEGS_2},
    {RAISE, {{26, 0}, {35, -16}, {52, 8}, {66, -10}, {77, 0}}, .on = LEGS_3 | LEGS_4},
    {STRETCH, {{26, 0}, {35, 80}, {52, 60}, {70, 5}, {77, 0}}, .on = LEGS_3 | LEGS_4},
    {SWEEP, {{26, 0}, {38, -26}, {54, -22}, {74, 0}}, .on = LEGS_3},
    {SWEEP, {{26, 0}, {38, -14}, {54, -12}, {74, 0}}, .on = LEGS_4},
    {PALP_RAISE, {{20, 30}, {60, 36}, {80, 10}}},
    {TAIL_UP, {{20, 12}, {36, 14}, {66, -4}}},
    END};

static const track REARING[] = {
    {PITCH, HELD(-52)},
    {AHEAD, HELD(-22)},
    {TAIL_UP, HELD(48)},
    {RAISE, HELD(36), .on = LEGS_1},
    {RAISE, HELD(4), .on = LEGS_2},
    {SWEEP, HELD(8), .on = LEGS_1 | LEGS_2},
    {STRETCH, HELD(42), .on = LEGS_1 | LEGS_2},
    {PALP_RAISE, HELD(40)},
    {PALP_SWEEP, HELD(-16)},
    {PALP_STRETCH, HELD(55)},
    END};

/* It rears with its fangs bared, holds, and comes down on its prey with legs and fangs together. */
static const track ATTACK[] = {
    {MIX, {{3, 0}, {24, 92}, {42, 100}, {50, 112}, {61, 0}}, .mix = REARING},
    {FREE, {{3, 0}, {12, 100}, {57, 100}, {62, 0}}, .on = LEGS_1},
    {FREE, {{6, 0}, {15, 100}, {57, 100}, {63, 0}}, .on = LEGS_2},
    {AHEAD, {{50, 0}, {61, 44}, {72, 38}, {92, 0}}},
    {RISE, {{50, 0}, {57, 18}, {63, 6}, {76, 8}}},
    {PITCH, {{56, 0}, {63, 15}, {74, 12}, {90, 0}}},
    {FOOT_AHEAD, {{40, 0}, {55, 30}, {76, 30}, {88, 0}}, .on = LIMB(0) | LIMB(3)},
    {FOOT_AHEAD, {{40, 0}, {55, 30}, {84, 30}, {96, 0}}, .on = LIMB(1) | LIMB(2)},
    {GAPE, {{8, 0}, {26, 100}, {59, 100}, {65, 10}, {74, 25}, {84, 0}}},
    {PALP_STRETCH, {{58, 0}, {66, -45}, {78, -35}}},
    END};

/* It is knocked back and snatches its legs in. */
static const track HIT[] = {
    {AHEAD, {{14, -32}, {42, -22}, {82, 2}}},
    {ASIDE, {{14, -20}, {42, -14}, {78, 2}}},
    {RISE, {{12, 14}, {34, -10}, {64, -5}}},
    {ROLL, {{14, 23}, {42, 10}, {74, -3}}},
    {PITCH, {{14, -14}, {42, 4}}},
    {YAW, {{16, -14}, {48, -6}}},
    {LOOSE, {{12, 100}, {44, 100}, {66, 0}}, .on = LEGS_1 | LEGS_2 | LIMB(4)},
    {STRETCH, {{14, -50}, {42, -42}, {68, 0}}},
    {RAISE, {{14, 10}, {42, 12}, {68, 0}}},
    {FOLD, {{14, 40}, {42, 35}, {68, 0}}},
    {PALP_STRETCH, {{12, -60}, {55, -40}}},
    {GAPE, {{12, 80}, {50, 0}}},
    END};

/* It starts up and tips onto its back. With no pressure left to spread them, its legs curl in. */
static const track DEATH[] = {
    {RISE, {{7, 24}, {16, 2}, {26, 52}, {38, 60}, {50, 0}}},
    {PITCH, {{7, -16}, {20, 4}, {40, 0}}},
    {ROLL, {{7, -6}, {18, 6}, {28, 34}, {40, 112}, {50, 186}, {58, 173}, {68, 180}, {100, 180}}},
    {ASIDE, {{18, 0}, {50, -70}, {100, -70}}},
    {HIND_DOWN, {{36, 0}, {50, 100}, {100, 100}}},
    {FORE_DOWN, {{36, 0}, {50, 100}, {100, 100}}},
    {FREE, {{15, 0}, {22, 100}, {100, 100}}},
    {STRETCH, {{14, 0}, {30, -60}, {44, -50}, {56, 0}, {68, -28}, {90, -46}, {100, -46}}},
    {STRETCH, {{48, 0}, {56, 22}, {76, 14}, {94, 0}}, .beats = 9, .on = 0x99},
    {STRETCH, {{48, 0}, {56, -22}, {76, -14}, {94, 0}}, .beats = 7, .on = 0x66},
    {RAISE, {{22, 0}, {42, -70}, {56, -56}, {90, -75}, {100, -75}}},
    {FOLD, {{16, 0}, {36, 40}, {56, 20}, {90, 48}, {100, 48}}},
    {PALP_RAISE, {{7, 35}, {44, -35}, {100, -50}}},
    {PALP_STRETCH, {{7, 40}, {40, -30}, {100, -60}}},
    {GAPE, {{7, 100}, {56, 60}, {100, 20}}},
    END};

const move SPIDER_MOVES[] = {
    {"Idle", IDLE, 5, .loops = true},
    {GAIT_CLIP("Walk")},
    {GAIT_CLIP("Run")},
    {TRAVELS("Jump"), JUMP, 0.9f},
    {"Eat", EAT, 2.4f, .loops = true},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"Attack", ATTACK, 1.5f, .hit = 62},
    {"Hit", HIT, 0.7f, .on_the_move = true},
    {"Death", DEATH, 2.4f, .to = DEAD},
    {NULL}};
/* clang-format on */
