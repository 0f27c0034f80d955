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

/* What the baker and the command ask for besides. All zeros gives fauna_animal_mesh. */
typedef struct mesh_extras {
    float grain; /* m: leaves out finer detail of the coat, for a mesh that will be simplified */
    bool unoccluded;
    underlay *under; /* NULL, or must be freed whatever the outcome */
    /* Told "mesh" and then "paint" as each stage ends. May be NULL. */
    void (*stage_done)(void *user, const char *stage);
    void *user;
} mesh_extras;

fauna_mesh *animal_mesh(const fauna_animal *animal, const fauna_animal_mesh_options *options,
                        mesh_extras extras, fauna_error *error);
void underlay_free(underlay *self);

void load_swatch(swatch *area, const underlay *under, patch from);

#endif
