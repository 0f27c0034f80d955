/* The golden retriever: a broad skull with a clear stop, a deep square muzzle, hanging ears, a level back,
 * and feathering on the chest, legs and tail. */
#include "animal/species/dog/dog.h"

static const quadruped_joints JOINTS = {
    .spine = {{0, .535f, -.2f}, {0, .535f, -.07f}, {0, .53f, .06f}, {0, .52f, .205f}},
    .nape = {0, .585f, .28f},
    .poll = {0, .672f, .325f},
    .head_pitch = 9,
    .head_length = .225f,
    .jaw_hinge = {0, -.028f, .05f},
    .chin = {0, -.056f, .2f},
    .ear_root = {.056f, .05f, .05f},
    .ear_tip = {.084f, -.062f, .066f},
    .fore = {{.04f, .55f, .16f},
             {.076f, .425f, .26f},
             {.084f, .295f, .172f},
             {.068f, .1f, .184f},
             {.068f, .031f, .198f},
             {.068f, 0, .26f}},
    .hind = {{.055f, .495f, -.26f},
             {.084f, .325f, -.185f},
             {.08f, .155f, -.332f},
             {.08f, .03f, -.328f},
             {.08f, 0, -.27f}},
    .tail_bones = 5,
    .tail = {{0, .535f, -.32f},
             {0, .522f, -.395f},
             {0, .51f, -.47f},
             {0, .515f, -.545f},
             {0, .54f, -.615f},
             {0, .585f, -.675f}},
};

static const muzzle_build MUZZLE = {.root = {.041f, .022f, .125f},
                                    .tip = {.0285f, .009f, .21f},
                                    .lip_line = -.045f,
                                    .flews = .008f,
                                    .chin = .022f,
                                    .nose = .04f,
                                    .hair = .003f};

/* A row of pointed locks, each falling by about `fall` from a line. */
static void fringe(sculpt *s, stream *dice, rod line, int locks, v3 fall) {
    for (int i = 0; i < locks; i++) {
        float share = ((float)i + .5f) / (float)locks, radius = lerp(line.radii[0], line.radii[1], share);
        v3 root = v3_lerp(line.from, line.to, share), tip = v3_step(root, fall, draw_factor(dice, .35f));
        shaft(s, "lock", (rod){line.on, root, tip, {radius, .0035f}});
    }
}

static void feathering(sculpt *s, const quadruped *q, stream *dice, float length) {
    use(s, (clay){.tag = TAG(LEG), .blend = .008f, .hair = .02f, .lie = {0, -1, -.7f}});
    fringe(s, dice,
           (rod){q->radius,
                 AT(s, q->radius, .05f, .back = .03f),
                 AT(s, q->radius, .8f, .back = .012f),
                 {.018f, .012f}},
           6, v3_scale(V3(0, -.04f, -.036f), length));
    fringe(
        s, dice,
        (rod){
            q->femur, AT(s, q->femur, .15f, .back = .085f), AT(s, q->femur, 1, .back = .1f), {.028f, .022f}},
        6, v3_scale(V3(0, -.06f, -.04f), length));
    use(s, (clay){.tag = TAG(TRUNK), .blend = .012f, .hair = .024f, .lie = {0, -1, -.8f}});
    fringe(s, dice, (rod){q->back, V3(.055f, .335f, .11f), V3(.04f, .38f, -.14f), {.028f, .024f}}, 9,
           v3_scale(V3(0, -.06f, -.04f), length));
    use(s, (clay){.tag = TAG(NECK), .blend = .025f, .hair = .036f, .lie = {0, -1, 0}});
    muscle(s, "frill",
           (mass){q->chest, 1, .down = .055f, .ahead = .09f, .radii = {.07f, .12f, .052f * length},
                  .pitch = 14});
}

static void plume(sculpt *s, const quadruped *q, stream *dice, float length) {
    static const float RADII[] = {.03f, .025f, .022f, .019f, .015f, .008f},
                       FALL[] = {.06f, .09f, .105f, .1f, .07f};
    use(s, (clay){.tag = TAG(TAIL), .hair = .02f});
    caniform_tail(s, q, RADII, 1);
    use(s, (clay){.tag = TAG(TAIL), .blend = .008f, .hair = .02f, .lie = {0, -1, -.7f}, .mark = 1});
    for (int i = 0; i < q->tail.count; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        v3 fall = quat_apply(bone_frame(s, bone), v3_scale(V3(0, -.85f, -.6f), length * FALL[i]));
        fringe(s, dice,
               (rod){bone,
                     AT(s, bone, 0, .down = .01f),
                     AT(s, bone, 1, .down = .01f),
                     {.75f * RADII[i], .75f * RADII[i + 1]}},
               5, fall);
    }
}

static void body(sculpt *s, const quadruped *q, individual *who) {
    float coat_length = is_young(who) ? .4f : draw_factor(&who->body, .2f);
    dog_trunk(s, q, (dog_build){.ribs = .118f, .chest = .245f, .waist = .175f, .neck = .088f, .hair = .024f});
    quadruped_limbs(s, q, (limb_build){.muscle = .06f, .bone = .0245f, .hair = .024f, .haunch = 1.05f});
    paws(s, q, (paw_build){.fore_width = .068f, .hind_width = .062f, .claw = .004f, .hair = .004f});
    feathering(s, q, &who->body, coat_length);
    plume(s, q, &who->body, coat_length);
}

/* The ear folds over at the top of the skull and hangs against the cheek. */
static void hanging_ear(sculpt *s, fauna_bone ear) {
    use(s, (clay){FAUNA_PART_EAR, TAG(EAR), .blend = .012f, .hair = .014f, .lie = {0, -1, 0}});
    sweep(s, "ear fold",
          (curve){ear,
                  3,
                  {head_point(s, .046f, .048f, .052f), head_point(s, .07f, .04f, .062f),
                   head_point(s, .083f, .008f, .078f)},
                  {.012f, .011f, .006f}});
    sheet(s, "ear leather",
          (web){ear,
                7,
                {head_point(s, .068f, .042f, .062f), head_point(s, .081f, .008f, .08f),
                 head_point(s, .086f, -.036f, .08f), head_point(s, .086f, -.062f, .064f),
                 head_point(s, .084f, -.044f, .036f), head_point(s, .078f, -.008f, .008f),
                 head_point(s, .066f, .032f, .012f)},
                .thickness = .01f});
    muscle(s, "ear swell",
           (mass){ear, .25f, .out = .003f, .back = .014f, .radii = {.016f, .046f, .034f}, .roll = 10});
}

static void head(sculpt *s, const quadruped *q, individual *who) {
    dog_skull(s, q, &MUZZLE, (dog_skull_build){.width = .069f, .brow = .052f, .hair = .008f});
    caniform_eyes(s, (eye_design){{.032f, .027f, .112f},
                                  .radius = is_young(who) ? .012f : .0108f,
                                  .splay = 24,
                                  .gaze = 9,
                                  .slant = -4,
                                  .width = .95f,
                                  .height = .6f});
    hanging_ear(s, q->ear);
}

enum { GOLD, DEEP, CREAM };

static void dress(coat *self, individual *who) {
    /* From cream to red. A puppy starts pale, and its ears foretell its colour. */
    float depth = .66f + .6f * (float)stream_bell(&who->coat);
    depth = clampf(depth, 0, 1);
    self->colors[DEEP] = v3_lerp(rgb(0xb88c54), rgb(0x7c461e), depth);
    depth *= is_young(who) ? .45f : 1;
    self->colors[GOLD] = v3_lerp(rgb(0xc8a470), rgb(0x9a602a), depth);
    self->colors[CREAM] = v3_lerp(rgb(0xdccbaa), rgb(0xc49e68), depth);
    self->claw = rgb(0x6a5644);
}

static paint paint_body(const coat *self, const spot *at) {
    v3 p = at->place, n = at->normal;
    float fray = .2f * at->streak;
    paint fur = {self->colors[GOLD], FAUNA_FUR, .2f};
    overlay(&fur, self->colors[DEEP], .15f,
            .75f * ramp(.42f, .6f, p.y + .1f * fray) * ramp(-.2f, .7f, n.y + fray));
    float front = ramp(.25f, .34f, p.z) * ramp(.2f, .9f, n.z + fray),
          behind = ramp(-.4f, -.95f, n.z + fray) * ramp(.52f, .42f, p.y);
    overlay(&fur, self->colors[CREAM], .08f,
            .85f * maxf(maxf(front, behind), maxf(ramp(-.2f, -.8f, n.y + fray), .7f * ramp(.2f, 0, p.y))));
    return fur;
}

static paint paint_face(const coat *self, const spot *at) {
    v3 p = on_head(self, at->place);
    float rim = eye_rim_distance(&self->face.eye, at->place);
    paint fur = {self->colors[GOLD], FAUNA_FUR, .22f};
    overlay(&fur, self->colors[DEEP], .12f,
            .5f * within(mark_line(p, V3(0, .065f, .06f), V3(0, .03f, .135f), .004f), .014f));
    overlay(&fur, self->colors[CREAM], .08f, .8f * ramp(.005f, -.04f, p.y));
    overlay(&fur, self->colors[CREAM], .1f,
            .6f * within(mark_oval(p, V3(.024f, .049f, .118f), V3(.012f, .008f, .014f)), .008f));
    darken(&fur, v3_scale(self->colors[DEEP], .4f), .1f,
           maxf(.6f * within(rim - .003f, .008f), .4f * ramp(.185f, .215f, p.z)));
    overlay(&fur, rgb(0x18120f), 0, within(rim - .0018f, .0016f));
    return fur;
}

static paint paint_ear(const coat *self, const spot *at) {
    return (paint){
        v3_lerp(self->colors[DEEP], self->colors[GOLD], .5f * ramp(.02f, .06f, on_head(self, at->place).y)),
        FAUNA_FUR, .15f};
}

static paint paint_tail(const coat *self, const spot *at) {
    v3 top = v3_lerp(self->colors[GOLD], self->colors[DEEP], .6f);
    return (paint){
        v3_lerp(top, self->colors[CREAM], at->mark * ramp(.5f, -.3f, at->normal.y + .3f * at->streak)),
        FAUNA_FUR, .12f};
}

const dog_breed DOG_RETRIEVER_BREED = {
    &JOINTS, &MUZZLE, 1.2f, .92f, body, head, dress, {paint_body, paint_face, paint_ear, paint_tail}};
