/* The loads of standing still. */
#ifndef FAUNA_ANATOMY_STANDING_H
#define FAUNA_ANATOMY_STANDING_H

#include "anatomy/flesh.h"

#include <fauna/anatomy.h>

/* Sets the anatomy's `standing` from its segments and muscles. */
bool find_standing(const flesh *body, fauna_anatomy *into, fauna_error *error);

#endif
