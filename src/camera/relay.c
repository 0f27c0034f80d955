#include "camera/relay.h"

#include "base/memory.h"
#include "camera/frame_pack.h"
#include "io/system.h"

#include <pthread.h>
#include <string.h>

typedef struct tray {
    uint8_t *bytes;
    size_t capacity;
} tray;

struct relay {
    frame_reader *reader;
    bool skips;
    pthread_t thread;
    tray taken; /* the taker's */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool is_stopping;
    read_outcome news; /* READ_NOTHING once it is taken */
    feed_frame frame;
    tray offered;
    fauna_error fault;
};

/* False once the deadline has passed. */
static bool await_change(relay *self, double deadline) {
    struct timespec until = timespec_of(deadline);
    return pthread_cond_timedwait(&self->changed, &self->lock, &until) == 0;
}

static read_outcome offer_frame(relay *self, feed_frame next) {
    if (!RESERVE(self->offered.bytes, self->offered.capacity, frame_packed_size(&next.frame), &self->fault))
        return READ_FAULT;
    next.frame = frame_pack(&next.frame, self->offered.bytes);
    next.seconds += self->news == READ_FRAME ? self->frame.seconds : 0;
    self->frame = next;
    return READ_FRAME;
}

/* Only a frame is ever replaced, and only by a frame, so the taker hears of each absence in its turn. */
static void offer(relay *self, read_outcome news, const feed_frame *next, const fauna_error *fault) {
    if (news == READ_FAULT && self->news == READ_FAULT) /* a retry has failed, and the next need not wait */
        return;
    while (!self->is_stopping && self->news != READ_NOTHING &&
           !(self->skips && self->news == READ_FRAME && news == READ_FRAME))
        pthread_cond_wait(&self->changed, &self->lock);
    if (news != READ_FRAME)
        self->fault = *fault;
    self->news = news == READ_FRAME ? offer_frame(self, *next) : news;
    pthread_cond_broadcast(&self->changed);
}

static void *run(void *context) {
    relay *self = context;
    fauna_error fault = {0};
    for (bool goes_on = true; goes_on;) {
        feed_frame next;
        read_outcome news = frame_reader_next(self->reader, &next, &fault);
        bool is_last = news == READ_END || (news == READ_FAULT && !is_retried(self->reader->source.nature));
        pthread_mutex_lock(&self->lock);
        if (news != READ_NOTHING)
            offer(self, news, &next, &fault);
        double retry_at = clock_seconds() + self->reader->options.retry_seconds;
        while (news == READ_FAULT && !is_last && !self->is_stopping && await_change(self, retry_at))
            continue;
        goes_on = !is_last && !self->is_stopping;
        pthread_mutex_unlock(&self->lock);
    }
    return NULL;
}

static void relay_free(relay *self) {
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self->offered.bytes);
    free(self->taken.bytes);
    free(self);
}

relay *relay_start(frame_reader *reader, bool skips, fauna_error *error) {
    relay *self = NEW(relay, 1, error);
    if (!self)
        return NULL;
    *self = (relay){reader, skips, .news = READ_NOTHING};
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&self->changed, &steady);
    pthread_condattr_destroy(&steady);
    pthread_mutex_init(&self->lock, NULL);
    int cause = pthread_create(&self->thread, NULL, run, self);
    if (!cause)
        return self;
    error_set(error, FAUNA_SYSTEM_ERROR, "cannot start a thread to read frames: %s", strerror(cause));
    relay_free(self);
    return NULL;
}

void relay_stop(relay *self) {
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    self->is_stopping = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    relay_free(self);
}

read_outcome relay_take(relay *self, feed_frame *next, fauna_error *error) {
    pthread_mutex_lock(&self->lock);
    read_outcome news = self->news;
    if (news == READ_FRAME) {
        tray spare = self->taken;
        self->taken = self->offered;
        self->offered = spare;
        *next = self->frame;
    } else if (news != READ_NOTHING) {
        *error = self->fault;
    }
    self->news = READ_NOTHING;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return news;
}

void relay_wait(relay *self, double seconds) {
    double deadline = clock_seconds() + seconds;
    pthread_mutex_lock(&self->lock);
    while (self->news == READ_NOTHING && await_change(self, deadline))
        continue;
    pthread_mutex_unlock(&self->lock);
}
