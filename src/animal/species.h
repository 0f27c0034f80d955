/* What a species provides. */
#ifndef FAUNA_ANIMAL_SPECIES_H
#define FAUNA_ANIMAL_SPECIES_H

#include "animal/coat.h"
#include "animal/sculpt.h"
#include "animal/traits.h"

typedef struct species {
    fauna_species_info info;
    const uint8_t *odds;   /* of each variant, in percent; NULL if they are equal */
    float finest_cell;     /* m, for an average adult */
    float least_thickness; /* in cells: the coarse tiers thicken to this, since under 1.7 meshes with holes */

    struct {
        bool female;
        fauna_variant variant;
        float elevation; /* degrees, for one that is best seen from above; 0 for the usual */
    } portrait;          /* who stands for it in the gallery */

    /* Builds the rig, the solids and the warps. The size is applied afterwards. */
    void (*shape)(sculpt *self, individual *who);
    /* Chooses the colours. */
    void (*dress)(coat *self, individual *who);
    painter *paint;
} species;

/* NULL, and an error, if the id is not valid. */
const species *species_get(fauna_species id, fauna_error *error);

#endif
