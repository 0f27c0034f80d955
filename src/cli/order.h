/* What `fauna make` is asked to put in a GLB, whether for one animal or for a herd. */
#ifndef FAUNA_CLI_ORDER_H
#define FAUNA_CLI_ORDER_H

#include "cli/command.h"

#include <fauna/tools.h>
#include <limits.h>

extern const option MODEL_ORDER_OPTIONS[], LOD_ORDER_OPTIONS[], CLIP_ORDER_OPTIONS[];

/* Reads MODEL_ORDER_OPTIONS, and leaves what was not given alone. */
bool given_model(const request *asked, fauna_bake_options *baking, fauna_error *error);

/* It points into itself, so it cannot be copied. */
typedef struct order {
    fauna_species species;
    fauna_animal_options animal;
    fauna_bake_options baking;
    fauna_save_options saving;
    fauna_lod lods[FAUNA_MAX_LODS];
    char clip_text[1024];
    const char *clip_names[512];
} order;

/* Any failure is bad usage. */
bool order_read(const request *asked, order *self, fauna_error *error);

/* Only --clips, into `baking`. */
bool order_read_clips(const request *asked, order *self, fauna_error *error);

fauna_animal *order_grow(const order *self, uint32_t seed, fauna_error *error);

/* Level 0 goes to `path`, which ends in ".glb" if there are more, and level 1 to NAME-lod1.glb. */
void lod_path(const char *path, size_t lod, char own[PATH_MAX]);

/* Writes a file for each level of detail, and returns what they hold. */
fauna_creature *order_fill(const order *self, const fauna_animal *animal, const char *path,
                           fauna_workers workers, fauna_error *error);

/* Whether all of those files are there, whole, and made from the same seed and options. */
bool order_is_filled(const order *self, uint32_t seed, const char *path);

#endif
