/* How a leg is bent, and bending it to reach a place. */
#ifndef FAUNA_CAPTURE_LEG_SHAPE_H
#define FAUNA_CAPTURE_LEG_SHAPE_H

#include "capture/performer.h"

/* Joint i lies between segments i - 1 and i. The last segment ends at the ankle. */
typedef struct leg_shape {
    size_t count;
    v3 segments[MOST_LIMB_BONES]; /* in the bind pose */
    v3 hinges[MOST_LIMB_BONES];   /* at first all square to the plane of the leg */
    bool sprawls;
    float gives[MOST_LIMB_BONES]; /* how readily each joint bends, 0 to 1, with the sign of its way */
    float length;
    bool has_blade; /* its first segment is a shoulder blade */
} leg_shape;

/* Of `count` bones, each ending at the next one's head and the last at `ankle`. */
leg_shape leg_shape_of(const fauna_rig *rig, const fauna_bone *bones, size_t count, v3 ankle);

/* Radians, when the segments above and below have turned so. On an upright leg a knee's is positive. */
float leg_bend(const leg_shape *self, size_t joint, quat above, quat below);

/* Midway between the least and the most that a joint bends, when those two bones turn its segments. */
float leg_usual_bend(const leg_shape *self, size_t joint, const performer *who, fauna_bone above,
                     fauna_bone below);

/* Sets `gives`, and a sprawled leg's own hinges. A joint that is bound straight bends the way that the
 * performer's `drivers` take it. */
void leg_find_ways(leg_shape *self, const performer *who, const fauna_bone *drivers);

/* The longest span that it should be asked for. */
float leg_comfortable_span(const leg_shape *self);

/* Changes the segments' turns so that they span `wanted`, or point at it, under a `trunk` turned so. A
 * shoulder blade may swing only so far. */
void leg_fit_under(const leg_shape *self, quat trunk, v3 wanted, quat *turns);

#endif
