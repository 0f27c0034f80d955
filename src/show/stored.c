#include "show/stored.h"

#include "asset/gltf_material.h"
#include "io/picture.h"

static bool round_trip(texture_set *textures, size_t map, fauna_error *error) {
    buffer file = {.error = error};
    gltf_encode_map(textures, map, &file);
    bool done = !file.failed && (picture_decode_frame(file.bytes, file.size, &textures->maps[map]) ||
                                 FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while decoding a texture"));
    buffer_free(&file);
    return done;
}

bool creature_as_stored(fauna_creature *self, fauna_error *error) {
    for (size_t lod = 0; lod <= self->lod_count; lod++) {
        texture_set *textures = lod ? &self->lods[lod - 1].textures : &self->textures;
        for (size_t map = 0; textures->format.id == FAUNA_JPEG.id && map < MAP_COUNT; map++)
            if (textures->maps[map].pixels && !round_trip(textures, map, error))
                return false;
    }
    return true;
}
