#include "capture/mapping.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/json_save.h"

typedef struct reader {
    const char *path;
    const fauna_rig *from;
    understudy to;
    warnings listener;
} reader;

static bool find_bone(const fauna_rig *rig, const char *name, fauna_bone *bone, fauna_error *error) {
    const char *names[FAUNA_MAX_BONES];
    if (!name)
        return REFUSE(error, "a joint's name must be in quotes");
    if ((*bone = fauna_rig_find(rig, name)).id >= 0)
        return true;
    for (size_t b = 0; b < rig->count; b++)
        names[b] = rig->names[b];
    name_lookup("joint", name, names, rig->count, error);
    return false;
}

static bool find_driven(const reader *file, const char *name, fauna_bone *bone, fauna_error *error) {
    return find_bone(file->to.rig, name, bone, error) &&
           (bone->id > 0 || REFUSE(error, "'%s' always follows the source's root; leave it out", name));
}

static bool read_path(const reader *file, json_t *entry, bool driven, bone_path *path, fauna_error *error) {
    const char *key = driven ? "to" : "from";
    json_t *list = json_member(entry, key);
    path->count = json_array_size(list);
    if (!path->count || path->count > FAUNA_MAX_BONES)
        return REFUSE(error, "\"%s\" must be a list of 1 to %d joint names", key, FAUNA_MAX_BONES);
    for (size_t i = 0; i < path->count; i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (!(driven ? find_driven(file, name, &path->bones[i], error)
                     : find_bone(file->from, name, &path->bones[i], error))) {
            error_locate(error, "%s[%zu]", key, i);
            return false;
        }
    }
    return true;
}

static bool read_pair(const reader *file, json_t *entry, chain_pair *pair, fauna_error *error) {
    static const char *const KEYS[] = {"from", "to", "aim"};
    if (!json_is_object(entry))
        return REFUSE(error, "it must be an object with \"from\" and \"to\"");
    return json_check_keys(entry, KEYS, COUNT_OF(KEYS), file->path, file->listener, error) &&
           read_path(file, entry, false, &pair->from, error) &&
           read_path(file, entry, true, &pair->to, error) && json_get_flag(entry, "aim", &pair->aims, error);
}

static bool check_leg(const fauna_rig *rig, const body_limb *limb, const chain_pair *pair,
                      fauna_error *error) {
    const bone_path *to = &pair->to;
    if (pair->from.count != to->count)
        return REFUSE(error,
                      "\"from\" has %zu joints and \"to\" %zu; repeat a joint in \"from\" to make them equal",
                      pair->from.count, to->count);
    size_t above = limb->bone_count - (limb->hanger.id < 0);
    bool fits = to->count <= above + 1 && path_end(to).id == limb->foot.id;
    for (size_t i = 0; fits && i + 1 < to->count; i++)
        fits = to->bones[i].id == limb->bones[above + 1 - to->count + i].id;
    return fits || REFUSE(error,
                          "\"to\" must run down the limb that creature.json gives, from '%s' or below it to "
                          "the foot '%s', and skip no joint",
                          rig->names[limb->bones[0].id], rig->names[limb->foot.id]);
}

static bool read_legs(const reader *file, json_t *legs, mapping *self, fauna_error *error) {
    const body_parts *body = file->to.body;
    const char *names[MOST_LEGS];
    for (size_t leg = 0; leg < body->limb_count; leg++)
        names[leg] = body->limbs[leg].name;
    if (!json_check_keys(legs, names, body->limb_count, file->path, file->listener, error))
        return false;
    for (; self->leg_count < body->limb_count; self->leg_count++) {
        const body_limb *limb = &body->limbs[self->leg_count];
        chain_pair *pair = &self->legs[self->leg_count];
        text_append(pair->name, sizeof pair->name, "%s", limb->name);
        if (!read_pair(file, json_member(legs, limb->name), pair, error) ||
            !check_leg(file->to.rig, limb, pair, error)) {
            error_locate(error, "legs.%s", limb->name);
            return false;
        }
    }
    return true;
}

static bool read_chains(const reader *file, json_t *chains, mapping *self, fauna_error *error) {
    const char *name;
    json_t *entry;
    json_object_foreach(chains, name, entry) {
        if (name[0] == '_')
            continue;
        if (self->chain_count == MOST_CHAINS)
            return FAIL(error, FAUNA_TOO_LARGE, "it has more than the limit of %d chains", MOST_CHAINS);
        chain_pair *pair = &self->chains[self->chain_count++];
        text_append(pair->name, sizeof pair->name, "%s", name);
        if (!read_pair(file, entry, pair, error)) {
            error_locate(error, "chains.%.80s", name);
            return false;
        }
    }
    return true;
}

static bool read_singles(const reader *file, json_t *singles, mapping *self, fauna_error *error) {
    const char *name;
    json_t *value;
    for (size_t b = 0; b < FAUNA_MAX_BONES; b++)
        self->singles[b] = FAUNA_NO_BONE;
    json_object_foreach(singles, name, value) {
        fauna_bone bone;
        if (name[0] == '_' && fauna_rig_find(file->to.rig, name).id < 0)
            continue;
        if (!find_driven(file, name, &bone, error) ||
            !find_bone(file->from, json_string_value(value), &self->singles[bone.id], error)) {
            error_locate(error, "joints.%.80s", name);
            return false;
        }
    }
    return true;
}

static bool read_whole(const reader *file, json_t *root, mapping *self, fauna_error *error) {
    static const char *const KEYS[] = {"version", "legs", "chains", "joints"};
    if (!json_check_version(root, 1, error) ||
        !json_check_keys(root, KEYS, COUNT_OF(KEYS), file->path, file->listener, error))
        return false;
    for (size_t i = 1; i < COUNT_OF(KEYS); i++)
        if (json_member(root, KEYS[i]) && !json_is_object(json_member(root, KEYS[i])))
            return REFUSE(error, "\"%s\" must be an object, in { }", KEYS[i]);
    return read_legs(file, json_member(root, "legs"), self, error) &&
           read_chains(file, json_member(root, "chains"), self, error) &&
           read_singles(file, json_member(root, "joints"), self, error);
}

mapping *mapping_read(const char *path, const fauna_rig *from, understudy to, warnings listener,
                      fauna_error *error) {
    json_t *root = json_read_object(path, error);
    mapping *self = root ? NEW_ZEROED(mapping, 1, error) : NULL;
    if (self && !read_whole(&(reader){path, from, to, listener}, root, self, error)) {
        error_locate(error, "%s", path);
        free(self);
        self = NULL;
    }
    json_decref(root);
    return self;
}

/* These give NULL when memory runs out, and json_pack passes that on. */
static json_t *whole_or_null(json_t *value, int faults) {
    if (faults)
        json_decref(value);
    return faults ? NULL : value;
}

static json_t *names_of(const fauna_rig *rig, const bone_path *path) {
    json_t *list = json_array();
    int faults = 0;
    for (size_t i = 0; i < path->count; i++)
        faults |= json_array_append_new(list, json_string(rig->names[path->bones[i].id]));
    return whole_or_null(list, faults);
}

static json_t *describe_pairs(const chain_pair *pairs, size_t count, const fauna_rig *from,
                              const fauna_rig *to) {
    json_t *all = json_object();
    int faults = 0;
    for (size_t i = 0; i < count; i++)
        faults |= json_object_set_new(all, pairs[i].name,
                                      json_pack("{s:o,s:o,s:o*}", "from", names_of(from, &pairs[i].from),
                                                "to", names_of(to, &pairs[i].to), "aim",
                                                pairs[i].aims ? json_true() : NULL));
    return whole_or_null(all, faults);
}

bool mapping_save(const mapping *self, const char *path, const fauna_rig *from, const fauna_rig *to,
                  const char *about, fauna_error *error) {
    json_t *singles = json_object();
    int faults = 0;
    for (size_t b = 0; b < to->count; b++)
        if (self->singles[b].id >= 0)
            faults |=
                json_object_set_new(singles, to->names[b], json_string(from->names[self->singles[b].id]));
    json_t *root = json_pack("{s:i,s:o*,s:o,s:o,s:o}", "version", 1, "_about", json_string(about), "legs",
                             describe_pairs(self->legs, self->leg_count, from, to), "chains",
                             describe_pairs(self->chains, self->chain_count, from, to), "joints",
                             whole_or_null(singles, faults));
    bool done = json_save(root, path, error);
    json_decref(root);
    return done;
}
