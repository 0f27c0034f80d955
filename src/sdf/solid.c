#include "sdf/solid.h"

#include "base/error.h"

const char *const SOLID_KIND_NAMES[FAUNA_SOLID_KIND_COUNT] = {"ellipsoid", "cone", "lens", "fin"};
const char *const PART_NAMES[FAUNA_PART_COUNT] = {"body",      "jaw",    "horn",    "teeth",      "tongue",
                                                  "appendage", "hoof",   "eyeball", "ear",        "limb",
                                                  "tail",      "wattle", "eyelid",  "lower_teeth"};

/* The arcs of a flatter one are so large that their rounding would outweigh its height. */
enum { FLATTEST_LENS = 1000 };

bool fauna_solid_kind_valid(fauna_solid_kind kind) {
    return kind.id >= 0 && kind.id < FAUNA_SOLID_KIND_COUNT;
}

bool fauna_part_valid(fauna_part part) {
    return part.id >= 0 && part.id < FAUNA_PART_COUNT;
}

bool fauna_tag_valid(fauna_tag tag) {
    return tag.id >= 0 && tag.id <= UINT8_MAX;
}

fauna_solid fauna_ellipsoid(v3 center, v3 radii) {
    return (fauna_solid){.kind = FAUNA_ELLIPSOID, .center = center, .rotation = NO_ROTATION, .radii = radii};
}

fauna_solid fauna_cone(v3 start, float radius, v3 end, float end_radius) {
    return (fauna_solid){.kind = FAUNA_CONE,
                         .center = start,
                         .rotation = NO_ROTATION,
                         .end = end,
                         .radius = radius,
                         .end_radius = end_radius};
}

fauna_solid fauna_lens(v3 center, v3 radii) {
    return (fauna_solid){.kind = FAUNA_LENS, .center = center, .rotation = NO_ROTATION, .radii = radii};
}

fauna_solid fauna_fin(v3 center, const fauna_vec2 *corners, size_t count, float thickness) {
    fauna_solid fin = {.kind = FAUNA_FIN,
                       .center = center,
                       .rotation = NO_ROTATION,
                       .thickness = thickness,
                       .corner_count = corners ? count : 0};
    for (size_t i = 0; i < fin.corner_count && i < FAUNA_MAX_FIN_CORNERS; i++)
        fin.corners[i] = corners[i];
    return fin;
}

static bool check_between(const char *name, float value, float low, fauna_error *error) {
    if (value >= low && value <= LARGEST_SIZE)
        return true;
    return REFUSE(error, "%s has %g; it must be from %g to %g", name, (double)value, (double)low,
                  (double)LARGEST_SIZE);
}

static bool check_all_between(const char *name, v3 values, float low, fauna_error *error) {
    return check_between(name, values.x, low, error) && check_between(name, values.y, low, error) &&
           check_between(name, values.z, low, error);
}

static bool check_fin(const fauna_solid *fin, fauna_error *error) {
    if (fin->corner_count < 3 || fin->corner_count > FAUNA_MAX_FIN_CORNERS)
        return REFUSE(error, "a fin needs 3 to %d corners, not %zu", FAUNA_MAX_FIN_CORNERS,
                      fin->corner_count);
    for (size_t i = 0; i < fin->corner_count; i++)
        if (!check_all_between("corners", V3(fin->corners[i].x, fin->corners[i].y, 0), -LARGEST_SIZE, error))
            return false;
    return check_between("thickness", fin->thickness, SMALLEST_SIZE, error);
}

static bool check_ids(const fauna_solid *solid, fauna_error *error) {
    if (!fauna_solid_kind_valid(solid->kind))
        return REFUSE(error, "kind %d is not a kind of solid", solid->kind.id);
    if (!fauna_part_valid(solid->part))
        return REFUSE(error, "part %d is not one of the %d parts", solid->part.id, FAUNA_PART_COUNT);
    if (!fauna_bone_valid(solid->bone))
        return REFUSE(error, "bone %d is not from 0 to %d", solid->bone.id, FAUNA_MAX_BONES - 1);
    if (!fauna_tag_valid(solid->tag))
        return REFUSE(error, "tag %d is not from 0 to %d", solid->tag.id, UINT8_MAX);
    return true;
}

bool solid_check(const fauna_solid *solid, fauna_error *error) {
    if (!check_ids(solid, error) || !check_all_between("center", solid->center, -LARGEST_SIZE, error) ||
        !check_between("blend", solid->blend, 0, error))
        return false;
    if (solid->kind.id == FAUNA_CONE.id)
        return check_all_between("end", solid->end, -LARGEST_SIZE, error) &&
               check_between("radius", solid->radius, SMALLEST_SIZE, error) &&
               check_between("end_radius", solid->end_radius, SMALLEST_SIZE, error);
    if (!isnormal(quat_dot(solid->rotation, solid->rotation)))
        return REFUSE(error, "rotation must be a finite quaternion that is not all zeros");
    if (solid->kind.id == FAUNA_FIN.id)
        return check_fin(solid, error);
    if (!check_all_between("radii", solid->radii, SMALLEST_SIZE, error))
        return false;
    if (solid->kind.id == FAUNA_LENS.id && solid->radii.y > solid->radii.x)
        return REFUSE(error, "a lens may not be higher than it is wide; swap its radii and rotate it");
    if (solid->kind.id == FAUNA_LENS.id && solid->radii.x > FLATTEST_LENS * solid->radii.y)
        return REFUSE(error, "a lens may be at most %d times as wide as it is high; make it a fin",
                      FLATTEST_LENS);
    return true;
}

fauna_solid solid_moved(fauna_solid solid, fauna_transform move) {
    solid.center = transform_apply(move, solid.center);
    solid.end = transform_apply(move, solid.end);
    solid.rotation = quat_mul(move.rotation, solid.rotation);
    return solid;
}

float solid_least_radius(const fauna_solid *solid) {
    if (solid->kind.id == FAUNA_CONE.id)
        return minf(solid->radius, solid->end_radius);
    return solid->kind.id == FAUNA_FIN.id ? solid->thickness / 2 : v3_least(solid->radii);
}

/* How far it reaches along a direction, from the origin. */
static float solid_support(const fauna_solid *solid, v3 direction) {
    float center = v3_dot(solid->center, direction);
    if (solid->kind.id == FAUNA_CONE.id)
        return maxf(center + solid->radius, v3_dot(solid->end, direction) + solid->end_radius);
    v3 local = quat_apply(quat_inverse(solid->rotation), direction), reach = v3_mul(local, solid->radii);
    if (solid->kind.id == FAUNA_ELLIPSOID.id)
        return center + v3_length(reach);
    if (solid->kind.id == FAUNA_LENS.id)
        return center + fabsf(reach.x) + fabsf(reach.y) + fabsf(reach.z);
    float furthest = -INFINITY;
    for (size_t i = 0; i < solid->corner_count; i++)
        furthest = maxf(furthest, solid->corners[i].x * local.x + solid->corners[i].y * local.y);
    return center + furthest + solid->thickness / 2;
}

ball solid_outermost(const fauna_solid *solid, v3 direction) {
    if (solid->kind.id == FAUNA_CONE.id) {
        bool far_end =
            v3_dot(v3_sub(solid->end, solid->center), direction) > solid->radius - solid->end_radius;
        return far_end ? (ball){solid->end, solid->end_radius} : (ball){solid->center, solid->radius};
    }
    v3 local = quat_apply(quat_inverse(solid->rotation), direction), center = ORIGIN;
    float radius = solid->thickness / 2;
    if (solid->kind.id == FAUNA_FIN.id) {
        for (size_t i = 0; i < solid->corner_count; i++) {
            v3 corner = V3(solid->corners[i].x, solid->corners[i].y, 0);
            center = i == 0 || v3_dot(corner, local) > v3_dot(center, local) ? corner : center;
        }
    } else {
        radius = squared(v3_least(solid->radii)) / v3_most(solid->radii); /* its sharpest curve */
        center = v3_step(v3_mul(solid->radii, v3_unit(v3_mul(local, solid->radii))), local, -radius);
    }
    return (ball){v3_add(solid->center, quat_apply(solid->rotation, center)), radius};
}

box solid_bounds(const fauna_solid *solid) {
    return (box){{-solid_support(solid, V3(-1, 0, 0)), -solid_support(solid, V3(0, -1, 0)),
                  -solid_support(solid, V3(0, 0, -1))},
                 {solid_support(solid, LEFT), solid_support(solid, UP), solid_support(solid, FORWARD)}};
}

fauna_solid solid_thickened(fauna_solid solid, float radius) {
    solid.radii = v3_max(solid.radii, v3_all(radius));
    solid.radius = maxf(solid.radius, radius);
    solid.end_radius = maxf(solid.end_radius, radius);
    solid.thickness = maxf(solid.thickness, 2 * radius);
    return solid;
}
