/* Fewer triangles, by meshoptimizer's edge collapse (Garland and Heckbert 1997). */
#ifndef FAUNA_BAKE_SIMPLIFY_H
#define FAUNA_BAKE_SIMPLIFY_H

#include "base/vector.h"

#include <fauna/mesh.h>

/* A closed, painted mesh cut to at most `triangles`. What lies in `focus`, and edges of colour, keep more
 * than their share. The vertices that remain keep their places and attributes. */
fauna_mesh *mesh_simplify(const fauna_mesh *mesh, size_t triangles, ball focus, fauna_error *error);

#endif
