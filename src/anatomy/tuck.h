/* Keeping what is drawn under the skin. */
#ifndef FAUNA_ANATOMY_TUCK_H
#define FAUNA_ANATOMY_TUCK_H

#include "anatomy/flesh.h"

#define ANY_PART FAUNA_ID(fauna_part, -1)

typedef struct cover {
    const flesh *body;
    fauna_part part; /* whose skin it is */
    float margin;    /* m */
    isa instructions;
    uint32_t *links; /* room for one a piece */
} cover;

/* Draws in the points that lie less than two margins deep, to at least one where the flesh is thick enough.
 * They keep their order in depth, so that two surfaces never end up in one place. */
void tuck_under(const cover *skin, v3 *points, size_t count);

#endif
