/* Whole files. A path of "-" is standard input or output. */
#ifndef FAUNA_IO_FILE_H
#define FAUNA_IO_FILE_H

#include "io/buffer.h"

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

bool path_is_standard(const char *path);

/* Standard input or output, a pipe or a device: it cannot be replaced, only written to. */
bool path_is_stream(const char *path);

/* Makes the folders above it too. It may be there already, or be made meanwhile by another process. */
bool folder_make(const char *path, fauna_error *error);

/* What follows its last slash. */
const char *path_name(const char *path);

/* What follows the last dot of the file's name, or "". */
const char *path_ending(const char *path);

/* The file's name with neither folder nor ending, cut to fit. */
void path_stem(const char *path, char *stem, size_t capacity);

/* Puts `infix` before the ending: "a.json" and ".local" give "a.local.json". */
void path_with_infix(const char *path, const char *infix, char *result, size_t capacity);

/* The index among `formats` of `format`, or if that is NULL of the path's ending. Standard output takes
 * the first. -1 on error. */
int choose_format(const char *path, const char *format, const char *const *formats, size_t count,
                  fauna_error *error);

/* For messages. */
const char *input_name(const char *path);
const char *output_name(const char *path);

#endif
