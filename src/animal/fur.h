/* The combed look of hair: fractal noise in the unwarped bind pose, drawn out along the way the hair lies
 * (line integral convolution, Cabral and Leedom 1993). It tilts normals and streaks colour, and where the
 * hair is long it lifts the surface into locks. */
#ifndef FAUNA_ANIMAL_FUR_H
#define FAUNA_ANIMAL_FUR_H

#include "base/simd.h"

/* All in the sculpt's space and scale. */
typedef struct pelt {
    v3_batch places, normals;
    v3_batch lie; /* combing leaves it of length 1 and along the surface */
    float hair[BATCH], mark[BATCH];
} pelt;

typedef struct comb {
    uint32_t seed;
    float finest; /* m: the width of the narrowest streaks */
    float grain;  /* m: streaks narrower than this fade out, since the mesh could not show them */
} comb;

typedef struct nap {
    float mottle[BATCH], streak[BATCH]; /* as in a spot */
    float fleck[BATCH];                 /* the narrowest streaks alone */
    float lift[BATCH];                  /* m */
    v3_batch slope;                     /* of the hair's surface */
} nap;

void comb_fur(isa instructions, comb tool, pelt *skin, size_t count, nap *result);

#endif
