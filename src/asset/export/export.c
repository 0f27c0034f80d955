#include "asset/export/export.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/json_walk.h"
#include "io/path.h"

#include <string.h>

/* These describe data that is written anew. */
static void drop_extensions(gltf *out) {
    static const char *const DROPPED[] = {"KHR_draco_mesh_compression", "EXT_meshopt_compression",
                                          "KHR_meshopt_compression", "KHR_animation_pointer"};
    static const char *const LISTS[] = {"extensionsUsed", "extensionsRequired"};
    for (size_t l = 0; l < COUNT_OF(LISTS); l++) {
        json_t *names = json_object_get(out->root, LISTS[l]);
        for (size_t i = json_array_size(names); i-- > 0;) {
            const char *name = json_string_value(json_array_get(names, i));
            if (!name || name_index(name, DROPPED, COUNT_OF(DROPPED)) >= 0)
                json_array_remove(names, i);
        }
    }
    for (json_walk walk = json_walk_start(out->root, "meshes.#.primitives.#.extensions");
         json_walk_next(&walk);)
        json_object_del(walk.value, DROPPED[0]);
}

/* The validator refuses an empty list, which some exporters write. */
static void drop_empty_lists(gltf *out) {
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(out->root, next, key, value) if (json_is_array(value) && !json_array_size(value))
        json_object_del(out->root, key);
}

static gltf copy_document(const model_source *source, const char *recipe, fauna_error *error) {
    static const char *const REWRITTEN[] = {"buffers", "bufferViews", "accessors", "skins", "animations"};
    gltf out = gltf_start(error);
    const char *key;
    json_t *value;
    json_object_foreach(source->file.root, key, value)
        if (name_index(key, REWRITTEN, COUNT_OF(REWRITTEN)) < 0)
            gltf_set(&out, out.root, key, json_deep_copy(value));
    json_t *asset = json_object_get(out.root, "asset");
    gltf_set(&out, asset, "generator", json_string(GLTF_GENERATOR));
    if (recipe && !json_is_object(json_object_get(asset, "extras")))
        gltf_set(&out, asset, "extras", json_object());
    if (recipe)
        gltf_set(&out, json_object_get(asset, "extras"), "recipe", json_string(recipe));
    else
        json_object_del(json_object_get(asset, "extras"), "recipe");
    drop_extensions(&out);
    return out;
}

static const char *picture_type(const buffer *file) {
    static const struct {
        const char *mark, *type;
    } TYPES[] = {{"\x89PNG", "image/png"},
                 {"\xff\xd8", "image/jpeg"},
                 {"RIFF", "image/webp"},
                 {"\xabKTX", "image/ktx2"},
                 {"DDS ", "image/vnd-ms.dds"}};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (buffer_starts_with(file, TYPES[i].mark))
            return TYPES[i].type;
    return NULL;
}

static void embed_images(gltf *out, const document *file) {
    for (size_t i = 0; i < document_count(file, "images") && !out->binary.failed; i++) {
        json_t *entry = export_item(out, "images", i);
        buffer picture = {.error = out->binary.error};
        bool found = document_image(file, i, &picture);
        const char *type = picture_type(&picture) ? picture_type(&picture) : text_or(entry, "mimeType", NULL);
        out->binary.failed =
            !found ||
            !((type && picture.size) ||
              REFUSE(picture.error, "images[%zu] is of no kind that glTF allows; save it as PNG or JPEG", i));
        if (!out->binary.failed) {
            json_object_del(entry, "uri");
            gltf_set(out, entry, "mimeType", json_string(type));
            gltf_set(out, entry, "bufferView",
                     json_integer((json_int_t)gltf_add_view(out, picture.bytes, picture.size, 0)));
        }
        buffer_free(&picture);
    }
}

/* Engines keep these by name, so two creatures' "Material" would be taken for one. */
static void name_after(gltf *out, const char *list, const char *kind, const char *creature) {
    size_t i, length = strlen(creature);
    json_t *entry;
    json_array_foreach(json_object_get(out->root, list), i, entry) {
        const char *own = text_or(entry, "name", "");
        if (!*own)
            gltf_set(out, entry, "name", json_sprintf("%s_%s%zu", creature, kind, i + 1));
        else if (strncasecmp(own, creature, length) != 0 || (own[length] && own[length] != '_'))
            gltf_set(out, entry, "name", json_sprintf("%s_%s", creature, own));
    }
}

/* The first skin's name and extras go to the one that replaces them all. */
static json_t *start_skin(const document *file) {
    json_t *first = document_item(file, "skins", 0), *skin = first ? json_copy(first) : json_object();
    json_object_del(skin, "joints");
    return skin;
}

void model_encode(const model *self, const char *name, fauna_clip *const *clips, size_t clip_count,
                  const fauna_save_options *options, buffer *into) {
    const document *file = &self->source->file;
    fauna_save_options chosen = options ? *options : (fauna_save_options){0};
    gltf out = copy_document(self->source, chosen.recipe, into->error);
    gltf_skeleton skeleton = {&self->rig};
    name_after(&out, "materials", "material", name);
    name_after(&out, "textures", "texture", name);
    name_after(&out, "images", "image", name);
    embed_images(&out, file);
    export_meshes(&out, self->source);
    export_nodes(&out, self, &skeleton);
    if (out.binary.failed) {
        error_locate(into->error, "%s", input_name(file->path));
    } else {
        gltf_add_skin(&out, &skeleton, start_skin(file));
        gltf_add_clips(&out, &skeleton, clips, clip_count, &chosen);
    }
    drop_empty_lists(&out);
    gltf_finish(&out, into);
}

bool model_check(const model *self, fauna_error *error) {
    for (size_t i = 0; i < self->clip_count; i++) {
        fauna_clip *clip = model_clip(self, i, (warnings){0}, error);
        if (!clip)
            return false;
        fauna_clip_free(clip);
    }
    buffer trial = {.error = error};
    model_encode(self, "trial", NULL, 0, NULL, &trial);
    bool done = !trial.failed;
    buffer_free(&trial);
    return done;
}
