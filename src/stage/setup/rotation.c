#include "stage/setup/rotation.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/folder.h"
#include "stage/setup/readers.h"

#include <string.h>

enum { NEWEST_VERSION = 1 };
static const char ROTATION_FILE[] = "setups.json", NEARBY[] = "setups";

const char *own_setups(char path[PATH_MAX]) {
    char folder[PATH_MAX], prefix[PATH_MAX];
    if (program_folder(folder) &&
        (folder_exists(path_join(path, path_folder(folder, prefix), INSTALLED_SETUPS)) ||
         folder_exists(path_join(path, folder, "setups"))))
        return path;
    *path = 0;
    return path;
}

/* A file's ending may be left out. */
static bool find_in(const char *folder, const char *name, char path[PATH_MAX]) {
    static const char *const ENDINGS[] = {"", ".glsl", ".json"};
    for (size_t i = 0; *folder && i < COUNT_OF(ENDINGS); i++) {
        char whole[PATH_MAX] = "";
        text_append(whole, sizeof whole, "%s%s", name, ENDINGS[i]);
        if (folder_find(folder, whole, path))
            return true;
    }
    return false;
}

static bool refuse_name(const char *name, const char *folder, fauna_error *error) {
    char own[PATH_MAX];
    json_t *lists[] = {folder_list(folder, NULL, NULL), folder_list(own_setups(own), NULL, NULL)};
    const char *names[MOST_IN_ROTATION];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; j < json_array_size(lists[i]) && count < MOST_IN_ROTATION; j++) {
            const char *other = json_string_value(json_array_get(lists[i], j));
            if (!same_name(other, ROTATION_FILE) && name_index(other, names, count) < 0)
                names[count++] = other;
        }
    name_lookup("Setup", name, names, count, error);
    json_decref(lists[0]);
    json_decref(lists[1]);
    return false;
}

static bool find_setup(const char *name, const char *folder, char path[PATH_MAX], fauna_error *error) {
    char own[PATH_MAX];
    return (*name && (find_in(folder, name, path) || find_in(own_setups(own), name, path))) ||
           refuse_name(name, folder, error);
}

/* One that is not there keeps its place, since it may yet be put there. */
static bool read_entry(rotation_entry *self, json_t *value, const char *file, warnings listener,
                       fauna_error *error) {
    static const char *const KEYS[] = {"name", "duration_s"};
    const char *name = json_string_value(json_is_object(value) ? json_member(value, "name") : value);
    char folder[PATH_MAX];
    if (!name || !*name)
        return REFUSE(error, "it must be a Setup's name, or an object with a \"name\"");
    if (!path_stays_inside(name))
        return REFUSE(error, "'%.200s' lies outside this file's folder; move or link it there", name);
    fauna_error fault;
    if (!find_setup(name, path_folder(file, folder), self->path, &fault)) {
        warn_of(listener, "%s: %s; it is skipped", file, fault.message);
        path_join(self->path, folder, name);
        self->has_failed = true;
    }
    return !json_is_object(value) || (json_check_keys(value, KEYS, COUNT_OF(KEYS), file, listener, error) &&
                                      read_duration(value, &self->seconds, error));
}

static bool read_list(rotation *self, json_t *root, const char *file, warnings listener, fauna_error *error) {
    static const char *const KEYS[] = {"version", "duration_s", "setups"};
    json_t *list = json_is_array(root) ? root : json_member(root, "setups");
    if (json_is_object(root) && !(json_check_version(root, NEWEST_VERSION, error) &&
                                  json_check_keys(root, KEYS, COUNT_OF(KEYS), file, listener, error) &&
                                  read_duration(root, &self->seconds, error)))
        return false;
    self->count = json_array_size(list);
    if (!self->count || self->count > MOST_IN_ROTATION)
        return REFUSE(error, "\"setups\" must list 1 to %d names, as in [\"hunter_bird\"]", MOST_IN_ROTATION);
    if (!(self->entries = NEW_ZEROED(rotation_entry, self->count, error)))
        return false;
    for (size_t i = 0; i < self->count; i++)
        if (!read_entry(&self->entries[i], json_array_get(list, i), file, listener, error)) {
            error_locate(error, "setups[%zu]", i);
            return false;
        }
    return true;
}

static bool read_file(rotation *self, const char *path, warnings listener, fauna_error *error) {
    json_t *root = json_read(path, error);
    bool done = root && read_list(self, root, path, listener, error);
    if (root && !done)
        error_locate(error, "%s", path);
    json_decref(root);
    return done;
}

static bool list_alone(rotation *self, const char path[PATH_MAX], fauna_error *error) {
    if (!(self->entries = NEW_ZEROED(rotation_entry, 1, error)))
        return false;
    memcpy(self->entries->path, path, PATH_MAX);
    self->count = 1;
    return true;
}

static bool find_usual_file(char path[PATH_MAX], fauna_error *error) {
    char own[PATH_MAX];
    return folder_find(".", ROTATION_FILE, path) || folder_find(NEARBY, ROTATION_FILE, path) ||
           find_in(own_setups(own), ROTATION_FILE, path) ||
           FAIL(error, FAUNA_SYSTEM_ERROR,
                "there is no %s here, and fauna's own Setups are not with the command. Name a Setup's folder",
                ROTATION_FILE);
}

/* Any other JSON file is taken for Shadertoy's. */
static bool lists_setups(const char *path) {
    json_t *root = same_name(path_ending(path), "json") ? json_read(path, NULL) : NULL;
    bool lists = same_name(path_name(path), ROTATION_FILE) || json_member(root, "setups");
    json_decref(root);
    return lists;
}

static bool resolve(const char *name, char path[PATH_MAX], fauna_error *error) {
    char typed[PATH_MAX] = "", folder[PATH_MAX];
    if (!name)
        return find_usual_file(path, error);
    text_append(typed, sizeof typed, "%s", name);
    for (size_t length = strlen(typed); length > 1 && typed[length - 1] == '/';)
        typed[--length] = 0;
    if (!file_exists(typed) && !folder_exists(typed))
        return strchr(typed, '/') ? REFUSE(error, "%s: there is no such folder or file", typed)
                                  : find_setup(typed, NEARBY, path, error);
    /* Whoever names one of a Setup's files means the whole of it. */
    bool is_part = same_name(path_name(typed), SETUP_FILE) || same_name(path_name(typed), "image.glsl");
    if (!folder_find(typed, ROTATION_FILE, path))
        path_join(path, ".", is_part ? path_folder(typed, folder) : typed);
    return true;
}

bool rotation_open(rotation *self, const char *name, uint32_t seed, warnings listener, fauna_error *error) {
    *self = (rotation){.seconds = 120, .dice = {seed}};
    char path[PATH_MAX];
    if (!resolve(name, path, error))
        return false;
    if (!(lists_setups(path) ? read_file(self, path, listener, error) : list_alone(self, path, error)))
        return false;
    for (size_t i = 0; i < self->count; i++) {
        self->entries[i].turns = seed - 1;
        self->bag[i] = (uint16_t)i;
    }
    self->left = self->count;
    return true;
}

void rotation_close(rotation *self) {
    free(self->entries);
    self->entries = NULL;
}

rotation_entry *rotation_draw(rotation *self) {
    /* What has been drawn stays in the bag beyond `left`, so that the last one lies first in a full bag. */
    size_t spared = !self->left && self->count > 1;
    self->left = self->left ? self->left : self->count;
    size_t chosen = spared + stream_next(&self->dice) % (self->left - spared);
    uint16_t drawn = self->bag[chosen];
    self->bag[chosen] = self->bag[--self->left];
    self->bag[self->left] = drawn;
    return &self->entries[drawn];
}
