/* From keypoints in one view or two to a creature's motion, by the solver that fits films. */
#ifndef FAUNA_CAPTURE_KEYPOINTS_KEYPOINT_FIT_H
#define FAUNA_CAPTURE_KEYPOINTS_KEYPOINT_FIT_H

#include "capture/fit/fit.h"
#include "capture/keypoints/landmarks.h"

typedef struct keypoint_take {
    const keypoint_set *found;
    const landmark *marks; /* one for each of its parts */
    float fps;
    aspect sides[VIEWS]; /* from which each view is; ASPECTS to work that out */
} keypoint_take;

/* It must be freed whatever the outcome. */
bool keypoint_fit(fit *self, const keypoint_take *given, const creature_file *creature,
                  const fit_options *options, fauna_error *error);

#endif
