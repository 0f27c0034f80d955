#include "asset/solids_file.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fauna_mesher_options options = fauna_mesher_defaults();
    fauna_field *field =
        solids_read(input_at("input.json", data, size), &options, (warnings){0}, blank_error());
    explained(field);
    fauna_field_free(field);
    return 0;
}
