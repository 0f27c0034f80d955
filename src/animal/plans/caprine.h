/* What goats and sheep share: a narrow, hairy muzzle with a split lip and slit nostrils, and ringed horns.
 * Both heads are sculpted at one length, and scaled afterwards. */
#ifndef FAUNA_ANIMAL_PLANS_CAPRINE_H
#define FAUNA_ANIMAL_PLANS_CAPRINE_H

#include "animal/coat.h"
#include "animal/plans/hooves.h"

#define CAPRINE_HEAD_LENGTH .245f

/* The face ahead of the eyes, and the mouth. `breadth` is a factor, and `arch` is 1 for a full roman nose. */
void caprine_muzzle(sculpt *self, const quadruped *body, float breadth, float arch);

/* Adds nostrils, lips and eye rims to the paint of a spot tagged as head or jaw. */
paint with_caprine_face(const coat *self, const spot *at, paint fur);

/* `path` is in the head's frame. A ring's width is `flatness` times its depth. */
void ringed_horns(sculpt *self, curve path, int rings, float flatness);

paint paint_ringed_horn(const spot *at, v3 root, v3 tip);

#endif
