/* Spreading what has been drawn over what has not. */
#ifndef FAUNA_RASTER_DILATE_H
#define FAUNA_RASTER_DILATE_H

#include "io/image.h"

/* A rectangle of a picture, in pixels. */
typedef struct pixel_rect {
    size_t left, top, width, height;
} pixel_rect;

/* Fills the undrawn pixels of the rectangle from its drawn ones: like the nearest beside them, and ever
 * smoother further off, which suits both mipmaps and JPEG. `drawn` has an entry for each of its pixels. */
bool dilate(image *picture, pixel_rect within, const bool *drawn, fauna_error *error);

#endif
