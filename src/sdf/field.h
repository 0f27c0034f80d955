/* Inside a fauna_field: a shape for each solid, and a chain for each part. */
#ifndef FAUNA_SDF_FIELD_H
#define FAUNA_SDF_FIELD_H

#include "sdf/cull.h"

struct fauna_field {
    size_t count;
    shape *shapes; /* in the solids' order */
    fin_edge *edges;
    uint32_t *links; /* sorted by part */
    chain parts[FAUNA_PART_COUNT];
};

/* Takes a solid out of its part's chain. The others keep their numbers. */
void field_drop(fauna_field *field, fauna_part part, size_t solid);

#endif
