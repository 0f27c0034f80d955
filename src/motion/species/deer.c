#include "motion/plans/hooves.h"
#include "motion/species/all.h"

/* clang-format off */

/* It picks its feet up, and keeps its head high. */
static const track DAINTY[] = {WITH(HOOF_WALK), {LIFT, HELD(5)}, {FOLD, {{50, 0}, {70, 20}, {94, 0}}, .on = FORE}, END};
static const track PRANCING[] = {WITH(TROT_SWAY), {NECK_PITCH, HELD(-12)}, {TAIL_UP, HELD(25)}, END};

/* Long, high bounds, with the tail flagged. */
static const track BOUNDING[] = {
    WITH(ROTARY_SWAY),
    {ARCH, WAVE(8, 1, 39)},
    {RISE, {{17, 0}, {36, 15}, {52, 0}, {76, 0}, {88, 6}}},
    {FOOT_UP, {{22, 0}, {36, 14}, {50, 0}}, .on = FORE},
    {FOOT_UP, {{28, 0}, {40, 14}, {60, 0}}, .on = HIND},
    {NECK_PITCH, HELD(-10)},
    {GAPE, HELD(-25)},
    {TAIL_UP, HELD(75)},
    END};

#define HEIGHT 0.8f
static const gait WALK =   {"walk",  "Walk", HEIGHT, {0.4f, 0.75f, 0.72f}, {1.4f, 1.15f, 0.62f}, 1,    {.25f, .75f, 0, .5f},  0.95f, WALK_SWAY, DAINTY};
static const gait TROT =   {"trot",  "Trot", HEIGHT, {2, 1.6f, 0.48f},     {4.4f, 2.1f, 0.37f},  3,    {.52f, .02f, 0, .5f},  1,     PRANCING, HOOF_TROT};
static const gait GALLOP = {"gallop", "Run", HEIGHT, {6, 2, 0.26f},        {15, 2.6f, 0.18f},    8.5f, {.59f, .50f, 0, .06f}, 1.25f, BOUNDING, HOOF_GALLOP};

static const track IDLE[] = {WITH(SHIFTING), {TAIL_SIDE, {{60, 0}, {63, 35}, {72, 35}, {75, 0}}, .beats = 18}, END};

/* It flags its tail and stamps. */
static const track ALERT[] = {
    WITH(WATCHING),
    {TAIL_UP, HELD(80)},
    {FOOT_UP, {{8, 0}, {26, 22}, {58, 24}, {62, 0}}, .on = LF},
    {FOLD, {{8, 0}, {26, 90}, {58, 95}, {62, 0}}, .on = LF},
    {FOOT_PITCH, {{8, 0}, {26, 105}, {58, 110}, {62, 0}}, .on = LF},
    END};

/* It rises on its hind legs and strikes down with each fore hoof. */
static const track FLAIL[] = {
    {RISE, {{12, -9}, {26, 0}, {76, 0}, {86, -7}}},
    {MIX, {{12, 0}, {32, 100}, {62, 95}, {83, 0}}, .mix = REARING},
    {FREE, {{13, 0}, {22, 100}, {73, 100}, {82, 0}}, .on = FORE},
    {FOOT_AHEAD, {{26, 0}, {36, 34}, {43, 48}, {50, -6}, {60, 0}}, .on = LF},
    {FOLD, {{34, 0}, {43, -90}, {50, -50}, {60, 0}}, .on = LF},
    {FOOT_PITCH, {{34, 0}, {43, -120}, {50, -60}, {60, 0}}, .on = LF},
    {FOOT_AHEAD, {{40, 0}, {51, 34}, {58, 48}, {66, -4}, {74, 0}}, .on = RF},
    {FOLD, {{49, 0}, {58, -88}, {66, -45}, {76, 0}}, .on = RF},
    {FOOT_PITCH, {{49, 0}, {58, -115}, {66, -50}, {76, 0}}, .on = RF},
    {HEAD_PITCH, {{14, -10}, {40, 8}, {70, 14}}},
    {EAR_BACK, {{12, 55}, {80, 55}}},
    END};

static const track LEAP[] = {WITH(LEAPING), {MIX, HELD(35), .mix = LEAP_ARC}, {TAIL_UP, {{30, 70}, {76, 60}}}, END};

static const move MOVES[] = {
    {"Idle", IDLE, 5.5f, .loops = true},
    {TRAVELS("Jump"), LEAP, 1.5f, .on_the_move = true},
    {"Alert", ALERT, 3.6f, .loops = true},
    {"Attack", FLAIL, 1.7f, .hit = 44, .hit_limb = LF},
    {NULL}};
static const move BUCK_MOVES[] = {{"Attack", GORING, 1.3f, .hit = 47}, {NULL}};
/* clang-format on */

static const repertoire BUCK = {&QUADRUPED_BODY, {&WALK, &TROT, &GALLOP}, {BUCK_MOVES, MOVES, HOOF_MOVES}};
const repertoire DEER_MOTION = {
    &QUADRUPED_BODY, {&WALK, &TROT, &GALLOP}, {MOVES, HOOF_MOVES}, .of_males = &BUCK};
