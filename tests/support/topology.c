#include "support/topology.h"

#include <stdlib.h>

void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory)
        abort();
    return memory;
}

static uint32_t corner_after(const fauna_mesh *mesh, size_t corner) {
    return mesh->indices[corner - corner % 3 + (corner + 1) % 3];
}

edge_census count_edges(const fauna_mesh *mesh) {
    size_t corners = 3 * mesh->triangle_count;
    uint32_t *firsts = zeroed(mesh->vertex_count, sizeof *firsts), *nexts = zeroed(corners, sizeof *nexts);
    for (size_t c = 0; c < corners; c++) {
        nexts[c] = firsts[mesh->indices[c]];
        firsts[mesh->indices[c]] = (uint32_t)c + 1;
    }
    edge_census census = {0};
    for (size_t c = 0; c < corners; c++) {
        uint32_t from = mesh->indices[c], to = corner_after(mesh, c);
        size_t forth = 0, back = 0;
        for (uint32_t other = firsts[from]; other; other = nexts[other - 1])
            forth += corner_after(mesh, other - 1) == to;
        for (uint32_t other = firsts[to]; other; other = nexts[other - 1])
            back += corner_after(mesh, other - 1) == from;
        census.open += forth != back;
        census.pinched += forth > 1;
    }
    free(firsts);
    free(nexts);
    return census;
}

double triangle_volume6(const fauna_mesh *mesh, size_t triangle) {
    const uint32_t *corners = &mesh->indices[3 * triangle];
    v3 a = mesh->positions[corners[0]];
    return (double)v3_dot(
        a, v3_cross(v3_sub(mesh->positions[corners[1]], a), v3_sub(mesh->positions[corners[2]], a)));
}

double mesh_volume(const fauna_mesh *mesh) {
    double sum = 0;
    for (size_t t = 0; t < mesh->triangle_count; t++)
        sum += triangle_volume6(mesh, t);
    return sum / 6;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; bytes && i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return hash;
}

uint64_t mesh_hash(const fauna_mesh *mesh) {
    size_t vectors = mesh->vertex_count * sizeof(v3);
    uint64_t hash = hash_bytes(EMPTY_HASH, mesh->positions, vectors);
    hash = hash_bytes(hash_bytes(hash, mesh->normals, vectors), mesh->colors, vectors);
    hash = hash_bytes(hash, mesh->influences, mesh->vertex_count * sizeof *mesh->influences);
    return hash_bytes(hash, mesh->indices, 3 * mesh->triangle_count * sizeof *mesh->indices);
}

uint32_t piece_of(uint32_t *pieces, uint32_t vertex) {
    while (pieces[vertex] != vertex)
        vertex = pieces[vertex] = pieces[pieces[vertex]];
    return vertex;
}

uint32_t *find_pieces(const fauna_mesh *mesh) {
    uint32_t *pieces = zeroed(mesh->vertex_count, sizeof *pieces);
    for (uint32_t v = 0; v < mesh->vertex_count; v++)
        pieces[v] = v;
    for (size_t c = 0; c < 3 * mesh->triangle_count; c++) {
        uint32_t other = piece_of(pieces, corner_after(mesh, c));
        pieces[piece_of(pieces, mesh->indices[c])] = other;
    }
    for (uint32_t v = 0; v < mesh->vertex_count; v++)
        pieces[v] = piece_of(pieces, v);
    return pieces;
}

size_t count_pieces(const fauna_mesh *mesh) {
    uint32_t *pieces = find_pieces(mesh);
    size_t count = 0;
    for (size_t v = 0; v < mesh->vertex_count; v++)
        count += pieces[v] == v;
    free(pieces);
    return count;
}

/* Cubes are twice the search radius, so a search touches eight. */
static size_t bucket_of(const buckets *self, v3 point) {
    v3 at = v3_scale(point, 0.5f / self->size);
    return ((size_t)lrintf(floorf(at.x)) * 73856093 + (size_t)lrintf(floorf(at.y)) * 19349663 +
            (size_t)lrintf(floorf(at.z)) * 83492791) &
           self->mask;
}

buckets buckets_make(const fauna_mesh *mesh, float size) {
    const size_t count = (size_t)1 << 18;
    buckets self = {mesh, size, count - 1, zeroed(count, sizeof(uint32_t)),
                    zeroed(mesh->vertex_count, sizeof(uint32_t))};
    for (uint32_t v = 0; v < mesh->vertex_count; v++) {
        size_t bucket = bucket_of(&self, mesh->positions[v]);
        self.nexts[v] = self.firsts[bucket];
        self.firsts[bucket] = v + 1;
    }
    return self;
}

void buckets_free(buckets *self) {
    free(self->firsts);
    free(self->nexts);
}

int64_t vertex_near(const buckets *self, v3 point, uint32_t *pieces, uint32_t own) {
    for (int corner = 0; corner < 8; corner++) {
        v3 way = V3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        for (uint32_t v = self->firsts[bucket_of(self, v3_step(point, way, self->size))]; v;
             v = self->nexts[v - 1])
            if ((!pieces || piece_of(pieces, v - 1) != own) &&
                v3_distance(self->mesh->positions[v - 1], point) <= self->size)
                return v - 1;
    }
    return -1;
}
