#include "stage/track_film.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/movie.h"
#include "stage/frame_picture.h"
#include "stage/track_marks.h"

/* Smaller frames are magnified, to leave room for the labels. */
enum { LEAST_SIDE = 320 };

struct track_film {
    movie film;
    frame_painter painter;
    track_marks marks;
};

track_film *track_film_open(const char *path, output_manner manner, const fauna_tracker_settings *settings,
                            fauna_error *error) {
    movie film;
    track_film *self = movie_open(&film, path, manner, error) ? NEW_ZEROED(track_film, 1, error) : NULL;
    if (!self)
        return NULL;
    self->film = film;
    self->painter.settings = settings;
    return self;
}

static bool start(track_film *self, const fauna_body *body, double fps, fauna_error *error) {
    size_t side = body->width > body->height ? body->width : body->height,
           zoom = (LEAST_SIDE + side - 1) / side;
    return movie_start(&self->film, zoom * body->width, zoom * body->height, fps, error);
}

bool track_film_add(track_film *self, const feed_frame *shown, const fauna_visitors *visitors,
                    fauna_error *error) {
    if (!self->film.frames && !start(self, &visitors->body, shown->fps, error))
        return false;
    track_marks_follow(&self->marks, visitors, shown->time);
    size_t index = self->film.frames;
    if (!movie_wants_next(&self->film))
        return true;
    if (!frame_paint(&self->painter, &shown->frame, &visitors->body, &self->film.picture, error))
        return false;
    char clock[64] = "";
    text_append(clock, sizeof clock, "frame %zu   %.2f s%s", index, shown->time,
                shown->frame.kind.id == FAUNA_NO_FRAME.id ? "   no signal" : "");
    track_marks_draw(&self->marks, visitors, clock, &self->film.picture);
    return movie_add(&self->film, error);
}

bool track_film_finish(track_film *self, fauna_error *error) {
    return movie_finish(&self->film, error);
}

void track_film_close(track_film *self, fauna_error *cause) {
    if (!self)
        return;
    movie_close(&self->film, cause);
    frame_painter_release(&self->painter);
    free(self);
}
