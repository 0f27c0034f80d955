/* The brown bear, Ursus arctos, and the American black bear, Ursus americanus. */
#ifndef FAUNA_ANIMAL_SPECIES_BEAR_H
#define FAUNA_ANIMAL_SPECIES_BEAR_H

#include "animal/plans/caniform.h"
#include "animal/species.h"

enum { BEAR_EURASIAN, BEAR_GRIZZLY, BEAR_COASTAL, BEAR_BLACK, BEAR_VARIANTS };

/* What sets one kind of bear apart. */
typedef struct bear_build {
    float hump;       /* 0 for none, 1 for a grizzly's */
    float dish;       /* 0 for a straight profile, 1 for a brow that rises steeply from the muzzle */
    float claw, hair; /* m */
    float bulk, ears; /* factors */
} bear_build;

/* A hind claw's length over a fore claw's. */
#define BEAR_HIND_CLAW .5f

void bear_legs(sculpt *self, const quadruped *body, const bear_build *build);
void bear_head(sculpt *self, const quadruped *body, individual *who, const bear_build *build);
void bear_dress(coat *self, individual *who);
painter bear_paint;

#endif
