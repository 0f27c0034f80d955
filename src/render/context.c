#include "render/context.h"

#include <dlfcn.h>
#include <epoxy/gl.h>
#include <string.h>

bool gl_is_software(void) {
    const char *driver = (const char *)glGetString(GL_RENDERER);
    return driver && (strstr(driver, "llvmpipe") || strstr(driver, "softpipe"));
}

bool gl_unavailable(const char *cause, fauna_error *error) {
    return FAIL(error, FAUNA_SYSTEM_ERROR,
                "cannot start GL ES 3: %s. Install Mesa (on Debian: libegl1 libgles2 libgl1-mesa-dri)",
                cause);
}

/* libepoxy aborts if a library is missing, so they are looked for first. */
static bool has_library(const char *name) {
    return dlopen(name, RTLD_LAZY) != NULL;
}

static bool start_on(gl_context *self, EGLDisplay display) {
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_ES_API))
        return false;
    self->display = display;
    self->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return self->context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context);
}

bool context_open(gl_context *self, fauna_error *error) {
    *self = (gl_context){EGL_NO_DISPLAY, EGL_NO_CONTEXT};
    if (!has_library("libEGL.so.1") || !has_library("libGLESv2.so.2"))
        return gl_unavailable("libEGL or libGLESv2 is missing", error);
    if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return gl_unavailable("no driver offers EGL without a display", error);
    return start_on(self, eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)) ||
           gl_unavailable("the driver would not make a context", error);
}

void context_close(gl_context *self) {
    if (self->display == EGL_NO_DISPLAY)
        return;
    eglMakeCurrent(self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (self->context != EGL_NO_CONTEXT)
        eglDestroyContext(self->display, self->context);
    /* The display is shared by the whole process, so it is not terminated. */
}
