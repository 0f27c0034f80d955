/* Keypoints as DeepLabCut, Lightning Pose and SLEAP write them to CSV. */
#ifndef FAUNA_CAPTURE_KEYPOINTS_KEYPOINT_SET_H
#define FAUNA_CAPTURE_KEYPOINTS_KEYPOINT_SET_H

#include "base/error.h"
#include "capture/fit/lens.h"

#include <fauna/rig.h>

#define KEYPOINT_SIZE_LIMIT ((size_t)128 << 20)

enum { MOST_PARTS = FAUNA_MAX_BONES, PART_NAME_SIZE = 96 };

typedef struct name_list {
    size_t count;
    char names[MOST_PARTS][PART_NAME_SIZE];
} name_list;

typedef struct keypoint_sample {
    uint32_t frame;
    uint8_t part, view;
    v2 place; /* in pixels */
    float confidence;
} keypoint_sample;

/* Of one animal. Start as {0}, and release `all` with free(). */
typedef struct keypoint_set {
    name_list parts;
    size_t view_count;
    outlook hints[VIEWS]; /* from the names of files, individuals or parts */
    uint32_t first_frame, end_frame;
    bool scattered; /* its rows are labelled pictures, which need not follow one another */
    keypoint_sample *all;
    size_t count, capacity;
} keypoint_set;

/* Adds the file's view, or its two. A NULL `individual` is the one that is seen most. Errors name the file.
 */
bool keypoint_set_read(keypoint_set *self, const char *path, const char *individual, warnings listener,
                       fauna_error *error);

#endif
