/* Snakes: one long loft over a hundred bones. It is bound straight along the ground, and rests in curves. */
#ifndef FAUNA_ANIMAL_PLANS_SNAKE_H
#define FAUNA_ANIMAL_PLANS_SNAKE_H

#include "animal/plans/loft.h"

#define SNAKE_PLAN "snake"

/* The species paints it. */
enum { TAG_FORKED_TONGUE = TAG_FIRST_OWN };

/* The head's bone is `head` long, and the backbone runs from there to the hull's end. */
void snake_rig(sculpt *self, const loft *hull, float head);

/* The way the body points, toward the head, at some distance back from the nose. */
typedef struct snake_bearing {
    float back;
    float turn, climb; /* degrees to the left and up */
} snake_bearing;

/* Bearings from the nose to the tail, between which the body curves evenly. */
typedef struct snake_posture {
    size_t count;
    snake_bearing bearings[20];
} snake_posture;

/* Makes it the rest pose, centred on the origin. The body must lie level at the hips. */
void snake_rest(sculpt *self, const snake_posture *posture);

/* Sticks out between the lips, on a bone of its own. */
void snake_forked_tongue(sculpt *self, const loft *hull);

#endif
