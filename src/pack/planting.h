/* Telling when each foot bears weight. A raw take floats, sinks and skates, so that is judged by how low a
 * foot is for itself, and whether it goes the way that the ground does. */
#ifndef FAUNA_PACK_PLANTING_H
#define FAUNA_PACK_PLANTING_H

#include "pack/contacts.h"

/* Plants the feet at their lowest, however they move: a first guess, for when the ground's speed is unknown.
 */
void plant_by_height(contacts *self);
/* Plants the feet of a gait, whose root must travel. */
void plant_for_gait(contacts *self);
/* Plants only those that rest on y = 0, for any other move. */
void plant_at_rest(contacts *self);

#endif
