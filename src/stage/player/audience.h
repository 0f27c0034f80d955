/* The visitors, as the tracker finds them and as a Setup reads them. */
#ifndef FAUNA_STAGE_PLAYER_AUDIENCE_H
#define FAUNA_STAGE_PLAYER_AUDIENCE_H

#include "base/plane.h"
#include "render/plate.h"
#include "stage/osc.h"

typedef struct audience {
    stage_settings settings;
    fauna_tracker *tracker;
    osc *sender;
    bool is_sent;
    const fauna_visitors *visitors; /* NULL before the first frame */
    bool has_new_body;
    uint8_t *texels;
    size_t texel_capacity;
} audience;

/* It must be closed whatever the outcome. */
bool audience_open(audience *self, const stage_settings *settings, const osc_receivers *receivers,
                   warnings listener, fauna_error *error);
void audience_close(audience *self);

/* Forgets every visitor. It follows them from now on only if the tracks are read or sent. */
void audience_restart(audience *self, bool tracks_are_read);

bool audience_see(audience *self, const fauna_frame *frame, double seconds, fauna_error *error);

/* Of all presence, in UV. False if there is none. */
bool audience_center(const audience *self, v2 *center);

/* Fills the plate, if the Body has changed since it last did. */
bool audience_show_body(audience *self, plate *body, fauna_error *error);

#endif
