#include "motion/plans/hooves.h"
#include "motion/species/all.h"

/* clang-format off */

/* A springy, rocking gallop with the head up. */
static const track BOUNCING[] = {
    WITH(TRANSVERSE_SWAY),
    {RISE, WAVE(2, 1, 90)},
    {PITCH, WAVE(3, 1, 64)},
    {NECK_PITCH, HELD(-8)},
    END};

#define HEIGHT 0.62f
static const gait WALK =   {"walk",   "Walk", HEIGHT, {0.35f, 0.9f, 0.72f}, {1.2f, 1.4f, 0.62f}, 0.9f, {.25f, .75f, 0, .5f},  0.9f, WALK_SWAY, HOOF_WALK};
static const gait TROT =   {"trot",   "Trot", HEIGHT, {1.6f, 1.95f, 0.50f}, {3.1f, 2.4f, 0.41f}, 2.3f, {.52f, .02f, 0, .5f},  0.9f, TROT_SWAY, HOOF_TROT};
static const gait GALLOP = {"gallop", "Run",  HEIGHT, {4, 2.4f, 0.34f},     {9, 3, 0.24f},       5.5f, {.42f, .55f, 0, .11f}, 1.2f, BOUNCING, HOOF_GALLOP};

static const track WAGGLING[] = {{TAIL_SIDE, {{62, 0}, {65, 38}, {76, 38}, {79, 0}}, .beats = 24}, END};
static const track IDLE[] = {WITH(SHIFTING), WITH(CHEWING), WITH(WAGGLING), END};

/* A goat rears, cocks its head, and comes down on its rival horns first. */
static const track CLASH[] = {
    {RISE, {{12, -9}, {26, 0}, {54, 0}, {66, -11}, {84, -2}}},
    {MIX, {{12, 0}, {34, 105}, {46, 105}, {63, 0}}, .mix = REARING},
    {FREE, {{13, 0}, {22, 100}, {55, 100}, {63, 0}}, .on = FORE},
    {AHEAD, {{44, 0}, {63, 28}, {72, 20}, {92, 0}}},
    {FOOT_AHEAD, {{46, 0}, {60, 30}, {76, 30}, {88, 0}}, .on = LF},
    {FOOT_AHEAD, {{46, 0}, {60, 22}, {86, 22}, {97, 0}}, .on = RF},
    {NECK_PITCH, {{24, 0}, {46, 22}, {62, 58}, {72, 46}}},
    {HEAD_PITCH, {{20, 0}, {44, 42}, {62, 62}, {72, 52}}},
    {HEAD_ROLL, {{24, 0}, {42, 26}, {60, 0}}},
    {BLINK, {{56, 0}, {62, 100}, {72, 0}}},
    {EAR_BACK, {{14, 35}, {74, 35}}},
    END};

/* A sheep backs off, and launches itself with its brow down. */
static const track RAM[] = {
    {AHEAD, {{28, -24}, {34, -24}, {50, 42}, {58, 30}, {74, 18}, {94, 0}}},
    {RISE, {{30, -10}, {44, 0}, {56, -11}, {76, -3}}},
    {PITCH, {{30, 2}, {41, -14}, {52, 7}, {70, 2}}},
    {FREE, {{35, 0}, {41, 80}, {47, 80}, {53, 0}}, .on = FORE},
    {FOOT_AHEAD, {{8, 0}, {22, -20}, {36, -20}, {50, 40}, {70, 40}, {86, 0}}, .on = LF},
    {FOOT_AHEAD, {{36, 0}, {52, 28}, {80, 28}, {96, 0}}, .on = RF},
    {FOOT_UP, {{36, 0}, {44, 18}, {52, 0}}, .on = FORE},
    {FOOT_PITCH, {{38, 0}, {50, 38}, {68, 0}}, .on = HIND},
    {NECK_PITCH, {{16, -8}, {34, 44}, {50, 62}, {58, 44}, {72, 40}}},
    {HEAD_PITCH, {{16, -4}, {34, 44}, {50, 62}, {72, 36}}},
    {NECK_REACH, {{46, 8}, {54, -12}, {68, 0}}},
    {BLINK, {{44, 0}, {50, 100}, {62, 0}}},
    {EAR_BACK, {{20, 35}, {70, 35}}},
    END};

static const move GOAT_MOVES[] = {{"Idle", IDLE, 5.5f, .loops = true}, {"Attack", CLASH, 1.7f, .hit = 62}, {NULL}};

static const track LOW_JUMP[] = {WITH(LEAPING), {MIX, HELD(-20), .mix = LEAP_ARC}, END};
static const move SHEEP_MOVES[] = {
    {"Idle", IDLE, 6.5f, .loops = true},
    {TRAVELS("Jump"), LOW_JUMP, 1.25f, .on_the_move = true},
    {"Attack", RAM, 1.6f, .hit = 50},
    {NULL}};

static const track PERKY[] = {{NECK_PITCH, HELD(-6)}, {TAIL_UP, HELD(25)}, END};
/* clang-format on */

const repertoire GOAT_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &GALLOP}, {GOAT_MOVES, HOOF_MOVES}, PERKY};
const repertoire SHEEP_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &GALLOP}, {SHEEP_MOVES, HOOF_MOVES}};
