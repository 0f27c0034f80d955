#include "support/enclosure.h"

#include "base/plane.h"

#include <stdlib.h>

enum { SQUARES = 384 };

/* A ray both ways along X. */
typedef struct ray {
    v3 from;
    uint32_t next; /* in its square, from 1 */
    int winding;
    bool ahead, behind; /* whether it meets anything */
} ray;

/* Rays sorted into squares. */
typedef struct volley {
    ray *rays;
    uint32_t *firsts;
    span bounds;
    float scale; /* squares a metre */
} volley;

static v2 from_the_side(v3 point) {
    return V2(point.y, point.z);
}

/* Brings that axis to X. */
static v3 turned(v3 point, int axis) {
    return axis == 0 ? point : axis == 1 ? V3(point.y, point.z, point.x) : V3(point.z, point.x, point.y);
}

static size_t square_at(const volley *self, v3 point) {
    v2 at = v2_scale(v2_sub(from_the_side(point), self->bounds.low), self->scale);
    return (size_t)clampf(at.y, 0, SQUARES - 1) * SQUARES + (size_t)clampf(at.x, 0, SQUARES - 1);
}

/* Never zero, and the opposite for an edge's other triangle, so that no ray slips between two. */
static double side_of(v3 a, v3 b, v3 point) {
    v3 from = v3_sub(a, point), to = v3_sub(b, point);
    double side = (double)from.y * (double)to.z - (double)from.z * (double)to.y;
    return side != 0 ? side : 1e-200 * (double)(a.z != b.z ? a.z - b.z : b.y - a.y);
}

static void meet(ray *self, v3 a, v3 b, v3 c) {
    double u = side_of(b, c, self->from), v = side_of(c, a, self->from), w = side_of(a, b, self->from);
    if (!(u > 0 && v > 0 && w > 0) && !(u < 0 && v < 0 && w < 0))
        return;
    bool ahead = (u * (double)a.x + v * (double)b.x + w * (double)c.x) / (u + v + w) > (double)self->from.x;
    *(ahead ? &self->ahead : &self->behind) = true;
    self->winding += ahead ? (u > 0 ? 1 : -1) : 0;
}

static void cross_triangle(const volley *self, v3 a, v3 b, v3 c) {
    v3 low = v3_min(a, v3_min(b, c)), high = v3_max(a, v3_max(b, c));
    if (high.y < self->bounds.low.x || low.y > self->bounds.high.x || high.z < self->bounds.low.y ||
        low.z > self->bounds.high.y)
        return;
    size_t first = square_at(self, low), last = square_at(self, high);
    for (size_t row = first / SQUARES; row <= last / SQUARES; row++)
        for (size_t column = first % SQUARES; column <= last % SQUARES; column++)
            for (uint32_t next = self->firsts[row * SQUARES + column]; next;
                 next = self->rays[next - 1].next) {
                ray *own = &self->rays[next - 1];
                if ((own->from.y >= low.y) & (own->from.y <= high.y) & (own->from.z >= low.z) &
                    (own->from.z <= high.z))
                    meet(own, a, b, c);
            }
}

/* The caller frees them. */
static ray *cast_rays(const fauna_mesh *mesh, const v3 *points, const uint32_t *chosen, size_t count,
                      int axis) {
    volley self = {zeroed(count + 1, sizeof(ray)), zeroed((size_t)SQUARES * SQUARES, sizeof(uint32_t)),
                   EMPTY_SPAN};
    for (size_t i = 0; i < count; i++) {
        self.rays[i].from = turned(points[chosen[i]], axis);
        self.bounds = span_with(self.bounds, from_the_side(self.rays[i].from));
    }
    /* A few rays close together get few squares, or each triangle would cover many. */
    self.scale = minf(SQUARES, 2 * sqrtf((float)count)) /
                 maxf(maxf(span_size(self.bounds).x, span_size(self.bounds).y), 1e-6f);
    for (size_t i = 0; i < count; i++) {
        uint32_t *first = &self.firsts[square_at(&self, self.rays[i].from)];
        self.rays[i].next = *first;
        *first = (uint32_t)i + 1;
    }
    for (const uint32_t *corner = mesh->indices; count && corner < &mesh->indices[3 * mesh->triangle_count];
         corner += 3)
        cross_triangle(&self, turned(mesh->positions[corner[0]], axis),
                       turned(mesh->positions[corner[1]], axis), turned(mesh->positions[corner[2]], axis));
    free(self.firsts);
    return self.rays;
}

size_t find_exposed(const fauna_mesh *mesh, const v3 *points, size_t count, uint32_t *exposed) {
    for (size_t i = 0; i < count; i++)
        exposed[i] = (uint32_t)i;
    /* The list holds those known to be exposed, and then those still in doubt. */
    size_t known = 0;
    for (int axis = 0; axis < 3; axis++) {
        size_t first = known, kept = known;
        ray *rays = cast_rays(mesh, points, &exposed[first], count - first, axis);
        for (size_t i = first; i < count; i++) {
            const ray *own = &rays[i - first];
            uint32_t point = exposed[i];
            if (own->winding > 0)
                continue;
            bool seen = !own->ahead || !own->behind;
            exposed[kept++] = seen ? exposed[known] : point;
            if (seen)
                exposed[known++] = point;
        }
        count = kept;
        free(rays);
    }
    return known;
}

static float distance_to_edge(v3 a, v3 b, v3 point) {
    v3 edge = v3_sub(b, a);
    float along = v3_dot(v3_sub(point, a), edge) / maxf(v3_dot(edge, edge), 1e-30f);
    return v3_distance(point, v3_step(a, edge, clampf(along, 0, 1)));
}

static float distance_to_triangle(const v3 *corners, v3 point) {
    v3 normal = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
    float nearest = INFINITY;
    bool over_face = true;
    for (size_t c = 0; c < 3; c++) {
        v3 from = corners[c], to = corners[(c + 1) % 3];
        nearest = minf(nearest, distance_to_edge(from, to, point));
        over_face = over_face && v3_dot(v3_cross(v3_sub(to, from), v3_sub(point, from)), normal) > 0;
    }
    return over_face ? fabsf(v3_dot(v3_sub(point, corners[0]), normal)) / v3_length(normal) : nearest;
}

float distance_to_mesh(const fauna_mesh *mesh, v3 point) {
    float nearest = INFINITY;
    for (const uint32_t *corner = mesh->indices; corner < &mesh->indices[3 * mesh->triangle_count];
         corner += 3) {
        const v3 own[] = {mesh->positions[corner[0]], mesh->positions[corner[1]], mesh->positions[corner[2]]};
        v3 low = v3_min(own[0], v3_min(own[1], own[2])), high = v3_max(own[0], v3_max(own[1], own[2]));
        v3 gap = v3_sub(point, v3_max(low, v3_min(high, point)));
        if (v3_dot(gap, gap) < nearest * nearest)
            nearest = minf(nearest, distance_to_triangle(own, point));
    }
    return nearest;
}
