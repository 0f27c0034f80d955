/* Which animal or pack plays a Setup's creature. */
#ifndef FAUNA_STAGE_SETUP_CASTING_H
#define FAUNA_STAGE_SETUP_CASTING_H

#include "io/json.h"

#include <fauna/animal.h>
#include <limits.h>

typedef struct casting {
    char pack[PATH_MAX]; /* the path of a GLB, or "" for an animal */
    fauna_species species;
    fauna_animal_options animal;
} casting;

/* A grown wolf, another for each `turn`. */
casting casting_defaults(uint32_t turn);

/* From a species' name, or the path of a pack. */
bool casting_choose(casting *self, const char *name, fauna_error *error);

/* From setup.json's "creature": a name as above, an object, or a list of those that `turn` chooses from.
 * Packs lie within `folder`. `where` is for the listener. */
bool casting_read(casting *self, json_t *value, const char *folder, uint32_t turn, const char *where,
                  warnings listener, fauna_error *error);

#endif
