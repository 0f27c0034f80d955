#include "anatomy/segments.h"

#include "anatomy/moments.h"
#include "base/memory.h"

/* g/cm3, after Dempster 1955. */
static const float HEAD_AND_NECK = 1.11f, THORAX = .92f, ABDOMEN = 1.01f, UPPER_LIMB = 1.06f,
                   LOWER_LIMB = 1.11f, TAIL = 1.09f, KERATIN = 1.3f;

static float density_of(const flesh *body, const fauna_solid *solid) {
    const fauna_rig *rig = body->rig;
    fauna_bone bone = solid->bone;
    if (body->known->density > 0)
        return body->known->density;
    if (solid->tag.id == TAG_HORN || solid->tag.id == TAG_HOOF || solid->tag.id == TAG_CLAW)
        return KERATIN;
    if (rig_descends(rig, bone, rig->neck.first))
        return HEAD_AND_NECK;
    if (rig->tail.count && rig_descends(rig, bone, rig->tail.first))
        return TAIL;
    if (on_midline(rig, bone))
        return bone.id > rig->spine.first.id ? THORAX : ABDOMEN;
    for (size_t leg = 0; leg < rig->leg_count; leg++)
        if (rig_descends(rig, bone, rig->legs[leg].lower))
            return LOWER_LIMB;
    return UPPER_LIMB;
}

static void gather_segments(const flesh *body, const moments *of_solids, double factor, fauna_anatomy *into) {
    moments whole = {0};
    double volume = 0;
    into->segment_count = 0;
    for (fauna_bone bone = {0}; (size_t)bone.id < body->rig->count; bone.id++) {
        moments own = {0};
        double own_volume = 0;
        for (size_t i = 0; i < body->bare->piece_count; i++) {
            const fauna_solid *solid = &body->bare->pieces[i].solid;
            if (solid->bone.id == bone.id) {
                moments_add(&own, &of_solids[i], 1000 * factor * (double)density_of(body, solid));
                own_volume += of_solids[i].amount;
            }
        }
        if (own_volume == 0)
            continue;
        fauna_segment *segment = &into->segments[into->segment_count++];
        *segment = moments_segment(&own);
        segment->bone = bone;
        segment->volume = (float)own_volume;
        moments_add(&whole, &own, 1);
        volume += own_volume;
    }
    into->mass = (float)whole.amount;
    into->center = moments_segment(&whole).center;
    into->volume = (float)volume;
}

bool weigh_segments(const flesh *body, float scaled_to, const fauna_workers *workers, fauna_anatomy *into,
                    fauna_error *error) {
    moments *of_solids = NEW(moments, body->bare->piece_count, error);
    bool done = of_solids && (into->segments = NEW(fauna_segment, body->rig->count, error)) &&
                field_moments(body->field, into->cell, workers, of_solids, error);
    if (done) {
        gather_segments(body, of_solids, 1, into);
        into->shape_mass = into->mass;
    }
    if (done && scaled_to > 0)
        gather_segments(body, of_solids, (double)scaled_to / (double)into->shape_mass, into);
    free(of_solids);
    return done;
}
