/* picks/provenance.json: where each creature and each take came from. */
#ifndef FAUNA_ASSET_PROVENANCE_H
#define FAUNA_ASSET_PROVENANCE_H

#include "io/json.h"

/* Sets the creature's origin, and those of the `takes`, which are by name. Each is an object or NULL, and
 * stays the caller's. Everything else in the file is kept, and several processes may do this at once. */
bool provenance_enter(const char *creature, json_t *origin, json_t *takes, fauna_error *error);

/* {"origin": {...}, "takes": {NAME: {...}}}, either of which may be missing. The caller releases it. */
json_t *provenance_of(const char *creature, fauna_error *error);

#endif
