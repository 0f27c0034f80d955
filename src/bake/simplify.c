#include "bake/simplify.h"

#include "bake/unpinch.h"
#include "base/color.h"
#include "base/memory.h"
#include "base/mesh.h"

#include <meshoptimizer.h>

static const float FOCUS_ZOOM = 2.2f;
static const float COLOR_RELIEF = 0.035f; /* from black to white, in radii of the focus */

/* This meshoptimizer weighs geometry alone. So it is shown a stand-in, with the focus enlarged and the
 * colours raised as relief. */
static v3 *make_stand_in(const fauna_mesh *mesh, ball focus, fauna_error *error) {
    v3 *places = NEW(v3, mesh->vertex_count, error);
    for (size_t v = 0; places && v < mesh->vertex_count; v++) {
        float relief = COLOR_RELIEF * focus.radius * sqrtf(luminance(mesh->colors[v]));
        v3 offset = v3_sub(v3_step(mesh->positions[v], mesh->normals[v], relief), focus.center);
        float nearness = 1 / sqrtf(1 + v3_dot(offset, offset) / squared(focus.radius));
        places[v] = v3_scale(offset, 1 + (FOCUS_ZOOM - 1) * nearness);
    }
    return places;
}

static bool restore_ranges(fauna_mesh *result, const fauna_mesh *from, const uint32_t *sources,
                           fauna_error *error) {
    uint8_t *before = NEW_ZEROED(uint8_t, from->vertex_count, error),
            *after = NEW(uint8_t, result->vertex_count, error);
    bool done = before && after;
    if (done) {
        for (const fauna_range *range = from->ranges; range < &from->ranges[from->range_count]; range++)
            for (size_t i = 0; i < 3 * range->triangle_count; i++)
                before[from->indices[3 * range->first_triangle + i]] = (uint8_t)range->surface.id;
        for (size_t v = 0; v < result->vertex_count; v++)
            after[v] = before[sources[v]];
        done = mesh_sort_by_surface(result, after, error);
    }
    free(before);
    free(after);
    return done;
}

static fauna_mesh *collapse(const fauna_mesh *mesh, const v3 *stand_in, size_t triangles,
                            fauna_error *error) {
    uint32_t *indices = NEW(uint32_t, 3 * mesh->triangle_count, error), *sources = NULL;
    if (!indices)
        return NULL;
    size_t wanted = triangles < mesh->triangle_count ? triangles : mesh->triangle_count;
    size_t left = meshopt_simplify(indices, mesh->indices, 3 * mesh->triangle_count, &stand_in->x,
                                   mesh->vertex_count, sizeof *stand_in, 3 * wanted, 1, 0, NULL) /
                  3;
    fauna_mesh *result = NULL;
    if (left > triangles) {
        error_set(error, FAUNA_NOT_SOLVED, "this mesh will not go below %zu triangles; allow that many",
                  left);
    } else {
        meshopt_optimizeVertexCache(indices, indices, 3 * left, mesh->vertex_count);
        result = mesh_extract(mesh, indices, left, &sources, error);
    }
    if (result && !restore_ranges(result, mesh, sources, error)) {
        fauna_mesh_free(result);
        result = NULL;
    }
    free(indices);
    free(sources);
    return result;
}

fauna_mesh *mesh_simplify(const fauna_mesh *mesh, size_t triangles, ball focus, fauna_error *error) {
    fauna_mesh *manifold = mesh_unpinch(mesh, error);
    v3 *stand_in = manifold ? make_stand_in(manifold, focus, error) : NULL;
    fauna_mesh *result = stand_in ? collapse(manifold, stand_in, triangles, error) : NULL;
    free(stand_in);
    fauna_mesh_free(manifold);
    return result;
}
