#include "motion/plans/felids.h"
#include "motion/species/all.h"

#define LION_HEIGHT 0.92f

/* clang-format off */

static const track PACING_SWAY[] = {
    WITH(PROWLING_SWAY),
    {RISE, HELD(2)},
    {NECK_PITCH, WAVE(2, 2, 36)},
    {NECK_YAW, WAVE(4, 1, 40)},
    {HEAD_PITCH, HELD(4)},
    {NECK_PITCH, HELD(10)},
    END};

static const track GALLOP_SWAY[] = {WITH(ROTARY_SWAY), {NECK_PITCH, WAVE(4, 1, 60)}, {TAIL_CURL, HELD(30)}, END};

/*                          name      clip    height        slow                  fast                 speed  LF    RF    LH RH     reach */
static const gait WALK =   {"walk",   "Walk", LION_HEIGHT, {0.45f, 0.5f, 0.72f}, {1.5f, 0.98f, 0.62f}, 1,    {.20f, .70f, 0, .5f},  1.1f, PACING_SWAY, PADDING_STEP};
static const gait TROT =   {"trot",   "Trot", LION_HEIGHT, {2.2f, 1.35f, 0.52f}, {4.2f, 1.75f, 0.42f}, 2.8f, {.52f, .02f, 0, .5f},  1.1f, TROT_SWAY, PAW_TROT};
static const gait GALLOP = {"gallop", "Run",  LION_HEIGHT, {8, 2, 0.32f},        {16, 2.6f, 0.22f},    9,    {.52f, .40f, 0, .10f}, 1.4f, GALLOP_SWAY, PAW_GALLOP};

/* It lies at its kill. */
static const track EAT[] = {WITH(SPHINX_HIND), WITH(SPHINX_FORE), WITH(TEARING), {FOOT_OUT, HELD(12), .on = FORE}, {AHEAD, {{22, -3}, {30, 0}, {41, -4}, {62, 0}}}, END};

/* Nothing hunts a lion, so it sleeps flat out. */
static const track SLEEP[] = {
    WITH(ON_ITS_SIDE),
    WITH(SLUMBERING),
    {ASIDE, HELD(25)},
    {ARCH, HELD(24)},
    {NECK_PITCH, HELD(16)},
    {FOOT_UP, HELD(14)},
    {FOLD, HELD(40), .on = LF},
    {FOOT_PITCH, HELD(45), .on = LF},
    {TAIL_CURL, {{20, 0}, {28, -40}, {40, 0}}},
    END};

/* The long roar is forced out by the belly, and grunts follow it. */
static const track ROAR[] = {
    {NECK_PITCH, {{9, 16}, {24, -16}, {52, -12}, {64, 8}, {86, 10}}},
    {NECK_REACH, {{9, -6}, {24, 18}, {84, 12}}},
    {HEAD_PITCH, {{9, 8}, {24, -38}, {52, -32}, {64, -18}, {86, -14}}},
    {GAPE, {{11, 0}, {22, 100}, {52, 100}, {61, 20}, {68, 80}, {75, 20}, {82, 65}, {92, 0}}},
    {ARCH, {{10, -6}, {52, 18}, {61, 2}, {68, 12}, {75, 2}, {82, 10}}},
    {AHEAD, {{9, -5}, {26, 8}, {54, 6}, {61, 2}, {68, 5}, {75, 2}, {82, 4}}},
    {HEAD_ROLL, {{22, 0}, {34, 10}, {50, -8}, {62, 0}}},
    {EAR_BACK, {{12, 0}, {24, 36}, {84, 30}}},
    {BLINK, {{14, 0}, {24, 50}, {54, 50}, {66, 0}}},
    {TAIL_UP, {{26, 20}, {60, 10}}},
    END};

/* It rears, cocks its left paw, and rakes it down and across. */
static const track SWIPE[] = {
    {MIX, {{12, 100}, {82, 100}}, .mix = SNARLING},
    {PITCH, {{13, 5}, {34, -38}, {46, -34}, {60, -12}, {70, 5}, {86, 0}}},
    {HIND_RISE, {{13, -12}, {30, -22}, {48, -10}, {72, -10}}},
    {AHEAD, {{13, -12}, {34, 4}, {54, 26}, {72, 10}}},
    {FREE, {{15, 0}, {25, 96}, {56, 96}, {67, 0}}, .on = RF},
    {FREE, {{13, 0}, {23, 96}, {62, 96}, {76, 0}}, .on = LF},
    {FOOT_UP, {{15, 0}, {32, 26}, {52, 26}, {66, 0}}, .on = RF},
    {FOLD, {{15, 0}, {32, 55}, {52, 55}, {66, 0}}, .on = RF},
    {FOOT_PITCH, {{15, 0}, {32, 70}, {52, 70}, {66, 0}}, .on = RF},
    {FOOT_AHEAD, {{16, 0}, {36, 46}, {43, 54}, {52, 42}, {62, 6}, {76, 0}}, .on = LF},
    {FOOT_UP, {{14, 0}, {38, 60}, {44, 54}, {53, 20}, {63, 24}, {76, 0}}, .on = LF},
    {FOOT_OUT, {{18, 0}, {40, 50}, {47, 32}, {56, -24}, {64, -18}, {76, 0}}, .on = LF},
    {FOOT_PITCH, {{16, 0}, {40, -40}, {50, -10}, {60, 60}, {75, 0}}, .on = LF},
    {TWIST, {{18, 0}, {40, 22}, {56, -18}, {78, 0}}},
    {BEND, {{18, 0}, {40, 12}, {57, -16}, {80, 0}}},
    {NECK_PITCH, {{13, 20}, {36, -18}, {58, 14}, {76, 16}}},
    {HEAD_PITCH, {{13, -6}, {36, -14}, {58, 4}}},
    {GAPE, {{14, 20}, {32, 75}, {58, 75}, {78, 0}}},
    {TAIL_UP, {{14, 15}, {36, 55}, {70, 25}}},
    END};

/* Its fore paws stay clear of its mane. */
static const track JUMP[] = {WITH(LEAPING), {FOOT_UP, {{22, 0}, {36, -10}, {58, 0}}, .on = FORE}, {FOOT_AHEAD, {{26, 0}, {42, -18}, {57, 0}}, .on = FORE}, END};

static const move MOVES[] = {
    {TRAVELS("Jump"), JUMP, 1.35f, .on_the_move = true},
    {"Eat", EAT, 3.8f, .loops = true},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"Call", ROAR, 3.8f},
    {"Attack", SWIPE, 1.5f, .hit = 51, .hit_limb = LF, .on_the_move = true},
    {NULL}};
/* clang-format on */

const repertoire LION_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &WOLF_CANTER, &GALLOP}, {MOVES, FELID_MOVES}};
