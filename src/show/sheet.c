#include "show/sheet.h"

#include "base/memory.h"
#include "show/caption.h"

static size_t edge(float share, size_t pixels) {
    return (size_t)lrintf(share * (float)pixels);
}

pane grid_pane(size_t index, size_t columns, size_t rows) {
    size_t row = index / columns;
    float x = (float)(index % columns), y = (float)row;
    return (pane){x / (float)columns, y / (float)rows, (x + 1) / (float)columns, (y + 1) / (float)rows};
}

bool shoot_pane(studio *set, exposure shot, pane area, const char *caption, image *into, fauna_error *error) {
    size_t left = edge(area.left, into->width), top = edge(area.top, into->height);
    image tile;
    bool done = image_create(&tile, edge(area.right, into->width) - left,
                             edge(area.bottom, into->height) - top, error) &&
                studio_shoot(set, shot, &tile, error);
    if (done && caption)
        draw_caption(&tile, caption);
    if (done)
        image_paste(into, &tile, left, top);
    free(tile.pixels);
    return done;
}

bool sheet_of_views(studio *set, image *into, fauna_error *error) {
    static const struct {
        const char *view;
        pane area;
    } PANES[] = {
        {"side", {0, 0, 0.56f, 0.55f}},          {"three-quarter", {0.56f, 0, 1, 0.55f}},
        {"front", {0, 0.55f, 0.15f, 1}},         {"face", {0.15f, 0.55f, 0.44f, 1}},
        {"face-side", {0.44f, 0.55f, 0.73f, 1}}, {"rear-quarter", {0.73f, 0.55f, 1, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(PANES); i++) {
        exposure shot = {0};
        if (!view_find(PANES[i].view, NULL, &shot.from, error) ||
            !shoot_pane(set, shot, PANES[i].area, NULL, into, error))
            return false;
    }
    return true;
}

bool sheet_of_moments(studio *set, view from, double seconds, image *into, fauna_error *error) {
    enum { COLUMNS = 4, ROWS = 3, MOMENTS = COLUMNS * ROWS };
    for (size_t moment = 0; moment < MOMENTS; moment++) {
        exposure shot = {from, .seconds = seconds * (double)moment / MOMENTS};
        if (!shoot_pane(set, shot, grid_pane(moment, COLUMNS, ROWS), NULL, into, error))
            return false;
    }
    return true;
}
