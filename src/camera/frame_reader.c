#include "camera/frame_reader.h"

#include "base/memory.h"
#include "io/system.h"

void frame_reader_close(frame_reader *self) {
    if (self->state)
        self->source.driver->close(self->state);
    free(self->state);
    self->state = NULL;
}

bool frame_reader_open(frame_reader *self, fauna_error *error) {
    const feed_driver *driver = self->source.driver;
    self->state = allocate_zeroed(1, driver->size, error);
    if (!self->state || !driver->open(self->state, &self->source, &self->options, error)) {
        frame_reader_close(self);
        error_locate(error, "%s", self->source.name);
        return false;
    }
    self->has_given = false;
    self->heard_at = clock_seconds();
    return true;
}

/* A camera that hangs often works again once it is reopened. */
static read_outcome after_silence(const frame_reader *self, fauna_error *error) {
    double limit = stall_seconds(&self->options, self->source.fps, self->has_given);
    if (self->source.nature != FEED_DEVICE || clock_seconds() - self->heard_at <= limit)
        return READ_NOTHING;
    error_set(error, FAUNA_SYSTEM_ERROR, "no frame has come for %g s", limit);
    return READ_FAULT;
}

static read_outcome after_end(frame_reader *self, bool is_cut_off, fauna_error *error) {
    if (self->source.nature == FEED_NAMED_PIPE) {
        if (!is_cut_off)
            error_set(error, FAUNA_SYSTEM_ERROR, "its writer has gone");
        return READ_CUT_OFF;
    }
    if (!self->has_given) {
        if (!is_cut_off)
            error_set(error, FAUNA_BAD_INPUT, "it holds no frames");
        return READ_FAULT;
    }
    if (is_cut_off && !self->has_looped)
        warn_of(self->options.listener, "%s: %s", self->source.name, error->message);
    if (!self->options.loop || self->source.nature != FEED_STORED)
        return READ_END;
    self->has_given = false;
    self->has_looped = true;
    return self->source.driver->rewind(self->state, error) ? READ_NOTHING : READ_FAULT;
}

read_outcome frame_reader_next(frame_reader *self, feed_frame *next, fauna_error *error) {
    if (!self->state && !frame_reader_open(self, error))
        return READ_FAULT;
    const feed_source *source = &self->source;
    *next = (feed_frame){{source->kind, source->width, source->height}, 1 / source->fps, .fps = source->fps};
    read_outcome got = source->driver->read(self->state, next, error);
    if (got == READ_FRAME) {
        self->has_given = true;
        next->time = self->heard_at = clock_seconds();
    } else if (got == READ_NOTHING) {
        got = after_silence(self, error);
    } else if (got != READ_FAULT) {
        got = after_end(self, got == READ_CUT_OFF, error);
    }
    if (got == READ_FAULT || got == READ_CUT_OFF)
        error_locate(error, "%s", source->name);
    if (got == READ_FAULT)
        frame_reader_close(self);
    return got;
}
