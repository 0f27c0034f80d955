/* Keeps any rig's feet where they landed, while its clips are blended and its body is turned. A foot that is
 * left too far from its place takes a step to catch up. */
#ifndef FAUNA_STAGE_CREATURE_PLANTING_H
#define FAUNA_STAGE_CREATURE_PLANTING_H

#include "pack/walker.h"

typedef struct planted_foot {
    v3 sole[MOST_SOLE_POINTS]; /* where the clips last had it */
    v3 offset;                 /* from there, along the ground */
    float step_left;           /* the share of a step of its own that is still to come */
} planted_foot;

/* Start as {who}. */
typedef struct planting {
    const walker *who;
    planted_foot feet[MOST_LEGS];
    bool has_begun;
} planting;

/* The pose's root places it in the world. `bustle` is 0 at rest, and 1 when the clips lift every foot soon.
 */
void planting_apply(planting *self, fauna_pose *pose, float bustle, float seconds);

#endif
