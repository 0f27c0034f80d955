/* Cuts a chain down to the shapes that can alter the field in a region. There, the result has the same bits
 * as the whole wherever that is below a ceiling, and stays at or above the ceiling elsewhere. */
#ifndef FAUNA_SDF_CULL_H
#define FAUNA_SDF_CULL_H

#include "sdf/chain.h"

/* The distance at a ball's centre, and bounds that hold for it all over the ball. */
typedef struct bracket {
    float low, middle, high;
} bracket;

/* `kept` needs room for every link, and may be `whole.links`. `range` bounds the result, or is NULL. */
chain chain_cull(chain whole, ball region, float ceiling, uint32_t *kept, bracket *range);

/* What to cull for, and what comes of it. */
typedef struct culling {
    ball region;
    float ceiling;
    chain kept;
    bracket range;
} culling;

/* As chain_cull, for 1 to LANES regions in about the time of one. `room` needs `count` times the links. */
void chain_cull_each(isa instructions, chain whole, culling *each, size_t count, uint32_t *room);

#endif
