/* The inside of a mammal's mouth. The species sculpts the jaws themselves, the lower as FAUNA_PART_JAW. */
#ifndef FAUNA_ANIMAL_MOUTH_H
#define FAUNA_ANIMAL_MOUTH_H

#include "animal/coat.h"
#include "animal/sculpt.h"

/* Call it once both jaws are in place: the teeth are set into their surfaces. */
void teeth_and_tongue(sculpt *self, mouth_shape mouth);

/* Adds lips, palate and gums to the paint of a spot tagged as head or jaw. */
paint with_mouth(const coat *self, const spot *at, paint fur);

#endif
