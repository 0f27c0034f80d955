/* The domestic sheep, Ovis aries. */
#ifndef FAUNA_ANIMAL_SPECIES_SHEEP_H
#define FAUNA_ANIMAL_SPECIES_SHEEP_H

#include "animal/marks.h"
#include "animal/plans/caprine.h"
#include "animal/plans/leaf_ear.h"
#include "animal/species.h"

enum { SHEEP_WHITEFACE, SHEEP_SUFFOLK, SHEEP_MERINO, SHEEP_BLACK, SHEEP_SHORN, SHEEP_VARIANTS };

/* Wool is tagged as mane, and its mark is the depth of the fleece in metres. */
static inline clay sheep_wool(float depth, float blend) {
    return (clay){
        .tag = TAG(MANE), .blend = blend, .hair = .008f + .5f * depth, .lie = {0, -1, -.3f}, .mark = depth};
}

void sheep_head(sculpt *self, const quadruped *body, individual *who, float fleece);
void sheep_dress(coat *self, individual *who);
painter sheep_paint;

#endif
