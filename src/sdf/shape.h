/* A solid made ready to evaluate, and the distance to each kind.
 *
 * The functions have no branches, so loops over them vectorise. A caller that ignores the gradient does
 * not pay for it. */
#ifndef FAUNA_SDF_SHAPE_H
#define FAUNA_SDF_SHAPE_H

#include "base/vector.h"

#include <fauna/sdf.h>

/* The distance where there is no solid at all. */
#define FAR_AWAY 1e30f

/* The solid kinds; a round ellipsoid, which is quicker; and the half space that caps a shape at a box. */
typedef enum shape_kind {
    SHAPE_ELLIPSOID,
    SHAPE_CONE,
    SHAPE_LENS,
    SHAPE_FIN,
    SHAPE_BALL,
    SHAPE_WALL
} shape_kind;

typedef struct fin_edge {
    fauna_vec2 start, end;
    float over_length_squared;
} fin_edge;

typedef struct shape {
    shape_kind kind;
    float sign; /* 1 adds, -1 carves */
    float blend;
    float half_over_blend; /* 0 for a sharp join */
    v3 origin;
    basis axes;        /* a cone and a wall use only z */
    ball bound;        /* holds the solid */
    float least_slope; /* outside `bound`, the distance is at least this share of the distance to it */
    union {
        struct {
            v3 over_radii;
            float least, most;
        } ellipsoid;
        struct {
            float length, radius, sine, tangent;
        } cone;
        struct {
            float arc_radius, arc_offset, half_depth;
        } lens;
        struct {
            const fin_edge *edges;
            size_t edge_count;
            float half_thickness;
        } fin;
    };
} shape;

typedef struct reading {
    float distance;
    v3 gradient;
} reading;

/* A fin's edges go into `edges`, which must outlive the shape. */
shape shape_from_solid(const fauna_solid *solid, fin_edge *edges);

/* Carves away all that lies behind the plane. */
shape shape_wall(v3 point, v3 inward);

reading shape_read(const shape *self, v3 point);

/* A ball that holds every point whose distance is at most `distance`. */
static inline ball shape_extent(const shape *self, float distance) {
    return (ball){self->bound.center, 1.001f * (self->bound.radius + maxf(distance, 0) / self->least_slope)};
}

/* A quick test that the distance exceeds `distance` all over the region. False means "not sure". */
static inline bool shape_surely_beyond(const shape *self, ball region, float distance) {
    ball extent = shape_extent(self, distance);
    v3 apart = v3_sub(extent.center, region.center);
    return v3_dot(apart, apart) > squared(extent.radius + region.radius);
}

static inline v3 shape_local(const shape *self, v3 point) {
    return basis_project(&self->axes, v3_sub(point, self->origin));
}

/* The distance to the tangent plane where the ray from the centre leaves the ellipsoid. That overstates
 * the depth along a long axis, so the depth is capped at the least radius. */
static inline reading ellipsoid_read(const shape *self, v3 point) {
    v3 over = self->ellipsoid.over_radii, unit = v3_mul(shape_local(self, point), over);
    v3 normal = v3_mul(unit, over);
    float least = self->ellipsoid.least, nudge = 1e-12f; /* keeps the centre from 0/0 */
    float level = sqrtf(v3_dot(unit, unit) + nudge);
    float over_slope = 1 / sqrtf(v3_dot(normal, normal) + nudge / (least * least));
    float distance = level * (level - 1) * over_slope;
    v3 gradient = v3_step(v3_scale(normal, (2 - 1 / level) * over_slope), v3_mul(v3_mul(normal, over), over),
                          -distance * over_slope * over_slope);
    gradient = v3_scale(gradient, distance > -least ? 1.0f : 0.0f);
    return (reading){maxf(distance, -least), basis_apply(&self->axes, gradient)};
}

static inline reading ball_read(const shape *self, v3 point) {
    v3 offset = v3_sub(point, self->origin);
    float away = v3_length(offset);
    return (reading){away - self->bound.radius, v3_scale(offset, 1 / maxf(away, 1e-20f))};
}

/* Exact: the distance to the nearest of the balls that sweep out the hull. */
static inline reading cone_read(const shape *self, v3 point) {
    v3 offset = v3_sub(point, self->origin);
    float along = v3_dot(offset, self->axes.z), across = v3_length(v3_step(offset, self->axes.z, -along));
    float at = clampf(along - across * self->cone.tangent, 0, self->cone.length);
    float away = sqrtf(across * across + squared(along - at));
    return (reading){away - (self->cone.radius - self->cone.sine * at),
                     v3_scale(v3_step(offset, self->axes.z, -at), 1 / maxf(away, 1e-20f))};
}

/* The overlap of two round bars and a slab. */
static inline reading lens_read(const shape *self, v3 point) {
    v3 local = shape_local(self, point);
    float rise = fabsf(local.y) + self->lens.arc_offset, away = sqrtf(local.x * local.x + rise * rise);
    float almond = away - self->lens.arc_radius, slab = fabsf(local.z) - self->lens.half_depth;
    float on_arc = almond > slab ? 1.0f : 0.0f, scale = on_arc / maxf(away, 1e-20f);
    v3 gradient = V3(local.x * scale, copysignf(rise, local.y) * scale, copysignf(1 - on_arc, local.z));
    return (reading){maxf(almond, slab), basis_apply(&self->axes, gradient)};
}

static inline reading wall_read(const shape *self, v3 point) {
    return (reading){v3_dot(v3_sub(point, self->origin), self->axes.z), self->axes.z};
}

/* A fin is read an edge at a time. */
typedef struct fin_rim {
    fauna_vec2 offset; /* from the nearest edge so far */
    float square;      /* of the offset's length */
    float outside;     /* 1 while the edges so far leave the point outside, else 0 */
} fin_rim;

#define NO_RIM ((fin_rim){{0, 0}, FAR_AWAY, 1})

static inline fin_rim fin_visit_edge(fin_rim so_far, fin_edge edge, v3 local) {
    float run_x = edge.end.x - edge.start.x, run_y = edge.end.y - edge.start.y;
    float x = local.x - edge.start.x, y = local.y - edge.start.y;
    bool crosses =
        ((local.y >= edge.start.y) != (local.y >= edge.end.y)) & ((run_x * y > run_y * x) == (run_y > 0));
    float at = clampf((x * run_x + y * run_y) * edge.over_length_squared, 0, 1);
    x -= run_x * at;
    y -= run_y * at;
    float square = x * x + y * y;
    bool nearer = square < so_far.square;
    return (fin_rim){{nearer ? x : so_far.offset.x, nearer ? y : so_far.offset.y},
                     minf(square, so_far.square),
                     crosses ? 1 - so_far.outside : so_far.outside};
}

static inline reading fin_finish(const shape *self, fin_rim whole, v3 local) {
    v3 offset = V3(whole.offset.x * whole.outside, whole.offset.y * whole.outside, local.z);
    float away = sqrtf(whole.square * whole.outside + local.z * local.z);
    return (reading){away - self->fin.half_thickness,
                     basis_apply(&self->axes, v3_scale(offset, 1 / maxf(away, 1e-20f)))};
}

typedef struct joined {
    float distance;
    float share; /* how much of the result is the shape's, 0 to 1 */
} joined;

/* Applies a shape, at distance `own`, to the field so far: the quadratic smooth minimum, or for one that
 * carves the matching maximum. Outside the blend radius it returns one input bit for bit, which is what
 * lets the mesher drop shapes without changing a sample. */
static inline joined shape_join(const shape *self, float so_far, float own) {
    float other = self->sign * so_far, overlap = maxf(self->blend - fabsf(other - own), 0);
    float minor = overlap * self->half_over_blend;
    return (joined){self->sign * (minf(other, own) - 0.5f * overlap * minor),
                    own < other ? 1 - minor : minor};
}

static inline v3 shape_join_gradient(const shape *self, v3 so_far, v3 own, float share) {
    return v3_step(v3_scale(so_far, 1 - share), own, self->sign * share);
}

#endif
