#include "capture/keypoints/keypoint_set.h"

#include "base/memory.h"
#include "base/text.h"
#include "capture/keypoints/header.h"
#include "capture/keypoints/meanings.h"
#include "io/path.h"
#include "io/text_file.h"

#include <string.h>

#define FARTHEST_PIXEL 1e7
#define LAST_FRAME 1e9

typedef struct intake {
    keypoint_set *into;
    csv table;
    header columns;
    size_t first, rows; /* of the samples that are this file's, whose `view` is a track until the end */
    double last_frame;
} intake;

/* NAN for a cell that says that there is none. */
static bool read_cell(const intake *self, int column, double *number, fauna_error *error) {
    static const char *const NONE[] = {"", "nan", "na", "n/a", "#n/a", "null", "none"};
    const char *cell = csv_cell(&self->table, (size_t)column);
    *number = (double)NAN;
    return name_index(cell, NONE, COUNT_OF(NONE)) >= 0 ||
           (text_number(cell, number) && fabs(*number) < FARTHEST_PIXEL) ||
           REFUSE(error, "column %d has '%.40s', which is not a number under %g", column + 1, cell,
                  FARTHEST_PIXEL);
}

/* A label file has a picture's name there. */
static bool read_frame_number(intake *self, uint32_t *frame, fauna_error *error) {
    const char *cell = csv_cell(&self->table, (size_t)self->columns.frame_column);
    double number = (double)self->rows;
    bool numbered = text_number(cell, &number), by_rows = self->columns.track_column == NO_COLUMN;
    if (!self->rows && !numbered && by_rows)
        self->into->scattered = true;
    if (self->into->scattered)
        number = (double)self->rows;
    else if (!numbered || number < 0 || number > LAST_FRAME || number != floor(number))
        return REFUSE(error, "'%.40s' is no frame's number, from 0 to the limit of %.0f", cell, LAST_FRAME);
    if (by_rows && self->rows && number == self->last_frame)
        return REFUSE(error, "frame %.0f stands twice", number);
    self->last_frame = number;
    *frame = (uint32_t)number;
    keypoint_set *into = self->into;
    into->first_frame = into->end_frame && into->first_frame < *frame ? into->first_frame : *frame;
    into->end_frame = into->end_frame > *frame ? into->end_frame : *frame + 1;
    self->rows++;
    return true;
}

static bool read_keypoint(intake *self, const column_set *set, uint32_t frame, fauna_error *error) {
    header *columns = &self->columns;
    double figures[COORDINATES] = {0, 0, 1};
    for (size_t i = 0; i < COORDINATES; i++)
        if (set->columns[i] != NO_COLUMN && !read_cell(self, set->columns[i], &figures[i], error))
            return false;
    if (isnan(figures[X_COLUMN] + figures[Y_COLUMN]))
        return true;
    int track = set->track != NO_COLUMN
                    ? set->track
                    : name_list_enter(&columns->tracks, "track",
                                      csv_cell(&self->table, (size_t)columns->track_column), error);
    keypoint_set *into = self->into;
    if (track < 0 || !RESERVE(into->all, into->capacity, into->count + 1, error))
        return false;
    /* A point that someone placed in SLEAP has no score. */
    float confidence =
        isnan(figures[CONFIDENCE_COLUMN]) ? 1 : clampf((float)figures[CONFIDENCE_COLUMN], 0, 1);
    into->all[into->count++] = (keypoint_sample){frame,
                                                 (uint8_t)set->part,
                                                 (uint8_t)track,
                                                 {(float)figures[X_COLUMN], (float)figures[Y_COLUMN]},
                                                 confidence};
    return true;
}

static bool read_rows(intake *self, fauna_error *error) {
    const header *columns = &self->columns;
    while (csv_next(&self->table)) {
        uint32_t frame = 0;
        size_t count = self->table.count;
        while (count > columns->width && !*self->table.cells[count - 1])
            count--;
        bool done = (count == columns->width ||
                     REFUSE(error, "it has %zu cells, and the header has %zu%s", count, columns->width,
                            *self->table.at ? "" : "; the file may be cut off")) &&
                    read_frame_number(self, &frame, error);
        for (size_t i = 0; done && i < columns->count; i++)
            done = read_keypoint(self, &columns->sets[i], frame, error);
        if (!done) {
            error_locate(error, "line %zu", self->table.line);
            return false;
        }
    }
    return !self->table.text.failed &&
           (self->into->count > self->first || REFUSE(error, "it holds no keypoints"));
}

static int choose_track(const intake *self, const char *path, const char *individual, warnings listener,
                        fauna_error *error) {
    const name_list *tracks = &self->columns.tracks;
    const char *names[MOST_PARTS];
    float sums[MOST_PARTS] = {0};
    size_t best = 0;
    for (size_t i = self->first; i < self->into->count; i++)
        sums[self->into->all[i].view] += self->into->all[i].confidence;
    for (size_t i = 0; i < tracks->count; i++) {
        names[i] = tracks->names[i];
        best = sums[i] > sums[best] ? i : best;
    }
    if (individual && (tracks->count > 1 || *tracks->names[0]))
        return name_lookup("individual", individual, names, tracks->count, error);
    if (tracks->count > 1)
        warn_of(listener,
                "%s: of its %zu individuals, '%s' is seen most and is taken; --individual chooses another",
                path, tracks->count, tracks->names[best]);
    return (int)best;
}

static bool sort_into_views(intake *self, const char *path, const char *individual, warnings listener,
                            fauna_error *error) {
    keypoint_set *into = self->into;
    const name_list *tracks = &self->columns.tracks;
    char stem[256];
    path_stem(path, stem, sizeof stem);
    outlook hints[VIEWS] = {find_view_word(tracks->names[0]).facing, find_view_word(tracks->names[1]).facing};
    bool both = tracks->count == VIEWS && hints[0] != ANY_OUTLOOK && hints[1] != ANY_OUTLOOK;
    int chosen = both ? 0 : choose_track(self, path, individual, listener, error);
    if (chosen < 0 || (into->view_count + both >= VIEWS &&
                       !REFUSE(error, "with the other file it makes more than two views")))
        return false;
    size_t kept = self->first;
    for (size_t i = self->first; i < into->count; i++) {
        keypoint_sample own = into->all[i];
        if (!both && own.view != chosen)
            continue;
        own.view = both ? own.view : (uint8_t)into->view_count;
        into->all[kept++] = own;
    }
    into->count = kept;
    for (size_t view = 0; view <= both; view++)
        into->hints[into->view_count++] = both ? hints[view] : find_view_word(stem).facing;
    return true;
}

bool keypoint_set_read(keypoint_set *self, const char *path, const char *individual, warnings listener,
                       fauna_error *error) {
    intake *work = NEW_ZEROED(intake, 1, error);
    if (!work)
        return false;
    work->into = self;
    work->first = self->count;
    bool opened = csv_open(&work->table, path, KEYPOINT_SIZE_LIMIT, error);
    bool done = opened && header_read(&work->columns, &work->table, &self->parts, error) &&
                read_rows(work, error) && sort_into_views(work, path, individual, listener, error);
    if (opened && !done)
        error_locate(error, "%s", path);
    csv_close(&work->table);
    free(work);
    return done;
}
