/* The overlay: the frames with their tracks marked, as a film or as a picture of the last. */
#ifndef FAUNA_STAGE_TRACK_FILM_H
#define FAUNA_STAGE_TRACK_FILM_H

#include "camera/feed.h"
#include "io/output.h"

typedef struct track_film track_film;

/* `path` and `settings` must outlive it. The first frame gives it its size and rate. */
track_film *track_film_open(const char *path, output_manner manner, const fauna_tracker_settings *settings,
                            fauna_error *error);
bool track_film_add(track_film *self, const feed_frame *shown, const fauna_visitors *visitors,
                    fauna_error *error);

/* It must have a frame. */
bool track_film_finish(track_film *self, fauna_error *error);

/* As output_abandon, if it is not finished. */
void track_film_close(track_film *self, fauna_error *cause);

#endif
