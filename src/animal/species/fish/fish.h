/* Four bony fish: the rainbow trout, the goldfish, the common clownfish and the bluegill. */
#ifndef FAUNA_ANIMAL_SPECIES_FISH_H
#define FAUNA_ANIMAL_SPECIES_FISH_H

#include "animal/marks.h"
#include "animal/plans/swimmer.h"
#include "animal/species.h"

enum { FISH_TROUT, FISH_GOLDFISH, FISH_CLOWNFISH, FISH_BLUEGILL, FISH_VARIANTS };

extern const swimmer_form FISH_FORMS[FISH_VARIANTS];

/* A spot as the side view shows it. */
typedef struct fish_spot {
    const spot *at;
    float back, up;
    float height; /* -1 on the belly's edge, 1 on the back's */
    float gill;   /* how far behind the edge of the gill cover */
    int fin;      /* its kind, or -1 on the body */
    fin_spot on_fin;
} fish_spot;

/* 0 at a fin's base and 1 at its edge. */
static inline float fin_reach(const fish_spot *on) {
    return on->on_fin.base / (on->on_fin.base + on->on_fin.edge);
}

void fish_dress(coat *self, individual *who);
v3 fish_color(const coat *self, const fish_spot *on);
painter fish_paint;

#endif
