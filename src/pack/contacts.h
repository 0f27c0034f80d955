/* Where each foot is at each key of a clip, and whether it bears weight. */
#ifndef FAUNA_PACK_CONTACTS_H
#define FAUNA_PACK_CONTACTS_H

#include "pack/walker.h"

/* One foot at one key, as seen from the root, and its step to the next. */
typedef struct tread {
    float height; /* of its lowest point */
    float wanted; /* what pinning means that to be */
    v3 from, to;  /* the point that stays lowest through the step, before and after it */
    bool planted; /* through the step */
} tread;

typedef struct contacts {
    const walker *who;
    fauna_clip *clip;
    size_t steps;
    tread *treads;  /* for each foot, one a key */
    float *scratch; /* as many */
} contacts;

bool contacts_start(contacts *self, const walker *who, fauna_clip *clip, fauna_error *error);
void contacts_free(contacts *self);

static inline tread *treads_of(const contacts *self, size_t foot) {
    return &self->treads[foot * (self->steps + 1)];
}

/* Follows the clip's present keys. What is planted stays so. */
void contacts_follow(contacts *self);

/* Where a point on the ground has gone after a step, as seen from the root. */
v3 ground_after(const fauna_clip *clip, size_t step, v3 point);

/* Shares of the time. */
typedef struct support {
    float duty;   /* that a foot is down */
    float flight; /* that none is */
} support;

support contacts_support(const contacts *self);

/* A loop's steps are counted on round it. */
static inline size_t step_round(const contacts *self, size_t step) {
    return self->steps ? step % self->steps : 0;
}

/* Consecutive steps. In a loop they may run on past the last. */
typedef struct step_run {
    size_t first, count;
} step_run;

/* Moves on to the foot's next run of steps that are planted, or that are not. Start from all zeros. */
bool contacts_next(const contacts *self, size_t foot, bool planted, step_run *run);

#endif
