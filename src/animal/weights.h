/* Skin weights. A limb moves a point by its solids' share of a field that blends more widely than the surface
 * does, and its joints share that out among its bones. So weights are a smooth function of place, and hold
 * for any mesh of the animal. */
#ifndef FAUNA_ANIMAL_WEIGHTS_H
#define FAUNA_ANIMAL_WEIGHTS_H

#include "animal/figure.h"

/* That field, in the bind pose. Solid i is piece i. */
fauna_field *weight_field(const fauna_animal *animal, fauna_error *error);

/* The trunk's first bone. */
static inline fauna_bone trunk_of(const fauna_animal *animal) {
    return animal->joints[animal->rig.hips.id].first;
}

/* A share of the way from one to the other, kept to the four strongest bones. */
fauna_influence influence_between(const fauna_influence *from, const fauna_influence *to, float share);

/* As if no other limb had a share in the point. */
fauna_influence weigh_on_trunk(const fauna_animal *animal, v3 point);

void weigh_swatch(const figure *body, const fauna_field *weights, const swatch *area, workspace room,
                  fauna_influence *into);

#endif
