#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    creature_file *read =
        creature_file_read(input_at("assets/doll/input.json", data, size), (warnings){0}, blank_error());
    if (explained(read))
        json_decref(creature_file_json(read, "doll.glb"));
    creature_file_free(read);
    return 0;
}
