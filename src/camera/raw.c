/* Raw depth, mask or colour frames, from a file or a pipe. */
#include "base/memory.h"
#include "camera/frame_pack.h"
#include "camera/inlet.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Depth from files and cameras is little-endian, and is used as it comes."
#endif

typedef struct raw {
    inlet bytes;
    uint8_t *pixels;
    size_t size, filled;
} raw;

static bool open_raw(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    (void)options;
    raw *self = state;
    self->size = frame_packed_size(&(fauna_frame){source->kind, source->width, source->height});
    self->pixels = allocate(self->size, 1, error);
    return self->pixels && inlet_open(&self->bytes, source, error);
}

static read_outcome read_raw(void *state, feed_frame *next, fauna_error *error) {
    raw *self = state;
    read_outcome got =
        inlet_read(&self->bytes, self->pixels, self->size, &self->filled, READ_WAIT_SECONDS, error);
    if (got == READ_NOTHING || (got == READ_FRAME && self->filled < self->size))
        return READ_NOTHING;
    if (got == READ_END && self->filled) {
        error_set(error, FAUNA_BAD_INPUT,
                  "it ended %zu bytes into a frame of %zu, which is dropped; it is cut off, or not %zux%zu",
                  self->filled, self->size, next->frame.width, next->frame.height);
        got = READ_CUT_OFF;
    }
    self->filled = 0;
    next->frame.pixels = self->pixels;
    return got;
}

static bool rewind_raw(void *state, fauna_error *error) {
    return inlet_rewind(&((raw *)state)->bytes, error);
}

static void close_raw(void *state) {
    raw *self = state;
    inlet_close(&self->bytes);
    free(self->pixels);
}

const feed_driver RAW_DRIVER = {sizeof(raw), open_raw, read_raw, rewind_raw, close_raw};
