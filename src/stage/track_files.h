/* The files that are written of a feed and its tracks, frame by frame. */
#ifndef FAUNA_STAGE_TRACK_FILES_H
#define FAUNA_STAGE_TRACK_FILES_H

#include "camera/feed.h"
#include "io/output.h"

typedef enum track_file { LINES_FILE, MOT_FILE, OVERLAY_FILE, RECORD_FILE, TRACK_FILE_COUNT } track_file;

/* Refuses a path that leads to the source's own file. */
bool output_spares_source(const char *path, const feed_source *source, fauna_error *error);

/* A NULL path, here and below, is a file that is not wanted. Refuses what could not be written of that
 * source: a wrong ending, or a path that would replace the source or another of them. */
bool track_files_check(const char *const paths[TRACK_FILE_COUNT], const feed_source *source,
                       fauna_error *error);

typedef struct track_files track_files;

/* `paths` and `settings` must outlive it. */
track_files *track_files_open(const char *const paths[TRACK_FILE_COUNT], output_manner manner,
                              const fauna_tracker_settings *settings, fauna_error *error);
bool track_files_add(track_files *self, const feed_frame *next, const fauna_visitors *visitors,
                     fauna_error *error);

/* The reader of a pipe of text has gone, as `head` does. That is no failure, but it is time to finish. */
bool track_files_unheard(const track_files *self);

/* With no frames there are no films. */
bool track_files_finish(track_files *self, fauna_error *error);

/* As output_abandon, for those that are not finished. */
void track_files_close(track_files *self, fauna_error *cause);

#endif
