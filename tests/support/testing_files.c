#include "io/file.h"
#include "support/testing.h"

#include <stdio.h>

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    require(file);
    require(!size || fwrite(bytes, 1, size, file) == size);
    require(fclose(file) == 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

char *read_bytes(const char *path, size_t *size) {
    buffer content = {0};
    require(file_read(path, SIZE_MAX, &content));
    if (size)
        *size = content.size;
    buffer_add(&content, "", 1);
    return (char *)content.bytes;
}

void require_content(const char *path, const char *text) {
    char *content = read_bytes(path, NULL);
    assert_string_equal(content, text);
    free(content);
}
