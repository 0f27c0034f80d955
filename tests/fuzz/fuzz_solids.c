#include "asset/solids_file.h"
#include "base/mesh.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fauna_mesher_options options = fauna_mesher_defaults();
    fauna_field *field =
        solids_read(input_at("input.json", data, size), &options, (warnings){0}, blank_error());
    options.workers.threads = 1;
    options.memory_limit = 1 << 20;
    fauna_mesh *mesh = explained(field) ? fauna_field_mesh(field, &options, blank_error()) : NULL;
    if (explained(mesh) && !mesh_check(mesh, NULL))
        abort();
    fauna_mesh_free(mesh);
    fauna_field_free(field);
    return 0;
}
