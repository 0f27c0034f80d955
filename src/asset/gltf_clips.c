/* Clips, in glTF. Rotations stay floats, since assimp misreads quantised ones. */
#include "asset/gltf_keys.h"
#include "asset/take.h"
#include "asset/thinning.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHANNELS = CHANNELS_A_BONE * FAUNA_MAX_BONES };

typedef struct clip_writer {
    gltf *file;
    const fauna_rig *rig;
    const gltf_skeleton *skeleton;
    const fauna_save_options *options;
    key_store store;
    /* Every clip keys the same channels, or an engine would keep a bone where the last clip left it. */
    bool keyed[MOST_CHANNELS];
} clip_writer;

static void note_moving_channels(clip_writer *self, const fauna_clip *clip) {
    for (size_t i = 0; i < clip->key_count * clip->bone_count; i++) {
        fauna_transform key = clip->keys[i];
        bool *keyed = &self->keyed[CHANNELS_A_BONE * (i % clip->bone_count)];
        keyed[TURN] |= key.rotation.x != 0 || key.rotation.y != 0 || key.rotation.z != 0;
        keyed[SHIFT] |= v3_dot(key.translation, key.translation) > 0;
    }
}

static json_t *make_extras(const clip_writer *self, const fauna_clip *clip) {
    json_t *extras = json_pack("{s:b}", "loop", clip->loops);
    if (clip->gait)
        gltf_set(self->file, extras, "gait", json_string(clip->gait));
    if (clip->gait || clip->speed != 0)
        gltf_set(self->file, extras, "speed", json_real((double)clip->speed));
    if (clip->turn_rate != 0)
        gltf_set(self->file, extras, "turn_rate", json_real((double)clip->turn_rate));
    if (clip->hit != 0)
        gltf_set(self->file, extras, "hit", json_real((double)clip->hit));
    for (size_t i = 0; i < clip->footstep_count; i++) {
        json_t *foot = gltf_node(self->file, self->skeleton->nodes[clip->footsteps[i].foot.id]);
        gltf_append(self->file, extras, "footsteps",
                    json_pack("{s:O,s:f}", "foot", json_object_get(foot, "name"), "time",
                              (double)clip->footsteps[i].seconds));
    }
    return extras;
}

/* `room` holds five floats a key. The sampler is LINEAR, which is glTF's default. */
static json_t *make_sampler(clip_writer *self, const fauna_clip *clip, size_t channel, const bool *kept,
                            float *room) {
    size_t bone = channel / CHANNELS_A_BONE, width = channel % CHANNELS_A_BONE == TURN ? 4 : 3, count = 0;
    float *times = room, *values = &room[clip->key_count];
    for (size_t key = 0; key < clip->key_count; key++) {
        if (!kept[key])
            continue;
        fauna_transform local =
            gltf_bone_local(self->skeleton, bone, clip->keys[key * clip->bone_count + bone]);
        memcpy(&values[width * count], width == 4 ? (void *)&local.rotation : (void *)&local.translation,
               width * sizeof *values);
        times[count++] = clip->seconds * ((float)key / (float)(clip->key_count - 1));
    }
    json_int_t input = key_store_add(&self->store, times, count, 1);
    return json_pack("{s:I,s:I}", "input", input, "output",
                     key_store_add(&self->store, values, count, width));
}

static void add_animation(clip_writer *self, const fauna_clip *clip, const bool *kept, float *room) {
    gltf *file = self->file;
    json_t *animation =
        json_pack("{s:s+}", "name", clip->name, clip->loops && self->options->loop_names ? "-loop" : "");
    for (size_t channel = 0; channel < CHANNELS_A_BONE * self->rig->count; channel++) {
        if (!self->keyed[channel])
            continue;
        json_t *sampler = make_sampler(self, clip, channel, &kept[channel * clip->key_count], room);
        size_t index = gltf_append(file, animation, "samplers", sampler);
        size_t node = self->skeleton->nodes[channel / CHANNELS_A_BONE];
        gltf_append(file, animation, "channels",
                    json_pack("{s:I,s:{s:I,s:s}}", "sampler", (json_int_t)index, "target", "node",
                              (json_int_t)node, "path",
                              channel % CHANNELS_A_BONE == TURN ? "rotation" : "translation"));
    }
    gltf_set(file, animation, "extras", make_extras(self, clip));
    gltf_append(file, file->root, "animations", animation);
}

static void add_thinned(clip_writer *self, const fauna_clip *clip) {
    buffer *outcome = &self->file->binary;
    size_t flags = CHANNELS_A_BONE * clip->bone_count * clip->key_count;
    bool *kept = gltf_scratch(self->file, flags, sizeof *kept);
    float *room = gltf_scratch(self->file, clip->key_count, 5 * sizeof *room);
    if (room && self->options->all_keys)
        memset(kept, true, flags);
    else if (room)
        outcome->failed = !thin_clip(self->rig, clip, kept, outcome->error);
    if (room && !outcome->failed)
        add_animation(self, clip, kept, room);
    free(kept);
    free(room);
}

/* The clip keeps its length, and with it its speed, so the rate is met only to the nearest whole key. */
static void add_at_rate(clip_writer *self, const fauna_clip *clip, float rate) {
    enum { LEAST_STEPS = 4 }; /* with fewer, a loop could miss its motion altogether */
    size_t steps = (size_t)maxf(floorf(clip->seconds * rate + 0.5f), LEAST_STEPS);
    fauna_clip rekeyed = *clip;
    rekeyed.key_count = steps + 1;
    rekeyed.keys = gltf_scratch(self->file, rekeyed.key_count, clip->bone_count * sizeof *clip->keys);
    if (!rekeyed.keys)
        return;
    clip_resample(clip, 0, &rekeyed);
    add_thinned(self, &rekeyed);
    free(rekeyed.keys);
}

void gltf_add_clips(gltf *self, const gltf_skeleton *skeleton, fauna_clip *const *clips, size_t count,
                    const fauna_save_options *options) {
    /* Engines look for travel in the root's shift, so that is always keyed. */
    clip_writer writer = {self,    skeleton->rig,         skeleton,
                          options, key_store_start(self), .keyed = {[SHIFT] = true}};
    for (size_t c = 0; c < count; c++)
        note_moving_channels(&writer, clips[c]);
    for (size_t c = 0; c < count; c++) {
        if (options->key_rate > 0)
            add_at_rate(&writer, clips[c], options->key_rate);
        else
            add_thinned(&writer, clips[c]);
    }
    key_store_finish(&writer.store);
}
