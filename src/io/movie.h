/* Pictures as they come, on their way into an MP4 or a GIF, or the last of them into a PNG. */
#ifndef FAUNA_IO_MOVIE_H
#define FAUNA_IO_MOVIE_H

#include "io/video.h"

/* All zeros is closed. */
typedef struct movie {
    const char *path;
    output_manner manner;
    int format;
    encoder writer;
    image picture;         /* to draw the next frame in */
    size_t frames, stride; /* it keeps one frame in every `stride` */
} movie;

bool movie_check_name(const char *path, fauna_error *error);

/* Only finds out whether it can be written. */
bool movie_open(movie *self, const char *path, output_manner manner, fauna_error *error);

bool movie_start(movie *self, size_t width, size_t height, double fps, fauna_error *error);

/* Counts a frame. If it is wanted, draw it and add it. */
bool movie_wants_next(movie *self);
bool movie_add(movie *self, fauna_error *error);

bool movie_finish(movie *self, fauna_error *error);

/* What was not finished is abandoned, as by output_abandon. */
void movie_close(movie *self, fauna_error *cause);

#endif
