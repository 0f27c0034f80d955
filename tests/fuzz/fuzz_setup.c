#include "fuzzing.h"
#include "stage/setup/pass_text.h"
#include "stage/setup/rotation.h"

/* The input is tried as a setup.json, as a setups.json, as a tab, and as a driver's log. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input_at("show/sample/setup.json", data, size);
    input_at("show/sample/common.glsl", data, size);
    setup *read = setup_read("show/sample", (uint32_t)size, (warnings){0}, blank_error());
    explained(read);
    setup_free(read);

    rotation list;
    if (explained(
            rotation_open(&list, input_at("show/setups.json", data, size), 1, (warnings){0}, blank_error())))
        rotation_draw(&list);
    rotation_close(&list);

    read = setup_read("show/sample/common.glsl", 0, (warnings){0}, blank_error());
    if (!explained(read))
        return 0;
    pass_text text;
    if (explained(pass_text_make(&text, read, IMAGE_TAB, true, blank_error())))
        explained(pass_text_blame(&text, read, IMAGE_TAB, read->texts[IMAGE_TAB], blank_error()));
    buffer_free(&text.whole);
    setup_free(read);
    return 0;
}
