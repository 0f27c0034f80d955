#include "base/memory.h"

#include <string.h>

static bool fits(size_t count, size_t size, fauna_error *error) {
    if (count > PTRDIFF_MAX / size)
        return FAIL(error, FAUNA_TOO_LARGE, "%zu items of %zu bytes overflow the address space", count, size);
    return true;
}

static void *checked(void *memory, size_t bytes, fauna_error *error) {
    if (!memory)
        error_set(error, FAUNA_OUT_OF_MEMORY, "out of memory: could not get %zu more bytes", bytes);
    return memory;
}

void *allocate(size_t count, size_t size, fauna_error *error) {
    return fits(count, size, error) ? checked(malloc(count ? count * size : 1), count * size, error) : NULL;
}

void *allocate_zeroed(size_t count, size_t size, fauna_error *error) {
    return fits(count, size, error) ? checked(calloc(count ? count : 1, size), count * size, error) : NULL;
}

bool reserve(void *array_address, size_t *capacity, size_t needed, size_t size, fauna_error *error) {
    if (needed <= *capacity)
        return true;
    size_t roomy = *capacity + *capacity / 2 + 16, wanted = needed > roomy ? needed : roomy;
    if (!fits(wanted, size, error))
        return false;
    void *array;
    memcpy(&array, array_address, sizeof array);
    array = checked(realloc(array, wanted * size), wanted * size, error);
    if (!array)
        return false;
    memcpy(array_address, &array, sizeof array);
    *capacity = wanted;
    return true;
}
