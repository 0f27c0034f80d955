/* The grey wolf, Canis lupus. */
#ifndef FAUNA_ANIMAL_SPECIES_WOLF_H
#define FAUNA_ANIMAL_SPECIES_WOLF_H

#include "animal/plans/paws.h"
#include "animal/species.h"

enum { WOLF_GREY, WOLF_BLACK, WOLF_PALE, WOLF_TAWNY, WOLF_VARIANTS };

/* The height of the line between the lips, in the head's frame. */
#define WOLF_LIP_LINE (-.044f)

extern const quadruped_joints WOLF_JOINTS;

void wolf_head(sculpt *self, const quadruped *body);
void wolf_dress(coat *self, individual *who);
painter wolf_paint;

#endif
