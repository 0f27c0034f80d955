#include "asset/provenance.h"

#include "asset/project.h"
#include "io/file.h"
#include "io/json_save.h"
#include "io/lock.h"

/* Made if it is missing. */
static json_t *object_within(json_t *parent, const char *key, fauna_error *error) {
    if (!json_object_get(parent, key) && json_object_set_new(parent, key, json_object()) != 0) {
        error_set(error, FAUNA_OUT_OF_MEMORY, "out of memory while reading " PROVENANCE_PATH);
        return NULL;
    }
    json_t *found = json_object_get(parent, key);
    if (json_is_object(found))
        return found;
    error_set(error, FAUNA_BAD_INPUT, PROVENANCE_PATH ": \"%s\" must be an object, in { }", key);
    return NULL;
}

/* The creature's entry within *root, which the caller releases. */
static json_t *read_entry(const char *creature, json_t **root, fauna_error *error) {
    if (file_exists(PROVENANCE_PATH))
        *root = json_read_object(PROVENANCE_PATH, error);
    else if (!(*root = json_pack("{s:i}", "version", 1)))
        error_set(error, FAUNA_OUT_OF_MEMORY, "out of memory while starting " PROVENANCE_PATH);
    if (!*root)
        return NULL;
    if (!json_check_version(*root, 1, error)) {
        error_locate(error, PROVENANCE_PATH);
        return NULL;
    }
    json_t *creatures = object_within(*root, "creatures", error);
    return creatures ? object_within(creatures, creature, error) : NULL;
}

bool provenance_enter(const char *creature, json_t *origin, json_t *takes, fauna_error *error) {
    int lock = folder_make(PICKS_FOLDER, error) ? folder_lock(PICKS_FOLDER, error) : -1;
    if (lock < 0)
        return false;
    json_t *root = NULL, *entry = read_entry(creature, &root, error);
    json_t *entered = entry && takes ? object_within(entry, "takes", error) : NULL;
    bool done = (takes ? entered : entry) &&
                (((!origin || json_object_set(entry, "origin", origin) == 0) &&
                  (!takes || json_object_update(entered, takes) == 0)) ||
                 FAIL(error, FAUNA_OUT_OF_MEMORY, "out of memory while writing " PROVENANCE_PATH)) &&
                json_save(root, PROVENANCE_PATH, error);
    json_decref(root);
    folder_unlock(lock);
    return done;
}

json_t *provenance_of(const char *creature, fauna_error *error) {
    json_t *root = NULL, *entry = json_incref(read_entry(creature, &root, error));
    json_decref(root);
    return entry;
}
