/* Whether points lie inside closed surfaces, by counting the triangles that a ray along X meets. */
#ifndef FAUNA_TESTS_ENCLOSURE_H
#define FAUNA_TESTS_ENCLOSURE_H

#include "support/topology.h"

/* Writes whether each point is inside the mesh, whose parts may overlap. */
void find_enclosed(const fauna_mesh *mesh, const v3 *points, size_t count, bool *inside);

#endif
