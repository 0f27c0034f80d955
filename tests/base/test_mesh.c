#include "base/mesh.h"
#include "support/testing.h"

/* Triangle t has corners of its own, 3 t and up, and the first of them is outvoted. */
static void require_sorted(const uint8_t *wanted, size_t count) {
    fauna_mesh *mesh = mesh_create(3 * count, count, NULL);
    uint8_t *surfaces = zeroed(3 * count, 1);
    for (uint32_t v = 0; v < 3 * count; v++) {
        mesh->indices[v] = v;
        surfaces[v] = v % 3 ? wanted[v / 3] : (uint8_t)FAUNA_WET.id;
    }
    require(mesh_sort_by_surface(mesh, surfaces, NULL) && mesh_check(mesh, NULL));
    const uint32_t *corner = mesh->indices;
    for (const fauna_range *range = mesh->ranges; range < &mesh->ranges[mesh->range_count]; range++) {
        require(corner == &mesh->indices[3 * range->first_triangle]);
        for (uint32_t v = 0; v < 3 * count; v++)
            if (wanted[v / 3] == range->surface.id)
                assert_int_equal(*corner++, v);
    }
    require(corner == &mesh->indices[3 * count]);
    free(surfaces);
    fauna_mesh_free(mesh);
}

TEST(sorting_by_surface_keeps_the_order_within_each_whichever_is_commonest) {
    stream dice = {1};
    for (uint8_t commonest = 0; commonest < FAUNA_SURFACE_COUNT; commonest++) {
        uint8_t wanted[100];
        for (size_t t = 0; t < COUNT_OF(wanted); t++)
            wanted[t] =
                stream_next(&dice) % 2 ? commonest : (uint8_t)(stream_next(&dice) % FAUNA_SURFACE_COUNT);
        require_sorted(wanted, COUNT_OF(wanted));
        require_sorted(&commonest, 1);
    }
}

RUN_TESTS(CASE(sorting_by_surface_keeps_the_order_within_each_whichever_is_commonest))
