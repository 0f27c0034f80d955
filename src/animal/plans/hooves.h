/* The hooves body plan: a quadruped that stands on the tips of one or two toes. The foot bone runs from the
 * fetlock to the toe. */
#ifndef FAUNA_ANIMAL_PLANS_HOOVES_H
#define FAUNA_ANIMAL_PLANS_HOOVES_H

#include "animal/coat.h"
#include "animal/plans/quadruped.h"

#define HOOVES_PLAN "hooves"

typedef struct hoof_build {
    float width, length, height; /* m, of a whole fore hoof; the hind is a little narrower */
    float fetlock;               /* m: its radius */
    bool cloven;                 /* two halves with a cleft between, and dew claws */
    float hair;
} hoof_build;

/* Fetlocks and pasterns, tagged as feet, and hooves with flat soles on y = 0. */
void hooves(sculpt *self, const quadruped *body, hoof_build build);

/* Dull horn, in faint upright streaks, and dusty where it meets the ground. */
paint paint_hoof(const spot *at, v3 color);

#endif
