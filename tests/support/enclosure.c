#include "support/enclosure.h"

#include "base/plane.h"

#include <stdlib.h>

enum { SQUARES = 512 };

/* The points as seen along X, sorted into squares. */
typedef struct target {
    const v3 *points;
    span bounds;
    uint32_t *firsts, *nexts; /* chains of point numbers, from 1 */
    int *windings;
    float scale; /* squares a metre */
} target;

static v2 from_the_side(v3 point) {
    return V2(point.y, point.z);
}

static size_t square_at(const target *self, v3 point) {
    v2 at = v2_scale(v2_sub(from_the_side(point), self->bounds.low), self->scale);
    return (size_t)clampf(at.y, 0, SQUARES - 1) * SQUARES + (size_t)clampf(at.x, 0, SQUARES - 1);
}

/* Exact in doubles, and the opposite for an edge's other triangle, so that no ray slips between two. */
static double side_of(v2 a, v2 b, v2 point) {
    v2 from = v2_sub(a, point), to = v2_sub(b, point);
    double side = (double)from.x * (double)to.y - (double)from.y * (double)to.x;
    return side != 0 ? side : 1e-300 * (double)(a.y != b.y ? a.y - b.y : b.x - a.x);
}

static void cross_square(const target *self, const v3 *corners, box bounds, size_t square) {
    v2 a = from_the_side(corners[0]), b = from_the_side(corners[1]), c = from_the_side(corners[2]);
    for (uint32_t next = self->firsts[square]; next; next = self->nexts[next - 1]) {
        v3 point = self->points[next - 1];
        if ((point.x > bounds.high.x) | (point.y < bounds.low.y) | (point.y > bounds.high.y) |
            (point.z < bounds.low.z) | (point.z > bounds.high.z))
            continue;
        double u = side_of(b, c, from_the_side(point)), v = side_of(c, a, from_the_side(point)),
               w = side_of(a, b, from_the_side(point));
        if (!(u > 0 && v > 0 && w > 0) && !(u < 0 && v < 0 && w < 0))
            continue;
        if ((u * (double)corners[0].x + v * (double)corners[1].x + w * (double)corners[2].x) / (u + v + w) >
            (double)point.x)
            self->windings[next - 1] += u > 0 ? 1 : -1;
    }
}

static void cross_triangle(const target *self, const v3 *corners) {
    box own = box_around(corners, 3);
    size_t first = square_at(self, own.low), last = square_at(self, own.high);
    for (size_t row = first / SQUARES; row <= last / SQUARES; row++)
        for (size_t column = first % SQUARES; column <= last % SQUARES; column++)
            cross_square(self, corners, own, row * SQUARES + column);
}

void find_enclosed(const fauna_mesh *mesh, const v3 *points, size_t count, bool *inside) {
    target self = {points, EMPTY_SPAN, zeroed((size_t)SQUARES * SQUARES, sizeof(uint32_t)),
                   zeroed(count, sizeof(uint32_t)), zeroed(count, sizeof(int))};
    for (size_t i = 0; i < count; i++)
        self.bounds = span_with(self.bounds, from_the_side(points[i]));
    self.scale = SQUARES / maxf(span_size(self.bounds).x, span_size(self.bounds).y);
    for (size_t i = 0; i < count; i++) {
        size_t square = square_at(&self, points[i]);
        self.nexts[i] = self.firsts[square];
        self.firsts[square] = (uint32_t)i + 1;
    }
    for (const uint32_t *corner = mesh->indices; corner < &mesh->indices[3 * mesh->triangle_count];
         corner += 3)
        cross_triangle(&self, (v3[]){mesh->positions[corner[0]], mesh->positions[corner[1]],
                                     mesh->positions[corner[2]]});
    for (size_t i = 0; i < count; i++)
        inside[i] = self.windings[i] > 0;
    free(self.firsts);
    free(self.nexts);
    free(self.windings);
}
