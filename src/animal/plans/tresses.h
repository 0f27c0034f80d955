/* Hair too long for the shared fur: locks that break the outline, and strands painted along them. */
#ifndef FAUNA_ANIMAL_PLANS_TRESSES_H
#define FAUNA_ANIMAL_PLANS_TRESSES_H

#include "animal/coat.h"
#include "animal/sculpt.h"
#include "animal/traits.h"

/* A row of locks. What comes in twos is for its first lock and its last. In metres. */
typedef struct fringe {
    fauna_bone on;
    int locks;
    v3 roots[2];
    float lengths[2];
    v3 rise, fall; /* the way a lock points at its root, and at its tip */
    float radius;
} fringe;

/* In the present clay. No two locks are alike. */
void hang_fringe(sculpt *self, stream *dice, fringe row);

typedef struct tresses {
    v3 way;
    float width, wave; /* m: of a lock, and how far it swings aside */
    float strength;    /* about 1 for a silky coat */
} tresses;

/* Adds their relief and their light and shade. Gives about -1 to 1, to fray a mark's edge with. */
float comb_tresses(paint *fur, const coat *self, const spot *at, tresses hair);

#endif
