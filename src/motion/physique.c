#include "motion/physique.h"

#include "base/memory.h"
#include "rig/pose.h"

static void measure_trunk(physique *self) {
    const fauna_rig *rig = self->rig;
    self->chest = rig->spine.count ? run_bone(rig->spine, rig->spine.count - 1) : rig->hips;
    v3 hind = rig_head(rig, rig->leg_count ? rig->legs[rig->leg_count - 1].upper : rig->hips);
    v3 fore = rig->leg_count == QUADRUPED_LEGS ? rig_head(rig, rig->legs[LEFT_FORE].upper)
                                               : rig_tail(rig, self->chest);
    self->hind_girdle = v3_across(hind, LEFT);
    self->fore_girdle = v3_across(fore, LEFT);
    v3 muzzle = rig_span(rig, rig->head);
    self->head_pitch = arctangent(-muzzle.y, muzzle.z);
}

bool physique_measure(physique *self, const fauna_animal *animal, const plan *body_plan, fauna_error *error) {
    *self = (physique){animal, &animal->rig, NEW(hull, animal->rig.count, error),
                       allocate_zeroed(body_plan->own_size, 1, error)};
    if (!self->hulls || !self->own)
        return false;
    hulls_measure(animal, self->hulls);
    measure_trunk(self);
    body_plan->measure(self);
    /* Gravity alone would give a square root, which makes a rat's moves too quick to read. */
    self->tempo = power(self->height / body_plan->height, 0.3f);
    return true;
}

void physique_free(physique *self) {
    free(self->hulls);
    free(self->own);
}

float depth_of(const physique *self, fauna_bone bone, fauna_bone pivot, quat turn) {
    v3 shift = quat_apply(turn, v3_scale(rig_head(self->rig, pivot), -1));
    return -hull_bottom(&self->hulls[bone.id], (fauna_transform){turn, shift});
}

footing *physique_add_foot(physique *self, fauna_bone bone) {
    v3 toe = transform_apply(pose_move(self->rig, &self->rig->rest, bone), rig_tail(self->rig, bone));
    footing *added = &self->feet[self->foot_count++];
    *added = (footing){bone, toe, toe};
    self->stance = maxf(self->stance, v3_length(toe));
    return added;
}
