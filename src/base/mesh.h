/* Making and arranging a fauna_mesh. */
#ifndef FAUNA_BASE_MESH_H
#define FAUNA_BASE_MESH_H

#include <fauna/mesh.h>

/* Positions, normals and indices are left unwritten; one range of skin covers the triangles. */
fauna_mesh *mesh_create(size_t vertex_count, size_t triangle_count, fauna_error *error);

/* Sorts the triangles into ranges. `surfaces` holds each vertex's fauna_surface id, and a triangle takes
 * the one that most of its corners have. */
bool mesh_sort_by_surface(fauna_mesh *mesh, const uint8_t *surfaces, fauna_error *error);

/* Refuses a mesh that is empty, or whose indices or ranges lead outside it. */
bool mesh_check(const fauna_mesh *mesh, fauna_error *error);

/* A mesh with no triangles written, whose vertex i is a copy of vertex `sources[i]` of `from`. */
fauna_mesh *mesh_gather(const fauna_mesh *from, const uint32_t *sources, size_t vertex_count,
                        size_t triangle_count, fauna_error *error);

/* A mesh of the given triangles of `from`, with only the vertices that they use, in order of first use.
 * `sources` gets each new vertex's index in `from`, and is for the caller to free. It may be NULL. */
fauna_mesh *mesh_extract(const fauna_mesh *from, const uint32_t *indices, size_t triangle_count,
                         uint32_t **sources, fauna_error *error);

/* One mesh of several that are all painted and skinned, with one range of skin. */
fauna_mesh *mesh_join(const fauna_mesh *const *meshes, size_t count, fauna_error *error);

/* Gives a mesh colours and influences, which are left unwritten. */
bool mesh_make_paintable(fauna_mesh *mesh, fauna_error *error);

#endif
