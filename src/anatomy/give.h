/* Moving with the skin. Skin slides over a joint, and a rigid bone would break through it at the point of an
 * elbow. So a bone gives: each vertex takes as much of the skin's motion as its depth cannot hide. */
#ifndef FAUNA_ANATOMY_GIVE_H
#define FAUNA_ANATOMY_GIVE_H

#include "anatomy/tuck.h"
#include "sdf/mesher.h"

/* Gives the skin's own weights to a patch of it. */
void weigh_skin(const cover *skin, fauna_mesh *mesh, patch run);

/* For a patch of a muscle, which moves wholly with the skin around it. */
void weigh_flesh(const cover *skin, fauna_mesh *mesh, patch run);

/* For a mesh that is skinned to that bone alone. */
void let_give(const cover *skin, fauna_bone bone, fauna_mesh *mesh);

#endif
