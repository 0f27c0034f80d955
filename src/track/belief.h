/* What the tracker expects of one person: where they are, how they move and how large they usually are. It is
 * steadier than what is reported, since it has to carry them through the time that they are out of sight. */
#ifndef FAUNA_TRACK_BELIEF_H
#define FAUNA_TRACK_BELIEF_H

#include "track/silhouette.h"

typedef struct belief {
    silhouette usual; /* their shape of late, where they should be now */
    v2 velocity;
    float approach;         /* nearness a second */
    float age;              /* up to when they were last placed */
    float unplaced, unseen; /* seconds since */
    bool tentative;
    bool obscured; /* when last looked for, they were not wholly in view */
} belief;

/* What the units of a silhouette are worth. */
typedef struct gauge {
    float aspect;    /* the Body's width over its height */
    float metres;    /* in a nearness of 1 */
    float top_speed; /* Body heights a second */
    bool detected;   /* silhouettes are a detector's boxes, which take in what is hidden of someone */
} gauge;

belief belief_start(const silhouette *first);
void belief_advance(belief *self, float seconds);

/* Moves them, and learns their velocity from how far. */
void belief_place(belief *self, v2 centroid, float nearness);

/* Takes on the shape of `seen`, with a time constant of `seconds`. Call it before belief_place. */
void belief_reshape(belief *self, const silhouette *seen, float seconds);

/* How unlikely it is that `seen` is this person, as a negative log-likelihood: 0 at best, and about 8 at the
 * edge of belief. */
float belief_misfit(const belief *self, const silhouette *seen, gauge units);

/* Metres by which `seen` is nearer than they are. */
static inline float belief_lead(const belief *self, const silhouette *seen, gauge units) {
    return (seen->nearness - self->usual.nearness) * units.metres;
}

#endif
