/* Copying a model's files unchanged. */
#include "asset/import/source.h"
#include "asset/import/uri.h"
#include "base/memory.h"
#include "io/file.h"
#include "io/json_walk.h"

#include <string.h>

static bool copy_beside(const char *uri, const char *from, const char *to, fauna_error *error) {
    char path[PATH_SIZE];
    if (!uri_path(uri, to, path, error))
        return false;
    char folder[PATH_MAX];
    bool ready = folder_make(path_folder(path, folder), error);
    buffer content = {.error = error};
    content.failed = !ready || !uri_read(uri, from, MODEL_SIZE_LIMIT, &content);
    return file_write(path, &content);
}

bool model_copy(const model *self, const char *folder, const char *stem, char file_name[PATH_SIZE],
                fauna_error *error) {
    static const char *const URIS[] = {"buffers.#.uri", "images.#.uri"};
    const document *file = &self->source->file;
    char path[PATH_SIZE];
    project_path(file_name, "%s.%s", stem, buffer_starts_with(&file->bytes, "glTF") ? "glb" : "gltf");
    project_path(path, "%s/%s", folder, file_name);
    for (size_t i = 0; i < COUNT_OF(URIS); i++)
        for (json_walk walk = json_walk_start(file->root, URIS[i]); json_walk_next(&walk);) {
            const char *uri = json_string_value(walk.value);
            if (uri && !uri_is_data(uri) && !copy_beside(uri, file->path, path, error))
                return false;
        }
    buffer content = {.error = error};
    buffer_add(&content, file->bytes.bytes, file->bytes.size);
    return file_write(path, &content);
}
