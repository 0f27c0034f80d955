/* Finds the blocks that the surface may reach, by halving the lattice again and again. Each cube hands on
 * only the solids that matter in it. */
#ifndef FAUNA_SDF_SURVEY_H
#define FAUNA_SDF_SURVEY_H

#include "sdf/lattice.h"

typedef struct cube {
    block_key corner;
    uint32_t link_count;
    const uint32_t *links;
    bool kept, center_inside;
} cube;

typedef struct survey {
    cube *cubes; /* in Morton order, so neighbours in the list are neighbours in space */
    size_t count;
    uint32_t *links;
} survey;

/* `result` must start as zeros, and be freed whatever the outcome. */
bool survey_blocks(const part_job *job, survey *result, fauna_error *error);
void survey_free(survey *self);

/* Refuses a mesh of so many vertices if its indices or the caller's budget could not hold it. */
bool check_mesh_size(double vertices, size_t memory_limit, fauna_error *error);

#endif
