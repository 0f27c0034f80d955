/* Reading JSON as people save it: with a byte-order mark, CRLF or UTF-16, and keys in any case.
 * Errors name the key; the caller adds where its object lies. */
#ifndef FAUNA_IO_JSON_H
#define FAUNA_IO_JSON_H

#include "io/buffer.h"

#include <jansson.h>

#define JSON_SIZE_LIMIT ((size_t)64 << 20)

/* The file's top-level object. Errors name the file and the line. */
json_t *json_read_object(const char *path, fauna_error *error);

/* The same, of a file that may hold a list instead. */
json_t *json_read(const char *path, fauna_error *error);

/* An object from UTF-8 in memory. `flags` are those of json_loadb. */
json_t *json_parse_object(const buffer *text, size_t flags, fauna_error *error);

/* Refuses a "version" above `newest`. A file with none is version 1. */
bool json_check_version(json_t *object, int newest, fauna_error *error);

/* Warns of each key that is neither known nor a comment, which starts with "_". Refuses a known key that
 * stands twice. */
bool json_check_keys(json_t *object, const char *const *known, size_t count, const char *where,
                     warnings listener, fauna_error *error);

/* The key's value, or NULL if it is absent or null. */
json_t *json_member(json_t *object, const char *key);

bool json_require(json_t *object, const char *key, fauna_error *error);

/* `value` is one number if `count` is 1, else a list of `count`. */
bool json_floats(json_t *value, const char *key, float *floats, size_t count, fauna_error *error);

/* These leave the result alone when the key is absent. */
bool json_get_floats(json_t *object, const char *key, float *floats, size_t count, fauna_error *error);
bool json_get_integer(json_t *object, const char *key, int32_t *integer, fauna_error *error);
bool json_get_flag(json_t *object, const char *key, bool *flag, fauna_error *error);
bool json_get_choice(json_t *object, const char *key, const char *const *names, size_t count, int32_t *index,
                     fauna_error *error);

/* JSON can hold no other text. */
bool is_utf8(const char *text);

#endif
