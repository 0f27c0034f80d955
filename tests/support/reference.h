/* The field, evaluated plainly: every solid at every point, in doubles, with nothing prepared or culled. */
#ifndef FAUNA_TESTS_REFERENCE_H
#define FAUNA_TESTS_REFERENCE_H

#include <fauna/sdf.h>

/* All the solids count as one part. */
double reference_distance(const fauna_solid *solids, size_t count, const double point[3]);

double reference_distance_at(const fauna_solid *solids, size_t count, fauna_vec3 point);

#endif
