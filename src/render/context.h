/* A GL ES 3.0 context that needs no display. */
#ifndef FAUNA_RENDER_CONTEXT_H
#define FAUNA_RENDER_CONTEXT_H

#include "base/error.h"

#include <epoxy/egl.h>

typedef struct gl_context {
    EGLDisplay display;
    EGLContext context;
} gl_context;

/* Makes it current on this thread. It must be closed whatever the outcome. */
bool context_open(gl_context *self, fauna_error *error);
void context_close(gl_context *self);

/* Whether the current context draws on the processor. */
bool gl_is_software(void);

/* Refuses a cap on memory under which the driver would crash. */
bool gl_has_room(fauna_error *error);

/* Says that there is no GL and how to get it, and is false. */
bool gl_unavailable(const char *cause, fauna_error *error);

#endif
