/* Lines, boxes and tabs of text on a picture. Places are in pixels from the top left, and may lie outside it.
 * Colours are sRGB levels. */
#ifndef FAUNA_STAGE_PEN_H
#define FAUNA_STAGE_PEN_H

#include "base/plane.h"
#include "io/image.h"

typedef struct pen {
    v3 color;
    float width, dash; /* a dash of 0 is a solid line */
} pen;

/* The thinnest line that shows in a picture of that size. */
float pen_unit(const image *picture);

span picture_span(const image *picture);

/* From UV, which starts at the bottom left. */
v2 picture_place(const image *picture, v2 uv);

void pen_line(image *onto, v2 from, v2 to, pen ink);
void pen_box(image *onto, span edges, pen ink);

/* Where a tab for the text lies, with its bottom left at `corner` or else as near as the picture allows. */
span tab_span(const image *picture, v2 corner, const char *text);

/* Dark letters on that colour. */
void draw_tab(image *onto, span area, v3 color, const char *text);

#endif
