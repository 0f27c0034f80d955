/* What lies under each vertex of a painted mesh. */
#ifndef FAUNA_ANIMAL_UNDERLAY_H
#define FAUNA_ANIMAL_UNDERLAY_H

#include "animal/figure.h"
#include "sdf/mesher.h"

typedef struct underlay {
    v3 *positions, *normals; /* on the field's own surface, before the coat lifts and tilts them */
    uint8_t *surfaces;
    patch_list patches;
} underlay;

void underlay_free(underlay *self);

void load_swatch(swatch *area, const underlay *under, patch from);

#endif
