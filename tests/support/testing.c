#include "support/testing.h"

#include <malloc.h>
#include <stdio.h>

void fail_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void check_near(double value, double wanted, double tolerance, const char *file, int line) {
    if (!(fabs(value - wanted) <= tolerance))
        fail_at(file, line, "%.9g is not within %g of %.9g", value, tolerance, wanted);
}

void check_error(const fauna_error *error, fauna_status status, const char *words, const char *file,
                 int line) {
    if (error->status != status || !strstr(error->message, words))
        fail_at(file, line, "wanted status %d and \"%s\", but got %d and \"%s\"", status, words,
                error->status, error->message);
}

static void *made(void *result, const fauna_error *error) {
    if (!result)
        fail_at(__FILE__, __LINE__, "%s", error->message);
    return result;
}

fauna_field *field_of(const fauna_solid *solids, size_t count) {
    fauna_error error;
    return made(fauna_field_create(solids, count, &error), &error);
}

fauna_mesh *mesh_of(const fauna_solid *solids, size_t count, fauna_mesher_options options) {
    fauna_error error;
    fauna_field *field = field_of(solids, count);
    fauna_mesh *mesh = made(fauna_field_mesh(field, &options, &error), &error);
    fauna_field_free(field);
    return mesh;
}

fauna_animal *animal_of(fauna_species species, uint32_t seed, fauna_quality quality, fauna_age age) {
    fauna_error error;
    fauna_animal_options options = {seed, quality, FAUNA_ANY_SEX, age, FAUNA_ANY_VARIANT};
    return made(fauna_animal_create(species, &options, &error), &error);
}

fauna_mesh *surface_of(const fauna_animal *animal, fauna_animal_mesh_options options) {
    fauna_error error;
    return made(fauna_animal_mesh(animal, &options, &error), &error);
}

v3 random_point(stream *dice, float reach) {
    float x = stream_between(dice, -reach, reach), y = stream_between(dice, -reach, reach);
    return V3(x, y, stream_between(dice, -reach, reach));
}

static fauna_solid random_solid(stream *dice) {
    v3 center = random_point(dice, 0.6f), spread = v3_add(random_point(dice, 0.22f), v3_all(0.36f));
    v3 radii = v3_mul(spread, spread);
    uint32_t kind = stream_next(dice) % 6;
    if (kind == 0)
        return fauna_cone(center, radii.x, v3_add(center, random_point(dice, 0.4f)), radii.y);
    if (kind == 1)
        return fauna_lens(center, V3(radii.x + radii.y, radii.y, radii.z));
    if (kind > 2)
        return fauna_ellipsoid(center, kind == 3 ? v3_all(radii.x) : radii);
    fauna_vec2 corners[7];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        float reach = stream_between(dice, 0.05f, 0.4f), angle = TAU * (float)i / 7;
        corners[i] = (fauna_vec2){reach * cosine(angle), reach * sine(angle)};
    }
    return fauna_fin(center, corners, COUNT_OF(corners), radii.x / 2);
}

void random_sculpt(stream *dice, fauna_solid *solids, size_t count) {
    for (size_t i = 0; i < count; i++) {
        solids[i] = random_solid(dice);
        v3 turn = random_point(dice, PI);
        solids[i].rotation = quat_turn(turn.x, turn.y, turn.z);
        solids[i].blend = maxf(stream_between(dice, -0.04f, 0.2f), 0);
        solids[i].carves = i && stream_next(dice) % 5 == 0;
    }
}

#ifdef FAUNA_SANITIZE
size_t __sanitizer_get_current_allocated_bytes(void); /* NOLINT(bugprone-reserved-identifier) */
#endif

size_t bytes_in_use(void) {
#ifdef FAUNA_SANITIZE
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}
