/* cmocka, and what most tests need beside it. */
#ifndef FAUNA_TESTS_TESTING_H
#define FAUNA_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"
#include "base/random.h"
#include "support/topology.h"

#include <fauna/fauna.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                    \
    int main(void) {                                      \
        const struct CMUnitTest tests[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }
#define CASE cmocka_unit_test
#define EACH_SPECIES(species) for (fauna_species species = {0}; fauna_species_valid(species); (species).id++)

/* Unlike cmocka's own, this is known not to return, so analysis follows no path past a failure. */
_Noreturn PRINTF_LIKE(3) void fail_at(const char *file, int line, const char *format, ...);
#define require(condition) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, "%s is false", #condition))

void check_near(double value, double wanted, double tolerance, const char *file, int line);
#define require_near(value, wanted, tolerance) \
    check_near((double)(value), (double)(wanted), (double)(tolerance), __FILE__, __LINE__)

void check_error(const fauna_error *error, fauna_status status, const char *words, const char *file,
                 int line);
/* The call must fail with that status and a message that has those words. It may use `error`. */
#define require_refusal(call, status, words)                    \
    do {                                                        \
        fauna_error error = {0};                                \
        require(!(call));                                       \
        check_error(&error, status, words, __FILE__, __LINE__); \
    } while (0)

/* These fail the test where they cannot do their job. */
fauna_field *field_of(const fauna_solid *solids, size_t count);
fauna_mesh *mesh_of(const fauna_solid *solids, size_t count, fauna_mesher_options options);
fauna_animal *animal_of(fauna_species species, uint32_t seed, fauna_quality quality, fauna_age age);
fauna_mesh *surface_of(const fauna_animal *animal, fauna_animal_mesh_options options);

v3 random_point(stream *dice, float reach);
/* Of every kind, some thin, some carving, within about 1 of the origin. */
void random_sculpt(stream *dice, fauna_solid *solids, size_t count);

/* Of the heap. */
size_t bytes_in_use(void);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
/* The caller frees it. A zero follows the content. */
char *read_bytes(const char *path, size_t *size);
void require_content(const char *path, const char *text);

#endif
