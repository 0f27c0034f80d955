/* The stride's clock: which gait, how fast, and how it sways the body. */
#ifndef FAUNA_MOTION_STRIDING_H
#define FAUNA_MOTION_STRIDING_H

#include "motion/repertoire.h"

typedef struct chosen_gait {
    const gait *gait;
    bool mirrored; /* so that the inside fore foot leads in a turn */
} chosen_gait;

typedef struct striding {
    bool moving;    /* the root goes or turns */
    bool under_way; /* it moves, or has yet to bring its feet home */
    float going;    /* 0 to 1: how much of the gait's sway shows */
    chosen_gait present, former;
    float former_share; /* falls to 0 after a change of gait */
    float former_phase;
    pace pace;
    float phase;
} striding;

void striding_advance(fauna_actor *self, float seconds);

/* Puts it in full stride, at phase 0. */
void striding_cut_to_pace(fauna_actor *self);

/* Likewise, but so many seconds into its stride. */
void striding_take_over(fauna_actor *self, float seconds);

/* How many seconds of steady going the root is ahead, so many seconds from now; 0 unless the gait surges. */
float striding_lead(const striding *self, float seconds);

/* Whether a stride has begun within that time, in a gait that it has settled into and that is no glide. */
bool striding_begins(const striding *self, float seconds);

void striding_add(const fauna_actor *self, controls *sum);

/* Adds the gait's step for one foot. `progress` is 0 as it lands, 1 as it leaves and 2 as it lands again. */
void striding_add_step(const striding *self, size_t limb, float progress, float weight, controls *sum);

/* The phase at which a foot should land. */
float striding_touchdown(const striding *self, size_t limb);

#endif
