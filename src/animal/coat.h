/* Painting is a pure function of a spot on the unwarped bind pose. So markings hold still as the animal
 * moves, and any point can be asked about, whether or not it is a vertex. */
#ifndef FAUNA_ANIMAL_COAT_H
#define FAUNA_ANIMAL_COAT_H

#include "animal/eye.h"
#include "animal/tags.h"
#include "base/color.h"

typedef struct spot {
    fauna_tag tag;
    fauna_bone bone;
    v3 place, normal;
    float mottle; /* broad noise, about -1 to 1 */
    float
        streak; /* noise combed along the hair, about -1 to 1: add it to a mark's distance to fray its edge */
} spot;

typedef struct paint {
    v3 color;
    fauna_surface surface;
    float grizzle; /* 0 for hairs of one colour, 1 for dark and pale ones mixed */
} paint;

enum { COAT_COLORS = 12, COAT_KNOBS = 8 };

/* One individual's colouring. */
typedef struct coat {
    uint32_t seed;
    fauna_transform to_head; /* from the sculpt to the head's frame */
    eye_shape eye;
    eye_colors eye_colors;
    v3 nose, claw, pad;
    /* The species gives these their meanings. */
    v3 colors[COAT_COLORS];
    float knobs[COAT_KNOBS];
} coat;

typedef paint painter(const coat *self, const spot *at);

/* Paints the shared tags itself, and hands the rest to the species. */
paint paint_spot(const coat *self, painter *species_painter, const spot *at);

/* A place on either side in the head's frame, as if on the left. */
static inline v3 on_head(const coat *self, v3 place) {
    return transform_apply(self->to_head, V3(fabsf(place.x), place.y, place.z));
}

/* Marks are kept as distances, negative inside, so that their edges can be as crisp as wanted. */
static inline float mark_oval(v3 place, v3 center, v3 radii) {
    v3 offset = v3_sub(place, center);
    return (v3_length(V3(offset.x / radii.x, offset.y / radii.y, offset.z / radii.z)) - 1) * v3_least(radii);
}

static inline float mark_line(v3 place, v3 from, v3 to, float radius) {
    v3 run = v3_sub(to, from), offset = v3_sub(place, from);
    return v3_length(v3_step(offset, run, -clampf(v3_dot(offset, run) / v3_dot(run, run), 0, 1))) - radius;
}

/* 1 inside a mark and 0 outside, fading over `softness` to either side of its edge. */
static inline float within(float distance, float softness) {
    return ramp(softness, -softness, distance);
}

/* Lays hair of another colour over what is there. */
static inline void overlay(paint *base, v3 color, float grizzle, float cover) {
    base->color = v3_lerp(base->color, color, cover);
    base->grizzle = lerp(base->grizzle, grizzle, cover);
}

#endif
