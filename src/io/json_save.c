#include "io/json_save.h"

#include "io/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Jansson hands over each number whole, and the text between quotes in separate pieces. */
typedef struct dumping {
    buffer text;
    bool quoted;
} dumping;

static int add_piece(const char *piece, size_t size, void *user) {
    dumping *self = user;
    self->quoted ^= size == 1 && piece[0] == '"';
    bool whole = !self->quoted && size > 2 && memcmp(&piece[size - 2], ".0", 2) == 0;
    buffer_add(&self->text, piece, whole ? size - 2 : size);
    return 0;
}

buffer json_file_text(const json_t *root, const char *path, fauna_error *error) {
    dumping self = {{.error = error}};
    if (!root || json_dump_callback(root, add_piece, &self, JSON_INDENT(2) | JSON_REAL_PRECISION(15)) != 0)
        self.text.failed = !FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while writing %s", path);
    buffer_add(&self.text, "\n", 1);
    return self.text;
}

bool json_save(const json_t *root, const char *path, fauna_error *error) {
    buffer text = json_file_text(root, path, error);
    return file_write(path, &text);
}

static int add_verbatim(const char *piece, size_t size, void *into) {
    buffer_add(into, piece, size);
    return 0;
}

void json_append(buffer *into, const json_t *value, size_t flags) {
    if (!into->failed &&
        (!value || json_dump_callback(value, add_verbatim, into, flags | JSON_ENCODE_ANY) != 0))
        into->failed = !FAIL(into->error, FAUNA_OUT_OF_MEMORY, "out of memory while writing JSON");
}

void json_append_text(buffer *into, const char *text) {
    json_t *value = json_string(text);
    json_append(into, value, 0);
    json_decref(value);
}

json_t *figure_json(float value) {
    char text[32];
    snprintf(text, sizeof text, "%.5g", (double)value);
    return isfinite(value) ? json_real(strtod(text, NULL)) : json_null();
}
