/* The grid that one part is sampled on, and what meshing that part is given. */
#ifndef FAUNA_SDF_LATTICE_H
#define FAUNA_SDF_LATTICE_H

#include "sdf/cull.h"

/* A block is BLOCK_CELLS cells a side. It samples its far faces too, so it needs no neighbour's samples. */
enum { BLOCK_CELLS = 8, BLOCK_POINTS = BLOCK_CELLS + 1 };

/* A place on the lattice, counted in blocks. */
typedef struct block_key {
    int32_t at[3];
} block_key;

typedef struct lattice {
    double origin[3];
    double cell;
    int32_t blocks; /* along each axis; a power of two */
} lattice;

typedef struct part_job {
    chain solids;
    lattice grid;
    /* A block is kept if the field at its centre is within this many block radii of 0. Where the field is
     * steeper than that allows for, waking makes up for it. */
    float trust;
    size_t memory_limit; /* bytes, or 0 */
    const fauna_workers *workers;
    isa instructions;
} part_job;

/* Samples further than this from the surface are used for their sign alone. */
static inline float lattice_ceiling(const lattice *grid) {
    return 2 * (float)grid->cell;
}

/* Every block that shares a lattice plane gets the very same coordinate for it. */
static inline float lattice_plane(const lattice *grid, int axis, int32_t block, int64_t cells_beyond) {
    return (float)(grid->origin[axis] + (double)((int64_t)block * BLOCK_CELLS + cells_beyond) * grid->cell);
}

static inline v3 lattice_point(const lattice *grid, block_key key, int64_t cells_beyond) {
    return V3(lattice_plane(grid, 0, key.at[0], cells_beyond),
              lattice_plane(grid, 1, key.at[1], cells_beyond),
              lattice_plane(grid, 2, key.at[2], cells_beyond));
}

/* The ball around a cube of `blocks` a side, with room for the rounding of its centre. */
static inline ball lattice_ball(const lattice *grid, block_key corner, int32_t blocks) {
    box cube = {lattice_point(grid, corner, 0), lattice_point(grid, corner, (int64_t)blocks * BLOCK_CELLS)};
    v3 center = box_center(cube);
    return (ball){center, v3_length(v3_max(v3_sub(cube.high, center), v3_sub(center, cube.low)))};
}

#endif
