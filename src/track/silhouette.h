/* A set of the Body's pixels, known by its box and its moments. */
#ifndef FAUNA_TRACK_SILHOUETTE_H
#define FAUNA_TRACK_SILHOUETTE_H

#include "base/plane.h"

#include <fauna/track.h>

/* In Body UV. */
typedef struct silhouette {
    span box;
    v2 centroid, variance, peak;
    float area, nearness;
} silhouette;

/* Exact sums over runs of pixels, which must come from the top down. Start as {0}. */
typedef struct tally {
    uint64_t count, twice_x, y, six_xx, yy, nearness;
    uint32_t left, top, right, bottom;
    uint32_t peak_count, twice_peak_x;
} tally;

uint32_t sum_of_bytes(const uint8_t *bytes, uint32_t count);

/* `row` is that of the Body, which is not read if `flat` is the nearness of all presence. */
static inline void tally_add(tally *self, const uint8_t *row, uint8_t flat, uint32_t y, uint32_t start,
                             uint32_t end) {
    if (!self->count)
        *self = (tally){.left = start, .top = y};
    uint32_t count = end - start, ends = start + end - 1;
    self->count += count;
    self->twice_x += (uint64_t)ends * count;
    self->y += (uint64_t)y * count;
    self->six_xx += (uint64_t)count * (3 * ends * ends + count * count - 1) / 2;
    self->yy += (uint64_t)y * y * count;
    self->nearness += flat ? flat * count : sum_of_bytes(row + start, count);
    self->left = start < self->left ? start : self->left;
    self->right = end > self->right ? end : self->right;
    self->bottom = y + 1;
    if (y == self->top) {
        self->peak_count += count;
        self->twice_peak_x += ends * count;
    }
}

/* It must not be empty. */
silhouette tally_silhouette(const tally *self, const fauna_body *body);

silhouette silhouette_of_box(span bounds, float nearness);
silhouette silhouette_join(silhouette a, silhouette b);
silhouette silhouette_moved(silhouette self, v2 shift);
fauna_blob silhouette_blob(const silhouette *self);

/* Half the size of its core. */
static inline v2 silhouette_reach(const silhouette *self) {
    return V2(sqrtf(3 * self->variance.x), sqrtf(3 * self->variance.y));
}

/* The rectangle with the same moments. Swinging limbs move it far less than they move the box. */
static inline span silhouette_core(const silhouette *self) {
    return span_around(self->centroid, silhouette_reach(self));
}

/* How much of `part` lies in `whole`, from 0 to 1. */
static inline float share_within(span part, span whole) {
    return span_area(span_within(part, whole)) / maxf(span_area(part), 1e-12f);
}

static inline fauna_box box_of_span(span bounds) {
    return (fauna_box){bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y};
}

#endif
