#include "anatomy/give.h"

#include "animal/weights.h"

static const float SWING = 1.5f; /* radians that a joint may turn */

/* In the animal's finest cells. What lies deeper stays rigid, and slides into other flesh. */
static const float DEEPEST = 11;

/* How far the skin's motion may carry a point from where the bone's does. */
static float likely_slip(const fauna_rig *rig, fauna_bone bone, v3 point, const fauna_influence *skin) {
    float slip = 0;
    for (size_t slot = 0; slot < 4; slot++) {
        fauna_bone other = BONE(skin->bones[slot]);
        fauna_bone outer = other.id > bone.id ? other : bone, inner = other.id > bone.id ? bone : other;
        float lever = v3_distance(point, rig_head(rig, outer));
        if (rig->bones[outer.id].parent.id != inner.id)
            lever += .3f * rig_length(rig, outer);
        slip += other.id == bone.id ? 0 : SWING * lever * skin->weights[slot];
    }
    return slip;
}

static fauna_influence blended(fauna_bone bone, const fauna_influence *skin, float share) {
    uint8_t bones[5] = {[4] = (uint8_t)bone.id};
    float weights[5] = {[4] = 1 - share};
    for (size_t slot = 0; slot < 4; slot++) {
        bones[slot] = skin->bones[slot];
        weights[bones[slot] == bone.id ? 4 : slot] += share * skin->weights[slot];
    }
    return strongest_influence(bones, weights, 5);
}

/* A vertex in a part that is the bone's own, such as a hoof or a lower jaw, moves with that already. */
static void exempt_own_parts(const cover *skin, const swatch *area, float *distances) {
    for (int32_t part = FAUNA_PART_BODY.id + 1; part < FAUNA_PART_COUNT; part++) {
        if (!(skin->parts >> part & 1))
            continue;
        float own[BATCH];
        chain_distances(skin->instructions, skin->body->field->parts[part], &area->points, area->count, own);
        for (size_t i = 0; i < area->count; i++)
            distances[i] = own[i] < 0 ? 0 : distances[i];
    }
}

void let_give(const cover *skin, fauna_bone bone, fauna_mesh *mesh) {
    for (size_t first = 0; first < mesh->vertex_count; first += BATCH) {
        size_t left = mesh->vertex_count - first;
        swatch area = swatch_of(FAUNA_PART_BODY, &mesh->positions[first], left < BATCH ? left : BATCH);
        chain near =
            chain_cull(skin->body->field->parts[area.part.id], area.bound, 0, skin->room.links, NULL);
        if (!near.count)
            continue;
        float distances[BATCH];
        fauna_influence over[BATCH];
        chain_distances(skin->instructions, near, &area.points, area.count, distances);
        exempt_own_parts(skin, &area, distances);
        weigh_as_skin(skin, &area, over);
        for (size_t i = 0; i < area.count; i++) {
            float slip = likely_slip(skin->body->rig, bone, mesh->positions[first + i], &over[i]);
            float depth = -distances[i],
                  shallow = ramp(DEEPEST, DEEPEST / 3, depth / skin->body->bare->hero_cell);
            if (depth > 0 && slip > depth)
                mesh->influences[first + i] = blended(bone, &over[i], shallow * (1 - depth / slip));
        }
    }
}
