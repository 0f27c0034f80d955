/* Looking into folders. Lists of endings are in lower case, end with NULL, and match in any case. */
#ifndef FAUNA_IO_FOLDER_H
#define FAUNA_IO_FOLDER_H

#include "io/path.h"

#include <jansson.h>

bool folder_exists(const char *path);

/* The sorted names of what it holds, but for what is hidden. NULL endings take all. A folder that is not
 * there holds nothing. */
json_t *folder_list(const char *folder, const char *const *endings, fauna_error *error);

/* Gives the path of `name` in `folder`, spelt in whatever case it has there. False if it is not there. */
bool folder_find(const char *folder, const char *name, char path[PATH_MAX]);

/* These change when a file is saved, replaced or removed. */
uint64_t file_fingerprint(const char *path);
uint64_t folder_fingerprint(const char *folder, const char *const *endings);

/* The one that holds the running program. */
bool program_folder(char folder[PATH_MAX]);

#endif
