#include "pack/picks.h"

#include "asset/take.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

static const char *const KEYS[] = {"take", "loop", "skip", "cycle", "locomotion", "start", "end", "flagged"};

static bool refuse_misspelt(json_t *object, fauna_error *error) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        bool unknown = key[0] != '_' && name_index(key, KEYS, COUNT_OF(KEYS)) < 0;
        const char *nearest = unknown ? nearest_name(key, KEYS, COUNT_OF(KEYS)) : NULL;
        if (nearest)
            return REFUSE(error, "there is no key \"%.80s\". Did you mean \"%s\"?", key, nearest);
    }
    return true;
}

static bool get_frame(json_t *object, const char *key, int32_t *frame, fauna_error *error) {
    if (!json_get_integer(object, key, frame, error))
        return false;
    return !json_member(object, key) || *frame >= 0 ||
           REFUSE(error, "\"%s\" is %d, but frames count from 0", key, *frame);
}

static bool get_cycle(json_t *object, int32_t cycle[2], fauna_error *error) {
    float range[2];
    if (!json_member(object, "cycle"))
        return true;
    if (!json_get_floats(object, "cycle", range, 2, error))
        return false;
    if (range[0] < SHORTEST_LOOP || range[0] > range[1] || range[1] > MOST_TAKE_FRAMES ||
        fraction(range[0]) + fraction(range[1]) > 0)
        return REFUSE(error,
                      "\"cycle\" is [%g, %g]; give the shortest loop and then the longest, in whole frames "
                      "from %d to %d",
                      (double)range[0], (double)range[1], SHORTEST_LOOP, MOST_TAKE_FRAMES);
    cycle[0] = (int32_t)range[0];
    cycle[1] = (int32_t)range[1];
    return true;
}

static bool get_shaping(json_t *object, shaping *self, fauna_error *error) {
    *self = PLAIN_SHAPING;
    if (!json_get_flag(object, "loop", &self->loop, error) ||
        !json_get_flag(object, "locomotion", &self->locomotion, error) ||
        !get_frame(object, "skip", &self->skip, error) || !get_cycle(object, self->cycle, error) ||
        !get_frame(object, "start", &self->start, error) || !get_frame(object, "end", &self->end, error))
        return false;
    if (!self->loop && (self->skip != NOT_GIVEN || self->cycle[0] != NOT_GIVEN))
        return REFUSE(error, "\"%s\" is for a loop; add \"loop\": true, or trim with \"start\" and \"end\"",
                      self->skip != NOT_GIVEN ? "skip" : "cycle");
    return true;
}

static bool read_pick(const char *path, const char *name, json_t *object, pick *self, warnings listener,
                      fauna_error *error) {
    if (!project_check_name("clip", name, error))
        return false;
    if (strlen(name) + sizeof ROOT_SUFFIX > PROJECT_NAME_SIZE)
        return FAIL(error, FAUNA_TOO_LARGE, "the name is longer than the limit of %zu bytes",
                    PROJECT_NAME_SIZE - sizeof ROOT_SUFFIX);
    if (!json_is_object(object))
        return REFUSE(error, "a pick must be an object, such as {\"take\": \"walk_s1\", \"loop\": true}");
    char where[PATH_SIZE];
    if (!refuse_misspelt(object, error) ||
        !json_check_keys(object, KEYS, COUNT_OF(KEYS), project_path(where, "%s: \"%s\"", path, name),
                         listener, error) ||
        !json_require(object, "take", error))
        return false;
    const char *take_name = json_string_value(json_member(object, "take"));
    if (!take_name)
        return REFUSE(error, "\"take\" must be a name in quotes");
    if (!project_check_name("take", take_name, error))
        return false;
    text_append(self->name, sizeof self->name, "%s", name);
    text_append(self->take, sizeof self->take, "%s", take_name);
    return get_shaping(object, &self->shaping, error) &&
           json_get_flag(object, "flagged", &self->flagged, error);
}

static bool makes(const pick *self, const char *name) {
    if (!self->shaping.locomotion || strlen(name) <= strlen(self->name))
        return same_name(self->name, name);
    char twin[2 * PROJECT_NAME_SIZE] = "";
    text_append(twin, sizeof twin, "%s" ROOT_SUFFIX, self->name);
    return same_name(twin, name);
}

static bool is_unique(const pick *items, const pick *latest, fauna_error *error) {
    for (const pick *other = items; other < latest; other++)
        if (makes(other, latest->name) || makes(latest, other->name))
            return REFUSE(error, "it and \"%s\" would make clips of the same name; rename one", other->name);
    return true;
}

static bool read_all(const char *path, json_t *root, picks *self, warnings listener, fauna_error *error) {
    self->items = json_check_version(root, 1, error) ? NEW_ZEROED(pick, MOST_PICKS, error) : NULL;
    if (!self->items)
        return false;
    const char *name;
    json_t *value;
    json_object_foreach(root, name, value) {
        if (name[0] == '_' || same_name(name, "version"))
            continue;
        if (self->count == MOST_PICKS)
            return FAIL(error, FAUNA_TOO_LARGE, "it has more picks than the limit of %d", MOST_PICKS);
        pick *own = &self->items[self->count++];
        if (!read_pick(path, name, value, own, listener, error) || !is_unique(self->items, own, error)) {
            error_locate(error, "\"%.128s\"", name);
            return false;
        }
    }
    return self->count || REFUSE(error, "it has no picks; add one such as \"Walk\": {\"take\": \"walk_s1\"}");
}

bool picks_read(const char *path, picks *self, warnings listener, fauna_error *error) {
    *self = (picks){0};
    json_t *root = json_read_object(path, error);
    if (!root)
        return false;
    bool done = read_all(path, root, self, listener, error);
    json_decref(root);
    if (done)
        return true;
    error_locate(error, "%s", path);
    free(self->items);
    *self = (picks){0};
    return false;
}
