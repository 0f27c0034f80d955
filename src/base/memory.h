/* Allocation that checks its arithmetic and reports its failure. Release with free(). */
#ifndef FAUNA_BASE_MEMORY_H
#define FAUNA_BASE_MEMORY_H

#include "base/error.h"

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A count of 0 succeeds too, so NULL always means failure. */
void *allocate(size_t count, size_t size, fauna_error *error);
void *allocate_zeroed(size_t count, size_t size, fauna_error *error);
#define NEW(type, count, error) ((type *)allocate(count, sizeof(type), error))
#define NEW_ZEROED(type, count, error) ((type *)allocate_zeroed(count, sizeof(type), error))

/* Makes room for `needed` items in the array that `array_address` points to. On failure the array stays
 * as it was. */
bool reserve(void *array_address, size_t *capacity, size_t needed, size_t size, fauna_error *error);
#define RESERVE(array, capacity, needed, error) \
    reserve((void *)&(array), &(capacity), needed, sizeof *(array), error)

#endif
