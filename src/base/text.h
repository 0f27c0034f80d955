/* Short strings, and names as people type them. */
#ifndef FAUNA_BASE_TEXT_H
#define FAUNA_BASE_TEXT_H

#include "base/error.h"

/* Appends to a terminated string, cutting what does not fit. */
PRINTF_LIKE(3) void text_append(char *text, size_t capacity, const char *format, ...);

/* Ignores the case of ASCII letters, in any locale. */
bool same_name(const char *a, const char *b);

/* The index of `name` among `names`, or -1. Entries that are NULL are passed over, here and below. */
int name_index(const char *name, const char *const *names, size_t count);

/* The name that `name` is most likely a misspelling of, or NULL if none is close. */
const char *nearest_name(const char *name, const char *const *names, size_t count);

/* As name_index, but a miss is an error that calls the name a `what` and offers the right ones. */
int name_lookup(const char *what, const char *name, const char *const *names, size_t count,
                fauna_error *error);

#endif
