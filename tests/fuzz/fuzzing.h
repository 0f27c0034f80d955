/* What the fuzz targets share. Each runs in a copy of tests/formats/1, so that its input has neighbours. */
#ifndef FAUNA_TESTS_FUZZING_H
#define FAUNA_TESTS_FUZZING_H

#include "asset/creature_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Writes the input there, and returns `path`. */
const char *input_at(const char *path, const uint8_t *data, size_t size);

/* For a reader to fill. */
fauna_error *blank_error(void);

/* Returns `done`. If that is false, the last blank_error must have been given a cause. */
bool explained(bool done);

/* The sample project's creature. */
const creature_file *doll(void);

#endif
