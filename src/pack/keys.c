#include "pack/keys.h"

#include <string.h>

fauna_clip *keys_cut(const fauna_clip *clip, const char *name, size_t first, size_t count,
                     fauna_error *error) {
    fauna_clip *cut = clip_create(name, clip->bone_count, count, 0, error);
    if (!cut)
        return NULL;
    cut->seconds = (float)((double)clip->seconds * (double)(count - 1) / (double)step_count(clip));
    for (size_t key = 0; key < count; key++)
        memcpy(key_row(cut, key),
               key_row(clip, first + key < clip->key_count ? first + key : step_count(clip)),
               clip->bone_count * sizeof *clip->keys);
    return cut;
}

fauna_clip *keys_split(const fauna_clip *clip, size_t parts, fauna_error *error) {
    size_t steps = parts * step_count(clip);
    fauna_clip *split = clip_create(clip->name, clip->bone_count, steps + 1, 0, error);
    if (!split)
        return NULL;
    split->seconds = clip->seconds;
    split->loops = clip->loops;
    split->hit = clip->hit;
    clip_resample(clip, 0, split);
    return split;
}

void keys_move_body(const fauna_rig *rig, fauna_clip *clip, size_t key, fauna_transform move) {
    fauna_transform *row = key_row(clip, key);
    for (size_t b = 1; b < rig->count; b++) {
        if (rig->bones[b].parent.id != 0)
            continue;
        v3 head = rig->bones[b].head, swung = v3_sub(quat_apply(move.rotation, head), head);
        row[b] = (fauna_transform){quat_mul(move.rotation, row[b].rotation),
                                   v3_add(transform_apply(move, row[b].translation), swung)};
    }
}

void keys_move_root(const fauna_rig *rig, fauna_clip *clip, size_t key, fauna_transform root) {
    keys_move_body(rig, clip, key, transform_mul(transform_inverse(root), *key_row(clip, key)));
    *key_row(clip, key) = root;
}

void keys_repeat_first(fauna_clip *clip) {
    memcpy(key_row(clip, step_count(clip)) + 1, key_row(clip, 0) + 1,
           (clip->bone_count - 1) * sizeof *clip->keys);
}

void keys_align(fauna_clip *clip) {
    fauna_pose pose;
    for (size_t key = 0; key < clip->key_count; key++) {
        memcpy(pose.bones, key_row(clip, key), clip->bone_count * sizeof *clip->keys);
        clip_set_key(clip, key, &pose);
    }
}
