#include "asset/take.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"

#include <stdio.h>
#include <string.h>

typedef struct reader {
    json_t *root;
    const char *path;
    const fauna_rig *rig;
    const char *names[FAUNA_MAX_BONES];
    bool keyed[FAUNA_MAX_BONES];
    const char *moved; /* a joint that rests elsewhere than it did */
    warnings listener;
    fauna_clip *clip;
} reader;

static void name_for(const char *path, char *name, size_t capacity) {
    path_stem(path, name, capacity);
    const char *end = strrchr(path, '/'), *start = end;
    while (start && start > path && start[-1] != '/')
        start--;
    if (same_name(name, "motion") && start != end && start[0] != '.')
        snprintf(name, capacity, "%.*s", (int)(end - start), start);
}

static int find_joint(const reader *self, json_t *name, fauna_error *error) {
    if (!json_is_string(name)) {
        error_set(error, FAUNA_BAD_INPUT, "a joint's name must be in quotes");
        return -1;
    }
    int found = -1; /* a model may give several joints one name, and they are keyed in order */
    for (size_t b = 0; b < self->rig->count; b++)
        if (strcmp(self->names[b], json_string_value(name)) == 0 && (found < 0 || self->keyed[found]))
            found = (int)b;
    return found >= 0 ? found
                      : name_lookup("joint", json_string_value(name), self->names, self->rig->count, error);
}

static fauna_clip *create_named(const reader *self, const char *gait, size_t frames, size_t footsteps,
                                fauna_error *error) {
    char name[128];
    name_for(self->path, name, sizeof name);
    fauna_clip *clip = clip_create_gait(name, gait, self->rig->count, frames, footsteps, error);
    for (size_t i = 0; clip && i < frames * clip->bone_count; i++)
        clip->keys[i] = NO_TRANSFORM;
    return clip;
}

static bool read_facts(reader *self, fauna_error *error) {
    json_t *root = self->root, *gait = json_member(root, "gait"), *steps = json_member(root, "footsteps");
    float fps = 0;
    int32_t frames = 0;
    if (!json_require(root, "fps", error) || !json_get_floats(root, "fps", &fps, 1, error) ||
        !json_require(root, "frames", error) || !json_get_integer(root, "frames", &frames, error))
        return false;
    if (!(fps >= 0.01f && fps <= MOST_TAKE_FPS))
        return REFUSE(error, "\"fps\" is %g, but must be from 0.01 to %d", (double)fps, MOST_TAKE_FPS);
    if (frames < 2 || frames > MOST_TAKE_FRAMES)
        return FAIL(error, frames < 2 ? FAUNA_BAD_INPUT : FAUNA_TOO_LARGE,
                    "\"frames\" is %d, but must be from 2 to the limit of %d", frames, MOST_TAKE_FRAMES);
    if (gait && !json_is_string(gait))
        return REFUSE(error, "\"gait\" must be a name in quotes");
    if (steps && !json_is_array(steps))
        return REFUSE(error, "\"footsteps\" must be a list");
    fauna_clip *clip = self->clip =
        create_named(self, json_string_value(gait), (size_t)frames, json_array_size(steps), error);
    if (!clip)
        return false;
    clip->seconds = (float)(frames - 1) / fps;
    return json_get_flag(root, "loop", &clip->loops, error) &&
           json_get_floats(root, "speed", &clip->speed, 1, error) &&
           json_get_floats(root, "turn_rate", &clip->turn_rate, 1, error) &&
           json_get_floats(root, "hit", &clip->hit, 1, error);
}

static bool read_footsteps(reader *self, fauna_error *error) {
    size_t i;
    json_t *step;
    json_array_foreach(json_member(self->root, "footsteps"), i, step) {
        fauna_footstep *own = &self->clip->footsteps[i];
        if (!json_require(step, "foot", error) || !json_require(step, "time", error) ||
            (own->foot.id = find_joint(self, json_member(step, "foot"), error)) < 0 ||
            !json_get_floats(step, "time", &own->seconds, 1, error)) {
            error_locate(error, "footsteps[%zu]", i);
            return false;
        }
    }
    return true;
}

static bool read_key(json_t *track, const char *key, size_t frame, size_t width, float *values,
                     fauna_error *error) {
    size_t first = json_array_size(track) == width ? 0 : frame * width;
    for (size_t i = 0; i < width; i++) {
        json_t *number = json_array_get(track, first + i);
        if (!json_is_number(number) || fabs(json_number_value(number)) > (double)FARTHEST_KEY)
            return REFUSE(error, "\"%s\" at frame %zu is not a number within %g of 0", key, frame,
                          (double)FARTHEST_KEY);
        values[i] = (float)json_number_value(number);
    }
    return true;
}

static bool check_track(json_t *track, const char *key, size_t width, size_t frames, fauna_error *error) {
    size_t size = json_array_size(track);
    return !track || size == width || size == width * frames ||
           REFUSE(error, "\"%s\" must be a list of %zu numbers, or of %zu for %zu frames, but has %zu", key,
                  width, width * frames, frames, size);
}

static bool read_tracks(fauna_clip *clip, size_t bone, json_t *entry, fauna_error *error) {
    json_t *turns = json_member(entry, "rotation"), *shifts = json_member(entry, "translation");
    if (!check_track(turns, "rotation", 4, clip->key_count, error) ||
        !check_track(shifts, "translation", 3, clip->key_count, error))
        return false;
    quat before = NO_ROTATION;
    for (size_t k = 0; k < clip->key_count; k++) {
        float q[4] = {0, 0, 0, 1}, t[3] = {0};
        if ((turns && !read_key(turns, "rotation", k, 4, q, error)) ||
            (shifts && !read_key(shifts, "translation", k, 3, t, error)))
            return false;
        quat turn = {q[0], q[1], q[2], q[3]};
        float excess = fabsf(quat_dot(turn, turn) - 1);
        if (excess > 0.05f)
            return REFUSE(error, "\"rotation\" at frame %zu is not a quaternion of length 1", k);
        turn = excess > 1e-5f ? quat_unit(turn) : turn;
        before = quat_dot(turn, before) < 0 ? quat_scale(turn, -1) : turn;
        clip->keys[k * clip->bone_count + bone] = (fauna_transform){before, {t[0], t[1], t[2]}};
    }
    return true;
}

static bool read_joint(reader *self, size_t bone, json_t *entry, fauna_error *error) {
    static const char *const KEYS[] = {"rest", "rotation", "translation"};
    v3 head = rig_head(self->rig, BONE(bone));
    float rest[3] = {head.x, head.y, head.z};
    if (self->keyed[bone])
        return REFUSE(error, "it stands twice in \"joint_names\"");
    if (!json_is_object(entry))
        return REFUSE(error, "it must be an object, in { }");
    self->keyed[bone] = true;
    if (!json_check_keys(entry, KEYS, COUNT_OF(KEYS), self->path, self->listener, error) ||
        !json_get_floats(entry, "rest", rest, 3, error))
        return false;
    if (!self->moved &&
        v3_distance(head, V3(rest[0], rest[1], rest[2])) > 2e-3f * rig_bounds(self->rig).radius)
        self->moved = self->names[bone];
    return read_tracks(self->clip, bone, entry, error);
}

static bool read_keys(reader *self, fauna_error *error) {
    json_t *names = json_member(self->root, "joint_names"), *keys = json_member(self->root, "keys"), *name;
    if (!json_array_size(names))
        return REFUSE(error, "\"joint_names\" must be a list of names");
    if (json_array_size(keys) != json_array_size(names))
        return REFUSE(error, "\"keys\" must be a list of %zu, one for each of \"joint_names\", but has %zu",
                      json_array_size(names), json_array_size(keys));
    size_t i;
    json_array_foreach(names, i, name) {
        int bone = find_joint(self, name, error);
        if (bone < 0) {
            error_locate(error, "joint_names[%zu] does not fit this creature", i);
            return false;
        }
        if (!read_joint(self, (size_t)bone, json_array_get(keys, i), error)) {
            error_locate(error, "keys[%zu], joint '%s'", i, self->names[bone]);
            return false;
        }
    }
    return true;
}

static void warn_of_misfit(const reader *self) {
    const char *joint = self->moved, *fault = "rests elsewhere than when the take was made";
    for (size_t b = 1; !joint && b < self->rig->count; b++)
        if (!self->keyed[b]) {
            joint = self->names[b];
            fault = "is not in the take, and stays at rest";
        }
    if (joint)
        warn_of(self->listener, "%.300s: joint '%.80s' %s; capture it again", self->path, joint, fault);
}

static bool keep_object(json_t *root, const char *key, json_t **kept, fauna_error *error) {
    *kept = json_incref(json_member(root, key));
    return !*kept || json_is_object(*kept) || REFUSE(error, "\"%s\" must be an object, in { }", key);
}

bool take_read(take *self, const char *path, const fauna_rig *rig, const char *const *names,
               warnings listener, fauna_error *error) {
    static const char *const KEYS[] = {"version", "fps",         "frames", "loop",      "gait",
                                       "speed",   "turn_rate",   "hit",    "footsteps", "source",
                                       "figures", "joint_names", "keys",   "joints"};
    reader file = {.root = json_read_object(path, error), .path = path, .rig = rig, .listener = listener};
    *self = (take){0};
    if (!file.root)
        return false;
    for (size_t b = 0; b < rig->count; b++)
        file.names[b] = names ? names[b] : rig->bones[b].name;
    bool done = json_check_version(file.root, 1, error) &&
                json_check_keys(file.root, KEYS, COUNT_OF(KEYS), path, listener, error) &&
                read_facts(&file, error) && read_keys(&file, error) && read_footsteps(&file, error) &&
                keep_object(file.root, "figures", &self->figures, error) &&
                keep_object(file.root, "source", &self->source, error);
    self->clip = file.clip;
    json_decref(file.root);
    if (done) {
        warn_of_misfit(&file);
    } else {
        error_locate(error, "%s", input_name(path));
        take_free(self);
    }
    return done;
}
