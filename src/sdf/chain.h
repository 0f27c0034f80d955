/* A chain is the shapes of one part, in order. It is evaluated at a point, or over a batch of them. */
#ifndef FAUNA_SDF_CHAIN_H
#define FAUNA_SDF_CHAIN_H

#include "base/simd.h"
#include "sdf/shape.h"

typedef struct chain {
    const shape *shapes;
    const uint32_t *links; /* indices into `shapes` */
    size_t count;
} chain;

reading chain_read(chain self, v3 point);

/* The same distance, sooner. */
float chain_distance(chain self, v3 point);

/* These take up to BATCH points, padded to whole lanes, and write whole lanes. */
void chain_distances(isa instructions, chain self, const v3_batch *points, size_t count, float *distances);
void chain_gradients(isa instructions, chain self, const v3_batch *points, size_t count, float *distances,
                     v3_batch *gradients);

/* Writes how much of the field at each point is owed to each link, in `self.count` rows of BATCH. A point's
 * shares sum to 1 and fade as widely as the shapes blend. */
void chain_shares(isa instructions, chain self, const v3_batch *points, size_t count, float *shares);

#endif
