#include "render/context.h"

#include "io/system.h"

#include <dlfcn.h>
#include <epoxy/gl.h>
#include <string.h>

enum { MOST_DEVICES = 16, DRIVER_MIB = 900 };

bool gl_is_software(void) {
    const char *driver = (const char *)glGetString(GL_RENDERER);
    return driver && (strstr(driver, "llvmpipe") || strstr(driver, "softpipe"));
}

bool gl_has_room(fauna_error *error) {
    size_t mebibytes = memory_cap() >> 20;
    return mebibytes >= DRIVER_MIB ||
           FAIL(error, FAUNA_OUT_OF_MEMORY,
                "out of memory: `ulimit -v` allows %zu MiB, and a GL driver needs %d", mebibytes, DRIVER_MIB);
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
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (context == EGL_NO_CONTEXT)
        return false;
    if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglDestroyContext(display, context);
        return false;
    }
    *self = (gl_context){display, context};
    return true;
}

static bool offers(const char *extension) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension);
}

static bool start_surfaceless(gl_context *self) {
    return offers("EGL_MESA_platform_surfaceless") &&
           start_on(self, eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL));
}

/* A vendor's driver may offer only this way. A device can be listed and yet be barred, so each is tried. */
static bool start_on_device(gl_context *self) {
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (!offers("EGL_EXT_platform_device") || !eglQueryDevicesEXT(MOST_DEVICES, devices, &count))
        return false;
    for (EGLint i = 0; i < count; i++)
        if (start_on(self, eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL)))
            return true;
    return false;
}

bool context_open(gl_context *self, fauna_error *error) {
    *self = (gl_context){EGL_NO_DISPLAY, EGL_NO_CONTEXT};
    if (!gl_has_room(error))
        return false;
    if (!has_library("libEGL.so.1") || !has_library("libGLESv2.so.2"))
        return gl_unavailable("libEGL or libGLESv2 is missing", error);
    return start_surfaceless(self) || start_on_device(self) ||
           gl_unavailable("no driver would make a context without a display", error);
}

void context_close(gl_context *self) {
    if (self->display == EGL_NO_DISPLAY)
        return;
    eglMakeCurrent(self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(self->display, self->context);
    /* The display is shared by the whole process, so it is not terminated. */
}
