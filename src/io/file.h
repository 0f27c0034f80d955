/* Whole files. A path of "-" is standard input or output. */
#ifndef FAUNA_IO_FILE_H
#define FAUNA_IO_FILE_H

#include "io/buffer.h"
#include "io/path.h"

/* Appends the file to the buffer. Errors go to the buffer's. */
bool file_read(const char *path, size_t size_limit, buffer *into);

/* Takes a file piece by piece. If it is false, it has set the error. */
typedef struct sink {
    bool (*take)(void *user, const uint8_t *bytes, size_t size);
    void *user;
} sink;

bool file_pour(const char *path, size_t size_limit, sink into, fauna_error *error);

/* Writes beside the file and renames, so that it is never left half written. Frees the buffer, and fails
 * if that had failed. */
bool file_write(const char *path, buffer *content);

/* Finds out before long work whether file_write could start. */
bool file_check_writable(const char *path, fauna_error *error);

bool file_exists(const char *path);

/* Has a link for each of this process's descriptors. */
#define OPEN_FILES "/proc/self/fd"
/* The open descriptor that an output's path stands for, as "-", /dev/stdout and /dev/fd/3 do, or -1. */
int output_descriptor(const char *path);
/* One of those, a pipe or a device: it must not be replaced, only written to. */
bool path_is_stream(const char *path);

/* Makes the folders above it too. It may be there already, or be made meanwhile by another process. */
bool folder_make(const char *path, fauna_error *error);

#endif
