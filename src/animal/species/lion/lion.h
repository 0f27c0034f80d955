/* The lion, Panthera leo. */
#ifndef FAUNA_ANIMAL_SPECIES_LION_H
#define FAUNA_ANIMAL_SPECIES_LION_H

#include "animal/plans/feline.h"

enum { LION_TAWNY, LION_WHITE, LION_VARIANTS };

enum { TAG_TUFT = TAG_FIRST_CATS_OWN };

extern const quadruped_joints LION_JOINTS;
extern const muzzle_build LION_MUZZLE;

void lion_head(sculpt *self, const quadruped *body, const individual *who);
void lion_dress(coat *self, individual *who);
painter lion_paint;

/* Call it once the head and neck are in place. */
void lion_mane(sculpt *self, const quadruped *body, stream *dice);

#endif
