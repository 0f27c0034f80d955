/* The lion, Panthera leo. */
#ifndef FAUNA_ANIMAL_SPECIES_LION_H
#define FAUNA_ANIMAL_SPECIES_LION_H

#include "animal/plans/feline.h"

enum { LION_TAWNY, LION_WHITE, LION_VARIANTS };

enum { TAG_TUFT = TAG_LEATHER + 1 };

/* The mane's hair falls parallel to a line from the middle of the face to between the forelegs. */
#define LION_FACE V3(0, 1.08f, .88f)
#define LION_FALL V3(0, -.7071f, -.7071f)

extern const quadruped_joints LION_JOINTS;
extern const muzzle_build LION_MUZZLE;

void lion_head(sculpt *self, const quadruped *body, const individual *who);
void lion_dress(coat *self, individual *who);
painter lion_paint;

/* Call it once the head and neck are in place.  */
void lion_mane(sculpt *self, const quadruped *body, stream *dice);

#endif
