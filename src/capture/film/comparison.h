/* Comparing a pose with a view: where each of the model's edges lies in the picture, and what is left over.
 */
#ifndef FAUNA_CAPTURE_FILM_COMPARISON_H
#define FAUNA_CAPTURE_FILM_COMPARISON_H

#include "capture/film/glimpse.h"
#include "capture/film/sketch.h"
#include "capture/fit/solver.h"

/* How closely to look. Lengths are in grains. */
typedef struct scrutiny {
    float cell;      /* of the sketch */
    size_t stride;   /* cells from one edge to the next */
    float reach;     /* of the search from each */
    float tolerance; /* the miss at which an edge is half believed */
    bool strays;     /* what no edge reaches pulls on the nearest part that could be it */
    bool rough;      /* it draws the rough effigy, which has no tones of its own */
    bool tones;      /* the edges between the body's own tones count too */
    bool hasty;      /* only the edges are wanted, and not what the pose is worth */
} scrutiny;

extern const scrutiny ROUGHLY, FAIRLY, CLOSELY;

typedef enum edge_type { OUTLINE, BETWEEN_GROUPS, BETWEEN_TONES, STRAY } edge_type;

/* A point of the model, and how far it is from where the picture has it. */
typedef struct edge {
    skin_point point;
    v2 place, normal; /* in the picture; the normal points away from the point's own side */
    float offset;     /* pixels along the normal */
    float length;     /* of edge that it stands for, in grains */
    float trust;      /* 0 if nothing was found, up to 1 */
    edge_type type;
    uint8_t kind;
} edge;

/* Its offset, less what the film adds to every outline. */
static inline float edge_miss(const edge *self, const glimpse *seen) {
    return self->offset - (self->type == OUTLINE ? seen->swell : 0);
}

/* Start as {{skin}}. Areas are in square grains. */
typedef struct comparison {
    sketch drawing;
    edge *edges;
    size_t edge_count, capacity;
    float gain;                   /* the area that the pose explains, less what it gets wrong */
    float area, wrong, missed;    /* that it covers, that it should not, and that it should */
    float blame[FAUNA_MAX_BONES]; /* each bone's part in `wrong` and `missed` */
} comparison;

bool comparison_make(comparison *self, const glimpse *seen, const fauna_transform *moves, const scrutiny *how,
                     fauna_error *error);
void comparison_free(comparison *self);

/* The share of the model's area and the picture's together that they agree on. */
static inline float comparison_overlap(const comparison *self) {
    return (self->area - self->wrong) / maxf(self->area + self->missed, 1);
}

/* Appends what its edges wish of a pose that has those moves. */
bool comparison_pulls(const comparison *self, const glimpse *seen, const fauna_transform *moves,
                      const scrutiny *how, pull_list *into, fauna_error *error);

/* Tells the palette what the pose covers, and what lies about it. */
void comparison_teach(const comparison *self, const glimpse *seen, palette *pupil);

/* The steps of comparison_make. */
bool comparison_edges(comparison *self, const glimpse *seen, const scrutiny *how, fauna_error *error);
bool comparison_strays(comparison *self, const glimpse *seen, const scrutiny *how, fauna_error *error);

#endif
