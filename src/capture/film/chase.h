/* Following the creature from frame to frame, and finding a part again once it is lost. */
#ifndef FAUNA_CAPTURE_FILM_CHASE_H
#define FAUNA_CAPTURE_FILM_CHASE_H

#include "capture/film/attempt.h"

/* Forward from the rest pose, or with a `way` of -1 backward over poses that it then can only better. It
 * shows progress from one share of the work to the other. */
bool chase_through(const reel *film, routine *whole, int way, v2 progress, fauna_error *error);

#endif
