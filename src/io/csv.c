#include "io/csv.h"

#include "base/memory.h"
#include "io/text_file.h"

#include <string.h>

enum { PROBED_LINES = 24 };

/* The one that most lines have. A comma may be a decimal one, or part of a title, so it counts for half. */
static char find_separator(const char *text) {
    char best = ',';
    size_t most = 0;
    for (const char *candidate = "\t;,"; *candidate; candidate++) {
        size_t having = 0;
        const char *at = text;
        for (size_t line = 0; *at && line < PROBED_LINES; line++) {
            size_t length = strcspn(at, "\r\n");
            having += memchr(at, *candidate, length) != NULL;
            at += length + strspn(&at[length], "\r\n");
        }
        having *= *candidate == ',' ? 1 : 2;
        if (having > most) {
            best = *candidate;
            most = having;
        }
    }
    return best;
}

void csv_take_text(csv *self, char *text) {
    self->at = text;
    self->separator = find_separator(text);
}

bool csv_open(csv *self, const char *path, size_t size_limit, fauna_error *error) {
    *self = (csv){{.error = error}, .next_line = 1};
    if (!text_file_read(path, size_limit, &self->text))
        return false;
    csv_take_text(self, (char *)self->text.bytes);
    return strlen(self->at) == self->text.size || REFUSE(error, "%s: it is not text", path);
}

void csv_close(csv *self) {
    buffer_free(&self->text);
    free((void *)self->cells);
    *self = (csv){0};
}

/* Unquotes it in place, and returns where it then ends. `at` is left on what follows it. */
static char *take_quoted(csv *self) {
    char *end = self->at++;
    for (; *self->at && (*self->at != '"' || *++self->at == '"'); self->at++) {
        self->next_line += *self->at == '\n';
        *end++ = *self->at;
    }
    return end;
}

/* Returns what ended it. */
static char take_cell(csv *self) {
    const char stops[] = {self->separator, '\r', '\n', 0};
    self->at += strspn(self->at, " ");
    char *start = self->cells[self->count++] = self->at, *end = *start == '"' ? take_quoted(self) : NULL;
    self->at += strcspn(self->at, stops);
    char stop = *self->at;
    for (end = end ? end : self->at; end > start && end[-1] == ' ';)
        end--;
    self->at += stop == '\r' && self->at[1] == '\n' ? 2 : stop != 0;
    *end = 0;
    return stop;
}

bool csv_next(csv *self) {
    for (bool filled = false; !filled;) {
        if (!*self->at)
            return false;
        self->line = self->next_line++;
        self->count = 0;
        for (char stop = self->separator; stop == self->separator;) {
            if ((self->text.failed =
                     !RESERVE(self->cells, self->capacity, self->count + 1, self->text.error)))
                return false;
            stop = take_cell(self);
            filled |= *self->cells[self->count - 1] != 0;
        }
    }
    return true;
}

void csv_add_text(buffer *into, const char *text) {
    size_t quotes = strpbrk(text, ",;\"\r\n") != NULL;
    buffer_add(into, "\"", quotes);
    if (*text && strchr("=+-@\t", *text))
        buffer_add_text(into, "'");
    for (; *text; text++)
        buffer_add(into, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add(into, "\"", quotes);
}
