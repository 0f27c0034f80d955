/* The Setups that take turns, in the order of a shuffle bag. */
#ifndef FAUNA_STAGE_SETUP_ROTATION_H
#define FAUNA_STAGE_SETUP_ROTATION_H

#include "base/error.h"
#include "base/random.h"

#include <limits.h>

enum { MOST_IN_ROTATION = 1024 };

typedef struct rotation_entry {
    char path[PATH_MAX];
    float seconds;    /* 0 to go by the Setup */
    uint32_t turns;   /* that it has had, counted on from the seed less 1 */
    uint64_t read_as; /* its files' fingerprint, when it was last tried */
    bool has_failed;  /* and is not tried again until that changes */
} rotation_entry;

typedef struct rotation {
    rotation_entry *entries;
    size_t count;
    float seconds; /* for a Setup that does not say */
    uint16_t bag[MOST_IN_ROTATION];
    size_t left; /* in the bag */
    stream dice;
} rotation;

/* Beside the command in a build folder, and under its prefix once it is installed. "" if they are gone. */
const char *own_setups(char path[PATH_MAX]);

/* `name` is the path of a Setup, of a setups.json or of the folder that has one; or the name of a Setup in
 * ./setups or among fauna's own; or NULL for the nearest setups.json. Close it whatever the outcome. */
bool rotation_open(rotation *self, const char *name, uint32_t seed, warnings listener, fauna_error *error);
void rotation_close(rotation *self);

/* Each comes once before any comes again, and none twice running if there is another. */
rotation_entry *rotation_draw(rotation *self);

#endif
