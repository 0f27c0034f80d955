#include "asset/body.h"
#include "asset/looks.h"
#include "fuzzing.h"

static void use(model *own) {
    body_parts body;
    looks dress = {0};
    fauna_clip *clip = own->clip_count ? model_clip(own, 0, (warnings){0}, blank_error()) : NULL;
    explained(clip || !own->clip_count);
    explained(body_find(&own->rig, own->mesh, &body, blank_error()));
    buffer saved = {.error = blank_error()};
    if (explained(model_check(own, saved.error)))
        model_encode(own, "fuzz", &clip, clip != NULL, NULL, &saved);
    explained(model_looks(own, &dress, (warnings){0}, blank_error()));
    buffer_free(&saved);
    looks_free(&dress);
    fauna_clip_free(clip);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    model *own = model_load(input_at("input.gltf", data, size), NULL, blank_error());
    if (explained(own))
        use(own);
    model_free(own);
    return 0;
}
