/* A bony fish hovers on its fins and turns on the spot. A shark's fins are stiff wings, and its tail never
 * rests. */
#include "motion/plans/swimmer.h"
#include "motion/species/all.h"

/* clang-format off */
/* The mouth draws water in, and the gill covers let it out. */
#define PUMPING(count, size) \
    {GAPE, HELD(size)}, {GAPE, WAVE(size, count, 0)}, \
    {GILLS, HELD(0.7f * (size))}, {GILLS, WAVE(0.7f * (size), count, 30.0f / (count))}

/* The pectoral fins row by turns, and feather on the way forward. */
#define SCULLING(count, size) \
    {FIN_OUT, HELD(size), .on = FORE}, \
    {FIN_OUT, WAVE(size, count, 25.0f / (count)), .on = LF}, \
    {FIN_OUT, WAVE(size, count, 75.0f / (count)), .on = RF}, \
    {FIN_TWIST, WAVE(size, count, 50.0f / (count)), .on = LF}, \
    {FIN_TWIST, WAVE(size, count, 0), .on = RF}

static const track FISH_CRUISING[] = {
    BEATING(1, HELD(10)),
    {ROLL, WAVE(2, 1, 10)},
    {FIN_OUT, WAVE(6, 1, 0), .on = LF},
    {FIN_OUT, WAVE(6, 1, 50), .on = RF},
    {FIN_OUT, HELD(8), .on = FORE},
    {FIN_FOLDED, HELD(25), .on = HIND},
    {FIN_RIPPLE, WAVE(7, 1, 55)},
    {GAPE, HELD(10)},
    {GILLS, HELD(3)},
    END};

static const track FISH_DASHING[] = {
    BEATING(1, HELD(10)),
    {ROLL, WAVE(5, 1, 10)},
    {AHEAD, WAVE(0.5f, 2, 10)},
    {FIN_FOLDED, HELD(100)},
    {FINS_LOWERED, HELD(100)},
    END};

static const track FISH_IDLE[] = {
    PUMPING(4, 16),
    SCULLING(6, 24),
    BEATING(3, {{0, 1.5f}, {40, 1.5f}, {60, 3.2f}, {80, 1.5f}, {100, 1.5f}}),
    {FIN_RIPPLE, WAVE(8, 6, 5)},
    {FIN_OUT, WAVE(7, 2, 0), .on = HIND},
    {RISE, WAVE(1.2f, 1, 25)},
    {AHEAD, {{45, -1.5f}, {75, 1}}},
    {PITCH, {{30, -9}, {62, -5}, {84, 2}}},
    {YAW, {{25, 18}, {70, -16}}},
    {BEND, {{13, 26}, {30, 0}, {50, -30}, {70, 0}, {86, 18}}},
    END};

/* Head down, it sucks at the bottom twice, and backs off to chew. */
static const track FISH_EAT[] = {
    SCULLING(6, 26),
    BEATING(4, HELD(3)),
    {PITCH, {{0, 38}, {14, 46}, {44, 48}, {62, 30}, {82, 30}, {100, 38}}},
    {GROUNDED, {{0, 60}, {15, 100}, {27, 72}, {39, 100}, {60, 40}, {84, 40}, {100, 60}}},
    {AHEAD, {{15, 4}, {27, 0}, {39, 5}, {62, -4}}},
    {GAPE, {{5, 0}, {13, 100}, {19, 0}, {30, 0}, {37, 100}, {43, 0}, {58, 0}, {64, 20}, {88, 20}, {94, 0}}},
    {GAPE, {{58, 0}, {64, 20}, {88, 20}, {94, 0}}, .beats = 9},
    {GILLS, {{12, 0}, {19, 24}, {28, 0}, {36, 0}, {43, 24}, {54, 2}, {90, 4}}},
    {FIN_RIPPLE, WAVE(8, 6, 5)},
    END};

/* It settles on the bottom with its fins struck, and lists a little. */
static const track FISH_SLEEP[] = {
    PUMPING(2, 8),
    BEATING(1, HELD(0.8f)),
    {GROUNDED, HELD(100)},
    {ROLL, HELD(18)},
    {PITCH, HELD(6)},
    {BEND, HELD(42)},
    {FINS_LOWERED, HELD(90)},
    {FIN_FOLDED, HELD(100), .on = HIND},
    {FIN_FOLDED, HELD(65), .on = FORE},
    {FIN_OUT, WAVE(12, 2, 0), .on = FORE},
    END};

/* It cocks into an S, darts, sucks its prey in, brakes on its fins and backs away. */
static const track FISH_ATTACK[] = {
    {BEAT, {{24, 13}, {33, -13}, {42, 8}, {52, -3}, {62, 0}}},
    {BEAT_BEFORE, {{24, -6}, {29, 11}, {38, -10}, {47, 5}, {58, 0}}},
    {AHEAD, {{24, -9}, {42, 42}, {52, 48}, {62, 45}}},
    {PITCH, {{20, -8}, {38, -24}, {48, -20}, {64, 6}}},
    {RISE, {{24, -5}, {46, 15}, {62, 13}}},
    {GAPE, {{20, 0}, {30, 100}, {45, 100}, {50, 0}, {66, 0}, {72, 35}, {79, 0}}},
    {HEAD_PITCH, {{20, 0}, {32, -12}, {45, -12}, {52, 2}, {62, 0}}},
    {GILLS, {{34, 0}, {46, 30}, {60, 4}, {76, 16}}},
    {FIN_FOLDED, {{22, 0}, {29, 100}, {40, 100}, {47, 0}}},
    {FIN_OUT, {{0, 20}, {40, 25}, {50, 60}, {80, 35}, {100, 20}}, .on = FORE},
    {FIN_OUT, {{52, 0}, {62, 22}, {86, 22}}, .on = FORE, .beats = 6},
    END};

/* A C-start: struck on the left, it curls away, kicks out of the curl, and drifts back. */
static const track FISH_HIT[] = {
    {BEND, {{13, -175}, {19, -165}, {32, 85}, {45, -35}, {60, 25}, {80, 8}}},
    {YAW, {{13, -22}, {32, -62}, {48, -52}, {80, -8}}},
    {ASIDE, {{13, -4}, {38, -26}, {54, -28}}},
    {AHEAD, {{13, -3}, {38, 12}, {54, 14}}},
    {ROLL, {{13, 24}, {34, -10}, {55, 4}}},
    BEATING(5, {{28, 0}, {42, 7}, {75, 0}}),
    {GAPE, {{10, 80}, {30, 40}, {50, 0}}},
    {GILLS, {{10, 26}, {45, 0}}},
    {FIN_OUT, {{0, 20}, {10, 45}, {28, 0}, {50, 0}, {64, 40}, {100, 20}}, .on = FORE},
    END};

/* It thrashes, loses its balance, turns belly up, and sinks onto its side. */
static const track DEATH[] = {
    {BEND, {{5, 95}, {12, -90}, {20, 65}, {29, -40}, {40, 22}, {56, -8}, {78, 0}, {84, -24}, {91, -8}, {100, -8}}},
    {ROLL, {{8, -14}, {20, 35}, {40, 160}, {54, 172}, {74, 96}, {80, 86}, {88, 90}, {100, 90}}},
    {RISE, {{12, 3}, {40, 9}, {70, 0}}},
    {PITCH, {{10, -12}, {36, -8}, {60, 8}, {76, 0}}},
    {YAW, {{30, 8}, {76, 14}, {100, 14}}},
    {ARCH, {{25, 0}, {60, -14}, {100, -12}}},
    {GROUNDED, {{42, 0}, {74, 100}, {100, 100}}},
    {GAPE, {{5, 100}, {16, 30}, {28, 85}, {46, 35}, {70, 55}, {100, 55}}},
    {GILLS, {{6, 26}, {20, 3}, {34, 24}, {70, 0}}},
    {FIN_FOLDED, {{48, 0}, {72, 100}, {100, 100}}, .on = RIGHTS},
    {FIN_FOLDED, {{66, 0}, {94, 70}, {100, 70}}, .on = LEFTS},
    END};

static const track SHARK_CRUISING[] = {
    BEATING(1, HELD(10)),
    {ROLL, WAVE(2.5f, 1, 10)},
    {FIN_UP, HELD(10), .on = FORE},
    {FIN_TWIST, WAVE(2, 1, 0), .on = FORE},
    {GAPE, HELD(14)},
    END};

/* It drops its pectoral fins and sweeps them back. */
static const track SHARK_CHARGING[] = {
    BEATING(1, HELD(13)),
    {ROLL, WAVE(6, 1, 10)},
    {AHEAD, WAVE(0.5f, 2, 10)},
    {ARCH, HELD(6)},
    {FIN_FOLDED, HELD(45)},
    END};

static const track SHARK_IDLE[] = {
    BEATING(3, HELD(5.5f)),
    {AHEAD, WAVE(2, 1, 25)},
    {RISE, WAVE(1, 1, 50)},
    {PITCH, {{35, -7}, {80, 2}}},
    {YAW, WAVE(3, 1, 25)},
    {BEND, WAVE(10, 1, 0)},
    {ROLL, WAVE(-5, 1, 5)},
    {FIN_UP, HELD(6), .on = FORE},
    {FIN_TWIST, WAVE(5, 2, 0), .on = FORE},
    PUMPING(3, 11),
    END};

/* It takes hold, saws from side to side, and gulps. */
static const track SHARK_EAT[] = {
    BEATING(4, HELD(6)),
    {PITCH, {{0, 20}, {20, 28}, {58, 28}, {76, 16}, {100, 20}}},
    {GROUNDED, {{0, 45}, {18, 92}, {58, 88}, {78, 35}, {100, 45}}},
    {AHEAD, {{18, 6}, {58, 0}, {76, -3}}},
    {BEND, {{20, 0}, {28, 60}, {54, 60}, {64, 0}}, .beats = 6},
    {YAW, {{20, 0}, {28, 9}, {54, 9}, {64, 0}}, .beats = 6, .peak = 2},
    {ROLL, {{20, 0}, {28, 14}, {54, 14}, {64, 0}}, .beats = 6, .peak = 4},
    {GAPE, {{11, 100}, {16, 100}, {22, 20}, {62, 15}, {72, 75}, {79, 5}, {86, 50}, {93, 0}}},
    {GILLS, {{18, 0}, {25, 18}, {40, 4}, {74, 0}, {81, 20}, {88, 6}, {94, 16}}},
    {HEAD_PITCH, {{11, -11}, {16, -11}, {23, 0}, {64, 0}, {72, -6}, {80, 0}}},
    END};

/* It rests on its spread fins, and idles its tail to keep the water moving. */
static const track SHARK_SLEEP[] = {
    BEATING(1, HELD(1.5f)),
    {GROUNDED, HELD(100)},
    {ARCH, HELD(-15)},
    {PITCH, HELD(-0.5f)},
    {BEND, HELD(34)},
    {FIN_UP, HELD(32), .on = FORE},
    {FIN_UP, HELD(25), .on = HIND},
    PUMPING(2, 12),
    END};

/* It rushes up from below, lifts its snout, throws its upper jaw out, bites and shakes. */
static const track SHARK_ATTACK[] = {
    BEATING(4, {{10, 8}, {26, 14}, {42, 6}, {80, 4}}),
    {AHEAD, {{16, -7}, {42, 32}, {52, 36}, {70, 28}}},
    {RISE, {{16, -4}, {44, 13}, {66, 10}}},
    {PITCH, {{14, 5}, {36, -20}, {48, -14}, {72, 4}}},
    {ARCH, {{16, 12}, {38, -12}, {50, 8}, {70, 0}}},
    {HEAD_PITCH, {{20, 0}, {33, -14}, {42, -14}, {49, 2}, {60, 0}}},
    {GAPE, {{18, 0}, {32, 100}, {43, 100}, {48, 12}, {78, 12}}},
    {GILLS, {{40, 0}, {50, 20}, {70, 4}}},
    {BEND, {{48, 0}, {56, 65}, {65, -65}, {74, 40}, {84, -12}}},
    {ROLL, {{48, 0}, {58, -16}, {67, 16}, {77, -8}}},
    {FIN_UP, {{16, -16}, {44, -10}, {60, 10}}, .on = FORE},
    END};

static const track SHARK_HIT[] = {
    {BEND, {{16, -115}, {24, -108}, {44, 50}, {64, -18}, {82, 5}}},
    {YAW, {{16, -12}, {42, -28}, {76, -6}}},
    {ASIDE, {{14, -7}, {44, -13}}},
    {ROLL, {{16, 32}, {46, 8}, {70, -5}}},
    {ARCH, {{16, 16}, {50, 0}}},
    BEATING(3, {{30, 0}, {52, 7}}),
    {GAPE, {{12, 55}, {34, 35}, {56, 0}}},
    {FIN_UP, {{14, -18}, {55, 0}}, .on = FORE},
    END};

static const move FISH_MOVES[] = {
    {"Idle", FISH_IDLE, 4, .loops = true},
    {GAIT_CLIP("Swim")},
    {GAIT_CLIP("SwimFast")},
    {"Eat", FISH_EAT, 3, .loops = true},
    {"Sleep", FISH_SLEEP, 4, .loops = true},
    {"Attack", FISH_ATTACK, 1.3f, .hit = 48, .on_the_move = true},
    {"Hit", FISH_HIT, 1, .on_the_move = true},
    {"Death", DEATH, 3.4f, .to = DEAD},
    {NULL}};

static const move SHARK_MOVES[] = {
    {"Idle", SHARK_IDLE, 6, .loops = true},
    {GAIT_CLIP("Swim")},
    {GAIT_CLIP("SwimFast")},
    {"Eat", SHARK_EAT, 3.4f, .loops = true},
    {"Sleep", SHARK_SLEEP, 4, .loops = true},
    {"Attack", SHARK_ATTACK, 2, .hit = 47, .on_the_move = true},
    {"Hit", SHARK_HIT, 1.2f, .on_the_move = true},
    {"Death", DEATH, 4.4f, .to = DEAD},
    {NULL}};

/* For a fish one metre long, from Bainbridge (1958). */
#define BAINBRIDGE(speed) {speed, ((speed) + 1) / 0.75f}

static const gait FISH_SWIM = {"swim", "Swim", 1, BAINBRIDGE(0), BAINBRIDGE(2.5f), 1,
                               .sway = FISH_CRUISING, .keeps_time = true};
static const gait FISH_DASH = {"dash", "SwimFast", 1, BAINBRIDGE(2), BAINBRIDGE(8), 4,
                               .sway = FISH_DASHING, .keeps_time = true};

/* That rule is for small fish, and would have a white shark beat three times too fast. A shark goes some two
 * thirds of its length a beat. */
static const gait SHARK_SWIM = {"swim", "Swim", 1.4f, {0, 0.45f}, {1.6f, 1.5f}, 0.8f, .sway = SHARK_CRUISING};
static const gait SHARK_DASH = {"dash", "SwimFast", 1.4f, {1.6f, 1.5f}, {5, 4.2f}, 3, .sway = SHARK_CHARGING};
/* clang-format on */

static void measure_supple(physique *self) {
    swimmer_measure(
        self, (swimmer_spine){1, .stillest = 0.25f, .at_nose = 0.2f, .at_stillest = 0.1f, .banking = 0.2f});
}

static void measure_stiff(physique *self) {
    swimmer_measure(self, (swimmer_spine){1.3f, .stillest = 0.36f, .at_nose = 0.17f, .at_stillest = 0.06f,
                                          .banking = 0.9f});
}

static const plan FISH_BODY = {FISH_MOVES,
                               0.45f,
                               .floats = true,
                               .own_size = sizeof(swimmer_frame),
                               .measure = measure_supple,
                               .advance = swimmer_advance,
                               .pose = swimmer_pose};
static const plan SHARK_BODY = {SHARK_MOVES,
                                1.4f,
                                .turning_circle = 0.7f,
                                .floats = true,
                                .own_size = sizeof(swimmer_frame),
                                .measure = measure_stiff,
                                .advance = swimmer_advance,
                                .pose = swimmer_pose};

const repertoire FISH_MOTION = {&FISH_BODY, {&FISH_SWIM, &FISH_DASH}};
const repertoire SHARK_MOTION = {&SHARK_BODY, {&SHARK_SWIM, &SHARK_DASH}};
