#include "rig/clip.h"

#include "base/memory.h"

#include <string.h>

fauna_clip *clip_create(const char *name, size_t bone_count, size_t key_count, size_t footstep_count,
                        fauna_error *error) {
    size_t name_size = strlen(name) + 1;
    fauna_clip *clip = allocate(1, sizeof *clip + name_size, error);
    if (!clip)
        return NULL;
    *clip = (fauna_clip){.name = memcpy(clip + 1, name, name_size),
                         .bone_count = bone_count,
                         .key_count = key_count,
                         .keys = allocate(key_count, bone_count * sizeof(fauna_transform), error),
                         .footstep_count = footstep_count,
                         .footsteps = NEW(fauna_footstep, footstep_count, error)};
    if (clip->keys && clip->footsteps)
        return clip;
    fauna_clip_free(clip);
    return NULL;
}

void fauna_clip_free(fauna_clip *clip) {
    if (!clip)
        return;
    free(clip->keys);
    free(clip->footsteps);
    free(clip);
}

void clip_set_key(fauna_clip *clip, size_t key, const fauna_pose *pose) {
    fauna_transform *row = &clip->keys[key * clip->bone_count];
    for (size_t b = 0; b < clip->bone_count; b++) {
        quat before = key ? clip->keys[(key - 1) * clip->bone_count + b].rotation : NO_ROTATION;
        row[b] = pose->bones[b];
        if (quat_dot(row[b].rotation, before) < 0)
            row[b].rotation = quat_scale(row[b].rotation, -1);
    }
}

void fauna_clip_pose(const fauna_clip *clip, double seconds, fauna_pose *pose) {
    fauna_bind_pose(pose);
    if (!clip || !isfinite(seconds))
        return;
    size_t last = clip->key_count - 1;
    double cycles = seconds / (double)clip->seconds, laps = clip->loops ? floor(cycles) : 0;
    float at = clampf((float)(cycles - laps), 0, 1) * (float)last;
    size_t key = (size_t)at < last ? (size_t)at : last - 1;
    const fauna_transform *before = &clip->keys[key * clip->bone_count], *after = before + clip->bone_count;
    float share = at - (float)key;
    for (size_t b = 0; b < clip->bone_count; b++)
        pose->bones[b] = (fauna_transform){quat_blend(before[b].rotation, after[b].rotation, share),
                                           v3_lerp(before[b].translation, after[b].translation, share)};
    v3 lap = v3_sub(clip->keys[last * clip->bone_count].translation, clip->keys[0].translation);
    pose->bones[0].translation = v3_step(pose->bones[0].translation, lap, (float)laps);
}
