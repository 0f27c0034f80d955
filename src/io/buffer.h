/* Bytes in memory, which is where every file is built before it is written. */
#ifndef FAUNA_IO_BUFFER_H
#define FAUNA_IO_BUFFER_H

#include "base/error.h"

/* Start as {.error = error}. After a failure it takes nothing more, so one check at the end will do. */
typedef struct buffer {
    uint8_t *bytes;
    size_t size, capacity;
    fauna_error *error;
    bool failed;
} buffer;

/* Adds `size` unwritten bytes and returns them, or NULL. */
void *buffer_extend(buffer *self, size_t size);
void buffer_add(buffer *self, const void *bytes, size_t size);
void buffer_add_text(buffer *self, const char *text);
/* A line of up to 255 characters. Numbers have a decimal point, whatever the host program's locale. */
PRINTF_LIKE(2) void buffer_print(buffer *self, const char *format, ...);
/* Pads to a multiple of four bytes. */
void buffer_align(buffer *self, uint8_t filler);
bool buffer_starts_with(const buffer *self, const char *mark);
void buffer_free(buffer *self);

#endif
