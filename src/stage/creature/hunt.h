/* Whom a live creature hunts, and when it strikes. The rules and figures are those of hunter_bird, whose mind
 * has to be a shader; the same tests hold both. Lengths are in Body UV unless they say otherwise. */
#ifndef FAUNA_STAGE_CREATURE_HUNT_H
#define FAUNA_STAGE_CREATURE_HUNT_H

#include "base/plane.h"

#include <fauna/track.h>

enum { DRIFT_STAGES = 3 };

/* What is known of whoever has a slot. */
typedef struct quarry {
    int id;
    float motion, interest; /* 0 to 1 */
    float spot;             /* their centroid's x, less its sway */
    float stir, roam;       /* seconds for which they still count as flailing, and as travelling */
    float last_box[4];
    float edges[4];         /* those of their box, less its shiver */
    v2 drift[DRIFT_STAGES]; /* their velocity, smoother at each stage */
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
