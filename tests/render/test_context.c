/* Drivers that offer less than Mesa does, made by hiding its extensions from fauna. */
#include "render/context.h"
#include "render/plate.h"
#include "support/testing.h"

static const char *hidden = "";

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
bool __real_epoxy_has_egl_extension(EGLDisplay display, const char *extension);

bool __wrap_epoxy_has_egl_extension(EGLDisplay display, const char *extension) {
    return !strstr(hidden, extension) && __real_epoxy_has_egl_extension(display, extension);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static EGLDisplay draw_without(const char *extensions) {
    hidden = extensions;
    gl_context context;
    plate picture = {GL_RGBA8};
    float value[4];
    require(context_open(&context, NULL) && plate_resize(&picture, 2, 2, NULL));
    plate_begin(&picture);
    glClearBufferfv(GL_COLOR, 0, (const float[]){0, 1, 0, 1});
    plate_texel(&picture, 1, 1, value);
    require(value[0] == 0 && value[1] == 1);
    plate_release(&picture);
    context_close(&context);
    return context.display;
}

TEST(either_platform_is_enough) {
    EGLDisplay of_device = draw_without("EGL_MESA_platform_surfaceless");
    require(draw_without("EGL_EXT_platform_device") != of_device);
}

TEST(with_neither_it_says_what_to_install) {
    hidden = "EGL_MESA_platform_surfaceless EGL_EXT_platform_device";
    gl_context context;
    require_refusal(context_open(&context, &error), FAUNA_SYSTEM_ERROR, "Install Mesa");
    context_close(&context);
}

RUN_TESTS(CASE(either_platform_is_enough), CASE(with_neither_it_says_what_to_install))
