/* A file that is written piece by piece, beside its place, and renamed once it is whole. Standard output, a
 * pipe or a device is written directly. */
#ifndef FAUNA_IO_OUTPUT_H
#define FAUNA_IO_OUTPUT_H

#include "base/error.h"

#include <limits.h>

typedef enum output_manner {
    OUTPUT_WHOLE,  /* a failure or a kill leaves nothing behind */
    OUTPUT_GROWING /* for what cannot be made again: it grows as NAME.part.ENDING, which outlives either */
} output_manner;

/* All zeros is closed. */
typedef struct output {
    const char *path; /* the caller's; NULL while it is closed */
    output_manner manner;
    int descriptor;
    bool is_stream, is_named;
    bool is_unheard; /* a write failed because the stream's reader has gone */
    char target[PATH_MAX], draft[PATH_MAX + 64];
} output;

/* Errors name the file. */
bool output_open(output *self, const char *path, output_manner manner, fauna_error *error);

/* A file takes all of it or none, so that a full disk leaves no half line. */
bool output_write(output *self, const void *bytes, size_t size, fauna_error *error);

/* Waits until it is on the disk, so that finishing is quick. */
bool output_flush(output *self, fauna_error *error);

/* Puts it in its place and closes it. After a failure it must still be abandoned. */
bool output_finish(output *self, fauna_error *error);

/* Leaves the old file as it was, and adds to `cause` where any part is kept. A closed one is left alone. */
void output_abandon(output *self, fauna_error *cause);

#endif
