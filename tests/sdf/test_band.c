/* A bulb fills the middle of the first block, and a thin rod runs from it past the middles of the others.
 * With little trust only the bulb's block is kept, so each further block of rod takes a round. */
#include "sdf/band.h"
#include "sdf/field.h"
#include "support/testing.h"

static bool grow_rod(int blocks, float trust, band *result, fauna_error *error) {
    const fauna_solid solids[] = {
        fauna_ellipsoid(V3(0.5f, 0.35f, 0.35f), v3_all(0.22f)),
        fauna_cone(V3(0.5f, 0.2f, 0.2f), 0.14f, V3((float)blocks - 0.5f, 0.2f, 0.2f), 0.14f)};
    fauna_field *field = field_of(solids, 2);
    part_job job = {
        field->parts[0], {.cell = 1.0 / BLOCK_CELLS, .blocks = 16}, trust, .workers = &(fauna_workers){0}};
    *result = (band){0};
    bool done = band_grow(result, &job, error);
    fauna_field_free(field);
    return done;
}

static size_t count_vertices(const band *grown) {
    size_t count = 0;
    for (size_t b = 0; b < grown->count; b++)
        count += grown->blocks[b].vertex_count;
    return count;
}

TEST(finishing_in_the_eighth_round_is_fine) {
    band woken, surveyed;
    require(grow_rod(8, 0.1f, &woken, NULL) && woken.rounds == 8);
    require(grow_rod(8, 1, &surveyed, NULL) && surveyed.rounds == 1);
    require(count_vertices(&woken) == count_vertices(&surveyed));
    band_free(&woken);
    band_free(&surveyed);
}

TEST(waking_a_block_in_the_eighth_round_is_an_error) {
    band grown;
    require_refusal(grow_rod(9, 0.1f, &grown, &error), FAUNA_NOT_SOLVED, "after 8 rounds");
    band_free(&grown);
}

RUN_TESTS(CASE(finishing_in_the_eighth_round_is_fine), CASE(waking_a_block_in_the_eighth_round_is_an_error))
