#include "anatomy/pressure.h"

#include "base/cholesky.h"

/* A point's lever on each of the three equations: of force, of roll and of pitch. */
static void levers_of(const fauna_support *point, v3 center, float size, double levers[3]) {
    levers[0] = 1;
    levers[1] = (double)((point->place.x - center.x) / size);
    levers[2] = (double)((point->place.z - center.z) / size);
}

/* Presses a plane onto the points that have a force, and returns the one that would pull hardest, or NULL. */
static fauna_support *press(fauna_support *points, size_t count, v3 center, float size) {
    /* A little stiffness of its own keeps the plane from tipping over points that lie in a line. */
    double matrix[9] = {[4] = 1e-7, [8] = 1e-7}, plane[3] = {1, 0, 0}, levers[3];
    for (size_t i = 0; i < count; i++) {
        levers_of(&points[i], center, size, levers);
        normal_equations_add(matrix, plane, 3, levers, 0, points[i].force != 0);
    }
    cholesky_factor(matrix, 3);
    cholesky_solve(matrix, 3, plane);
    fauna_support *pulling = NULL;
    for (fauna_support *point = points; point < &points[count]; point++) {
        levers_of(point, center, size, levers);
        if (point->force != 0)
            point->force = (float)(plane[0] + plane[1] * levers[1] + plane[2] * levers[2]);
        if (point->force < (pulling ? pulling->force : 0))
            pulling = point;
    }
    return pulling;
}

bool share_weight(fauna_support *points, size_t count, float weight, v3 center) {
    float size = 1e-6f, total = 0;
    for (size_t i = 0; i < count; i++) {
        size = maxf(size, v3_distance(points[i].place, center));
        points[i].force = 1;
    }
    for (fauna_support *pulling; (pulling = press(points, count, center, size));)
        pulling->force = 0;
    v3 pressed = ORIGIN;
    for (size_t i = 0; i < count; i++)
        total += points[i].force;
    for (size_t i = 0; i < count; i++) {
        pressed = v3_step(pressed, points[i].place, points[i].force / total);
        points[i].force *= weight / total;
    }
    return v3_length(v3_across(v3_sub(pressed, center), UP)) < 1e-3f * size;
}
