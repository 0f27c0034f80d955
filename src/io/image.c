#include "io/image.h"

#include "base/memory.h"
#include "io/file.h"

#include <png.h>
#include <string.h>

enum { BLANK_GREY = 158 };

bool image_create(image *self, size_t width, size_t height, fauna_error *error) {
    *self = (image){width, height, NULL};
    if (!width || !height || width > LARGEST_IMAGE_SIDE || height > LARGEST_IMAGE_SIDE)
        return FAIL(error, FAUNA_TOO_LARGE,
                    "a picture of %zu x %zu is past the limit of 1 to %d pixels a side", width, height,
                    LARGEST_IMAGE_SIDE);
    self->pixels = allocate(width * height, 3, error);
    if (self->pixels)
        memset(self->pixels, BLANK_GREY, 3 * width * height);
    return self->pixels != NULL;
}

void image_paste(image *self, const image *tile, size_t left, size_t top) {
    for (size_t y = 0; y < tile->height; y++)
        memcpy(image_pixel(self, left, top + y), image_pixel(tile, 0, y), 3 * tile->width);
}

static void encode_png(const image *self, bool quickly, buffer *into) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)self->width,
                     .height = (png_uint_32)self->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = quickly ? PNG_IMAGE_FLAG_FAST : 0};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png), start = into->size;
    void *room = buffer_extend(into, size);
    if (room && png_image_write_to_memory(&png, room, &size, 0, self->pixels, 0, NULL)) {
        into->size = start + size;
    } else if (room) {
        error_set(into->error, FAUNA_SYSTEM_ERROR, "cannot encode a PNG: %s", png.message);
        into->failed = true;
    }
}

void image_encode_png(const image *self, buffer *into) {
    encode_png(self, false, into);
}

bool image_save_png(const image *self, const char *path, bool quickly, fauna_error *error) {
    buffer content = {.error = error};
    encode_png(self, quickly, &content);
    return file_write(path, &content);
}
