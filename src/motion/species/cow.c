#include "motion/plans/hooves.h"
#include "motion/species/all.h"

/* clang-format off */

/* The hips roll under its weight, and the head hangs. */
static const track PLODDING[] = {
    WITH(WALK_SWAY),
    {ROLL, WAVE(1.4f, 1, 32)},
    {ASIDE, WAVE(0.8f, 1, 45)},
    {NECK_YAW, WAVE(3, 1, 30)},
    {NECK_PITCH, WAVE(1.5f, 2, 42)},
    {HEAD_PITCH, HELD(-8)},
    END};

/* A rocking horse, with its tail in the air. */
static const track LUMBERING[] = {
    WITH(TRANSVERSE_SWAY),
    {PITCH, WAVE(2.5f, 1, 62)},
    {ARCH, WAVE(4, 1, 40)},
    {NECK_PITCH, HELD(-16)},
    {TAIL_UP, HELD(22)},
    {TAIL_CURL, HELD(-40)},
    END};

static const track LOW_GALLOP[] = {{MIX, HELD(60), .mix = HOOF_GALLOP}, {MIX, HELD(30), .mix = HOOF_TROT}, END};
static const track LOW_TROT[] = {{MIX, HELD(50), .mix = HOOF_TROT}, {MIX, HELD(50), .mix = HOOF_WALK}, END};

#define HEIGHT 1.11f
static const gait WALK =   {"walk",   "Walk", HEIGHT, {0.5f, 0.65f, 0.73f}, {1.4f, 0.95f, 0.65f}, 1.1f, {.25f, .75f, 0, .5f},  0.9f,  PLODDING, HOOF_WALK};
static const gait TROT =   {"trot",   "Trot", HEIGHT, {2, 1.35f, 0.52f},    {3.6f, 1.65f, 0.43f}, 2.8f, {.53f, .03f, 0, .5f},  0.9f,  TROT_SWAY, LOW_TROT};
static const gait GALLOP = {"gallop", "Run",  HEIGHT, {4.8f, 1.8f, 0.38f},  {9, 2.2f, 0.28f},     6.5f, {.36f, .54f, 0, .16f}, 1.1f,  LUMBERING, LOW_GALLOP};

static const track IDLE[] = {WITH(SHIFTING), WITH(SWISHING), WITH(CHEWING), END};

/* Long and level, with the flanks drawn in. */
static const track MOO[] = {
    {NECK_PITCH, {{12, 6}, {32, -12}, {74, -16}}},
    {NECK_REACH, {{12, -3}, {32, 16}, {76, 16}}},
    {HEAD_PITCH, {{12, 4}, {32, -52}, {72, -60}, {92, -3}}},
    {GAPE, {{20, 0}, {36, 45}, {58, 95}, {72, 80}, {84, 0}}},
    {ARCH, {{14, -3}, {72, 8}}},
    {EAR_BACK, {{32, 26}, {76, 26}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 6, .loops = true},
    {TRAVELS("Jump"), HEAVY_JUMP, 1.2f, .on_the_move = true},
    {"Call", MOO, 2.4f},
    {"Attack", GORING, 1.45f, .hit = 48},
    {NULL}};
/* clang-format on */

const repertoire COW_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &GALLOP}, {MOVES, HOOF_MOVES}};
