/* The eagle lumbers on the ground, beats slowly, soars on flat wings and strikes with its talons. */
#include "motion/plans/bird.h"
#include "motion/species/all.h"

#define HEIGHT 0.26f

/* clang-format off */
static const track WADDLE[] = {
    WITH(BIRD_WALK_SWAY),
    {LEVEL, HELD(42)},
    {ROLL, WAVE(4, 1, 28)},
    {YAW, WAVE(-4, 1, 2)},
    {ASIDE, WAVE(3, 1, 32)},
    {HEAD_AHEAD, WAVE(3, 2, 10)},
    {TAIL_UP, HELD(-7)},
    {TAIL_SIDE, WAVE(-3, 1, 60)},
    {HOME_IN, HELD(-25)},
    END};

/* It holds its wings out for balance. */
static const track LOPE[] = {
    WITH(BIRD_RUN_SWAY),
    {LEVEL, HELD(68)},
    {NECK_PITCH, HELD(8)},
    {WING_OPEN, HELD(40)},
    {WING_UP, HELD(6)},
    {WING_UP, WAVE(10, 2, 5)},
    {TAIL_FAN, HELD(30)},
    {HOME_IN, HELD(-25)},
    END};

static const track FLYING[] = {
    {RISE, HELD(135)},
    {LEVEL, HELD(100)},
    {PITCH, HELD(-3)},
    {NECK_PITCH, HELD(26)},
    {HEAD_PITCH, HELD(6)},
    {TAIL_STREAM, HELD(100)},
    {TAIL_FAN, HELD(35)},
    {WING_OPEN, HELD(100)},
    {FOOT_AHEAD, HELD(-106)},
    {FOOT_UP, HELD(-24)},
    {FOOT_PITCH, HELD(105)},
    {TOE_CURL, HELD(90)},
    END};

static const track BEAT[] = {{MIX, HELD(85), .mix = WINGBEAT}, {RISE, WAVE(3, 1, 30)}, {TIPS_UP, HELD(5)}, END};
static const track FLY[] = {WITH(FLYING), WITH(BEAT), {FREE, HELD(100)}, END};

static const track SOAR[] = {
    WITH(FLYING), WITH(RIDING_THE_AIR), {FREE, HELD(100)},
    {WING_UP, HELD(5)},
    {WING_BACK, HELD(-6)},
    {HAND_UP, HELD(-3)},
    {HAND_BACK, HELD(-8)},
    {TIPS_UP, HELD(24)},
    {TAIL_FAN, HELD(55)},
    {HEAD_PITCH, HELD(14)},
    END};

static const track TAKE_OFF[] = {TAKING_OFF(FLYING, BEAT, 4), END};
static const track LAND[] = {LANDING(FLYING, BEAT, 5), END};
static const track IDLE[] = {WITH(PEERING), END};

/* It stands on its prey, takes hold, and tears upward with its back and legs. */
static const track EAT[] = {
    {LEVEL, HELD(100)},
    {PITCH, {{0, 8}, {16, 24}, {36, 22}, {52, 10}, {58, -10}, {82, -8}, {100, 8}}},
    {RISE, {{0, -8}, {18, -14}, {36, -12}, {56, 0}, {82, -3}, {100, -8}}},
    {AHEAD, {{0, -8}, {20, -8}, {52, -18}, {70, -10}, {100, -8}}},
    {NECK_PITCH, {{0, 44}, {16, 62}, {50, 66}, {58, 24}, {82, 20}, {100, 44}}},
    {HEAD_PITCH, {{0, 56}, {16, 76}, {50, 88}, {58, 36}, {70, 4}, {82, 14}, {100, 56}}},
    {HEAD_DOWN, {{4, 0}, {17, 100}, {36, 100}, {52, 60}, {57, 0}}},
    {HEAD_ROLL, {{20, 0}, {28, 18}, {38, -16}, {48, 14}, {58, 0}}},
    {GAPE, {{4, 0}, {13, 70}, {20, 8}, {62, 8}, {68, 60}, {73, 8}, {78, 45}, {84, 0}}},
    {WING_OPEN, {{0, 10}, {36, 10}, {54, 24}, {72, 10}, {100, 10}}},
    {TAIL_UP, HELD(-22)},
    END};

/* It sleeps on one foot. */
static const track SLEEP[] = {
    WITH(ASLEEP), WITH(HEAD_TUCKED),
    {RISE, HELD(-12)},
    {ASIDE, HELD(8)},
    {NECK_REACH, HELD(-8)},
    {HEAD_PITCH, HELD(16)},
    {FOOT_UP, HELD(26), .on = RIGHTS},
    {FOOT_AHEAD, HELD(-4), .on = RIGHTS},
    {FOOT_PITCH, HELD(30), .on = RIGHTS},
    {TOE_CURL, HELD(100), .on = RIGHTS},
    END};

/* It throws its head right back, and screams in a run of notes. */
static const track SCREAM[] = {
    {PITCH, {{12, 10}, {30, -4}, {70, -5}}},
    {NECK_PITCH, {{12, 18}, {30, -16}, {68, -22}, {90, 4}}},
    {NECK_REACH, {{12, -6}, {30, 24}, {70, 24}}},
    {HEAD_PITCH, {{12, 8}, {30, -62}, {66, -78}, {90, 2}}},
    {HEAD_PITCH, {{26, 0}, {34, 6}, {70, 6}, {80, 0}}, .beats = 10},
    {GAPE, {{12, 0}, {24, 85}, {74, 80}, {86, 0}}},
    {GAPE, {{24, 0}, {32, 20}, {70, 20}, {80, 0}}, .beats = 10},
    {WING_OPEN, {{12, 0}, {30, 13}, {72, 13}, {90, 0}}},
    END};

/* It springs with one beat, throws both feet forward under raised wings, and clenches them. */
static const track STRIKE[] = {
    {RISE, {{16, -20}, {22, -14}, {32, 30}, {46, 62}, {58, 40}, {68, 3}, {76, -16}, {90, -2}}},
    {AHEAD, {{16, -6}, {48, 36}, {68, 6}, {78, 0}}},
    {LEVEL, {{16, 55}, {40, 0}, {62, 0}, {76, 40}}},
    {PITCH, {{26, 0}, {46, -22}, {64, -6}, {74, 0}}},
    {NECK_PITCH, {{16, 10}, {46, 50}, {66, 24}, {84, 6}}},
    {HEAD_PITCH, {{20, 0}, {46, 28}, {72, 22}}},
    {FREE, {{24, 0}, {31, 100}, {61, 100}, {69, 0}}},
    {FOOT_AHEAD, {{30, 0}, {37, 6}, {46, 42}, {53, 34}, {67, 0}}},
    {FOOT_UP, {{28, 0}, {38, 30}, {46, 26}, {54, 18}, {68, 0}}},
    {FOOT_PITCH, {{24, 0}, {32, 30}, {45, -45}, {54, -10}, {66, 0}}},
    {TOE_CURL, {{26, 0}, {33, 35}, {43, -40}, {47, -40}, {52, 90}, {59, 70}, {67, 0}}},
    {WING_OPEN, {{3, 0}, {20, 100}, {74, 100}, {97, 0}}},
    {WING_UP, {{19, 58}, {33, -12}, {46, 55}, {56, 58}, {67, 15}, {78, 36}, {96, 0}}},
    {HAND_UP, {{16, -20}, {26, 12}, {39, -34}, {50, 6}, {62, 10}, {74, -16}}},
    {WING_FLEX, {{30, 0}, {39, 30}, {48, 0}}},
    {TAIL_FAN, {{14, 30}, {34, 100}, {72, 90}}},
    {GAPE, {{26, 0}, {42, 85}, {62, 60}, {76, 0}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 7, .loops = true},
    {TRAVELS("TakeOff"), TAKE_OFF, 1.3f, .to = ALOFT, .on_the_move = true, .keys = 50},
    {TRAVELS("Land"), LAND, 1.75f, .from = ALOFT, .keys = 50},
    {"Eat", EAT, 3.2f, .loops = true},
    {"Sleep", SLEEP, 6, .loops = true},
    {"Call", SCREAM, 2.2f},
    {"Attack", STRIKE, 1.5f, .hit = 47, .hit_limb = LIMB(0), .keys = 45},
    {NULL}};

static const gait WALK = {"walk", "Walk", HEIGHT, {0.15f, 0.85f, 0.72f}, {0.8f, 1.7f, 0.6f}, 0.4f, {0, 0.5f}, 0.95f, WADDLE, BIRD_WALK_STEP};
static const gait RUN = {"run", "Run", HEIGHT, {1.1f, 2.1f, 0.46f}, {2.6f, 2.9f, 0.34f}, 1.6f, {0, 0.5f}, 1, LOPE, BIRD_RUN_STEP};
static const gait FLIGHT = {"fly", "Fly", HEIGHT, {3, 3.1f}, {18, 2.4f}, 13, .sway = FLY, .posture = ALOFT};
static const gait GLIDING = {"glide", "Glide", HEIGHT, {8, 0.25f}, {18, 0.25f}, 12, .sway = SOAR, .posture = ALOFT, .by_request = true, .coasts = true};
/* clang-format on */

const repertoire EAGLE_MOTION = {&BIRD_BODY, {&WALK, &RUN, &FLIGHT, &GLIDING}, {MOVES}};
