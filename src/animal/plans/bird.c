#include "animal/plans/bird.h"

fauna_transform bird_trunk_frame(const bird_design *design) {
    return (fauna_transform){quat_facing(v3_sub(design->chest.center, design->rump.center), UP),
                             design->chest.center};
}

static void rig_legs(sculpt *s, bird *b) {
    fauna_rig *rig = s->rig;
    const bird_design *at = b->design;
    b->femur = rig_add_pair(rig, "Femur", b->hips, at->leg.hip, at->leg.knee);
    b->tibiotarsus = rig_add_pair(rig, "Tibiotarsus", b->femur, at->leg.knee, at->leg.ankle);
    b->tarsometatarsus = rig_add_pair(rig, "Tarsometatarsus", b->tibiotarsus, at->leg.ankle, at->leg.ball);
    b->foot = rig_add_pair(rig, "Foot", b->tarsometatarsus, at->leg.ball, at->leg.toe);
    s->frames[b->foot.id] = NO_ROTATION;
    rig->legs[0] = (rig_leg){FAUNA_NO_BONE, b->femur, b->tibiotarsus, b->tarsometatarsus, b->foot};
    rig->legs[1] = (rig_leg){FAUNA_NO_BONE, rig->twins[b->femur.id], rig->twins[b->tibiotarsus.id],
                             rig->twins[b->tarsometatarsus.id], rig->twins[b->foot.id]};
    rig->leg_count = 2;
}

static void rig_skull(sculpt *s, bird *b) {
    fauna_rig *rig = s->rig;
    const beak_design *beak = &b->design->beak;
    fauna_transform frame = {quat_about(LEFT, b->design->head_pitch * DEGREES),
                             b->design->neck[BIRD_NECK_BONES]};
    b->head = rig->head = rig_add(rig, "Head", run_bone(b->neck, BIRD_NECK_BONES - 1), frame.translation,
                                  transform_apply(frame, V3(0, 0, beak->tip)));
    b->jaw = rig->jaw =
        rig_add(rig, "Jaw", b->head, transform_apply(frame, V3(0, beak->lip_line, beak->corner)),
                transform_apply(frame, V3(0, beak->lip_line, beak->tip)));
    s->frames[b->head.id] = s->frames[b->jaw.id] = frame.rotation;
    gape_as(s, b->jaw, quat_about(LEFT, 30 * DEGREES));
}

bird bird_rig(sculpt *self, const bird_design *design) {
    fauna_rig *rig = self->rig;
    v3 chest = design->chest.center, rump = design->rump.center;
    const v3 spine[BIRD_SPINE_BONES + 1] = {v3_lerp(chest, rump, .5f), chest, design->neck[0]};
    bird body = {design, .hips = rig_add(rig, "Hips", FAUNA_ROOT_BONE, spine[0], rump)};
    rig->hips = body.hips;
    rig->spine = rig_add_run(rig, "Spine", body.hips, spine, BIRD_SPINE_BONES);
    body.back = run_bone(rig->spine, 0);
    body.chest = run_bone(rig->spine, 1);
    self->frames[body.hips.id] = self->frames[body.back.id] = self->frames[body.chest.id] =
        bird_trunk_frame(design).rotation;
    body.neck = rig->neck = rig_add_run(rig, "Neck", body.chest, design->neck, BIRD_NECK_BONES);
    rig_skull(self, &body);
    rig_legs(self, &body);
    v3 tail_way = quat_apply(quat_about(LEFT, design->tail.rise * DEGREES), V3(0, 0, -1));
    const v3 tail[] = {rump, v3_step(rump, tail_way, .4f * design->tail.length)};
    rig->tail = rig_add_run(rig, "Tail", body.hips, tail, 1);
    body.tail = rig->tail.first;
    return body;
}

void bird_trunk(sculpt *self, const bird *body, float hair) {
    ball chest = body->design->chest, rump = body->design->rump;
    ball waist = {rig_head(self->rig, body->hips), (chest.radius + rump.radius) / 2};
    use(self, (clay){.tag = TAG(TRUNK), .hair = hair, .lie = {0, 0, -1}});
    shaft(self, "back", (rod){body->back, chest.center, waist.center, {chest.radius, waist.radius}});
    shaft(self, "rump", (rod){body->hips, waist.center, rump.center, {waist.radius, rump.radius}});
    /* The bend of the folded wing tucks in behind these. */
    muscle(self, "shoulder",
           (mass){body->back, 1, .out = .56f * chest.radius, .up = .02f * chest.radius,
                  .ahead = .3f * chest.radius, .radii = v3_scale(V3(.52f, .72f, .6f), chest.radius),
                  .yaw = -12, .roll = 6, .blend = .14f * chest.radius});
    /* And its upper edge under these. */
    float cape = minf(1.15f * chest.radius, .65f * v3_distance(chest.center, rump.center));
    self->clay.all_coat = true;
    muscle(self, "scapulars",
           (mass){body->back, 1, .out = .43f * chest.radius, .up = .66f * chest.radius, .back = .65f * cape,
                  .radii = {.5f * chest.radius, .3f * chest.radius, cape}, .pitch = -9, .yaw = 5, .roll = -36,
                  .blend = .1f * chest.radius});
    self->clay.all_coat = false;
}

void bird_neck(sculpt *self, const bird *body, float hair) {
    const bird_design *design = body->design;
    use(self, (clay){.tag = TAG(NECK), .hair = hair});
    for (int i = 0; i < BIRD_NECK_BONES; i++)
        shaft(self, "neck",
              (rod){run_bone(body->neck, i),
                    design->neck[i],
                    design->neck[i + 1],
                    {design->neck_radii[i], design->neck_radii[i + 1]},
                    .blend = (i ? .08f : .35f) * design->neck_radii[i]});
}

void bird_proportions(sculpt *self, const bird *body, bird_factors usual, stream *dice) {
    const bird_design *design = body->design;
    v3 poll = design->neck[BIRD_NECK_BONES];
    stretch_between(self, body->head, head_point(self, 0, 0, design->beak.base),
                    head_point(self, 0, 0, design->beak.tip), usual.beak * draw_factor(dice, .12f));
    scale_from(self, body->head, poll, usual.head * draw_factor(dice, .05f));
    stretch_between(self, body->neck.first, design->neck[0], poll, usual.neck * draw_factor(dice, .16f));
    scale_from(self, body->tail, design->rump.center, usual.tail * draw_factor(dice, .09f));
    scale_from(self, body->foot, v3_across(design->leg.ball, UP), usual.feet);
    stretch_between(self, body->hips, V3(0, .4f * design->leg.ankle.y, 0), V3(0, design->leg.ankle.y, 0),
                    usual.legs * draw_factor(dice, .16f));
}

void bird_vane(sculpt *self, const char *name, fauna_bone on, quill feather, float thickness) {
    float half = (feather.width - thickness) / 2, end = half * (1 - feather.finger), length = feather.length;
    float round = minf(lerp(3.2f, 12, feather.finger) * end, .3f * length);
    const fauna_vec2 edge[] = {{.6f * half, 0},
                               {half, .5f * length},
                               {end, minf(lerp(1, .5f, feather.finger) * length, length - round)},
                               {.72f * end, length - .42f * round},
                               {.3f * end, length - .1f * round}};
    enum { EDGE = COUNT_OF(edge), CORNERS = 2 * EDGE + 1 };
    web vane = {on, CORNERS, .thickness = thickness};
    for (size_t i = 0; i < EDGE; i++) {
        vane.corners[i] = transform_apply(feather.frame, V3(edge[i].x, 0, edge[i].y));
        vane.corners[CORNERS - 1 - i] = transform_apply(feather.frame, V3(-edge[i].x, 0, edge[i].y));
    }
    vane.corners[EDGE] = transform_apply(feather.frame, V3(0, 0, length));
    sheet(self, name, vane);
}
