#include "motion/plans/canids.h"
#include "motion/species/all.h"

/* clang-format off */

/* It draws back, lunges low, snaps and shakes. */
static const track BITE[] = {
    {MIX, {{14, 100}, {80, 100}}, .mix = SNARLING},
    {AHEAD, {{22, -16}, {40, 36}, {48, 40}, {68, 18}, {88, 0}}},
    {RISE, {{22, -14}, {38, -4}, {52, -12}, {76, -6}}},
    {PITCH, {{22, 7}, {36, -9}, {52, 5}}},
    {FREE, {{25, 0}, {33, 70}, {41, 70}, {48, 0}}, .on = FORE},
    {FOOT_AHEAD, {{26, 0}, {42, 36}, {66, 36}, {84, 0}}, .on = LF},
    {FOOT_AHEAD, {{28, 0}, {46, 26}, {78, 26}, {95, 0}}, .on = RF},
    {FOOT_UP, {{26, 0}, {36, 14}, {47, 0}}, .on = FORE},
    {FOOT_PITCH, {{28, 0}, {44, 38}, {66, 0}}, .on = HIND},
    {NECK_PITCH, {{22, 28}, {38, 6}, {50, 26}, {72, 22}}},
    {NECK_REACH, {{22, -8}, {42, 16}, {70, 0}}},
    {HEAD_PITCH, {{22, -4}, {37, -22}, {46, 8}, {70, 10}}},
    {GAPE, {{22, 15}, {33, 75}, {41, 75}, {45, -25}, {72, -25}, {84, 0}}},
    {HEAD_ROLL, {{46, 0}, {53, 24}, {61, -22}, {69, 12}, {78, 0}}},
    {NECK_YAW, {{46, 0}, {52, 14}, {60, -14}, {68, 8}, {78, 0}}},
    {TAIL_STREAM, {{20, 60}, {70, 70}}},
    END};

/* It draws breath, and howls with its muzzle to the sky. */
static const track HOWL[] = {
    {NECK_PITCH, {{9, 10}, {26, -38}, {76, -44}, {92, -4}}},
    {NECK_REACH, {{10, 0}, {28, 12}, {76, 12}}},
    {HEAD_PITCH, {{9, 8}, {26, -58}, {56, -68}, {76, -62}, {93, -2}}},
    {GAPE, {{16, 0}, {28, 62}, {52, 46}, {72, 58}, {84, 0}}},
    {HIND_DOWN, {{10, 0}, {30, 16}, {76, 18}}},
    {ARCH, {{10, -4}, {76, 7}}},
    {EAR_BACK, {{12, 0}, {28, 32}, {78, 32}}},
    {BLINK, {{18, 0}, {30, 80}, {76, 80}, {86, 0}}},
    END};

static const move MOVES[] = {
    {"Call", HOWL, 3.6f},
    {"Attack", BITE, 1.3f, .hit = 44, .on_the_move = true},
    {NULL}};
/* clang-format on */

const repertoire WOLF_MOTION = {&QUADRUPED_BODY, WOLF_GAITS, {MOVES, CANID_MOVES}};
