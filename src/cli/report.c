#include "cli/report.h"

#include "animal/traits.h"
#include "io/file.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void print_json(json_t *result) {
    json_dumpf(result, stdout, JSON_REAL_PRECISION(7));
    putchar('\n');
    json_decref(result);
}

static const char *variant_name(const fauna_traits *traits) {
    return fauna_species_describe(traits->species)->variants[traits->variant.id];
}

void add_traits(json_t *result, const fauna_animal *animal) {
    const fauna_traits *traits = fauna_animal_traits(animal);
    json_object_update_new(result, json_pack("{s:s,s:s,s:s,s:f}", "sex", SEX_NAMES[traits->sex.id], "age",
                                             AGE_NAMES[traits->age.id], "variant", variant_name(traits),
                                             "size", (double)traits->size));
}

json_t *json_path(const char *path) {
    json_t *text = json_string(path);
    char *plain = text ? NULL : strdup(path);
    if (!plain)
        return text;
    for (char *letter = plain; *letter; letter++)
        if (*letter & 0x80)
            *letter = '?';
    text = json_string(plain);
    free(plain);
    return text;
}

void print_written(const char *path, const fauna_animal *animal, const char *format, ...) {
    bool is_standard = output_descriptor(path) == STDOUT_FILENO;
    FILE *to = is_standard ? stderr : stdout;
    fprintf(to, "%s: ", is_standard ? "standard output" : path);
    const fauna_traits *traits = fauna_animal_traits(animal);
    if (traits)
        fprintf(to, "%s %s %s %s, seed %u; ", AGE_NAMES[traits->age.id], SEX_NAMES[traits->sex.id],
                variant_name(traits), fauna_species_describe(traits->species)->name, traits->seed);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(to, format, arguments);
    va_end(arguments);
    fputc('\n', to);
}

void print_picture(const request *asked, const char *path, const fauna_animal *animal, size_t width,
                   size_t height) {
    if (!asked->json) {
        print_written(path, animal, "%zu x %zu", width, height);
        return;
    }
    json_t *result = json_pack("{s:o,s:I,s:I}", "file", json_path(path), "width", (json_int_t)width, "height",
                               (json_int_t)height);
    if (animal)
        add_traits(result, animal);
    print_json(result);
}

void print_warning(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "fauna: warning: %s\n", message);
}

void print_progress(size_t done, size_t total) {
    static const char BAR[] = "##############################";
    if (!isatty(STDERR_FILENO))
        return;
    int width = (int)sizeof BAR - 1;
    fprintf(stderr, "\r[%-*.*s] %zu/%zu%s", width, (int)(done * (size_t)width / total), BAR, done, total,
            done == total ? "\r\033[K" : "");
}
