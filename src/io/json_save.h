/* Writing JSON that people read and edit. */
#ifndef FAUNA_IO_JSON_SAVE_H
#define FAUNA_IO_JSON_SAVE_H

#include "io/json.h"

/* Indented, with whole numbers written whole. A NULL `root` counts as memory having run out. */
bool json_save(const json_t *root, const char *path, fauna_error *error);
/* What json_save would write. */
buffer json_file_text(const json_t *root, const char *path, fauna_error *error);

/* Appends any value, or marks the buffer as failed, as a NULL one does. `flags` are those of json_dumps. */
void json_append(buffer *into, const json_t *value, size_t flags);
/* The same for UTF-8, which is put in quotes. */
void json_append_text(buffer *into, const char *text);

/* To five significant digits. */
json_t *figure_json(float value);

#endif
