/* The narrow band of one part: every block that its surface passes through. */
#ifndef FAUNA_SDF_BAND_H
#define FAUNA_SDF_BAND_H

#include "sdf/block.h"

/* A round samples the waiting blocks, then wakes the neighbours that the surface runs on into. */
enum { MOST_ROUNDS = 8 };

typedef struct band {
    block *blocks;
    size_t count, capacity;
    size_t *slots; /* an open hash table of block numbers, from 1 */
    size_t slot_count;
    int rounds; /* how many it took */
} band;

/* `self` must start as zeros, and be freed whatever the outcome. */
bool band_grow(band *self, const part_job *job, fauna_error *error);
void band_free(band *self);

/* Copies the vertices and writes the triangles, once every block has its first vertex and quad. */
void band_write(const band *self, const fauna_workers *workers, fauna_mesh *mesh);

#endif
