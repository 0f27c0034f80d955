#include "asset/looks.h"

#include "asset/gltf.h"
#include "asset/import/accessor.h"
#include "asset/import/primitive.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"

#include <string.h>

typedef struct dresser {
    const document *file;
    fauna_mesh *mesh;
    looks *result;
    warnings listener;
    fauna_error *error;
} dresser;

static float number_or(const json_t *object, const char *key, float fallback) {
    json_t *value = json_object_get(object, key);
    return json_is_number(value) ? (float)fmin(fmax(json_number_value(value), -1e6), 1e6) : fallback;
}

static json_t *extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

static void warn(const dresser *self, const char *fault) {
    warn_of(self->listener, "%.300s: %s; it is drawn without that texture", input_name(self->file->path),
            fault);
}

static void decode(const dresser *self, size_t index, look_picture *into) {
    fauna_error fault;
    buffer bytes = {.error = &fault};
    bool found = document_image(self->file, index, &bytes);
    if (found && !picture_decode(&bytes, &into->decoded, &fault))
        error_locate(&fault, "images[%zu]", index);
    if (!into->decoded.pixels)
        warn(self, fault.message);
    into->tried = true;
    buffer_free(&bytes);
}

static int wrapping(const json_t *sampler, const char *key) {
    size_t mode = index_at(sampler, key);
    return mode == GLTF_CLAMP_TO_EDGE || mode == GLTF_MIRRORED_REPEAT ? (int)mode : GLTF_REPEAT;
}

/* The mesh has one set of uvs, so a map that needs another is left out. */
static look_map read_map(const dresser *self, const json_t *use, bool is_color, size_t uv_set) {
    json_t *texture = document_item(self->file, "textures", index_at(use, "index"));
    json_t *sampler = document_item(self->file, "samplers", index_at(texture, "sampler"));
    size_t source = index_at(texture, "source"), index = 2 * source + !is_color;
    if (texture && is_color && source == NOWHERE)
        warn(self, "a colour texture is neither a PNG nor a JPEG");
    if (source == NOWHERE || whole_or(use, "texCoord", 0) != uv_set)
        return (look_map){0};
    look_picture *own = &self->result->pictures[index];
    if (!own->tried)
        decode(self, source, own);
    return (look_map){own->decoded.pixels ? &own->decoded : NULL, index, wrapping(sampler, "wrapS"),
                      wrapping(sampler, "wrapT"), index_at(sampler, "magFilter") == GLTF_NEAREST};
}

static bool read_uvs(const dresser *self, const source_piece *piece, const json_t *use) {
    size_t accessor = primitive_uvs(piece->primitive, whole_or(use, "texCoord", 0));
    if (accessor == NOWHERE)
        return true;
    float *uvs = accessor_floats(self->file, accessor, piece->vertex_count, 2, self->error);
    json_t *transform = extension(use, "KHR_texture_transform");
    float offset[2] = {0, 0}, scale[2] = {1, 1}, turn = number_or(transform, "rotation", 0);
    numbers_at(transform, "offset", offset, 2);
    numbers_at(transform, "scale", scale, 2);
    float along = cosine(turn), across = sine(turn);
    for (size_t v = 0; uvs && v < piece->vertex_count; v++) {
        float x = scale[0] * uvs[2 * v], y = scale[1] * uvs[2 * v + 1];
        self->mesh->uvs[piece->first_vertex + v] =
            (fauna_vec2){offset[0] + along * x + across * y, offset[1] + along * y - across * x};
    }
    bool done = uvs != NULL;
    free(uvs);
    return done;
}

static bool read_colors(const dresser *self, const source_piece *piece) {
    size_t accessor = primitive_attribute(piece->primitive, "COLOR_0");
    size_t width = accessor != NOWHERE && accessor_width(self->file, accessor) == 4 ? 4 : 3;
    float *colors = NULL;
    if (accessor != NOWHERE &&
        !(colors = accessor_floats(self->file, accessor, piece->vertex_count, width, self->error)))
        return false;
    for (size_t v = 0; v < piece->vertex_count; v++)
        self->mesh->colors[piece->first_vertex + v] =
            colors ? V3(colors[width * v], colors[width * v + 1], colors[width * v + 2]) : v3_all(1);
    free(colors);
    return true;
}

static bool read_tangents(const dresser *self, const model_source *source, const source_piece *piece) {
    size_t accessor = primitive_attribute(piece->primitive, "TANGENT");
    if (accessor == NOWHERE)
        return true;
    posed_primitive posed;
    float *tangents = primitive_pose(source, piece->node, piece->primitive, &posed, self->error)
                          ? posed_vectors(self->file, &posed, accessor, TANGENTS, self->error)
                          : NULL;
    bool done = tangents != NULL;
    if (done)
        memcpy(&self->mesh->tangents[piece->first_vertex], tangents,
               piece->vertex_count * sizeof(fauna_tangent));
    free(tangents);
    posed_free(&posed);
    return done;
}

static bool add_patch(const dresser *self, const model_source *source, const source_piece *piece) {
    json_t *material = document_item(self->file, "materials", index_at(piece->primitive, "material"));
    json_t *metal = json_object_get(material, "pbrMetallicRoughness");
    json_t *older = extension(material, "KHR_materials_pbrSpecularGlossiness");
    json_t *const uses[LOOK_MAP_COUNT] = {
        older ? json_object_get(older, "diffuseTexture") : json_object_get(metal, "baseColorTexture"),
        json_object_get(material, "normalTexture"), json_object_get(metal, "metallicRoughnessTexture"),
        json_object_get(material, "occlusionTexture")};
    float shade = material || primitive_attribute(piece->primitive, "COLOR_0") != NOWHERE ? 1 : 0.5f;
    look_patch patch = {piece->first_triangle,
                        piece->triangle_count,
                        .color = {shade, shade, shade, 1},
                        .roughness = older ? 1 - number_or(older, "glossinessFactor", 1)
                                           : number_or(metal, "roughnessFactor", 1),
                        .specular =
                            number_or(extension(material, "KHR_materials_specular"), "specularFactor", 1),
                        .normal_scale = number_or(uses[LOOK_NORMAL], "scale", 1),
                        .double_sided = json_is_true(json_object_get(material, "doubleSided"))};
    numbers_at(older ? older : metal, older ? "diffuseFactor" : "baseColorFactor", patch.color, 4);
    if (strcmp(text_or(material, "alphaMode", "OPAQUE"), "OPAQUE") != 0)
        patch.cutoff = number_or(material, "alphaCutoff", 0.5f);
    for (size_t map = 0; map < LOOK_MAP_COUNT; map++)
        patch.maps[map] =
            read_map(self, uses[map], map == LOOK_COLOR, whole_or(uses[LOOK_COLOR], "texCoord", 0));
    self->result->patches[self->result->patch_count++] = patch;
    return read_uvs(self, piece, uses[LOOK_COLOR]) && read_colors(self, piece) &&
           read_tangents(self, source, piece);
}

bool model_looks(model *self, looks *result, warnings listener, fauna_error *error) {
    const model_source *source = self->source;
    fauna_mesh *mesh = self->mesh;
    size_t count = 2 * document_count(&source->file, "images");
    *result = (looks){0};
    if (!mesh)
        return true;
    if (!(result->patches = NEW(look_patch, source->piece_count, error)) ||
        !(result->pictures = NEW_ZEROED(look_picture, count, error)) ||
        !(mesh->uvs || (mesh->uvs = NEW_ZEROED(fauna_vec2, mesh->vertex_count, error))) ||
        !(mesh->colors || (mesh->colors = NEW_ZEROED(v3, mesh->vertex_count, error))) ||
        !(mesh->tangents || (mesh->tangents = NEW_ZEROED(fauna_tangent, mesh->vertex_count, error))))
        return false;
    result->picture_count = count;
    dresser dressing = {&source->file, mesh, result, listener, error};
    for (size_t i = 0; i < source->piece_count; i++)
        if (!add_patch(&dressing, source, &source->pieces[i])) {
            error_locate(error, "%s: meshes[%zu]", input_name(source->file.path),
                         index_at(source->pieces[i].node->entry, "mesh"));
            return false;
        }
    return true;
}

void looks_free(looks *self) {
    for (size_t i = 0; i < self->picture_count; i++)
        free(self->pictures[i].decoded.pixels);
    free(self->pictures);
    free(self->patches);
    *self = (looks){0};
}
