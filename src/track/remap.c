#include "track/remap.h"

#include "base/plane.h"

/* The projective map from the unit square (Heckbert, "Fundamentals of texture mapping", 1989). */
typedef struct projection {
    v2 origin, across, up, fall;
} projection;

static projection projection_onto(const v2 corners[4]) {
    v2 right = v2_sub(corners[1], corners[2]), top = v2_sub(corners[3], corners[2]);
    v2 skew = v2_sub(v2_sub(corners[0], corners[1]), top);
    v2 fall = v2_scale(V2(v2_cross(skew, top), v2_cross(right, skew)), 1 / v2_cross(right, top));
    return (projection){corners[0], v2_step(v2_sub(corners[1], corners[0]), corners[1], fall.x),
                        v2_step(v2_sub(corners[3], corners[0]), corners[3], fall.y), fall};
}

static v2 place_in_crop(const projection *map, bool mirror, v2 place) {
    place.x = mirror ? 1 - place.x : place.x;
    return v2_scale(v2_step(v2_step(map->origin, map->across, place.x), map->up, place.y),
                    1 / (1 + v2_dot(map->fall, place)));
}

/* Whole pixels, and at least one. Returns how many. */
static size_t crop_pixels(float low, float high, size_t size, float *first) {
    *first = minf(roundf(low * (float)size), (float)size - 1);
    return (size_t)maxf(roundf(high * (float)size) - *first, 1);
}

static bool corners_are_plain(const v2 corners[4]) {
    fauna_tracker_settings plain = fauna_tracker_defaults();
    for (size_t i = 0; i < 4; i++)
        if (corners[i].x != plain.corners[i].x || corners[i].y != plain.corners[i].y)
            return false;
    return true;
}

void remap_plan(remap *self, const fauna_tracker_settings *settings, size_t frame_width,
                size_t frame_height) {
    float left, top;
    self->width = crop_pixels(settings->crop.left, settings->crop.right, frame_width, &left);
    self->height = crop_pixels(1 - settings->crop.top, 1 - settings->crop.bottom, frame_height, &top);
    self->is_identity = self->width == frame_width && self->height == frame_height && !settings->mirror &&
                        corners_are_plain(settings->corners);
    projection map = projection_onto(settings->corners);
    float width = (float)self->width, height = (float)self->height;
    for (size_t y = 0; y < self->height && !self->is_identity; y++)
        for (size_t x = 0; x < self->width; x++) {
            v2 within = place_in_crop(&map, settings->mirror,
                                      V2(((float)x + 0.5f) / width, 1 - ((float)y + 0.5f) / height));
            float column = left + within.x * width, row = top + (1 - within.y) * height;
            bool inside = column >= 0 && column < (float)frame_width && row >= 0 && row < (float)frame_height;
            self->sources[y * self->width + x] =
                (uint32_t)(inside ? (size_t)row * frame_width + (size_t)column : frame_width * frame_height);
        }
}

void remap_apply(const remap *self, const uint8_t *from, uint8_t *into) {
    const uint32_t *sources = self->sources;
    for (size_t i = 0, count = self->width * self->height; i < count; i++)
        into[i] = from[sources[i]];
}
