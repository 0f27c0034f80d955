/* The crow swaggers, hops when it hurries, and rows through the air at four beats a second. */
#include "motion/plans/bird.h"
#include "motion/species/all.h"

#define HEIGHT 0.138f

/* clang-format off */
static const track SWAGGER[] = {
    WITH(BIRD_WALK_SWAY),
    {HEAD_BOB, HELD(100)},
    {NECK_PITCH, HELD(8)},
    {PITCH, HELD(4)},
    {YAW, WAVE(-3, 1, 2)},
    END};

static const track BOUNCE[] = {
    {RISE, {{0, 0}, {18, -20}, {42, 8}, {70, 40}, {100, 0}}},
    {PITCH, {{0, 2}, {20, 16}, {46, 2}, {80, -4}, {100, 2}}},
    {NECK_REACH, WAVE(10, 1, 30)},
    {NECK_PITCH, HELD(6)},
    {TAIL_UP, WAVE(9, 1, 5)},
    {WING_OPEN, {{30, 0}, {66, 18}}},
    END};

static const track HOP_STEP[] = {
    {LIFT, HELD(46)},
    {FOOT_PITCH, {{30, 0}, {50, 38}, {64, 62}, {82, 20}, {95, 0}}},
    {TOE_CURL, {{50, 0}, {68, 60}, {80, 50}, {93, -15}}},
    END};

static const track FLYING[] = {
    {RISE, HELD(150)},
    {LEVEL, HELD(100)},
    {PITCH, HELD(-3)},
    {NECK_PITCH, HELD(32)},
    {NECK_REACH, HELD(8)},
    {TAIL_STREAM, HELD(100)},
    {TAIL_FAN, HELD(25)},
    {WING_OPEN, HELD(100)},
    {FOOT_AHEAD, HELD(-136)},
    {FOOT_UP, HELD(10)},
    {FOOT_PITCH, HELD(100)},
    {TOE_CURL, HELD(100)},
    END};

/* The tips go round in an oval, as oars do. */
static const track BEAT[] = {WITH(WINGBEAT), {WING_BACK, WAVE(6, 1, 48)}, {WING_UP, WAVE(4, 1, 76)}, END};
static const track FLY[] = {WITH(FLYING), WITH(BEAT), {FREE, HELD(100)}, END};

static const track GLIDE[] = {
    WITH(FLYING), WITH(RIDING_THE_AIR), {FREE, HELD(100)},
    {WING_UP, HELD(12)},
    {WING_FLEX, HELD(8)},
    {HAND_UP, HELD(-10)},
    {TIPS_UP, HELD(16)},
    {TAIL_FAN, HELD(35)},
    END};

static const track TAKE_OFF[] = {TAKING_OFF(FLYING, BEAT, 4), END};
static const track LAND[] = {LANDING(FLYING, BEAT, 5), END};

/* It flicks its wings and tail. */
static const track IDLE[] = {
    WITH(PEERING),
    {WING_OPEN, {{56, 0}, {58, 17}, {61, 0}}},
    {TAIL_FAN, {{56, 0}, {58, 45}, {64, 0}}},
    {TAIL_UP, {{55, 0}, {58, 12}, {66, 0}}},
    END};

/* It eyes its food, hammers it twice, tugs, and tosses the piece back. */
static const track EAT[] = {
    {PITCH, {{0, 42}, {14, 38}, {20, 54}, {27, 40}, {34, 54}, {54, 50}, {68, 22}, {84, 22}, {100, 42}}},
    {RISE, {{0, -10}, {54, -14}, {70, -4}, {84, -4}, {100, -10}}},
    {NECK_PITCH, {{0, 34}, {14, 24}, {20, 46}, {27, 26}, {34, 46}, {54, 42}, {68, 10}, {84, 10}, {100, 34}}},
    {HEAD_PITCH, {{0, 48}, {20, 62}, {54, 62}, {68, 4}, {74, -14}, {84, 4}, {100, 48}}},
    {HEAD_DOWN, {{15, 0}, {20, 100}, {27, 0}, {34, 100}, {52, 100}, {60, 0}}},
    {HEAD_ROLL, {{36, 0}, {42, 18}, {49, -16}, {56, 0}}},
    {AHEAD, {{34, 0}, {50, -10}, {66, 0}}},
    {GAPE, {{27, 0}, {32, 45}, {37, 10}, {66, 10}, {72, 55}, {77, 5}, {81, 35}, {86, 0}}},
    {TAIL_UP, HELD(-12)},
    END};

static const track SLEEP[] = {
    WITH(ASLEEP), WITH(HEAD_TUCKED),
    {LEVEL, HELD(60)},
    {HIND_DOWN, HELD(100)},
    {FORE_DOWN, HELD(100)},
    {NECK_PITCH, HELD(-8)},
    {NECK_REACH, HELD(10)},
    {HEAD_PITCH, HELD(-12)},
    {FLAT, HELD(100)},
    END};

static const track ONE_CAW[] = {
    {PITCH, {{42, 16}}},
    {NECK_PITCH, {{40, 18}}},
    {NECK_REACH, {{40, 26}}},
    {HEAD_PITCH, {{40, -14}}},
    {GAPE, {{8, 0}, {32, 100}, {62, 90}, {88, 0}}},
    {TAIL_FAN, {{42, 65}}},
    {TAIL_UP, {{42, -14}}},
    {WING_OPEN, {{42, 14}}},
    END};

/* It bows with each of three caws. */
static const track CAW[] = {
    {MIX, HELD(100), .mix = ONE_CAW, .laps = 3},
    {PITCH, {{14, 8}, {84, 8}}},
    {RISE, {{14, -6}, {84, -6}}},
    END};

/* It rears back with its wings half raised, and stabs with its whole weight. */
static const track STAB[] = {
    {AHEAD, {{28, -20}, {43, 42}, {54, 38}, {80, 0}}},
    {RISE, {{28, -2}, {43, -18}, {58, -18}, {84, -3}}},
    {PITCH, {{28, -16}, {43, 32}, {56, 28}, {82, 0}}},
    {NECK_PITCH, {{30, -20}, {43, 30}, {56, 22}, {80, 0}}},
    {NECK_REACH, {{30, -14}, {43, 42}, {54, 28}, {76, 0}}},
    {HEAD_PITCH, {{30, 6}, {43, 16}, {60, 14}}},
    {GAPE, {{16, 70}, {32, 60}, {42, 0}}},
    {BLINK, {{38, 0}, {43, 100}, {56, 0}}},
    {FOOT_AHEAD, {{28, 0}, {42, 48}, {62, 48}, {82, 0}}, .on = LEFTS},
    {FOOT_PITCH, {{32, 0}, {44, 30}, {66, 0}}, .on = RIGHTS},
    {WING_OPEN, {{26, 70}, {44, 55}, {62, 50}, {90, 0}}},
    {WING_UP, {{28, 50}, {44, 20}, {62, 36}}},
    {TAIL_FAN, {{24, 90}, {62, 80}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 5.5f, .loops = true},
    {TRAVELS("TakeOff"), TAKE_OFF, 1, .to = ALOFT, .on_the_move = true, .keys = 60},
    {TRAVELS("Land"), LAND, 1.35f, .from = ALOFT, .keys = 60},
    {"Eat", EAT, 2.8f, .loops = true, .keys = 36},
    {"Sleep", SLEEP, 5, .loops = true},
    {"Call", CAW, 1.9f},
    {"Attack", STAB, 1, .hit = 43, .keys = 50},
    {NULL}};

static const gait WALK = {"walk", "Walk", HEIGHT, {0.12f, 1.2f, 0.7f}, {0.6f, 2.5f, 0.58f}, 0.3f, {0, 0.5f}, 0.95f, SWAGGER, BIRD_WALK_STEP};
static const gait HOP = {"hop", "Hop", HEIGHT, {0.7f, 2.7f, 0.42f}, {1.8f, 3.5f, 0.3f}, 0.9f, {0, 0.03f}, 0.95f, BOUNCE, HOP_STEP};
static const gait FLIGHT = {"fly", "Fly", HEIGHT, {2, 5}, {14, 3.6f}, 10, .sway = FLY, .posture = ALOFT};
static const gait GLIDING = {"glide", "Glide", HEIGHT, {6, 0.4f}, {14, 0.4f}, 9, .sway = GLIDE, .posture = ALOFT, .by_request = true, .coasts = true};
/* clang-format on */

const repertoire CROW_MOTION = {&BIRD_BODY, {&WALK, &HOP, &FLIGHT, &GLIDING}, {MOVES}};
