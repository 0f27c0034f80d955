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

static inline reading read_any(const shape *self, v3 point) {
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
    v3 local = shape_local(self, point), outline = NO_OUTLINE;
    for (size_t e = 0; e < self->fin.edge_count; e++)
        outline = fin_visit_edge(outline, self->fin.edges[e], local);
    return fin_finish(self, outline, local);
}

reading shape_read(const shape *self, v3 point) {
    return read_any(self, point);
}

/* An ellipsoid's distance can be steeper than 1. It is (level - 1) x level / slope, where level and slope
 * are lengths of linear maps of the point. Each is convex, so its tangent bounds it from below, and
 * expanding its square bounds it from above. */
static bracket ellipsoid_bracket(const shape *self, ball region) {
    float least = self->ellipsoid.least, most = self->ellipsoid.most, r = region.radius;
    v3 over = self->ellipsoid.over_radii, unit = v3_mul(shape_local(self, region.center), over);
    v3 normal = v3_mul(unit, over);
    float level = maxf(v3_length(unit), 1e-15f), slope = maxf(v3_length(normal), 1e-15f / least);
    float bend = v3_length(v3_mul(v3_mul(normal, over), over));

    float level_low = maxf(level - r * slope / level, 0), slope_low = maxf(slope - r * bend / slope, 1e-15f);
    float level_high = sqrtf(level * level + 2 * r * slope + squared(r / least));
    float slope_high = sqrtf(slope * slope + 2 * r * bend + squared(r / (least * least)));
    float ratio_low = clampf(level_low / slope_high, least, most);
    float ratio_high = clampf(level_high / slope_low, least, most);
    float low = (level_low - 1) * (level_low > 1 ? ratio_low : ratio_high);
    float high = (level_high - 1) * (level_high > 1 ? ratio_high : ratio_low);
    /* It never exceeds the true distance, and so neither the distance to any point of the surface. */
    float from_center = v3_distance(region.center, self->origin);
    if (level > 1)
        high = minf(high, from_center * (1 - 1 / level) + r);
    return (bracket){maxf(low, -least), maxf(level * (level - 1) / slope, -least), maxf(high, -least)};
}

bracket shape_bracket(const shape *self, ball region) {
    bracket result;
    if (self->kind == SHAPE_ELLIPSOID) {
        result = ellipsoid_bracket(self, region);
    } else {
        float middle = read_any(self, region.center).distance;
        result = (bracket){middle - region.radius, middle, middle + region.radius};
    }
    float arcs = self->kind == SHAPE_LENS ? self->lens.arc_radius : 0;
    float rounding = 1e-4f * (fabsf(result.middle) + self->bound.radius + region.radius) + 1e-6f * arcs;
    return (bracket){result.low - rounding, result.middle, result.high + rounding};
}
