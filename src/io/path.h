/* Paths as text: nothing here looks at a disk. "-" is standard input or output. */
#ifndef FAUNA_IO_PATH_H
#define FAUNA_IO_PATH_H

#include "base/error.h"

#include <limits.h>

bool path_is_standard(const char *path);
/* For messages. */
const char *input_name(const char *path);
const char *output_name(const char *path);

/* What follows its last slash. */
const char *path_name(const char *path);
/* What follows the last dot of the file's name, or "". */
const char *path_ending(const char *path);
/* The file's name with neither folder nor ending, cut to fit. */
void path_stem(const char *path, char *stem, size_t capacity);
/* Puts `infix` before the ending: "a.json" and ".local" give "a.local.json". */
void path_with_infix(const char *path, const char *infix, char *result, size_t capacity);

/* Returns `path`, which is cut if it is too long for the system to open anyway. */
const char *path_join(char path[PATH_MAX], const char *folder, const char *name);
/* The folder that holds it: "." for a bare name. Returns `folder`. */
const char *path_folder(const char *path, char folder[PATH_MAX]);
/* False for a path that is absolute or has a "..". */
bool path_stays_inside(const char *path);

/* The index among `formats` of `format`, or if that is NULL of the path's ending. Standard output takes
 * the first. -1 on error. */
int choose_format(const char *path, const char *format, const char *const *formats, size_t count,
                  fauna_error *error);

#endif
