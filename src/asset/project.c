#include "asset/project.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/folder.h"
#include "io/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool project_check_name(const char *what, const char *name, fauna_error *error) {
    size_t length = strlen(name);
    if (!length)
        return REFUSE(error, "the %s's name is empty", what);
    if (length >= PROJECT_NAME_SIZE)
        return FAIL(error, FAUNA_TOO_LARGE, "the %s's name '%.40s...' is longer than the limit of %d bytes",
                    what, name, PROJECT_NAME_SIZE - 1);
    bool plain = is_utf8(name) && !strpbrk(name, "/\\:*?\"<>|") && !strchr(". ", name[0]) &&
                 !strchr(". ", name[length - 1]);
    for (size_t i = 0; i < length; i++)
        plain &= (unsigned char)name[i] >= ' ';
    return plain || REFUSE(error,
                           "'%s' cannot be a %s's name, since it becomes a file's; leave out "
                           "/ \\ : * ? \" < > | and any dot or space at either end",
                           name, what);
}

const char *project_path(char path[PATH_SIZE], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, PATH_SIZE, format, arguments);
    va_end(arguments);
    return path;
}

json_t *project_list(const char *folder, const char *holding, fauna_error *error) {
    json_t *names = folder_list(folder, NULL, error);
    for (size_t i = json_array_size(names); i-- > 0;) {
        char path[PATH_SIZE];
        const char *name = json_string_value(json_array_get(names, i));
        if (!project_check_name("folder", name, NULL) ||
            !file_exists(project_path(path, "%s/%s/%s", folder, name, holding)))
            json_array_remove(names, i);
    }
    return names;
}

bool project_find_in(const json_t *list, const char *what, const char *name, const char *folder,
                     const char *holding, char found[PROJECT_NAME_SIZE], fauna_error *error) {
    size_t count = json_array_size(list);
    const char **names = project_check_name(what, name, error) ? NEW(const char *, count, error) : NULL;
    int index = -1;
    for (size_t i = 0; names && i < count; i++) {
        names[i] = json_string_value(json_array_get(list, i));
        index = strcmp(names[i], name) == 0 ? (int)i : index;
    }
    if (names && !count)
        error_set(error, FAUNA_BAD_INPUT, "there is no %s '%s': %s/%s/%s is missing", what, name, folder,
                  name, holding);
    else if (names && index < 0)
        index = name_lookup(what, name, names, count, error);
    if (index >= 0)
        snprintf(found, PROJECT_NAME_SIZE, "%s", names[index]);
    free((void *)names);
    return index >= 0;
}

bool project_find(const char *what, const char *name, const char *folder, const char *holding,
                  char found[PROJECT_NAME_SIZE], fauna_error *error) {
    json_t *list = project_list(folder, holding, error);
    bool done = list && project_find_in(list, what, name, folder, holding, found, error);
    json_decref(list);
    return done;
}
