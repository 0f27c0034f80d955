/* Which triangle each pixel belongs to. Pixel (x, y) has its centre at (x + 0.5, y + 0.5). */
#ifndef FAUNA_RASTER_COVERAGE_H
#define FAUNA_RASTER_COVERAGE_H

#include "base/plane.h"

#define UNCOVERED UINT32_MAX

typedef struct coverage {
    size_t width, height;
    float reach;
    uint32_t *owners; /* top row first */
    float *insets;    /* how far inside its owner each centre lies; negative outside */
} coverage;

/* A pixel whose centre is in no triangle goes to the nearest within about `reach`, so that even a sliver has
 * pixels. It must be freed whatever the outcome. */
bool coverage_create(coverage *self, size_t width, size_t height, float reach, fauna_error *error);
void coverage_free(coverage *self);

/* It may wind either way and lie partly outside. One with no area covers nothing. */
void coverage_add(coverage *self, const v2 corners[3], uint32_t owner);

/* The weights of the corners that give the point. Outside the triangle, some are negative. */
static inline v3 barycentric(const v2 corners[3], v2 point) {
    float over_area = 1 / v2_winding(corners[0], corners[1], corners[2]);
    float second = v2_winding(corners[0], point, corners[2]) * over_area,
          third = v2_winding(corners[0], corners[1], point) * over_area;
    return V3(1 - second - third, second, third);
}

/* What lies at those weights, given what each corner has. */
static inline v3 barycentric_mix(v3 a, v3 b, v3 c, v3 weights) {
    return basis_apply(&(basis){a, b, c}, weights);
}

/* The same for a mesh's triangle, where `values` has an entry a vertex. */
static inline v3 triangle_mix(const v3 *values, const uint32_t corners[3], v3 weights) {
    return barycentric_mix(values[corners[0]], values[corners[1]], values[corners[2]], weights);
}

#endif
