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
        memcpy(&self->pixels[3 * ((top + y) * self->width + left)], &tile->pixels[3 * y * tile->width],
               3 * tile->width);
}

bool image_save_png(const image *self, const char *path, fauna_error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)self->width,
                     .height = (png_uint_32)self->height,
                     .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    buffer content = {.error = error};
    void *room = buffer_extend(&content, size);
    if (room && !png_image_write_to_memory(&png, room, &size, 0, self->pixels, 0, NULL)) {
        error_set(error, FAUNA_SYSTEM_ERROR, "%s: cannot encode it: %s", path, png.message);
        content.failed = true;
    }
    content.size = size;
    return file_write(path, &content);
}
