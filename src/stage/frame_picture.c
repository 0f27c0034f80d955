#include "stage/frame_picture.h"

#include "base/memory.h"
#include "stage/pen.h"
#include "track/frame.h"

#include <string.h>

/* As sRGB levels. The room is kept dull, so that the tracks stand out. */
static const v3 NOTHING = {12, 13, 17}, FAR_ROOM = {28, 32, 44}, NEAR_ROOM = {76, 84, 104},
                FAR_PERSON = {92, 94, 100}, NEAR_PERSON = {226, 224, 218}, OUTLINE = {255, 255, 255};

/* A jump in nearness that is outlined, so that those who overlap can be told apart. */
enum { DEPTH_STEP = 12 };

static bool plan_map(frame_painter *self, const fauna_frame *frame, fauna_error *error) {
    if (frame->width == self->frame_width && frame->height == self->frame_height)
        return true;
    if (!RESERVE(self->map.sources, self->map_capacity, frame->width * frame->height, error))
        return false;
    remap_plan(&self->map, self->settings, frame->width, frame->height);
    self->frame_width = frame->width;
    self->frame_height = frame->height;
    return true;
}

/* What the camera saw at a pixel of the Body. */
static v3 room_at(const frame_painter *self, const fauna_frame *frame, size_t x, size_t y) {
    if (!self->map.is_identity) {
        size_t source = self->map.sources[y * self->map.width + x];
        x = source % frame->width;
        y = source / frame->width;
    }
    if (y >= frame->height)
        return NOTHING;
    const uint8_t *row = frame_row(frame, y);
    if (frame_is(frame, FAUNA_COLOR_FRAME))
        return v3_scale(pixel_levels(&row[3 * x]), 0.8f);
    uint16_t millimetres;
    memcpy(&millimetres, &row[2 * x], sizeof millimetres);
    float farness = (float)millimetres / (1500 * self->settings->range.farthest);
    return millimetres ? v3_lerp(NEAR_ROOM, FAR_ROOM, minf(farness, 1)) : NOTHING;
}

/* Someone is there, and a neighbour is empty, or farther by more than `step`. */
static bool is_at_edge(const fauna_body *body, size_t x, size_t y, int step) {
    const uint8_t *own = &body->nearness[y * body->width + x];
    if (!*own || !x || !y || x + 1 == body->width || y + 1 == body->height)
        return false;
    const uint8_t neighbours[] = {own[-1], own[1], *(own - body->width), own[body->width]};
    for (size_t i = 0; i < COUNT_OF(neighbours); i++)
        if (!neighbours[i] || *own - neighbours[i] > step)
            return true;
    return false;
}

static v3 color_at(const frame_painter *self, const fauna_frame *frame, const fauna_body *body, size_t x,
                   size_t y) {
    uint8_t nearness = body->nearness[y * body->width + x];
    if (frame_is(frame, FAUNA_COLOR_FRAME))
        return is_at_edge(body, x, y, UINT8_MAX) ? OUTLINE : room_at(self, frame, x, y);
    if (frame_is(frame, FAUNA_BOX_FRAME))
        return nearness ? FAR_ROOM : NOTHING;
    if (is_at_edge(body, x, y, DEPTH_STEP))
        return NEAR_PERSON;
    if (nearness)
        return v3_lerp(FAR_PERSON, NEAR_PERSON, (float)nearness / 255);
    return frame_is(frame, FAUNA_DEPTH_FRAME) ? room_at(self, frame, x, y) : NOTHING;
}

/* All of them, so that one can see what the tracker passed over: those are dotted. */
static void draw_detections(const frame_painter *self, const fauna_frame *frame, image *onto) {
    float zoom = (float)onto->width / (float)frame->width, unit = pen_unit(onto);
    for (size_t i = 0; i < frame->detection_count; i++) {
        fauna_detection found = frame->detections[i];
        v2 low = v2_scale(V2(found.left, found.top), zoom);
        pen_box(onto, (span){low, v2_step(low, V2(found.width, found.height), zoom)},
                (pen){FAR_PERSON, unit, found.confidence < self->settings->least_confidence ? 2 * unit : 0});
    }
}

bool frame_paint(frame_painter *self, const fauna_frame *frame, const fauna_body *body, image *onto,
                 fauna_error *error) {
    if ((frame_is(frame, FAUNA_DEPTH_FRAME) || frame_is(frame, FAUNA_COLOR_FRAME)) &&
        !plan_map(self, frame, error))
        return false;
    for (size_t y = 0; y < onto->height; y++)
        for (size_t x = 0, row = y * body->height / onto->height; x < onto->width; x++)
            pixel_set(image_pixel(onto, x, y),
                      color_at(self, frame, body, x * body->width / onto->width, row));
    if (frame_is(frame, FAUNA_BOX_FRAME))
        draw_detections(self, frame, onto);
    return true;
}

void frame_painter_release(frame_painter *self) {
    free(self->map.sources);
    *self = (frame_painter){self->settings};
}
