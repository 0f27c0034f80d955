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
                                    .nose = .038f,
                                    .fang = .012f,
                                    .hair = .005f};

static void feathering(sculpt *s, const quadruped *q, float length) {
    use(s, (clay){.tag = TAG(LEG), .blend = .014f, .hair = .045f, .lie = {0, -1, -.7f}});
    muscle(s, "foreleg feather",
           (mass){q->radius, .35f, .back = .033f * length, .radii = {.013f, .085f, .024f * length},
                  .pitch = -6});
    muscle(s, "breeches",
           (mass){q->femur, .62f, .back = .104f, .radii = {.028f, .1f, .038f * length}, .pitch = 18});
    use(s, (clay){.tag = TAG(TRUNK), .blend = .025f, .hair = .04f, .lie = {0, -1, -.8f}});
    muscle(
        s, "belly fringe",
        (mass){q->back, .5f, .out = .035f, .down = .2f, .radii = {.04f, .04f * length, .15f}, .pitch = 11});
    use(s, (clay){.tag = TAG(NECK), .blend = .025f, .hair = .04f, .lie = {0, -1, 0}});
    muscle(s, "frill",
           (mass){q->chest, 1, .down = .055f, .ahead = .09f, .radii = {.072f, .12f, .054f * length},
                  .pitch = 14});
}

/* Long locks hang from the tail, side by side. */
static void plume(sculpt *s, const quadruped *q, stream *dice, float length) {
    enum { LOCKS = 5 };
    static const float RADII[] = {.031f, .027f, .024f, .021f, .017f, .009f},
                       FALL[] = {.05f, .09f, .105f, .095f, .07f, .04f};
    use(s, (clay){.tag = TAG(TAIL), .hair = .022f});
    caniform_tail(s, q, RADII, 1);
    use(s, (clay){.tag = TAG(TAIL), .blend = .01f, .hair = .022f, .lie = {0, -1, -.7f}, .mark = 1});
    for (int i = 0; i < q->tail.count; i++)
        for (int lock = 0; lock < LOCKS; lock++) {
            fauna_bone bone = run_bone(q->tail, i);
            float share = ((float)lock + .5f) / LOCKS, fall = length * lerp(FALL[i], FALL[i + 1], share);
            v3 root = AT(s, bone, share, .down = .008f),
               way = V3(0, .12f * ((float)i + share) - .95f, -.4f - .13f * ((float)i + share));
            shaft(s, "lock",
                  (rod){bone,
                        root,
                        v3_step(root, way, fall * draw_factor(dice, .2f)),
                        {.72f * lerp(RADII[i], RADII[i + 1], share), .004f}});
        }
}

static void body(sculpt *s, const quadruped *q, individual *who) {
    float coat_length = is_young(who) ? .4f : draw_factor(&who->body, .2f);
    dog_body(s, q, who,
             (dog_build){.ribs = .118f,
                         .chest = .245f,
                         .waist = .18f,
                         .neck = .088f,
                         .paw = .068f,
                         .limbs = {.muscle = .06f, .bone = .0245f, .hair = .025f, .haunch = 1.05f}});
    feathering(s, q, coat_length);
    plume(s, q, &who->body, coat_length);
}

/* The ear folds over at the top of the skull and hangs against the cheek. */
static void hanging_ear(sculpt *s, fauna_bone ear) {
    use(s, (clay){FAUNA_PART_EAR, TAG(EAR), .blend = .012f, .hair = .018f, .lie = {0, -1, 0}});
    sweep(s, "ear fold",
          (curve){ear,
                  3,
                  {head_point(s, .046f, .042f, .05f), head_point(s, .07f, .035f, .062f),
                   head_point(s, .083f, .008f, .078f)},
                  {.012f, .011f, .006f}});
    sheet(s, "ear leather",
          (web){ear,
                8,
                {head_point(s, .069f, .036f, .062f), head_point(s, .081f, .008f, .08f),
                 head_point(s, .085f, -.034f, .082f), head_point(s, .085f, -.056f, .072f),
                 head_point(s, .085f, -.058f, .056f), head_point(s, .083f, -.038f, .03f),
                 head_point(s, .078f, -.008f, .008f), head_point(s, .068f, .026f, .014f)},
                .thickness = .01f});
    muscle(s, "ear swell",
           (mass){ear, .3f, .out = .003f, .back = .014f, .radii = {.016f, .046f, .034f}, .roll = 10});
}

static void eyes_and_ears(sculpt *s, const quadruped *q, bool young) {
    caniform_eyes(s, (eye_design){{.032f, .027f, .112f},
                                  .radius = young ? .012f : .0108f,
                                  .splay = 24,
                                  .gaze = 10,
                                  .slant = 0,
                                  .width = .95f,
                                  .height = .6f});
    hanging_ear(s, q->ear);
}

enum { GOLD, DEEP, CREAM };

static void dress(coat *self, individual *who) {
    /* From cream to red. A puppy starts pale, and its ears foretell its colour. */
    float depth = .72f + .55f * (float)stream_bell(&who->coat);
    depth = clampf(depth, 0, 1);
    self->colors[DEEP] = v3_lerp(rgb(0xb08854), rgb(0x6e3c18), depth);
    depth *= is_young(who) ? .45f : 1;
    self->colors[GOLD] = v3_lerp(rgb(0xc6a674), rgb(0x905624), depth);
    self->colors[CREAM] = v3_lerp(rgb(0xdccbaa), rgb(0xc49e68), depth);
    self->claw = rgb(0x6a5644);
}

static paint paint_body(const coat *self, const spot *at) {
    v3 p = at->place, n = at->normal;
    float fray = .2f * at->streak;
    paint fur = {self->colors[GOLD], FAUNA_FUR, .2f};
    overlay(&fur, self->colors[DEEP], .15f,
            .85f * ramp(.38f, .58f, p.y + .1f * fray) * ramp(-.2f, .7f, n.y + fray));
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
            .65f * within(mark_line(p, V3(0, .065f, .06f), V3(0, .03f, .135f), .004f), .014f));
    overlay(&fur, self->colors[CREAM], .08f, .8f * ramp(.005f, -.04f, p.y));
    overlay(&fur, self->colors[CREAM], .1f,
            .35f * within(mark_oval(p, V3(.024f, .049f, .118f), V3(.012f, .008f, .014f)), .008f));
    /* Dark skin shows through the short hair around the eyes and behind the nose. */
    float socket = mark_line(p, V3(.037f, .026f, .112f), V3(.022f, .02f, .128f), .008f);
    float snout = mark_oval(p, V3(0, -.008f, .21f), V3(.022f, .034f, .024f));
    darken(&fur, v3_scale(self->colors[DEEP], .3f), .15f,
           maxf(.55f * within(minf(socket, rim - .003f), .011f), .5f * within(snout, .016f)));
    float lip =
        ramp(.45f, .85f, -facing_on_head(self, at).y) * ramp(.12f, .135f, p.z) * ramp(-.03f, -.04f, p.y);
    darken(&fur, self->lips, 0, at->tag.id == TAG_HEAD ? .7f * lip : 0);
    overlay(&fur, rgb(0x18120f), 0, within(rim - .0018f, .0016f));
    return fur;
}

static paint paint_ear(const coat *self, const spot *at) {
    return (paint){
        v3_lerp(self->colors[DEEP], self->colors[GOLD], .5f * ramp(.01f, .06f, on_head(self, at->place).y)),
        FAUNA_FUR, .3f};
}

static paint paint_tail(const coat *self, const spot *at) {
    v3 top = v3_lerp(self->colors[GOLD], self->colors[DEEP], .6f);
    return (paint){
        v3_lerp(top, self->colors[CREAM], at->mark * ramp(.5f, -.3f, at->normal.y + .3f * at->streak)),
        FAUNA_FUR, .12f};
}

const dog_breed DOG_RETRIEVER_BREED = {
    .joints = &JOINTS,
    .muzzle = &MUZZLE,
    .skull = {.width = .069f, .brow = .052f, .hair = .011f},
    .head_size = 1.2f,
    .legs = .92f,
    .body = body,
    .eyes_and_ears = eyes_and_ears,
    .dress = dress,
    .painters = {paint_body, paint_face, paint_ear, paint_tail},
};
