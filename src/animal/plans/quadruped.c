#include "animal/plans/quadruped.h"

#include "base/memory.h"
#include "sdf/solid.h"

static rig_leg other_side(const fauna_rig *rig, rig_leg left) {
    return (rig_leg){left.girdle.id < 0 ? left.girdle : rig->twins[left.girdle.id], rig->twins[left.upper.id],
                     rig->twins[left.lower.id], rig->twins[left.cannon.id], rig->twins[left.foot.id]};
}

static void rig_legs(fauna_rig *rig, quadruped *body, const quadruped_joints *at) {
    body->scapula = rig_add_pair(rig, "Scapula", body->chest, at->fore.blade, at->fore.shoulder);
    body->humerus = rig_add_pair(rig, "Humerus", body->scapula, at->fore.shoulder, at->fore.elbow);
    body->radius = rig_add_pair(rig, "Radius", body->humerus, at->fore.elbow, at->fore.wrist);
    body->metacarpus = rig_add_pair(rig, "Metacarpus", body->radius, at->fore.wrist, at->fore.knuckle);
    body->fore_foot = rig_add_pair(rig, "ForeFoot", body->metacarpus, at->fore.knuckle, at->fore.toe);
    body->femur = rig_add_pair(rig, "Femur", body->hips, at->hind.hip, at->hind.knee);
    body->tibia = rig_add_pair(rig, "Tibia", body->femur, at->hind.knee, at->hind.hock);
    body->metatarsus = rig_add_pair(rig, "Metatarsus", body->tibia, at->hind.hock, at->hind.knuckle);
    body->hind_foot = rig_add_pair(rig, "HindFoot", body->metatarsus, at->hind.knuckle, at->hind.toe);

    rig->leg_count = QUADRUPED_LEGS;
    rig->legs[LEFT_FORE] =
        (rig_leg){body->scapula, body->humerus, body->radius, body->metacarpus, body->fore_foot};
    rig->legs[LEFT_HIND] =
        (rig_leg){FAUNA_NO_BONE, body->femur, body->tibia, body->metatarsus, body->hind_foot};
    rig->legs[RIGHT_FORE] = other_side(rig, rig->legs[LEFT_FORE]);
    rig->legs[RIGHT_HIND] = other_side(rig, rig->legs[LEFT_HIND]);
}

static void rig_head_bones(sculpt *self, quadruped *body, const quadruped_joints *at) {
    fauna_rig *rig = self->rig;
    fauna_transform frame = {quat_about(LEFT, at->head_pitch * DEGREES), at->poll};
    body->head = rig->head =
        rig_add(rig, "Head", body->nape, at->poll, transform_apply(frame, V3(0, 0, at->head_length)));
    body->jaw = rig->jaw = rig_add(rig, "Jaw", body->head, transform_apply(frame, at->jaw_hinge),
                                   transform_apply(frame, at->chin));
    body->ear = rig->ear = rig_add_pair(rig, "Ear", body->head, transform_apply(frame, at->ear_root),
                                        transform_apply(frame, at->ear_tip));
    self->frames[body->head.id] = self->frames[body->jaw.id] = frame.rotation;
    gape_as(self, body->jaw, quat_about(LEFT, 28 * DEGREES));
}

quadruped quadruped_rig(sculpt *self, const quadruped_joints *joints) {
    fauna_rig *rig = self->rig;
    rig->hips = rig_add(rig, "Hips", FAUNA_ROOT_BONE, joints->spine[0], joints->tail[0]);
    rig->spine = rig_add_run(rig, "Spine", rig->hips, joints->spine, SPINE_BONES);
    quadruped body = {rig->hips, .loin = run_bone(rig->spine, 0), .back = run_bone(rig->spine, 1),
                      .chest = run_bone(rig->spine, 2)};
    const v3 neck[NECK_BONES + 1] = {joints->spine[SPINE_BONES], joints->nape, joints->poll};
    rig->neck = rig_add_run(rig, "Neck", body.chest, neck, NECK_BONES);
    body.neck = run_bone(rig->neck, 0);
    body.nape = run_bone(rig->neck, 1);
    rig_head_bones(self, &body, joints);
    rig_legs(rig, &body, joints);
    body.tail = rig->tail = rig_add_run(rig, "Tail", body.hips, joints->tail, joints->tail_bones);
    self->frames[body.fore_foot.id] = self->frames[body.hind_foot.id] = NO_ROTATION;
    return body;
}

/* In both legs, m and w are the upper masses' depth and width, f the lower ones' girth and b the bones'. */
static void foreleg(sculpt *s, const quadruped *q, limb_build build) {
    float m = build.muscle, w = m * build.breadth, b = build.bone, f = b * build.forearm;
    float blade = rig_length(s->rig, q->scapula), arm = rig_length(s->rig, q->humerus),
          forearm = rig_length(s->rig, q->radius);

    use(s, (clay){.tag = TAG(TRUNK), .blend = .55f * m, .hair = build.hair, .lie = {0, -1, -.9f}});
    muscle(s, "shoulder",
           (mass){q->scapula, .55f, .back = .2f * m, .radii = {.56f * w, .66f * blade, 1.05f * m}});
    use(s, (clay){.tag = TAG(LEG), .blend = .4f * m, .hair = .7f * build.hair, .lie = {0, -1, 0}});
    muscle(s, "upper arm", (mass){q->humerus, .35f, .radii = {.5f * w, .55f * arm, .68f * m}});
    muscle(s, "triceps",
           (mass){q->humerus, .55f, .out = .04f * m, .back = .45f * m,
                  .radii = {.52f * w, .5f * arm, .9f * m}, .pitch = -20});

    use(s, (clay){.tag = TAG(LEG), .blend = .8f * b, .hair = .3f * build.hair});
    muscle(
        s, "point of elbow",
        (mass){q->radius, 0, .back = 1.2f * f, .radii = {.85f * f, 1.6f * f, f}, .hair = .7f * build.hair});
    muscle(s, "forearm",
           (mass){q->radius, .2f, .radii = {1.25f * f, .44f * forearm, 1.75f * f}, .blend = 1.1f * b});
    shaft(s, "radius",
          (rod){q->radius,
                AT(s, q->radius, .2f, .ahead = .2f * b),
                AT(s, q->radius, .97f),
                {1.1f * f, .84f * b},
                .blend = .5f * b});
    use(s, (clay){.tag = TAG(LEG), .blend = .45f * b, .hair = .18f * build.hair});
    shaft(s, "flexor tendons",
          (rod){q->radius,
                AT(s, q->radius, .35f, .back = .9f * b),
                AT(s, q->radius, .95f, .back = .45f * b),
                {.7f * b, .52f * b}});
    muscle(s, "wrist", (mass){q->metacarpus, 0, .radii = {.98f * b, 1.25f * b, .95f * b}, .blend = .3f * b});
    shaft(s, "pastern",
          (rod){q->metacarpus,
                AT(s, q->metacarpus, .15f),
                AT(s, q->metacarpus, .92f),
                {.86f * b, .92f * b},
                .blend = .25f * b});
}

static void hind_leg(sculpt *s, const quadruped *q, limb_build build) {
    float m = build.muscle * build.haunch, w = m * build.breadth, b = build.bone, f = b * build.forearm;
    float thigh = rig_length(s->rig, q->femur), shank = rig_length(s->rig, q->tibia);

    use(s, (clay){.tag = TAG(TRUNK), .blend = .5f * m, .hair = build.hair, .lie = {0, -1, -.8f}});
    muscle(s, "haunch", (mass){q->femur, .18f, .radii = {.68f * w, .48f * thigh, 1.35f * m}});
    use(s, (clay){.tag = TAG(LEG), .blend = .4f * m, .hair = .75f * build.hair, .lie = {0, -1, -.7f}});
    muscle(s, "quadriceps",
           (mass){q->femur, .58f, .ahead = .12f * m, .radii = {.6f * w, .54f * thigh, .85f * m}});
    muscle(s, "hamstrings",
           (mass){q->femur, .5f, .back = .85f * m, .radii = {.58f * w, .62f * thigh, .85f * m}, .pitch = 8,
                  .hair = 1.2f * build.hair});

    use(s, (clay){.tag = TAG(LEG), .blend = 1.2f * b, .hair = .45f * build.hair});
    muscle(s, "calf",
           (mass){q->tibia, .26f, .back = .8f * f, .radii = {1.3f * f, .42f * shank, 2.3f * f}, .pitch = -4});
    use(s, (clay){.tag = TAG(LEG), .blend = .7f * b, .hair = .22f * build.hair});
    shaft(s, "shin", (rod){q->tibia, AT(s, q->tibia, .05f), AT(s, q->tibia, .98f), {1.2f * f, .8f * b}});
    v3 heel = AT(s, q->metatarsus, -.13f, .back = 1.15f * f);
    shaft(
        s, "heel tendon",
        (rod){
            q->tibia, AT(s, q->tibia, .45f, .back = 1.8f * f), heel, {.62f * b, .45f * b}, .blend = .9f * b});
    use(s, (clay){.tag = TAG(LEG), .blend = .4f * b, .hair = .18f * build.hair});
    shaft(s, "point of hock",
          (rod){q->metatarsus, heel, AT(s, q->metatarsus, .4f, .back = .35f * b), {.56f * b, .6f * b}});
    muscle(s, "hock", (mass){q->metatarsus, .04f, .radii = {.92f * b, 1.4f * b, b}});
    shaft(s, "cannon",
          (rod){q->metatarsus,
                AT(s, q->metatarsus, .15f),
                AT(s, q->metatarsus, .96f),
                {.8f * b, .86f * b},
                .blend = .25f * b});
}

void quadruped_limbs(sculpt *self, const quadruped *body, limb_build build) {
    float *factors[] = {&build.forearm, &build.haunch, &build.breadth};
    for (size_t i = 0; i < 3; i++)
        *factors[i] = *factors[i] > 0 ? *factors[i] : 1;
    const fauna_bone bones[] = {body->scapula, body->humerus, body->radius,    body->metacarpus,
                                body->femur,   body->tibia,   body->metatarsus};
    for (size_t i = 0; i < COUNT_OF(bones); i++)
        self->frames[bones[i].id] = upright_frame(self, bones[i]);
    foreleg(self, body, build);
    hind_leg(self, body, build);
}

/* Around those solids of a foot, and of the bone above it, that come within `margin` of the ground. */
static box footprint(const sculpt *s, fauna_bone foot, float margin) {
    box print = box_with(EMPTY_BOX, rig_tail(s->rig, foot));
    for (const piece *item = s->pieces; item < &s->pieces[s->count]; item++) {
        const fauna_solid *solid = &item->solid;
        bool on_foot = solid->bone.id == foot.id || solid->bone.id == s->rig->bones[foot.id].parent.id;
        box own = solid_bounds(solid);
        own.low.y -= solid->blend / 4;
        if (on_foot && !solid->carves && solid->part.id == s->clay.part.id && own.low.y < margin)
            print = box_with(box_with(print, own.low), own.high);
    }
    return print;
}

/* The slab travels with the foot and cuts whatever it meets, so it is no larger than it must be. The margin
 * is for toes that a coarse tier thickens. */
void flat_sole(sculpt *self, fauna_bone foot, float width) {
    float margin = .12f * width;
    box print = footprint(self, foot, margin);
    float half = (margin - print.low.y) / 2, inset = .05f * width;
    float left = print.high.x - inset, right = print.low.x + inset, back = print.low.z + inset,
          front = print.high.z - inset;
    size_t first = self->count;
    slice(self, "sole",
          (web){foot,
                4,
                {{right, -half, back}, {left, -half, back}, {left, -half, front}, {right, -half, front}},
                .thickness = 2 * half,
                .blend = .045f * width});
    for (size_t i = first; i < self->count; i++)
        self->pieces[i].is_sole = true;
}

void quadruped_proportions(sculpt *self, const quadruped *body, proportions factors) {
    const fauna_rig *rig = self->rig;
    scale_from(self, body->ear, rig_head(rig, body->ear), factors.ears);
    scale_from(self, body->head, rig_head(rig, body->head), factors.head);
    stretch_between(self, body->neck, rig_head(rig, body->neck), rig_head(rig, body->head), factors.neck);
    if (body->tail.count)
        scale_from(self, body->tail.first, rig_head(rig, body->tail.first), factors.tail);
    const fauna_bone feet[] = {body->fore_foot, body->hind_foot};
    for (size_t i = 0; i < 2; i++)
        scale_from(self, feet[i], v3_across(rig_head(rig, feet[i]), UP), factors.feet);
    /* The legs are stretched above the feet, and the trunk between the legs, so that no foot is distorted. */
    float ankle =
        minf(2 * factors.feet * rig_head(rig, body->fore_foot).y, rig_head(rig, body->metacarpus).y);
    stretch_between(self, body->hips, V3(0, ankle, 0), V3(0, rig_head(rig, body->radius).y, 0), factors.legs);
    stretch_between(self, body->hips, V3(0, 0, rig_head(rig, body->hips).z),
                    V3(0, 0, rig_head(rig, body->chest).z), factors.trunk);
}
