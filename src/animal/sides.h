/* Only the left side is sculpted and painted. These carry a place on the right over to it, and back. */
#ifndef FAUNA_ANIMAL_SIDES_H
#define FAUNA_ANIMAL_SIDES_H

#include "base/vector.h"

static inline v3 as_left(v3 place) {
    return V3(fabsf(place.x), place.y, place.z);
}

/* Mirrors a direction if it belongs to a place on the right. */
static inline v3 mirrored_with(v3 place, v3 direction) {
    return place.x < 0 ? v3_mirror(direction) : direction;
}

/* 1 where the skin faces the other side, as inside a leg, and -1 where it faces away. */
static inline float facing_midline(v3 place, v3 normal) {
    return place.x > 0 ? -normal.x : normal.x;
}

#endif
