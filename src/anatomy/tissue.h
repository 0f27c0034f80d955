/* A layer as it is put together, from a small mesh for each bone or muscle. */
#ifndef FAUNA_ANATOMY_TISSUE_H
#define FAUNA_ANATOMY_TISSUE_H

#include "rig/rig.h"

/* Start as {rig, error}. After a failure it takes nothing more. */
typedef struct tissue {
    const fauna_rig *rig;
    fauna_error *error;
    fauna_mesh **meshes;
    size_t count, capacity;
    bool failed;
} tissue;

/* Takes a painted and skinned mesh, and makes its normals. If it is `paired`, its mirror image follows it.
 * NULL counts as a failure. */
void tissue_add(tissue *self, fauna_mesh *own, bool paired);

/* Returns them all as one mesh, or NULL, and frees the rest. */
fauna_mesh *tissue_finish(tissue *self);

/* The triangles of a closed tube, with its vertices left unwritten. They run ring by ring, each from its x
 * toward its y if the tube runs along z. The first end's pole and the last's follow. */
fauna_mesh *tube_create(size_t rings, size_t sides, fauna_error *error);

#endif
