#include "support/gl.h"

#include "render/context.h"
#include "render/plate.h"
#include "support/testing.h"

static gl_context context;

static void close_context(void) {
    context_close(&context);
}

void start_gl(void) {
    fauna_error error;
    if (context.context)
        return;
    if (!context_open(&context, &error))
        fail_at(__FILE__, __LINE__, "%s", error.message);
    atexit(close_context);
    require(!getenv("FAUNA_TEST_HALF_FLOATS") || plate_float_format() == GL_RGBA16F);
}
