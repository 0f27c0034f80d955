/* Sharing a weight between points on the ground. */
#ifndef FAUNA_ANATOMY_PRESSURE_H
#define FAUNA_ANATOMY_PRESSURE_H

#include "base/vector.h"

#include <fauna/anatomy.h>

/* Sets each point's force as equal springs would, none of which can pull. The forces always sum to the
 * weight. False if the centre is not over the points, so that they cannot balance it. */
bool share_weight(fauna_support *points, size_t count, float weight, v3 center);

#endif
