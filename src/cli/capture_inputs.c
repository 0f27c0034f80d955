#include "cli/capture_inputs.h"

#include "base/memory.h"
#include "base/text.h"
#include "capture/input.h"
#include "capture/keypoints/meanings.h"
#include "io/folder.h"

#include <string.h>

static bool are_two_views(const char *first, const char *second) {
    char rests[2][PATH_SIZE];
    const char *names[] = {path_name(first), path_name(second)};
    for (size_t i = 0; i < 2; i++)
        drop_view_word(names[i], rests[i], PATH_SIZE);
    return names[0] - first == names[1] - second && strncmp(first, second, (size_t)(names[0] - first)) == 0 &&
           same_name(rests[0], rests[1]) && !same_name(names[0], names[1]) &&
           find_view_word(names[0]).length && find_view_word(names[1]).length;
}

static bool add_input(input_list *self, const char *name, bool pairs_with_any, fauna_error *error) {
    char *copy = RESERVE(self->items, self->capacity, self->count + 1, error)
                     ? NEW(char, strlen(name) + 1, error)
                     : NULL;
    if (!copy)
        return false;
    memcpy(copy, name, strlen(name) + 1);
    for (listed_input *other = self->items;
         input_kind_of(name) == KEYPOINT_INPUT && other < &self->items[self->count]; other++)
        if (input_kind_of(other->name) == KEYPOINT_INPUT && !other->partner &&
            (pairs_with_any || are_two_views(other->name, name))) {
            other->partner = copy;
            return true;
        }
    self->items[self->count++] = (listed_input){copy};
    return true;
}

static bool add_folder(input_list *self, const char *folder, fauna_error *error) {
    json_t *names = folder_list(folder, NULL, error);
    bool done = names != NULL, holds_any = false;
    for (size_t i = 0; done && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (input_kind_of(name) >= SPECIES_INPUT)
            continue;
        char path[PATH_SIZE];
        project_path(path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
        done = add_input(self, path, false, error);
        holds_any = true;
    }
    json_decref(names);
    return done && (holds_any || REFUSE(error, "%s: it holds no input, which is " INPUT_KINDS, folder));
}

bool input_list_fill(input_list *self, const char *const *words, size_t count, fauna_error *error) {
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = folder_exists(words[i])
                   ? add_folder(self, words[i], error)
                   : add_input(self, words[i], count == 2 && !folder_exists(words[0]), error);
    return done;
}

void input_list_free(input_list *self) {
    for (size_t i = 0; i < self->count; i++) {
        free(self->items[i].name);
        free(self->items[i].partner);
    }
    free(self->items);
}

void input_stem(const char *name, bool paired, char stem[PROJECT_NAME_SIZE]) {
    char whole[PROJECT_NAME_SIZE];
    path_stem(name, whole, sizeof whole);
    *stem = 0;
    if (paired)
        drop_view_word(whole, stem, PROJECT_NAME_SIZE);
    if (!*stem)
        memcpy(stem, whole, sizeof whole);
}
