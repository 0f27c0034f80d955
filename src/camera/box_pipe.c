/* A detector's boxes as it finds them. A frame is whole when another's row comes, or the pipe falls quiet. */
#include "camera/box_row.h"
#include "camera/inlet.h"
#include "io/system.h"

#include <math.h>
#include <string.h>

enum { TEXT_SIZE = 1 << 16 };

typedef struct box_pipe {
    inlet bytes;
    const feed_source *source;
    const feed_options *options;
    char text[TEXT_SIZE + 1];
    size_t start, filled;
    bool has_ended, has_warned;
    double silence; /* seconds spent waiting since the last byte */

    csv table;
    box_dialect dialect;
    box_row row;
    bool has_row;   /* which belongs to a frame still to come */
    bool skips_gap; /* the frames up to the next row have passed already, as a stall */

    size_t frame, row_count, count; /* of the frame being gathered */
    fauna_detection found[MOST_BOXES];
} box_pipe;

static bool open_pipe(void *state, feed_source *source, const feed_options *options, fauna_error *error) {
    box_pipe *self = state;
    self->source = source;
    self->options = options;
    self->dialect = box_dialect_start();
    self->frame = self->table.next_line = 1;
    self->skips_gap = source->nature == FEED_NAMED_PIPE; /* its detector may have been counting for days */
    return inlet_open(&self->bytes, source, error);
}

/* The show goes on, and the log does not fill up. */
static void warn_once(box_pipe *self, const fauna_error *fault) {
    if (!self->has_warned)
        warn_of(self->options->listener, "%s: %s; such rows are passed over", self->source->name,
                fault->message);
    self->has_warned = true;
}

static bool is_late(const box_pipe *self, bool had_rows, fauna_error *fault) {
    size_t frame = self->row.frame;
    if (!had_rows || self->skips_gap || frame >= self->frame || (frame <= 1 && self->frame > 2))
        return false; /* a detector that starts again counts from 0 or 1 */
    error_set(fault, FAUNA_BAD_INPUT,
              "line %zu: frame %zu has gone by; write each frame's rows together, in order", self->row.line,
              frame);
    return true;
}

/* False if no whole line is waiting. */
static bool take_line(box_pipe *self) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    char *line = &self->text[self->start], *end = memchr(line, '\n', self->filled - self->start);
    if (!end)
        return false;
    *end = 0;
    self->start = (size_t)(end + 1 - self->text);
    size_t number = self->table.next_line;
    csv_take_text(&self->table, line + strspn(line, BYTE_ORDER_MARK));
    box_table_find_separator(&self->table);
    fauna_error fault;
    bool had_rows = self->dialect.has_rows;
    row_outcome got =
        csv_next(&self->table) ? box_row_read(&self->dialect, &self->table, &self->row, &fault) : ROW_PASSED;
    self->table.next_line = number + 1;
    self->has_row = got == ROW_READ && !is_late(self, had_rows, &fault);
    if (!self->has_row && got != ROW_PASSED)
        warn_once(self, &fault);
    return true;
}

static read_outcome give_frame(box_pipe *self, feed_frame *next) {
    next->frame.detections = self->found;
    next->frame.detection_count = self->count;
    self->count = self->row_count = 0;
    self->frame++;
    return READ_FRAME;
}

static void add_box(box_pipe *self) {
    if (self->count < MOST_BOXES) {
        self->found[self->count++] = box_row_detection(&self->dialect, &self->row);
        return;
    }
    fauna_error fault;
    error_set(&fault, FAUNA_TOO_LARGE, "line %zu: frame %zu is past the limit of %d boxes", self->row.line,
              self->frame, MOST_BOXES);
    warn_once(self, &fault);
}

/* Takes the waiting lines, and is true once they show the frame to be whole. */
static bool gather(box_pipe *self) {
    while (self->has_row || take_line(self)) {
        if (!self->has_row)
            continue;
        if (self->row.frame != self->frame &&
            (self->row_count || (self->row.frame > self->frame && !self->skips_gap)))
            return true;
        self->frame = self->row.frame;
        self->row_count++;
        if (box_row_has_box(&self->row))
            add_box(self);
        self->has_row = self->skips_gap = false;
    }
    return false;
}

/* The silence after which a frame's rows are taken to be all there. A writer with a buffer pauses anywhere,
 * so only a show, which cannot wait, is quick to think so. */
static double patience(const box_pipe *self) {
    return 0.5 * (self->options->real_time ? 1 / self->source->fps
                                           : stall_seconds(self->options, self->source->fps, true));
}

static read_outcome hear_more(box_pipe *self, fauna_error *error) {
    self->filled -= self->start;
    memmove(self->text, &self->text[self->start], self->filled);
    self->start = 0;
    if (self->filled == TEXT_SIZE) {
        error_set(error, FAUNA_TOO_LARGE, "a line is past the limit of %d bytes; is it text?", TEXT_SIZE);
        return READ_FAULT;
    }
    double wait = self->row_count ? fmin(patience(self), READ_WAIT_SECONDS) : READ_WAIT_SECONDS,
           since = clock_seconds();
    read_outcome got = inlet_read(&self->bytes, self->text, TEXT_SIZE, &self->filled, wait, error);
    self->silence += clock_seconds() - since;
    self->skips_gap |=
        self->dialect.has_rows && self->silence > stall_seconds(self->options, self->source->fps, true);
    if (got != READ_NOTHING)
        self->silence = 0;
    self->has_ended = got == READ_END;
    /* A text's last line may lack its end, but a live writer's was cut off. */
    if (self->has_ended && self->source->nature == FEED_NAMED_PIPE)
        self->filled = 0;
    else if (self->has_ended)
        self->text[self->filled++] = '\n';
    return got;
}

static read_outcome read_pipe(void *state, feed_frame *next, fauna_error *error) {
    box_pipe *self = state;
    if (gather(self) || (self->has_ended && self->row_count))
        return give_frame(self, next);
    if (self->has_ended) {
        self->has_ended = false;
        self->skips_gap = true;
        return READ_END;
    }
    read_outcome got = hear_more(self, error);
    if (got == READ_NOTHING && self->row_count && !self->filled && self->silence >= patience(self))
        return give_frame(self, next);
    return got == READ_FAULT ? READ_FAULT : READ_NOTHING;
}

static void close_pipe(void *state) {
    box_pipe *self = state;
    inlet_close(&self->bytes);
    csv_close(&self->table);
}

const feed_driver BOX_PIPE_DRIVER = {sizeof(box_pipe), open_pipe, read_pipe, NULL, close_pipe};
