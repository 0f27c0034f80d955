/* Results go to standard output; messages and progress go to standard error. */
#ifndef FAUNA_CLI_REPORT_H
#define FAUNA_CLI_REPORT_H

#include "cli/command.h"
#include "io/json.h"

#include <fauna/animal.h>

/* Prints it on one line, and releases it. */
void print_json(json_t *result);

/* Adds "sex", "age", "variant" and "size". */
void add_traits(json_t *result, const fauna_animal *animal);

/* A path as JSON, even if its bytes are not UTF-8. */
json_t *json_path(const char *path);

/* One line on what was written. `animal` may be NULL. It goes to standard error if the file went to standard
 * output. */
PRINTF_LIKE(3) void print_written(const char *path, const fauna_animal *animal, const char *format, ...);

/* In words or as JSON, as was asked. `animal` may be NULL. */
void print_picture(const request *asked, const char *path, const fauna_animal *animal, size_t width,
                   size_t height);

void print_warning(void *user, const char *message);

/* A bar, if standard error is a terminal. */
void print_progress(size_t done, size_t total);

#endif
