#include "track/silhouette.h"

#include <string.h>

/* Eight at a time, on a little-endian machine. Most runs are too short for a compiler's vector loop. */
uint32_t sum_of_bytes(const uint8_t *bytes, uint32_t count) {
    const uint64_t evens = 0x00ff00ff00ff00ffU, each_pair = 0x0001000100010001U;
    uint32_t sum = 0;
    for (uint32_t i = 0; count < 8 && i < count; i++)
        sum += bytes[i];
    for (uint32_t done = 0; count >= 8 && done < count; done += 8) {
        uint32_t from = done + 8 <= count ? done : count - 8;
        uint64_t eight;
        memcpy(&eight, bytes + from, sizeof eight);
        eight >>= 8 * (done - from);
        sum += (uint32_t)(((eight & evens) + (eight >> 8 & evens)) * each_pair >> 48);
    }
    return sum;
}

silhouette tally_silhouette(const tally *self, const fauna_body *body) {
    double count = (double)self->count, width = (double)body->width, height = (double)body->height;
    double x = (double)self->twice_x / 2 / count, y = (double)self->y / count;
    const double of_one_pixel = 1.0 / 12;
    float top = (float)(1 - self->top / height);
    return (silhouette){
        .box = {{(float)(self->left / width), (float)(1 - self->bottom / height)},
                {(float)(self->right / width), top}},
        .centroid = {(float)((x + 0.5) / width), (float)(1 - (y + 0.5) / height)},
        .variance = {(float)(((double)self->six_xx / 6 / count - x * x + of_one_pixel) / (width * width)),
                     (float)(((double)self->yy / count - y * y + of_one_pixel) / (height * height))},
        .peak = {(float)(((double)self->twice_peak_x / 2 / self->peak_count + 0.5) / width), top},
        .area = (float)(count / (width * height)),
        .nearness = (float)((double)self->nearness / (255 * count))};
}

silhouette silhouette_of_box(span bounds, float nearness) {
    v2 size = span_size(bounds), middle = v2_lerp(bounds.low, bounds.high, 0.5f);
    return (silhouette){.box = bounds,
                        .centroid = middle,
                        .variance = {squared(size.x) / 12, squared(size.y) / 12},
                        .peak = {middle.x, bounds.high.y},
                        .area = span_area(bounds),
                        .nearness = nearness};
}

silhouette silhouette_join(silhouette a, silhouette b) {
    float share = b.area / (a.area + b.area);
    v2 apart = v2_sub(b.centroid, a.centroid);
    return (silhouette){.box = span_join(a.box, b.box),
                        .centroid = v2_lerp(a.centroid, b.centroid, share),
                        .variance = v2_step(v2_lerp(a.variance, b.variance, share),
                                            V2(squared(apart.x), squared(apart.y)), share * (1 - share)),
                        .peak = a.peak.y >= b.peak.y ? a.peak : b.peak,
                        .area = a.area + b.area,
                        .nearness = lerp(a.nearness, b.nearness, share)};
}

silhouette silhouette_moved(silhouette self, v2 shift) {
    self.box = span_moved(self.box, shift);
    self.centroid = v2_add(self.centroid, shift);
    self.peak = v2_add(self.peak, shift);
    return self;
}

fauna_blob silhouette_blob(const silhouette *self) {
    return (fauna_blob){box_of_span(self->box), self->centroid, self->peak, self->area, self->nearness};
}
