/* A video file: colour, or a recording. */
#include "camera/driver.h"
#include "camera/recording.h"

#include <stdlib.h>

typedef struct film_player {
    const char *path;
    footage_facts facts;
    footage film;
    recorded_frame room;
    bool has_started;
} film_player;

static bool play_from_start(void *state, fauna_error *error) {
    film_player *self = state;
    footage_close(&self->film, NULL);
    return recording_play(&self->film, self->path, &self->facts, &self->room, error);
}

static bool open_film(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    (void)options;
    film_player *self = state;
    self->path = source->path;
    if (!footage_probe(self->path, &self->facts, error) ||
        !recorded_frame_for(&self->room, &self->facts, error))
        return false;
    source->fps = (double)self->facts.rate[0] / self->facts.rate[1];
    return play_from_start(self, error);
}

static read_outcome read_film(void *state, feed_frame *next, fauna_error *error) {
    film_player *self = state;
    if (!footage_read(&self->film, self->room.bytes, self->room.size))
        return footage_close(&self->film, error) ? READ_END : READ_CUT_OFF;
    if (!recorded_frame_unpack(&self->room, next, error))
        return READ_CUT_OFF;
    self->has_started |=
        next->frame.kind.id != FAUNA_NO_FRAME.id; /* it may have been trimmed to start in a stall */
    return self->has_started ? READ_FRAME : READ_NOTHING;
}

static void close_film(void *state) {
    film_player *self = state;
    footage_close(&self->film, NULL);
    free(self->room.bytes);
}

const feed_driver FILM_DRIVER = {sizeof(film_player), open_film, read_film, play_from_start, close_film};
