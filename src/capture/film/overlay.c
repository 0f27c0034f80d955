#include "capture/film/overlay.h"

static void plot(image *onto, v2 place, v3 color) {
    if (place.x >= 0 && place.y >= 0 && place.x < (float)onto->width && place.y < (float)onto->height)
        pixel_set(image_pixel(onto, (size_t)place.x, (size_t)place.y), color);
}

bool overlay_outline(sketch *drawing, const fauna_transform *moves, const lens *view, span bounds,
                     image *onto, fauna_error *error) {
    if (!sketch_draw(drawing, moves, view, bounds, 1, error))
        return false;
    for (size_t row = 1; row + 1 < drawing->height; row++)
        for (size_t column = 1; column + 1 < drawing->width; column++) {
            const sketch_cell *own = &drawing->cells[row * drawing->width + column];
            const sketch_cell around[] = {own[-1], own[1], own[-(long)drawing->width], own[drawing->width]};
            for (size_t i = 0; *own && i < 4; i++)
                if (around[i] < *own && group_of(cell_kind(around[i])) != group_of(cell_kind(*own)))
                    plot(onto, sketch_place(drawing, (float)column, (float)row), v3_all(255));
        }
    return true;
}

void overlay_dot(image *onto, v2 place, v3 color) {
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            plot(onto, V2(place.x + (float)column, place.y + (float)row), color);
}
