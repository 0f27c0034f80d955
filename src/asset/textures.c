#include "asset/textures.h"

#include <stdlib.h>

void textures_free(texture_set *self) {
    for (size_t map = 0; map < MAP_COUNT; map++)
        free(self->maps[map].pixels);
    *self = (texture_set){0};
}
