/* Whether points lie inside closed surfaces, by the triangles that rays along the axes meet. */
#ifndef FAUNA_TESTS_ENCLOSURE_H
#define FAUNA_TESTS_ENCLOSURE_H

#include "support/topology.h"

/* Lists the points that are outside the mesh, whose parts may overlap, and returns how many. Where skinning
 * has folded a pocket into the body, it counts as inside if the mesh hides it from all six sides. */
size_t find_exposed(const fauna_mesh *mesh, const v3 *points, size_t count, uint32_t *exposed);

/* To the nearest triangle. */
float distance_to_mesh(const fauna_mesh *mesh, v3 point);

#endif
