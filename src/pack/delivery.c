#include "pack/delivery.h"

#include "asset/project.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/json_save.h"
#include "io/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct parcel {
    char path[PATH_SIZE];
    output file;
} parcel;

static const char *beside(char room[PATH_SIZE], const char *path) {
    return project_path(room, "%s.part", path);
}

static bool admit(delivery *self, const char *path) {
    return !self->failed && file_check_writable(path, self->error) &&
           (json_array_append_new(self->paths, json_string(path)) == 0 ||
            FAIL(self->error, FAUNA_OUT_OF_MEMORY, "out of memory while writing %s", path));
}

/* Each becomes NAME.part, or after a failure is dropped. */
static void close_nameless(delivery *self) {
    for (size_t i = 0; i < self->nameless_count; i++) {
        self->failed = self->failed || !output_finish(&self->nameless[i]->file, self->error);
        output_abandon(&self->nameless[i]->file, NULL);
        free(self->nameless[i]);
    }
    self->nameless_count = 0;
}

static bool write_nameless(delivery *self, const char *path, const buffer *content) {
    parcel *own = NEW_ZEROED(parcel, 1, self->error);
    if (!own)
        return false;
    self->nameless[self->nameless_count++] = own;
    return output_open(&own->file, beside(own->path, path), OUTPUT_WHOLE, self->error) &&
           output_write(&own->file, content->bytes, content->size, self->error) &&
           output_flush(&own->file, self->error);
}

void delivery_add(delivery *self, const char *path, buffer *content) {
    if (self->nameless_count == MOST_NAMELESS)
        close_nameless(self);
    self->failed = content->failed || !admit(self, path) || !write_nameless(self, path, content);
    buffer_free(content);
}

void delivery_add_json(delivery *self, const char *path, json_t *content) {
    if (!self->failed) {
        buffer text = json_file_text(content, path, self->error);
        delivery_add(self, path, &text);
    }
    json_decref(content);
}

/* Letter case is ignored, as some file systems ignore it. */
bool delivery_has(const delivery *self, const char *path) {
    for (size_t i = 0; i < json_array_size(self->paths); i++)
        if (same_name(json_string_value(json_array_get(self->paths, i)), path))
            return true;
    return false;
}

bool delivery_finish(delivery *self) {
    close_nameless(self);
    for (size_t i = 0; i < json_array_size(self->paths); i++) {
        char room[PATH_SIZE];
        const char *path = json_string_value(json_array_get(self->paths, i));
        if (!self->failed && rename(beside(room, path), path) != 0)
            self->failed =
                !FAIL(self->error, FAUNA_SYSTEM_ERROR, "%s: cannot replace it: %s", path, strerror(errno));
        if (self->failed)
            remove(beside(room, path));
    }
    return !self->failed;
}
