/* Painting is a pure function of a spot on the unwarped bind pose. So markings hold still as the animal
 * moves, and any point can be asked about, whether or not it is a vertex. */
#ifndef FAUNA_ANIMAL_COAT_H
#define FAUNA_ANIMAL_COAT_H

#include "animal/features.h"
#include "animal/tags.h"
#include "base/color.h"

#include <fauna/animal.h>

typedef struct spot {
    fauna_tag tag;
    v3 place, normal;
    float mottle; /* broad noise, about -1 to 1 */
    float streak; /* noise along the hair, about -1 to 1: add it to a mark's distance to fray its edge */
    float mark;   /* the clay's */
    float grain;  /* m: the mesh cannot show a pattern finer than this */
} spot;

typedef struct paint {
    v3 color;
    fauna_surface surface;
    float grizzle; /* 0 for hairs of one colour, 1 for dark and pale ones mixed */
    /* Relief of the painter's own: scales, feathers, curls, wrinkles. */
    float lift; /* m along the normal */
    v3 slope;   /* the gradient of the relief's height, which tilts the normal */
} paint;

enum { COAT_COLORS = 16, COAT_KNOBS = 16 };

/* One individual's colouring. */
typedef struct coat {
    uint32_t seed;
    fauna_transform to_head; /* from the sculpt to the head's frame */
    fauna_traits traits;
    features face;
    eye_colors eye_colors;
    v3 nose, lips, claw, pad; /* they start dark */
    /* The species gives these their meanings. */
    v3 colors[COAT_COLORS];
    float knobs[COAT_KNOBS];
} coat;

typedef paint painter(const coat *self, const spot *at);

/* A coat with its shared colours at their defaults. */
coat coat_start(void);

/* Paints the shared tags itself, and hands the rest to the species. */
paint paint_spot(const coat *self, painter *species_painter, const spot *at);

/* A place on either side in the head's frame, as if on the left. */
static inline v3 on_head(const coat *self, v3 place) {
    return transform_apply(self->to_head, V3(fabsf(place.x), place.y, place.z));
}

/* The spot's normal in the head's frame, as if on the left. */
static inline v3 facing_on_head(const coat *self, const spot *at) {
    return quat_apply(self->to_head.rotation, at->place.x < 0 ? v3_mirror(at->normal) : at->normal);
}

/* Lays hair of another colour over what is there. */
static inline void overlay(paint *base, v3 color, float grizzle, float cover) {
    base->color = v3_lerp(base->color, color, cover);
    base->grizzle = lerp(base->grizzle, grizzle, cover);
}

/* Takes away a share of the light. */
static inline void dim(paint *base, float amount) {
    base->color = v3_scale(base->color, 1 - amount);
}

#endif
