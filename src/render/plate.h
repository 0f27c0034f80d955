/* A texture that can be filled, drawn into and read back. Its rows go up from the bottom. */
#ifndef FAUNA_RENDER_PLATE_H
#define FAUNA_RENDER_PLATE_H

#include "io/image.h"

#include <epoxy/gl.h>

/* Start as {format}, a sized one such as GL_RGBA8. It must be released. */
typedef struct plate {
    GLenum format;
    GLuint texture, framebuffer;
    size_t width, height;
} plate;

/* The finest format for drawing that the driver also filters: 32-bit floats, else 16. 0 if it has neither. */
GLenum plate_float_format(void);

/* For one that is only sampled. `texels` are floats for GL_RGBA32F, and else bytes. */
void plate_fill(plate *self, size_t width, size_t height, const void *texels);

/* For one that is drawn into. What it held stays at its bottom left, and the rest is zeros. */
bool plate_resize(plate *self, size_t width, size_t height, fauna_error *error);

void plate_release(plate *self);

/* Binds it to be drawn into. */
void plate_begin(const plate *self);

/* Stretches it over another, or over the window if that has a framebuffer of 0. */
void plate_stretch(const plate *self, const plate *onto);

/* Any texel of a plate that has a texture, even one that was only filled. */
void plate_texel(const plate *self, size_t x, size_t y, float value[4]);

/* Copies one of bytes to a picture of its size. */
bool plate_read(const plate *self, image *into, fauna_error *error);

/* The other way, at the picture's size. */
bool plate_write(plate *self, const image *from, fauna_error *error);

/* Reports any fault of the drawing so far. */
bool gl_check(fauna_error *error);

#endif
