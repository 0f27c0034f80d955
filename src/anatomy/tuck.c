#include "anatomy/tuck.h"

enum { STEPS = 8, STRIDES = 2, RUN = 64 };

typedef struct soundings {
    float distances[BATCH];
    v3_batch gradients;
} soundings;

/* A distance over the ceiling, and its gradient, may be wrong. */
static void sound(const cover *skin, v3_batch *points, size_t count, float ceiling, soundings *nearest) {
    batch_pad(points, count);
    ball region = batch_bound(points, count);
    for (size_t i = 0; i < count; i++) {
        nearest->distances[i] = FAR_AWAY;
        batch_set(&nearest->gradients, i, ORIGIN);
    }
    for (int32_t part = 0; part < FAUNA_PART_COUNT; part++) {
        if (!(skin->parts >> part & 1))
            continue;
        chain near = chain_cull(skin->body->field->parts[part], region, ceiling, skin->room.links, NULL);
        if (!near.count)
            continue;
        soundings own;
        chain_gradients(skin->instructions, near, points, count, own.distances, &own.gradients);
        for (size_t i = 0; i < count; i++)
            if (own.distances[i] < nearest->distances[i]) {
                nearest->distances[i] = own.distances[i];
                batch_set(&nearest->gradients, i, batch_get(&own.gradients, i));
            }
    }
}

/* Most runs lie wholly under the skin, where far fewer solids matter. */
static void sound_anywhere(const cover *skin, v3_batch *points, size_t count, soundings *nearest) {
    sound(skin, points, count, skin->margin, nearest);
    for (size_t i = 0; i < count; i++)
        if (nearest->distances[i] >= skin->margin) {
            sound(skin, points, count, 12 * skin->body->bare->hero_cell, nearest);
            return;
        }
}

/* It rises with the distance, from two margins deep toward one. */
static float wanted_distance(float distance, float margin) {
    float excess = distance + 2 * margin;
    return excess > 0 ? -margin - margin * margin / (margin + .3f * excess) : distance;
}

/* The gradient squared, with a floor. It all but vanishes in a gap such as an armpit, which a point must
 * still leave, and along the middle of a limb, where it should stay. */
static float steepness(float distance, v3 gradient) {
    return maxf(v3_dot(gradient, gradient), distance > 0 ? .4f * v3_length(gradient) + 1e-3f : .5f);
}

/* Newton's method. In a thin toe it steps from side to side, so the deepest place that it finds is kept. */
static void tuck_run(const cover *skin, v3 *points, size_t count) {
    v3_batch tried;
    soundings found;
    float wanted[RUN], deepest[RUN];
    for (size_t i = 0; i < count; i++)
        batch_set(&tried, i, points[i]);
    bool settled = false;
    for (int step = 0; step < STEPS && !settled; step++) {
        sound_anywhere(skin, &tried, count, &found);
        settled = true;
        for (size_t i = 0; i < count; i++) {
            float distance = found.distances[i];
            if (!step)
                wanted[i] = wanted_distance(distance, skin->margin);
            if (!step || distance < deepest[i]) {
                deepest[i] = distance;
                points[i] = batch_get(&tried, i);
            }
            v3 outward = batch_get(&found.gradients, i);
            float excess = distance - (step < STEPS / 2 ? wanted[i] : wanted[i] / 2);
            if (excess > .05f * skin->margin) {
                batch_set(&tried, i,
                          v3_step(batch_get(&tried, i), outward, -excess / steepness(distance, outward)));
                settled = false;
            }
        }
    }
}

void tuck_under(const cover *skin, v3 *points, size_t count) {
    for (size_t first = 0; first < count; first += RUN)
        tuck_run(skin, &points[first], count - first < RUN ? count - first : RUN);
}

/* No step toward the skin is as long as the depth at its start. */
static void stop_run(const cover *skin, const v3 *tucked, v3 *goals, size_t count) {
    v3_batch reached;
    soundings found;
    for (size_t i = 0; i < count; i++)
        batch_set(&reached, i, tucked[i]);
    for (int step = 0; step < STRIDES; step++) {
        sound(skin, &reached, count, 0, &found);
        for (size_t i = 0; i < count; i++) {
            v3 from = batch_get(&reached, i), way = v3_sub(goals[i], from);
            float depth = -found.distances[i], left = maxf(v3_length(way), 1e-9f);
            bool sinks = v3_dot(way, batch_get(&found.gradients, i)) < -.5f * left;
            float room = sinks ? 2 * depth : .7f * (depth - skin->margin);
            batch_set(&reached, i, v3_step(from, way, clampf(room / left, 0, 1)));
        }
    }
    for (size_t i = 0; i < count; i++)
        goals[i] = batch_get(&reached, i);
}

void stop_under(const cover *skin, const v3 *tucked, v3 *goals, size_t count) {
    for (size_t first = 0; first < count; first += RUN)
        stop_run(skin, &tucked[first], &goals[first], count - first < RUN ? count - first : RUN);
}
