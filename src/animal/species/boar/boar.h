/* The wild boar, Sus scrofa. */
#ifndef FAUNA_ANIMAL_SPECIES_BOAR_H
#define FAUNA_ANIMAL_SPECIES_BOAR_H

#include "animal/marks.h"
#include "animal/mouth.h"
#include "animal/plans/swine.h"
#include "animal/species.h"

enum { BOAR_ADULT, BOAR_YEARLING, BOAR_PIGLET, BOAR_VARIANTS };

void boar_head(sculpt *self, const quadruped *body, individual *who);
void boar_dress(coat *self, individual *who);
painter boar_paint;

#endif
