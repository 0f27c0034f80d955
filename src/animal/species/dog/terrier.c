/* The Jack Russell terrier: compact and smooth, with a large head, ears that fold forward, a tail held up,
 * and a few patches on white. */
#include "animal/species/dog/dog.h"

static const quadruped_joints JOINTS = {
    .spine = {{0, .535f, -.21f}, {0, .54f, -.075f}, {0, .53f, .06f}, {0, .52f, .21f}},
    .nape = {0, .6f, .29f},
    .poll = {0, .7f, .335f},
    .head_pitch = 8,
    .head_length = .205f,
    .jaw_hinge = {0, -.024f, .05f},
    .chin = {0, -.046f, .185f},
    .ear_root = {.048f, .06f, .045f},
    .ear_tip = {.074f, .014f, .098f},
    .fore = {{.045f, .545f, .16f},
             {.072f, .415f, .25f},
             {.086f, .28f, .172f},
             {.074f, .095f, .188f},
             {.074f, .036f, .2f},
             {.074f, 0, .266f}},
    .hind = {{.062f, .49f, -.27f},
             {.09f, .315f, -.2f},
             {.096f, .142f, -.355f},
             {.096f, .034f, -.36f},
             {.096f, 0, -.293f}},
    .tail_bones = 5,
    .tail = {{0, .54f, -.32f},
             {0, .59f, -.365f},
             {0, .65f, -.392f},
             {0, .715f, -.402f},
             {0, .768f, -.396f},
             {0, .815f, -.378f}},
};

static const muzzle_build MUZZLE = {.root = {.034f, .018f, .122f},
                                    .tip = {.021f, .002f, .194f},
                                    .lip_line = -.035f,
                                    .flews = .005f,
                                    .chin = .017f,
                                    .nose = .028f,
                                    .fang = .008f,
                                    .hair = .004f};

static void body(sculpt *s, const quadruped *q, individual *who) {
    static const float CARROT[] = {.03f, .026f, .023f, .019f, .015f, .008f};
    /* Some have a broken coat. */
    float hair = lerp(.011f, .03f, ramp(.6f, .9f, stream_between(&who->body, 0, 1)));
    dog_body(s, q, who,
             (dog_build){
                 .ribs = .112f,
                 .chest = .235f,
                 .waist = .17f,
                 .neck = .082f,
                 .paw = .072f,
                 .limbs = {.muscle = .052f, .bone = .025f, .hair = hair, .forearm = .92f, .haunch = 1.16f}});
    use(s, (clay){.tag = TAG(TAIL), .hair = 1.4f * hair});
    caniform_tail(s, q, CARROT, 1);
}

/* The ear rises from the skull, and its flap drops forward to point at the eye. */
static void button_ear(sculpt *s, fauna_bone ear) {
    use(s, (clay){FAUNA_PART_EAR, TAG(EAR), .blend = .008f, .hair = .009f});
    shaft(s, "ear root",
          (rod){ear, head_point(s, .044f, .036f, .04f), head_point(s, .055f, .054f, .048f), {.02f, .015f}});
    sweep(s, "ear fold",
          (curve){ear,
                  3,
                  {head_point(s, .034f, .06f, .06f), head_point(s, .056f, .067f, .056f),
                   head_point(s, .077f, .053f, .044f)},
                  {.004f, .007f, .004f}});
    sheet(s, "ear flap",
          (web){ear,
                7,
                {head_point(s, .038f, .063f, .067f), head_point(s, .052f, .038f, .083f),
                 head_point(s, .069f, .007f, .088f), head_point(s, .076f, .005f, .083f),
                 head_point(s, .084f, .028f, .058f), head_point(s, .079f, .052f, .044f),
                 head_point(s, .057f, .067f, .056f)},
                .thickness = .0055f,
                .blend = .005f});
}

static void eyes_and_ears(sculpt *s, const quadruped *q, bool young) {
    caniform_eyes(s, (eye_design){{.029f, .022f, .11f},
                                  .radius = young ? .0104f : .009f,
                                  .splay = 23,
                                  .gaze = 8,
                                  .slant = 4,
                                  .width = .92f,
                                  .height = .56f});
    button_ear(s, q->ear);
}

enum { WHITE, HOOD, PATCH };
enum { BLAZE, PATCH_AHEAD, PATCH_ASIDE, PATCH_SIZE, TAIL_SPOT };

static void dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    self->colors[WHITE] = rgb(0xd2cbbc);
    self->colors[HOOD] = v3_lerp(rgb(0x906c46), rgb(0x7a4c2a), stream_between(dice, 0, 1));
    self->colors[PATCH] = stream_between(dice, 0, 1) < .3f ? rgb(0x292422) : self->colors[HOOD];
    self->knobs[BLAZE] = stream_between(dice, -.001f, .013f);
    self->knobs[PATCH_AHEAD] = stream_between(dice, -.16f, .1f);
    self->knobs[PATCH_ASIDE] = stream_between(dice, -.05f, .1f);
    self->knobs[PATCH_SIZE] = stream_between(dice, .09f, .18f);
    self->knobs[TAIL_SPOT] = stream_between(dice, .02f, .13f);
    self->claw = rgb(0x9a8878);
}

static paint paint_body(const coat *self, const spot *at) {
    const float *knob = self->knobs;
    float saddle = v3_distance(at->place, V3(knob[PATCH_ASIDE], .51f, knob[PATCH_AHEAD])) - knob[PATCH_SIZE];
    float dock = v3_distance(at->place, V3(0, .57f, -.33f)) - knob[TAIL_SPOT];
    float ragged = .03f * blotches(at->place, .12f, self->seed) + .008f * at->streak;
    paint fur = {self->colors[WHITE], FAUNA_FUR, .1f};
    overlay(&fur, self->colors[PATCH], .15f, within(minf(saddle, dock) + ragged, .004f));
    return fur;
}

static paint paint_face(const coat *self, const spot *at) {
    v3 p = on_head(self, at->place);
    float ragged = .003f * blotches(at->place, .04f, self->seed) + .005f * at->streak;
    float blaze = self->knobs[BLAZE] * ramp(.02f, .1f, p.z) + .03f * ramp(.115f, .175f, p.z) - p.x;
    float hood = maxf(mark_oval(p, V3(.03f, .03f, .078f), V3(.07f, .062f, .07f)), blaze);
    float rim = eye_rim_distance(&self->face.eye, at->place), cover = within(hood + ragged, .004f);
    paint fur = {self->colors[WHITE], FAUNA_FUR, .12f};
    overlay(&fur, self->colors[HOOD], .5f, cover);
    overlay(&fur, self->colors[PATCH], .15f, cover * ramp(.1f, .075f, p.z) * ramp(-.01f, .01f, p.y));
    overlay(&fur, v3_scale(self->colors[HOOD], 1.35f), .15f, cover * ramp(.012f, -.02f, p.y));
    /* Grey skin shows through the thin hair behind the nose. */
    darken(&fur, rgb(0x4a403c), .4f,
           .5f * within(mark_oval(p, V3(0, -.018f, .194f), V3(.014f, .024f, .016f)), .014f));
    darken(&fur, rgb(0x1c1410), 0, .7f * within(rim - .0025f, .006f));
    return fur;
}

static paint paint_ear(const coat *self, const spot *at) {
    return (paint){
        v3_scale(self->colors[PATCH], lerp(.6f, .9f, ramp(.01f, .07f, on_head(self, at->place).y))),
        FAUNA_FUR, .5f};
}

const dog_breed DOG_TERRIER_BREED = {
    .joints = &JOINTS,
    .muzzle = &MUZZLE,
    .skull = {.width = .061f, .brow = .044f, .hair = .007f},
    .head_size = 1.36f,
    .legs = .88f,
    .body = body,
    .eyes_and_ears = eyes_and_ears,
    .dress = dress,
    .painters = {paint_body, paint_face, paint_ear, paint_body},
};
