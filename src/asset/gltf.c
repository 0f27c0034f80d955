#include "asset/gltf.h"

#include "base/maths.h"
#include "base/memory.h"
#include "io/file.h"
#include "io/json_save.h"

#include <string.h>

void gltf_note(gltf *self, bool done) {
    if (!done && !self->binary.failed)
        error_set(self->binary.error, FAUNA_OUT_OF_MEMORY, "out of memory while building the glTF");
    self->binary.failed |= !done;
}

gltf gltf_start(fauna_error *error) {
    gltf self = {json_pack("{s:{s:s,s:s},s:i,s:[{}]}", "asset", "version", "2.0", "generator", GLTF_GENERATOR,
                           "scene", 0, "scenes"),
                 {.error = error}};
    gltf_note(&self, self.root != NULL);
    return self;
}

void gltf_set(gltf *self, json_t *object, const char *key, json_t *value) {
    gltf_note(self, json_object_set_new(object, key, value) == 0);
}

size_t gltf_append(gltf *self, json_t *object, const char *list, json_t *value) {
    if (!json_object_get(object, list))
        gltf_set(self, object, list, json_array());
    json_t *items = json_object_get(object, list);
    size_t index = json_array_size(items);
    gltf_note(self, json_array_append_new(items, value) == 0);
    return index;
}

size_t gltf_add_top_node(gltf *self, json_t *node) {
    size_t index = gltf_append(self, self->root, "nodes", node);
    gltf_append(self, json_array_get(json_object_get(self->root, "scenes"), 0), "nodes",
                json_integer((json_int_t)index));
    return index;
}

json_t *gltf_node(const gltf *self, size_t index) {
    return json_array_get(json_object_get(self->root, "nodes"), index);
}

void *gltf_scratch(gltf *self, size_t count, size_t size) {
    void *room = self->binary.failed ? NULL : allocate_zeroed(count, size, self->binary.error);
    self->binary.failed = !room;
    return room;
}

static void add_bounds(gltf *self, json_t *accessor, const float *values, size_t count, size_t width) {
    for (size_t component = 0; component < width; component++) {
        float least = INFINITY, most = -INFINITY;
        for (size_t i = 0; i < count; i++) {
            least = minf(least, values[i * width + component]);
            most = maxf(most, values[i * width + component]);
        }
        gltf_append(self, accessor, "min", json_real((double)least));
        gltf_append(self, accessor, "max", json_real((double)most));
    }
}

size_t gltf_add_view(gltf *self, const void *bytes, size_t size, int target) {
    json_t *view = json_pack("{s:i,s:I,s:I}", "buffer", 0, "byteOffset", (json_int_t)self->binary.size,
                             "byteLength", (json_int_t)size);
    if (target)
        gltf_set(self, view, "target", json_integer(target));
    buffer_add(&self->binary, bytes, size);
    buffer_align(&self->binary, 0);
    return gltf_append(self, self->root, "bufferViews", view);
}

json_t *gltf_add_accessor_at(gltf *self, size_t view, size_t offset, const void *elements, size_t count,
                             gltf_layout layout) {
    static const char *const TYPES[17] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    json_t *accessor = json_pack("{s:I,s:i,s:I,s:s}", "bufferView", (json_int_t)view, "componentType",
                                 layout.component, "count", (json_int_t)count, "type", TYPES[layout.width]);
    if (offset)
        gltf_set(self, accessor, "byteOffset", json_integer((json_int_t)offset));
    if (layout.normalized)
        gltf_set(self, accessor, "normalized", json_true());
    if (layout.bounded)
        add_bounds(self, accessor, elements, count, layout.width);
    return json_integer((json_int_t)gltf_append(self, self->root, "accessors", accessor));
}

json_t *gltf_add_accessor(gltf *self, const void *elements, size_t count, gltf_layout layout) {
    size_t size = count * layout.width *
                  (layout.component == GLTF_BYTE    ? 1
                   : layout.component == GLTF_SHORT ? 2
                                                    : 4);
    return gltf_add_accessor_at(self, gltf_add_view(self, elements, size, layout.target), 0, elements, count,
                                layout);
}

static void add_chunk(buffer *into, const char *type, const buffer *content) {
    uint32_t size = (uint32_t)content->size;
    buffer_add(into, &size, sizeof size);
    buffer_add(into, type, 4);
    buffer_add(into, content->bytes, content->size);
}

void gltf_finish(gltf *self, buffer *into) {
    gltf_append(self, self->root, "buffers", json_pack("{s:I}", "byteLength", (json_int_t)self->binary.size));
    buffer text = {.error = into->error, .failed = self->binary.failed};
    /* Nine digits give a float back exactly. */
    json_append(&text, self->root, JSON_COMPACT | JSON_REAL_PRECISION(9));
    buffer_align(&text, ' ');
    size_t size = 12 + 8 + text.size + 8 + self->binary.size;
    into->failed |= text.failed;
    if (!into->failed && size > UINT32_MAX) {
        error_set(into->error, FAUNA_TOO_LARGE, "a GLB cannot exceed 4 GiB; use a coarser mesh, or PLY");
        into->failed = true;
    }
    const uint32_t header[3] = {GLB_MAGIC, GLB_VERSION, (uint32_t)size};
    buffer_add(into, header, sizeof header);
    add_chunk(into, "JSON", &text);
    add_chunk(into, "BIN", &self->binary);
    buffer_free(&text);
    buffer_free(&self->binary);
    json_decref(self->root);
}

json_t *gltf_read_document(const char *path) {
    struct {
        uint32_t magic, version, size, text_size, text_type;
    } header;
    buffer file = {0};
    json_t *root = NULL;
    if (file_read(path, UINT32_MAX, &file) && file.size >= sizeof header) {
        memcpy(&header, file.bytes, sizeof header);
        if (header.magic == GLB_MAGIC && header.version == GLB_VERSION && header.size == file.size &&
            header.text_size <= file.size - sizeof header)
            root = json_loadb((const char *)&file.bytes[sizeof header], header.text_size, 0, NULL);
    }
    buffer_free(&file);
    return root;
}
