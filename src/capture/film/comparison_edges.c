/* Finding the model's edges in a sketch, and each in the picture by a search along its normal (after Stoiber
 * et al. 2022, "SRT3D"). */
#include "base/memory.h"
#include "capture/film/comparison.h"

enum { STEPS = 6, WINDOW = 3, LINE = 2 * (STEPS + WINDOW) };
#define LEAST_TRUST 0.25f

typedef struct crossing {
    size_t column, row; /* of the first of two neighbouring cells */
    bool downward;      /* the second is below it, and not to its right */
} crossing;

static bool is_of(sketch_cell cell, int kind) {
    return cell && (cell_kind(cell) == kind || group_of(cell_kind(cell)) == kind);
}

/* Away from the cells of that kind round the crossing. Its x is along the crossing, and its y across that. */
static v2 normal_at(const sketch *drawing, crossing at, int kind) {
    long along = at.downward ? (long)drawing->width : 1, across = at.downward ? 1 : (long)drawing->width;
    const sketch_cell *first = &drawing->cells[at.row * drawing->width + at.column];
    static const float SLOPES[] = {0.6f, 1, -1, -0.6f}, SPREADS[] = {0.4f, 1, 1, 0.4f};
    static const float SIDE_SLOPES[] = {0.5f, 0.9f, 0, -0.9f, -0.5f},
                       SIDE_SPREADS[] = {0.2f, 0.7f, 1, 0.7f, 0.2f};
    v2 sum = {0, 0};
    for (long i = 0; i < 4; i++)
        for (long k = 0; k < 5; k++)
            if (is_of(first[(i - 1) * along + (k - 2) * across], kind))
                sum = V2(sum.x + SLOPES[i] * SIDE_SPREADS[k], sum.y + SPREADS[i] * SIDE_SLOPES[k]);
    return v2_unit(sum);
}

static void search(edge *own, const glimpse *seen, const scrutiny *how) {
    float step = maxf(how->reach * seen->grain / STEPS, 0.8f), best = 0;
    int margins[LINE], kind = seen->shown_as[own->kind], head_start = own->type == OUTLINE ? 24 : 0;
    v2 first = v2_step(own->place, own->normal, step * (0.5f - LINE / 2.0f)),
       stride = v2_scale(own->normal, step);
    bool within = glimpse_holds(seen, first) && glimpse_holds(seen, v2_step(first, stride, LINE - 1));
    for (int i = 0; i < LINE; i++) {
        v2 place = v2_step(first, stride, (float)i);
        margins[i] = within || glimpse_holds(seen, place)
                         ? palette_margin_with(seen->colors, kind, glimpse_clue(seen, place), head_start)
                         : glimpse_margin(seen, own->kind, place);
    }
    for (int at = WINDOW; at <= LINE - WINDOW; at++) {
        if (margins[at - 1] <= 0 || margins[at] > 0)
            continue;
        int contrast = 0;
        for (int i = 0; i < WINDOW; i++)
            contrast += (WINDOW - i) * (margins[at - 1 - i] - margins[at + i]);
        float trust = (float)contrast / (SURE * WINDOW * (WINDOW + 1));
        float steps =
            (float)at - 0.5f - LINE / 2.0f + (float)margins[at - 1] / (float)(margins[at - 1] - margins[at]);
        float merit = trust * (1 - 0.6f * fabsf(steps) / STEPS);
        if (trust > LEAST_TRUST && merit > best &&
            glimpse_holds(seen, v2_step(own->place, own->normal, step * (steps - 0.5f)))) {
            best = merit;
            own->trust = trust;
            own->offset = step * steps;
        }
    }
}

static bool add_edge(comparison *self, const glimpse *seen, const scrutiny *how, crossing at,
                     fauna_error *error) {
    const sketch *drawing = &self->drawing;
    size_t next_column = at.column + !at.downward, next_row = at.row + at.downward;
    sketch_cell first = drawing->cells[at.row * drawing->width + at.column],
                second = drawing->cells[next_row * drawing->width + next_column];
    bool first_hides = first > second;
    int near = cell_kind(first_hides ? first : second), far = cell_kind(first_hides ? second : first);
    edge_type type = far == NO_KIND                    ? OUTLINE
                     : group_of(near) != group_of(far) ? BETWEEN_GROUPS
                                                       : BETWEEN_TONES;
    v2 place = sketch_place(drawing, (float)(at.column + next_column) / 2, (float)(at.row + next_row) / 2);
    bool cropped = !glimpse_holds(seen, V2(place.x - 2 * drawing->cell, place.y - 2 * drawing->cell)) ||
                   !glimpse_holds(seen, V2(place.x + 2 * drawing->cell, place.y - 2 * drawing->cell));
    if ((type == BETWEEN_TONES && !how->tones) || cropped)
        return true;
    int kind = type == BETWEEN_TONES ? near : group_of(near);
    v2 normal = normal_at(drawing, at, kind);
    float squareness = first_hides ? normal.x : -normal.x;
    if (squareness < fabsf(normal.y)) /* the scan across this one meets it more squarely */
        return true;
    if (!RESERVE(self->edges, self->capacity, self->edge_count + 1, error))
        return false;
    edge *own = &self->edges[self->edge_count++];
    stud point = sketch_stud(drawing, first_hides ? at.column : next_column, first_hides ? at.row : next_row);
    *own = (edge){effigy_point(drawing->skin, point),
                  place,
                  at.downward ? V2(normal.y, normal.x) : normal,
                  .length = (float)how->stride * drawing->cell / (seen->grain * squareness),
                  .type = type,
                  .kind = (uint8_t)kind};
    search(own, seen, how);
    return true;
}

bool comparison_edges(comparison *self, const glimpse *seen, const scrutiny *how, fauna_error *error) {
    const sketch *drawing = &self->drawing;
    for (size_t row = SKETCH_MARGIN - 1; row + SKETCH_MARGIN < drawing->height; row++) {
        const sketch_cell *cells = &drawing->cells[row * drawing->width], *below = &cells[drawing->width];
        for (size_t column = SKETCH_MARGIN - 1;
             row % how->stride == 0 && column + SKETCH_MARGIN < drawing->width; column++)
            if (cell_kind(cells[column] ^ cells[column + 1]) != NO_KIND &&
                !add_edge(self, seen, how, (crossing){column, row, false}, error))
                return false;
        for (size_t column = SKETCH_MARGIN; column + SKETCH_MARGIN < drawing->width; column += how->stride)
            if (cell_kind(cells[column] ^ below[column]) != NO_KIND &&
                !add_edge(self, seen, how, (crossing){column, row, true}, error))
                return false;
    }
    return true;
}
