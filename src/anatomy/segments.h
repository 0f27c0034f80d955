/* The mass and inertia of each bone's flesh. */
#ifndef FAUNA_ANATOMY_SEGMENTS_H
#define FAUNA_ANATOMY_SEGMENTS_H

#include "anatomy/flesh.h"

#include <fauna/anatomy.h>

/* Sets the anatomy's segments, masses, volume and centre, at its cell. `scaled_to` is in kg, or 0. */
bool weigh_segments(const flesh *body, float scaled_to, const fauna_workers *workers, fauna_anatomy *into,
                    fauna_error *error);

#endif
