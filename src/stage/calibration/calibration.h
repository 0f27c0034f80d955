/* Fitting the tracker to a room by eye. It stands in for the player, and needs a GL context as that does. */
#ifndef FAUNA_STAGE_CALIBRATION_CALIBRATION_H
#define FAUNA_STAGE_CALIBRATION_CALIBRATION_H

#include "render/input.h"
#include "render/plate.h"
#include "stage/settings.h"

typedef struct calibration calibration;

/* `settings_path` is as stage_settings_save takes it. The listener hears of a save that fails. */
calibration *calibration_open(const stage_settings *settings, const char *settings_path, warnings listener,
                              fauna_error *error);
void calibration_close(calibration *self);

bool calibration_see(calibration *self, const fauna_frame *frame, double seconds, fauna_error *error);

/* Its place is in UV. True when it is time to leave, which with unsaved changes takes a second Esc. */
bool calibration_take(calibration *self, input event);

/* It has one size, whatever the window's. */
const plate *calibration_draw(calibration *self, fauna_error *error);

#endif
