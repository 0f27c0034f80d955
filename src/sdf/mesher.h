/* The mesher as the rest of the library sees it. */
#ifndef FAUNA_SDF_MESHER_H
#define FAUNA_SDF_MESHER_H

#include "sdf/field.h"

/* Consecutive vertices of one part that lie close together, so one cull serves them all. */
typedef struct patch {
    uint32_t first, count; /* at most BATCH */
    fauna_part part;
} patch;

typedef struct patch_list {
    patch *patches; /* they cover every vertex, in order; the caller frees them */
    size_t count;
} patch_list;

/* As fauna_field_mesh. `patches` may be NULL. */
fauna_mesh *field_mesh(const fauna_field *field, const fauna_mesher_options *options, patch_list *patches,
                       fauna_error *error);

#endif
