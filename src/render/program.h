/* Compiling GLSL ES 3.00. */
#ifndef FAUNA_RENDER_PROGRAM_H
#define FAUNA_RENDER_PROGRAM_H

#include "base/error.h"

#include <epoxy/gl.h>

/* `defines` and then `common` go before both stages, after the version and precision lines. */
typedef struct program_text {
    const char *defines, *common, *vertex, *fragment;
    const char *before_fragment; /* or NULL */
} program_text;

/* Returns 0 on failure. */
GLuint program_build(const program_text *text, fauna_error *error);

enum { PROGRAM_LOG_SIZE = 8192 };

/* From whole shaders, each in `count` parts. On failure it returns 0, and `log` has what the driver said. */
GLuint program_from(const char *const *vertex, const char *const *fragment, size_t count,
                    char log[PROGRAM_LOG_SIZE]);

#endif
