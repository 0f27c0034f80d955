#include "fuzzing.h"

static fauna_error last;

const char *input_at(const char *path, const uint8_t *data, size_t size) {
    remove(path); /* some file systems wait for the disk when a file is overwritten */
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();
    return path;
}

fauna_error *blank_error(void) {
    last = (fauna_error){0};
    return &last;
}

bool explained(bool done) {
    if (!done && (last.status == FAUNA_OK || !*last.message))
        abort();
    return done;
}

const creature_file *doll(void) {
    static creature_file *own;
    if (!own && !(own = creature_file_open("doll", (warnings){0}, NULL)))
        abort();
    return own;
}
