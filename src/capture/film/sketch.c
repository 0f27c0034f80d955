#include "capture/film/sketch.h"

#include "base/memory.h"
#include "raster/coverage.h"

#include <string.h>

enum { NEARNESS_SHIFT = KIND_BITS + FACE_BITS, NEAREST = (1 << (32 - NEARNESS_SHIFT)) - 1 };

/* The first cell whose middle is not before `place`, keeping out of the margins. */
static inline int cell_from(float place, size_t count) {
    float within = clampf(place, SKETCH_MARGIN, (float)count - SKETCH_MARGIN);
    return (int)count - (int)((float)count + 0.5f - within);
}

static void fill_face(const sketch *self, v3 a, v3 b, v3 c, sketch_cell mark) {
    int top = cell_from(minf(a.y, minf(b.y, c.y)), self->height),
        bottom = cell_from(maxf(a.y, maxf(b.y, c.y)), self->height);
    if (top >= bottom)
        return;
    v3 low = a.y < b.y ? a : b, high = a.y < b.y ? b : a, middle = c;
    if (c.y < low.y) {
        middle = low;
        low = c;
    } else if (c.y > high.y) {
        middle = high;
        high = c;
    }
    v3 along = v3_scale(v3_sub(high, low), 1 / (high.y - low.y));
    v3 upper = v3_scale(v3_sub(middle, low), 1 / maxf(middle.y - low.y, 1e-9f)),
       lower = v3_scale(v3_sub(high, middle), 1 / maxf(high.y - middle.y, 1e-9f));
    for (int row = top; row < bottom; row++) {
        float y = (float)row + 0.5f;
        v3 from = v3_step(low, along, y - low.y),
           to = v3_step(middle, y < middle.y ? upper : lower, y - middle.y);
        int left = cell_from(minf(from.x, to.x), self->width),
            right = cell_from(maxf(from.x, to.x), self->width);
        if (left >= right)
            continue;
        float slope = (to.z - from.z) / (to.x - from.x);
        sketch_cell *cells = &self->cells[(size_t)row * self->width];
        for (int column = left; column < right; column++) {
            float nearness = clampf(from.z + slope * ((float)column + 0.5f - from.x), 0, NEAREST);
            sketch_cell own = (sketch_cell)(int32_t)nearness << NEARNESS_SHIFT | mark;
            cells[column] = own > cells[column] ? own : cells[column];
        }
    }
}

static box project(sketch *self, const fauna_transform *moves, const lens *view) {
    v3 outward = lens_outward(view);
    box bounds = EMPTY_BOX;
    skin_points(self->skin->vertices, self->skin->vertex_count, moves, self->posed);
    for (size_t v = 0; v < self->skin->vertex_count; v++) {
        v2 place = lens_project(view, self->posed[v]);
        self->places[v] = V3(place.x, place.y, v3_dot(self->posed[v], outward));
        bounds = box_with(bounds, self->places[v]);
    }
    return bounds;
}

bool sketch_draw(sketch *self, const fauna_transform *moves, const lens *view, span bounds, float cell,
                 fauna_error *error) {
    const effigy *skin = self->skin = self->roughly ? self->whole->rough : self->whole;
    size_t most = self->whole->vertex_count + self->whole->rough->vertex_count;
    if (!(self->posed || (self->posed = NEW(v3, most, error))) ||
        !(self->places || (self->places = NEW(v3, most, error))))
        return false;
    box taken = project(self, moves, view);
    span shown = span_within((span){{taken.low.x, taken.low.y}, {taken.high.x, taken.high.y}}, bounds);
    /* The grid keeps its place in the picture, so that two poses are judged on the same pixels. */
    self->cell = cell;
    self->corner = v2_scale(
        V2(floorf(shown.low.x / cell) - SKETCH_MARGIN, floorf(shown.low.y / cell) - SKETCH_MARGIN), cell);
    self->width = (size_t)((shown.high.x - self->corner.x) / cell) + 1 + SKETCH_MARGIN;
    self->height = (size_t)((shown.high.y - self->corner.y) / cell) + 1 + SKETCH_MARGIN;
    if (!RESERVE(self->cells, self->capacity, self->width * self->height, error))
        return false;
    memset(self->cells, 0, self->width * self->height * sizeof *self->cells);
    v3 start = V3(self->corner.x, self->corner.y, taken.low.z),
       scale = V3(1 / cell, 1 / cell, NEAREST / maxf(taken.high.z - taken.low.z, 1e-12f));
    for (size_t v = 0; v < skin->vertex_count; v++)
        self->places[v] = v3_mul(v3_sub(self->places[v], start), scale);
    for (uint32_t f = 0; f < skin->face_count; f++) {
        const uint32_t *corners = skin->faces[f].corners;
        v3 a = self->places[corners[0]], b = self->places[corners[1]], c = self->places[corners[2]];
        if (!self->whole->solid || v2_winding(V2(a.x, a.y), V2(b.x, b.y), V2(c.x, c.y)) < 0)
            fill_face(self, a, b, c, f << KIND_BITS | (skin->faces[f].kind + 1U));
    }
    return true;
}

void sketch_free(sketch *self) {
    free(self->posed);
    free(self->places);
    free(self->cells);
    *self = (sketch){self->whole};
}

bool sketch_try_solid(effigy *skin, float grain, fauna_error *error) {
    fauna_pose rest; /* its entries are its moves too */
    fauna_bind_pose(&rest);
    sketch drawings[2] = {{skin}, {skin}};
    size_t covered = 0, changed = 0;
    bool done = true;
    for (aspect from = FROM_FRONT; done && from < ASPECTS; from++) {
        lens view = lens_make(from, V2(1 / grain, 1 / grain), V2(0, 0));
        for (size_t solid = 0; done && solid < 2; solid++) {
            skin->solid = solid;
            done = sketch_draw(&drawings[solid], rest.bones, &view, BOUNDLESS, 3, error);
        }
        for (size_t i = 0; done && i < drawings->width * drawings->height; i++) {
            sketch_cell both = drawings[0].cells[i], front = drawings[1].cells[i];
            covered += both != 0;
            changed += both && (!front || (both - front) >> NEARNESS_SHIFT > NEAREST / 50);
        }
    }
    skin->solid = 100 * changed < covered;
    sketch_free(&drawings[0]);
    sketch_free(&drawings[1]);
    return done;
}

sketch_cell sketch_at(const sketch *self, v2 place) {
    v2 at = v2_scale(v2_sub(place, self->corner), 1 / self->cell);
    bool within = at.x >= 0 && at.y >= 0 && at.x < (float)self->width && at.y < (float)self->height;
    return within ? self->cells[(size_t)at.y * self->width + (size_t)at.x] : 0;
}

stud sketch_stud(const sketch *self, size_t column, size_t row) {
    uint32_t face = cell_face(self->cells[row * self->width + column]);
    v2 corners[3];
    for (size_t k = 0; k < 3; k++) {
        v3 place = self->places[self->skin->faces[face].corners[k]];
        corners[k] = V2(place.x, place.y);
    }
    v3 weights = v3_max(barycentric(corners, V2((float)column + 0.5f, (float)row + 0.5f)), v3_all(1e-6f));
    weights = v3_min(weights, v3_all(1));
    return (stud){face, v3_scale(weights, 1 / (weights.x + weights.y + weights.z))};
}

v2 sketch_stud_place(const sketch *self, stud point) {
    v3 at = triangle_mix(self->places, self->skin->faces[point.face].corners, point.weights);
    return v2_step(self->corner, V2(at.x, at.y), self->cell);
}
