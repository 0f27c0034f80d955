/* Biovision hierarchy files. */
#ifndef FAUNA_CAPTURE_BVH_H
#define FAUNA_CAPTURE_BVH_H

#include "capture/performer.h"

#define BVH_SIZE_LIMIT ((size_t)256 << 20)

/* In the file's own units and axes, and bound in its zero pose, under a root that is added and never moves.
 * An End Site is its joint's tail. Errors name the file and the line. */
performer *bvh_read(const char *path, warnings listener, fauna_error *error);

#endif
