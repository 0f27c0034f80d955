#include "anatomy/give.h"

#include "animal/weights.h"

/* Far more than a joint's turn in radians, since a fold brings skin near from a long way off. */
static const float SWING = 12;

/* In the animal's finest cells. What lies deeper stays rigid, and slides into other flesh. */
static const float DEEPEST = 30;

/* Toward the back and a little up, where a leg's skin is tied to the trunk. */
static const v3 TO_THE_FOLD = {0, .24f, -.97f};

static swatch swatch_of(const fauna_mesh *mesh, patch run) {
    swatch area = {run.part, run.count};
    for (size_t i = 0; i < run.count; i++)
        batch_set(&area.points, i, mesh->positions[run.first + i]);
    swatch_close(&area);
    return area;
}

static void weigh_as_skin(const cover *skin, const swatch *area, fauna_influence *into) {
    figure bound = {skin->body->bare, .instructions = skin->instructions};
    weigh_swatch(&bound, skin->weights, area, skin->room, into);
}

/* False if no solid of its part is near. */
static bool find_distances(const cover *skin, const swatch *area, float *distances) {
    chain near = chain_cull(skin->body->field->parts[area->part.id], area->bound, 0, skin->room.links, NULL);
    chain_distances(skin->instructions, near, &area->points, area->count, distances);
    return near.count > 0;
}

static float trunk_share(const fauna_animal *animal, const fauna_influence *on) {
    float share = 0;
    for (size_t slot = 0; slot < 4; slot++)
        share += animal->joints[on->bones[slot]].first.id == trunk_of(animal).id ? on->weights[slot] : 0;
    return share;
}

/* The trunk holds back the skin of an elbow or a knee more than the core, which would overtake it. So a point
 * mixes the weights before and behind it, from the further off the deeper it lies, and leans to the trunk's
 * side. */
static void weigh_around(const cover *skin, const swatch *area, const float *distances,
                         fauna_influence *into) {
    fauna_influence sides[2][BATCH];
    for (size_t side = 0; side < 2; side++) {
        swatch moved = *area;
        for (size_t i = 0; i < area->count; i++) {
            float depth = maxf(-distances[i], 0);
            float reach = minf(5 * depth, 1.2f * depth + 2.5f * skin->body->bare->hero_cell);
            batch_set(&moved.points, i,
                      v3_step(batch_get(&area->points, i), TO_THE_FOLD, side ? reach : -reach));
        }
        swatch_close(&moved);
        weigh_as_skin(skin, &moved, sides[side]);
    }
    for (size_t i = 0; i < area->count; i++) {
        float ahead = trunk_share(skin->body->bare, &sides[0][i]),
              behind = trunk_share(skin->body->bare, &sides[1][i]);
        float lean = (behind - ahead) / (behind + ahead + .02f);
        into[i] = influence_between(&sides[0][i], &sides[1][i], .5f + .3f * lean);
    }
}

/* Only the legs of a mammal swing fore and aft beside its trunk. */
static bool has_folds(const cover *skin) {
    return skin->body->rig->neck.count && skin->body->rig->leg_count == QUADRUPED_LEGS;
}

void weigh_skin(const cover *skin, fauna_mesh *mesh, patch run) {
    swatch area = swatch_of(mesh, run);
    weigh_as_skin(skin, &area, &mesh->influences[run.first]);
}

void weigh_flesh(const cover *skin, fauna_mesh *mesh, patch run) {
    swatch area = swatch_of(mesh, run);
    float distances[BATCH];
    if (has_folds(skin) && find_distances(skin, &area, distances))
        weigh_around(skin, &area, distances, &mesh->influences[run.first]);
    else
        weigh_as_skin(skin, &area, &mesh->influences[run.first]);
}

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
    if (!(skin->parts & part_bit(FAUNA_PART_BODY)))
        return;
    for (uint32_t first = 0; first < mesh->vertex_count; first += BATCH) {
        uint32_t left = (uint32_t)mesh->vertex_count - first;
        swatch area = swatch_of(mesh, (patch){first, left < BATCH ? left : BATCH, FAUNA_PART_BODY});
        float distances[BATCH];
        if (!find_distances(skin, &area, distances))
            continue;
        fauna_influence over[BATCH], *own = &mesh->influences[first];
        exempt_own_parts(skin, &area, distances);
        if (has_folds(skin))
            weigh_around(skin, &area, distances, over);
        else
            weigh_as_skin(skin, &area, over);
        for (size_t i = 0; i < area.count; i++) {
            float slip = likely_slip(skin->body->rig, bone, mesh->positions[first + i], &over[i]);
            float depth = -distances[i],
                  shallow = ramp(DEEPEST, DEEPEST / 3, depth / skin->body->bare->hero_cell);
            if (depth > 0 && slip > depth)
                own[i] = influence_between(&own[i], &over[i], shallow * (1 - depth / slip));
        }
    }
}
