/* Behind a fauna_layers. */
#ifndef FAUNA_ANATOMY_LAYERS_H
#define FAUNA_ANATOMY_LAYERS_H

#include "anatomy/anatomy.h"
#include "anatomy/belly.h"

/* A muscle of the left side, at three girths. */
typedef struct flexing {
    v3 slimmest[BELLY_VERTICES], usual[BELLY_VERTICES], fullest[BELLY_VERTICES];
} flexing;

/* The mesh of the muscles has each in turn, in BELLY_VERTICES and BELLY_TRIANGLES. */
typedef struct layering {
    fauna_layers told; /* first, so that a pointer to one is a pointer to the other */
    const dissection *of;
    flexing *bellies; /* one for each pair of muscles */
} layering;

static inline const layering *layering_of(const fauna_layers *layers) {
    return (const layering *)layers;
}

/* From -1 at its slimmest, through 0 in the bind pose, to 1 at its fullest. */
float muscle_swelling(const layering *self, size_t index, const fauna_transform *moves);

/* Writes that muscle's BELLY_VERTICES. */
void swollen_positions(const layering *self, size_t index, float swelling, v3 *positions);

#endif
