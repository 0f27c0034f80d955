/* What pigs and wild boar share: the snout and its disc, tusks, teats and a thin tail. */
#ifndef FAUNA_ANIMAL_PLANS_SWINE_H
#define FAUNA_ANIMAL_PLANS_SWINE_H

#include "animal/coat.h"
#include "animal/plans/hooves.h"
#include "animal/plans/leaf_ear.h"

/* In the head's frame, in metres. The snout runs along the head bone and ends where it does. */
typedef struct snout_build {
    float root, root_radius; /* how far ahead it leaves the skull, and its girth there */
    float radius;            /* of the disc */
    float tilt;              /* degrees that the disc is turned up */
    float tusk;              /* the length of the lower pair; 0 for none */
    float hair;
} snout_build;

/* Both jaws, with teeth and tongue. Call it once the skull is in place. */
void swine_snout(sculpt *self, const quadruped *body, snout_build build);

/* Two rows under the belly as sculpted so far. */
void swine_teats(sculpt *self, const quadruped *body, int pairs, float length);

/* A smooth, tapering cord through the tail's joints, in the present clay. */
void swine_tail(sculpt *self, const quadruped *body, float root_radius, float tip_radius);

#endif
