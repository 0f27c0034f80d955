#include "pack/contacts.h"

#include "base/memory.h"
#include "pack/keys.h"

#include <string.h>

bool contacts_start(contacts *self, const walker *who, fauna_clip *clip, fauna_error *error) {
    size_t count = (who->feet.count + 1) * clip->key_count;
    *self =
        (contacts){who, clip, step_count(clip), NEW_ZEROED(tread, count, error), NEW(float, count, error)};
    if (!self->treads || !self->scratch)
        return false;
    contacts_follow(self);
    return true;
}

void contacts_free(contacts *self) {
    free(self->treads);
    free(self->scratch);
}

static void find_pivot(tread *step, const v3 *before, const v3 *now, size_t count) {
    float least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        float lift = maxf(before[i].y - step[0].height, now[i].y - step[1].height);
        if (lift >= least)
            continue;
        least = lift;
        step->from = before[i];
        step->to = now[i];
    }
}

void contacts_follow(contacts *self) {
    const soles *feet = &self->who->feet;
    v3 before[MOST_LEGS][MOST_SOLE_POINTS], now[MOST_SOLE_POINTS];
    for (size_t key = 0; key <= self->steps; key++) {
        fauna_transform moves[FAUNA_MAX_BONES];
        key_moves(feet->rig, self->clip, key, false, moves);
        for (size_t foot = 0; foot < feet->count; foot++) {
            size_t count = feet->feet[foot].count;
            tread *own = &treads_of(self, foot)[key];
            skin_points(feet->feet[foot].points, count, moves, now);
            own->height = count ? box_around(now, count).low.y : feet->height;
            if (key)
                find_pivot(own - 1, before[foot], now, count);
            memcpy(before[foot], now, count * sizeof *now);
        }
    }
}

v3 ground_after(const fauna_clip *clip, size_t step, v3 point) {
    fauna_transform before = *key_row(clip, step), after = *key_row(clip, step + 1);
    return quat_apply(quat_inverse(after.rotation), v3_add(quat_apply(before.rotation, point),
                                                           v3_sub(before.translation, after.translation)));
}

bool contacts_next(const contacts *self, size_t foot, bool planted, step_run *run) {
    const tread *treads = treads_of(self, foot);
    size_t steps = self->steps, at = run->first + run->count;
    bool loops = self->clip->loops;
    if (at == 0 && loops && treads[steps - 1].planted == planted) {
        while (at < steps && treads[at].planted == planted) /* this is the end of the last run */
            at++;
        at = step_round(self, at);
    }
    while (at < steps && treads[at].planted != planted)
        at++;
    if (at >= steps)
        return false;
    *run = (step_run){at, 0};
    size_t end = loops ? at + steps : steps;
    while (at + run->count < end && treads[step_round(self, at + run->count)].planted == planted)
        run->count++;
    return true;
}

support contacts_support(const contacts *self) {
    size_t count = self->who->feet.count, down = 0, flying = 0;
    for (size_t step = 0; step < self->steps; step++) {
        size_t before = down;
        for (size_t foot = 0; foot < count; foot++)
            down += treads_of(self, foot)[step].planted;
        flying += down == before;
    }
    return (support){down ? (float)down / (float)(count * self->steps) : 0,
                     (float)flying / (float)self->steps};
}
