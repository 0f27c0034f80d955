/* Vertebrae and ribs. */
#ifndef FAUNA_ANATOMY_BACKBONE_H
#define FAUNA_ANATOMY_BACKBONE_H

#include "anatomy/carver.h"

/* A row of vertebrae. A pair of figures holds those of its first and its last. */
typedef struct column {
    float from, to; /* shares of the line that it lies on, which runs toward the head */
    int count;
    float radius[2]; /* m: of their bodies, where there is room */
    /* In those radii, and never as far as the skin. */
    float spine[2], chevron[2]; /* the processes above and below */
    float wing;                 /* those to the sides */
    float rake;                 /* how far the spines and chevrons lean to the rear; 1 for 45 degrees */
    float breadth;              /* of a spine, as a share of the vertebra's length */
} column;

/* The line's bone says whose flesh it lies in. */
void vertebrae(carver *self, const curve *line, column row);

/* Along a bone of the trunk or tail, a share of the way from the middle of its section to the top. */
curve line_along(const carver *self, fauna_bone bone, float over);

typedef struct rib_cage {
    float from, to; /* as a column's */
    int count;
    float radius;      /* m */
    float breadth;     /* over its thickness */
    float fullness[2]; /* how far toward the skin they reach */
    float arc[2];      /* degrees from the spine round to their ends */
    float sweep[2];    /* how far they slant to the rear, in depths of the trunk */
    int sternal;       /* how many, from the front, have cartilages that meet the breastbone */
} rib_cage;

void ribs(carver *self, const curve *line, rib_cage cage);

#endif
