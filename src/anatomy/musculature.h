/* The tools that a body plan's muscles are described with. Only the left side is written. */
#ifndef FAUNA_ANATOMY_MUSCULATURE_H
#define FAUNA_ANATOMY_MUSCULATURE_H

#include "anatomy/section.h"

#include <fauna/anatomy.h>

#define MUSCLE_DENSITY 1060.0f /* kg/m3 */

/* A point of a section across a bone, as in flesh_point. */
typedef struct waypoint {
    const char *bone;
    float at, out, over;
    const char *fixed_to; /* the bone that carries it, if that is another */
} waypoint;

/* How a muscle is drawn. Its volume is that of its mass. */
typedef struct belly_shape {
    float from, to; /* the shares of the path between which it is flesh, and not tendon */
    float flat;     /* its width over its thickness */
    float fan;      /* from -1 to 1: how much wider it is at its origin than at its insertion */
    int myomeres;   /* a fish's is a blunt block of this many chevrons; 0 for a spindle */
    bool sidelong;  /* it faces to the side, and not away from its bone */
} belly_shape;

typedef struct muscle_design {
    const char *name;
    float percent;   /* of the body's mass */
    float fiber;     /* its length, as a share of the path's */
    float pennation; /* degrees */
    belly_shape belly;
    waypoint path[FAUNA_MAX_PATH_POINTS]; /* it ends at the first that has no bone */
} muscle_design;

typedef struct muscle_form {
    belly_shape belly;
    v3 outward[FAUNA_MAX_PATH_POINTS]; /* to each point of the path from the centre of its section */
} muscle_form;

typedef struct musculature {
    const flesh *body;
    float body_mass;
    fauna_muscle *muscles;
    muscle_form *forms; /* one for each pair of muscles */
    size_t count, capacity, form_capacity;
    fauna_error *error;
    bool failed; /* once set, the tools do nothing */
} musculature;

/* Each adds muscles and their twins. */
void add_muscle(musculature *self, const muscle_design *design);
void add_muscles(musculature *self, const muscle_design *designs, size_t count);

/* A band of muscles down the backbone, from the head to the tail, numbered in that order. */
typedef struct muscle_band {
    const char *name;
    float share;     /* of the axial muscle */
    float out, over; /* where it lies in the section */
    int span, step;  /* the joints that one muscle crosses, and those from one origin to the next */
    belly_shape belly;
} muscle_band;

void add_band(musculature *self, const muscle_band *band);

#endif
