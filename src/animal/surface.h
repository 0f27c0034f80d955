/* Meshing an animal, as the rest of the library sees it. */
#ifndef FAUNA_ANIMAL_SURFACE_H
#define FAUNA_ANIMAL_SURFACE_H

#include "animal/figure.h"
#include "sdf/mesher.h"

/* What lies under each vertex of a painted mesh. */
typedef struct underlay {
    v3 *positions, *normals; /* on the field's own surface, before the coat lifts and tilts them */
    uint8_t *surfaces;
    patch_list patches;
} underlay;

/* As fauna_animal_mesh, whose colours are always `occluded`. `under` is NULL, or must be freed whatever
 * the outcome. */
fauna_mesh *animal_mesh(const fauna_animal *animal, const fauna_animal_mesh_options *options, bool occluded,
                        underlay *under, fauna_error *error);
void underlay_free(underlay *self);

void load_swatch(swatch *area, const underlay *under, patch from);

#endif
