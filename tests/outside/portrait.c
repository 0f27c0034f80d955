#include "outside/portrait.h"

#include "raster/coverage.h"
#include "support/testing.h"

enum { SAMPLES_ACROSS = 4, SIDE = SAMPLES_ACROSS * PORTRAIT_SIDE };

/* The nearest surface along one ray. */
typedef struct sample {
    bool hit;
    float x;
    v3 color, normal;
} sample;

static void frame(portrait *self, const fauna_mesh *mesh) {
    box bounds = box_around(mesh->positions, mesh->vertex_count);
    self->centre = box_center(bounds);
    self->reach = 0.52f * maxf(bounds.high.y - bounds.low.y, bounds.high.z - bounds.low.z);
}

static v2 project(const portrait *self, v3 place) {
    v3 offset = v3_scale(v3_sub(place, self->centre), 0.5f / self->reach);
    return V2((0.5f - offset.z) * SIDE, (0.5f + offset.y) * SIDE);
}

static void draw_triangle(const portrait *self, const fauna_mesh *mesh, const uint32_t corners[3],
                          sample *samples) {
    v2 flat[3];
    span bounds = EMPTY_SPAN;
    for (size_t c = 0; c < 3; c++) {
        flat[c] = project(self, mesh->positions[corners[c]]);
        bounds = span_with(bounds, flat[c]);
    }
    if (v2_winding(flat[0], flat[1], flat[2]) <= 0)
        return;
    for (size_t row = (size_t)bounds.low.y; row <= (size_t)bounds.high.y; row++) {
        for (size_t column = (size_t)bounds.low.x; column <= (size_t)bounds.high.x; column++) {
            v3 shares = barycentric(flat, V2((float)column + 0.5f, (float)row + 0.5f));
            sample *own = &samples[row * SIDE + column];
            float x = triangle_mix(mesh->positions, corners, shares).x;
            if (minf(shares.x, minf(shares.y, shares.z)) >= 0 && (!own->hit || x > own->x))
                *own = (sample){true, x, triangle_mix(mesh->colors, corners, shares),
                                triangle_mix(mesh->normals, corners, shares)};
        }
    }
}

portrait *portrait_of(const fauna_mesh *mesh) {
    portrait *self = zeroed(1, sizeof *self);
    sample *samples = zeroed((size_t)SIDE * SIDE, sizeof *samples);
    frame(self, mesh);
    for (size_t t = 0; t < mesh->triangle_count; t++)
        draw_triangle(self, mesh, &mesh->indices[3 * t], samples);
    const float share = 1.0f / (SAMPLES_ACROSS * SAMPLES_ACROSS);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        portrait_pixel *sum =
            &self->pixels[i / SIDE / SAMPLES_ACROSS * PORTRAIT_SIDE + i % SIDE / SAMPLES_ACROSS];
        if (samples[i].hit)
            *sum = (portrait_pixel){v3_step(sum->color, samples[i].color, share),
                                    v3_step(sum->normal, samples[i].normal, share), sum->cover + share};
    }
    free(samples);
    return self;
}
