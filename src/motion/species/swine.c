#include "motion/plans/hooves.h"
#include "motion/species/all.h"

/* clang-format off */

/* The neck is too short to carry low, so the whole body wags with the stride. */
static const track WADDLING[] = {WITH(WALK_SWAY), {NECK_PITCH, HELD(-8)}, {YAW, WAVE(1.5f, 1, 10)}, {NECK_YAW, WAVE(3, 1, 20)}, END};
static const track BUSTLING[] = {WITH(TROT_SWAY), {NECK_PITCH, HELD(-14)}, {TAIL_UP, HELD(15)}, END};

/* A stiff barrel that see-saws, with the tail straight up. */
static const track BARRELLING[] = {
    {RISE, HELD(-7)},
    {RISE, WAVE(2.5f, 2, 44)},
    {HIND_RISE, WAVE(7, 1, 68)},
    {FORE_RISE, WAVE(7, 1, 22)},
    {ARCH, HELD(4)},
    {ARCH, WAVE(11, 1, 95)},
    {NECK_PITCH, WAVE(6, 1, 75)},
    {HEAD_PITCH, HELD(-8)},
    {HEAD_PITCH, WAVE(5, 1, 80)},
    {TAIL_STREAM, HELD(40)},
    {TAIL_UP, HELD(55)},
    {EAR_BACK, HELD(25)},
    {HOME_IN, HELD(30), .on = FORE},
    {HOME_IN, HELD(-25), .on = HIND},
    END};

static const track SHORT_TROT[] = {{MIX, HELD(60), .mix = HOOF_TROT}, {MIX, HELD(35), .mix = HOOF_WALK}, END};
static const track SHORT_GALLOP[] = {{MIX, HELD(80), .mix = HOOF_GALLOP}, END};

#define HEIGHT 0.51f
static const gait WALK =        {"walk",   "Walk", HEIGHT, {0.3f, 1, 0.72f},     {1.1f, 1.6f, 0.62f},    0.75f, {.25f, .75f, 0, .5f},  0.9f, WADDLING, HOOF_WALK};
static const gait TROT =        {"trot",   "Trot", HEIGHT, {1.4f, 2.2f, 0.50f},  {3.4f, 3, 0.40f},       2.1f,  {.52f, .02f, 0, .5f},  0.9f, BUSTLING, SHORT_TROT};
static const gait BOAR_GALLOP = {"gallop", "Run",  HEIGHT, {4.8f, 2.45f, 0.30f}, {10.5f, 2.95f, 0.22f},  5.4f,  {.55f, .65f, 0, .12f}, 1.3f, BARRELLING, HOOF_GALLOP};
static const gait PIG_GALLOP =  {"gallop", "Run",  HEIGHT, {3.6f, 2.6f, 0.34f},  {4.6f, 2.9f, 0.30f},    3.8f,  {.52f, .65f, 0, .14f}, 1.1f, BARRELLING, SHORT_GALLOP};

static const track SNIFFING[] = {{HEAD_PITCH, {{22, 0}, {26, 1.5f}, {40, 1.5f}, {44, 0}}, .beats = 30}, END};
static const track IDLE[] = {WITH(SHIFTING), WITH(SNIFFING), {TAIL_SIDE, WAVE(22, 7, 3.5f)}, END};
static const track LIE[] = {WITH(COUCHED), WITH(BREATHING), WITH(LISTENING), WITH(SNIFFING), END};

/* Stretched out on its belly, with its chin between its trotters. */
static const track SLEEP[] = {
    WITH(HAUNCHES_DOWN),
    WITH(DOZING),
    {FORE_DOWN, HELD(101)},
    {FLAT, HELD(100), .on = FORE},
    {FOOT_OUT, HELD(10), .on = FORE},
    {NECK_YAW, HELD(12)},
    {HEAD_PITCH, HELD(16)},
    END};

/* It ploughs with its snout, flips the soil up, and chews what it finds. */
static const track ROOT[] = {
    {HEAD_DOWN, {{0, 100}, {18, 100}, {25, 72}, {32, 100}, {48, 100}, {58, 45}, {86, 45}, {100, 100}}},
    {HEAD_PITCH, {{0, 64}, {17, 52}, {25, 26}, {33, 64}, {48, 52}, {58, 8}, {86, 10}, {100, 64}}},
    {AHEAD, {{18, 9}, {30, -1}, {48, 9}, {64, 0}}},
    {NECK_YAW, {{16, 10}, {46, -10}, {66, 0}}},
    {GAPE, {{52, 0}, {58, 30}, {86, 30}, {92, 0}}},
    {GAPE, {{52, 0}, {58, 30}, {86, 30}, {92, 0}}, .beats = 13},
    {FOOT_AHEAD, HELD(12), .on = LF},
    {FOOT_AHEAD, HELD(-18), .on = RF},
    {TAIL_SIDE, WAVE(28, 6, 0)},
    END};

/* It rushes in low, and rips up and sideways with an open mouth. */
static const track SLASH[] = {
    {AHEAD, {{24, -18}, {44, 42}, {54, 40}, {74, 20}, {94, 0}}},
    {RISE, {{24, -9}, {42, -10}, {56, 0}, {72, -6}}},
    {PITCH, {{24, 4}, {42, 7}, {56, -15}, {72, 2}}},
    {FOOT_AHEAD, {{26, 0}, {41, 44}, {72, 44}, {88, 0}}, .on = LF},
    {FOOT_AHEAD, {{32, 0}, {46, 28}, {82, 28}, {97, 0}}, .on = RF},
    {FREE, {{46, 0}, {54, 70}, {60, 70}, {70, 0}}, .on = FORE},
    {FOOT_PITCH, {{30, 0}, {46, 36}, {70, 0}}, .on = HIND},
    {NECK_PITCH, {{22, 20}, {42, 26}, {56, -22}, {76, 2}}},
    {HEAD_PITCH, {{22, 20}, {42, 26}, {55, -48}, {76, 0}}},
    {NECK_YAW, {{42, -14}, {56, 24}, {80, 0}}},
    {HEAD_ROLL, {{42, -10}, {56, 28}, {80, 0}}},
    {GAPE, {{24, 25}, {44, 90}, {58, 90}, {68, 0}}},
    {EAR_BACK, {{18, 40}, {70, 40}}},
    {TAIL_UP, {{24, 50}, {60, 70}}},
    END};

/* Two grunts, and then a squeal with its snout in the air. */
static const track SQUEAL[] = {
    {NECK_PITCH, {{8, -6}, {14, 0}, {20, -8}, {27, 2}, {42, -22}, {78, -24}}},
    {HEAD_PITCH, {{8, -10}, {14, 0}, {20, -14}, {27, 2}, {42, -50}, {78, -54}}},
    {GAPE, {{8, 35}, {14, 0}, {20, 45}, {27, 0}, {42, 100}, {76, 95}, {88, 0}}},
    {HEAD_ROLL, {{38, 0}, {46, 4}, {74, 4}, {82, 0}}, .beats = 9},
    {HIND_RISE, {{28, 0}, {44, -5}, {78, -5}}},
    {EAR_BACK, {{28, 0}, {42, 30}, {78, 30}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 6, .loops = true},
    {"Eat", ROOT, 3.6f, .loops = true},
    {"Lie", LIE, 6, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"GetUp", RISING_FORE_FIRST, 2, .from = LYING},
    {"Call", SQUEAL, 2},
    {"Attack", SLASH, 1.2f, .hit = 50},
    {NULL}};

static const move PIG_MOVES[] = {{TRAVELS("Jump"), HEAVY_JUMP, 1.15f, .on_the_move = true}, {NULL}};
/* clang-format on */

const repertoire BOAR_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &BOAR_GALLOP}, {MOVES, HOOF_MOVES}};
const repertoire PIG_MOTION = {&QUADRUPED_BODY, {&WALK, &TROT, &PIG_GALLOP}, {PIG_MOVES, MOVES, HOOF_MOVES}};
