/* Dividing one figure among the people who are merged in it. */
#ifndef FAUNA_TRACK_SHARING_H
#define FAUNA_TRACK_SHARING_H

#include "track/labeller.h"

/* Gives each of a figure's pixels to the owner who is nearest, in the picture and in depth. The part of one
 * who gets none has no area. */
void share_out(const labeller *found, size_t figure, const silhouette *owners, size_t count,
               silhouette *parts);

#endif
