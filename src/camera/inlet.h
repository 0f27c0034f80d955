/* The bytes of a file or a pipe, read without waiting long. */
#ifndef FAUNA_CAMERA_INLET_H
#define FAUNA_CAMERA_INLET_H

#include "camera/driver.h"

/* All zeros is closed. */
typedef struct inlet {
    const feed_source *source;
    int descriptor;
} inlet;

bool inlet_open(inlet *self, const feed_source *source, fauna_error *error);
void inlet_close(inlet *self);
bool inlet_rewind(inlet *self, fauna_error *error);

/* Adds to the `*filled` bytes of `room`, which is not full, and then returns READ_FRAME. After READ_END, a
 * named pipe goes on with its next writer. */
read_outcome inlet_read(inlet *self, void *room, size_t capacity, size_t *filled, double wait_seconds,
                        fauna_error *error);

#endif
