#include "anatomy/tuck.h"

#include "animal/weights.h"

enum { STEPS = 8, RUN = 64 };

typedef struct soundings {
    float distances[BATCH];
    v3_batch gradients;
} soundings;

swatch swatch_of(fauna_part part, const v3 *points, size_t count) {
    swatch area = {part, count};
    for (size_t i = 0; i < count; i++)
        batch_set(&area.points, i, points[i]);
    swatch_close(&area);
    return area;
}

void weigh_as_skin(const cover *skin, const swatch *area, fauna_influence *into) {
    figure bound = {skin->body->bare, .instructions = skin->instructions};
    weigh_swatch(&bound, skin->weights, area, skin->room, into);
}

static void sound(const cover *skin, v3_batch *points, size_t count, soundings *nearest) {
    batch_pad(points, count);
    ball region = batch_bound(points, count);
    for (size_t i = 0; i < count; i++) {
        nearest->distances[i] = FAR_AWAY;
        batch_set(&nearest->gradients, i, ORIGIN);
    }
    for (int32_t part = 0; part < FAUNA_PART_COUNT; part++) {
        if (!(skin->parts >> part & 1))
            continue;
        chain near = chain_cull(skin->body->field->parts[part], region, 12 * skin->body->bare->hero_cell,
                                skin->room.links, NULL);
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

/* It rises with the distance, from two margins deep toward one. */
static float wanted_distance(float distance, float margin) {
    float excess = distance + 2 * margin;
    return excess > 0 ? -margin - margin * margin / (margin + .3f * excess) : distance;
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
        sound(skin, &tried, count, &found);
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
                batch_set(
                    &tried, i,
                    v3_step(batch_get(&tried, i), outward, -excess / maxf(v3_dot(outward, outward), .5f)));
                settled = false;
            }
        }
    }
}

void tuck_under(const cover *skin, v3 *points, size_t count) {
    for (size_t first = 0; first < count; first += RUN)
        tuck_run(skin, &points[first], count - first < RUN ? count - first : RUN);
}
