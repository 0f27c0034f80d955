/* The grey wolf, Canis lupus. */
#ifndef FAUNA_ANIMAL_SPECIES_WOLF_H
#define FAUNA_ANIMAL_SPECIES_WOLF_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/mouth.h"
#include "animal/plans/paws.h"
#include "animal/species.h"

enum { WOLF_GREY, WOLF_BLACK, WOLF_PALE, WOLF_TAWNY, WOLF_VARIANTS };

void wolf_head(sculpt *self, const quadruped *body, bool young);
void wolf_dress(coat *self, individual *who);
painter wolf_paint;

#endif
