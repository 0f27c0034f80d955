/* Where each person is, given their figures. One who is merged with another or partly behind one goes on as
 * expected, and is moved only as far as what shows demands. That is what lets two people pass through each
 * other, where dividing their pixels would bounce them apart. */
#ifndef FAUNA_TRACK_SIGHTING_H
#define FAUNA_TRACK_SIGHTING_H

#include "track/matching.h"

typedef enum visibility { UNSEEN, HIDDEN, SEEN } visibility;

typedef struct sighting {
    visibility how;
    silhouette shape; /* with what is hidden filled in */
} sighting;

/* Corrects the beliefs too. */
void sight_people(const matching *matched, belief *const *people, size_t count, const labeller *found,
                  gauge units, sighting *sightings);

#endif
