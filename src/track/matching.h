/* Who is which figure. */
#ifndef FAUNA_TRACK_MATCHING_H
#define FAUNA_TRACK_MATCHING_H

#include "track/assignment.h"
#include "track/belief.h"
#include "track/labeller.h"

#define NOBODY SIZE_MAX

/* Figures are given to people, who are numbered as their beliefs are. Newcomers are numbered after them. */
typedef struct matching {
    size_t figure_of[FAUNA_MAX_TRACKS]; /* their chief one, which others may share; or NOBODY */
    silhouette seen[FAUNA_MAX_TRACKS];  /* that, with their loose parts */
    size_t owner_of[MOST_FIGURES];      /* one of them, or NOBODY */
    size_t count;                       /* with the newcomers */
    float costs[FAUNA_MAX_TRACKS * MOST_ASSIGNED_COLUMNS];
} matching;

/* Up to `room` newcomers are let in. */
void match_figures(matching *self, belief *const *people, size_t count, size_t room, const labeller *found,
                   gauge units);

/* The core of the figure that covers most of someone and is not behind them. False if none covers `share`. */
bool find_screen(const matching *self, size_t person, const belief *expected, const labeller *found,
                 gauge units, float share, span *screen);

#endif
