/* Works a driver: opens it again after a fault, and rewinds it at the end of a loop. Errors name the source.
 */
#ifndef FAUNA_CAMERA_FRAME_READER_H
#define FAUNA_CAMERA_FRAME_READER_H

#include "camera/driver.h"

/* Start with the first two set. It must not move once it is open. */
typedef struct frame_reader {
    feed_source source;
    feed_options options;
    void *state;                /* the driver's, or NULL while it is closed */
    bool has_given, has_looped; /* a frame since it was opened or rewound; ever */
    double heard_at;
} frame_reader;

bool frame_reader_open(frame_reader *self, fauna_error *error);
void frame_reader_close(frame_reader *self);

/* A frame's `time` is that of clock_seconds() when it came. READ_CUT_OFF is only a named pipe's, between
 * writers. */
read_outcome frame_reader_next(frame_reader *self, feed_frame *next, fauna_error *error);

static inline bool is_retried(feed_nature nature) {
    return nature == FEED_NAMED_PIPE || nature == FEED_DEVICE;
}

#endif
