/* Meshing an animal, as the rest of the library sees it. */
#ifndef FAUNA_ANIMAL_SURFACE_H
#define FAUNA_ANIMAL_SURFACE_H

#include <fauna/animal.h>

/* What the baker and the command ask for besides. All zeros gives fauna_animal_mesh. */
typedef struct mesh_extras {
    float grain; /* m: leaves out finer detail of the coat, for a mesh that will be simplified */
    bool unoccluded;
    struct underlay *under; /* NULL, or must be freed whatever the outcome */
    /* Told "mesh" and then "paint" as each stage ends. May be NULL. */
    void (*stage_done)(void *user, const char *stage);
    void *user;
} mesh_extras;

fauna_mesh *animal_mesh(const fauna_animal *animal, const fauna_animal_mesh_options *options,
                        mesh_extras extras, fauna_error *error);

#endif
