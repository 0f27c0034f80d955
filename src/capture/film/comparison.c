#include "capture/film/comparison.h"

#include "base/memory.h"

const scrutiny ROUGHLY = {3.5f, 2, 24, 10, .strays = true, .rough = true};
const scrutiny FAIRLY = {2.2f, 2, 10, 3.5f, .strays = true, .tones = true};
const scrutiny CLOSELY = {1.2f, 3, 6, 1.8f, .tones = true};

/* Neighbouring edges err alike, so ten grains of edge count as one measurement, good to 1.9 grains. */
#define EDGE_WEIGHT (1 / (10 * 1.9f * 1.9f))
#define TONE_WEIGHT 0.3f /* shading moves an edge between the body's own tones */

/* Every other cell will do. */
static void weigh_cover(comparison *self, const glimpse *seen) {
    const sketch *drawing = &self->drawing;
    float cell_area = 2 * squared(drawing->cell / seen->grain);
    size_t checker = (size_t)lroundf((drawing->corner.x + drawing->corner.y) / drawing->cell);
    int gain = 0, count = 0;
    for (size_t row = 0; row < drawing->height; row++)
        for (size_t column = (row + checker) % 2; column < drawing->width; column += 2) {
            sketch_cell cell = drawing->cells[row * drawing->width + column];
            v2 place = sketch_place(drawing, (float)column, (float)row);
            if (!cell || !glimpse_holds(seen, place))
                continue;
            int group = seen->shown_as[group_of(cell_kind(cell))];
            clue pixel = glimpse_clue(seen, place);
            gain += palette_gain(seen->colors, group, pixel);
            count++;
            if (palette_margin(seen->colors, group, pixel) <= -SURE) {
                self->wrong += cell_area;
                self->blame[sketch_bone(drawing, cell)] += cell_area;
            }
        }
    self->gain = cell_area * (float)gain / SURE;
    self->area = cell_area * (float)count;
}

bool comparison_make(comparison *self, const glimpse *seen, const fauna_transform *moves, const scrutiny *how,
                     fauna_error *error) {
    *self = (comparison){self->drawing, self->edges, 0, self->capacity};
    self->drawing.roughly = how->rough;
    if (!sketch_draw(&self->drawing, moves, &seen->view, seen->bounds, maxf(how->cell * seen->grain, 1),
                     error))
        return false;
    if (!how->hasty)
        weigh_cover(self, seen);
    return comparison_edges(self, seen, how, error) && comparison_strays(self, seen, how, error);
}

void comparison_free(comparison *self) {
    sketch_free(&self->drawing);
    free(self->edges);
    *self = (comparison){self->drawing};
}

bool comparison_pulls(const comparison *self, const glimpse *seen, const fauna_transform *moves,
                      const scrutiny *how, pull_list *into, fauna_error *error) {
    if (!RESERVE(into->items, into->capacity, into->count + self->edge_count, error))
        return false;
    const lens *view = &seen->view;
    for (const edge *own = self->edges; own < &self->edges[self->edge_count]; own++) {
        if (own->trust == 0)
            continue;
        v3 slope = v3_step(v3_scale(view->right, own->normal.x * view->scale.x), view->down,
                           own->normal.y * view->scale.y),
           place;
        float metres = 1 / v3_length(slope), grain = seen->grain * metres;
        float offset = edge_miss(own, seen);
        v3 normal = v3_scale(slope, metres);
        skin_points(&own->point, 1, moves, &place);
        float weight =
            EDGE_WEIGHT * own->length * own->trust * (own->type == BETWEEN_TONES ? TONE_WEIGHT : 1);
        into->items[into->count++] =
            (pull){own->point, normal, v3_dot(place, normal) + offset * metres, weight / squared(grain),
                   (own->type == STRAY ? 3 : 1) * how->tolerance * grain};
    }
    return true;
}

/* Whether the cells round one are of its kind too. */
static bool is_amid(const sketch *drawing, v2 place, int kind, float reach) {
    static const v2 AROUND[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(AROUND); i++)
        if (cell_kind(sketch_at(drawing, v2_step(place, AROUND[i], reach))) != kind)
            return false;
    return true;
}

void comparison_teach(const comparison *self, const glimpse *seen, palette *pupil) {
    const sketch *drawing = &self->drawing;
    v2 size = span_size(seen->bounds);
    for (int row = 0; (float)row + 1 < size.y / drawing->cell; row++)
        for (int column = 0; (float)column + 1 < size.x / drawing->cell; column++) {
            v2 place = v2_step(seen->bounds.low, V2((float)column + 0.5f, (float)row + 0.5f), drawing->cell);
            int kind = cell_kind(sketch_at(drawing, place));
            clue pixel = glimpse_clue(seen, place);
            if (pixel.backdrop && is_amid(drawing, place, kind, (kind == NO_KIND ? 3 : 1.5f) * seen->grain))
                palette_note(pupil, kind == NO_KIND ? SHADE : seen->shown_as[kind], pixel);
        }
}
