/* Grows whatever is wanted in the background: a sketch at once, and the finished animal if it is still
 * wanted. */
#ifndef FAUNA_SHOW_VIEWER_NURSERY_H
#define FAUNA_SHOW_VIEWER_NURSERY_H

#include "show/viewer/errand.h"
#include "show/viewer/specimen.h"

typedef enum ripeness { SKETCHING, FINISHING, RIPE } ripeness;

typedef struct plot {
    errand work;
    ripeness stage;
    wish wanted;
    fauna_bake_options baking;
    specimen *grown;
    fauna_error error;
} plot;

/* Start as {.baking = ...}. A sketch has its own plot, so it never waits for the last animal's bake. */
typedef struct nursery {
    fauna_bake_options baking;
    wish wanted;
    double wanted_since; /* seconds */
    ripeness stage;
    plot plots[RIPE];
} nursery;

/* Never waits. `grown` gets a specimen that is better than the last one handed over, or NULL. False if the
 * wanted animal has failed to grow, which is then not tried again. */
bool nursery_tend(nursery *self, wish wanted, double now, specimen **grown, fauna_error *error);

/* Waits for what is growing, and frees it. */
void nursery_close(nursery *self);

#endif
