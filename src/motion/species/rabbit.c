#include "motion/plans/gnawers.h"
#include "motion/species/all.h"

#define RABBIT_HEIGHT 0.125f

/* clang-format off */

/* The fore paws walk out until it is long and low, and then the rump hops up to them. */
static const track LOLLOP_SWAY[] = {
    {HIND_RISE, {{0, 8}, {14, 2}, {40, 8}, {60, 20}, {78, 32}, {100, 8}}},
    {FORE_RISE, {{0, -4}, {26, 5}, {58, -4}, {80, -5}, {100, -4}}},
    {ARCH, {{0, 14}, {54, -22}, {100, 14}}},
    {AHEAD, WAVE(8, 1, 62)},
    {NECK_PITCH, HELD(10)},
    {NECK_PITCH, WAVE(7, 1, 70)},
    {HEAD_PITCH, WAVE(3, 1, 80)},
    {TAIL_UP, WAVE(12, 1, 80)},
    {EAR_BACK, HELD(8)},
    {HOME_AHEAD, HELD(4), .on = FORE},
    {HOME_AHEAD, HELD(-16), .on = HIND},
    {HOME_IN, HELD(20), .on = FORE},
    END};

static const track LOLLOP_STEP[] = {
    WITH(CREEPING_STEP),
    {LIFT, HELD(6), .on = HIND},
    END};

/* It flies stretched out, lands on one fore paw and then the other, and flies again rolled up. */
static const track BOUND_SWAY[] = {
    {HIND_RISE, {{0, 20}, {9, 12}, {20, 30}, {36, 54}, {52, 46}, {68, 36}, {86, 36}, {100, 20}}},
    {FORE_RISE, {{0, 30}, {20, 52}, {30, 46}, {43, -2}, {56, -4}, {71, -2}, {86, 18}, {100, 30}}},
    {ARCH, {{0, 15}, {24, -34}, {42, -27}, {68, 8}, {86, 24}, {100, 15}}},
    {AHEAD, {{0, 0}, {20, 0}, {44, 30}, {72, -8}, {100, 0}}},
    {NECK_PITCH, HELD(16)},
    {NECK_PITCH, WAVE(8, 1, 15)},
    {HEAD_PITCH, HELD(-6)},
    {TAIL_UP, HELD(15)},
    {EAR_BACK, HELD(42)},
    {EAR_OUT, HELD(10)},
    {HOME_AHEAD, HELD(-38), .on = HIND},
    {HOME_IN, HELD(45), .on = FORE},
    {HOME_IN, HELD(15), .on = HIND},
    END};

static const track HALF_BOUND_SWAY[] = {
    {HIND_RISE, {{0, 14}, {14, 6}, {32, 28}, {52, 38}, {76, 34}, {100, 14}}},
    {FORE_RISE, {{0, 6}, {28, 36}, {52, 0}, {70, -4}, {88, -2}, {100, 6}}},
    {ARCH, {{0, 18}, {38, -28}, {56, -20}, {88, 16}, {100, 18}}},
    {NECK_PITCH, HELD(10)},
    {NECK_PITCH, WAVE(8, 1, 25)},
    {TAIL_UP, HELD(12)},
    {EAR_BACK, HELD(16)},
    {AHEAD, WAVE(14, 1, 52)},
    {HOME_AHEAD, HELD(-8), .on = FORE},
    {HOME_AHEAD, HELD(-24), .on = HIND},
    {HOME_IN, HELD(40), .on = FORE},
    END};

static const track HALF_BOUND_STEP[] = {{MIX, HELD(40), .mix = LOLLOP_STEP}, {MIX, HELD(60), .mix = BOUNDING_STEP}, END};

/*                               name          clip    height         slow                  fast            clip speed  LF    RF   LH RH  reach */
static const gait LOLLOP =     {"lollop",     "Walk", RABBIT_HEIGHT, {0.1f, 1.1f, 0.70f},  {0.4f, 1.8f, 0.60f}, 0.24f, {.42f, .58f, 0, 0}, 1.1f,  LOLLOP_SWAY, LOLLOP_STEP};
static const gait HALF_BOUND = {"half-bound", NULL,   RABBIT_HEIGHT, {0.7f, 2.2f, 0.34f},  {1.8f, 2.8f, 0.26f}, 1.2f,  {.50f, .62f, 0, 0}, 1.4f,  HALF_BOUND_SWAY, HALF_BOUND_STEP};
static const gait BOUND =      {"bound",      "Run",  RABBIT_HEIGHT, {3.2f, 3.4f, 0.20f},  {10, 4.4f, 0.14f},   3.2f,  {.42f, .52f, 0, 0}, 1.55f, BOUND_SWAY, BOUNDING_STEP};

/* Each ear listens by itself. */
static const track SWIVELLING[] = {
    {EAR_TURN, {{8, 0}, {12, 45}, {30, 45}, {36, 0}, {70, 0}, {73, -20}, {82, 0}}, .on = LEFTS},
    {EAR_BACK, {{8, 0}, {12, 28}, {30, 28}, {36, 0}}, .on = LEFTS},
    {EAR_TURN, {{40, 0}, {44, 45}, {62, 45}, {68, 0}}, .on = RIGHTS},
    {EAR_BACK, {{40, 0}, {44, 32}, {62, 32}, {68, 0}}, .on = RIGHTS},
    {NECK_YAW, {{14, 0}, {20, 16}, {36, 16}, {48, -14}, {72, -14}, {82, 0}}},
    {BLINK, {{44, 0}, {46, 100}, {49, 0}}},
    {ARCH, WAVE(1.2f, 6, 25)},
    WITH(WHIFFLING),
    END};

static const track UPRIGHT[] = {
    {PITCH, HELD(-62)},
    {ARCH, HELD(-34)},
    {AHEAD, HELD(12)},
    {HIND_DOWN, HELD(60)},
    WITH(PAWS_TO_CHEST),
    {FOOT_UP, HELD(-16), .on = FORE},
    {NECK_PITCH, HELD(-42)},
    {NECK_REACH, HELD(18)},
    END};

static const track ALERT[] = {
    WITH(UPRIGHT),
    {HEAD_PITCH, HELD(-10)},
    {EAR_BACK, HELD(-8)},
    {NECK_YAW, {{18, 0}, {23, 28}, {44, 28}, {51, -26}, {78, -26}, {85, 0}}},
    {EAR_TURN, {{12, 0}, {16, 35}, {28, 0}}, .on = LEFTS},
    {EAR_TURN, {{40, 0}, {44, 35}, {56, 0}}, .on = RIGHTS},
    WITH(WHIFFLING),
    END};

/* Up on its fore toes, which stand between the hind. */
static const track SIT[] = {
    {HIND_DOWN, HELD(100)},
    {FORE_RISE, HELD(24)},
    {ARCH, HELD(8)},
    {FOOT_AHEAD, HELD(-34), .on = FORE},
    {FOOT_PITCH, HELD(42), .on = FORE},
    {FOLD, HELD(20), .on = FORE},
    {NECK_PITCH, HELD(-26)},
    {NECK_REACH, HELD(10)},
    WITH(SWIVELLING),
    END};

/* It crops, and lifts its head to chew. */
static const track EAT[] = {
    {HEAD_DOWN, {{0, 94}, {12, 96}, {20, 90}, {30, 96}, {42, 92}, {54, 0}, {84, 0}, {100, 94}}},
    {HEAD_PITCH, {{0, 46}, {40, 48}, {54, 0}, {84, 0}, {100, 46}}},
    {HEAD_YAW, {{14, 10}, {22, -4}, {32, -10}, {44, 0}}},
    {ARCH, HELD(8)},
    {GAPE, HELD(22)},
    {GAPE, WAVE(22, 12, 0)},
    {EAR_BACK, {{0, 30}, {42, 30}, {54, 0}, {84, 0}, {100, 30}}},
    END};

/* It stretches out to the water, with its ears laid back. */
static const track DRINK[] = {
    {HEAD_DOWN, HELD(97)},
    {HEAD_DOWN, WAVE(2, 8, 0)},
    {HEAD_PITCH, HELD(30)},
    {AHEAD, HELD(24)},
    {ARCH, HELD(-22)},
    {HIND_RISE, HELD(14)},
    {FORE_DOWN, HELD(60)},
    {NECK_REACH, HELD(14)},
    {FOOT_PITCH, HELD(12), .on = HIND},
    {GAPE, HELD(12)},
    {GAPE, WAVE(12, 8, 3)},
    {EAR_BACK, HELD(68)},
    {BLINK, HELD(30)},
    END};

/* At ease it lies long, with both feet kicked out behind. */
static const track SPRAWLED_HIND[] = {
    {HIND_DOWN, HELD(100)},
    {ARCH, HELD(-28)},
    {ROLL, HELD(24)},
    {TWIST, HELD(-22)},
    {FREE, HELD(100), .on = HIND},
    {LIMP, HELD(100), .on = HIND},
    {FOOT_AHEAD, HELD(-195), .on = LH},
    {FOOT_AHEAD, HELD(-180), .on = RH},
    {FOOT_UP, HELD(-20), .on = HIND},
    {FOOT_PITCH, HELD(140), .on = HIND},
    END};

static const track SPRAWLED_FORE[] = {{FORE_DOWN, HELD(100)}, {FOLD, HELD(-10), .on = FORE}, {FOOT_AHEAD, HELD(36), .on = FORE}, END};
static const track LIE[] = {WITH(SPRAWLED_HIND), WITH(SPRAWLED_FORE), WITH(SWIVELLING), END};

static const track LIE_DOWN[] = {
    {MIX, {{8, 0}, {46, 100}, {100, 100}}, .mix = SPRAWLED_FORE},
    {MIX, {{38, 0}, {88, 100}, {100, 100}}, .mix = SPRAWLED_HIND},
    {HIND_RISE, {{30, 6}, {50, 20}, {74, 0}}},
    {NECK_PITCH, {{24, 18}, {60, 4}, {84, 8}}},
    {EAR_BACK, {{30, 20}, {80, 14}}},
    {FORE_DOWN, {{8, 0}, {46, -40}, {62, -34}, {88, 0}}},
    END};

static const track GET_UP[] = {
    {MIX, {{0, 100}, {8, 100}, {56, 0}}, .mix = SPRAWLED_HIND},
    {MIX, {{0, 100}, {36, 100}, {74, 0}}, .mix = SPRAWLED_FORE},
    {HIND_RISE, {{14, 0}, {44, 22}, {70, 0}}},
    {NECK_PITCH, {{16, 10}, {76, -12}}},
    {HEAD_ROLL, {{72, 0}, {80, 12}, {88, -10}}},
    {FORE_DOWN, {{8, 0}, {36, -36}, {74, 0}}},
    END};

/* A loaf: paws tucked away, chin down, and ears along its back. */
static const track SLEEP[] = {
    {HIND_DOWN, HELD(100)},
    {FORE_DOWN, HELD(80)},
    {ARCH, HELD(24)},
    {ARCH, WAVE(2, 3, 25)},
    {FOOT_AHEAD, HELD(8), .on = FORE},
    {NECK_REACH, HELD(-30)},
    {HEAD_DOWN, HELD(45)},
    {HEAD_PITCH, HELD(14)},
    {EAR_BACK, HELD(58)},
    {EAR_OUT, HELD(8)},
    {EAR_BACK, {{60, 0}, {63, -14}, {68, 0}}, .on = LEFTS},
    {BLINK, HELD(100)},
    END};

/* Its alarm: it throws its rump up and slams both hind feet down, twice. */
static const track THUMP[] = {
    {HIND_RISE, {{12, -4}, {27, 68}, {36, 0}, {48, -2}, {63, 68}, {72, 0}, {80, 4}}},
    {FOOT_UP, {{17, 0}, {28, 50}, {34, 0}, {53, 0}, {64, 50}, {70, 0}}, .on = HIND},
    {FOOT_PITCH, {{12, 0}, {26, 30}, {35, 0}, {48, 0}, {62, 30}, {71, 0}}, .on = HIND},
    {FOOT_AHEAD, {{17, 0}, {26, -48}, {34, 0}, {53, 0}, {62, -48}, {70, 0}}, .on = HIND},
    {AHEAD, {{12, 4}, {27, 14}, {40, 4}, {63, 14}, {78, 2}}},
    {ARCH, {{12, 6}, {27, -12}, {38, 6}, {63, -12}, {74, 6}}},
    {NECK_PITCH, {{12, -20}, {84, -20}}},
    {HEAD_PITCH, {{12, -8}, {84, -8}}},
    {EAR_BACK, {{10, -10}, {84, -10}}},
    {TAIL_UP, {{14, 35}, {80, 35}}},
    END};

/* It rears with its ears flat, and boxes. */
static const track BOX[] = {
    {MIX, {{8, 0}, {26, 90}, {72, 85}, {92, 0}}, .mix = UPRIGHT},
    {AHEAD, {{10, -10}, {26, 0}, {38, 26}, {66, 32}, {90, 4}}},
    {HIND_RISE, {{10, -4}, {34, 36}, {66, 36}, {86, 0}}},
    {FOOT_PITCH, {{18, 0}, {36, 32}, {66, 32}, {86, 0}}, .on = HIND},
    {FOOT_AHEAD, {{20, 0}, {30, 110}, {38, 55}, {44, 0}, {53, 110}, {61, 55}, {68, 0}}, .on = LF},
    {FOOT_AHEAD, {{31, 0}, {41, 110}, {49, 55}, {55, 0}, {64, 110}, {72, 55}, {80, 0}}, .on = RF},
    {FOOT_UP, {{28, 0}, {36, -30}, {44, 0}, {51, 0}, {59, -30}, {68, 0}}, .on = LF},
    {FOOT_UP, {{39, 0}, {47, -30}, {55, 0}, {62, 0}, {70, -30}, {80, 0}}, .on = RF},
    {FOOT_PITCH, {{18, 0}, {30, -105}, {68, -105}, {82, 0}}, .on = FORE},
    {FOLD, {{18, 0}, {30, -40}, {68, -40}, {82, 0}}, .on = FORE},
    {TWIST, {{26, 0}, {36, -14}, {47, 14}, {59, -14}, {70, 14}, {82, 0}}},
    {HEAD_PITCH, {{26, -12}, {70, -8}}},
    {EAR_BACK, {{12, 60}, {80, 60}}},
    {GAPE, {{26, 40}, {70, 40}}},
    END};

static const move MOVES[] = {
    {"Idle", SWIVELLING, 6, .loops = true},
    {"Alert", ALERT, 5, .loops = true},
    {"Eat", EAT, 4, .loops = true},
    {"Drink", DRINK, 3, .loops = true},
    {"Sit", SIT, 6, .loops = true},
    {"LieDown", LIE_DOWN, 2, .to = LYING},
    {"Lie", LIE, 6, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 5, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 1.5f, .from = LYING},
    {"Call", THUMP, 1.9f},
    {"Attack", BOX, 2, .hit = 36, .hit_limb = LF},
    {NULL}};
/* clang-format on */

const repertoire RABBIT_MOTION = {&QUADRUPED_BODY, {&LOLLOP, &HALF_BOUND, &BOUND}, {MOVES, GNAWER_MOVES}};
