/* A fit drawn over the picture that it was made from. */
#ifndef FAUNA_CAPTURE_FILM_OVERLAY_H
#define FAUNA_CAPTURE_FILM_OVERLAY_H

#include "capture/film/sketch.h"
#include "io/image.h"

/* The edges of the posed effigy and of its paint. `drawing` is only worked in. */
bool overlay_outline(sketch *drawing, const fauna_transform *moves, const lens *view, span bounds,
                     image *onto, fauna_error *error);

/* What falls outside the picture is left out. Colours are sRGB levels. */
void overlay_dot(image *onto, v2 place, v3 color);

#endif
