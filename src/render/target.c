#include "render/target.h"

#include "render/plate.h"

enum { SAMPLES = 4 }; /* the most that every GL ES 3 driver has */
enum { DRAWN, RESOLVED };

depth_map depth_map_create(GLsizei side) {
    depth_map self = {.side = side};
    glGenTextures(1, &self.texture);
    glBindTexture(GL_TEXTURE_2D, self.texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT24, side, side);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &self.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, self.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, self.texture, 0);
    return self;
}

void depth_map_begin(const depth_map *self) {
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glViewport(0, 0, self->side, self->side);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void attach(const canvas *self, size_t renderbuffer, GLsizei samples, GLenum format,
                   GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, self->renderbuffers[renderbuffer]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, (GLsizei)self->width,
                                     (GLsizei)self->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, self->renderbuffers[renderbuffer]);
}

static void attach_texture(const canvas *self) {
    glBindTexture(GL_TEXTURE_2D, self->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, (GLsizei)self->width, (GLsizei)self->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
}

bool canvas_begin(canvas *self, size_t width, size_t height, fauna_error *error) {
    if (!self->width) {
        glGenFramebuffers(2, self->framebuffers);
        glGenRenderbuffers(2, self->renderbuffers);
        glGenTextures(1, &self->texture);
    }
    if (self->width != width || self->height != height) {
        self->width = width;
        self->height = height;
        glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[RESOLVED]);
        attach_texture(self);
        glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[DRAWN]);
        GLsizei samples = self->multisampled ? SAMPLES : 0;
        if (samples)
            attach(self, 0, samples, GL_SRGB8_ALPHA8, GL_COLOR_ATTACHMENT0);
        else
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
        attach(self, 1, samples, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[DRAWN]);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return FAIL(error, FAUNA_SYSTEM_ERROR, "the driver cannot draw %zu x %zu pixels; use a smaller size",
                    width, height);
    glViewport(0, 0, (GLsizei)width, (GLsizei)height);
    glClear(GL_DEPTH_BUFFER_BIT);
    return true;
}

void canvas_confine(const canvas *self, span part) {
    static const float CLEAR[4];
    part = span_within(part, (span){V2(0, 0), V2(1, 1)});
    v2 low = V2(floorf(part.low.x * (float)self->width), floorf(part.low.y * (float)self->height));
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[RESOLVED]);
    glClearBufferfv(GL_COLOR, 0, CLEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffers[DRAWN]);
    glClearBufferfv(GL_COLOR, 0, CLEAR);
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)low.x, (GLint)low.y, (GLsizei)ceilf(part.high.x * (float)self->width - low.x),
              (GLsizei)ceilf(part.high.y * (float)self->height - low.y));
}

bool canvas_finish(const canvas *self, fauna_error *error) {
    GLint width = (GLint)self->width, height = (GLint)self->height;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->framebuffers[RESOLVED]);
    if (self->multisampled)
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return gl_check(error);
}

bool canvas_read(const canvas *self, image *into, fauna_error *error) {
    plate finished = {GL_SRGB8_ALPHA8, self->texture, self->framebuffers[RESOLVED], self->width,
                      self->height};
    return plate_read(&finished, into, error);
}
