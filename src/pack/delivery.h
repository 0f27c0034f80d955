/* Replacing a set of files together. Each is first written beside its place, and only when all are whole
 * are they renamed, so a failure leaves the old set. Other files in their folders are left alone.
 *
 * They stay open and nameless until then, so that a kill leaves nothing. A process may hold only so many
 * open, so past MOST_NAMELESS they wait as NAME.part, which the next delivery of that name replaces. */
#ifndef FAUNA_PACK_DELIVERY_H
#define FAUNA_PACK_DELIVERY_H

#include "io/buffer.h"

#include <jansson.h>

enum { MOST_NAMELESS = 128 };

/* Start as {json_array(), error}. After a failure it takes nothing more. */
typedef struct delivery {
    json_t *paths;
    fauna_error *error;
    bool failed;
    struct parcel *nameless[MOST_NAMELESS];
    size_t nameless_count;
} delivery;

/* Both release what they are given. */
void delivery_add(delivery *self, const char *path, buffer *content);
void delivery_add_json(delivery *self, const char *path, json_t *content);

bool delivery_has(const delivery *self, const char *path);

/* Renames them all, or after a failure removes them. `paths` is left to the caller. */
bool delivery_finish(delivery *self);

#endif
