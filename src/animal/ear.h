/* A mammal's outer ears. */
#ifndef FAUNA_ANIMAL_EAR_H
#define FAUNA_ANIMAL_EAR_H

#include "animal/coat.h"
#include "animal/sculpt.h"

typedef struct ear_build {
    float width, depth, thickness; /* m, of the cup at its widest */
    v3 facing;                     /* the way it opens, in the head's frame */
    float roundness;               /* 0 for a pointed tip, 1 for a broad round one */
    float stalk;                   /* 0 is widest at the root; 1 narrows there to a tube, as a leaf does */
    float hair;
    bool tufted;     /* fur fills the foot of the cup */
    fauna_part part; /* FAUNA_PART_EAR for an ear that hangs against the head and must not fuse with it */
} ear_build;

/* Turns the ear bone's frame to the way the ear opens, records the ear for the painter, and takes up its
 * clay, which blends over a share of its thickness. */
void begin_ears(sculpt *self, const ear_build *build, float blend);

/* A band of plates between two rings of `staves` + 1 points. */
void ear_plates(sculpt *self, const v3 *low, const v3 *high, size_t staves, float thickness, float blend);

/* Along the ear bones, whichever way they point. Call it once the skull is in place. */
void cupped_ears(sculpt *self, ear_build build);

typedef struct ear_spot {
    float along;  /* 0 at the root, 1 at the tip */
    float across; /* -1 to 1 over the ear's full width */
    float inside; /* 1 in the cup, 0 on its back */
} ear_spot;

ear_spot on_ear(const coat *self, const spot *at);

#endif
