#include "capture/keypoints/keypoint_set.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static keypoint_set seen;
    seen = (keypoint_set){0};
    explained(
        keypoint_set_read(&seen, input_at("input.csv", data, size), NULL, (warnings){0}, blank_error()));
    free(seen.all);
    return 0;
}
