#include "capture/fit/routine.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "rig/clip.h"

#define MOMENTUM 0.6f /* the share of its last step that a joint is expected to repeat */

/* Frames this far apart have no wishes of each other, so they can be solved at once. */
enum { APART = 3 };

bool routine_create(routine *self, const puppet *figure, size_t count, float fps, fauna_error *error) {
    *self = (routine){
        figure, count, fps, NEW(fauna_pose, count, error), false, NEW_ZEROED(pull_list, count, error)};
    for (size_t f = 0; self->poses && f < count; f++)
        fauna_bind_pose(&self->poses[f]);
    return self->poses && self->pulls;
}

void routine_free(routine *self) {
    for (size_t f = 0; self->pulls && f < self->count; f++)
        free(self->pulls[f].items);
    free(self->pulls);
    free(self->poses);
    *self = (routine){0};
}

/* How much a joint's speed is likely to change from one frame to the next, as a share of its leeway. */
static float likely_jolt(const routine *self) {
    return 0.15f * power(24 / self->fps, 1.5f);
}

static const fauna_pose *pose_at(const routine *self, size_t frame, int offset) {
    long at = (long)frame + offset;
    return &self->poses[at < 0 ? 0 : at < (long)self->count ? at : (long)self->count - 1];
}

leaning routine_predict(const routine *self, size_t frame, int way, fauna_pose *guess) {
    puppet_blend(self->figure, pose_at(self, frame, -2 * way), pose_at(self, frame, -way), 1 + MOMENTUM,
                 guess);
    return (leaning){guess, 3 * likely_jolt(self)};
}

/* A frame has a part in three accelerations: its own, and each neighbour's. */
wishes routine_wishes(const routine *self, size_t frame, fauna_pose room[MOST_LEANINGS]) {
    static const struct {
        int from, to;
        float share, jolts;
    } WAYS[MOST_LEANINGS] = {{-1, 1, 0.5f, 0.5f}, {-2, -1, 2, 1}, {2, 1, 2, 1}};
    wishes wanted = {&self->pulls[frame]};
    for (size_t i = 0; i < MOST_LEANINGS; i++) {
        long from = (long)frame + WAYS[i].from, to = (long)frame + WAYS[i].to;
        if (from < 0 || from >= (long)self->count || to >= (long)self->count)
            continue;
        puppet_blend(self->figure, &self->poses[from], &self->poses[to], WAYS[i].share, &room[i]);
        wanted.leanings[wanted.leaning_count++] = (leaning){&room[i], WAYS[i].jolts * likely_jolt(self)};
    }
    return wanted;
}

typedef struct sweep {
    routine *whole;
    size_t first;
} sweep;

static bool step_frames(void *context, size_t first, size_t end, fauna_error *error) {
    (void)error;
    const sweep *self = context;
    fauna_pose room[MOST_LEANINGS];
    for (size_t i = first; i < end; i++) {
        size_t frame = self->first + APART * i;
        wishes wanted = routine_wishes(self->whole, frame, room);
        if (frame || !self->whole->opens_at_rest)
            solver_step(self->whole->figure, &wanted, &self->whole->poses[frame]);
    }
    return true;
}

void routine_smooth(routine *self, size_t steps, const fauna_workers *workers) {
    for (size_t i = 0; i < APART * steps; i++) {
        sweep part = {self, i % APART};
        parallel_for(workers, (self->count + APART - 1 - part.first) / APART, 2, step_frames, &part, NULL);
    }
}

fauna_clip *routine_clip(const routine *self, fauna_error *error) {
    fauna_clip *clip = clip_create("", self->figure->rig->count, self->count, 0, error);
    if (!clip)
        return NULL;
    clip->seconds = (float)(self->count - 1) / self->fps;
    for (size_t f = 0; f < self->count; f++) {
        fauna_pose own;
        puppet_rig_pose(self->figure, &self->poses[f], &own);
        clip_set_key(clip, f, &own);
    }
    return clip;
}
