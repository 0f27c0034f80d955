/* The American, carrion and hooded crows: Corvus brachyrhynchos, corone and cornix. */
#ifndef FAUNA_ANIMAL_SPECIES_CROW_H
#define FAUNA_ANIMAL_SPECIES_CROW_H

#include "animal/plans/bird_plumage.h"
#include "animal/species.h"

enum { CROW_AMERICAN, CROW_CARRION, CROW_HOODED, CROW_VARIANTS };

extern const bird_design CROW_DESIGN;

void crow_dress(coat *self, individual *who);
painter crow_paint;

#endif
