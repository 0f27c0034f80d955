/* Keeping what is drawn under the skin. */
#ifndef FAUNA_ANATOMY_TUCK_H
#define FAUNA_ANATOMY_TUCK_H

#include "anatomy/flesh.h"

static inline uint32_t part_bit(fauna_part part) {
    return 1U << part.id;
}

typedef struct cover {
    const flesh *body;
    uint32_t parts; /* a bit for each whose skin counts */
    float margin;   /* m */
    isa instructions;
    const fauna_field *weights; /* as from weight_field */
    workspace room;
} cover;

/* Draws in the points that lie less than two margins deep, to at least one where the flesh is thick enough.
 * They keep their order in depth, so that two surfaces never end up in one place. */
void tuck_under(const cover *skin, v3 *points, size_t count);

/* Draws each goal back toward its tucked point, until the way between them lies under the skin. */
void stop_under(const cover *skin, const v3 *tucked, v3 *goals, size_t count);

#endif
