#include "stage/calibration/dials.h"

#include <string.h>

static const float RANGE_STEP = 0.1f, CORNER_STEP = 0.002f, GRASP = 0.08f, LEAST_CROP = 0.05f;

v2 corner_place(const fauna_tracker_settings *settings, int corner) {
    v2 within = settings->corners[corner];
    fauna_box crop = settings->crop;
    return V2(lerp(crop.left, crop.right, within.x), lerp(crop.bottom, crop.top, within.y));
}

/* So that what is saved reads well. */
static float rounded(float value, float parts) {
    return roundf(value * parts) / parts;
}

static void move_corner(fauna_tracker_settings *settings, int corner, v2 place) {
    fauna_box crop = settings->crop;
    settings->corners[corner] = V2(rounded((place.x - crop.left) / (crop.right - crop.left), 1000),
                                   rounded((place.y - crop.bottom) / (crop.top - crop.bottom), 1000));
}

static void set_crop(fauna_tracker_settings *settings, span area) {
    area = span_within(area, (span){V2(0, 0), V2(1, 1)});
    if (minf(span_size(area).x, span_size(area).y) < LEAST_CROP)
        return;
    settings->crop = (fauna_box){rounded(area.low.x, 1000), rounded(area.low.y, 1000),
                                 rounded(area.high.x, 1000), rounded(area.high.y, 1000)};
    memcpy(settings->corners, fauna_tracker_defaults().corners, sizeof settings->corners);
}

static int corner_near(const fauna_tracker_settings *settings, v2 place) {
    int nearest = NO_CORNER;
    float least = GRASP;
    for (int corner = 0; corner < 4; corner++) {
        float distance = v2_length(v2_sub(corner_place(settings, corner), place));
        nearest = distance < least ? corner : nearest;
        least = minf(least, distance);
    }
    return nearest;
}

static void use_mouse(dials *self, input event, fauna_tracker_settings *settings) {
    v2 place = V2(event.x, event.y);
    if (event.kind == PRESS) {
        self->drags_crop = event.key == OTHER_BUTTON || event.shift;
        self->corner = self->drags_crop ? NO_CORNER : corner_near(settings, place);
        self->drags_corner = self->corner != NO_CORNER;
        self->drag_start = place;
    } else if (event.kind == RELEASE) {
        self->drags_corner = self->drags_crop = false;
    } else if (self->drags_corner && self->corner != NO_CORNER) {
        move_corner(settings, self->corner, place);
    } else if (self->drags_crop) {
        set_crop(settings, span_with((span){self->drag_start, self->drag_start}, place));
    }
}

static void use_arrows(const dials *self, input event, fauna_tracker_settings *settings) {
    v2 way = V2((float)((event.key == KEY_RIGHT) - (event.key == KEY_LEFT)),
                (float)((event.key == KEY_UP) - (event.key == KEY_DOWN)));
    fauna_slab *range = &settings->range;
    if (self->corner != NO_CORNER)
        move_corner(
            settings, self->corner,
            v2_step(corner_place(settings, self->corner), way, event.shift ? 10 * CORNER_STEP : CORNER_STEP));
    else
        *range = (fauna_slab){rounded(range->nearest + RANGE_STEP * way.x, 1000),
                              rounded(range->farthest + RANGE_STEP * way.y, 1000)};
}

static void use_key(dials *self, input event, fauna_tracker_settings *settings) {
    if (event.key >= KEY_LEFT && event.key <= KEY_DOWN)
        use_arrows(self, event, settings);
    if (event.key >= '1' && event.key <= '5')
        self->corner = event.key == '5' ? NO_CORNER : event.key - '1';
    if (event.key == 't')
        settings->tilt = roundf(settings->tilt / DEGREES + (event.shift ? -1.0f : 1.0f)) * DEGREES;
    if (event.key == 'm' && event.kind == PRESS)
        settings->mirror = !settings->mirror;
    if (event.key == 'c')
        set_crop(settings, (span){V2(0, 0), V2(1, 1)});
}

fauna_tracker_settings dials_turn(dials *self, input event, fauna_tracker_settings settings) {
    if (event.kind == MOVE || event.key == MAIN_BUTTON || event.key == OTHER_BUTTON)
        use_mouse(self, event, &settings);
    else if (event.kind == PRESS || event.kind == REPEAT)
        use_key(self, event, &settings);
    return settings;
}
