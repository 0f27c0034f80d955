#include "support/feeding.h"

#include "io/system.h"

#include <fcntl.h>
#include <glob.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only a test that hangs ever waits so long. */
static const double PATIENCE = 120;

feed_options test_options(void) {
    feed_options options = feed_defaults();
    options.stall_seconds = 10 * PATIENCE;
    options.retry_seconds = 0.002;
    options.devices = "video*";
    options.listener = listen_afresh();
    return options;
}

feed *try_feed(const char *source, const feed_options *options, fauna_error *error) {
    feed_options chosen = options ? *options : test_options();
    feed_source parsed;
    return feed_source_parse(source, &parsed, error) ? feed_open(&parsed, &chosen, error) : NULL;
}

feed *feed_of(const char *source, const feed_options *options) {
    fauna_error error;
    feed *self = try_feed(source, options, &error);
    if (!self)
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return self;
}

feed_status await_feed(feed *self, feed_frame *next, fauna_error *error) {
    feed_frame unwanted;
    for (double deadline = clock_seconds() + PATIENCE;; feed_wait(self, HUGE_VAL)) {
        feed_status status = feed_poll(self, HUGE_VAL, next ? next : &unwanted, error);
        if (status != FEED_NOT_READY)
            return status;
        require(clock_seconds() < deadline);
    }
}

static feed_frame next_of_any_kind(feed *self) {
    feed_frame next;
    fauna_error error = {.message = "it has ended"};
    if (await_feed(self, &next, &error) != FEED_FRAME)
        fail_at(__FILE__, __LINE__, "no frame: %s", error.message);
    require(frame_check(&next.frame, NULL) && next.seconds > 0);
    return next;
}

feed_frame next_frame(feed *self) {
    for (double deadline = clock_seconds() + PATIENCE;;) {
        feed_frame next = next_of_any_kind(self);
        if (!frame_is(&next.frame, FAUNA_NO_FRAME))
            return next;
        require(clock_seconds() < deadline);
    }
}

feed_frame next_blank(feed *self) {
    feed_frame next = next_of_any_kind(self);
    require(frame_is(&next.frame, FAUNA_NO_FRAME));
    return next;
}

void require_end(feed *self) {
    require(await_feed(self, NULL, NULL) == FEED_ENDED && await_feed(self, NULL, NULL) == FEED_ENDED);
    feed_close(self);
}

bool plays_through(const char *source, fauna_error *error) {
    feed *self = try_feed(source, NULL, error);
    feed_status status = self ? FEED_FRAME : FEED_FAILED;
    while (status == FEED_FRAME)
        status = await_feed(self, NULL, error);
    feed_close(self);
    return status == FEED_ENDED;
}

size_t require_absence(feed *self, const char *words) {
    feed_frame last = next_blank(self);
    size_t count = heard_count();
    for (size_t i = 0; i < 5; i++) {
        feed_frame next = next_blank(self);
        require(next.seconds > 0.999 / next.fps);
        require_near(next.time, last.time + next.seconds, 1e-9);
        last = next;
    }
    require_heard(count, words);
    require_heard(count, "; waiting for it");
    return count;
}

static uint8_t noise_at(size_t index, size_t seed) {
    uint64_t bits = (index + 1 + (seed << 32)) * 0x9e3779b97f4a7c15u;
    return (uint8_t)(((bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u) >> 56);
}

void fill_noise(void *bytes, size_t size, size_t seed) {
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = noise_at(i, seed);
}

bool holds_noise(const fauna_frame *frame, size_t seed) {
    bool is_same = frame_has_pixels(frame);
    for (size_t y = 0, size = frame_row_size(frame); is_same && y < frame->height; y++)
        for (size_t x = 0; x < size; x++)
            is_same &= ((const uint8_t *)frame_row(frame, y))[x] == noise_at(y * size + x, seed);
    return is_same;
}

void make_fifo(const char *path) {
    unlink(path);
    require(mkfifo(path, 0600) == 0);
}

int open_writer(const char *path) {
    for (double deadline = clock_seconds() + PATIENCE;; sleep_seconds(0.001)) {
        int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0 && fcntl(descriptor, F_SETFL, 0) == 0)
            return descriptor;
        require(clock_seconds() < deadline);
    }
}

int pipe_to_stdin(void) {
    int ends[2];
    require(pipe2(ends, O_CLOEXEC) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    if (ends[0] != STDIN_FILENO)
        close(ends[0]);
    return ends[1];
}

void send_text(int descriptor, const char *text) {
    require(write(descriptor, text, strlen(text)) == (ssize_t)strlen(text));
}

void send_noise(int descriptor, size_t size, size_t seed) {
    static uint8_t bytes[1 << 20];
    require(size <= sizeof bytes);
    fill_noise(bytes, size, seed);
    require(write(descriptor, bytes, size) == (ssize_t)size);
}

void await_drained(int descriptor) {
    for (double deadline = clock_seconds() + PATIENCE;; sleep_seconds(0.001)) {
        int waiting;
        require(ioctl(descriptor, FIONREAD, &waiting) == 0 && clock_seconds() < deadline);
        if (!waiting)
            return;
    }
}

size_t open_descriptors(void) {
    glob_t found;
    require(glob("/proc/self/fd/*", 0, NULL, &found) == 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}
