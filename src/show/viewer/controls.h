/* What the keys and the mouse have asked of the viewer. It knows no window, so it can be driven by a test. */
#ifndef FAUNA_SHOW_VIEWER_CONTROLS_H
#define FAUNA_SHOW_VIEWER_CONTROLS_H

#include "render/input.h"
#include "show/cutaway.h"
#include "show/viewer/layout.h"
#include "show/viewer/orbit.h"
#include "show/viewer/playback.h"
#include "show/viewer/reins.h"
#include "show/viewer/wish.h"

typedef enum drag { NO_DRAG, TURNING, PANNING, SCRUBBING } drag;

typedef struct controls {
    wish wanted;
    playback player;
    reins rider;
    orbit lens;
    inspection look;
    layer_set layers; /* of engineering mode; 0 for the living animal */
    size_t guise;
    bool helping, hiding_panels;
    bool saving, leaving; /* requests; the viewer clears the first as it takes it up */

    /* Kept up to date by the viewer. */
    fauna_traits seen;
    size_t guise_count, width, height;

    drag dragging;
    float pointer_x, pointer_y;
} controls;

/* `clip` is one of the species' own, a twin or not, or NULL for its first. */
controls controls_start(wish wanted, const char *clip);

void controls_apply(controls *self, input event);

panels controls_panels(const controls *self);

typedef struct key_help {
    const char *keys, *effect;
} key_help;

/* By index from 0, and then NULL. */
const key_help *controls_help(const controls *self, size_t index);

#endif
