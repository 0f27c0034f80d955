/* Runs a frame_reader on a thread of its own, so that whoever takes the frames never waits for a device. */
#ifndef FAUNA_CAMERA_RELAY_H
#define FAUNA_CAMERA_RELAY_H

#include "camera/frame_reader.h"

typedef struct relay relay;

/* The reader is the relay's until it stops. If it `skips`, a new frame replaces one that was not taken, and
 * inherits its seconds; otherwise the reader waits. */
relay *relay_start(frame_reader *reader, bool skips, fauna_error *error);
void relay_stop(relay *self);

/* As frame_reader_next, but at once. A frame lasts until another is taken. */
read_outcome relay_take(relay *self, feed_frame *next, fauna_error *error);

/* Until there is something to take, or `seconds` have passed. */
void relay_wait(relay *self, double seconds);

#endif
