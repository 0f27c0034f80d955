#include "motion/plans/hooves.h"

/* clang-format off */
static const track LEFT_KNEE[] = {{FLAT, HELD(-100), .on = LF}, {FOOT_OUT, HELD(5), .on = LF}, END};
static const track RIGHT_KNEE[] = {{FLAT, HELD(-100), .on = RF}, {FOOT_OUT, HELD(5), .on = RF}, END};

/* It lies over on its right hip, with the left hind leg out beside the belly. */
const track HAUNCHES_DOWN[] = {
    {HIND_DOWN, HELD(100)},
    {ROLL, HELD(16)},
    {TWIST, HELD(-13)},
    {FLAT, HELD(100), .on = HIND},
    {FOOT_OUT, HELD(20), .on = LH},
    {FOOT_OUT, HELD(8), .on = RH},
    {SPLAY, HELD(12), .on = HIND},
    {TAIL_LIMP, HELD(80)},
    {TAIL_SIDE, HELD(25)},
    END};

/* On its breastbone, with its fore legs folded under. */
const track COUCHED[] = {WITH(LEFT_KNEE), WITH(RIGHT_KNEE), WITH(HAUNCHES_DOWN), {FORE_DOWN, HELD(100)}, END};

const track DOZING[] = {
    {HEAD_DOWN, HELD(100)},
    {BLINK, HELD(100)},
    {EAR_OUT, HELD(18)},
    {EAR_BACK, {{60, 0}, {63, 24}, {68, 0}}, .on = LEFTS},
    {ARCH, WAVE(1.6f, 1, 25)},
    END};

const track SHIFTING[] = {
    WITH(BREATHING),
    WITH(LISTENING),
    {ASIDE, {{28, 1.2f}, {75, -1.2f}}},
    {ROLL, {{28, 1}, {75, -1}}},
    END};

/* The cud, with a pause to swallow. */
const track CHEWING[] = {
    {GAPE, {{6, 13}, {74, 13}, {80, 0}}},
    {GAPE, {{6, 13}, {74, 13}, {80, 0}}, .beats = 9},
    {HEAD_ROLL, {{6, 1.5f}, {74, 1.5f}, {80, 0}}, .beats = 9, .peak = 3},
    END};

/* At a fly. */
const track SWISHING[] = {
    {TAIL_SIDE, {{30, 0}, {37, 42}, {45, -38}, {53, 16}, {61, 0}}},
    {TAIL_UP, {{30, 0}, {40, 18}, {58, 0}}},
    END};

/* Drawn up tall with its ears pricked, staring one way and then the other. */
const track WATCHING[] = {
    {NECK_PITCH, HELD(-27)},
    {NECK_REACH, HELD(8)},
    {HEAD_PITCH, HELD(-20)},
    {HIND_RISE, HELD(-2)},
    {AHEAD, HELD(2)},
    {FOOT_AHEAD, HELD(-10), .on = HIND},
    {EAR_BACK, HELD(-18)},
    {EAR_OUT, HELD(-12)},
    {TAIL_UP, HELD(45)},
    {NECK_YAW, {{18, 0}, {24, 22}, {46, 22}, {53, -18}, {80, -18}, {87, 0}}},
    {HEAD_YAW, {{17, 0}, {21, 16}, {45, 16}, {50, -12}, {79, -12}, {84, 0}}},
    {ARCH, WAVE(0.8f, 4, 0)},
    END};

/* Up on its hind legs. The move frees the fore feet. */
const track REARING[] = {
    {PITCH, HELD(-52)},
    {HIND_RISE, HELD(-6)},
    {AHEAD, HELD(-6)},
    {FOOT_UP, HELD(30), .on = FORE},
    {FOLD, HELD(100), .on = FORE},
    {FOOT_PITCH, HELD(115), .on = FORE},
    {NECK_PITCH, HELD(-22)},
    END};

static const track IDLE[] = {WITH(SHIFTING), WITH(SWISHING), END};
static const track LIE[] = {WITH(COUCHED), WITH(BREATHING), WITH(LISTENING), WITH(CHEWING), END};

/* It kneels, and lets its haunches down after. */
static const track LIE_DOWN[] = {
    {MIX, {{8, 0}, {30, 100}, {100, 100}}, .mix = LEFT_KNEE},
    {MIX, {{32, 0}, {48, 100}, {100, 100}}, .mix = RIGHT_KNEE},
    {FORE_DOWN, {{10, 0}, {32, 60}, {56, 64}, {82, 101}, {100, 101}}},
    {MIX, {{46, 0}, {80, 100}, {85, 98}, {91, 100}, {100, 100}}, .mix = HAUNCHES_DOWN},
    {NECK_PITCH, {{16, 24}, {44, 10}, {82, 16}}},
    {HEAD_PITCH, {{16, 6}, {44, -8}, {84, 4}}},
    END};

/* A ruminant's haunches come up first, with a lunge of the neck. */
static const track GET_UP[] = {
    {MIX, {{0, 100}, {12, 100}, {44, 0}}, .mix = HAUNCHES_DOWN},
    {FORE_DOWN, {{0, 101}, {12, 101}, {36, 64}, {60, 60}, {86, 0}}},
    {MIX, {{0, 100}, {42, 100}, {60, 0}}, .mix = LEFT_KNEE},
    {MIX, {{0, 100}, {62, 100}, {88, 0}}, .mix = RIGHT_KNEE},
    {FOOT_AHEAD, {{44, 0}, {60, 16}, {86, 16}, {98, 0}}, .on = LF},
    {AHEAD, {{10, -3}, {32, 8}, {60, 0}}},
    {NECK_PITCH, {{9, -8}, {30, 26}, {52, 12}, {72, -8}}},
    END};

/* Horses and pigs prop themselves on their fore legs, and then heave their haunches up. */
const track RISING_FORE_FIRST[] = {
    {MIX, {{0, 100}, {4, 100}, {22, 0}}, .mix = LEFT_KNEE},
    {MIX, {{0, 100}, {18, 100}, {38, 0}}, .mix = RIGHT_KNEE},
    {FORE_DOWN, {{0, 101}, {18, 88}, {44, 26}, {52, 24}, {80, 0}}},
    {FOOT_AHEAD, {{4, 0}, {20, 24}, {78, 24}, {92, 0}}, .on = LF},
    {FOOT_AHEAD, {{18, 0}, {36, 10}, {86, 10}, {98, 0}}, .on = RF},
    {MIX, {{0, 100}, {48, 100}, {78, 0}}, .mix = HAUNCHES_DOWN},
    {AHEAD, {{40, -2}, {66, 10}}},
    {NECK_PITCH, {{8, 10}, {34, -16}, {46, -12}, {64, 24}}},
    END};

static const track SLEEP[] = {
    WITH(COUCHED),
    WITH(DOZING),
    {BEND, HELD(28)},
    {NECK_YAW, HELD(42)},
    {HEAD_YAW, HELD(24)},
    {HEAD_PITCH, HELD(24)},
    END};

/* It crops the grass with jerks of the head, and comes up to chew. */
static const track GRAZE[] = {
    {HEAD_DOWN, {{0, 99}, {46, 99}, {60, 48}, {84, 48}, {100, 99}}},
    {HEAD_PITCH, {{0, 70}, {46, 70}, {60, 22}, {84, 22}, {100, 70}}},
    {HEAD_PITCH, {{6, 7}, {42, 7}, {50, 0}}, .beats = 8},
    {NECK_YAW, {{14, 12}, {40, -12}, {64, 0}}},
    {GAPE, HELD(22)},
    {GAPE, WAVE(22, 9, 3)},
    {FOOT_AHEAD, HELD(18), .on = LF},
    {FOOT_AHEAD, HELD(-22), .on = RF},
    {EAR_TURN, {{20, 0}, {24, 30}, {36, 30}, {40, 0}}, .on = LEFTS},
    {EAR_BACK, {{70, 0}, {73, 28}, {77, 0}}, .on = RIGHTS},
    WITH(SWISHING),
    END};

/* With its fore legs braced apart and its lips still, it swallows, and its ears twitch with each gulp. */
static const track DRINK[] = {
    {HEAD_DOWN, HELD(99)},
    {HEAD_PITCH, HELD(46)},
    {FOOT_OUT, HELD(14), .on = FORE},
    {FOOT_AHEAD, HELD(12), .on = FORE},
    {NECK_REACH, WAVE(1.5f, 3, 0)},
    {GAPE, HELD(5)},
    {GAPE, WAVE(4, 3, 0)},
    {EAR_BACK, WAVE(9, 3, 6)},
    {BLINK, HELD(30)},
    {TAIL_SIDE, WAVE(7, 1, 0)},
    END};

/* It stretches its neck out, and its voice shakes. */
static const track BLEAT[] = {
    {NECK_PITCH, {{12, -8}, {30, 8}, {70, 4}}},
    {NECK_REACH, {{12, -4}, {30, 16}, {72, 16}}},
    {HEAD_PITCH, {{12, 5}, {30, -44}, {70, -52}, {90, -3}}},
    {GAPE, {{18, 0}, {30, 92}, {68, 85}, {80, 0}}},
    {GAPE, {{26, 0}, {34, 8}, {66, 8}, {74, 0}}, .beats = 12},
    {AHEAD, {{12, -2}, {34, 4}, {70, 4}}},
    {ARCH, {{12, -3}, {70, 6}}},
    {EAR_BACK, {{30, 22}, {72, 22}}},
    END};

/* It lowers its horns, drives in, and hooks up and to the side. */
const track GORING[] = {
    {AHEAD, {{26, -14}, {46, 32}, {54, 30}, {72, 16}, {92, 0}}},
    {RISE, {{26, -6}, {46, -9}, {60, -2}}},
    {PITCH, {{26, 3}, {45, 6}, {60, -7}}},
    {FOOT_AHEAD, {{28, 0}, {43, 38}, {68, 38}, {86, 0}}, .on = LF},
    {FOOT_AHEAD, {{36, 0}, {50, 22}, {80, 22}, {96, 0}}, .on = RF},
    {FOOT_PITCH, {{32, 0}, {47, 32}, {68, 0}}, .on = HIND},
    {HEAD_DOWN, {{22, 70}, {46, 78}, {60, 0}}},
    {HEAD_PITCH, {{22, 72}, {46, 84}, {60, -26}, {80, 4}}},
    {NECK_PITCH, {{46, 0}, {60, -24}}},
    {NECK_YAW, {{44, -8}, {60, 20}}},
    {HEAD_ROLL, {{44, -8}, {60, 30}, {82, 0}}},
    {EAR_BACK, {{18, 40}, {70, 40}}},
    {BLINK, {{38, 0}, {45, 100}, {56, 0}}},
    {TAIL_UP, {{24, 30}, {50, 70}}},
    END};

const track HEAVY_JUMP[] = {WITH(LEAPING), {MIX, HELD(-45), .mix = LEAP_ARC}, END};

const move HOOF_MOVES[] = {
    {"Idle", IDLE, 6, .loops = true},
    {"Alert", WATCHING, 4, .loops = true},
    {"Eat", GRAZE, 4.4f, .loops = true},
    {"Drink", DRINK, 2.6f, .loops = true},
    {"LieDown", LIE_DOWN, 2.4f, .to = LYING},
    {"Lie", LIE, 6, .loops = true, .from = LYING},
    {"Sleep", SLEEP, 4, .loops = true, .from = LYING},
    {"GetUp", GET_UP, 2, .from = LYING},
    {"Call", BLEAT, 1.8f},
    {NULL}};
/* clang-format on */
