#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 63 };

void text_append(char *text, size_t capacity, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, capacity - used, format, arguments);
    va_end(arguments);
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool same_name(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

int name_index(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (names[i] && same_name(name, names[i]))
            return (int)i;
    return -1;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours (optimal string alignment). */
static size_t edit_distance(const char *a, const char *b) {
    size_t rows = least(strlen(a), LONGEST_NAME), columns = least(strlen(b), LONGEST_NAME);
    uint8_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j) {
                best = least(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = least(best, edits[i - 1][j - 1] + (size_t)(lower(a[i - 1]) != lower(b[j - 1])));
            }
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) && lower(a[i - 2]) == lower(b[j - 1]))
                best = least(best, edits[i - 2][j - 2] + (size_t)1);
            edits[i][j] = (uint8_t)best;
        }
    return edits[rows][columns];
}

const char *nearest_name(const char *name, const char *const *names, size_t count) {
    const char *nearest = NULL;
    size_t fewest = least(strlen(name), LONGEST_NAME) / 3 + 2;
    for (size_t i = 0; i < count; i++) {
        size_t edits = names[i] ? edit_distance(name, names[i]) : SIZE_MAX;
        if (edits < fewest) {
            fewest = edits;
            nearest = names[i];
        }
    }
    return nearest;
}

int name_lookup(const char *what, const char *name, const char *const *names, size_t count,
                fauna_error *error) {
    int index = name_index(name, names, count);
    if (index >= 0 || !error)
        return index;
    error_set(error, FAUNA_BAD_INPUT, "unknown %s '%.80s'.", what, name);
    const char *nearest = nearest_name(name, names, count), *separator = " Choose from: ";
    if (nearest)
        text_append(error->message, sizeof error->message, " Did you mean '%s'?", nearest);
    for (size_t i = 0; i < count; i++)
        if (names[i]) {
            text_append(error->message, sizeof error->message, "%s%s", separator, names[i]);
            separator = ", ";
        }
    return -1;
}
