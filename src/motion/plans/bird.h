/* What the motion of birds shares. */
#ifndef FAUNA_MOTION_PLANS_BIRD_H
#define FAUNA_MOTION_PLANS_BIRD_H

#include "motion/repertoire.h"

enum bird_control {
    LEVEL = FIRST_OWN, /* the share by which the trunk leaves its standing slope and lies level */
    HEAD_AHEAD,        /* moves the head, and the neck follows */
    HEAD_RISE,
    HEAD_BOB, /* the share by which the head holds still in the world in each step, and then thrusts */
    TAIL_FAN,

    TAIL_TWIST = FIRST_OWN_SIDEWAYS, /* raises its left edge */

    /* 0 on the flank and 100 spread. The wing's other controls show only as far as it is open. */
    WING_OPEN = FIRST_OWN_OF_LIMB,
    WING_UP,
    WING_BACK,
    WING_TWIST, /* dips the leading edge, most at the tip */
    WING_FLEX,  /* the share by which elbow and wrist close, in the wing's own plane */
    HAND_UP,
    HAND_BACK,
    TIPS_UP,  /* the outer primaries bend under load */
    TOE_CURL, /* the share of a fist; below 0 they spread */
};

extern const plan BIRD_BODY;

/* Parts of gaits. A wingbeat begins halfway down, which is much the pose of a glide. */
extern const track BIRD_WALK_SWAY[], BIRD_RUN_SWAY[], BIRD_WALK_STEP[], BIRD_RUN_STEP[];
extern const track WINGBEAT[], RIDING_THE_AIR[];

/* Parts of moves. A species adds its own wingbeats and its pose in flight to LEAP and FLARE. */
extern const track PEERING[], ASLEEP[], HEAD_TUCKED[], LEAP[], FLARE[];

/* clang-format off */
#define TAKING_OFF(flying, beat, count) WITH(LEAP), \
    {MIX, {{29, 0}, {90, 100}, {100, 100}}, .mix = (flying)}, \
    {MIX, {{8, 0}, {19, 125}, {65, 120}, {100, 100}}, .mix = (beat), .laps = (count)}
#define LANDING(flying, beat, count) WITH(FLARE), \
    {MIX, {{0, 100}, {6, 100}, {36, 0}}, .mix = (flying)}, \
    {MIX, {{0, 100}, {12, 35}, {30, 75}, {52, 75}, {64, 0}}, .mix = (beat), .laps = (count)}
/* clang-format on */

#endif
