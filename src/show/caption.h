/* Lettering on a picture. */
#ifndef FAUNA_SHOW_CAPTION_H
#define FAUNA_SHOW_CAPTION_H

#include "io/image.h"

/* One short line of ASCII, at the bottom left. What does not fit is cut. */
void draw_caption(image *picture, const char *text);

#endif
