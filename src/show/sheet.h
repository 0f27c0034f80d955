/* Several pictures in one. */
#ifndef FAUNA_SHOW_SHEET_H
#define FAUNA_SHOW_SHEET_H

#include "show/studio.h"

/* Edges, as shares of the sheet. */
typedef struct pane {
    float left, top, right, bottom;
} pane;

/* Counted in reading order. */
pane grid_pane(size_t index, size_t columns, size_t rows);

/* `caption` may be NULL. */
bool shoot_pane(studio *set, exposure shot, pane area, const char *caption, image *into, fauna_error *error);

/* Side and three-quarter views above; front, face, the face in profile and the rear quarter below. */
bool sheet_of_views(studio *set, image *into, fauna_error *error);

/* Twelve evenly spaced moments, in reading order. */
bool sheet_of_moments(studio *set, view from, double seconds, image *into, fauna_error *error);

#endif
