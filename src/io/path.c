#include "io/path.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

bool path_is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return path_is_standard(path) ? "standard input" : path;
}

const char *output_name(const char *path) {
    return path_is_standard(path) ? "standard output" : path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

void path_stem(const char *path, char *stem, size_t capacity) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    snprintf(stem, capacity, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

void path_with_infix(const char *path, const char *infix, char *result, size_t capacity) {
    const char *dot = strrchr(path_name(path), '.'), *ending = dot ? dot : "";
    snprintf(result, capacity, "%.*s%s%s", (int)(strlen(path) - strlen(ending)), path, infix, ending);
}

const char *path_join(char path[PATH_MAX], const char *folder, const char *name) {
    *path = 0;
    if (strcmp(folder, ".") != 0)
        text_append(path, PATH_MAX, "%s/", folder);
    text_append(path, PATH_MAX, "%s", name);
    return path;
}

const char *path_folder(const char *path, char folder[PATH_MAX]) {
    int length = (int)(path_name(path) - path);
    *folder = 0;
    text_append(folder, PATH_MAX, "%.*s", length > 1 ? length - 1 : 1, length ? path : ".");
    return folder;
}

bool path_stays_inside(const char *path) {
    for (const char *at = path; (at = strstr(at, "..")); at++)
        if ((at == path || at[-1] == '/') && (!at[2] || at[2] == '/'))
            return false;
    return path[0] != '/';
}

int choose_format(const char *path, const char *format, const char *const *formats, size_t count,
                  fauna_error *error) {
    if (format)
        return name_lookup("format", format, formats, count, error);
    int index =
        path_is_standard(path) ? 0 : name_lookup("file ending", path_ending(path), formats, count, error);
    if (index < 0)
        error_locate(error, "%s", path);
    return index;
}
