#include "asset/import/uri.h"

#include "io/file.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool uri_is_data(const char *uri) {
    return strncasecmp(uri, "data:", 5) == 0;
}

static bool decode_base64(const char *text, buffer *into) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int8_t values[256];
    memset(values, -1, sizeof values);
    for (int8_t i = 0; i < 64; i++)
        values[(uint8_t)DIGITS[i]] = i;
    size_t length = strcspn(text, "="), written = 0;
    uint8_t *bytes = buffer_extend(into, length);
    if (!bytes)
        return false;
    uint32_t bits = 0, held = 0;
    for (size_t i = 0; i < length; i++) {
        int8_t value = values[(uint8_t)text[i]];
        if (value < 0 && strchr(" \r\n", text[i]))
            continue;
        if (value < 0)
            return REFUSE(into->error, "character %zu of its data is not base64", i);
        bits = bits << 6 | (uint8_t)value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[written++] = (uint8_t)(bits >> held);
        }
    }
    into->size -= length - written;
    return true;
}

/* Undoes %20 and its like. Some Windows exporters write backslashes. */
static void unescape(const char *uri, char *to) {
    for (; *uri; uri++, to++) {
        *to = *uri;
        if (*uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2])) {
            *to = (char)strtol((char[]){uri[1], uri[2], 0}, NULL, 16);
            uri += 2;
        }
        if (*to == '\\')
            *to = '/';
    }
    *to = 0;
}

static bool leaves_folder(const char *name) {
    return !path_stays_inside(name) || name[strcspn(name, ":/")] == ':';
}

bool uri_path(const char *uri, const char *beside, char path[PATH_SIZE], fauna_error *error) {
    const char *slash = strrchr(beside, '/');
    size_t start = slash ? (size_t)(slash - beside) + 1 : 2;
    if (start + strlen(uri) >= PATH_SIZE)
        return FAIL(error, FAUNA_TOO_LARGE, "its path is longer than the limit of %d bytes", PATH_SIZE - 1);
    memcpy(path, slash ? beside : "./", start);
    unescape(uri, &path[start]);
    return !leaves_folder(&path[start]) ||
           REFUSE(error,
                  "'%.200s' is outside the model's folder; move it there and mend the \"uri\", or export "
                  "the model as one .glb",
                  uri);
}

bool uri_read(const char *uri, const char *beside, size_t size_limit, buffer *into) {
    char path[PATH_SIZE];
    if (!uri_is_data(uri))
        return uri_path(uri, beside, path, into->error) && file_read(path, size_limit, into);
    const char *data = strstr(uri, ";base64,");
    return data ? decode_base64(data + strlen(";base64,"), into)
                : REFUSE(into->error, "its data URI is not base64");
}
