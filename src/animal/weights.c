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
            solids[i].blend = 1.3f * solids[i].blend + 0.4f * solid_least_radius(&solids[i]);
    }
    fauna_field *field = fauna_field_create(solids, animal->piece_count, error);
    free(solids);
    return field;
}

/* Keeps the four strongest. Taking the fifth's weight from each lets a bone drop out without a jump. */
static fauna_influence strongest(const uint8_t *bones, const float *weights, size_t count) {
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
    float cut = minf(maxf(top[4], 0.01f), top[0] / 2);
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

void weigh_swatch(const figure *body, const fauna_field *weights, const swatch *area, workspace room,
                  fauna_influence *into) {
    chain solids = swatch_shares(body, weights, area, room);
    uint32_t *slots = &room.links[solids.count]; /* each link's place among `bones` */
    uint8_t bones[FAUNA_MAX_BONES];
    size_t bone_count = 0;
    for (size_t link = 0; link < solids.count; link++) {
        uint8_t bone = (uint8_t)body->animal->pieces[solids.links[link]].solid.bone.id;
        slots[link] = 0;
        while (slots[link] < bone_count && bones[slots[link]] != bone)
            slots[link]++;
        if (slots[link] == bone_count)
            bones[bone_count++] = bone;
    }
    for (size_t i = 0; i < area->count; i++) {
        float sums[FAUNA_MAX_BONES];
        for (size_t b = 0; b < bone_count; b++)
            sums[b] = 0;
        for (size_t link = 0; link < solids.count; link++)
            sums[slots[link]] += room.shares[link * BATCH + i];
        into[i] = strongest(bones, sums, bone_count);
    }
}
