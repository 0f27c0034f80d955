/* The brown rat, Rattus norvegicus, wild and tame. */
#ifndef FAUNA_ANIMAL_SPECIES_RAT_H
#define FAUNA_ANIMAL_SPECIES_RAT_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/plans/gnawer.h"
#include "animal/species.h"

enum { RAT_WILD, RAT_AGOUTI, RAT_DARK, RAT_ALBINO, RAT_HOODED, RAT_VARIANTS };

#define RAT_CELL .00062f

void rat_head(sculpt *self, const quadruped *body, bool young);
void rat_dress(coat *self, individual *who);
painter rat_paint;

#endif
