/* The paws body plan: a quadruped with padded feet. */
#ifndef FAUNA_ANIMAL_PLANS_PAWS_H
#define FAUNA_ANIMAL_PLANS_PAWS_H

#include "animal/plans/quadruped.h"

#define PAWS_PLAN "paws"

typedef struct paw_build {
    float fore_width, hind_width; /* m; a paw's length is its bone's */
    float claw;                   /* m of claw that shows; 0 for sheathed claws */
    float hair;
} paw_build;

/* Each paw has a pad, four toes and claws, and a flat sole on y = 0. */
void paws(sculpt *self, const quadruped *body, paw_build build);

#endif
