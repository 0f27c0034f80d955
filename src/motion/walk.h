/* The reference walk's timing, for those who key it. */
#ifndef FAUNA_MOTION_WALK_H
#define FAUNA_MOTION_WALK_H

#include "rig/rig.h"

/* The phase at which each leg lands. */
extern const float WALK_TOUCHDOWNS[QUADRUPED_LEGS];

/* The share of the cycle that a foot is down. */
#define WALK_DUTY 0.7f

#endif
