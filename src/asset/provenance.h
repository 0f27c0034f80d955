/* picks/provenance.json: where each creature and each take came from. */
#ifndef FAUNA_ASSET_PROVENANCE_H
#define FAUNA_ASSET_PROVENANCE_H

#include "io/json.h"

/* Sets the origin of the creature's take, or with a NULL `take_name` of the creature, and keeps everything
 * else in the file. Several processes may do so at once. `origin` is an object, and stays the caller's. */
bool provenance_enter(const char *creature, const char *take_name, json_t *origin, fauna_error *error);

/* {"origin": {...}, "takes": {NAME: {...}}}, either of which may be missing. The caller releases it. */
json_t *provenance_of(const char *creature, fauna_error *error);

#endif
