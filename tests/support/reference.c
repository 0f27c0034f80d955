#include "support/reference.h"

#include "base/vector.h"

static double length3(double x, double y, double z) {
    return sqrt(x * x + y * y + z * z);
}

static double ellipsoid(const fauna_solid *solid, const double p[3]) {
    double a = (double)solid->radii.x, b = (double)solid->radii.y, c = (double)solid->radii.z;
    double level = length3(p[0] / a, p[1] / b, p[2] / c),
           slope = length3(p[0] / a / a, p[1] / b / b, p[2] / c / c);
    return fmax(level * (level - 1) / slope, -fmin(a, fmin(b, c)));
}

static double ball_of_cone(const fauna_solid *solid, const double offset[3], double share) {
    v3 run = v3_sub(solid->end, solid->center);
    return length3(offset[0] - share * (double)run.x, offset[1] - share * (double)run.y,
                   offset[2] - share * (double)run.z) -
           ((1 - share) * (double)solid->radius + share * (double)solid->end_radius);
}

/* The nearest of all the balls between its two, by ternary search. */
static double cone(const fauna_solid *solid, const double offset[3]) {
    double low = 0, high = 1;
    for (int step = 0; step < 60; step++) {
        double third = (high - low) / 3;
        if (ball_of_cone(solid, offset, low + third) < ball_of_cone(solid, offset, high - third))
            high -= third;
        else
            low += third;
    }
    return ball_of_cone(solid, offset, low);
}

static double lens(const fauna_solid *solid, const double p[3]) {
    double width = (double)solid->radii.x, height = (double)solid->radii.y;
    double arc = (width * width + height * height) / (2 * height);
    double upper = hypot(p[0], p[1] + arc - height) - arc, lower = hypot(p[0], p[1] - arc + height) - arc;
    return fmax(fmax(upper, lower), fabs(p[2]) - (double)solid->radii.z);
}

static double fin(const fauna_solid *solid, const double p[3]) {
    double nearest = (double)INFINITY, winding = 0;
    for (size_t i = 0; i < solid->corner_count; i++) {
        fauna_vec2 from = solid->corners[i], to = solid->corners[(i + 1) % solid->corner_count];
        double ax = (double)from.x - p[0], ay = (double)from.y - p[1], bx = (double)to.x - p[0],
               by = (double)to.y - p[1];
        double share = fmin(fmax(-(ax * (bx - ax) + ay * (by - ay)) / pow(hypot(bx - ax, by - ay), 2), 0), 1);
        nearest = fmin(nearest, hypot(ax + share * (bx - ax), ay + share * (by - ay)));
        winding += atan2(ax * by - ay * bx, ax * bx + ay * by);
    }
    return hypot(fabs(winding) > 1 ? 0 : nearest, p[2]) - (double)solid->thickness / 2;
}

static double solid_distance(const fauna_solid *solid, const double point[3]) {
    const double offset[3] = {point[0] - (double)solid->center.x, point[1] - (double)solid->center.y,
                              point[2] - (double)solid->center.z};
    if (solid->kind.id == FAUNA_CONE.id)
        return cone(solid, offset);
    const v3 axes[3] = {LEFT, UP, FORWARD};
    double local[3];
    for (size_t i = 0; i < 3; i++) {
        v3 axis = quat_apply(solid->rotation, axes[i]);
        local[i] = offset[0] * (double)axis.x + offset[1] * (double)axis.y + offset[2] * (double)axis.z;
    }
    if (solid->kind.id == FAUNA_ELLIPSOID.id)
        return ellipsoid(solid, local);
    return solid->kind.id == FAUNA_LENS.id ? lens(solid, local) : fin(solid, local);
}

static double smooth_minimum(double a, double b, double k) {
    double h = fmax(k - fabs(a - b), 0);
    return fmin(a, b) - (k > 0 ? h * h / (4 * k) : 0);
}

double reference_distance(const fauna_solid *solids, size_t count, const double point[3]) {
    double field = (double)INFINITY;
    for (const fauna_solid *solid = solids; solid < &solids[count]; solid++) {
        double own = solid_distance(solid, point), blend = (double)solid->blend;
        field = solid->carves ? -smooth_minimum(-field, own, blend) : smooth_minimum(field, own, blend);
    }
    return field;
}

double reference_distance_at(const fauna_solid *solids, size_t count, v3 point) {
    return reference_distance(solids, count,
                              (const double[3]){(double)point.x, (double)point.y, (double)point.z});
}
