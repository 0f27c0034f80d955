/* Pictures in memory, and PNG. */
#ifndef FAUNA_IO_IMAGE_H
#define FAUNA_IO_IMAGE_H

#include "base/error.h"

enum { LARGEST_IMAGE_SIDE = 8192 };

/* sRGB with three bytes a pixel, top row first. Release `pixels` with free(). */
typedef struct image {
    size_t width, height;
    uint8_t *pixels;
} image;

/* It starts a plain grey. */
bool image_create(image *self, size_t width, size_t height, fauna_error *error);

/* The tile must fit. */
void image_paste(image *self, const image *tile, size_t left, size_t top);

bool image_save_png(const image *self, const char *path, fauna_error *error);

#endif
