#include "asset/take.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const fauna_rig *rig = &doll()->model->rig;
    take read;
    buffer saved = {0};
    if (explained(
            take_read(&read, input_at("input.json", data, size), rig, NULL, (warnings){0}, blank_error())))
        take_encode(&read, rig, NULL, &saved);
    buffer_free(&saved);
    take_free(&read);
    return 0;
}
