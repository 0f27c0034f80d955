/* Whom a live creature hunts, and when it strikes. The rules and figures are those of hunter_bird, whose mind
 * has to be a shader; the same tests hold both. Lengths are in screen heights. */
#ifndef FAUNA_STAGE_CREATURE_HUNT_H
#define FAUNA_STAGE_CREATURE_HUNT_H

#include "base/plane.h"

#include <fauna/track.h>

/* What is known of whoever has a slot. */
typedef struct quarry {
    int id;
    float motion, interest; /* 0 to 1 */
    float extent;           /* width plus height, smoothed */
    v2 drift;
    bool is_struck;
} quarry;

typedef struct hunt {
    quarry slots[FAUNA_SLOTS];
    int target; /* a slot, or FAUNA_NO_SLOT */
    float lock; /* 0 to 1 */
    float since_strike;
    int last_struck; /* an id, or 0 */
} hunt;

hunt hunt_start(void);

/* `aspect` is the screen's width over its height. Returns the slot that it strikes now, or FAUNA_NO_SLOT. */
int hunt_step(hunt *self, const fauna_records *records, float aspect, float seconds);

#endif
