/* A window with a GL ES 3.0 context, through SDL. Use it from the main thread. */
#ifndef FAUNA_RENDER_WINDOW_H
#define FAUNA_RENDER_WINDOW_H

#include "base/error.h"
#include "render/input.h"

typedef struct window window;

typedef struct window_plan {
    size_t width, height;
    size_t display;     /* from 0 */
    bool fills_display; /* it then keeps the screen awake, and needs no desktop */
    bool hides_pointer;
    const char *instead; /* what draws with no display, for the error if there is none */
} window_plan;

/* Its context stays current on the calling thread. */
window *window_open(const window_plan *plan, fauna_error *error);
void window_close(window *self);

void window_set_title(window *self, const char *title);

/* In pixels, of which a dense screen has more than were asked for. */
void window_size(const window *self, size_t *width, size_t *height);

/* Whether it is drawn by the processor. */
bool window_is_software(const window *self);

/* False if nothing happens within `patience` seconds. */
bool window_next_input(window *self, double patience, input *next);

/* Shows what has been drawn. */
void window_flip(window *self);

#endif
