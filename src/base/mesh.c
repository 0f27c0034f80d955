#include "base/mesh.h"

#include "base/memory.h"

#include <string.h>

static const fauna_material MATERIALS[FAUNA_SURFACE_COUNT] = {
    {"fur", .roughness = 0.9f, .specular = 0.15f, .sheen = 1},
    {"feather", .roughness = 0.75f, .specular = 0.3f, .sheen = 0.5f},
    {"skin", .roughness = 0.6f, .specular = 0.5f, .sheen = 0.2f},
    {"nose", .roughness = 0.48f, .specular = 0.7f},
    {"wet", .roughness = 0.25f, .specular = 1},
    {"keratin", .roughness = 0.4f, .specular = 1},
    {"scales", .roughness = 0.35f, .specular = 1},
    {"chitin", .roughness = 0.33f, .specular = 1},
    {"eye", .roughness = 0.08f, .specular = 1},
};

bool fauna_bone_valid(fauna_bone bone) {
    return bone.id >= 0 && bone.id < FAUNA_MAX_BONES;
}

bool fauna_surface_valid(fauna_surface surface) {
    return surface.id >= 0 && surface.id < FAUNA_SURFACE_COUNT;
}

const fauna_material *fauna_surface_material(fauna_surface surface) {
    return fauna_surface_valid(surface) ? &MATERIALS[surface.id] : NULL;
}

void fauna_mesh_free(fauna_mesh *mesh) {
    if (!mesh)
        return;
    free(mesh->positions);
    free(mesh->normals);
    free(mesh->colors);
    free(mesh->influences);
    free(mesh->indices);
    free(mesh->ranges);
    free(mesh->uvs);
    free(mesh->tangents);
    free(mesh);
}

fauna_mesh *mesh_create(size_t vertex_count, size_t triangle_count, fauna_error *error) {
    if (vertex_count > UINT32_MAX) {
        error_set(error, FAUNA_TOO_LARGE, "%zu vertices overflow a 32-bit index", vertex_count);
        return NULL;
    }
    fauna_mesh *mesh = NEW(fauna_mesh, 1, error);
    if (!mesh)
        return NULL;
    *mesh = (fauna_mesh){.vertex_count = vertex_count,
                         .positions = NEW(fauna_vec3, vertex_count, error),
                         .normals = NEW(fauna_vec3, vertex_count, error),
                         .triangle_count = triangle_count,
                         .indices = allocate(triangle_count, 3 * sizeof(uint32_t), error),
                         .range_count = 1,
                         .ranges = NEW(fauna_range, FAUNA_SURFACE_COUNT, error)};
    if (!mesh->positions || !mesh->normals || !mesh->indices || !mesh->ranges) {
        fauna_mesh_free(mesh);
        return NULL;
    }
    mesh->ranges[0] = (fauna_range){FAUNA_SKIN, 0, triangle_count};
    return mesh;
}

bool mesh_check(const fauna_mesh *mesh, fauna_error *error) {
    if (!mesh || !mesh->triangle_count || !mesh->positions || !mesh->normals || !mesh->indices ||
        !mesh->ranges)
        return REFUSE(error, "the mesh is NULL, or lacks triangles, positions, normals or ranges");
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
        if (mesh->indices[i] >= mesh->vertex_count)
            return REFUSE(error, "triangle %zu names a vertex that the mesh does not have", i / 3);
    size_t covered = 0;
    for (size_t r = 0; r < mesh->range_count; covered += mesh->ranges[r++].triangle_count)
        if (!fauna_surface_valid(mesh->ranges[r].surface) || mesh->ranges[r].first_triangle != covered)
            return REFUSE(error, "range %zu has no valid surface, or does not follow the one before", r);
    return covered == mesh->triangle_count || REFUSE(error, "the mesh's ranges do not cover its triangles");
}

fauna_mesh *mesh_gather(const fauna_mesh *from, const uint32_t *sources, size_t vertex_count,
                        size_t triangle_count, fauna_error *error) {
    fauna_mesh *mesh = mesh_create(vertex_count, triangle_count, error);
    if (!mesh)
        return NULL;
    if ((from->colors && !(mesh->colors = NEW(fauna_vec3, vertex_count, error))) ||
        (from->influences && !(mesh->influences = NEW(fauna_influence, vertex_count, error))) ||
        (from->uvs && !(mesh->uvs = NEW(fauna_vec2, vertex_count, error))) ||
        (from->tangents && !(mesh->tangents = NEW(fauna_tangent, vertex_count, error)))) {
        fauna_mesh_free(mesh);
        return NULL;
    }
    for (size_t v = 0; v < vertex_count; v++) {
        mesh->positions[v] = from->positions[sources[v]];
        mesh->normals[v] = from->normals[sources[v]];
        if (from->colors)
            mesh->colors[v] = from->colors[sources[v]];
        if (from->influences)
            mesh->influences[v] = from->influences[sources[v]];
        if (from->uvs)
            mesh->uvs[v] = from->uvs[sources[v]];
        if (from->tangents)
            mesh->tangents[v] = from->tangents[sources[v]];
    }
    return mesh;
}

fauna_mesh *mesh_extract(const fauna_mesh *from, const uint32_t *indices, size_t triangle_count,
                         uint32_t **sources, fauna_error *error) {
    uint32_t *numbers = NEW_ZEROED(uint32_t, from->vertex_count, error); /* new indices, from 1 */
    uint32_t *used = NEW(uint32_t, from->vertex_count, error), count = 0;
    fauna_mesh *mesh = NULL;
    if (numbers && used) {
        for (size_t i = 0; i < 3 * triangle_count; i++)
            if (!numbers[indices[i]]) {
                used[count] = indices[i];
                numbers[indices[i]] = ++count;
            }
        mesh = mesh_gather(from, used, count, triangle_count, error);
    }
    for (size_t i = 0; mesh && i < 3 * triangle_count; i++)
        mesh->indices[i] = numbers[indices[i]] - 1;
    free(numbers);
    if (sources)
        *sources = used;
    else
        free(used);
    return mesh;
}

bool mesh_make_paintable(fauna_mesh *mesh, fauna_error *error) {
    mesh->colors = NEW(fauna_vec3, mesh->vertex_count, error);
    mesh->influences = NEW(fauna_influence, mesh->vertex_count, error);
    return mesh->colors && mesh->influences;
}

fauna_mesh *mesh_join(const fauna_mesh *const *meshes, size_t count, fauna_error *error) {
    size_t vertices = 0, triangles = 0;
    for (size_t i = 0; i < count; i++) {
        vertices += meshes[i]->vertex_count;
        triangles += meshes[i]->triangle_count;
    }
    fauna_mesh *whole = mesh_create(vertices, triangles, error);
    if (!whole || !mesh_make_paintable(whole, error)) {
        fauna_mesh_free(whole);
        return NULL;
    }
    uint32_t *corner = whole->indices;
    for (size_t i = 0, first = 0; i < count; first += meshes[i++]->vertex_count) {
        const fauna_mesh *own = meshes[i];
        memcpy(&whole->positions[first], own->positions, own->vertex_count * sizeof *own->positions);
        memcpy(&whole->normals[first], own->normals, own->vertex_count * sizeof *own->normals);
        memcpy(&whole->colors[first], own->colors, own->vertex_count * sizeof *own->colors);
        memcpy(&whole->influences[first], own->influences, own->vertex_count * sizeof *own->influences);
        for (size_t c = 0; c < 3 * own->triangle_count; c++)
            *corner++ = (uint32_t)first + own->indices[c];
    }
    return whole;
}

static uint8_t commonest_surface(const uint8_t *surfaces, const uint32_t *corners) {
    return surfaces[corners[1]] == surfaces[corners[2]] ? surfaces[corners[1]] : surfaces[corners[0]];
}

/* The triangles from `first` on that are all of one surface. */
static fauna_range run_from(const fauna_mesh *mesh, const uint8_t *surfaces, size_t first) {
    size_t end = first;
    uint8_t own = commonest_surface(surfaces, &mesh->indices[3 * first]);
    while (end < mesh->triangle_count && commonest_surface(surfaces, &mesh->indices[3 * end]) == own)
        end++;
    return (fauna_range){FAUNA_ID(fauna_surface, own), first, end - first};
}

/* Most triangles are of one surface. Those close up in place, so only the others need a copy. */
bool mesh_sort_by_surface(fauna_mesh *mesh, const uint8_t *surfaces, fauna_error *error) {
    enum { TRIANGLE = 3 * sizeof(uint32_t) };
    uint32_t *indices = mesh->indices;
    size_t counts[FAUNA_SURFACE_COUNT] = {0}, most = 0;
    fauna_range run;
    for (size_t t = 0; t < mesh->triangle_count; t += run.triangle_count) {
        run = run_from(mesh, surfaces, t);
        counts[run.surface.id] += run.triangle_count;
    }
    for (size_t s = 0; s < FAUNA_SURFACE_COUNT; s++)
        most = counts[s] > counts[most] ? s : most;
    size_t other_count = mesh->triangle_count - counts[most], next[FAUNA_SURFACE_COUNT];
    uint32_t *others = allocate(other_count, TRIANGLE, error);
    if (!others)
        return false;
    mesh->range_count = 0;
    for (size_t s = 0, first = 0; s < FAUNA_SURFACE_COUNT; first += counts[s++]) {
        if (counts[s])
            mesh->ranges[mesh->range_count++] = (fauna_range){FAUNA_ID(fauna_surface, s), first, counts[s]};
        next[s] = s > most ? first - counts[most] : first;
    }
    size_t before = next[most];
    next[most] = 0;
    for (size_t t = 0; t < mesh->triangle_count; t += run.triangle_count) {
        run = run_from(mesh, surfaces, t);
        uint32_t *into = (size_t)run.surface.id == most ? indices : others;
        memmove(&into[3 * next[run.surface.id]], &indices[3 * t], run.triangle_count * TRIANGLE);
        next[run.surface.id] += run.triangle_count;
    }
    memmove(&indices[3 * before], indices, counts[most] * TRIANGLE);
    memcpy(indices, others, before * TRIANGLE);
    memcpy(&indices[3 * (before + counts[most])], &others[3 * before], (other_count - before) * TRIANGLE);
    free(others);
    return true;
}
