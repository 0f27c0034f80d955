/* A window on one animal at a time. */
#ifndef FAUNA_SHOW_VIEWER_VIEWER_H
#define FAUNA_SHOW_VIEWER_VIEWER_H

#include "show/cutaway.h"
#include "show/viewer/wish.h"

#include <fauna/tools.h>

typedef enum finesse { FINE, DRAFT, BY_DRIVER /* a software driver drafts what moves */ } finesse;

enum { SAVED_NAME_SIZE = 128 };

typedef struct viewing {
    wish first;
    const char *clip;          /* to start on: one of the species' own, or NULL */
    fauna_bake_options baking; /* of the game's mesh */
    size_t width, height;
    finesse drawing;
    layer_set layers; /* to start with */
    /* Writes the animal to a file, and gives its name. It is called on another thread, one call at a time. */
    bool (*save)(void *user, wish who, char name[SAVED_NAME_SIZE], fauna_error *error);
    /* Told of each failure that the window outlives, which it also shows. */
    void (*warn)(void *user, const char *message);
    void *user;
} viewing;

/* Returns once the window is closed and every save has ended. It fails if one fails after the window has
 * gone. */
bool viewer_run(const viewing *plan, fauna_error *error);

#endif
