/* The paws body plan: a quadruped with padded feet, upright ears, a leather nose and a carnivore's mouth. */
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

typedef struct ear_build {
    float width, depth, thickness; /* m, of the cup at its widest */
    float splay;                   /* degrees that the opening faces out from straight ahead */
    float roundness;               /* 0 for a triangle, 1 for a broad round tip */
    float hair;
} ear_build;

/* Along the ear bones. Call it once the skull is in place. */
void cupped_ears(sculpt *self, const quadruped *body, ear_build build);

/* `tip` is the centre of the nose's front, in the head's frame. */
void leather_nose(sculpt *self, const quadruped *body, v3 tip, float width);

/* The left rows of teeth, in the head's frame, on the line where the jaws meet. */
typedef struct bite {
    v3 canine, last_molar;
    float incisors_ahead;
    float fang; /* m: the length of the upper canine */
} bite;

void teeth_and_tongue(sculpt *self, const quadruped *body, bite row);

#endif
