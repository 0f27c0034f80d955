/* The dense surface of an animal, meshed once, from which each level of detail is made. */
#ifndef FAUNA_BAKE_MASTER_H
#define FAUNA_BAKE_MASTER_H

#include "animal/occlusion.h"
#include "animal/underlay.h"
#include "bake/half_edges.h"

#include <fauna/tools.h>

/* How much a place matters, where 1 is the flank. */
typedef struct emphasis {
    float shape;  /* the error allowed there is divided by this */
    float texels; /* and a texel's width by this */
} emphasis;

typedef struct master {
    fauna_animal *animal; /* coarsened */
    figure body, original;
    resting rest;
    fauna_field *weights;
    fauna_mesh *mesh; /* skinned */
    half_edges edges;
    float area;
    /* For each vertex of the mesh. */
    underlay under;
    uint8_t *parts;
    emphasis *emphases;
} master;

/* For every level that the options ask for. The animal must outlive it. It must be freed whatever the
 * outcome. */
bool master_create(master *self, const fauna_animal *animal, const fauna_bake_options *options,
                   fauna_error *error);
void master_free(master *self);

/* About the length of an edge, once that many triangles are spread over the body. */
static inline float master_edge(const master *self, size_t triangles) {
    return sqrtf(2.3f * self->area / (float)triangles);
}

#endif
