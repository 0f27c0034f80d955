#include "capture/performer.h"

#include "asset/take.h"
#include "base/memory.h"
#include "rig/soles.h"

#include <string.h>

void performer_track(performer *self) {
    for (size_t f = 0; f < self->clip->key_count; f++)
        key_moves(&self->rig, self->clip, f, true, performer_moves(self, f));
}

static bool give_clip(performer *self, fauna_clip *clip, fauna_error *error) {
    fauna_clip_free(self->clip);
    free(self->moves);
    self->clip = clip;
    self->moves = NEW(fauna_transform, clip->key_count * clip->bone_count, error);
    if (self->moves)
        performer_track(self);
    return self->moves != NULL;
}

performer *performer_create(const fauna_rig *rig, fauna_clip *clip, fauna_error *error) {
    performer *self = clip ? NEW_ZEROED(performer, 1, error) : NULL;
    if (!self) {
        fauna_clip_free(clip);
        return NULL;
    }
    rig_copy(&self->rig, rig);
    if (give_clip(self, clip, error))
        return self;
    performer_free(self);
    return NULL;
}

void performer_free(performer *self) {
    if (!self)
        return;
    fauna_clip_free(self->clip);
    free(self->moves);
    free(self);
}

bool performer_find_body(performer *self, fauna_error *error) {
    fauna_bone feet[MOST_LEGS];
    for (size_t i = 0; i < self->rig.leg_count; i++)
        feet[i] = self->rig.legs[i].foot;
    return self->rig.leg_count
               ? body_from_feet(&self->rig, self->mesh, feet, self->rig.leg_count, &self->body, error)
               : body_find(&self->rig, self->mesh, &self->body, error);
}

void performer_rekey(performer *self) {
    fauna_pose pose;
    for (size_t f = 0; f < self->clip->key_count; f++) {
        const fauna_transform *moves = performer_moves(self, f);
        for (size_t b = 0; b < self->rig.count; b++) {
            const fauna_bone_info *bone = &self->rig.bones[b];
            pose.bones[b] = key_for_move(bone->head, b ? moves[bone->parent.id] : NO_TRANSFORM, moves[b]);
        }
        clip_set_key(self->clip, f, &pose);
    }
}

void performer_reframe(performer *self, quat turn, float scale) {
    for (size_t b = 0; b < self->rig.count; b++) {
        fauna_bone_info *bone = &self->rig.bones[b];
        bone->head = v3_scale(quat_apply(turn, bone->head), scale);
        bone->tail = v3_scale(quat_apply(turn, bone->tail), scale);
    }
    for (size_t i = 0; i < self->clip->key_count * self->rig.count; i++) {
        fauna_transform *key = &self->clip->keys[i];
        *key = (fauna_transform){quat_within(quat_inverse(turn), key->rotation),
                                 v3_scale(quat_apply(turn, key->translation), scale)};
    }
    performer_track(self);
}

static fauna_clip *blank_like(const fauna_clip *like, size_t bone_count, size_t key_count,
                              fauna_error *error) {
    fauna_clip *clip = clip_create_gait(like->name, like->gait, bone_count, key_count, 0, error);
    if (!clip)
        return NULL;
    clip->loops = like->loops;
    clip->seconds = like->seconds;
    clip->speed = like->speed;
    clip->turn_rate = like->turn_rate;
    clip->hit = like->hit;
    return clip;
}

fauna_clip *performer_blank_clip(const performer *self, const fauna_rig *rig, float scale,
                                 fauna_error *error) {
    fauna_clip *clip = blank_like(self->clip, rig->count, self->clip->key_count, error);
    if (clip)
        clip->speed *= scale;
    return clip;
}

void performer_hasten(performer *self, float tempo) {
    self->clip->seconds /= tempo;
    self->clip->hit /= tempo;
    self->clip->speed *= tempo;
    self->clip->turn_rate *= tempo;
}

bool performer_cut(performer *self, size_t start, size_t end, float fps, fauna_error *error) {
    const fauna_clip *whole = self->clip;
    float rate = clip_fps(whole), seconds = (float)(end - start - 1) / rate, wanted = fps > 0 ? fps : rate;
    bool uncut = end - start == whole->key_count, loops = uncut && whole->loops;
    if (uncut && fps == 0)
        return true;
    /* A loop keeps its length, and anything else the rate that was asked for. */
    float steps = maxf(floorf(seconds * wanted + (loops ? 0.5f : 0.05f)), 1);
    if (steps >= MOST_TAKE_FRAMES)
        return FAIL(error, FAUNA_TOO_LARGE, "%.0f frames are more than the limit of %d", (double)steps + 1,
                    MOST_TAKE_FRAMES);
    fauna_clip *part = blank_like(whole, whole->bone_count, (size_t)steps + 1, error);
    if (!part)
        return false;
    part->loops = loops;
    part->seconds = loops ? whole->seconds : steps / wanted;
    float hit = whole->hit - (float)start / rate;
    part->hit = hit > 0 && hit <= part->seconds ? hit : 0;
    clip_resample(whole, (double)start / (double)rate, part);
    return give_clip(self, part, error);
}
