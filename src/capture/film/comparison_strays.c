/* What lies beyond the reach of an edge's search: spots that the pose leaves unexplained, and edges with
 * nothing under them. Each is paired with the nearest thing of its colour, however far off that is. */
#include "base/memory.h"
#include "capture/film/comparison.h"

enum { MOST_STRAYS = 160 };
#define STRAY_LENGTH 1.5f /* the grains of edge that a spot counts for */

static float square_gap(v2 a, v2 b) {
    return v2_dot(v2_sub(a, b), v2_sub(a, b));
}

static bool is_unexplained(const sketch *drawing, const glimpse *seen, spot own) {
    sketch_cell cell = sketch_at(drawing, own.place);
    int drawn = group_of(cell_kind(cell));
    return !cell ||
           (seen->shown_as[drawn] != own.group && glimpse_margin(seen, drawn, own.place) < -SURE / 2);
}

/* A painted part may be hidden. The body is sought among its edges. */
static edge nearest_part(const comparison *self, size_t edge_count, int group, v2 place,
                         const v2 *stud_places) {
    edge nearest = {.place = {INFINITY, INFINITY}, .type = STRAY, .kind = (uint8_t)group};
    if (group != BODY) {
        size_t best = 0;
        for (size_t i = 1; i < MOST_STUDS; i++)
            best = square_gap(stud_places[i], place) < square_gap(stud_places[best], place) ? i : best;
        nearest.place = stud_places[best];
        nearest.point = effigy_point(self->drawing.skin, self->drawing.skin->studs[group][best]);
    }
    for (const edge *own = self->edges; group == BODY && own < &self->edges[edge_count]; own++)
        if (own->kind == BODY && square_gap(own->place, place) < square_gap(nearest.place, place)) {
            nearest.place = own->place;
            nearest.point = own->point;
        }
    return nearest;
}

static void aim(edge *own, v2 target, float slack) {
    own->type = STRAY;
    own->normal = v2_unit(v2_sub(target, own->place));
    own->offset = v2_length(v2_sub(target, own->place)) - slack;
    own->trust = own->offset > 0 && isfinite(own->offset) ? 1 : 0;
}

static void send_lost_edges(comparison *self, const glimpse *seen) {
    for (edge *own = self->edges; own < &self->edges[self->edge_count]; own++) {
        if (own->trust > 0 || own->type == BETWEEN_TONES ||
            glimpse_margin(seen, own->kind, v2_step(own->place, own->normal, -seen->grain)) > -SURE)
            continue;
        v2 nearest = {INFINITY, INFINITY};
        for (const spot *other = seen->spots; other < &seen->spots[seen->spot_count]; other++)
            if (other->group == seen->shown_as[own->kind] &&
                square_gap(other->place, own->place) < square_gap(nearest, own->place))
                nearest = other->place;
        aim(own, nearest, SPOT_SPACING * seen->grain);
        own->length *= 0.3f;
    }
}

bool comparison_strays(comparison *self, const glimpse *seen, const scrutiny *how, fauna_error *error) {
    const sketch *drawing = &self->drawing;
    size_t count = 0, edge_count = self->edge_count;
    for (size_t i = 0; i < seen->spot_count; i++)
        count += is_unexplained(drawing, seen, seen->spots[i]);
    self->missed = (float)count * SPOT_SPACING * SPOT_SPACING;
    if (!how->strays)
        return true;
    if (!RESERVE(self->edges, self->capacity, edge_count + MOST_STRAYS + 1, error))
        return false;
    v2 stud_places[GROUPS][MOST_STUDS];
    for (int paint = 0; paint < BODY; paint++)
        for (size_t i = 0; drawing->skin->has_kind[paint] && i < MOST_STUDS; i++)
            stud_places[paint][i] = sketch_stud_place(drawing, drawing->skin->studs[paint][i]);
    size_t stride = count / MOST_STRAYS + 1, passed = 0;
    edge *strays = &self->edges[edge_count], *next = strays;
    for (const spot *own = seen->spots; own < &seen->spots[seen->spot_count]; own++) {
        if (!is_unexplained(drawing, seen, *own) || passed++ % stride)
            continue;
        int group = seen->shown_as[own->group];
        *next = nearest_part(self, edge_count, group, own->place, stud_places[group]);
        next->length = STRAY_LENGTH * (float)stride;
        self->blame[next->point.influence.bones[0]] += (float)stride * SPOT_SPACING * SPOT_SPACING;
        aim(next, own->place, (group == BODY ? 2 : 4) * seen->grain);
        next += next->trust > 0;
    }
    send_lost_edges(self, seen);
    self->edge_count += (size_t)(next - strays);
    return true;
}
