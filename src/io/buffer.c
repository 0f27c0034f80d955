#include "io/buffer.h"

#include "base/memory.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *buffer_extend(buffer *self, size_t size) {
    self->failed = self->failed || !RESERVE(self->bytes, self->capacity, self->size + size + 1, self->error);
    if (self->failed)
        return NULL;
    self->size += size;
    return &self->bytes[self->size - size];
}

void buffer_add(buffer *self, const void *bytes, size_t size) {
    void *room = buffer_extend(self, size);
    if (room && size)
        memcpy(room, bytes, size);
}

void buffer_add_text(buffer *self, const char *text) {
    buffer_add(self, text, strlen(text));
}

void buffer_print(buffer *self, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), hosts = uselocale(plain);
    vsnprintf(line, sizeof line, format, arguments);
    uselocale(hosts);
    if (plain)
        freelocale(plain);
    va_end(arguments);
    buffer_add_text(self, line);
}

void buffer_align(buffer *self, uint8_t filler) {
    while (self->size % 4 && !self->failed)
        buffer_add(self, &filler, 1);
}

bool buffer_starts_with(const buffer *self, const char *mark) {
    return self->size >= strlen(mark) && memcmp(self->bytes, mark, strlen(mark)) == 0;
}

void buffer_free(buffer *self) {
    free(self->bytes);
    *self = (buffer){.error = self->error};
}
