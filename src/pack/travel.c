#include "pack/travel.h"

#include "base/memory.h"
#include "base/statistics.h"
#include "pack/keys.h"
#include "pack/planting.h"

/* Shares of the creature's height. */
static const float STRAYED = 0.5f; /* a trunk this far from its root has travelled without it */
static const float GOING = 0.06f;  /* a second: anything slower is on the spot */

static const float TURNING = 0.2f;   /* radians a second: anything slower is straight */
static const float SMOOTHING = 0.4f; /* seconds either way, which takes out the sway of a stride */

/* After `seconds` from the origin. */
static bearing along(course way, float seconds) {
    float half = way.turn_rate * seconds / 2, chord = fabsf(half) > 1e-4f ? sine(half) / half : 1;
    return (bearing){v3_scale(quat_apply(quat_about(UP, half), way.velocity), seconds * chord), 2 * half};
}

/* The steady course from one bearing to another. */
static course between(bearing from, bearing to, float seconds) {
    float half = (to.yaw - from.yaw) / 2,
          chord = fabsf(half) > 1e-4f && fabsf(half) < 3 ? sine(half) / half : 1;
    v3 shift = quat_apply(quat_about(UP, -from.yaw - half), v3_sub(to.at, from.at));
    return (course){v3_scale(shift, 1 / (seconds * chord)), 2 * half / seconds};
}

static bool goes(const walker *who, course way) {
    return v3_length(way.velocity) > GOING * who->height || fabsf(way.turn_rate) > TURNING;
}

static void start_at_origin(fauna_clip *clip) {
    fauna_transform back = transform_inverse(*key_row(clip, 0));
    for (size_t key = 0; key < clip->key_count; key++)
        *key_row(clip, key) = key ? transform_mul(back, *key_row(clip, key)) : NO_TRANSFORM;
}

void travel_keep(const walker *who, fauna_clip *clip, const trace_frame *frames) {
    bearing first = bearing_of(*key_row(clip, 0));
    fauna_transform lag = NO_TRANSFORM;
    if (v3_distance(first.at, frames->trunk.at) > STRAYED * who->height)
        lag = transform_mul(transform_inverse(bearing_transform(first)), bearing_transform(frames->trunk));
    for (size_t key = 0; key < clip->key_count; key++)
        keys_move_root(who->rig, clip, key,
                       transform_mul(bearing_transform(bearing_of(*key_row(clip, key))), lag));
    start_at_origin(clip);
}

/* The value at `key` of the straight line that fits the bearings round it best, so the ends do not lag. */
static bearing smoothed(const trace_frame *frames, size_t count, size_t key, size_t reach) {
    size_t first = key > reach ? key - reach : 0, end = key + reach < count ? key + reach + 1 : count;
    float sums[3] = {0};
    for (size_t i = first; i < end; i++) {
        float offset = (float)i - (float)key, weight = bump(0, (float)reach + 1, offset);
        sums[0] += weight;
        sums[1] += weight * offset;
        sums[2] += weight * offset * offset;
    }
    bearing own = frames[key].trunk, mean = own;
    for (size_t i = first; i < end; i++) {
        float offset = (float)i - (float)key;
        float weight = bump(0, (float)reach + 1, offset) * (sums[2] - sums[1] * offset) /
                       (sums[0] * sums[2] - squared(sums[1]));
        mean.at = v3_step(mean.at, v3_sub(frames[i].trunk.at, own.at), weight);
        mean.yaw += weight * (frames[i].trunk.yaw - own.yaw);
    }
    return mean;
}

bool travel_follow(const walker *who, fauna_clip *clip, const trace_frame *frames) {
    bool leaves = false;
    for (size_t key = 0; key < clip->key_count; key++)
        leaves |= v3_distance(frames[key].trunk.at, frames->trunk.at) > STRAYED * who->height ||
                  fabsf(frames[key].trunk.yaw - frames->trunk.yaw) > 30 * DEGREES;
    if (!leaves)
        return false;
    size_t reach = (size_t)(SMOOTHING * clip_fps(clip)) + 1;
    for (size_t key = 0; key < clip->key_count; key++)
        keys_move_root(who->rig, clip, key, bearing_transform(smoothed(frames, clip->key_count, key, reach)));
    start_at_origin(clip);
    return true;
}

/* Where a course must start for the trunk to sway evenly about it. One that is nearly forward is turned to be
 * exactly so, since animals often run a little askew. */
static bearing best_start(const trace_frame *frames, size_t count, float rate, course *way) {
    bearing start = {ORIGIN, 0};
    for (size_t key = 0; key < count; key++)
        start.yaw += (frames[key].trunk.yaw - way->turn_rate * (float)key / rate) / (float)count;
    way->velocity = quat_apply(quat_about(UP, frames->trunk.yaw - start.yaw), way->velocity);
    if (fabsf(way->velocity.x) < 0.4f * way->velocity.z) {
        start.yaw += arctangent(way->velocity.x, way->velocity.z);
        way->velocity = v3_scale(FORWARD, v3_length(way->velocity));
    }
    for (size_t key = 0; key < count; key++) {
        v3 gone = quat_apply(quat_about(UP, start.yaw), along(*way, (float)key / rate).at);
        start.at = v3_step(start.at, v3_sub(frames[key].trunk.at, gone), 1 / (float)count);
    }
    return start;
}

course travel_remove(const walker *who, fauna_clip *clip, const trace_frame *frames, size_t known) {
    float rate = clip_fps(clip);
    course way = between(frames[0].trunk, frames[known].trunk, (float)known / rate);
    bool travels =
        goes(who, way) && (v3_distance(frames[0].trunk.at, frames[known].trunk.at) > 0.2f * who->height ||
                           fabsf(frames[known].trunk.yaw - frames[0].trunk.yaw) > 15 * DEGREES);
    fauna_transform start = NO_TRANSFORM;
    if (travels) {
        start = bearing_transform(best_start(frames, known, rate, &way));
    } else {
        way = (course){0};
        travel_keep(who, clip, frames);
    }
    for (size_t key = 0; key < clip->key_count; key++) {
        keys_move_root(who->rig, clip, key,
                       transform_mul(start, bearing_transform(along(way, (float)key / rate))));
        *key_row(clip, key) = NO_TRANSFORM;
    }
    return way;
}

static v3 stepped(const tread *own) {
    return v3_across(v3_sub(own->from, own->to), UP);
}

static float median_step(contacts *feet, v3 axis) {
    size_t count = 0;
    for (size_t foot = 0; foot < feet->who->feet.count; foot++)
        for (const tread *own = treads_of(feet, foot); own < &treads_of(feet, foot)[feet->steps]; own++)
            if (own->planted)
                feet->scratch[count++] = v3_dot(stepped(own), axis);
    return count ? quantile(feet->scratch, count, 0.5f) : 0;
}

/* Radians a step, from how much more the fore feet are swept sideways than the hind. */
static float turn_from_feet(const contacts *feet) {
    size_t count = feet->who->feet.count;
    float sweeps[2] = {0}, places[2] = {0}, weights[2] = {0};
    for (size_t foot = 0; count > 2 && foot < count; foot++) {
        size_t end = foot >= count / 2;
        for (const tread *own = treads_of(feet, foot); own < &treads_of(feet, foot)[feet->steps]; own++) {
            sweeps[end] += own->planted ? stepped(own).x : 0;
            places[end] += own->planted ? own->from.z : 0;
            weights[end] += own->planted ? 1.0f : 0;
        }
    }
    if (weights[0] == 0 || weights[1] == 0)
        return 0;
    float span = places[0] / weights[0] - places[1] / weights[1];
    return span > 0.2f * feet->who->height ? (sweeps[0] / weights[0] - sweeps[1] / weights[1]) / span : 0;
}

/* The root's step by the planted foot that is nearest to `usual`; NAN in flight. */
static v3 steadiest_step(const contacts *feet, size_t step, v3 usual, float turn) {
    v3 best = v3_all(NAN);
    for (size_t foot = 0; foot < feet->who->feet.count; foot++) {
        const tread *own = &treads_of(feet, foot)[step];
        v3 shift = v3_step(stepped(own), v3_cross(UP, v3_lerp(own->from, own->to, 0.5f)), -turn);
        if (own->planted && !(v3_distance(best, usual) <= v3_distance(shift, usual)))
            best = shift;
    }
    return best;
}

/* A mean of the steps round one, which also bridges flights. Feet that were keyed by hand speed up and slow
 * down in each stance, and that must not shake the body. */
static v3 mean_round(const contacts *feet, const v3 *shifts, size_t step, v3 usual) {
    size_t steps = feet->steps, reach = (size_t)(2 * SMOOTHING * clip_fps(feet->clip)) + 1;
    bool loops = feet->clip->loops, even = loops && steps < 2 * reach;
    float total = 1e-3f;
    v3 sum = v3_scale(usual, total);
    for (size_t i = 0; i < (even ? steps : 2 * reach); i++) {
        if (!loops && (step + i < reach || step + i >= steps + reach))
            continue;
        v3 shift = shifts[even ? i : (step + i + (loops ? steps : 0) - reach) % steps];
        if (!v3_finite(shift))
            continue;
        float weight = even ? 1 : bump((float)reach, (float)reach, (float)i);
        sum = v3_step(sum, shift, weight);
        total += weight;
    }
    return v3_scale(sum, 1 / total);
}

static void integrate(contacts *feet, v3 *shifts, v3 usual) {
    float rate = clip_fps(feet->clip), turn = turn_from_feet(feet);
    turn = course_straightened((course){.turn_rate = turn * rate}, feet->clip->seconds).turn_rate / rate;
    for (size_t step = 0; step < feet->steps; step++)
        shifts[step] = steadiest_step(feet, step, usual, turn);
    bearing root = {ORIGIN, 0};
    for (size_t step = 0; step < feet->steps; step++) {
        v3 shift = course_straightened((course){mean_round(feet, shifts, step, usual)}, 0).velocity;
        root = (bearing){v3_add(root.at, quat_apply(quat_about(UP, root.yaw + turn / 2), shift)),
                         root.yaw + turn};
        *key_row(feet->clip, step + 1) = bearing_transform(root);
    }
}

bool travel_from_feet(contacts *feet, bool *found, fauna_error *error) {
    plant_by_height(feet);
    v3 usual = V3(median_step(feet, LEFT), 0, median_step(feet, FORWARD));
    course guess = {v3_scale(usual, clip_fps(feet->clip))};
    *found = goes(feet->who, guess);
    if (!*found)
        return true;
    v3 *shifts = NEW(v3, feet->steps, error);
    if (!shifts)
        return false;
    travel_along(feet->who->rig, feet->clip, course_straightened(guess, 0), true);
    plant_for_gait(feet);
    integrate(feet, shifts, V3(median_step(feet, LEFT), 0, median_step(feet, FORWARD)));
    free(shifts);
    return true;
}

course travel_course(const fauna_clip *clip) {
    course mean = {0};
    for (size_t step = 0; step < step_count(clip); step++) {
        bearing from = bearing_of(*key_row(clip, step)), to = bearing_of(*key_row(clip, step + 1));
        to.yaw = from.yaw + wrapped(to.yaw - from.yaw);
        course part = between(from, to, clip->seconds);
        mean = (course){v3_add(mean.velocity, part.velocity), mean.turn_rate + part.turn_rate};
    }
    return mean;
}

course course_straightened(course self, float seconds) {
    if (fabsf(self.velocity.x) < 0.25f * fabsf(self.velocity.z))
        self.velocity.x = 0;
    if (fabsf(self.turn_rate) < TURNING || fabsf(self.turn_rate) * seconds < 8 * DEGREES)
        self.turn_rate = 0;
    return self;
}

void travel_along(const fauna_rig *rig, fauna_clip *clip, course way, bool with_body) {
    for (size_t key = 0; key < clip->key_count; key++) {
        fauna_transform root = bearing_transform(along(way, (float)key / clip_fps(clip)));
        if (with_body)
            *key_row(clip, key) = root;
        else
            keys_move_root(rig, clip, key, root);
    }
}
