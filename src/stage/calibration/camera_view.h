/* The camera's whole frame: what lies within range in colour, and over it the crop and the wall's corners. */
#ifndef FAUNA_STAGE_CALIBRATION_CAMERA_VIEW_H
#define FAUNA_STAGE_CALIBRATION_CAMERA_VIEW_H

#include "io/image.h"

#include <fauna/track.h>

/* It is stretched over the picture. `chosen_corner` stands out. */
void camera_view_paint(const fauna_frame *frame, const fauna_tracker_settings *settings, int chosen_corner,
                       image *onto);

#endif
