/* A frame as people can look at it: cropped and mirrored as the Body is, with the Body marked on it. */
#ifndef FAUNA_STAGE_FRAME_PICTURE_H
#define FAUNA_STAGE_FRAME_PICTURE_H

#include "io/image.h"
#include "track/remap.h"

/* Start as {settings}. */
typedef struct frame_painter {
    const fauna_tracker_settings *settings;
    remap map;
    size_t map_capacity, frame_width, frame_height;
} frame_painter;

/* `body` is what the tracker made of the frame. It is stretched over the whole picture. */
bool frame_paint(frame_painter *self, const fauna_frame *frame, const fauna_body *body, image *onto,
                 fauna_error *error);

/* It can paint again afterwards, and then heeds any change in its settings. */
void frame_painter_release(frame_painter *self);

#endif
