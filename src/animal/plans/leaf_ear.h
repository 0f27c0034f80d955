/* The large, thin ears of hoofed animals, which stand, or arch over and hang. */
#ifndef FAUNA_ANIMAL_PLANS_LEAF_EAR_H
#define FAUNA_ANIMAL_PLANS_LEAF_EAR_H

#include "animal/ear.h"

/* Like cupped_ears, but smooth enough for bare skin, and with its back arched by `bow` metres. */
void leaf_ears(sculpt *self, ear_build build, float bow);

/* Stretches the head between two distances ahead of the poll, and spares the ears that hang beside it. */
void stretch_face(sculpt *self, float from, float to, float factor);

/* Shows the skin inside the ear through its hair. */
paint with_bare_ear(const coat *self, const spot *at, paint fur, v3 skin);

#endif
