#include "stage/calibration/camera_view.h"

#include "stage/calibration/dials.h"
#include "stage/pen.h"
#include "track/depth_pixels.h"
#include "track/frame.h"

#include <string.h>

/* As sRGB levels. */
static const v3 NO_READING = {8, 8, 10}, TOO_NEAR = {110, 40, 40}, TOO_FAR = {44, 46, 54},
                NEAR = {255, 214, 110}, FAR = {40, 110, 190}, CROP = {255, 255, 255}, WALL = {90, 230, 140},
                CHOSEN = {255, 120, 200};

static v3 depth_color(const depth_window *limits, uint16_t depth, float span_share) {
    for (size_t i = 0; i < FAUNA_MAX_SLABS; i++)
        if (depth && (uint16_t)(depth - limits->starts[i]) < limits->depths[i])
            return v3_lerp(NEAR, FAR, clampf((depth / (float)limits->farthest - 1) / span_share + 1, 0, 1));
    return !depth ? NO_READING : depth < limits->starts[0] ? TOO_NEAR : TOO_FAR;
}

static void paint_row(const fauna_frame *frame, const fauna_tracker_settings *settings, size_t y,
                      image *onto) {
    size_t row = y * frame->height / onto->height;
    const uint8_t *pixels = frame->pixels ? frame_row(frame, row) : NULL;
    depth_window limits = pixels ? depth_window_at(settings, row, frame->height) : (depth_window){0};
    for (size_t x = 0; x < onto->width; x++) {
        size_t column = x * frame->width / onto->width;
        v3 color = NO_READING;
        uint16_t depth;
        if (pixels && frame_is(frame, FAUNA_DEPTH_FRAME)) {
            memcpy(&depth, &pixels[2 * column], sizeof depth);
            color = depth_color(&limits, depth, 1 - settings->range.nearest / settings->range.farthest);
        } else if (pixels) {
            color = frame_is(frame, FAUNA_COLOR_FRAME) ? pixel_levels(&pixels[3 * column])
                                                       : v3_all(pixels[column]);
        }
        pixel_set(image_pixel(onto, x, y), color);
    }
}

void camera_view_paint(const fauna_frame *frame, const fauna_tracker_settings *settings, int chosen_corner,
                       image *onto) {
    for (size_t y = 0; y < onto->height; y++)
        paint_row(frame, settings, y, onto);
    fauna_box crop = settings->crop;
    pen_box(onto,
            (span){picture_place(onto, V2(crop.left, crop.top)),
                   picture_place(onto, V2(crop.right, crop.bottom))},
            (pen){CROP, 1, 4});
    for (int corner = 0; corner < 4; corner++)
        pen_line(onto, picture_place(onto, corner_place(settings, corner)),
                 picture_place(onto, corner_place(settings, (corner + 1) % 4)), (pen){WALL, 2});
    for (int corner = 0; corner < 4; corner++) {
        const char name[] = {(char)('1' + corner), 0};
        v2 place = v2_add(picture_place(onto, corner_place(settings, corner)), V2(-6, 6));
        draw_tab(onto, tab_span(onto, place, name), corner == chosen_corner ? CHOSEN : WALL, name);
    }
}
