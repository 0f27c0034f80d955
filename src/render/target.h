/* What the renderer draws into. */
#ifndef FAUNA_RENDER_TARGET_H
#define FAUNA_RENDER_TARGET_H

#include "base/plane.h"
#include "io/image.h"

#include <epoxy/gl.h>

/* A square depth texture, read through a shadow sampler. */
typedef struct depth_map {
    GLuint framebuffer, texture;
    GLsizei side;
} depth_map;

depth_map depth_map_create(GLsizei side);
/* Binds and clears it. */
void depth_map_begin(const depth_map *self);

/* An sRGB picture, so that edges are averaged in linear light. Start as zeros, but for `multisampled`. */
typedef struct canvas {
    bool multisampled;
    GLuint framebuffers[2], renderbuffers[2];
    GLuint texture; /* the finished picture */
    size_t width, height;
} canvas;

/* Resizes it if need be, then binds it and clears its depth. */
bool canvas_begin(canvas *self, size_t width, size_t height, fauna_error *error);
/* Makes it clear, and keeps drawing within that part, from 0 to 1, until the scissor test is turned off. */
void canvas_confine(const canvas *self, span part);
/* Resolves it into its texture, and reports any fault of the drawing. */
bool canvas_finish(const canvas *self, fauna_error *error);
/* Copies it, once finished, to a picture of its size. */
bool canvas_read(const canvas *self, image *into, fauna_error *error);

#endif
