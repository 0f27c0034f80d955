/* One shape, read at a batch of points. It is all inline, so that it is compiled for the caller's
 * instruction set, and without the gradients if they are not wanted. */
#ifndef FAUNA_SDF_SHAPE_BATCH_H
#define FAUNA_SDF_SHAPE_BATCH_H

#include "base/simd.h"
#include "sdf/shape.h"

typedef struct readings {
    float *distances;
    v3_batch *gradients; /* or NULL */
} readings;

static inline void readings_set(readings into, size_t i, reading value) {
    into.distances[i] = value.distance;
    if (into.gradients)
        batch_set(into.gradients, i, value.gradient);
}

/* Only gradients need the offsets. */
typedef struct rim_batch {
    float x[BATCH], y[BATCH], square[BATCH], outside[BATCH];
} rim_batch;

static inline fin_rim rim_get(const rim_batch *batch, size_t i, bool offsets) {
    return (fin_rim){
        {offsets ? batch->x[i] : 0, offsets ? batch->y[i] : 0}, batch->square[i], batch->outside[i]};
}

static inline void rim_set(rim_batch *batch, size_t i, bool offsets, fin_rim value) {
    if (offsets) {
        batch->x[i] = value.offset.x;
        batch->y[i] = value.offset.y;
    }
    batch->square[i] = value.square;
    batch->outside[i] = value.outside;
}

static inline void fin_read_batch(const shape *fin, const v3_batch *points, size_t count, readings into) {
    const bool offsets = into.gradients != NULL;
    v3_batch locals;
    rim_batch rims;
    EACH_LANE(i, count) {
        batch_set(&locals, i, shape_local(fin, batch_get(points, i)));
        rim_set(&rims, i, offsets, NO_RIM);
    }
    for (size_t e = 0; e < fin->fin.edge_count; e++) {
        const fin_edge edge = fin->fin.edges[e];
        EACH_LANE(i, count)
            rim_set(&rims, i, offsets,
                    fin_visit_edge(rim_get(&rims, i, offsets), edge, batch_get(&locals, i)));
    }
    EACH_LANE(i, count)
        readings_set(into, i, fin_finish(fin, rim_get(&rims, i, offsets), batch_get(&locals, i)));
}

static inline void shape_read_batch(const shape *self, const v3_batch *points, size_t count, readings into) {
    switch (self->kind) {
    case SHAPE_ELLIPSOID:
        EACH_LANE(i, count)
            readings_set(into, i, ellipsoid_read(self, batch_get(points, i)));
        break;
    case SHAPE_CONE:
        EACH_LANE(i, count)
            readings_set(into, i, cone_read(self, batch_get(points, i)));
        break;
    case SHAPE_LENS:
        EACH_LANE(i, count)
            readings_set(into, i, lens_read(self, batch_get(points, i)));
        break;
    case SHAPE_BALL:
        EACH_LANE(i, count)
            readings_set(into, i, ball_read(self, batch_get(points, i)));
        break;
    case SHAPE_WALL:
        EACH_LANE(i, count)
            readings_set(into, i, wall_read(self, batch_get(points, i)));
        break;
    case SHAPE_FIN:
        fin_read_batch(self, points, count, into);
        break;
    }
}

#endif
