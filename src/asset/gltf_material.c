#include "asset/gltf_material.h"

static const struct {
    const char *name;
    int jpeg_quality;
} MAPS[MAP_COUNT] = {
    [MAP_COLOR] = {"color", 92}, [MAP_NORMAL] = {"normal", 92}, [MAP_FINISH] = {"occlusion_roughness", 88}};

void gltf_encode_map(const texture_set *textures, size_t map, buffer *into) {
    if (textures->format.id == FAUNA_PNG.id)
        image_encode_png(&textures->maps[map], into);
    else
        image_encode_jpeg(&textures->maps[map], MAPS[map].jpeg_quality, into);
}

static json_int_t add_texture(gltf *self, const char *owner, const texture_set *textures, size_t map,
                              json_int_t sampler) {
    bool exact = textures->format.id == FAUNA_PNG.id;
    buffer file = {.error = self->binary.error, .failed = self->binary.failed};
    gltf_encode_map(textures, map, &file);
    self->binary.failed = file.failed;
    json_int_t view = (json_int_t)gltf_add_view(self, file.bytes, file.size, 0);
    buffer_free(&file);
    json_int_t source =
        (json_int_t)gltf_append(self, self->root, "images",
                                json_pack("{s:s++,s:s,s:I}", "name", owner, "_", MAPS[map].name, "mimeType",
                                          exact ? "image/png" : "image/jpeg", "bufferView", view));
    return (json_int_t)gltf_append(self, self->root, "textures",
                                   json_pack("{s:I,s:I}", "sampler", sampler, "source", source));
}

gltf_palette gltf_start_palette(gltf *self, const char *owner, const fauna_mesh *mesh,
                                const texture_set *textures) {
    gltf_palette palette = {owner, mesh->colors != NULL,
                            mesh->uvs && textures && textures->maps[MAP_COLOR].pixels};
    gltf_append(self, self->root, "extensionsUsed", json_string("KHR_materials_specular"));
    if (!palette.textured)
        return palette;
    json_int_t sampler = (json_int_t)gltf_append(self, self->root, "samplers",
                                                 json_pack("{s:i,s:i,s:i,s:i}", "magFilter", GLTF_LINEAR,
                                                           "minFilter", GLTF_LINEAR_MIPMAP_LINEAR, "wrapS",
                                                           GLTF_CLAMP_TO_EDGE, "wrapT", GLTF_CLAMP_TO_EDGE));
    for (size_t map = 0; map < MAP_COUNT; map++)
        palette.textures[map] = add_texture(self, owner, textures, map, sampler);
    return palette;
}

static json_t *texture_at(const gltf_palette *palette, size_t map) {
    return json_pack("{s:I}", "index", palette->textures[map]);
}

size_t gltf_add_material(gltf *self, const gltf_palette *palette, fauna_surface surface) {
    const fauna_material *material = fauna_surface_material(surface);
    json_t *entry =
        json_pack("{s:s++,s:{s:{s:f}}}", "name", palette->owner, "_", material->name, "extensions",
                  "KHR_materials_specular", "specularFactor", (double)material->specular);
    json_t *model = json_pack("{s:i}", "metallicFactor", 0);
    if (palette->textured) {
        gltf_set(self, model, "baseColorTexture", texture_at(palette, MAP_COLOR));
        gltf_set(self, model, "metallicRoughnessTexture", texture_at(palette, MAP_FINISH));
        gltf_set(self, entry, "occlusionTexture", texture_at(palette, MAP_FINISH));
        gltf_set(self, entry, "normalTexture", texture_at(palette, MAP_NORMAL));
    } else {
        double shade = palette->painted ? 1 : 0.6;
        gltf_set(self, model, "baseColorFactor", json_pack("[f,f,f,i]", shade, shade, shade, 1));
        gltf_set(self, model, "roughnessFactor", json_real((double)material->roughness));
    }
    gltf_set(self, entry, "pbrMetallicRoughness", model);
    return gltf_append(self, self->root, "materials", entry);
}
