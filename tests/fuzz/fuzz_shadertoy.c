#include "fuzzing.h"
#include "stage/setup/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    setup *read = setup_read(input_at("input.json", data, size), 0, (warnings){0}, blank_error());
    explained(read);
    setup_free(read);
    return 0;
}
