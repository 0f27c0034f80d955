#include "capture/bvh.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    performer *read = bvh_read(input_at("input.bvh", data, size), (warnings){0}, blank_error());
    explained(read);
    performer_free(read);
    return 0;
}
