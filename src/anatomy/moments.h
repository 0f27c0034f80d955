/* The volume of a field's solids, and its first and second moments, summed over cubic cells. */
#ifndef FAUNA_ANATOMY_MOMENTS_H
#define FAUNA_ANATOMY_MOMENTS_H

#include "sdf/field.h"

#include <fauna/anatomy.h>

/* About the origin. */
typedef struct moments {
    double amount, first[3], second[3][3];
} moments;

void moments_add(moments *sum, const moments *more, double factor);

/* The mass, centre and inertia that moments of mass stand for. */
fauna_segment moments_segment(const moments *of_mass);

/* Writes one for each solid. A cell is filled by clamp(0.5 - distance / cell, 0, 1), and belongs to the solid
 * that it lies deepest in or nearest to. */
bool field_moments(const fauna_field *field, float cell, const fauna_workers *workers, moments *of_solids,
                   fauna_error *error);

#endif
