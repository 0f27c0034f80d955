#include "camera/feed.h"

#include "base/memory.h"
#include "camera/relay.h"
#include "camera/v4l2_node.h"
#include "io/system.h"

#include <math.h>

/* A file that falls further behind the wall clock plays on from there, and does not race to catch up. */
static const double MOST_LAG = 0.25;
/* Less than any frame's time, and more than sums of them are out by. */
static const double INSTANT = 1e-5;

struct feed {
    frame_reader reader; /* the relay's, if there is one */
    relay *relay;
    feed_source source;
    feed_options options;

    feed_status state; /* FEED_NOT_DUE while `held` is waiting */
    feed_frame held, given;
    fauna_error fault;
    bool has_started, is_away;
    double due;      /* when the last frame was, on the caller's clock */
    double given_at; /* and on the wall's */
};

feed_options feed_defaults(void) {
    return (feed_options){.stall_seconds = 1, .retry_seconds = 1, .seed = 1, .devices = V4L2_NODES};
}

void feed_close(feed *self) {
    if (!self)
        return;
    relay_stop(self->relay);
    frame_reader_close(&self->reader);
    free(self);
}

/* If not, it keeps its own time, and only its newest frame counts. */
static bool is_paced(const feed *self) {
    return self->source.nature == FEED_STORED ||
           (self->source.nature != FEED_DEVICE && !self->options.real_time);
}

feed *feed_open(const feed_source *source, const feed_options *options, fauna_error *error) {
    feed *self = NEW(feed, 1, error);
    if (!self)
        return NULL;
    *self = (feed){{*source, *options}, NULL, *source, *options, FEED_NOT_READY, .given.fps = source->fps};
    bool done =
        (source->nature == FEED_DEVICE && options->awaits_device) || frame_reader_open(&self->reader, error);
    if (done && (source->nature != FEED_STORED || options->real_time))
        done = (self->relay = relay_start(&self->reader, !is_paced(self), error)) != NULL;
    self->given_at = clock_seconds();
    if (done)
        return self;
    feed_close(self);
    return NULL;
}

static void note_absence(feed *self) {
    if (!self->is_away)
        warn_of(self->options.listener, "%s; waiting for it", self->fault.message);
    self->is_away = true;
}

static void notice_stall(feed *self) {
    double limit = stall_seconds(&self->options, self->given.fps, self->has_started);
    if (self->source.nature == FEED_STORED || clock_seconds() - self->given_at <= limit)
        return;
    error_set(&self->fault, FAUNA_SYSTEM_ERROR, "%s: no frame has come for %g s", self->source.name, limit);
    note_absence(self);
}

static feed_status fetch(feed *self) {
    read_outcome got = self->relay ? relay_take(self->relay, &self->held, &self->fault) : READ_NOTHING;
    while (!self->relay && got == READ_NOTHING)
        got = frame_reader_next(&self->reader, &self->held, &self->fault);
    if (got == READ_FRAME) {
        if (self->is_away)
            warn_of(self->options.listener, "%s: it is %s", self->source.name,
                    self->has_started ? "back" : "here");
        self->is_away = false;
        return FEED_NOT_DUE;
    }
    if (got == READ_END)
        return FEED_ENDED;
    if (got == READ_NOTHING)
        notice_stall(self);
    else if (is_retried(self->source.nature))
        note_absence(self);
    else
        return FEED_FAILED;
    return FEED_NOT_READY;
}

static feed_status give(feed *self, feed_frame frame, double wall_time, feed_frame *next) {
    frame.time = self->has_started ? self->given.time + frame.seconds : 0;
    *next = self->given = frame;
    self->given_at = wall_time;
    self->has_started = true;
    return FEED_FRAME;
}

static feed_status give_held(feed *self, double now, feed_frame *next) {
    feed_frame frame = self->held;
    if (is_paced(self) && isfinite(now)) {
        double due = self->has_started ? self->due + frame.seconds : now;
        if (due > now + INSTANT)
            return FEED_NOT_DUE;
        self->due = self->options.real_time ? fmax(due, now - MOST_LAG) : due;
    }
    self->state = FEED_NOT_READY;
    if (self->source.nature != FEED_DEVICE)
        return give(self, frame, clock_seconds(), next);
    /* A camera slows down in dim light and drops frames, so its rate is no measure of time. */
    frame.seconds = self->has_started ? fmax(frame.time - self->given_at, INSTANT) : 1 / frame.fps;
    return give(self, frame, frame.time, next);
}

static double seconds_to_blank(const feed *self) {
    return self->is_away && self->has_started ? self->given_at + 1 / self->given.fps - clock_seconds()
                                              : HUGE_VAL;
}

feed_status feed_poll(feed *self, double now, feed_frame *next, fauna_error *error) {
    if (self->state == FEED_NOT_READY)
        self->state = fetch(self);
    if (self->state == FEED_NOT_DUE)
        return give_held(self, now, next);
    if (self->state == FEED_NOT_READY && seconds_to_blank(self) <= 0) {
        double wall_time = clock_seconds();
        feed_frame blank = {.seconds = wall_time - self->given_at, .fps = self->given.fps};
        return give(self, blank, wall_time, next);
    }
    if (self->state == FEED_FAILED && error)
        *error = self->fault;
    return self->state;
}

void feed_wait(feed *self, double now) {
    if (self->state == FEED_NOT_DUE)
        sleep_seconds(fmin(self->due + self->held.seconds - now, READ_WAIT_SECONDS));
    else if (self->state == FEED_NOT_READY && self->relay)
        relay_wait(self->relay, fmin(seconds_to_blank(self), READ_WAIT_SECONDS));
}
