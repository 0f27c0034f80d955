/* A gait: its timing at any speed, and how the body and each foot move in it. */
#ifndef FAUNA_MOTION_GAIT_H
#define FAUNA_MOTION_GAIT_H

#include "motion/script.h"

/* What an animal must be in to use a gait or begin a move. ALOFT is in the air, or afloat. */
typedef enum posture { STANDING, LYING, ALOFT, DEAD } posture;

typedef struct pace {
    float speed;     /* m/s */
    float frequency; /* strides a second */
    float duty;      /* the share of a stride that a foot is down */
} pace;

typedef struct gait {
    const char *name;
    const char *clip; /* the move that records it, or NULL */
    float height;     /* m: of the physique that the paces are for */
    pace slow, fast;
    float clip_speed;
    float touchdowns[MOST_LEGS];
    float reach; /* the furthest that a planted foot travels under the body, in heights; 0 for no limit */
    const track *sway; /* over one stride */
    const track *step; /* for each foot: it lands at 0 and leaves at 50 */
    posture posture;
    bool by_request; /* it is never picked by speed */
    bool keeps_time; /* its frequencies are the same at any size, so its speeds grow with the height */
    /* If it goes in bursts: the percent of a stride's way that is done at each moment. It begins at rest, and
     * the feet keep its time exactly. */
    const script_key *surge;
    bool coasts; /* a glide: it is also picked on the way down, and needs its slow speed */
} gait;

/* In m/s, for an animal of that height. */
float gait_slow_speed(const gait *self, float height);
float gait_clip_speed(const gait *self, float height);
float gait_fast_speed(const gait *self, float height);

/* Where legs cannot reach as far as the table has them, a walk quickens and a run shortens its duty. */
pace gait_pace(const gait *self, float height, float speed);

/* The best of a list, closed by NULL and in order of speed, or NULL if none is for that posture. `present`
 * is kept a little past its limits, so that a wavering speed does not flicker between two. */
const gait *gait_pick(const gait *const *list, posture held, float height, float speed, const gait *present);

/* 1 if the left fore foot leads, which is to land second, -1 for the right, and 0 if the sides are alike. */
float gait_lead(const gait *self);

#endif
