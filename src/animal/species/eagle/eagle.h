/* The bald eagle, Haliaeetus leucocephalus, and the golden eagle, Aquila chrysaetos. */
#ifndef FAUNA_ANIMAL_SPECIES_EAGLE_H
#define FAUNA_ANIMAL_SPECIES_EAGLE_H

#include "animal/plans/bird_plumage.h"
#include "animal/species.h"

enum { EAGLE_BALD, EAGLE_GOLDEN, EAGLE_VARIANTS };

extern const bird_design EAGLE_DESIGN;

void eagle_dress(coat *self, individual *who);
painter eagle_paint;

#endif
