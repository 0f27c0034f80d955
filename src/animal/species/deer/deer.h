/* The white-tailed deer, Odocoileus virginianus. */
#ifndef FAUNA_ANIMAL_SPECIES_DEER_H
#define FAUNA_ANIMAL_SPECIES_DEER_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/plans/grazer.h"
#include "animal/species.h"

enum { DEER_SUMMER, DEER_WINTER, DEER_VARIANTS };

void deer_head(sculpt *self, const quadruped *body, bool young);
/* A buck's. They are seated on the skull, so that comes first. */
void deer_antlers(sculpt *self, individual *who);
void deer_dress(coat *self, individual *who);
painter deer_paint;

#endif
