/* Shapes and patterns for painters. A mark is kept as a distance, negative inside, so that its edge can be as
 * crisp as wanted. Sizes are in metres. */
#ifndef FAUNA_ANIMAL_MARKS_H
#define FAUNA_ANIMAL_MARKS_H

#include "base/noise.h"

/* An individual's own shade of a colour. Both factors are 1 for no change. */
static inline v3 tinted(v3 color, float warmth, float lightness) {
    return v3_mul(color, v3_scale(V3(warmth, 1, 1 / warmth), lightness));
}

/* 1 inside a mark and 0 outside, fading over `softness` to either side of its edge. */
static inline float within(float distance, float softness) {
    return ramp(softness, -softness, distance);
}

static inline float mark_oval(v3 point, v3 center, v3 radii) {
    v3 offset = v3_sub(point, center);
    return (v3_length(V3(offset.x / radii.x, offset.y / radii.y, offset.z / radii.z)) - 1) * v3_least(radii);
}

static inline float mark_line(v3 point, v3 from, v3 to, float radius) {
    v3 run = v3_sub(to, from), offset = v3_sub(point, from);
    return v3_length(v3_step(offset, run, -clampf(v3_dot(offset, run) / v3_dot(run, run), 0, 1))) - radius;
}

/* Bands of one width along any coordinate, the first centred on 0. */
static inline float mark_stripes(float along, float spacing, float width) {
    return fabsf(fraction(along / spacing + .5f) - .5f) * spacing - width / 2;
}

/* A brush stroke through points in a flat view, each given as (across, up, half width). */
typedef struct stroke {
    size_t count;
    v3 points[10];
} stroke;

/* How far a point of that view lies outside the nearest of the strokes. */
float mark_strokes(const stroke *lines, size_t count, float across, float up);

/* Ragged noise from about -1 to 1, with patches about `size` across. */
float blotches(v3 point, float size, uint32_t seed);

/* 1 if the mesh can show a pattern of that size, fading to 0 where it cannot. `grain` is the spot's. */
static inline float shown_at(float size, float grain) {
    return ramp(1.2f * grain, 3 * grain, size);
}

/* The nearest of points scattered about `size` apart (Worley 1996): for spots, curls and warts. */
typedef struct speck {
    v3 offset;    /* from it to the point */
    float border; /* to where another is as near */
    float luck;   /* 0 to 1, its own */
} speck;

speck nearest_speck(v3 point, float size, uint32_t seed);

/* Overlapping rows of round-ended scales or feathers. `along` grows toward their tips. Both coordinates are
 * counted in scales, so they may follow any surface. */
typedef struct shingle {
    float along, across; /* from its centre, -1 to 1; its tip is at along = 1 */
    float rim;           /* 0 at its centre, 1 at its free edge */
    float shade;         /* 1 just beyond the edge that overlaps it, falling to 0 */
    float luck;          /* 0 to 1, its own */
} shingle;

shingle shingle_at(float along, float across, uint32_t seed);

#endif
