/* The forms that a Setup comes in. Each fills one that has only its path. */
#ifndef FAUNA_STAGE_SETUP_READERS_H
#define FAUNA_STAGE_SETUP_READERS_H

#include "stage/setup/setup.h"

#define SETUP_FILE "setup.json"
#define PICTURES_FOLDER "images"

bool setup_read_folder(setup *self, uint32_t turn, warnings listener, fauna_error *error);
bool setup_read_shadertoy(setup *self, warnings listener, fauna_error *error);

/* With `flips`, the picture's bottom row comes first, so that it stands upright in a shader. */
bool channel_read_picture(setup_channel *self, const char *path, bool flips, fauna_error *error);

/* A key's value is 0.1 s to a year. `seconds` is left alone if the key is absent. */
bool read_duration(json_t *object, float *seconds, fauna_error *error);

#endif
