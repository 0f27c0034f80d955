/* The red fox, Vulpes vulpes. */
#ifndef FAUNA_ANIMAL_SPECIES_FOX_H
#define FAUNA_ANIMAL_SPECIES_FOX_H

#include "animal/plans/caniform.h"
#include "animal/species.h"

enum { FOX_RED, FOX_CROSS, FOX_SILVER, FOX_URBAN, FOX_VARIANTS };

/* `fullness` is the coat's: 1 in winter fur. */
void fox_head(sculpt *self, const quadruped *body, individual *who, float fullness);
void fox_dress(coat *self, individual *who);
painter fox_paint;

#endif
