/* The domestic pig, Sus domesticus. */
#ifndef FAUNA_ANIMAL_SPECIES_PIG_H
#define FAUNA_ANIMAL_SPECIES_PIG_H

#include "animal/marks.h"
#include "animal/mouth.h"
#include "animal/plans/swine.h"
#include "animal/species.h"

enum { PIG_LARGE_WHITE, PIG_LANDRACE, PIG_DUROC, PIG_HAMPSHIRE, PIG_BERKSHIRE, PIG_SPOTTED, PIG_VARIANTS };

typedef struct pig_build {
    float droop;                    /* of the ears: 0 for pricked, 1 for lopped over the eyes */
    float dish;                     /* of the face: 0 for straight, 1 for snub */
    float ears, snout, trunk, legs; /* factors on their lengths */
} pig_build;

void pig_head(sculpt *self, const quadruped *body, const individual *who, const pig_build *build);
void pig_dress(coat *self, individual *who);
painter pig_paint;

#endif
