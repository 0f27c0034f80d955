/* Following a goal at any frame rate. */
#ifndef FAUNA_STAGE_EASING_H
#define FAUNA_STAGE_EASING_H

#include "base/maths.h"

/* The share of the way to its goal that something goes in `seconds`, if `lag` is its time constant. */
static inline float lag_share(float seconds, float lag) {
    return 1 - expf(-seconds / lag);
}

static inline float eased_toward(float value, float goal, float seconds, float lag) {
    return lerp(value, goal, lag_share(seconds, lag));
}

#endif
