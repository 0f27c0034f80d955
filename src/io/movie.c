#include "io/movie.h"

#include "base/memory.h"
#include "io/file.h"

enum { AS_MP4, AS_GIF, AS_PNG };
static const char *const FORMATS[] = {"mp4", "gif", "png"};

bool movie_check_name(const char *path, fauna_error *error) {
    return choose_format(path, NULL, FORMATS, COUNT_OF(FORMATS), error) >= 0;
}

bool movie_open(movie *self, const char *path, output_manner manner, fauna_error *error) {
    *self = (movie){path, manner, choose_format(path, NULL, FORMATS, COUNT_OF(FORMATS), error)};
    return self->format >= 0 && file_check_writable(path, error);
}

bool movie_start(movie *self, size_t width, size_t height, double fps, fauna_error *error) {
    self->stride = self->format == AS_GIF ? (size_t)ceil(fps / MOST_GIF_FPS) : 1;
    video film = {self->format == AS_GIF ? VIDEO_GIF : VIDEO_MP4, width, height,
                  .fps = fps / (double)self->stride, .hasty = true};
    /* A GIF with one palette holds all its frames in memory, and this one may be long. */
    output_manner manner = self->format == AS_GIF ? OUTPUT_GROWING : self->manner;
    return image_create(&self->picture, width, height, error) &&
           (self->format == AS_PNG || video_start(&self->writer, &film, self->path, manner, error));
}

bool movie_wants_next(movie *self) {
    return self->frames++ % self->stride == 0;
}

bool movie_add(movie *self, fauna_error *error) {
    return self->format == AS_PNG || encoder_add(&self->writer, self->picture.pixels, error);
}

bool movie_finish(movie *self, fauna_error *error) {
    return self->format == AS_PNG ? image_save_png(&self->picture, self->path, false, error)
                                  : encoder_finish(&self->writer, error);
}

void movie_close(movie *self, fauna_error *cause) {
    encoder_abandon(&self->writer, cause);
    free(self->picture.pixels);
    *self = (movie){0};
}
