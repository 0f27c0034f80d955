/* One block of the narrow band: its signs, and a vertex in each cell that the surface crosses.
 * Surface nets, after Gibson 1998, "Constrained elastic surface nets". */
#ifndef FAUNA_SDF_BLOCK_H
#define FAUNA_SDF_BLOCK_H

#include "sdf/lattice.h"

typedef struct block {
    block_key key;
    /* Masks of a layer's cells, one for each z. Bit 8 y + x is a cell, or what starts at its low corner. */
    uint64_t inside[BLOCK_CELLS];       /* the sample is below zero */
    uint64_t edges[3][BLOCK_CELLS];     /* the lattice edge along each axis changes sign */
    uint64_t crossed[BLOCK_CELLS];      /* the cell has a vertex */
    uint16_t layer_starts[BLOCK_CELLS]; /* vertices in the layers before */
    uint8_t exits;                      /* bit 2 x axis + far side: the surface leaves there */
    uint16_t vertex_count, quad_count;
    v3 *vertices;                    /* the positions, then the normals */
    size_t first_vertex, first_quad; /* in the finished mesh */
} block;

/* Fills in a block whose key is set, from the solids that matter in it. */
bool block_sample(block *self, const part_job *job, chain solids, fauna_error *error);

/* Writes two triangles for each crossed lattice edge that starts in `around[0]`. Their corners lie in it and
 * in the blocks below it: bit a of the index says "one block lower on axis a". Those that the surface does
 * not reach may be NULL. */
void block_stitch(const block *const around[8], const v3 *positions, uint32_t *indices);

#endif
