#include "motion/plans/gnawers.h"
#include "motion/species/all.h"

#define RAT_HEIGHT 0.052f

/* clang-format off */

/* Nose down and belly low, with a wave running down its back and out along the tail. */
static const track CREEP_SWAY[] = {
    {HIND_RISE, HELD(10)},
    {FORE_RISE, HELD(2)},
    {HIND_RISE, WAVE(2, 2, 32)},
    {ARCH, HELD(-10)},
    {BEND, WAVE(10, 1, 92)},
    {ROLL, WAVE(4, 1, 32)},
    {TWIST, WAVE(4, 1, 73)},
    {NECK_PITCH, HELD(8)},
    {HEAD_PITCH, HELD(4)},
    {TAIL_SIDE, WAVE(10, 1, 10)},
    {HOME_IN, HELD(22)},
    {HOME_AHEAD, HELD(2), .on = FORE},
    {HOME_AHEAD, HELD(4), .on = HIND},
    {TAIL_UP, HELD(-13)},
    END};

static const track SCURRY_SWAY[] = {
    {RISE, HELD(3)},
    {RISE, WAVE(3, 2, 47)},
    {HIND_RISE, HELD(16)},
    {ARCH, HELD(-24)},
    {BEND, WAVE(9, 1, 0)},
    {ROLL, WAVE(3, 1, 24)},
    {NECK_REACH, HELD(10)},
    {HEAD_PITCH, HELD(-6)},
    {TAIL_UP, HELD(-16)},
    {TAIL_CURL, HELD(-8)},
    {TAIL_SIDE, WAVE(7, 1, 10)},
    {EAR_BACK, HELD(15)},
    {HOME_IN, HELD(30)},
    {HOME_AHEAD, HELD(6), .on = FORE},
    END};

static const track SCURRY_STEP[] = {
    WITH(CREEPING_STEP),
    {LIFT, HELD(5)},
    {FOOT_PITCH, {{30, 0}, {56, 14}, {90, 0}}, .on = HIND},
    END};

static const track BOUND_SWAY[] = {
    {HIND_RISE, {{0, 20}, {14, 10}, {32, 26}, {52, 38}, {78, 36}, {100, 20}}},
    {FORE_RISE, {{0, 14}, {28, 38}, {48, 5}, {66, 0}, {84, 2}, {100, 14}}},
    {ARCH, {{0, 22}, {34, -34}, {50, -26}, {90, 20}, {100, 22}}},
    {NECK_REACH, HELD(10)},
    {NECK_PITCH, WAVE(8, 1, 20)},
    {HEAD_PITCH, HELD(-6)},
    {TAIL_STREAM, HELD(40)},
    {AHEAD, WAVE(10, 1, 44)},
    {TAIL_UP, {{0, 22}, {34, -20}, {54, -26}, {100, 22}}},
    {EAR_BACK, HELD(35)},
    {HOME_IN, HELD(35), .on = FORE},
    {HOME_AHEAD, HELD(-2), .on = FORE},
    {HOME_AHEAD, HELD(-18), .on = HIND},
    END};

static const track BOUND_STEP[] = {
    {MIX, HELD(40), .mix = CREEPING_STEP},
    {MIX, HELD(60), .mix = BOUNDING_STEP},
    {FOOT_PITCH, {{46, 0}, {64, -36}, {86, 0}}, .on = FORE},
    {LIFT, {{56, 0}, {76, -8}, {92, 0}}, .on = FORE},
    END};

/*                           name     clip    height      slow                  fast              clip speed  LF    RF    LH RH    reach */
static const gait CREEP =  {"walk",  "Walk", RAT_HEIGHT, {0.1f, 2.2f, 0.72f},  {0.36f, 3.8f, 0.6f}, 0.22f, {.25f, .75f, 0, .5f}, 1.2f, CREEP_SWAY, CREEPING_STEP};
static const gait SCURRY = {"trot",  "Trot", RAT_HEIGHT, {0.45f, 4.4f, 0.52f}, {0.8f, 5.8f, 0.42f}, 0.6f,  {.52f, .02f, 0, .5f}, 1.1f, SCURRY_SWAY, SCURRY_STEP};
static const gait BOUND =  {"bound", "Run",  RAT_HEIGHT, {1, 6.8f, 0.36f},     {2.3f, 8, 0.24f},    1.3f,  {.47f, .56f, 0, 0},   1.1f, BOUND_SWAY, BOUND_STEP};

/* It tests the air, and then the ground. */
static const track IDLE[] = {
    {NECK_PITCH, {{8, 0}, {14, -26}, {32, -28}, {40, 0}, {52, 0}, {58, 10}, {80, 10}, {88, 0}}},
    {HEAD_PITCH, {{8, 0}, {14, -28}, {32, -32}, {40, 0}, {52, 0}, {58, 10}, {80, 10}, {88, 0}}},
    {NECK_YAW, {{10, 0}, {16, 18}, {24, 16}, {30, -8}, {52, 0}, {58, -24}, {70, -20}, {76, 10}, {90, 0}}},
    {AHEAD, {{20, 4}, {44, -2}, {66, 5}}},
    {EAR_TURN, {{42, 0}, {45, 25}, {52, 0}}},
    {BLINK, {{38, 0}, {40, 100}, {43, 0}}},
    {ARCH, WAVE(1.3f, 8, 25)},
    {TAIL_SIDE, WAVE(8, 1, 25)},
    WITH(WHIFFLING),
    END};

/* At full stretch, propped on its tail. */
static const track ALERT[] = {
    {PITCH, HELD(-68)},
    {ARCH, HELD(-26)},
    {AHEAD, HELD(-4)},
    {HIND_RISE, HELD(8)},
    WITH(PAWS_TO_CHEST),
    {NECK_PITCH, HELD(-52)},
    {HEAD_PITCH, HELD(-26)},
    {NECK_YAW, {{18, 0}, {23, 28}, {44, 28}, {51, -26}, {78, -26}, {85, 0}}},
    {BEND, {{20, 0}, {30, 7}, {46, 7}, {58, -7}, {80, -7}, {92, 0}}},
    {TAIL_UP, HELD(35)},
    {EAR_BACK, HELD(-12)},
    WITH(WHIFFLING),
    END};

static const track HUNCHED[] = {
    {HIND_RISE, HELD(-6)},
    {ARCH, HELD(36)},
    {TAIL_UP, HELD(45)},
    {TAIL_LIMP, HELD(50)},
    END};

static const track SIT[] = {
    WITH(HUNCHED),
    {FORE_RISE, HELD(22)},
    {FOOT_AHEAD, HELD(-56), .on = FORE},
    {FOOT_PITCH, HELD(30), .on = FORE},
    {NECK_PITCH, HELD(-20)},
    {TAIL_SIDE, HELD(120)},
    WITH(LISTENING),
    WITH(WHIFFLING),
    END};

/* On its haunches, it turns the food in its paws and nibbles. */
static const track EAT[] = {
    WITH(HUNCHED),
    {PITCH, HELD(-44)},
    {AHEAD, HELD(-22)},
    {FREE, HELD(100), .on = FORE},
    {FOOT_AHEAD, HELD(-17), .on = FORE},
    {FOOT_UP, HELD(-16), .on = FORE},
    {FOOT_OUT, HELD(-22), .on = FORE},
    {FOOT_UP, WAVE(3, 4, 0), .on = LF},
    {FOOT_UP, WAVE(3, 4, 12), .on = RF},
    {NECK_PITCH, {{0, -30}, {56, -30}, {64, -48}, {84, -48}, {92, -30}, {100, -30}}},
    {HEAD_PITCH, {{0, 26}, {56, 26}, {64, -2}, {84, -2}, {92, 26}, {100, 26}}},
    {HEAD_PITCH, WAVE(2, 14, 0)},
    {GAPE, HELD(22)},
    {GAPE, WAVE(22, 14, 0)},
    {TAIL_SIDE, HELD(45)},
    END};

static const track DRINK[] = {
    {HEAD_DOWN, HELD(78)},
    {HEAD_DOWN, WAVE(3, 12, 0)},
    {HEAD_PITCH, HELD(36)},
    {AHEAD, HELD(14)},
    {HIND_RISE, HELD(16)},
    {FORE_DOWN, HELD(30)},
    {FOOT_OUT, HELD(8), .on = FORE},
    {GAPE, HELD(14)},
    {GAPE, WAVE(14, 12, 2)},
    {EAR_BACK, HELD(20)},
    {TAIL_UP, HELD(-18)},
    END};

static const track FLAT_HIND[] = {
    {HIND_DOWN, HELD(92)},
    {ARCH, HELD(-30)},
    {FOOT_OUT, HELD(14), .on = HIND},
    {SPLAY, HELD(28), .on = HIND},
    {TAIL_LIMP, HELD(45)},
    {TAIL_SIDE, HELD(40)},
    {TAIL_UP, HELD(-16)},
    END};

static const track FLAT_FORE[] = {
    {FORE_DOWN, HELD(84)},
    {FOLD, HELD(-14), .on = FORE},
    {SPLAY, HELD(35), .on = FORE},
    {FOOT_AHEAD, HELD(34), .on = FORE},
    {FOOT_OUT, HELD(8), .on = FORE},
    END};

static const track LIE[] = {WITH(FLAT_HIND), WITH(FLAT_FORE), WITH(LISTENING), WITH(WHIFFLING), {ARCH, WAVE(1.3f, 8, 3)}, END};

static const track LIE_DOWN[] = {
    {MIX, {{14, 0}, {58, 100}, {100, 100}}, .mix = FLAT_FORE},
    {MIX, {{44, 0}, {90, 100}, {100, 100}}, .mix = FLAT_HIND},
    {ARCH, {{18, 14}, {50, 6}}},
    {HEAD_PITCH, {{20, 14}, {60, 0}}},
    END};

/* It gets up through a yawning stretch. */
static const track GET_UP[] = {
    {MIX, {{0, 100}, {8, 100}, {42, 0}}, .mix = FLAT_HIND},
    {MIX, {{0, 100}, {52, 100}, {86, 0}}, .mix = FLAT_FORE},
    {HIND_RISE, {{12, 0}, {42, 24}, {58, 24}, {84, 0}}},
    {FORE_RISE, {{12, 0}, {42, 7}, {58, 7}, {84, 0}}},
    {TAIL_UP, {{12, 0}, {42, -20}, {58, -20}, {84, 0}}},
    {HEAD_PITCH, {{20, 0}, {44, -22}, {58, -22}, {76, 0}}},
    {GAPE, {{26, 0}, {44, 80}, {56, 80}, {66, 0}}},
    END};

/* A ball, with its nose tucked in and its tail wound round. */
static const track SLEEP[] = {
    {HIND_DOWN, HELD(100)},
    {FORE_DOWN, HELD(100)},
    {ROLL, HELD(58)},
    {BEND, HELD(52)},
    {ARCH, HELD(62)},
    {ARCH, WAVE(2.5f, 4, 25)},
    {FREE, HELD(100)},
    {FOOT_UP, HELD(12), .on = FORE},
    {FOOT_OUT, HELD(-18), .on = RIGHTS},
    {FOOT_AHEAD, HELD(-30), .on = FORE},
    {FOOT_PITCH, HELD(70), .on = FORE},
    {FOOT_UP, HELD(14), .on = HIND},
    {NECK_YAW, HELD(100)},
    {HEAD_YAW, HELD(24)},
    {HEAD_DOWN, HELD(100)},
    {HEAD_PITCH, HELD(20)},
    {HEAD_ROLL, HELD(20)},
    {BLINK, HELD(100)},
    {EAR_BACK, HELD(30)},
    {TAIL_LIMP, HELD(60)},
    {TAIL_UP, HELD(-22)},
    {TAIL_CURL, HELD(-165)},
    {TAIL_SIDE, HELD(25)},
    END};

static const track SQUEAK[] = {
    {PITCH, {{10, 2}, {26, -16}, {74, -16}, {92, 0}}},
    {MIX, {{10, 0}, {26, 80}, {74, 80}, {92, 0}}, .mix = PAWS_TO_CHEST},
    {NECK_PITCH, {{10, 8}, {26, -36}, {74, -36}}},
    {HEAD_PITCH, {{10, 6}, {28, -48}, {42, -36}, {52, -52}, {62, -38}, {72, -48}, {92, 0}}},
    {GAPE, {{16, 0}, {28, 100}, {40, 30}, {50, 100}, {60, 30}, {70, 90}, {84, 0}}},
    {ARCH, {{10, -4}, {28, 14}, {40, 4}, {50, 14}, {60, 4}, {70, 12}}},
    {EAR_BACK, {{24, 30}, {76, 30}}},
    {TAIL_UP, {{26, 14}, {74, 14}}},
    END};

/* It bunches up, and springs with teeth and paws out. */
static const track LUNGE[] = {
    {MIX, {{14, 100}, {76, 100}}, .mix = SNARLING},
    {AHEAD, {{24, -28}, {42, 88}, {52, 96}, {70, 46}, {92, 0}}},
    {ARCH, {{24, 36}, {41, -40}, {56, -18}, {78, 10}}},
    {PITCH, {{24, -10}, {38, -20}, {54, 3}, {70, -8}, {88, 0}}},
    {HIND_RISE, {{24, -6}, {42, 22}, {60, 12}}},
    {FREE, {{16, 0}, {30, 90}, {70, 90}, {90, 0}}, .on = FORE},
    {FOOT_AHEAD, {{24, -14}, {40, 40}, {54, 16}, {74, -10}}, .on = FORE},
    {FOOT_UP, {{24, 18}, {40, 34}, {54, 0}, {72, 14}}, .on = FORE},
    {FOOT_PITCH, {{26, 0}, {43, 62}, {54, 62}, {80, 0}}, .on = HIND},
    {NECK_REACH, {{24, -14}, {42, 22}, {70, 0}}},
    {HEAD_PITCH, {{24, -8}, {38, -28}, {48, 12}, {70, 4}}},
    {GAPE, {{22, 30}, {36, 75}, {42, 75}, {47, -25}, {66, -25}, {80, 0}}},
    {HEAD_ROLL, {{47, 0}, {54, 22}, {61, -18}, {70, 0}}},
    {TAIL_UP, {{24, 24}, {44, -8}, {60, -10}}},
    {TAIL_SIDE, {{22, 30}, {44, -24}, {66, 16}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 7, .loops = true},
    {"Alert", ALERT, 6, .loops = true},
    {"Eat", EAT, 4.5f, .loops = true},
    {"Drink", DRINK, 3.6f, .loops = true},
    {"Sit", SIT, 7, .loops = true},
    {"LieDown", LIE_DOWN, 2, .to = LYING},
    {"Lie", LIE, 7, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 6, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 2.4f, .from = LYING},
    {"Call", SQUEAK, 2},
    {"Attack", LUNGE, 1.5f, .hit = 45},
    {NULL}};
/* clang-format on */

const repertoire RAT_MOTION = {&QUADRUPED_BODY, {&CREEP, &SCURRY, &BOUND}, {MOVES, GNAWER_MOVES}};
