#include "support/footprints.h"

#include "rig/pose.h"
#include "support/testing.h"

v3 toe_in(const physique *body, const fauna_pose *pose, size_t limb) {
    const footing *own = &body->feet[limb];
    v3 toe = transform_apply(pose_move(body->rig, pose, own->bone), rig_tail(body->rig, own->bone));
    return v3_step(toe, UP, -own->standing.y);
}

void footprints_see(footprints *self, const fauna_pose *pose) {
    for (size_t limb = 0; limb < self->body->foot_count; limb++) {
        v3 toe = toe_in(self->body, pose, limb);
        float above = (toe.y - (self->ground ? self->ground(NULL, toe.x, toe.z) : 0)) / self->body->height;
        float moved = v3_length(v3_across(v3_sub(toe, self->toes[limb]), UP)) / self->body->height;
        bool down = above < CONTACT_BAND;
        self->slides[limb] = down && self->down[limb] ? self->slides[limb] + moved : 0;
        self->worst_slide = maxf(self->worst_slide, self->slides[limb]);
        self->worst_sink = maxf(self->worst_sink, -above);
        self->toes[limb] = toe;
        self->down[limb] = down;
    }
}

float poses_apart(const fauna_rig *rig, const fauna_pose *a, const fauna_pose *b, fauna_bone *worst) {
    fauna_transform moves[2][FAUNA_MAX_BONES];
    for (size_t i = 0; i < 2; i++) {
        fauna_pose rootless = i ? *b : *a;
        rootless.bones[0] = NO_TRANSFORM;
        fauna_pose_moves(rig, &rootless, moves[i]);
    }
    float furthest = 0;
    *worst = FAUNA_ROOT_BONE;
    for (size_t bone = 0; bone < rig->count; bone++) {
        v3 tail = rig_tail(rig, BONE(bone));
        float gap = v3_distance(transform_apply(moves[0][bone], tail), transform_apply(moves[1][bone], tail));
        *worst = gap > furthest ? BONE(bone) : *worst;
        furthest = maxf(furthest, gap);
    }
    return furthest;
}

fauna_actor *actor_of(const fauna_animal *animal, float (*ground)(void *user, float x, float z)) {
    fauna_actor_options options = fauna_actor_defaults();
    options.ground = ground;
    fauna_actor *actor = fauna_actor_create(animal, &options, NULL);
    require(actor);
    return actor;
}
