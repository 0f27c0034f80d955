#include "render/plate.h"

#include "base/memory.h"

#include <string.h>

GLenum plate_float_format(void) {
    bool draws_floats = epoxy_has_gl_extension("GL_EXT_color_buffer_float");
    if (draws_floats && epoxy_has_gl_extension("GL_OES_texture_float_linear"))
        return GL_RGBA32F;
    return draws_floats || epoxy_has_gl_extension("GL_EXT_color_buffer_half_float") ? GL_RGBA16F : 0;
}

static bool holds_floats(const plate *self) {
    return self->format == GL_RGBA32F || self->format == GL_RGBA16F;
}

void plate_fill(plate *self, size_t width, size_t height, const void *texels) {
    GLenum layout = self->format == GL_R8 ? GL_RED : GL_RGBA;
    GLenum type = holds_floats(self) ? GL_FLOAT : GL_UNSIGNED_BYTE;
    if (!self->texture)
        glGenTextures(1, &self->texture);
    glBindTexture(GL_TEXTURE_2D, self->texture);
    if (width == self->width && height == self->height)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, (GLsizei)width, (GLsizei)height, layout, type, texels);
    else
        glTexImage2D(GL_TEXTURE_2D, 0, (GLint)self->format, (GLsizei)width, (GLsizei)height, 0, layout, type,
                     texels);
    self->width = width;
    self->height = height;
}

static GLuint framebuffer_for(GLuint texture) {
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

static void copy(const plate *self, const plate *onto, size_t width, size_t height, GLenum filter) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, onto->framebuffer);
    glBlitFramebuffer(0, 0, (GLint)self->width, (GLint)self->height, 0, 0, (GLint)width, (GLint)height,
                      GL_COLOR_BUFFER_BIT, filter);
}

bool plate_resize(plate *self, size_t width, size_t height, fauna_error *error) {
    if (width == self->width && height == self->height)
        return true;
    plate next = {self->format};
    plate_fill(&next, width, height, NULL);
    next.framebuffer = framebuffer_for(next.texture);
    if (glGetError() != GL_NO_ERROR || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        plate_release(&next);
        return FAIL(error, FAUNA_SYSTEM_ERROR, "the driver cannot draw %zu x %zu pixels; use a smaller size",
                    width, height);
    }
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    if (self->framebuffer)
        copy(self, &next, self->width, self->height, GL_NEAREST);
    plate_release(self);
    *self = next;
    return true;
}

void plate_release(plate *self) {
    if (!self->texture)
        return;
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteTextures(1, &self->texture);
    *self = (plate){self->format};
}

void plate_begin(const plate *self) {
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glViewport(0, 0, (GLsizei)self->width, (GLsizei)self->height);
}

void plate_stretch(const plate *self, const plate *onto) {
    copy(self, onto, onto->width, onto->height, GL_LINEAR);
}

void plate_texel(const plate *self, size_t x, size_t y, float value[4]) {
    GLuint framebuffer = framebuffer_for(self->texture);
    uint8_t bytes[4];
    if (holds_floats(self)) {
        glReadPixels((GLint)x, (GLint)y, 1, 1, GL_RGBA, GL_FLOAT, value);
    } else {
        glReadPixels((GLint)x, (GLint)y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
        for (size_t i = 0; i < 4; i++)
            value[i] = (float)bytes[i] / 255;
    }
    glDeleteFramebuffers(1, &framebuffer);
}

bool plate_read(const plate *self, image *into, fauna_error *error) {
    uint8_t *rgba = allocate(self->width * self->height, 4, error);
    if (!rgba)
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glReadPixels(0, 0, (GLsizei)self->width, (GLsizei)self->height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    for (size_t y = 0; y < self->height; y++)
        for (size_t x = 0; x < self->width; x++)
            memcpy(image_pixel(into, x, y), &rgba[4 * ((self->height - 1 - y) * self->width + x)], 3);
    free(rgba);
    return gl_check(error);
}

bool plate_write(plate *self, const image *from, fauna_error *error) {
    uint8_t *rgba = allocate(from->width * from->height, 4, error);
    bool done = rgba && plate_resize(self, from->width, from->height, error);
    for (size_t y = 0; done && y < from->height; y++)
        for (size_t x = 0; x < from->width; x++) {
            uint8_t *texel = &rgba[4 * ((from->height - 1 - y) * from->width + x)];
            memcpy(texel, image_pixel(from, x, y), 3);
            texel[3] = 255;
        }
    if (done)
        plate_fill(self, from->width, from->height, rgba);
    free(rgba);
    return done;
}

bool gl_check(fauna_error *error) {
    GLenum fault = glGetError();
    return fault == GL_NO_ERROR ||
           FAIL(error, FAUNA_SYSTEM_ERROR,
                "drawing failed with GL error 0x%x; try a smaller size or a lower quality", fault);
}
