#include "motion/plans/quadruped.h"

#include "motion/body/head.h"
#include "motion/body/legs.h"
#include "motion/body/tail.h"
#include "motion/body/trunk.h"

/* clang-format off */
const track BREATHING[] = {
    {ARCH, WAVE(1.1f, 3, 25)},
    {FORE_RISE, WAVE(0.25f, 3, 8)},
    END};

/* An ear turns to a sound just before the head does. */
const track LISTENING[] = {
    {EAR_TURN, {{5, 0}, {8, 28}, {18, 28}, {22, 0}}, .on = LEFTS},
    {EAR_TURN, {{46, 0}, {49, 28}, {60, 28}, {64, 0}}, .on = RIGHTS},
    {EAR_BACK, {{78, 0}, {80, 25}, {83, 0}}, .on = LEFTS},
    {NECK_YAW, {{10, 0}, {19, 20}, {34, 22}, {44, 0}, {52, 0}, {63, -14}, {78, -16}, {90, 0}}},
    {HEAD_YAW, {{9, 0}, {16, 14}, {34, 12}, {42, 0}, {51, 0}, {59, -10}, {78, -8}, {88, 0}}},
    {NECK_PITCH, {{10, 0}, {19, -5}, {34, -5}, {50, 2}, {63, 7}, {78, 7}, {90, 0}}},
    {HEAD_ROLL, {{55, 0}, {64, 6}, {78, 6}, {88, 0}}},
    {BLINK, {{11, 0}, {13, 100}, {16, 0}, {53, 0}, {55, 100}, {58, 0}}},
    END};

static const track IDLE[] = {
    WITH(BREATHING),
    WITH(LISTENING),
    {ASIDE, {{28, 1.4f}, {75, -1.2f}}},
    {ROLL, {{28, 1}, {75, -1}}},
    {AHEAD, {{55, 0.8f}}},
    {TAIL_SIDE, WAVE(9, 2, 12)},
    END};

static const track ALERT[] = {
    {NECK_PITCH, HELD(-24)},
    {NECK_REACH, HELD(8)},
    {HEAD_PITCH, HELD(-8)},
    {AHEAD, HELD(3)},
    {HIND_RISE, HELD(-2)},
    {EAR_BACK, HELD(-14)},
    {TAIL_UP, HELD(45)},
    {FOOT_UP, HELD(20), .on = LF},
    {FOOT_AHEAD, HELD(6), .on = LF},
    {FOOT_PITCH, HELD(95), .on = LF},
    {FOLD, HELD(75), .on = LF},
    {NECK_YAW, {{18, 0}, {24, 16}, {46, 16}, {53, -14}, {80, -14}, {87, 0}}},
    {HEAD_YAW, {{17, 0}, {21, 12}, {45, 12}, {50, -10}, {79, -10}, {84, 0}}},
    {EAR_TURN, {{12, 0}, {15, 22}, {24, 0}}, .on = LEFTS},
    {EAR_TURN, {{40, 0}, {43, 22}, {52, 0}}, .on = RIGHTS},
    {ARCH, WAVE(0.8f, 4, 0)},
    END};

const track LEAP_ARC[] = {
    {SPEED, {{20, 0}, {36, 400}, {66, 400}, {80, 60}, {88, 0}}},
    {RISE, {{28, 0}, {36, 24}, {43, 52}, {51, 64}, {59, 52}, {68, 20}, {76, 0}}},
    END};

const track LEAPING[] = {
    WITH(LEAP_ARC),
    {RISE, {{18, -22}, {26, -16}, {37, 0}, {66, 0}, {78, -15}, {90, -2}}},
    {PITCH, {{14, 4}, {31, -27}, {42, -18}, {52, 0}, {65, 24}, {76, 3}, {84, -2}}},
    {AHEAD, {{16, -8}, {28, 0}, {66, 0}, {76, 5}}},
    {ARCH, {{16, 14}, {36, -12}, {54, -4}, {72, 20}, {88, 0}}},
    {FREE, {{21, 0}, {29, 100}, {61, 100}, {68, 0}}, .on = FORE},
    {FREE, {{31, 0}, {38, 100}, {67, 100}, {77, 0}}, .on = HIND},
    {FOOT_UP, {{22, 0}, {34, 36}, {46, 38}, {58, 12}, {66, 0}}, .on = FORE},
    {FOOT_AHEAD, {{26, 0}, {42, 18}, {57, 55}, {63, 45}, {70, 0}}, .on = FORE},
    {FOLD, {{22, 0}, {35, 105}, {46, 95}, {59, 0}}, .on = FORE},
    {FOOT_PITCH, {{22, 0}, {35, 120}, {46, 110}, {60, 0}}, .on = FORE},
    {FOOT_AHEAD, {{30, 0}, {40, -45}, {50, -58}, {62, -20}, {70, 8}, {77, 0}}, .on = HIND},
    {FOOT_UP, {{38, 0}, {50, 26}, {63, 34}, {76, 0}}, .on = HIND},
    {FOOT_PITCH, {{26, 0}, {35, 50}, {48, 115}, {64, 55}, {75, 0}}, .on = HIND},
    {NECK_PITCH, {{16, 18}, {34, 4}, {52, 14}, {68, 4}, {80, 16}}},
    {HEAD_PITCH, {{16, -8}, {36, -12}, {60, 6}, {80, 6}}},
    {TAIL_STREAM, {{20, 10}, {40, 70}, {70, 70}}},
    {TAIL_UP, {{36, -10}, {66, 25}}},
    {EAR_BACK, {{20, 0}, {40, 25}, {70, 10}}},
    END};

/* A blow on the left shoulder. */
static const track HIT[] = {
    {ASIDE, {{14, -13}, {40, -9}, {72, 2}}},
    {AHEAD, {{14, -13}, {45, -10}, {80, 1}}},
    {RISE, {{10, -3}, {28, -13}, {60, -5}}},
    {ROLL, {{14, 11}, {45, 5}, {75, -2}}},
    {BEND, {{14, 26}, {50, 12}, {80, -2}}},
    {ARCH, {{16, 16}, {55, 6}}},
    {NECK_PITCH, {{12, -24}, {38, 16}, {65, 8}}},
    {NECK_YAW, {{10, -22}, {38, 22}, {70, 6}}},
    {HEAD_PITCH, {{12, -28}, {40, 12}}},
    {HEAD_ROLL, {{12, 16}, {42, -6}}},
    {FOOT_UP, {{6, 0}, {22, 15}, {50, 10}, {66, 0}}, .on = LF},
    {FOLD, {{6, 0}, {22, 55}, {50, 40}, {66, 0}}, .on = LF},
    {FOOT_PITCH, {{6, 0}, {22, 70}, {50, 50}, {66, 0}}, .on = LF},
    {GAPE, {{10, 70}, {36, 45}, {62, 0}}},
    {BLINK, {{7, 100}, {34, 100}, {52, 0}}},
    {EAR_BACK, {{10, 50}, {60, 40}}},
    {TAIL_UP, {{16, -22}, {60, -14}}},
    END};

const track ON_ITS_SIDE[] = {
    {ROLL, HELD(86)},
    {ASIDE, HELD(-35)},
    {HIND_DOWN, HELD(100)},
    {FORE_DOWN, HELD(100)},
    {HEAD_LOOSE, HELD(100)},
    {HEAD_DOWN, HELD(100)},
    {FREE, HELD(100)},
    {LIMP, HELD(100)},
    {FOOT_UP, HELD(10)},
    {FOOT_AHEAD, HELD(24), .on = LF},
    {FOOT_AHEAD, HELD(-22), .on = LH},
    {FOOT_AHEAD, HELD(-14), .on = RF},
    {FOLD, HELD(28), .on = FORE},
    {FOOT_PITCH, HELD(40)},
    {TAIL_LIMP, HELD(100)},
    {TAIL_UP, HELD(15)},
    {EAR_BACK, HELD(35)},
    END};

/* It flinches, its fore legs give, and it keels over. The head comes down last. */
static const track DEATH[] = {
    {NECK_PITCH, {{7, -26}, {26, 20}, {44, 26}, {62, 8}, {100, 14}}},
    {HEAD_PITCH, {{7, -26}, {26, 12}, {44, 10}, {66, 0}}},
    {AHEAD, {{7, -7}, {30, 3}, {100, 5}}},
    {ARCH, {{8, 12}, {36, 8}, {66, -6}, {100, -4}}},
    {ROLL, {{12, -5}, {26, 3}, {40, 20}, {50, 58}, {57, 94}, {66, 83}, {76, 86}, {100, 86}}},
    {ASIDE, {{12, 3}, {26, -2}, {42, -15}, {57, -35}, {100, -35}}},
    {FORE_DOWN, {{10, 0}, {30, 45}, {40, 55}, {53, 100}, {59, 96}, {65, 100}, {100, 100}}},
    {HIND_DOWN, {{8, 8}, {26, 12}, {42, 40}, {56, 100}, {62, 96}, {68, 100}, {100, 100}}},
    {HEAD_LOOSE, {{34, 0}, {64, 100}, {100, 100}}},
    {HEAD_DOWN, {{48, 0}, {66, 100}, {71, 88}, {78, 100}, {100, 100}}},
    {FREE, {{34, 0}, {56, 100}, {100, 100}}},
    {LIMP, {{58, 0}, {78, 100}, {100, 100}}},
    {FOOT_UP, {{36, 0}, {54, 30}, {80, 10}, {100, 10}}},
    {FOOT_AHEAD, {{45, 0}, {78, 24}, {100, 24}}, .on = LF},
    {FOOT_AHEAD, {{45, 0}, {78, -14}, {100, -14}}, .on = RF},
    {FOOT_AHEAD, {{50, 0}, {76, -18}, {83, -8}, {92, -22}, {100, -22}}, .on = LH},
    {FOLD, {{14, 0}, {34, 50}, {56, 55}, {80, 28}, {100, 28}}, .on = FORE},
    {FOOT_PITCH, {{16, 0}, {56, 45}, {100, 40}}},
    {TAIL_LIMP, {{45, 0}, {75, 100}, {100, 100}}},
    {TAIL_UP, {{8, 25}, {34, -10}, {70, 15}, {100, 15}}},
    {EAR_BACK, {{7, 50}, {100, 35}}},
    {GAPE, {{7, 80}, {30, 30}, {66, 45}, {100, 25}}},
    {BLINK, {{6, 100}, {20, 40}, {60, 60}, {85, 100}, {100, 100}}},
    END};

static const move MOVES[] = {
    {"Idle", IDLE, 6, .loops = true},
    {GAIT_CLIP("Walk")},
    {GAIT_CLIP("Trot")},
    {GAIT_CLIP("Run")},
    {TURNING_CLIP("WalkLeft", "Walk", 30)},
    {TURNING_CLIP("WalkRight", "Walk", -30)},
    {TURNING_CLIP("RunLeft", "Run", 12)},
    {TURNING_CLIP("RunRight", "Run", -12)},
    {TRAVELS("TurnLeft"), .turn = 90},
    {TRAVELS("TurnRight"), .turn = -90},
    {TRAVELS("Jump"), LEAPING, 1.35f, .on_the_move = true},
    {"Alert", ALERT, 4, .loops = true},
    {"Eat"}, {"Drink"}, {"Sit"}, {"LieDown"}, {"Lie"}, {"Sleep"}, {"GetUp"}, {"Call"}, {"Attack"},
    {"Hit", HIT, 0.8f, .on_the_move = true},
    {"Death", DEATH, 2.2f, .to = DEAD},
    {NULL}};
/* clang-format on */

static void pose_quadruped(const fauna_actor *actor, fauna_pose *pose) {
    trunk_pose(actor, pose);
    legs_pose(actor, pose);
    head_pose(actor, pose);
    tail_pose(actor, pose);
}

const plan QUADRUPED_BODY = {MOVES, WOLF_HEIGHT, .measure = legs_measure, .pose = pose_quadruped};
