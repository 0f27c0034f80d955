/* Measures of a mesh, by code that shares nothing with the mesher. */
#ifndef FAUNA_TESTS_TOPOLOGY_H
#define FAUNA_TESTS_TOPOLOGY_H

#include "base/vector.h"

#include <fauna/mesh.h>

typedef struct edge_census {
    size_t open;    /* not crossed as often one way as the other */
    size_t pinched; /* shared by more than two triangles */
} edge_census;

edge_census count_edges(const fauna_mesh *mesh);

double mesh_volume(const fauna_mesh *mesh);

/* FNV-1a, carried on from `hash`. NULL adds nothing. */
#define EMPTY_HASH 0xcbf29ce484222325U
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Of every byte that the mesh holds. */
uint64_t mesh_hash(const fauna_mesh *mesh);

/* For each vertex, a vertex that stands for its connected piece. The caller frees the list. */
uint32_t *find_pieces(const fauna_mesh *mesh);
uint32_t piece_of(uint32_t *pieces, uint32_t vertex);
size_t count_pieces(const fauna_mesh *mesh);

/* Six times the volume between a triangle and the origin. */
double triangle_volume6(const fauna_mesh *mesh, size_t triangle);

/* Vertices sorted into cubes, to find those near a point. */
typedef struct buckets {
    const fauna_mesh *mesh;
    float size;
    size_t mask;
    uint32_t *firsts, *nexts; /* chains of vertex numbers, from 1 */
} buckets;

buckets buckets_make(const fauna_mesh *mesh, float size);
void buckets_free(buckets *self);

/* A vertex within `size` of the point, or -1. With `pieces`, it must be of another piece than `own`. */
int64_t vertex_near(const buckets *self, v3 point, uint32_t *pieces, uint32_t own);

/* Memory that a test cannot do without. */
void *zeroed(size_t count, size_t size);

#endif
