/* The gaits' parts and the moves that all birds share. */
#include "motion/plans/bird_body.h"

/* clang-format off */

/* The body rides over each planted foot in turn. */
const track BIRD_WALK_SWAY[] = {
    {RISE, HELD(-2)},
    {RISE, WAVE(1.4f, 2, 30)},
    {ASIDE, WAVE(3, 1, 32)},
    {ROLL, WAVE(3, 1, 28)},
    {YAW, WAVE(-4, 1, 2)},
    {PITCH, WAVE(1.5f, 2, 8)},
    {TAIL_SIDE, WAVE(5, 1, 60)},
    {HOME_IN, HELD(40)},
    END};

const track BIRD_RUN_SWAY[] = {
    {RISE, HELD(-6)},
    {RISE, WAVE(3.5f, 2, 45)},
    {ASIDE, WAVE(2.5f, 1, 22)},
    {ROLL, WAVE(5, 1, 20)},
    {YAW, WAVE(-5, 1, 0)},
    {HEAD_RISE, WAVE(-3, 2, 45)},
    {TAIL_SIDE, WAVE(6, 1, 55)},
    {HOME_IN, HELD(55)},
    END};

/* The toes bunch and hang as the foot is drawn up, and spread just before it lands. */
const track BIRD_WALK_STEP[] = {
    {LIFT, HELD(14)},
    {FOOT_PITCH, {{36, 0}, {50, 26}, {64, 62}, {80, 36}, {95, 0}}},
    {TOE_CURL, {{50, 0}, {66, 70}, {80, 62}, {93, -12}}},
    {FOLD, {{48, 0}, {74, -22}}},
    END};

const track BIRD_RUN_STEP[] = {
    {LIFT, HELD(16)},
    {FOOT_PITCH, {{26, 0}, {50, 45}, {62, 95}, {80, 45}, {94, 0}}},
    {TOE_CURL, {{50, 0}, {64, 65}, {80, 65}, {93, -15}}},
    {FOLD, {{52, 0}, {76, -25}}},
    END};

/* It drives down and forward, spread and twisted, and comes up half closed with the wrist leading. */
const track WINGBEAT[] = {
    {WING_UP, HELD(8)},
    {WING_UP, WAVE(40, 1, 76)},
    {HAND_UP, {{0, 6}, {26, -14}, {50, -42}, {70, -14}, {86, 10}, {100, 6}}},
    {WING_FLEX, {{16, 0}, {48, 42}, {80, 0}}},
    {HAND_BACK, {{0, -8}, {20, -4}, {52, 26}, {84, -4}, {100, -8}}},
    {WING_BACK, WAVE(10, 1, 66)},
    {WING_TWIST, WAVE(20, 1, 2)},
    {TIPS_UP, {{0, 20}, {22, 6}, {44, -8}, {76, -4}, {100, 20}}},
    {RISE, WAVE(5, 1, 30)},
    {PITCH, WAVE(2, 1, 85)},
    {HEAD_RISE, WAVE(-4, 1, 30)},
    {TAIL_UP, WAVE(4, 1, 20)},
    END};

/* A glide's small corrections. */
const track RIDING_THE_AIR[] = {
    {ROLL, WAVE(5, 1, 25)},
    {RISE, WAVE(3, 1, 60)},
    {TAIL_TWIST, WAVE(10, 1, 10)},
    {WING_UP, WAVE(2, 2, 12)},
    {TIPS_UP, WAVE(3, 3, 8)},
    {HEAD_YAW, {{12, 0}, {20, 24}, {40, 24}, {48, 0}, {60, 0}, {67, -18}, {84, -18}, {92, 0}}},
    END};

/* The head jerks from one still look to the next. */
const track PEERING[] = {
    {HEAD_YAW, {{8, 0}, {11, 42}, {27, 42}, {30, 12}, {46, 12}, {49, -46}, {68, -46}, {71, -18}, {87, -18}, {90, 0}}},
    {NECK_YAW, {{8, 0}, {12, 14}, {46, 14}, {50, -14}, {86, -14}, {91, 0}}},
    {HEAD_ROLL, {{27, 0}, {30, 20}, {46, 20}, {49, 0}, {68, 0}, {71, -14}, {87, -14}, {90, 0}}},
    {HEAD_PITCH, {{27, 0}, {30, 12}, {46, 12}, {49, -6}, {68, -6}, {71, 0}}},
    {NECK_REACH, {{8, 0}, {12, 8}, {27, 8}, {31, -6}, {46, -6}, {50, 12}, {68, 12}, {72, 0}}},
    {BLINK, {{8, 0}, {10, 100}, {12, 0}, {46, 0}, {48, 100}, {50, 0}}},
    {RISE, WAVE(0.5f, 3, 0)},
    {ASIDE, {{30, 1.5f}, {75, -1.5f}}},
    {TAIL_SIDE, {{76, 0}, {79, 9}, {82, -8}, {85, 4}, {88, 0}}},
    END};

const track ASLEEP[] = {
    {BLINK, HELD(100)},
    {ARCH, WAVE(2.5f, 2, 0)},
    {TAIL_UP, WAVE(1.5f, 2, 6)},
    END};

/* The head is turned back, with the bill in the feathers of the left shoulder. */
const track HEAD_TUCKED[] = {
    {HEAD_YAW, HELD(152)},
    {HEAD_PITCH, HELD(26)},
    {NECK_PITCH, HELD(-16)},
    {NECK_REACH, HELD(-28)},
    END};

/* It crouches as its wings go up, and its legs throw it into the first downstroke. */
const track LEAP[] = {
    {SPEED, {{19, 0}, {29, 450}, {100, 2000}}},
    {RISE, {{15, -24}, {20, -16}, {28, 20}, {42, 58}, {62, 45}, {92, 0}}},
    {AHEAD, {{14, 4}, {26, 8}, {50, 0}}},
    {LEVEL, {{15, 55}, {29, 50}, {90, 0}}},
    {PITCH, {{15, 10}, {30, -16}, {55, -20}, {96, 0}}},
    {NECK_PITCH, {{15, 10}, {29, 18}, {90, 0}}},
    {NECK_REACH, {{14, -12}, {29, 16}, {80, 0}}},
    {FREE, {{22, 0}, {29, 100}, {100, 100}}},
    {FOOT_PITCH, {{19, 0}, {28, 45}, {40, 60}, {90, 0}}},
    {FOOT_AHEAD, {{24, 0}, {34, -38}, {90, 0}}},
    {FOOT_UP, {{24, 0}, {34, -14}, {80, 0}}},
    {TOE_CURL, {{26, 0}, {45, 45}, {90, 0}}},
    {WING_OPEN, {{3, 0}, {19, 100}, {90, 100}}},
    {WING_UP, {{10, 35}, {22, 12}, {90, 0}}},
    {TAIL_FAN, {{12, 0}, {30, 90}, {60, 65}, {96, 0}}},
    END};

/* It rears up with its feet thrown forward, brakes, touches down under raised wings, and folds them. */
const track FLARE[] = {
    {SPEED, {{0, 2000}, {20, 1350}, {45, 450}, {60, 110}, {72, 0}}},
    {RISE, {{6, 0}, {22, 55}, {36, 78}, {50, 36}, {60, 4}, {69, -20}, {84, -3}}},
    {LEVEL, {{6, 0}, {36, 45}, {56, 35}, {70, 45}, {92, 0}}},
    {PITCH, {{5, 0}, {34, -42}, {52, -36}, {70, 6}, {86, -2}}},
    {NECK_PITCH, {{6, 0}, {36, 38}, {56, 32}, {72, 6}}},
    {HEAD_PITCH, {{20, 14}, {52, 24}, {74, 6}}},
    {FREE, {{0, 100}, {54, 100}, {61, 0}}},
    {FOOT_AHEAD, {{14, 0}, {38, 26}, {48, 20}, {60, 0}}},
    {FOOT_UP, {{14, 0}, {38, 6}, {58, 0}}},
    {TOE_CURL, {{22, 0}, {38, -35}, {52, -30}, {61, 0}}},
    {WING_OPEN, {{6, 0}, {12, 100}, {70, 100}, {86, 38}, {100, 0}}},
    {WING_UP, {{12, 10}, {50, 12}, {66, 55}, {78, 40}, {94, 0}}},
    {WING_BACK, {{8, 0}, {34, -10}, {54, -8}, {70, 0}}},
    {WING_TWIST, {{8, 0}, {30, -18}, {54, -14}, {70, 0}}},
    {TAIL_FAN, {{4, 0}, {24, 100}, {62, 100}, {86, 0}}},
    {TAIL_UP, {{6, 0}, {30, -14}, {56, 0}, {72, 14}, {88, -3}}},
    {TAIL_STREAM, {{6, 0}, {36, 80}, {56, 60}, {74, 0}}},
    END};

/* A blow on the left of the breast. Its wings fly out to save it. */
static const track HIT[] = {
    {AHEAD, {{18, -24}, {55, -16}, {85, 2}}},
    {ASIDE, {{18, -12}, {55, -8}, {82, 2}}},
    {RISE, {{13, -2}, {42, -20}, {71, -6}}},
    {PITCH, {{17, -16}, {52, 8}, {77, 2}}},
    {LEAN, {{21, -10}, {58, -4}, {79, 2}}},
    {NECK_PITCH, {{8, 12}, {23, -24}, {57, 12}, {79, 0}}},
    {NECK_REACH, {{21, 0}, {47, -28}, {74, -12}}},
    {HEAD_PITCH, {{21, -38}, {55, 12}}},
    {HEAD_YAW, {{18, -30}, {57, 20}, {79, 8}}},
    {GAPE, {{13, 90}, {49, 60}, {71, 0}}},
    {BLINK, {{9, 100}, {47, 100}, {64, 0}}},
    {WING_OPEN, {{21, 62}, {49, 50}, {83, 0}}, .on = LEFTS},
    {WING_OPEN, {{26, 52}, {57, 56}, {89, 0}}, .on = RIGHTS},
    {WING_UP, {{21, 38}, {55, -10}}, .on = LEFTS},
    {WING_UP, {{26, 5}, {57, -25}}, .on = RIGHTS},
    {FOOT_UP, {{5, 0}, {26, 20}, {57, 8}, {68, 0}}, .on = LEFTS},
    {TOE_CURL, {{5, 0}, {29, 55}, {67, 0}}, .on = LEFTS},
    {TAIL_FAN, {{18, 80}, {62, 50}, {89, 0}}},
    END};

/* It starts up, flails, topples to its right and rolls onto its back, with one wing flung out.
 * Its feet kick, and close. */
static const track DEATH[] = {
    {LEVEL, {{10, 0}, {40, 80}, {52, 100}, {100, 100}}},
    {PITCH, {{8, -16}, {26, 8}, {50, 0}}},
    {AHEAD, {{8, -12}, {30, 0}}},
    {ROLL, {{12, -6}, {26, 6}, {38, 36}, {50, 100}, {62, 146}, {73, 132}, {84, 137}, {100, 137}}},
    {ASIDE, {{12, 3}, {26, -3}, {48, -34}, {62, -60}, {73, -54}, {100, -56}}},
    {HIND_DOWN, {{10, 0}, {28, 40}, {38, 55}, {50, 97}, {60, 90}, {72, 95}, {100, 95}}},
    {FORE_DOWN, {{10, 0}, {28, 40}, {38, 55}, {50, 97}, {60, 90}, {72, 95}, {100, 95}}},
    {NECK_PITCH, {{8, -22}, {28, 26}, {46, 14}, {70, 30}, {100, 30}}},
    {NECK_REACH, {{8, 18}, {28, -5}, {66, 14}, {100, 14}}},
    {HEAD_PITCH, {{8, -40}, {28, 20}, {50, -10}, {72, -8}, {100, -8}}},
    {HEAD_ROLL, {{46, 0}, {70, -42}, {100, -42}}},
    {HEAD_LOOSE, {{30, 0}, {58, 100}, {100, 100}}},
    {HEAD_DOWN, {{46, 0}, {64, 100}, {69, 86}, {76, 100}, {100, 100}}},
    {FREE, {{26, 0}, {40, 100}, {100, 100}}},
    {FOOT_UP, {{26, 0}, {42, 40}, {56, 2}, {66, 28}, {76, -6}, {94, -6}, {100, -6}}, .on = LEFTS},
    {FOOT_UP, {{26, 0}, {42, 62}, {58, 36}, {69, 0}, {90, 10}, {100, 10}}, .on = RIGHTS},
    {FOOT_AHEAD, {{50, 0}, {66, 10}, {84, -16}, {100, -16}}, .on = LEFTS},
    {FOOT_AHEAD, {{46, 0}, {70, 34}, {100, 26}}, .on = RIGHTS},
    {FOOT_OUT, {{28, 0}, {42, -20}, {60, -10}, {100, -10}}, .on = RIGHTS},
    {FOOT_PITCH, {{34, 0}, {80, 30}, {100, 30}}},
    {TOE_CURL, {{28, 0}, {40, 70}, {62, 20}, {92, 85}, {100, 85}}},
    {WING_OPEN, {{10, 75}, {26, 60}, {42, 80}, {56, 62}, {68, 84}, {86, 76}, {100, 76}}, .on = LEFTS},
    {WING_UP, {{10, 45}, {24, -15}, {42, 35}, {54, 10}, {66, 56}, {73, 44}, {84, 74}, {100, 74}}, .on = LEFTS},
    {WING_OPEN, {{12, 70}, {26, 56}, {44, 0}}, .on = RIGHTS},
    {WING_UP, {{12, 35}, {26, -5}, {38, 35}}, .on = RIGHTS},
    {TAIL_FAN, {{8, 80}, {45, 60}, {80, 25}, {100, 25}}},
    {TAIL_STREAM, {{30, 0}, {62, 75}, {100, 75}}},
    {TAIL_TWIST, {{50, 0}, {76, 25}, {100, 25}}},
    {GAPE, {{7, 90}, {30, 35}, {60, 55}, {100, 30}}},
    {BLINK, {{6, 100}, {20, 30}, {60, 60}, {84, 100}, {100, 100}}},
    END};

const move BIRD_MOVES[] = {
    {"Idle"},
    {GAIT_CLIP("Walk")},
    {GAIT_CLIP("Run")},
    {GAIT_CLIP("Hop")},
    {GAIT_CLIP("Fly")},
    {GAIT_CLIP("Glide")},
    {"TakeOff"}, {"Land"}, {"Eat"}, {"Sleep"}, {"Call"}, {"Attack"},
    {"Hit", HIT, 0.75f, .on_the_move = true, .keys = 45},
    {"Death", DEATH, 1.9f, .to = DEAD, .falls = 46},
    {NULL}};

/* clang-format on */
