#include "stage/player/audience.h"

#include "base/memory.h"

bool audience_open(audience *self, const stage_settings *settings, const osc_receivers *receivers,
                   warnings listener, fauna_error *error) {
    *self = (audience){*settings, .is_sent = *receivers->tuio.host || *receivers->augmenta.host};
    return (self->tracker = fauna_tracker_create(&settings->tracker, error)) &&
           (self->sender = osc_open(receivers, listener, error));
}

void audience_close(audience *self) {
    osc_close(self->sender);
    fauna_tracker_free(self->tracker);
    free(self->texels);
}

void audience_restart(audience *self, bool tracks_are_read) {
    self->settings.tracker.body_only = !tracks_are_read && !self->is_sent;
    fauna_tracker_configure(self->tracker, &self->settings.tracker, NULL);
    fauna_tracker_forget_visitors(self->tracker);
}

bool audience_see(audience *self, const fauna_frame *frame, double seconds, fauna_error *error) {
    const fauna_visitors *seen = fauna_tracker_update(self->tracker, frame, seconds, error);
    if (!seen)
        return false;
    self->visitors = seen;
    self->has_new_body = seen->body.width > 0;
    osc_send(self->sender, seen, seconds, &self->settings);
    return true;
}

bool audience_center(const audience *self, v2 *center) {
    fauna_body body = self->visitors ? self->visitors->body : (fauna_body){0};
    uint64_t count = 0, across = 0, down = 0;
    for (size_t y = 0; y < body.height; y++) {
        const uint8_t *row = &body.nearness[y * body.width];
        uint32_t in_row = 0, columns = 0;
        for (uint32_t x = 0; x < body.width; x++) {
            in_row += row[x] != 0;
            columns += row[x] ? x : 0;
        }
        count += in_row;
        across += columns;
        down += y * in_row;
    }
    if (count)
        *center = V2(((float)across / (float)count + 0.5f) / (float)body.width,
                     1 - ((float)down / (float)count + 0.5f) / (float)body.height);
    return count;
}

bool audience_show_body(audience *self, plate *body, fauna_error *error) {
    if (!self->has_new_body)
        return true;
    const fauna_body *seen = &self->visitors->body;
    if (!RESERVE(self->texels, self->texel_capacity, 4 * seen->width * seen->height, error))
        return false;
    fauna_body_rgba(seen, self->texels);
    plate_fill(body, seen->width, seen->height, self->texels);
    self->has_new_body = false;
    return true;
}
