/* The cheetah, Acinonyx jubatus. */
#ifndef FAUNA_ANIMAL_SPECIES_CHEETAH_H
#define FAUNA_ANIMAL_SPECIES_CHEETAH_H

#include "animal/plans/feline.h"

extern const quadruped_joints CHEETAH_JOINTS;
extern const muzzle_build CHEETAH_MUZZLE;

void cheetah_head(sculpt *self, const quadruped *body, const individual *who);
void cheetah_dress(coat *self, individual *who);
painter cheetah_paint;

#endif
