/* The German shepherd: a long wedge of a head under tall ears, a back that slopes to deeply bent hind legs, a
 * sabre tail, and a black mask and saddle on tan. */
#include "animal/species/dog/dog.h"

static const quadruped_joints JOINTS = {
    .spine = {{0, .495f, -.215f}, {0, .52f, -.08f}, {0, .53f, .06f}, {0, .53f, .205f}},
    .nape = {0, .595f, .285f},
    .poll = {0, .682f, .335f},
    .head_pitch = 9,
    .head_length = .245f,
    .jaw_hinge = {0, -.026f, .05f},
    .chin = {0, -.05f, .22f},
    .ear_root = {.046f, .047f, .034f},
    .ear_tip = {.078f, .146f, .046f},
    .fore = {{.036f, .555f, .16f},
             {.07f, .435f, .262f},
             {.076f, .305f, .172f},
             {.06f, .105f, .18f},
             {.06f, .03f, .204f},
             {.06f, 0, .268f}},
    .hind = {{.052f, .46f, -.275f},
             {.082f, .3f, -.222f},
             {.078f, .135f, -.382f},
             {.078f, .029f, -.388f},
             {.078f, 0, -.328f}},
    .tail_bones = 5,
    .tail = {{0, .465f, -.335f},
             {0, .415f, -.405f},
             {0, .34f, -.46f},
             {0, .262f, -.51f},
             {0, .195f, -.565f},
             {0, .155f, -.645f}},
};

static const muzzle_build MUZZLE = {.root = {.038f, .026f, .128f},
                                    .tip = {.026f, .006f, .23f},
                                    .lip_line = -.038f,
                                    .flews = .005f,
                                    .chin = .02f,
                                    .nose = .034f,
                                    .fang = .012f,
                                    .hair = .005f};

static const float SABRE[] = {.028f, .036f, .044f, .045f, .037f, .013f};

/* An adult's longer hair: a fringe under the tail, and a mane. */
static void furnishings(sculpt *s, const quadruped *q, stream *dice, float hair) {
    use(s, (clay){.tag = TAG(TAIL), .blend = .008f, .hair = hair, .detail = true});
    for (int i = 1; i < q->tail.count - 1; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        v3 from = AT(s, bone, 0), to = AT(s, bone, 1), along = v3_unit(v3_sub(to, from)),
           under = v3_cross(along, LEFT);
        hang_fringe(s, dice,
                    (fringe){bone,
                             4,
                             {v3_step(from, under, .6f * SABRE[i]), v3_step(to, under, .6f * SABRE[i + 1])},
                             {.075f, .065f},
                             v3_step(along, under, .6f),
                             along,
                             .012f});
    }
    use(s, (clay){.tag = TAG(NECK), .blend = .03f, .hair = 1.5f * hair, .lie = {0, -1, -.3f}});
    muscle(s, "mane",
           (mass){q->chest, 1, .out = .025f, .up = .015f, .ahead = .075f, .radii = {.066f, .12f, .066f},
                  .pitch = 20});
}

static void body(sculpt *s, const quadruped *q, individual *who) {
    /* One in five has a long coat. */
    float hair = stream_between(&who->body, 0, 1) < .2f ? .044f : .028f;
    dog_body(s, q, who,
             (dog_build){.ribs = .105f,
                         .chest = .24f,
                         .waist = .16f,
                         .neck = .092f,
                         .paw = .066f,
                         .limbs = {.muscle = .057f, .bone = .0242f, .hair = hair, .haunch = 1.12f}});
    use(s, (clay){.tag = TAG(TAIL), .hair = .04f});
    caniform_tail(s, q, SABRE, is_young(who) ? .9f : draw_factor(&who->body, .15f));
    if (!is_young(who))
        furnishings(s, q, &who->body, hair);
}

static void eyes_and_ears(sculpt *s, const quadruped *q, bool young) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = .03f, .lie = {.4f, -.7f, -1}});
    if (!young)
        muscle(s, "ruff",
               (mass){q->head, .out = .054f, .down = .024f, .ahead = .018f, .radii = {.026f, .052f, .048f},
                      .yaw = -15});
    cupped_ears(s, (ear_build){.width = .072f,
                               .depth = .029f,
                               .thickness = .01f,
                               .facing = {.5f, 0, .87f},
                               .roundness = young ? .5f : .3f,
                               .stalk = .15f,
                               .hair = .007f,
                               .tufted = true});
    caniform_eyes(s, (eye_design){{.031f, .027f, .115f},
                                  .radius = young ? .0118f : .0106f,
                                  .splay = 25,
                                  .gaze = 9,
                                  .slant = 8,
                                  .width = .95f,
                                  .height = .54f});
}

enum { TAN, FAWN, BLACK };
enum { SADDLE, MASK };

static void dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    float red = stream_between(dice, 0, 1);
    self->colors[TAN] = v3_lerp(rgb(0x94724a), rgb(0x825632), red);
    self->colors[FAWN] = v3_lerp(rgb(0xbca27a), rgb(0xb08650), red);
    self->colors[BLACK] = rgb(0x1d1b1c);
    /* A puppy is nearly all black, and the tan creeps up as it grows. */
    self->knobs[SADDLE] = stream_between(dice, -.06f, .06f) + (is_young(who) ? .11f : 0);
    self->knobs[MASK] = stream_between(dice, -.012f, .016f) + (is_young(who) ? .025f : 0);
    self->eye_colors.iris = v3_scale(self->eye_colors.iris, 1.5f);
}

static paint paint_body(const coat *self, const spot *at) {
    v3 p = as_left(at->place);
    float fray = .012f * at->streak + .008f * at->mottle, spread = self->knobs[SADDLE];
    paint fur = {self->colors[TAN], FAUNA_FUR, .4f};
    overlay(&fur, self->colors[FAWN], .15f,
            .8f * maxf(ramp(-.2f, -.8f, at->normal.y), ramp(.24f, .02f, p.y)));
    float hem =
        .35f + .06f * ramp(-.1f, -.27f, p.z) + .19f * ramp(.06f, .22f, p.z) + 1.1f * maxf(p.z - .2f, 0);
    darken(&fur, self->colors[BLACK], .5f, within(hem - spread - p.y + 1.5f * fray, .055f));
    float collar = mark_line(p, V3(.1f, .57f, .23f), V3(.02f, .48f, .34f), .018f);
    darken(&fur, self->colors[BLACK], .7f, .55f * within(collar - .4f * spread + fray, .03f));
    return fur;
}

static paint paint_face(const coat *self, const spot *at) {
    v3 p = on_head(self, at->place);
    float fray = .004f * at->streak, spread = self->knobs[MASK],
          rim = eye_rim_distance(&self->face.eye, at->place);
    paint fur = {v3_lerp(self->colors[TAN], self->colors[FAWN], ramp(0, -.06f, p.y)), FAUNA_FUR, .3f};
    darken(&fur, self->colors[BLACK], .7f,
           .7f * within(mark_oval(p, V3(0, .06f, .085f), V3(.028f, .04f, .075f)) - spread + fray, .018f));
    float mask = minf(.128f - spread - p.z + .25f * maxf(p.x - .02f, 0),
                      minf(rim - .013f, mark_line(p, V3(.04f, .024f, .105f), V3(.068f, .016f, .06f), .001f)));
    darken(&fur, self->colors[BLACK], .5f, within(mask + 1.6f * fray, .034f));
    overlay(&fur, self->colors[TAN], .2f,
            .55f *
                within(mark_oval(p, V3(.024f, .047f, .117f), V3(.009f, .006f, .012f)) + .5f * fray, .005f));
    return fur;
}

static paint paint_ear(const coat *self, const spot *at) {
    ear_spot on = on_ear(self, at);
    paint fur = {self->colors[TAN], FAUNA_FUR, .3f};
    darken(&fur, self->colors[BLACK], .4f, .85f * ramp(-.1f, .45f, on.along));
    overlay(&fur, self->colors[TAN], .4f, .4f * on.inside * ramp(.1f, .6f, fabsf(on.across - .1f)));
    return fur;
}

static paint paint_tail(const coat *self, const spot *at) {
    float top = at->normal.y - .6f * at->normal.z + .3f * at->streak + ramp(-.48f, -.64f, at->place.z);
    paint fur = {self->colors[TAN], FAUNA_FUR, .4f};
    darken(&fur, self->colors[BLACK], .5f, ramp(-.9f, .8f, top));
    return fur;
}

const dog_breed DOG_SHEPHERD_BREED = {
    .joints = &JOINTS,
    .muzzle = &MUZZLE,
    .skull = {.width = .066f, .brow = .05f, .hair = .009f},
    .head_size = 1.17f,
    .legs = .98f,
    .body = body,
    .eyes_and_ears = eyes_and_ears,
    .dress = dress,
    .painters = {paint_body, paint_face, paint_ear, paint_tail},
};
