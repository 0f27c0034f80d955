#include "fuzzing.h"
#include "stage/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stage_settings read = stage_defaults();
    if (explained(
            stage_settings_read(&read, input_at("input.json", data, size), (warnings){0}, blank_error())))
        json_decref(stage_settings_json(&read));
    return 0;
}
