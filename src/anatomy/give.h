/* Skin slides over a joint, and a rigid bone would break through it at the point of an elbow. So a bone gives
 * a little: each vertex takes just as much of the skin's motion as its depth cannot hide. */
#ifndef FAUNA_ANATOMY_GIVE_H
#define FAUNA_ANATOMY_GIVE_H

#include "anatomy/tuck.h"

/* For a mesh that is skinned to that bone alone. */
void let_give(const cover *skin, fauna_bone bone, fauna_mesh *mesh);

#endif
