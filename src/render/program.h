/* Compiling GLSL ES 3.00. */
#ifndef FAUNA_RENDER_PROGRAM_H
#define FAUNA_RENDER_PROGRAM_H

#include "base/error.h"

#include <epoxy/gl.h>

/* `common` goes before both stages, after the version and precision lines. Returns 0 on failure. */
GLuint program_build(const char *common, const char *vertex, const char *fragment, fauna_error *error);

#endif
