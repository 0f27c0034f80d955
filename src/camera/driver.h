/* What a feed asks of each kind of source. Errors do not name the source. */
#ifndef FAUNA_CAMERA_DRIVER_H
#define FAUNA_CAMERA_DRIVER_H

#include "camera/feed.h"

/* No read waits much longer, so that a feed closes promptly. */
#define READ_WAIT_SECONDS 0.025

typedef enum read_outcome {
    READ_FRAME,
    READ_NOTHING, /* yet */
    READ_END,
    READ_CUT_OFF, /* an end that came too soon, as the error tells */
    READ_FAULT
} read_outcome;

typedef struct feed_driver {
    size_t size; /* of `self`, which starts as zeros */
    /* Fills in what the source lacks. Both it and the options outlive the driver. */
    bool (*open)(void *self, feed_source *source, const feed_options *options, fauna_error *error);
    /* `next` comes with the source's kind, size and period. What it is given lasts until the next read. */
    read_outcome (*read)(void *self, feed_frame *next, fauna_error *error);
    bool (*rewind)(void *self, fauna_error *error); /* of a stored source */
    void (*close)(void *self);                      /* whatever the outcome of `open` */
} feed_driver;

extern const feed_driver V4L2_DRIVER, KINECT_DRIVER, RAW_DRIVER, BOX_FILE_DRIVER, BOX_PIPE_DRIVER,
    FILM_DRIVER, MOCK_DRIVER;

/* The silence that is a stall. A source is given longer to start. */
static inline double stall_seconds(const feed_options *options, double fps, bool has_started) {
    double few_frames = fps > 0 ? 3 / fps : 0;
    return (has_started ? 1 : 5) *
           (options->stall_seconds > few_frames ? options->stall_seconds : few_frames);
}

#endif
