/* A rig and its clips, in glTF. */
#include "asset/gltf.h"
#include "rig/rig.h"

#include <stdlib.h>
#include <string.h>

static json_t *node_at(const gltf *self, size_t index) {
    return json_array_get(json_object_get(self->root, "nodes"), index);
}

size_t gltf_add_skin(gltf *self, const fauna_rig *rig, size_t mesh_node) {
    size_t root = gltf_add_top_node(self, json_pack("{s:s}", "name", rig->bones[0].name));
    json_t *skin = json_pack("{s:I}", "skeleton", (json_int_t)root);
    float inverse_binds[FAUNA_MAX_BONES][16];
    for (size_t b = 0; b < rig->count; b++) {
        const fauna_bone_info *bone = &rig->bones[b];
        const float inverse[16] = {
            1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -bone->head.x, -bone->head.y, -bone->head.z, 1};
        memcpy(inverse_binds[b], inverse, sizeof inverse);
        json_int_t node = (json_int_t)root + (json_int_t)b;
        gltf_append(self, skin, "joints", json_integer(node));
        if (!b)
            continue;
        v3 offset = rig_offset(rig, BONE(b));
        gltf_append(self, self->root, "nodes",
                    json_pack("{s:s,s:[f,f,f]}", "name", bone->name, "translation", (double)offset.x,
                              (double)offset.y, (double)offset.z));
        gltf_append(self, node_at(self, root + (size_t)bone->parent.id), "children", json_integer(node));
    }
    gltf_set(self, skin, "inverseBindMatrices",
             gltf_add_accessor(self, inverse_binds, rig->count, (gltf_layout){GLTF_FLOAT, .width = 16}));
    gltf_set(self, node_at(self, mesh_node), "skin",
             json_integer((json_int_t)gltf_append(self, self->root, "skins", skin)));
    return root;
}

/* Every clip keys the same channels, or an engine would keep a bone where the last clip left it. */
typedef struct channels {
    bool turns[FAUNA_MAX_BONES], shifts[FAUNA_MAX_BONES];
} channels;

static channels find_channels(fauna_clip *const *clips, size_t count) {
    channels moving = {.shifts = {true}}; /* the root's, which is where engines look for travel */
    for (size_t c = 0; c < count; c++)
        for (size_t i = 0; i < clips[c]->key_count * clips[c]->bone_count; i++) {
            fauna_transform key = clips[c]->keys[i];
            moving.turns[i % clips[c]->bone_count] |=
                key.rotation.x != 0 || key.rotation.y != 0 || key.rotation.z != 0;
            moving.shifts[i % clips[c]->bone_count] |= v3_dot(key.translation, key.translation) > 0;
        }
    return moving;
}

static void add_channel(gltf *self, json_t *animation, json_t *times, size_t node, const char *path,
                        json_t *values) {
    json_t *sampler = json_pack("{s:O,s:s}", "input", times, "interpolation", "LINEAR");
    gltf_set(self, sampler, "output", values);
    json_int_t index = (json_int_t)gltf_append(self, animation, "samplers", sampler);
    gltf_append(
        self, animation, "channels",
        json_pack("{s:I,s:{s:I,s:s}}", "sampler", index, "target", "node", (json_int_t)node, "path", path));
}

static json_t *make_extras(gltf *self, const fauna_rig *rig, const fauna_clip *clip) {
    json_t *extras = json_pack("{s:b}", "loop", clip->loops);
    if (clip->gait) {
        gltf_set(self, extras, "gait", json_string(clip->gait));
        gltf_set(self, extras, "speed", json_real((double)clip->speed));
    }
    for (const fauna_footstep *step = clip->footsteps; step < &clip->footsteps[clip->footstep_count]; step++)
        gltf_append(
            self, extras, "footsteps",
            json_pack("{s:s,s:f}", "foot", rig->bones[step->foot.id].name, "time", (double)step->seconds));
    return extras;
}

static void add_clip(gltf *self, const fauna_rig *rig, size_t root_node, const fauna_clip *clip,
                     const channels *moving) {
    size_t count = clip->key_count;
    float *values = gltf_scratch(self, count, sizeof(quat));
    if (!values)
        return;
    json_t *animation = json_pack("{s:s}", "name", clip->name);
    for (size_t key = 0; key < count; key++)
        values[key] = clip->seconds * ((float)key / (float)(count - 1));
    json_t *times = gltf_add_accessor(self, values, count, (gltf_layout){GLTF_FLOAT, 1, .bounded = true});
    for (size_t b = 0; b < rig->count; b++) {
        if (moving->shifts[b]) {
            for (size_t key = 0; key < count; key++) {
                v3 place = v3_add(rig_offset(rig, BONE(b)), clip->keys[key * rig->count + b].translation);
                memcpy(&values[3 * key], &place, sizeof place);
            }
            add_channel(self, animation, times, root_node + b, "translation",
                        gltf_add_accessor(self, values, count, (gltf_layout){GLTF_FLOAT, .width = 3}));
        }
        if (moving->turns[b]) {
            for (size_t key = 0; key < count; key++)
                memcpy(&values[4 * key], &clip->keys[key * rig->count + b].rotation, sizeof(quat));
            add_channel(self, animation, times, root_node + b, "rotation",
                        gltf_add_accessor(self, values, count, (gltf_layout){GLTF_FLOAT, .width = 4}));
        }
    }
    gltf_set(self, animation, "extras", make_extras(self, rig, clip));
    gltf_append(self, self->root, "animations", animation);
    json_decref(times);
    free(values);
}

void gltf_add_clips(gltf *self, const fauna_rig *rig, size_t root_node, fauna_clip *const *clips,
                    size_t count) {
    channels moving = find_channels(clips, count);
    for (size_t c = 0; c < count; c++)
        add_clip(self, rig, root_node, clips[c], &moving);
}
