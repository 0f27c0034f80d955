#include "fuzzing.h"
#include "pack/picks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    picks read = {0};
    if (explained(picks_read(input_at("input.json", data, size), &read, (warnings){0}, blank_error())))
        free(read.items);
    return 0;
}
