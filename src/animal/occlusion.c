#include "animal/occlusion.h"

enum { STEPS = 5 };
static const float STEP_CELLS[STEPS] = {1.5f, 3.5f, 6.5f, 10.5f, 16};
static const float STEP_WEIGHTS[STEPS] = {0.2f, 0.24f, 0.26f, 0.26f, 0.24f};

/* An ellipsoid understates its distance a little, which must not count as shade. */
static const float SLACK = 0.9f;

/* An eyelid is buried in the bind pose, but is seen only once it has come out. */
static const float EYELID_LIGHT = 0.85f;

/* The most light that folding brings. What has as much already need not be looked at twice. */
static const float UNFOLDED_LIGHT = 0.92f;

/* A bone that rests turned further than this, as the cosine of half the angle, is folded. */
static const float FOLDED = 0.8f;

/* Teeth come out of the mouth, and feathers from under one another. */
static const float RELIEF = 0.6f;

static inline void occlude_lanes(const figure *body, const swatch *area, workspace room, float *light) {
    size_t count = area->count;
    if (!whole_lanes(count))
        return;
    if (area->part.id == FAUNA_PART_EYELID.id) {
        EACH_LANE(i, count)
            light[i] = EYELID_LIGHT;
        return;
    }
    v3_batch probes[STEPS];
    culling steps[STEPS];
    float nearest[STEPS][BATCH], distances[BATCH];
    for (size_t step = 0; step < STEPS; step++) {
        float out = STEP_CELLS[step] * body->animal->hero_cell;
        EACH_LANE(i, count) {
            batch_set(&probes[step], i,
                      v3_step(batch_get(&area->points, i), batch_get(&area->normals, i), out));
            nearest[step][i] = SLACK * out;
        }
        steps[step] = (culling){batch_bound(&probes[step], count), SLACK * out};
    }
    for (size_t part = 0; part < FAUNA_PART_COUNT; part++) {
        if (!body->field->parts[part].count)
            continue;
        chain_cull_each(body->instructions, body->field->parts[part], steps, STEPS, room.links);
        for (size_t step = 0; step < STEPS; step++) {
            if (steps[step].range.low >= steps[step].ceiling)
                continue;
            chain_distances(body->instructions, steps[step].kept, &probes[step], count, distances);
            EACH_LANE(i, count)
                nearest[step][i] = minf(nearest[step][i], distances[i]);
        }
    }
    EACH_LANE(i, count)
        light[i] = 1;
    for (size_t step = 0; step < STEPS; step++)
        EACH_LANE(i, count) {
            float closed = minf(1 - nearest[step][i] / steps[step].ceiling, 1);
            light[i] = maxf(light[i] - STEP_WEIGHTS[step] * closed, DARKEST_OCCLUSION);
        }
}
VECTORISED(occlude, (const figure *body, const swatch *area, workspace room, float *light),
           (body, area, room, light))

bool resting_create(resting *self, const figure *bound, fauna_error *error) {
    const fauna_rig *rig = &bound->animal->rig;
    *self = (resting){0};
    fauna_pose_moves(rig, &rig->rest, self->moves);
    const piece *first = bound->animal->pieces, *end = &first[bound->animal->piece_count];
    for (const piece *item = first; item < end; item++)
        if (item->solid.tag.id == TAG_WING)
            self->folds[item->solid.part.id] = self->folds[FAUNA_PART_BODY.id] = true;
    for (const piece *item = first; item < end && self->folds[FAUNA_PART_BODY.id]; item++)
        self->fans[item->solid.part.id] |=
            !self->folds[item->solid.part.id] && fabsf(self->moves[item->solid.bone.id].rotation.w) < FOLDED;
    for (int32_t part = 0; part < FAUNA_PART_COUNT; part++)
        self->relief[part] =
            self->fans[part] || part == FAUNA_PART_TEETH.id || part == FAUNA_PART_LOWER_TEETH.id ? RELIEF : 0;
    bool done =
        !self->folds[FAUNA_PART_BODY.id] || figure_pose(&self->body, bound->animal, &rig->rest, error);
    self->body.instructions = bound->instructions;
    return done;
}

/* Each solid carries its share of a point. */
static void carry_to_rest(const figure *bound, const resting *rest, const swatch *area, workspace room,
                          swatch *moved) {
    chain solids = swatch_shares(bound, bound->field, area, room);
    moved->part = area->part;
    moved->count = area->count;
    for (size_t i = 0; i < area->count; i++) {
        v3 point = ORIGIN, normal = ORIGIN;
        for (size_t link = 0; link < solids.count; link++) {
            float share = room.shares[link * BATCH + i];
            if (share == 0)
                continue;
            fauna_transform move = rest->moves[bound->animal->pieces[solids.links[link]].solid.bone.id];
            point = v3_step(point, transform_apply(move, batch_get(&area->points, i)), share);
            normal = v3_step(normal, quat_apply(move.rotation, batch_get(&area->normals, i)), share);
        }
        batch_set(&moved->points, i, point);
        batch_set(&moved->normals, i, v3_unit(normal));
    }
    swatch_close(moved);
}

void occlude_skinned(const figure *bound, const resting *rest, const swatch *area, workspace room,
                     float *light) {
    occlude(bound->instructions, bound, area, room, light);
    float darkest = 1;
    for (size_t i = 0; i < area->count; i++) {
        light[i] = lerp(light[i], 1, rest->relief[area->part.id]);
        darkest = minf(darkest, light[i]);
    }
    if (!rest->folds[area->part.id] || darkest >= UNFOLDED_LIGHT)
        return;
    swatch moved;
    float at_rest[BATCH];
    carry_to_rest(bound, rest, area, room, &moved);
    occlude(bound->instructions, &rest->body, &moved, room, at_rest);
    for (size_t i = 0; i < area->count; i++)
        light[i] = maxf(light[i], minf(at_rest[i], UNFOLDED_LIGHT));
}
