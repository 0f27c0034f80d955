#include "capture/keypoints/sightings.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static sightings seen;
    seen = (sightings){0};
    explained(sightings_read(&seen, input_at("input.csv", data, size), NULL, (warnings){0}, blank_error()));
    free(seen.all);
    return 0;
}
