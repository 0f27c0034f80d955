/* A project's folders, under the working folder. */
#ifndef FAUNA_ASSET_PROJECT_H
#define FAUNA_ASSET_PROJECT_H

#include "base/error.h"

#include <jansson.h>

enum { PROJECT_NAME_SIZE = 128, PATH_SIZE = 4096 };

/* Formats for project_path. The first %s is the creature's name, and the second a take's. */
#define ASSETS_FOLDER "assets"
#define CREATURE_FOLDER ASSETS_FOLDER "/%s"
#define CREATURE_PATH CREATURE_FOLDER "/creature.json"
#define MAPPINGS_FOLDER CREATURE_FOLDER "/mappings"
#define PROMPTS_FOLDER "prompts/%s"
#define RUN_FOLDER "runs/%s"
#define TAKES_FOLDER RUN_FOLDER "/clips"
#define TAKE_FOLDER TAKES_FOLDER "/%s"
#define TAKE_PATH TAKE_FOLDER "/motion.json"
#define PACK_FOLDER RUN_FOLDER "/pack"
#define PICKS_FOLDER "picks"
#define PICKS_PATH PICKS_FOLDER "/%s.json"
#define PROVENANCE_PATH PICKS_FOLDER "/provenance.json"

/* Refuses a name that could not be one file's or folder's on every system. `what` is such as "take". */
bool project_check_name(const char *what, const char *name, fauna_error *error);

/* Names that have passed the check always fit. Returns `path`. */
PRINTF_LIKE(2) const char *project_path(char path[PATH_SIZE], const char *format, ...);

/* The names of the folders in `folder` that hold a file called `holding`, sorted, as a JSON list. A folder
 * that is not there holds none. */
json_t *project_list(const char *folder, const char *holding, fauna_error *error);

/* Finds `name` among those, in any case, and gives its own spelling. A miss offers the right ones. */
bool project_find(const char *what, const char *name, const char *folder, const char *holding,
                  char found[PROJECT_NAME_SIZE], fauna_error *error);
/* The same in a `list` from project_list, for whoever has many to find. */
bool project_find_in(const json_t *list, const char *what, const char *name, const char *folder,
                     const char *holding, char found[PROJECT_NAME_SIZE], fauna_error *error);

#endif
