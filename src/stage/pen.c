#include "stage/pen.h"

#include "raster/caption.h"

float pen_unit(const image *picture) {
    return floorf(maxf((float)picture->width, (float)picture->height) / 1000) + 1;
}

span picture_span(const image *picture) {
    return (span){{0, 0}, {(float)picture->width, (float)picture->height}};
}

v2 picture_place(const image *picture, v2 uv) {
    return V2(uv.x * (float)picture->width, (1 - uv.y) * (float)picture->height);
}

static void fill(image *onto, span area, v3 color) {
    area = span_within(span_moved(area, V2(0.5f, 0.5f)), picture_span(onto));
    for (size_t y = (size_t)area.low.y; y < (size_t)area.high.y; y++)
        for (size_t x = (size_t)area.low.x; x < (size_t)area.high.x; x++)
            pixel_set(image_pixel(onto, x, y), color);
}

void pen_line(image *onto, v2 from, v2 to, pen ink) {
    size_t steps = (size_t)minf(v2_length(v2_sub(to, from)), 4 * LARGEST_IMAGE_SIDE) + 1;
    v2 reach = {ink.width / 2, ink.width / 2};
    for (size_t i = 0; i <= steps; i++)
        if (ink.dash == 0 || fraction((float)i / (2 * ink.dash)) < 0.4f)
            fill(onto, span_around(v2_lerp(from, to, (float)i / (float)steps), reach), ink.color);
}

void pen_box(image *onto, span edges, pen ink) {
    const v2 corners[] = {edges.low, {edges.high.x, edges.low.y}, edges.high, {edges.low.x, edges.high.y}};
    for (size_t i = 0; i < 4; i++)
        pen_line(onto, corners[i], corners[(i + 1) % 4], ink);
}

span tab_span(const image *picture, v2 corner, const char *text) {
    v2 size = v2_scale(V2((float)text_width(text), TEXT_HEIGHT), pen_unit(picture));
    v2 room = v2_sub(picture_span(picture).high, size);
    v2 low = {floorf(maxf(minf(corner.x, room.x), 0)), floorf(maxf(minf(corner.y - size.y, room.y), 0))};
    return (span){low, v2_add(low, size)};
}

void draw_tab(image *onto, span area, v3 color, const char *text) {
    fill(onto, area, color);
    draw_text(onto, (size_t)area.low.x, (size_t)area.low.y, (size_t)pen_unit(onto), text);
}
