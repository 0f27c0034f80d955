/* A file of a detector's boxes, whose rows may be in any order. */
#include "base/memory.h"
#include "camera/box_row.h"
#include "camera/driver.h"

#include <string.h>

static const size_t SIZE_LIMIT = (size_t)1 << 30;

typedef struct box_file {
    box_dialect dialect;
    box_row *rows;
    size_t count, capacity;
    size_t next_row, frame;
    fauna_detection found[MOST_BOXES];
} box_file;

/* A feed's errors all start with the source's name, so one that has it already drops it. */
static bool open_table(csv *table, const feed_source *source, fauna_error *error) {
    if (csv_open(table, source->path, SIZE_LIMIT, error))
        return true;
    size_t length = strlen(source->name);
    if (error && strncmp(error->message, source->name, length) == 0 && error->message[length] == ':')
        memmove(error->message, &error->message[length + 2], strlen(error->message) - length - 1);
    return false;
}

static bool read_rows(box_file *self, csv *table, fauna_error *error) {
    box_table_find_separator(table);
    while (csv_next(table)) {
        if (!RESERVE(self->rows, self->capacity, self->count + 1, error))
            return false;
        row_outcome got = box_row_read(&self->dialect, table, &self->rows[self->count], error);
        if (got == ROW_REFUSED)
            return false;
        self->count += got == ROW_READ;
    }
    return !table->text.failed &&
           (self->count ||
            REFUSE(error, "it holds no boxes; a row is frame, id, left, top, width, height, confidence"));
}

static int by_frame(const void *a, const void *b) {
    const box_row *one = a, *other = b;
    if (one->frame != other->frame)
        return one->frame < other->frame ? -1 : 1;
    return (one->line > other->line) - (one->line < other->line);
}

static bool check_crowds(const box_file *self, fauna_error *error) {
    for (size_t i = MOST_BOXES; i < self->count; i++)
        if (self->rows[i].frame == self->rows[i - MOST_BOXES].frame)
            return FAIL(error, FAUNA_TOO_LARGE, "line %zu: frame %zu is past the limit of %d boxes",
                        self->rows[i].line, self->rows[i].frame, MOST_BOXES);
    return true;
}

static void warn_of_oddities(const box_file *self, const feed_source *source, warnings listener) {
    size_t outside = 0;
    float tallest = 0;
    for (size_t i = 0; i < self->count; i++) {
        fauna_detection box = self->rows[i].box;
        outside += box.left >= (float)source->width || box.top >= (float)source->height;
        tallest = box.height > tallest ? box.height : tallest;
    }
    if (outside)
        warn_of(listener, "%s: %zu of its boxes lie outside %zux%zu; give the size of the detector's frames",
                source->name, outside, source->width, source->height);
    if (tallest > 0 && tallest <= 1)
        warn_of(listener, "%s: no box is taller than 1; they must be in pixels", source->name);
    const char *scale = box_score_scale(&self->dialect);
    if (scale)
        warn_of(listener, "%s: its confidences are not all from 0 to 1, so they are read as %s", source->name,
                scale);
}

static bool rewind_boxes(void *state, fauna_error *error) {
    (void)error;
    box_file *self = state;
    self->next_row = 0;
    self->frame = self->rows[0].frame > 0; /* some detectors count from 0 */
    return true;
}

static bool open_boxes(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    box_file *self = state;
    self->dialect = box_dialect_start();
    csv table;
    bool done = open_table(&table, source, error) && read_rows(self, &table, error);
    csv_close(&table);
    if (!done)
        return false;
    qsort(self->rows, self->count, sizeof *self->rows, by_frame);
    warn_of_oddities(self, source, options->listener);
    return check_crowds(self, error) && rewind_boxes(self, error);
}

static read_outcome read_boxes(void *state, feed_frame *next, fauna_error *error) {
    (void)error;
    box_file *self = state;
    if (self->next_row == self->count)
        return READ_END;
    next->frame.detections = self->found;
    for (; self->next_row < self->count && self->rows[self->next_row].frame == self->frame; self->next_row++)
        if (box_row_has_box(&self->rows[self->next_row]))
            self->found[next->frame.detection_count++] =
                box_row_detection(&self->dialect, &self->rows[self->next_row]);
    self->frame++;
    return READ_FRAME;
}

static void close_boxes(void *state) {
    free(((box_file *)state)->rows);
}

const feed_driver BOX_FILE_DRIVER = {sizeof(box_file), open_boxes, read_boxes, rewind_boxes, close_boxes};
