#include "asset/take.h"

#include "base/memory.h"
#include "io/json_save.h"
#include "rig/soles.h"

#include <string.h>

static void add_member(buffer *into, const char *key, const json_t *value) {
    if (!value)
        return;
    buffer_print(into, " \"%s\": ", key);
    json_append(into, value, JSON_REAL_PRECISION(9));
    buffer_print(into, ",\n");
}

static const char *name_of(const fauna_rig *rig, const char *const *names, size_t bone) {
    return names ? names[bone] : rig->bones[bone].name;
}

static void add_facts(const fauna_clip *clip, const fauna_rig *rig, const char *const *names, buffer *into) {
    buffer_print(into, " \"fps\": %.6g,\n \"frames\": %zu,\n \"loop\": %s,\n", (double)clip_fps(clip),
                 clip->key_count, clip->loops ? "true" : "false");
    if (clip->gait) {
        buffer_print(into, " \"gait\": ");
        json_append_text(into, clip->gait);
        buffer_print(into, ",\n");
    }
    const char *const keys[] = {"speed", "turn_rate", "hit"};
    const float values[] = {clip->speed, clip->turn_rate, clip->hit};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (values[i] != 0)
            buffer_print(into, " \"%s\": %.9g,\n", keys[i], (double)values[i]);
    for (size_t i = 0; i < clip->footstep_count; i++) {
        buffer_print(into, "%s{\"foot\": ", i ? ", " : " \"footsteps\": [");
        json_append_text(into, name_of(rig, names, (size_t)clip->footsteps[i].foot.id));
        buffer_print(into, ", \"time\": %.9g}%s", (double)clip->footsteps[i].seconds,
                     i + 1 < clip->footstep_count ? "" : "],\n");
    }
}

/* A track that never changes is written as one key. */
static void add_track(const fauna_clip *clip, size_t bone, size_t offset, size_t width, buffer *into) {
    const char *first = (const char *)&clip->keys[bone] + offset;
    size_t stride = clip->bone_count * sizeof *clip->keys, count = 1;
    for (size_t k = 1; k < clip->key_count && count == 1; k++)
        count = memcmp(first, first + k * stride, width * sizeof(float)) ? clip->key_count : 1;
    for (size_t k = 0; k < count; k++) {
        float key[4];
        memcpy(key, first + k * stride, width * sizeof(float));
        for (size_t i = 0; i < width; i++)
            buffer_print(into, "%c%.9g", k || i ? ',' : '[', (double)key[i]);
    }
    buffer_print(into, "]");
}

static void add_keys(const fauna_clip *clip, const fauna_rig *rig, buffer *into) {
    for (size_t b = 0; b < rig->count; b++) {
        v3 head = rig_head(rig, BONE(b));
        buffer_print(into, "%s\n  {\"rest\": [%.7g,%.7g,%.7g], \"rotation\": ", b ? "," : " \"keys\": [",
                     (double)head.x, (double)head.y, (double)head.z);
        add_track(clip, b, offsetof(fauna_transform, rotation), 4, into);
        buffer_print(into, ", \"translation\": ");
        add_track(clip, b, offsetof(fauna_transform, translation), 3, into);
        buffer_print(into, "}");
    }
    buffer_print(into, "],\n");
}

static void add_joints(const fauna_clip *clip, const fauna_rig *rig, buffer *into) {
    fauna_transform moves[FAUNA_MAX_BONES];
    for (size_t k = 0; k < clip->key_count; k++) {
        key_moves(rig, clip, k, true, moves);
        buffer_print(into, "%s\n  ", k ? "," : " \"joints\": [");
        for (size_t b = 0; b < rig->count; b++) {
            v3 at = transform_apply(moves[b], rig_head(rig, BONE(b)));
            buffer_print(into, "%c[%.6f,%.6f,%.6f]", b ? ',' : '[', (double)at.x, (double)at.y, (double)at.z);
        }
        buffer_print(into, "]");
    }
    buffer_print(into, "]\n");
}

void take_encode(const take *self, const fauna_rig *rig, const char *const *names, buffer *into) {
    size_t start = into->size;
    buffer_print(into, "{\n \"version\": 1,\n");
    add_facts(self->clip, rig, names, into);
    add_member(into, "source", self->source);
    add_member(into, "figures", self->figures);
    for (size_t b = 0; b < rig->count; b++) {
        buffer_print(into, "%s", b ? ", " : " \"joint_names\": [");
        json_append_text(into, name_of(rig, names, b));
    }
    buffer_print(into, "],\n");
    add_keys(self->clip, rig, into);
    add_joints(self->clip, rig, into);
    buffer_print(into, "}\n");
    if (!into->failed && (into->size - start > JSON_SIZE_LIMIT || self->clip->key_count > MOST_TAKE_FRAMES))
        into->failed = !FAIL(into->error, FAUNA_TOO_LARGE,
                             "a take of %zu frames and %zu joints is past the limit of %d frames or %zu MB; "
                             "make it shorter",
                             self->clip->key_count, rig->count, MOST_TAKE_FRAMES, JSON_SIZE_LIMIT >> 20);
}
