#include "motion/plans/snake.h"
#include "motion/species/all.h"

/* clang-format off */
/* The tongue goes out at a moment of the script, wags three times, and goes in again. */
#define FLICK(at, span) \
    {TONGUE_OUT, {{at, 0}, {(at) + 0.25f * (span), 100}, {(at) + 0.75f * (span), 100}, {(at) + (span), 0}}}, \
    {TONGUE_UP, {{at, 0}, {(at) + 0.3f * (span), 20}, {(at) + 0.7f * (span), 20}, {(at) + (span), 0}}, \
     .beats = 300.0f / (span), .peak = (at)}

/* How it lies when nothing is happening. One-shots begin and end so. */
static const track WATCHFUL[] = {
    {CRANE, HELD(55)},
    {POISE, HELD(60)},
    {TAIL_UP, HELD(25)},
    END};

static const track IDLE[] = {
    WITH(WATCHFUL),
    {CRANE, {{10, 0}, {28, 30}, {70, 24}, {90, 0}}},
    {NECK_YAW, {{12, 0}, {28, 34}, {42, 36}, {60, -30}, {76, -32}, {92, 0}}},
    {HEAD_YAW, {{10, 0}, {22, 18}, {41, 16}, {54, -16}, {75, -14}, {88, 0}}},
    {HEAD_PITCH, {{28, -8}, {50, 0}, {66, 8}}},
    FLICK(3, 11), FLICK(28, 11), FLICK(62, 11),
    END};

static const track SLITHERING[] = {
    {CRANE, HELD(11)},
    {HEAD_STEADY, HELD(30)},
    {TAIL_UP, HELD(30)},
    FLICK(20, 45),
    END};

/* On guard: the neck drawn back in an S above the coils, and the rattle going. */
static const track COIL[] = {
    {COILED, HELD(100)},
    {POISE, HELD(100)},
    {REAR, HELD(42)},
    {REAR, WAVE(3, 2, 0)},
    {CRANE, HELD(140)},
    {KINK, HELD(22)},
    {KINK, WAVE(8, 1, 0)},
    {NECK_YAW, WAVE(10, 1, 25)},
    {HEAD_YAW, WAVE(-8, 1, 25)},
    {HEAD_PITCH, HELD(8)},
    {TAIL_UP, HELD(85)},
    {RATTLE, WAVE(17, 24, 0)},
    FLICK(8, 26), FLICK(56, 22),
    END};

static const track SLEEP[] = {
    {COILED, HELD(100)},
    {CRANE, HELD(1.2f)},
    {CRANE, WAVE(1.2f, 1, 50)},
    END};

/* It walks its jaws over its prey, one side at a time, then lifts its head and works the meal down in bends. */
static const track EAT[] = {
    {POISE, HELD(40)},
    {REAR, {{0, 34}, {54, 34}, {72, 22}, {100, 34}}},
    {CRANE, {{0, -22}, {54, -22}, {72, 48}, {84, 42}, {100, -22}}},
    {HEAD_PITCH, {{0, 6}, {54, 6}, {70, -52}, {84, -36}, {100, 6}}},
    {GAPE, {{0, 80}, {56, 80}, {68, 100}, {80, 25}, {90, 25}, {100, 80}}},
    {GAPE, {{4, 20}, {54, 20}, {62, 0}}, .beats = 8},
    {HEAD_ROLL, {{6, 22}, {54, 22}, {64, 0}}, .beats = 4, .peak = 6},
    {HEAD_YAW, {{6, 45}, {54, 45}, {64, 0}}, .beats = 4, .peak = 9},
    {KINK, {{58, 0}, {72, 55}, {86, -45}}},
    {TAIL_UP, HELD(10)},
    END};

/* It draws into an S, holds, throws itself straight with its jaws wide, and is back as quickly. */
static const track STRIKE[] = {
    WITH(WATCHFUL),
    {POISE, {{22, 40}, {84, 40}}},
    {REAR, {{24, 52}, {37, 64}, {46, 38}, {56, 34}, {70, 52}, {82, 44}}},
    {CRANE, {{24, 84}, {37, 104}, {46, -34}, {56, -44}, {70, 70}, {82, 60}}},
    {KINK, {{24, 34}, {37, 40}, {46, 0}, {54, 0}, {70, 30}, {82, 24}}},
    {HEAD_PITCH, {{26, 8}, {37, 4}, {44, -42}, {48, -38}, {55, 16}, {70, 4}}},
    {GAPE, {{30, 0}, {37, 30}, {42, 100}, {49, 100}, {55, 25}, {62, 55}, {76, 0}}},
    {TAIL_UP, {{18, 55}, {80, 55}}},
    {RATTLE, {{16, 17}, {80, 17}}, .beats = 13},
    {WRITHE, {{37, 0}, {47, 7}, {62, -3}, {78, 0}}},
    END};

/* It whips into tighter bends, with its head thrown back in a hiss. */
static const track HIT[] = {
    WITH(WATCHFUL),
    {STRAIGHTEN, {{14, -38}, {38, -30}, {72, 8}}},
    {WRITHE, {{12, 0}, {34, 10}, {60, -6}}},
    {CURL, {{14, 50}, {44, -20}, {72, 5}}},
    {CRANE, {{14, 70}, {42, 50}, {76, -6}}},
    {NECK_YAW, {{14, -50}, {46, 18}}},
    {HEAD_PITCH, {{12, -50}, {44, -14}, {70, 4}}},
    {HEAD_ROLL, {{14, 28}, {46, -8}}},
    {GAPE, {{10, 85}, {42, 60}, {66, 0}}},
    {TAIL_UP, {{16, 50}, {60, 20}}},
    END};

/* It rears, writhes, twists over from the head down, and lies belly up with its tongue out. */
static const track DEATH[] = {
    {MIX, {{0, 100}, {22, 100}, {46, 0}}, .mix = WATCHFUL},
    {CRANE, {{9, 55}, {22, 20}, {36, 0}, {58, 0}, {66, 16}, {76, 0}}},
    {REAR, {{10, 22}, {32, 0}}},
    {HEAD_PITCH, {{9, -45}, {30, -10}, {46, 0}}},
    {NECK_YAW, {{9, -30}, {22, 40}, {40, 0}}},
    {STRAIGHTEN, {{16, 100}, {62, 100}, {88, 55}, {100, 55}}},
    {WRITHE, {{16, 72}, {44, 80}, {66, 50}, {88, 0}}, .beats = 3},
    {WRITHE_BEFORE, {{16, 72}, {44, 80}, {66, 50}, {88, 0}}, .beats = 3, .peak = 25.0f / 3},
    {CURL, {{14, 50}, {36, -60}, {62, 70}, {88, 150}, {100, 150}}},
    {ROLL, {{20, 0}, {44, 105}, {70, 172}, {100, 172}}},
    {TWIST, {{20, 0}, {44, 170}, {74, -20}, {100, -30}}},
    {GAPE, {{8, 100}, {26, 45}, {38, 20}, {64, 70}, {84, 45}, {100, 45}}},
    {TONGUE_OUT, {{66, 0}, {88, 95}, {100, 95}}},
    {TONGUE_UP, {{80, 0}, {96, 45}, {100, 45}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 6, .loops = true},
    {GAIT_CLIP("Slither")},
    {"Coil", COIL, 3, .loops = true},
    {"Eat", EAT, 4, .loops = true},
    {"Sleep", SLEEP, 4, .loops = true},
    {"Attack", STRIKE, 1.3f, .hit = 47},
    {"Hit", HIT, 0.9f},
    {"Death", DEATH, 3.2f, .to = DEAD},
    {NULL}};

/* For a snake one metre long. It makes the same waves at any speed. */
#define SLIDING(speed) {speed, (speed) / SLITHER_STRIDE}
static const gait SLITHER = {"slither", "Slither", 1, SLIDING(0.05f), SLIDING(0.9f), 0.25f, .sway = SLITHERING};
/* clang-format on */

static const plan SNAKE_BODY = {MOVES,
                                1.2f,
                                .turning_circle = 0.4f,
                                .own_size = sizeof(snake_frame),
                                .measure = snake_measure,
                                .advance = snake_advance,
                                .pose = snake_pose};

const repertoire SNAKE_MOTION = {&SNAKE_BODY, {&SLITHER}};
