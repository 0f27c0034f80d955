/* Surface nets put one vertex in a cell even where two sheets pass through it. A simplifier cannot move
 * such a pinch, so each sheet is given a vertex of its own first. */
#ifndef FAUNA_BAKE_UNPINCH_H
#define FAUNA_BAKE_UNPINCH_H

#include <fauna/mesh.h>

/* A copy of a closed mesh in which every edge has two triangles and every vertex one fan of them. */
fauna_mesh *mesh_unpinch(const fauna_mesh *mesh, fauna_error *error);

#endif
