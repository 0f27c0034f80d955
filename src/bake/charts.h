/* Cutting a hull into few pieces that lie flat. */
#ifndef FAUNA_BAKE_CHARTS_H
#define FAUNA_BAKE_CHARTS_H

#include "bake/simplify.h"
#include "base/plane.h"
#include "raster/dilate.h"

typedef struct chart {
    size_t first, count; /* of the atlas's `triangles` */
    v2 size;             /* as its corners were first placed, from 0 */
    pixel_rect room;     /* once packed: in texels, its padding included */
} chart;

typedef struct atlas {
    chart *charts;
    size_t chart_count;
    uint32_t *triangles; /* the hull's, chart by chart */
    v2 *corners;         /* each of the hull's corners: in its chart, and once packed in texels */
} atlas;

/* No chart overlaps itself, and each is enlarged by the master's emphases. `side` is the texture's. The atlas
 * must be freed whatever the outcome. */
bool atlas_unwrap(atlas *self, const hull *coarse, const master *source, size_t side, fauna_error *error);
void atlas_free(atlas *self);

#endif
