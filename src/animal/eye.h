/* Eyes: sculpting the socket, lids and ball, and painting the ball. */
#ifndef FAUNA_ANIMAL_EYE_H
#define FAUNA_ANIMAL_EYE_H

#include "animal/sides.h"

/* The left eye, in the head's frame. */
typedef struct eye_design {
    v3 center;
    float radius;
    float splay;         /* degrees that the opening faces out from straight ahead */
    float gaze;          /* degrees that the pupil does */
    float slant;         /* degrees that the outer corner is raised */
    float width, height; /* half the opening, in eye radii */
    bool proud;          /* stands out from the head, with no orbit carved for it */
    bool lidless;        /* a bare ball, as on a fish or a snake */
    bool shuts_upward;   /* by its lower lid, as on a bird or a frog */
} eye_design;

/* The left eye, where it was sculpted. */
typedef struct eye_shape {
    v3 center;
    float radius;
    basis opening; /* x to the outer corner, z out of the head */
    basis gaze;
    float width, height; /* m */
    fauna_bone lid;      /* the one that closes, if any does */
    v3 lid_side;         /* square to that lid's edge, toward where it lies while open */
    v3 lid_match;        /* a place on the face whose coat it has */
} eye_shape;

typedef struct eye_colors {
    v3 iris, sclera, lid; /* the last two start dark, as most animals' are */
    float iris_radius;    /* in eye radii */
    fauna_vec2 pupil;     /* half its width and height in eye radii: equal if round, else a slit or a bar */
} eye_colors;

struct sculpt;

/* Call it once the skull and brow are in place. */
void sculpt_eyes(struct sculpt *self, eye_design design);

/* A place on either side as seen in the opening's frame, with x toward the outer corner. */
static inline v3 eye_local(const eye_shape *eye, v3 place) {
    return basis_project(&eye->opening, v3_sub(as_left(place), eye->center));
}

/* How far a place on the face lies outside the almond of the opening, in metres. */
float eye_rim_distance(const eye_shape *eye, v3 place);

v3 paint_eye(const eye_shape *eye, const eye_colors *colors, v3 place);

#endif
