/* Pictures as they come, on their way into an MP4 or a GIF, or the last of them into a PNG. */
#ifndef FAUNA_IO_REEL_H
#define FAUNA_IO_REEL_H

#include "io/video.h"

/* All zeros is closed. */
typedef struct reel {
    const char *path;
    output_manner manner;
    int format;
    encoder writer;
    image picture;         /* to draw the next frame in */
    size_t frames, stride; /* it keeps one frame in every `stride` */
} reel;

bool reel_check_name(const char *path, fauna_error *error);

/* Only finds out whether it can be written. */
bool reel_open(reel *self, const char *path, output_manner manner, fauna_error *error);

bool reel_start(reel *self, size_t width, size_t height, double fps, fauna_error *error);

/* Counts a frame. If it is wanted, draw it and add it. */
bool reel_wants_next(reel *self);
bool reel_add(reel *self, fauna_error *error);

bool reel_finish(reel *self, fauna_error *error);

/* What was not finished is abandoned, as by output_abandon. */
void reel_close(reel *self, fauna_error *cause);

#endif
