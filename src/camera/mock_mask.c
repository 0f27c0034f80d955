#include "camera/mock_mask.h"

static void paint_capsule(const mock_mask *self, v2 from, v2 to, float radius, uint8_t nearness) {
    v2 reach = V2(radius + 1, radius + 1), along = v2_sub(to, from);
    span area = span_within(span_join(span_around(from, reach), span_around(to, reach)),
                            (span){V2(0, 0), V2((float)self->width, (float)self->height)});
    float length_squared = maxf(v2_dot(along, along), 1e-9f);
    for (size_t y = (size_t)area.low.y; y < (size_t)area.high.y; y++)
        for (size_t x = (size_t)area.low.x; x < (size_t)area.high.x; x++) {
            v2 offset = v2_sub(V2((float)x + 0.5f, (float)y + 0.5f), from);
            offset = v2_step(offset, along, -clampf(v2_dot(offset, along) / length_squared, 0, 1));
            uint8_t *pixel = &self->pixels[(self->height - 1 - y) * self->width + x];
            if (v2_dot(offset, offset) <= squared(radius) && *pixel < nearness)
                *pixel = nearness;
        }
}

void mock_mask_paint(const mock_mask *self, const mock_limb limbs[MOCK_LIMB_COUNT], v2 origin, float scale,
                     uint8_t nearness) {
    v2 start = V2(origin.x * (float)self->width, origin.y * (float)self->height);
    float metre = scale * (float)self->height;
    for (const mock_limb *limb = limbs; limb < limbs + MOCK_LIMB_COUNT; limb++)
        paint_capsule(self, v2_step(start, V2(limb->from.x, limb->from.y), metre),
                      v2_step(start, V2(limb->to.x, limb->to.y), metre), limb->radius * metre, nearness);
}
