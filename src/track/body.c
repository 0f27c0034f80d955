#include "track/body.h"

#include "base/memory.h"
#include "track/despeckle.h"
#include "track/detections.h"
#include "track/frame.h"

#include <string.h>

static bool is_from_camera(const fauna_frame *frame) {
    return frame_is(frame, FAUNA_DEPTH_FRAME) || frame_is(frame, FAUNA_COLOR_FRAME);
}

bool body_maker_takes(const body_maker *self, const fauna_frame *frame) {
    return frame_is(frame, FAUNA_NO_FRAME) ||
           (frame_is(frame, self->format.kind) && frame->width == self->format.width &&
            frame->height == self->format.height);
}

static bool make_room(body_maker *self, fauna_error *error) {
    size_t width = self->format.width, height = self->format.height;
    for (size_t i = 0; i < COUNT_OF(self->planes); i++) /* the pixel to spare is for the remap */
        if (!(self->planes[i] = NEW_ZEROED(uint8_t, width * height + 1, error)))
            return false;
    if (!is_from_camera(&self->format))
        return true;
    if (!(self->map.sources = NEW(uint32_t, width * height, error)))
        return false;
    if (frame_is(&self->format, FAUNA_DEPTH_FRAME))
        return depth_room_create(&self->depth, width, height, error);
    return color_room_create(&self->color, width, height, error) &&
           RESERVE(self->presence.runs, self->presence.capacity, most_runs(width, height), error);
}

bool body_maker_prepare(body_maker *self, const fauna_frame *frame, const fauna_tracker_settings *settings,
                        fauna_error *error) {
    body_maker next = {.format = {frame->kind, frame->width, frame->height}};
    bool done = make_room(&next, error);
    body_maker_free(done ? self : &next);
    if (done) {
        *self = next;
        body_maker_configure(self, settings);
    }
    return done;
}

void body_maker_free(body_maker *self) {
    depth_room_free(&self->depth);
    color_room_free(&self->color);
    free(self->presence.runs);
    free(self->map.sources);
    free(self->planes[0]);
    free(self->planes[1]);
}

void body_maker_configure(body_maker *self, const fauna_tracker_settings *settings) {
    depth_room_configure(&self->depth, settings);
    if (is_from_camera(&self->format))
        remap_plan(&self->map, settings, self->format.width, self->format.height);
}

void body_maker_forget(body_maker *self) {
    depth_room_forget(&self->depth);
    color_room_forget(&self->color);
}

static void see_through_camera(body_maker *self, const fauna_frame *frame,
                               const fauna_tracker_settings *settings, double seconds) {
    isa instructions = isa_for(&(fauna_workers){.no_avx2 = settings->no_avx2});
    uint8_t *plane = self->planes[0], *spare = self->planes[1];
    if (frame_is(frame, FAUNA_DEPTH_FRAME))
        depth_room_see(&self->depth, instructions, frame, settings, seconds, plane);
    else
        color_room_see(&self->color, instructions, frame, settings, seconds, plane);
    despeckle(instructions, plane, spare, frame->width, frame->height);
    despeckle(instructions, spare, plane, frame->width, frame->height);
    if (frame_is(frame, FAUNA_COLOR_FRAME)) {
        runs_find(&self->presence, &self->body);
        color_room_lay_ghosts(&self->color, frame, &self->presence, settings, seconds);
    }
    if (!self->map.is_identity) {
        remap_apply(&self->map, plane, spare);
        self->body = (fauna_body){self->map.width, self->map.height, spare};
    }
}

void body_maker_see(body_maker *self, const fauna_frame *frame, const fauna_tracker_settings *settings,
                    double seconds) {
    uint8_t *plane = self->planes[0];
    if (frame_is(frame, FAUNA_NO_FRAME)) {
        self->body.nearness = plane;
        if (plane)
            memset(plane, 0, self->body.width * self->body.height);
        return;
    }
    self->body = (fauna_body){frame->width, frame->height, plane};
    if (is_from_camera(frame))
        see_through_camera(self, frame, settings, seconds);
    else if (frame_is(frame, FAUNA_BOX_FRAME))
        detections_paint(frame, settings, plane);
    else
        for (size_t y = 0; y < frame->height; y++)
            memcpy(&plane[y * frame->width], frame_row(frame, y), frame->width);
}

void fauna_body_rgba(const fauna_body *body, uint8_t *texels) {
    for (size_t y = body->height, width = body->width; y-- > 0; texels += 4 * width) {
        const uint8_t *row = body_row(body, y);
        INDEPENDENT_PASSES for (size_t x = 0; x < width; x++) {
            texels[4 * x] = row[x] ? 255 : 0;
            texels[4 * x + 1] = row[x];
            texels[4 * x + 2] = 0;
            texels[4 * x + 3] = 255;
        }
    }
}
