/* Ambient occlusion from the field: where it is less than the distance walked out along the normal,
 * something else is near (Evans 2006, "Fast approximations for global illumination on dynamic scenes"). */
#ifndef FAUNA_ANIMAL_OCCLUSION_H
#define FAUNA_ANIMAL_OCCLUSION_H

#include "animal/figure.h"

#define DARKEST_OCCLUSION 0.35f

/* Writes the share of light that reaches each point, from DARKEST_OCCLUSION to 1. */
void occlude(isa instructions, const figure *body, const swatch *area, workspace room, float *light);

#endif
