/* Where on a creature each part of a keypoint file lies. */
#ifndef FAUNA_CAPTURE_KEYPOINTS_LANDMARKS_H
#define FAUNA_CAPTURE_KEYPOINTS_LANDMARKS_H

#include "asset/creature_file.h"
#include "capture/keypoints/keypoint_set.h"

typedef struct landmark {
    fauna_bone bone; /* FAUNA_NO_BONE for a part that is left out */
    v3 rest;
} landmark;

/* By a joint's own name, or by what its words mean. */
landmark landmark_guess(const creature_file *creature, const char *part);

/* Both have one landmark for each part. */
bool landmarks_read(landmark *marks, const name_list *parts, const char *path, const model *own,
                    warnings listener, fauna_error *error);
bool landmarks_save(const landmark *marks, const name_list *parts, const char *path, const model *own,
                    fauna_error *error);

#endif
