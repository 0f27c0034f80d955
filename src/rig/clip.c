#include "rig/clip.h"

#include "base/memory.h"

#include <string.h>

/* Thirty million years. The ground covered in much longer would overflow a float. */
static const double MOST_SECONDS = 1e15;

fauna_clip *clip_create(const char *name, size_t bone_count, size_t key_count, size_t footstep_count,
                        fauna_error *error) {
    return clip_create_gait(name, NULL, bone_count, key_count, footstep_count, error);
}

fauna_clip *clip_create_gait(const char *name, const char *gait, size_t bone_count, size_t key_count,
                             size_t footstep_count, fauna_error *error) {
    size_t name_size = strlen(name) + 1, gait_size = gait ? strlen(gait) + 1 : 0;
    fauna_clip *clip = allocate(1, sizeof *clip + name_size + gait_size, error);
    if (!clip)
        return NULL;
    *clip = (fauna_clip){.name = memcpy(clip + 1, name, name_size),
                         .gait = gait ? memcpy((char *)(clip + 1) + name_size, gait, gait_size) : NULL,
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

/* A loop that turns goes round a circle, by equal chords. */
static fauna_transform after_laps(const fauna_clip *clip, double laps) {
    fauna_transform lap =
        transform_mul(clip->keys[(clip->key_count - 1) * clip->bone_count], transform_inverse(clip->keys[0]));
    v3 ahead = quat_apply(lap.rotation, FORWARD);
    float turn = arctangent(ahead.x, ahead.z);
    if (fabsf(turn) < 1e-5f)
        return (fauna_transform){NO_ROTATION, v3_scale(lap.translation, (float)laps)};
    float whole = (float)fmod(laps * (double)turn, 2 * (double)TAU);
    v3 shift = v3_scale(quat_apply(quat_about(UP, (whole - turn) / 2), lap.translation),
                        sine(whole / 2) / sine(turn / 2));
    shift.y = lap.translation.y * (float)laps;
    return (fauna_transform){quat_about(UP, whole), shift};
}

void fauna_clip_pose(const fauna_clip *clip, double seconds, fauna_pose *pose) {
    fauna_bind_pose(pose);
    if (!clip || isnan(seconds))
        return;
    seconds = fabs(seconds) > MOST_SECONDS ? copysign(MOST_SECONDS, seconds) : seconds;
    size_t last = clip->key_count - 1;
    double cycles = seconds / (double)clip->seconds, laps = clip->loops ? floor(cycles) : 0;
    float at = clampf((float)(cycles - laps), 0, 1) * (float)last;
    size_t key = (size_t)at < last ? (size_t)at : last - 1;
    const fauna_transform *before = &clip->keys[key * clip->bone_count], *after = before + clip->bone_count;
    float share = at - (float)key;
    for (size_t b = 0; b < clip->bone_count; b++)
        pose->bones[b] = (fauna_transform){quat_blend(before[b].rotation, after[b].rotation, share),
                                           v3_lerp(before[b].translation, after[b].translation, share)};
    if (laps != 0)
        pose->bones[0] = transform_mul(after_laps(clip, laps), pose->bones[0]);
}
