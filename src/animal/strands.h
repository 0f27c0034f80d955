/* Whiskers and bristles, built as three-sided spikes. Meshing them takes a very fine cell, and a simplifier
 * then spends many triangles on them and still leaves them lumpy. */
#ifndef FAUNA_ANIMAL_STRANDS_H
#define FAUNA_ANIMAL_STRANDS_H

#include "animal/animal.h"
#include "sdf/mesher.h"

/* If STRAND_PART is nothing but chains of fine cones, has it built as spikes from now on, and thins out a
 * thicket of them. */
void choose_strands(fauna_animal *self);

/* The mesh of the animal's other parts, in the bind pose, with the spikes after them. */
fauna_mesh *mesh_with_strands(const fauna_animal *animal, const fauna_field *field,
                              fauna_mesher_options options, patch_list *patches, fauna_error *error);

#endif
