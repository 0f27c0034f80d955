/* The European rabbit, Oryctolagus cuniculus, wild and tame. */
#ifndef FAUNA_ANIMAL_SPECIES_RABBIT_H
#define FAUNA_ANIMAL_SPECIES_RABBIT_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/plans/gnawer.h"
#include "animal/species.h"

enum {
    RABBIT_WILD,
    RABBIT_DOMESTIC,
    RABBIT_AGOUTI_DOMESTIC,
    RABBIT_FAWN,
    RABBIT_BLACK,
    RABBIT_WHITE,
    RABBIT_DUTCH,
    RABBIT_LOP,
    RABBIT_VARIANTS
};

#define RABBIT_CELL .0011f

/* `plump` is 0 for a wild rabbit and about 1 for a tame one. */
void rabbit_head(sculpt *self, const quadruped *body, const individual *who, float plump);
void rabbit_dress(coat *self, individual *who);
painter rabbit_paint;

#endif
