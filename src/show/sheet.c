#include "show/sheet.h"

#include "base/memory.h"

/* Edges, as shares of the sheet. */
typedef struct pane {
    float left, top, right, bottom;
} pane;

static size_t edge(float share, size_t pixels) {
    return (size_t)lrintf(share * (float)pixels);
}

static bool shoot_pane(studio *set, exposure shot, pane area, image *into, fauna_error *error) {
    size_t left = edge(area.left, into->width), top = edge(area.top, into->height);
    image tile;
    bool done = image_create(&tile, edge(area.right, into->width) - left,
                             edge(area.bottom, into->height) - top, error) &&
                studio_shoot(set, shot, &tile, error);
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
            !shoot_pane(set, shot, PANES[i].area, into, error))
            return false;
    }
    return true;
}

bool sheet_of_moments(studio *set, view from, double seconds, image *into, fauna_error *error) {
    enum { COLUMNS = 4, ROWS = 3 };
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            exposure shot = {from, .seconds = seconds * (row * COLUMNS + column) / (ROWS * COLUMNS)};
            pane area = {(float)column / COLUMNS, (float)row / ROWS, (float)(column + 1) / COLUMNS,
                         (float)(row + 1) / ROWS};
            if (!shoot_pane(set, shot, area, into, error))
                return false;
        }
    return true;
}
