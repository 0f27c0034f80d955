#include "motion/plans/frog.h"

/* clang-format off */

/* The throat flutters all the time, and now and then it fills its lungs. */
static const track IDLE[] = {
    {THROAT, WAVE(11, 7, 0)},
    {THROAT, {{40, 0}, {47, 16}, {53, -12}, {60, 0}}},
    {FORE_RISE, {{46, 0}, {56, 3}, {84, 0.5f}}},
    {HEAD_PITCH, {{46, 0}, {54, -3}, {80, -1}}},
    {BEND, {{14, 0}, {19, 7}, {66, 7}, {72, 0}}},
    {BLINK, {{64, 0}, {68, 100}, {72, 100}, {79, 0}}},
    END};

/* Both hands come up in turn to push the catch in. */
static const track WIPE[] = {
    {RAISE, HELD(56), .on = FORE},
    {SWEEP, HELD(8), .on = FORE},
    {STRETCH, HELD(70), .on = FORE},
    {FOLD, HELD(-35), .on = FORE},
    END};

/* It dabs something off the ground, stuffs it in, and pulls its eyes down to swallow. */
static const track EAT[] = {
    {FORE_RISE, {{6, -6}, {12, -8}, {24, -8}, {33, 0}, {70, 0}, {77, -9}, {84, -2}, {91, -8}}},
    {HIND_RISE, {{5, 8}, {13, 32}, {24, 30}, {34, 6}, {70, 6}}},
    {AHEAD, {{5, -3}, {13, 16}, {24, 13}, {34, -5}, {70, -5}}},
    {HEAD_PITCH, {{6, 9}, {13, 0}, {24, 2}, {34, 12}, {70, 12}, {77, 4}, {84, -4}, {91, 6}}},
    {GAPE, {{5, 0}, {9, 90}, {16, 65}, {26, 90}, {31, 0}, {39, 55}, {49, 5}, {59, 55}, {69, 0}}},
    {TONGUE_OVER, {{7, 0}, {12, 160}, {22, 160}, {28, 0}}},
    {FREE, {{28, 0}, {34, 100}, {46, 100}, {52, 0}}, .on = LF},
    {FREE, {{49, 0}, {55, 100}, {66, 100}, {72, 0}}, .on = RF},
    {MIX, {{28, 0}, {37, 100}, {44, 100}, {51, 40}, {58, 100}, {64, 100}, {72, 0}}, .mix = WIPE},
    {ROLL, {{30, 0}, {40, 6}, {61, -6}, {72, 0}}},
    {BLINK, {{24, 0}, {29, 80}, {35, 0}, {70, 0}, {75, 100}, {81, 100}, {85, 50}, {91, 100}, {97, 0}}},
    {THROAT, {{26, 0}, {33, 28}, {70, 28}, {78, -18}, {85, 16}, {92, -14}}},
    END};

/* Pressed flat, with its chin down and its hands tucked under, to keep its skin moist. */
static const track SLEEP[] = {
    {HIND_RISE, HELD(9)},
    {FORE_DOWN, HELD(100)},
    {ARCH, HELD(3)},
    {ARCH, WAVE(1.2f, 1, 25)},
    {HEAD_PITCH, HELD(6)},
    {THROAT, HELD(-14)},
    {THROAT, WAVE(5, 3, 0)},
    {FOOT_AHEAD, HELD(10), .on = FORE},
    {FOOT_OUT, HELD(10), .on = FORE},
    {SPLAY, HELD(-20), .on = FORE},
    {BLINK, HELD(100)},
    END};

/* It props itself high, and drives the air from its lungs into its throat three times. */
static const track CALL[] = {
    {THROAT, {{8, -10}, {22, 100}, {30, 95}, {38, 45}, {48, 100}, {55, 95}, {63, 45}, {73, 110}, {82, 100}, {94, -6}}},
    {THROAT, {{16, 0}, {24, 4}, {80, 4}, {88, 0}}, .beats = 18},
    {FORE_RISE, {{7, -3}, {20, 14}, {38, 10}, {48, 15}, {63, 10}, {73, 16}, {84, 14}}},
    {HEAD_PITCH, {{7, 3}, {22, -9}, {38, -5}, {48, -9}, {63, -5}, {73, -11}, {84, -9}}},
    {BLINK, {{14, 0}, {24, 30}, {82, 30}, {92, 0}}},
    END};

/* It takes aim, throws itself forward with its feet where they were, and flips its tongue out. */
static const track ATTACK[] = {
    {AHEAD, {{20, -9}, {25, -9}, {39, 110}, {50, 122}, {64, 84}, {88, 0}}},
    {FORE_RISE, {{20, -12}, {25, -12}, {39, 52}, {50, 46}, {64, 0}, {72, -6}, {84, 5}}},
    {HIND_RISE, {{22, 6}, {39, 62}, {50, 66}, {66, 34}, {88, 0}}},
    {ARCH, {{22, 4}, {38, -20}, {56, -14}, {76, 0}}},
    {HEAD_PITCH, {{22, 6}, {38, -10}, {52, -8}, {66, 10}, {86, 4}}},
    {GAPE, {{25, 0}, {35, 100}, {56, 100}, {66, 0}}},
    {TONGUE_OVER, {{29, 0}, {39, 146}, {54, 152}, {63, 0}}},
    {TONGUE_OUT, {{34, 0}, {42, 100}, {51, 94}, {59, 0}}},
    {FOOT_PITCH, {{30, 0}, {42, 24}, {52, 26}, {68, 0}}, .on = HIND},
    {LOOSE, {{25, 0}, {30, 100}, {80, 100}, {91, 0}}, .on = FORE},
    {SWEEP, {{26, 0}, {38, -70}, {50, -50}, {64, 0}}, .on = FORE},
    {RAISE, {{26, 0}, {40, 10}, {62, 28}, {86, 0}}, .on = FORE},
    {STRETCH, {{26, 0}, {38, 45}, {60, 30}, {72, 0}}, .on = FORE},
    {BLINK, {{32, 0}, {42, 60}, {58, 60}, {70, 100}, {82, 100}, {92, 0}}},
    {THROAT, {{62, 0}, {72, 30}, {86, -12}}},
    END};

/* A blow on its left side rocks it back, and it ducks. */
static const track HIT[] = {
    {ASIDE, {{14, -20}, {40, -12}, {74, 2}}},
    {AHEAD, {{14, -18}, {45, -12}, {80, 1}}},
    {FORE_RISE, {{13, 34}, {26, 26}, {48, -16}, {68, -11}}},
    {HIND_RISE, {{13, 16}, {44, 2}}},
    {ROLL, {{14, 26}, {30, 18}, {52, -4}, {75, 0}}},
    {BEND, {{14, -24}, {48, 12}, {80, -2}}},
    {HEAD_PITCH, {{12, -14}, {48, 14}, {70, 9}}},
    {LOOSE, {{9, 100}, {32, 100}, {48, 0}}, .on = FORE},
    {RAISE, {{14, 46}, {30, 36}, {48, 0}}, .on = FORE},
    {SWEEP, {{14, -36}, {44, 0}}, .on = FORE},
    {STRETCH, {{14, 40}, {44, 0}}, .on = FORE},
    {GAPE, {{10, 70}, {30, 45}, {50, 0}}},
    {BLINK, {{7, 100}, {56, 100}, {76, 0}}},
    END};

/* It starts up, falls over onto its back, kicks, and goes slack with its legs out. */
static const track DEATH[] = {
    {FORE_RISE, {{8, 36}, {20, 26}, {34, 24}, {46, -6}, {100, -6}}},
    {HIND_RISE, {{8, 8}, {22, 32}, {34, 44}, {46, 18}, {100, 18}}},
    {ROLL, {{8, 4}, {20, 36}, {32, 118}, {43, 186}, {52, 173}, {62, 180}, {100, 180}}},
    {ASIDE, {{10, 0}, {44, -75}, {100, -75}}},
    {ARCH, {{8, -10}, {44, -12}, {100, -6}}},
    {HIND_DOWN, {{30, 0}, {44, 100}, {100, 100}}},
    {FORE_DOWN, {{30, 0}, {44, 100}, {100, 100}}},
    {HEAD_PITCH, {{8, -14}, {40, 14}, {100, 12}}},
    {FREE, {{3, 0}, {10, 100}, {100, 100}}, .on = FORE},
    {FREE, {{10, 0}, {22, 100}, {100, 100}}, .on = HIND},
    {LIMP, {{62, 0}, {84, 100}, {100, 100}}, .on = HIND},
    {SWEEP, {{10, 0}, {30, -80}, {48, -56}, {60, -72}, {84, -64}, {100, -64}}, .on = HIND},
    {RAISE, {{10, 0}, {30, -12}, {50, -30}, {84, -24}, {100, -24}}, .on = HIND},
    {STRETCH, {{10, 0}, {28, 75}, {46, 35}, {56, 85}, {66, 50}, {84, 68}, {100, 68}}, .on = LH},
    {STRETCH, {{10, 0}, {28, 75}, {50, 40}, {64, 80}, {86, 42}, {100, 42}}, .on = RH},
    {RAISE, {{10, 36}, {44, 0}, {60, -8}, {88, 14}, {100, 14}}, .on = FORE},
    {SWEEP, {{10, -30}, {88, -40}, {100, -40}}, .on = FORE},
    {STRETCH, {{10, 45}, {56, 65}, {88, 10}, {100, 10}}, .on = FORE},
    {FOLD, {{56, 0}, {88, 55}, {100, 55}}, .on = FORE},
    {GAPE, {{8, 85}, {40, 30}, {60, 50}, {100, 22}}},
    {BLINK, {{6, 100}, {24, 50}, {60, 60}, {85, 100}, {100, 100}}},
    END};

const move FROG_MOVES[] = {
    {"Idle", IDLE, 4, .loops = true},
    {GAIT_CLIP("Crawl")},
    {GAIT_CLIP("Hop")},
    {GAIT_CLIP("Swim")},
    {"Eat", EAT, 3, .loops = true},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"Call", CALL, 2.4f},
    {"Attack", ATTACK, 1.1f, .hit = 43},
    {"Hit", HIT, 0.7f, .on_the_move = true},
    {"Death", DEATH, 2.2f, .to = DEAD},
    {NULL}};
/* clang-format on */
