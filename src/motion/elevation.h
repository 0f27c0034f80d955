/* The root's height and tilt: on the ground's slope, or climbing and falling above it. */
#ifndef FAUNA_MOTION_ELEVATION_H
#define FAUNA_MOTION_ELEVATION_H

#include "motion/repertoire.h"

/* Each sets the root, once the steering has its place and heading. */
void elevation_start(fauna_actor *self);
void elevation_advance(fauna_actor *self, float seconds);

/* The ground below or above a point. */
float ground_at(const fauna_actor *self, v3 point);

#endif
