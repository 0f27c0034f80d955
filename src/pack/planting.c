#include "pack/planting.h"

#include "base/statistics.h"
#include "pack/keys.h"

#include <string.h>

/* Shares of the creature's height. */
static const float AIRBORNE = 0.12f;   /* a foot that never comes lower never lands */
static const float DEEPEST = 0.06f;    /* a foot may sink this far while the ground is still at 0 */
static const float MOST_STRAY = 0.08f; /* a stance is cut short sooner than move its foot further */
static const float MOST_FLOAT = 0.03f; /* or pull it further down */
static const float RESTING = 0.015f;   /* how high a resting foot may float */
static const float CREEPING = 0.12f;   /* and how far it may move in a second */
static const float WANDERING = 0.05f;  /* and in all; more is meant */

static void plant(contacts *self, size_t foot, step_run run, bool planted) {
    for (size_t i = 0; i < run.count; i++)
        treads_of(self, foot)[step_round(self, run.first + i)].planted = planted;
}

static float step_height(const tread *step) {
    return (step[0].height + step[1].height) / 2;
}

/* The height below which a foot counts as low: `share` of the way up its lift, but at most `most`. */
static float low_mark(contacts *self, size_t foot, float share, float most) {
    float height = self->who->height;
    for (size_t step = 0; step < self->steps; step++)
        self->scratch[step] = step_height(&treads_of(self, foot)[step]);
    float bottom = quantile(self->scratch, self->steps, 0.03f), top = self->scratch[self->steps - 1];
    if (bottom > AIRBORNE * height)
        return -INFINITY;
    float ground = clampf(0, bottom, bottom + minf(DEEPEST * height, (top - bottom) / 2));
    return ground + clampf(share * (top - ground), TOUCHING_BELOW * height, most * height);
}

void plant_by_height(contacts *self) {
    for (size_t foot = 0; foot < self->who->feet.count; foot++) {
        float mark = low_mark(self, foot, 0.1f, 0.01f);
        tread *treads = treads_of(self, foot);
        for (size_t step = 0; step < self->steps; step++)
            treads[step].planted = step_height(&treads[step]) < mark;
    }
}

static v3 slip_in(const contacts *self, size_t foot, size_t step) {
    const tread *own = &treads_of(self, foot)[step];
    return v3_across(v3_sub(own->to, ground_after(self->clip, step, own->from)), UP);
}

static v3 passing_in(const contacts *self, size_t foot, size_t step) {
    v3 from = treads_of(self, foot)[step].from;
    return v3_sub(ground_after(self->clip, step, from), from);
}

static bool creeps(const contacts *self, size_t foot, size_t step) {
    return v3_length(slip_in(self, foot, step)) * clip_fps(self->clip) < CREEPING * self->who->height;
}

/* Whether the foot goes the ground's way, at a quarter of its speed or more. */
static bool keeps_up(const contacts *self, size_t foot, size_t step) {
    v3 passing = passing_in(self, foot, step);
    float square = v3_dot(passing, passing);
    if (sqrtf(square) * clip_fps(self->clip) < CREEPING / 4 * self->who->height)
        return creeps(self, foot, step);
    return v3_dot(slip_in(self, foot, step), passing) > -0.75f * square;
}

static bool stands_firm(const contacts *self, size_t foot, size_t step) {
    const tread *own = &treads_of(self, foot)[step];
    return maxf(own[0].height, own[1].height) < TOUCHING_BELOW * self->who->height &&
           v3_length(slip_in(self, foot, step)) <= 0.1f * v3_length(passing_in(self, foot, step));
}

/* Noise breaks a stance up, and a swing may brush the ground. */
static void tidy(contacts *self, size_t foot) {
    size_t longest = 0, brief = frames_at_rate(self->clip, 1);
    for (step_run run = {0}; contacts_next(self, foot, false, &run);)
        if (run.count <= brief && run.count < self->steps / 4)
            plant(self, foot, run, true);
    for (step_run run = {0}; contacts_next(self, foot, true, &run);)
        longest = run.count > longest ? run.count : longest;
    for (step_run run = {0}; contacts_next(self, foot, true, &run);)
        if (3 * run.count < longest && run.count <= 3 * brief)
            plant(self, foot, run, false);
}

/* A stance that is mostly sound already shows its own ends. False for any other. */
static bool keep_to_firm(const contacts *self, size_t foot, step_run *stance) {
    size_t firm = 0, first = 0, last = 0;
    for (size_t i = 0; i < stance->count; i++) {
        if (!stands_firm(self, foot, step_round(self, stance->first + i)))
            continue;
        first = firm++ ? first : i;
        last = i;
    }
    if (5 * firm < 3 * stance->count)
        return false;
    *stance = (step_run){stance->first + first, last + 1 - first};
    return true;
}

/* How far a foot strays from the middle of its skid. */
static float stray_in(const contacts *self, size_t foot, step_run stance) {
    v3 drift = ORIGIN;
    box skid = box_with(EMPTY_BOX, ORIGIN);
    for (size_t i = 0; i < stance.count; i++) {
        drift = v3_add(drift, slip_in(self, foot, step_round(self, stance.first + i)));
        skid = box_with(skid, drift);
    }
    return ball_around(skid).radius;
}

/* How far pinning would have to move the foot, for this step's sake. */
static float cost_of(const contacts *self, size_t foot, size_t step) {
    step = step_round(self, step);
    return maxf(step_height(&treads_of(self, foot)[step]), 0) +
           v3_length(slip_in(self, foot, step)) * (float)frames_at_rate(self->clip, 2);
}

/* Gives up the higher end of a stance while that floats. */
static step_run grounded(const contacts *self, size_t foot, step_run stance, size_t least) {
    const tread *treads = treads_of(self, foot);
    float lowest = INFINITY;
    for (size_t i = 0; i < stance.count; i++)
        lowest = minf(lowest, maxf(treads[step_round(self, stance.first + i)].height, 0));
    for (; stance.count > least; stance.count--) {
        float first = treads[step_round(self, stance.first)].height;
        float last = treads[step_round(self, stance.first + stance.count - 1) + 1].height;
        if (maxf(first, last) < lowest + MOST_FLOAT * self->who->height)
            break;
        stance.first += first > last;
    }
    return stance;
}

/* Gives up its worse end while it skids too far to be held, and then grows at its better end to `least`. */
static step_run resized(const contacts *self, size_t foot, step_run stance, size_t least) {
    stance = grounded(self, foot, stance, least);
    while (stance.count > least && stray_in(self, foot, stance) > MOST_STRAY * self->who->height) {
        stance.first +=
            cost_of(self, foot, stance.first) > cost_of(self, foot, stance.first + stance.count - 1);
        stance.count--;
    }
    size_t steps = self->steps;
    for (; stance.count < least; stance.count++) {
        size_t before = stance.first + steps - 1, after = stance.first + stance.count;
        if (!self->clip->loops && (stance.first == 0 || after == steps))
            break;
        stance.first = cost_of(self, foot, before) < cost_of(self, foot, after) ? step_round(self, before)
                                                                                : stance.first;
    }
    return stance;
}

static void settle_stances(contacts *self, size_t foot, float least_duty) {
    tread *treads = treads_of(self, foot);
    size_t strides = 0;
    for (step_run run = {0}; contacts_next(self, foot, true, &run);)
        strides++;
    float *kept = memset(self->scratch, 0, self->steps * sizeof *kept);
    for (step_run run = {0}; contacts_next(self, foot, true, &run);) {
        step_run stance = run;
        if (!keep_to_firm(self, foot, &stance))
            stance =
                resized(self, foot, run, (size_t)ceilf(least_duty * (float)self->steps / (float)strides));
        for (size_t i = 0; i < stance.count; i++)
            kept[step_round(self, stance.first + i)] = 1;
    }
    for (size_t step = 0; step < self->steps; step++)
        treads[step].planted = kept[step] > 0;
}

static void plant_low_feet(contacts *self, float share, float most) {
    for (size_t foot = 0; foot < self->who->feet.count; foot++) {
        float mark = low_mark(self, foot, share, most);
        tread *treads = treads_of(self, foot);
        for (size_t step = 0; step < self->steps; step++)
            treads[step].planted = step_height(&treads[step]) < mark && keeps_up(self, foot, step);
        tidy(self, foot);
    }
}

/* How far the feet sweep back, as a share of the ground that passes. None can be down for more of the time.
 */
static float sweep_share(const contacts *self) {
    float swept = 0, passed = 1e-20f;
    for (size_t foot = 0; foot < self->who->feet.count; foot++) {
        for (size_t step = 0; step < self->steps; step++) {
            v3 passing = passing_in(self, foot, step);
            swept += maxf(v3_dot(v3_add(slip_in(self, foot, step), passing), passing), 0);
            passed += v3_dot(passing, passing);
        }
    }
    return swept / passed;
}

void plant_for_gait(contacts *self) {
    /* At a run a foot sweeps back through the air too, but at a walk it does so only to bear weight. */
    plant_low_feet(self, 0.5f, 0.06f);
    support widest = contacts_support(self);
    bool walks = sweep_share(self) > 0.43f && widest.duty > (widest.flight == 0 ? 0.3f : 0.47f);
    if (!walks)
        plant_low_feet(self, 0.25f, 0.03f);
    for (size_t foot = 0; foot < self->who->feet.count; foot++)
        settle_stances(self, foot, !walks ? 0.12f : self->who->feet.count > 2 ? 0.46f : 0.5f);
}

void plant_at_rest(contacts *self) {
    float height = self->who->height;
    for (size_t foot = 0; foot < self->who->feet.count; foot++) {
        tread *treads = treads_of(self, foot);
        for (size_t step = 0; step < self->steps; step++)
            treads[step].planted = step_height(&treads[step]) < RESTING * height &&
                                   step_height(&treads[step]) > -DEEPEST * height && creeps(self, foot, step);
        tidy(self, foot);
        for (step_run run = {0}; contacts_next(self, foot, true, &run);)
            plant(self, foot, run, 2 * stray_in(self, foot, run) < WANDERING * height);
    }
}
