/* Tables as programs and spreadsheets save them: with commas, semicolons or tabs, and any line ends. */
#ifndef FAUNA_IO_CSV_H
#define FAUNA_IO_CSV_H

#include "io/buffer.h"

typedef struct csv {
    buffer text; /* it has `failed` if reading stopped at a fault, and not at the end */
    char *at, separator;
    size_t line, next_line; /* the row's, from 1 */
    char **cells;           /* the row's, trimmed and unquoted; they last until it is closed */
    size_t count, capacity;
} csv;

/* It must be closed whatever the outcome. */
bool csv_open(csv *self, const char *path, size_t size_limit, fauna_error *error);

/* Goes on to other text, which it changes and does not own. To read nothing else, start as
 * {{.error = error}}. */
void csv_take_text(csv *self, char *text);

void csv_close(csv *self);

/* Moves to the next row that has anything in it. */
bool csv_next(csv *self);

/* Beyond the row's end it is empty. */
static inline const char *csv_cell(const csv *self, size_t column) {
    return column < self->count ? self->cells[column] : "";
}

/* Appends a cell of text, in quotes if it needs them. A spreadsheet would run text that starts like a
 * formula, so that gets an apostrophe before it. */
void csv_add_text(buffer *into, const char *text);

#endif
