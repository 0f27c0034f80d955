/* From frames of one kind and size to the Body. */
#ifndef FAUNA_TRACK_BODY_H
#define FAUNA_TRACK_BODY_H

#include "track/color_room.h"
#include "track/depth_room.h"
#include "track/remap.h"

/* Start as {0}. */
typedef struct body_maker {
    fauna_frame format; /* its kind and size */
    depth_room depth;
    color_room color;
    run_list presence; /* of a colour frame */
    remap map;
    uint8_t *planes[2];
    fauna_body body;
} body_maker;

bool body_maker_takes(const body_maker *self, const fauna_frame *frame);

/* Starts afresh for frames like this one. A failure leaves it as it was. */
bool body_maker_prepare(body_maker *self, const fauna_frame *frame, const fauna_tracker_settings *settings,
                        fauna_error *error);
void body_maker_free(body_maker *self);

/* The Body is left alone until the next frame. */
void body_maker_configure(body_maker *self, const fauna_tracker_settings *settings);
void body_maker_forget(body_maker *self);

void body_maker_see(body_maker *self, const fauna_frame *frame, const fauna_tracker_settings *settings,
                    double seconds);

#endif
