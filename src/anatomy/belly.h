/* The shape of one muscle: a tube along its path that holds its volume. */
#ifndef FAUNA_ANATOMY_BELLY_H
#define FAUNA_ANATOMY_BELLY_H

#include "anatomy/musculature.h"

/* As tube_create lays them out. */
enum {
    BELLY_RINGS = 33,
    BELLY_SIDES = 18,
    BELLY_VERTICES = BELLY_RINGS * BELLY_SIDES + 2,
    BELLY_TRIANGLES = 2 * BELLY_RINGS * BELLY_SIDES
};

/* `girth` is a factor on the width and thickness of its flesh, which its tendons do not share. */
void belly_positions(const fauna_muscle *own, const muscle_form *form, float girth, v3 *positions);

/* `seed` sets it a little apart from its neighbours. */
void belly_colors(const muscle_form *form, uint32_t seed, v3 *colors);

#endif
