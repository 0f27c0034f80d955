/* What the keys and the mouse do to the tracker's settings. It knows no window. */
#ifndef FAUNA_STAGE_CALIBRATION_DIALS_H
#define FAUNA_STAGE_CALIBRATION_DIALS_H

#include "base/plane.h"
#include "render/input.h"

#include <fauna/track.h>

enum { NO_CORNER = -1 };

/* Start as {NO_CORNER}. Places are in the UV of the camera's frame. */
typedef struct dials {
    int corner; /* that the arrows move; with none they set the range */
    bool drags_corner, drags_crop;
    v2 drag_start;
} dials;

/* Of the wall, from its bottom left round to its top left, as if it were not mirrored. */
v2 corner_place(const fauna_tracker_settings *settings, int corner);

/* The result may be past a limit, for the tracker to refuse. */
fauna_tracker_settings dials_turn(dials *self, input event, fauna_tracker_settings settings);

#endif
