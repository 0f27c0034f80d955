#include "sdf/shape.h"

static void prepare_cone(shape *self, const fauna_solid *solid) {
    float length = v3_distance(solid->center, solid->end), taper = solid->radius - solid->end_radius;
    self->axes.z = v3_unit(v3_sub(solid->end, solid->center));
    self->cone.radius = solid->radius;
    if (fabsf(taper) < length * 0.999999f) {
        self->cone.length = length;
        self->cone.sine = taper / length;
        self->cone.tangent = self->cone.sine / sqrtf(1 - squared(self->cone.sine));
    } else if (taper < 0) { /* the second ball holds the first */
        self->origin = solid->end;
        self->cone.radius = solid->end_radius;
    }
    self->bound =
        (ball){v3_lerp(solid->center, solid->end, 0.5f), length / 2 + maxf(solid->radius, solid->end_radius)};
}

static void prepare_fin(shape *self, const fauna_solid *solid, fin_edge *edges) {
    for (size_t i = 0; i < solid->corner_count; i++) {
        fauna_vec2 start = solid->corners[i], end = solid->corners[(i + 1) % solid->corner_count];
        edges[i] =
            (fin_edge){start, end, 1 / maxf(squared(end.x - start.x) + squared(end.y - start.y), 1e-20f)};
        self->bound.radius =
            maxf(self->bound.radius, v3_length(V3(start.x, start.y, 0)) + solid->thickness / 2);
    }
    self->fin.edges = edges;
    self->fin.edge_count = solid->corner_count;
    self->fin.half_thickness = solid->thickness / 2;
}

shape shape_from_solid(const fauna_solid *solid, fin_edge *edges) {
    bool blends = solid->blend > 1e-12f;
    shape self = {.kind = (shape_kind)solid->kind.id,
                  .sign = solid->carves ? -1.0f : 1.0f,
                  .blend = blends ? solid->blend : 0,
                  .half_over_blend = blends ? 0.5f / solid->blend : 0,
                  .origin = solid->center,
                  .bound.center = solid->center,
                  .least_slope = 1};
    if (self.kind == SHAPE_CONE) {
        prepare_cone(&self, solid);
        return self;
    }
    v3 radii = solid->radii;
    self.axes = quat_basis(quat_unit(solid->rotation));
    if (self.kind == SHAPE_FIN) {
        prepare_fin(&self, solid, edges);
    } else if (self.kind == SHAPE_LENS) {
        self.lens.arc_radius = (squared(radii.x) + squared(radii.y)) / (2 * radii.y);
        self.lens.arc_offset = self.lens.arc_radius - radii.y;
        self.lens.half_depth = radii.z;
        self.bound.radius = v3_length(radii);
        self.least_slope = 0.7f * radii.x / self.lens.arc_radius; /* off a tip, by the slab's edge */
    } else if (v3_least(radii) == v3_most(radii)) {
        self.kind = SHAPE_BALL;
        self.bound.radius = radii.x;
    } else {
        self.ellipsoid.over_radii = V3(1 / radii.x, 1 / radii.y, 1 / radii.z);
        self.ellipsoid.least = v3_least(radii);
        self.bound.radius = self.ellipsoid.most = v3_most(radii);
        float flatness = self.ellipsoid.least / self.ellipsoid.most;
        self.least_slope = 2 * flatness / (1 + squared(flatness)); /* Kantorovich's inequality */
    }
    return self;
}

shape shape_wall(v3 point, v3 inward) {
    return (shape){.kind = SHAPE_WALL, .sign = -1, .origin = point, .axes.z = inward};
}

reading shape_read(const shape *self, v3 point) {
    switch (self->kind) {
    case SHAPE_ELLIPSOID:
        return ellipsoid_read(self, point);
    case SHAPE_CONE:
        return cone_read(self, point);
    case SHAPE_LENS:
        return lens_read(self, point);
    case SHAPE_BALL:
        return ball_read(self, point);
    case SHAPE_WALL:
        return wall_read(self, point);
    case SHAPE_FIN:
        break;
    }
    v3 local = shape_local(self, point);
    fin_rim so_far = NO_RIM;
    for (size_t e = 0; e < self->fin.edge_count; e++)
        so_far = fin_visit_edge(so_far, self->fin.edges[e], local);
    return fin_finish(self, so_far, local);
}
