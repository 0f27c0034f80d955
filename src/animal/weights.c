#include "animal/weights.h"

#include "base/memory.h"
#include "sdf/solid.h"

fauna_field *weight_field(const fauna_animal *animal, fauna_error *error) {
    fauna_solid *solids = NEW(fauna_solid, animal->piece_count, error);
    if (!solids)
        return NULL;
    for (size_t i = 0; i < animal->piece_count; i++) {
        solids[i] = animal->pieces[i].solid;
        /* Skin slides further over a thick joint than over a thin one. */
        if (!solids[i].carves)
            solids[i].blend = animal->joints[solids[i].bone.id].reach *
                              (1.25f * solids[i].blend + 0.45f * solid_least_radius(&solids[i]));
    }
    fauna_field *field = fauna_field_create(solids, animal->piece_count, error);
    free(solids);
    return field;
}

/* Taking the fifth's weight from each lets a bone drop out without a jump. */
static fauna_influence strongest_influence(const uint8_t *bones, const float *weights, size_t count,
                                           float least) {
    uint8_t top_bones[5] = {0};
    float top[5] = {0}, total = 0;
    for (size_t b = 0; b < count; b++)
        for (size_t slot = 5; slot-- > 0 && weights[b] > top[slot];) {
            if (slot < 4) {
                top[slot + 1] = top[slot];
                top_bones[slot + 1] = top_bones[slot];
            }
            top[slot] = weights[b];
            top_bones[slot] = bones[b];
        }
    float cut = minf(maxf(top[4], least), top[0] / 2);
    for (size_t slot = 0; slot < 4; slot++)
        total += top[slot] = maxf(top[slot] - cut, 0);
    fauna_influence influence = {{top_bones[0]}, {1}};
    for (size_t slot = 1; slot < 4 && top[slot] > 0; slot++) {
        influence.bones[slot] = top_bones[slot];
        influence.weights[slot] = top[slot] / total;
        influence.weights[0] -= influence.weights[slot];
    }
    return influence;
}

/* Bones and their shares of one point. A limb goes by its first bone. */
typedef struct holds {
    size_t count;
    uint8_t bones[FAUNA_MAX_BONES];
    float weights[FAUNA_MAX_BONES];
} holds;

enum { TRUNK_SLOT };

static uint32_t slot_of(holds *self, fauna_bone bone) {
    uint32_t slot = 0;
    while (slot < self->count && self->bones[slot] != bone.id)
        slot++;
    if (slot == self->count) {
        self->bones[self->count++] = (uint8_t)bone.id;
        self->weights[slot] = 0;
    }
    return slot;
}

fauna_influence influence_between(const fauna_influence *from, const fauna_influence *to, float share) {
    holds both;
    both.count = 0;
    for (size_t slot = 0; slot < 4; slot++) {
        both.weights[slot_of(&both, BONE(from->bones[slot]))] += (1 - share) * from->weights[slot];
        both.weights[slot_of(&both, BONE(to->bones[slot]))] += share * to->weights[slot];
    }
    return strongest_influence(both.bones, both.weights, both.count, 0);
}

/* A leg lets go across the midline, and the head takes all the skin that is nearly its own, or the face would
 * slide over the eyes. */
static void settle_limbs(const fauna_animal *animal, v3 point, holds *limbs) {
    float total = 0, *shares = limbs->weights;
    for (size_t i = 0; i < limbs->count; i++) {
        float stance = animal->joints[limbs->bones[i]].stance;
        if (stance != 0)
            shares[i] *= maxf(ramp(-.35f, .5f, point.x / stance), 1e-4f);
        total += shares[i];
    }
    for (size_t i = 0; i < limbs->count; i++)
        shares[i] /= total;
    for (size_t i = TRUNK_SLOT + 1; i < limbs->count; i++)
        if (limbs->bones[i] == animal->rig.head.id) {
            float taken = minf(shares[TRUNK_SLOT], .2f * squared(squared(shares[i])));
            shares[i] += taken;
            shares[TRUNK_SLOT] -= taken;
        }
}

/* Each joint passes on no more than has reached it, so a plane has no say before the joint ahead of it. */
static void share_along_limb(const skin_joint *joints, const holds *limbs, size_t slot, v3 point,
                             holds *into) {
    float share = limbs->weights[slot], held = squared(1 - limbs->weights[TRUNK_SLOT]);
    fauna_bone bone = BONE(limbs->bones[slot]);
    for (float left = share; left > 0; bone = joints[bone.id].next) {
        fauna_bone next = joints[bone.id].next;
        float beyond = 0;
        if (next.id >= 0)
            beyond =
                minf(left, share * past_joint(&joints[next.id], point) * lerp(1, held, joints[next.id].shy));
        if (beyond < left)
            into->weights[slot_of(into, bone)] += left - beyond;
        left = beyond;
    }
}

static fauna_influence weigh_point(const fauna_animal *animal, v3 point, holds *limbs) {
    holds bones;
    bones.count = 0;
    settle_limbs(animal, point, limbs);
    for (size_t slot = 0; slot < limbs->count; slot++)
        share_along_limb(animal->joints, limbs, slot, point, &bones);
    return strongest_influence(bones.bones, bones.weights, bones.count, 0.01f);
}

fauna_influence weigh_on_trunk(const fauna_animal *animal, v3 point) {
    holds trunk;
    trunk.count = 0;
    trunk.weights[slot_of(&trunk, trunk_of(animal))] = 1;
    return weigh_point(animal, point, &trunk);
}

/* Spares each point of a snake a walk down its whole backbone. */
static fauna_bone skip_joints_behind(const skin_joint *joints, fauna_bone bone, ball region) {
    while (joints[bone.id].next.id >= 0 && wholly_past_joint(&joints[joints[bone.id].next.id], region))
        bone = joints[bone.id].next;
    return bone;
}

static void add_row(float *total, const float *row, size_t count) {
    EACH_LANE(i, count)
        total[i] += row[i];
}

void weigh_swatch(const figure *body, const fauna_field *weights, const swatch *area, workspace room,
                  fauna_influence *into) {
    const fauna_animal *animal = body->animal;
    chain solids = swatch_shares(body, weights, area, room);
    holds limbs = {1, {[TRUNK_SLOT] = (uint8_t)trunk_of(animal).id}};
    float *totals[FAUNA_MAX_BONES] = {NULL}; /* each limb's shares, summed into the row of its first link */
    for (size_t link = 0; link < solids.count; link++) {
        fauna_bone limb = animal->joints[animal->pieces[solids.links[link]].solid.bone.id].first;
        float **total = &totals[slot_of(&limbs, limb)], *row = &room.shares[link * BATCH];
        if (*total)
            add_row(*total, row, area->count);
        else
            *total = row;
    }
    limbs.bones[TRUNK_SLOT] =
        (uint8_t)skip_joints_behind(animal->joints, BONE(limbs.bones[TRUNK_SLOT]), area->bound).id;
    for (size_t i = 0; i < area->count; i++) {
        for (size_t limb = 0; limb < limbs.count; limb++)
            limbs.weights[limb] = totals[limb] ? totals[limb][i] : 0;
        into[i] = weigh_point(animal, batch_get(&area->points, i), &limbs);
    }
}
