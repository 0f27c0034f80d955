#include "stage/track_files.h"

#include "base/memory.h"
#include "camera/recording.h"
#include "io/file.h"
#include "io/movie.h"
#include "stage/hindsight.h"
#include "stage/track_film.h"
#include "stage/track_lines.h"

#include <string.h>

struct track_files {
    output lines, mot;
    buffer text; /* on its way to either */
    hindsight *rows;
    track_film *overlay;
    const char *record_path;
    recorder record;
    uint64_t frames;
};

/* With links and dots resolved, though the file itself need not exist. */
static void find_place(const char *path, char place[2 * PATH_MAX]) {
    char folder[PATH_MAX], real[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(path_name(path) - path), path);
    if (!realpath(path, place))
        snprintf(place, (size_t)2 * PATH_MAX, "%s/%s", realpath(folder, real) ? real : folder,
                 path_name(path));
}

static bool same_place(const char *one, const char *other) {
    char places[2][2 * PATH_MAX];
    find_place(one, places[0]);
    find_place(other, places[1]);
    return strcmp(places[0], places[1]) == 0 && strcmp(places[0], "/dev/null") != 0;
}

static bool check_record(const char *path, const feed_source *source, fauna_error *error) {
    if (source->kind.id == FAUNA_BOX_FRAME.id)
        return REFUSE(error, "boxes have no pixels to record; copy their file instead");
    return path_is_stream(path) || choose_format(path, NULL, &(const char *){"mkv"}, 1, error) >= 0;
}

bool output_spares_source(const char *path, const feed_source *source, fauna_error *error) {
    return !*source->path || path_is_standard(path) || !same_place(path, source->path) ||
           REFUSE(error, "%s: it is the source, and would be replaced; choose another name", path);
}

bool track_files_check(const char *const paths[TRACK_FILE_COUNT], const feed_source *source,
                       fauna_error *error) {
    for (size_t i = 0; i < TRACK_FILE_COUNT; i++) {
        if (paths[i] && !output_spares_source(paths[i], source, error))
            return false;
        for (size_t earlier = 0; paths[i] && earlier < i; earlier++)
            if (paths[earlier] && same_place(paths[i], paths[earlier]))
                return REFUSE(error, "%s: two outputs would both go there; give each a file of its own",
                              output_name(paths[i]));
    }
    return (!paths[OVERLAY_FILE] || movie_check_name(paths[OVERLAY_FILE], error)) &&
           (!paths[RECORD_FILE] || check_record(paths[RECORD_FILE], source, error));
}

track_files *track_files_open(const char *const paths[TRACK_FILE_COUNT], output_manner manner,
                              const fauna_tracker_settings *settings, fauna_error *error) {
    track_files *self = NEW_ZEROED(track_files, 1, error);
    if (!self)
        return NULL;
    self->record_path = paths[RECORD_FILE];
    bool done = !paths[LINES_FILE] || output_open(&self->lines, paths[LINES_FILE], manner, error);
    if (done && paths[MOT_FILE])
        done =
            output_open(&self->mot, paths[MOT_FILE], manner, error) && (self->rows = hindsight_create(error));
    if (done && paths[OVERLAY_FILE])
        done = (self->overlay = track_film_open(paths[OVERLAY_FILE], manner, settings, error)) != NULL;
    if (done && (!self->record_path || file_check_writable(self->record_path, error)))
        return self;
    track_files_close(self, NULL);
    return NULL;
}

static buffer *fresh_text(track_files *self, fauna_error *error) {
    self->text.size = 0;
    self->text.error = error;
    return &self->text;
}

static bool write_text(output *file, const buffer *text, fauna_error *error) {
    return !text->failed && (output_write(file, text->bytes, text->size, error) || file->is_unheard);
}

static bool add_line(track_files *self, double time, const fauna_visitors *visitors, fauna_error *error) {
    track_line_add(fresh_text(self, error), self->frames, time, visitors);
    return write_text(&self->lines, &self->text, error);
}

static bool add_rows(track_files *self, const fauna_visitors *visitors, fauna_error *error) {
    hindsight_add(self->rows, visitors, fresh_text(self, error));
    return write_text(&self->mot, &self->text, error);
}

static bool add_record(track_files *self, const feed_frame *next, fauna_error *error) {
    return (self->frames || recorder_start(&self->record, next, self->record_path, error)) &&
           recorder_add(&self->record, next, error);
}

bool track_files_add(track_files *self, const feed_frame *next, const fauna_visitors *visitors,
                     fauna_error *error) {
    bool done = (!self->lines.path || add_line(self, next->time, visitors, error)) &&
                (!self->rows || add_rows(self, visitors, error)) &&
                (!self->overlay || track_film_add(self->overlay, next, visitors, error)) &&
                (!self->record_path || add_record(self, next, error));
    self->frames++;
    return done;
}

bool track_files_unheard(const track_files *self) {
    return self->lines.is_unheard || self->mot.is_unheard;
}

static bool finish_rows(track_files *self, fauna_error *error) {
    hindsight_finish(self->rows, fresh_text(self, error));
    return write_text(&self->mot, &self->text, error) && output_finish(&self->mot, error);
}

bool track_files_finish(track_files *self, fauna_error *error) {
    return (!self->record_path || !self->frames || recorder_finish(&self->record, error)) &&
           (!self->lines.path || output_finish(&self->lines, error)) &&
           (!self->rows || finish_rows(self, error)) &&
           (!self->overlay || !self->frames || track_film_finish(self->overlay, error));
}

void track_files_close(track_files *self, fauna_error *cause) {
    if (!self)
        return;
    recorder_close(&self->record, cause);
    output_abandon(&self->lines, cause);
    output_abandon(&self->mot, cause);
    track_film_close(self->overlay, cause);
    buffer_free(&self->text);
    free(self->rows);
    free(self);
}
