/* The chicken struts, scratches for its food, fights with its spurs and flies only in frantic bursts. */
#include "motion/plans/bird.h"
#include "motion/species/all.h"

#define HEIGHT 0.2f

/* clang-format off */
static const track STRUT[] = {WITH(BIRD_WALK_SWAY), {HEAD_BOB, HELD(100)}, {NECK_PITCH, HELD(8)}, {PITCH, HELD(2)}, END};
static const track HIGH_STEP[] = {WITH(BIRD_WALK_STEP), {LIFT, HELD(3)}, END};

static const track DASH[] = {
    WITH(BIRD_RUN_SWAY),
    {PITCH, HELD(8)},
    {NECK_PITCH, HELD(30)},
    {NECK_REACH, HELD(12)},
    {HEAD_PITCH, HELD(-6)},
    {TAIL_STREAM, HELD(35)},
    {WING_OPEN, HELD(26)},
    {WING_OPEN, WAVE(5, 2, 20)},
    END};

static const track FLYING[] = {
    {RISE, HELD(95)},
    {LEVEL, HELD(100)},
    {PITCH, HELD(-12)},
    {NECK_PITCH, HELD(42)},
    {NECK_REACH, HELD(6)},
    {TAIL_STREAM, HELD(48)},
    {TAIL_FAN, HELD(65)},
    {WING_OPEN, HELD(100)},
    {FOOT_AHEAD, HELD(-104)},
    {FOOT_UP, HELD(32)},
    {FOOT_PITCH, HELD(130)},
    {TOE_CURL, HELD(70)},
    END};

static const track BEAT[] = {WITH(WINGBEAT), {WING_UP, WAVE(22, 1, 76)}, {WING_UP, HELD(6)}, {RISE, WAVE(-3, 1, 30)}, {HEAD_RISE, WAVE(3, 1, 30)}, END};
static const track FLY[] = {WITH(FLYING), WITH(BEAT), {FREE, HELD(100)}, END};

/* On bowed wings, as all its kin do. */
static const track GLIDE[] = {
    WITH(FLYING), WITH(RIDING_THE_AIR), {FREE, HELD(100)},
    {PITCH, HELD(10)},
    {WING_UP, HELD(8)},
    {HAND_UP, HELD(-26)},
    {TAIL_FAN, HELD(30)},
    END};

static const track TAKE_OFF[] = {TAKING_OFF(FLYING, BEAT, 10), END};
static const track LAND[] = {LANDING(FLYING, BEAT, 13), {PITCH, {{8, 0}, {36, -10}, {60, 0}}}, END};
static const track IDLE[] = {WITH(PEERING), {HEAD_AHEAD, {{27, 0}, {30, 9}, {46, 9}, {49, -3}, {68, -3}, {71, 5}, {87, 5}, {90, 0}}}, END};

static const track PECK[] = {
    {HEAD_DOWN, {{25, 0}, {48, 100}, {56, 100}, {85, 0}}},
    {PITCH, {{20, 0}, {50, 8}}},
    {HEAD_AHEAD, {{22, 0}, {50, -10}}},
    {GAPE, {{20, 0}, {42, 50}, {54, 0}, {70, 0}, {82, 25}}},
    {BLINK, {{36, 0}, {50, 100}, {66, 0}}},
    END};

static const track RAKE[] = {
    {FOOT_AHEAD, {{28, 16}, {66, -52}}, .on = LEFTS},
    {FOOT_OUT, {{28, 0}, {66, 12}}, .on = LEFTS},
    {FOOT_PITCH, {{28, 0}, {66, 65}}, .on = LEFTS},
    {TOE_CURL, {{30, 0}, {70, 50}}, .on = LEFTS},
    {YAW, {{28, -4}, {66, 8}}},
    {ASIDE, {{20, -5}, {80, -5}}},
    END};

/* It pecks four times, and rakes the ground twice. */
static const track EAT[] = {
    {PITCH, {{0, 35}, {62, 35}, {72, 14}, {90, 14}, {100, 35}}},
    {RISE, HELD(-10)},
    {TAIL_UP, HELD(-10)},
    {NECK_PITCH, {{0, 56}, {62, 56}, {72, 40}, {90, 40}, {100, 56}}},
    {HEAD_PITCH, {{0, 60}, {62, 60}, {72, 30}, {90, 30}, {100, 60}}},
    {NECK_YAW, {{12, 0}, {18, 12}, {30, 12}, {35, -12}, {46, -12}, {52, 0}}},
    {MIX, {{0, 100}, {66, 100}, {67, 0}, {99, 0}, {100, 100}}, .mix = PECK, .laps = 6},
    {MIX, {{66, 0}, {67, 100}, {99, 100}}, .mix = RAKE, .laps = 6},
    END};

/* It sits on its feet, with its head drawn in and drooping. */
static const track SLEEP[] = {
    WITH(ASLEEP), WITH(HEAD_TUCKED),
    {HIND_DOWN, HELD(98)},
    {FORE_DOWN, HELD(98)},
    {FLAT, HELD(100)},
    {NECK_PITCH, HELD(-6)},
    {NECK_REACH, HELD(-10)},
    {TAIL_UP, HELD(-16)},
    END};

/* It draws itself up and gives three short notes and a long one. */
static const track CROW[] = {
    {PITCH, {{9, 5}, {22, -20}, {78, -24}, {94, 0}}},
    {RISE, {{9, -5}, {22, 4}, {78, 5}}},
    {NECK_PITCH, {{9, 12}, {22, 2}, {50, 10}, {78, 26}, {92, 4}}},
    {NECK_REACH, {{9, -12}, {22, 24}, {50, 28}, {78, 32}, {92, 0}}},
    {HEAD_PITCH, {{9, 10}, {22, -46}, {52, -56}, {78, -38}, {92, 0}}},
    {GAPE, {{16, 0}, {22, 90}, {28, 45}, {33, 90}, {39, 45}, {44, 90}, {49, 55}, {55, 100}, {78, 95}, {85, 0}}},
    {HEAD_AHEAD, {{18, 0}, {22, 3}, {48, 3}, {54, 0}}, .beats = 9, .peak = 22},
    {WING_OPEN, {{10, 0}, {24, 16}, {78, 16}, {90, 0}}},
    {TAIL_UP, {{10, 0}, {24, 10}, {78, 6}}},
    {BLINK, {{50, 0}, {58, 60}, {78, 60}, {84, 0}}},
    END};

/* It squares up low, flutters into the air, and strikes with both feet. */
static const track SPUR[] = {
    {RISE, {{18, -20}, {24, -16}, {34, 26}, {47, 58}, {60, 34}, {69, 2}, {77, -16}, {90, -2}}},
    {AHEAD, {{18, -8}, {48, 34}, {70, 6}, {80, 0}}},
    {PITCH, {{18, 16}, {34, -26}, {48, -52}, {64, -20}, {78, 8}}},
    {NECK_PITCH, {{18, 48}, {34, 30}, {48, 46}, {66, 24}, {80, 20}}},
    {HEAD_PITCH, {{18, -8}, {48, 22}, {80, 0}}},
    {FREE, {{27, 0}, {34, 100}, {62, 100}, {70, 0}}},
    {FOOT_UP, {{30, 0}, {40, 34}, {47, 14}, {56, 18}, {68, 0}}},
    {FOOT_AHEAD, {{32, 0}, {46, 40}, {54, 16}, {66, 0}}, .on = LEFTS},
    {FOOT_AHEAD, {{36, 0}, {51, 40}, {59, 10}, {68, 0}}, .on = RIGHTS},
    {TOE_CURL, {{28, 0}, {37, 50}, {46, -35}, {60, 10}, {68, 0}}},
    {WING_OPEN, {{8, 16}, {18, 25}, {28, 100}, {68, 100}, {90, 0}}},
    {MIX, {{20, 0}, {29, 100}, {64, 90}, {76, 0}}, .mix = BEAT, .laps = 9},
    {TAIL_FAN, {{16, 40}, {40, 90}, {70, 70}}},
    {GAPE, {{30, 0}, {44, 70}, {62, 0}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 5, .loops = true},
    {TRAVELS("TakeOff"), TAKE_OFF, 1.05f, .to = ALOFT, .on_the_move = true, .keys = 120},
    {TRAVELS("Land"), LAND, 1.35f, .from = ALOFT, .keys = 120},
    {"Eat", EAT, 3, .loops = true, .keys = 36},
    {"Sleep", SLEEP, 5, .loops = true},
    {"Call", CROW, 2.6f},
    {"Attack", SPUR, 1.15f, .hit = 46, .hit_limb = LIMB(0), .keys = 90},
    {NULL}};

static const gait WALK = {"walk", "Walk", HEIGHT, {0.15f, 0.95f, 0.7f}, {0.7f, 1.9f, 0.58f}, 0.32f, {0, 0.5f}, 1, STRUT, HIGH_STEP};
static const gait RUN = {"run", "Run", HEIGHT, {1, 2.6f, 0.46f}, {3.5f, 4.4f, 0.3f}, 1.8f, {0, 0.5f}, 1.1f, DASH, BIRD_RUN_STEP};
static const gait FLIGHT = {"fly", "Fly", HEIGHT, {1, 10}, {7, 8.5f}, 4.5f, .sway = FLY, .posture = ALOFT};
static const gait GLIDING = {"glide", "Glide", HEIGHT, {3, 0.5f}, {7, 0.5f}, 5, .sway = GLIDE, .posture = ALOFT, .by_request = true, .coasts = true};
/* clang-format on */

const repertoire CHICKEN_MOTION = {&BIRD_BODY, {&WALK, &RUN, &FLIGHT, &GLIDING}, {MOVES}};
