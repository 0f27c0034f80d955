#include "animal/plans/snake.h"

enum {
    NECK_BONES = 8,
    SPINE_BONES = 42,
    TAIL_BONES = 55,
    BACKBONE = NECK_BONES + SPINE_BONES + 1 + TAIL_BONES
};

void snake_rig(sculpt *self, const loft *hull, float head) {
    enum { HIPS = NECK_BONES + SPINE_BONES };
    fauna_rig *rig = self->rig;
    v3 rearward[BACKBONE + 1], forward[HIPS + 1];
    for (int i = 0; i <= BACKBONE; i++) {
        loft_station at =
            loft_section(hull, lerp(head, hull->stations[hull->count - 1].back, (float)i / BACKBONE));
        rearward[i] = V3(0, (at.top + at.bottom) / 2, -at.back);
        if (i <= HIPS)
            forward[HIPS - i] = rearward[i];
    }
    rig->hips = rig_add(rig, "Hips", FAUNA_ROOT_BONE, rearward[HIPS], rearward[HIPS + 1]);
    rig->spine = rig_add_run(rig, "Spine", rig->hips, forward, SPINE_BONES);
    rig->neck =
        rig_add_run(rig, "Neck", run_bone(rig->spine, SPINE_BONES - 1), &forward[SPINE_BONES], NECK_BONES);
    rig->head =
        rig_add(rig, "Head", run_bone(rig->neck, NECK_BONES - 1), rearward[0], V3(0, rearward[0].y, 0));
    rig->tail = rig_add_run(rig, "Tail", rig->hips, &rearward[HIPS + 1], TAIL_BONES);
}

static v3 angles_at(const snake_posture *posture, float back) {
    const snake_bearing *fore = posture->bearings;
    while (fore + 2 < &posture->bearings[posture->count] && back > fore[1].back)
        fore++;
    float share = clampf((back - fore->back) / (fore[1].back - fore->back), 0, 1);
    return v3_lerp(V3(fore->climb, fore->turn, 0), V3(fore[1].climb, fore[1].turn, 0), share);
}

/* Averaging along the body eases one curve into the next. */
static quat bearing_of(const fauna_rig *rig, const snake_posture *posture, fauna_bone bone) {
    enum { REACH = 3 };
    if (bone.id == FAUNA_ROOT_BONE.id)
        return NO_ROTATION;
    float back = -(rig_head(rig, bone).z + rig_tail(rig, bone).z) / 2;
    v3 angles = ORIGIN;
    for (int i = -REACH; i <= REACH; i++)
        angles = v3_step(angles, angles_at(posture, back + .006f * (float)i), DEGREES / (2 * REACH + 1));
    return quat_turn(-angles.x, angles.y, 0);
}

void snake_rest(sculpt *self, const snake_posture *posture) {
    const fauna_rig *rig = self->rig;
    for (fauna_bone bone = rig->hips; bone.id < rig->tail.first.id + rig->tail.count; bone.id++) {
        quat parent = bearing_of(rig, posture, rig->bones[bone.id].parent);
        rest_as(self, bone, quat_mul(quat_inverse(parent), bearing_of(rig, posture, bone)), ORIGIN);
    }
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(rig, &rig->rest, moves);
    box bounds = EMPTY_BOX;
    for (fauna_bone bone = rig->hips; bone.id < (int32_t)rig->count; bone.id++)
        bounds = box_with(bounds, transform_apply(moves[bone.id], rig_head(rig, bone)));
    rest_as(self, rig->hips, bearing_of(rig, posture, rig->hips),
            v3_scale(v3_across(box_center(bounds), UP), -1));
}

void snake_forked_tongue(sculpt *self, const loft *hull) {
    float unit = hull->corner.back;
    v3 lips = loft_place(hull->lips), root = v3_lerp(loft_place(hull->corner), lips, .4f),
       fork = v3_add(lips, V3(0, -.07f * unit, .26f * unit));
    fauna_bone tongue = rig_add(self->rig, "Tongue", self->rig->jaw, root, fork);
    self->fineness[FAUNA_PART_TONGUE.id] = .4f;
    use(self, (clay){FAUNA_PART_TONGUE, TAG(FORKED_TONGUE), .blend = .004f * unit});
    sweep(self, "tongue",
          (curve){tongue,
                  3,
                  {v3_step(root, UP, -.03f * unit), lips, fork},
                  {.036f * unit, .026f * unit, .024f * unit}});
    sweep(self, "tine",
          (curve){
              tongue,
              3,
              {fork, v3_step(fork, V3(.05f, -.09f, .12f), unit), v3_step(fork, V3(.15f, -.16f, .25f), unit)},
              {.02f * unit, .016f * unit, .009f * unit}});
}
