#include "animal/plans/gnawer.h"

#include "animal/marks.h"
#include "animal/mouth.h"

static void foreleg(sculpt *s, const quadruped *q, crouch_build build) {
    float arm = build.arm, wrist = build.wrist;
    use(s, (clay){.tag = TAG(TRUNK), .blend = .9f * arm, .hair = build.hair, .lie = {0, -1, -1}});
    muscle(s, "shoulder", (mass){q->scapula, .7f, .radii = {.95f * arm, 2 * arm, 1.5f * arm}});
    use(s, (clay){.tag = TAG(LEG), .blend = .6f * arm, .hair = .7f * build.hair, .lie = {0, -1, -.4f}});
    shaft(s, "upper arm",
          (rod){q->humerus, AT(s, q->humerus, .2f), AT(s, q->humerus, .9f), {arm, .85f * arm}});
    use(s, (clay){.tag = TAG(LEG), .blend = .4f * arm, .hair = .35f * build.hair});
    shaft(s, "forearm", (rod){q->radius, AT(s, q->radius, .1f), AT(s, q->radius, 1), {.82f * arm, wrist}});
    shaft(s, "wrist",
          (rod){q->metacarpus,
                AT(s, q->metacarpus, .1f),
                AT(s, q->metacarpus, .9f),
                {wrist, .95f * wrist},
                .blend = .15f * wrist,
                .hair = .2f * build.hair});
}

static void hind_leg(sculpt *s, const quadruped *q, crouch_build build) {
    float ankle = build.ankle, breadth = build.haunch.x;
    use(s, (clay){.tag = TAG(TRUNK), .blend = .32f * breadth, .hair = build.hair, .lie = {0, -1, -.7f}});
    muscle(s, "haunch",
           (mass){q->femur, .45f, .out = .08f * breadth, .down = .42f * build.haunch.y,
                  .back = .14f * build.haunch.y, .radii = build.haunch});
    use(s, (clay){.tag = TAG(LEG), .blend = .45f * breadth, .hair = .7f * build.hair});
    shaft(s, "shank",
          (rod){q->tibia, AT(s, q->tibia, .25f), AT(s, q->tibia, 1), {.68f * breadth, 1.1f * ankle}});
    shaft(s, "hock",
          (rod){q->metatarsus,
                AT(s, q->metatarsus, 0),
                AT(s, q->metatarsus, .7f),
                {1.05f * ankle, .9f * ankle},
                .blend = .3f * ankle,
                .hair = .3f * build.hair});
}

void gnawer_limbs(sculpt *self, const quadruped *body, crouch_build build) {
    foreleg(self, body, build);
    hind_leg(self, body, build);
}

/* `up` runs from 0 at the root to 1 at the tip, and `around` from -1 to 1 between the rims. */
static v3 spoon_point(const sculpt *s, const spoon_build *build, float up, float around) {
    float along, width;
    if (up < .5f) {
        along = lerp(build->arch > 0 ? -.03f : -.15f, build->widest, 2 * up);
        width = lerp(build->root, 1, ramp(-.1f, .5f, up));
    } else {
        float turn = (up - .5f) * 170 * DEGREES;
        along = lerp(build->widest, 1, sine(turn));
        width = cosine(turn);
    }
    float angle = around * lerp(130, 76, clampf(along, 0, 1)) * DEGREES;
    float arch = build->arch * (1 - along) * (1 - squared(maxf(1 - along / .33f, 0)));
    return AT(s, s->rig->ear, along, .out = width * build->cup.width / 2 * sine(angle),
              .back = arch + lerp(width, 1, .25f * (1 - along)) * build->cup.depth * (cosine(angle) - .3f));
}

void gnawer_ears(sculpt *self, spoon_build build) {
    enum { RINGS = 16, STAVES = 10 };
    fauna_bone ear = self->rig->ear;
    /* Unblended triangles of one thickness meet flush, where twisted quads would leave ridges. */
    begin_ears(self, &build.cup, 0);
    for (int ring = 0; ring < RINGS; ring++)
        for (int stave = 0; stave < STAVES; stave++) {
            float low = (float)ring / RINGS, high = low + 1.0f / RINGS;
            float near = 2 * (float)stave / STAVES - 1, far = near + 2.0f / STAVES;
            v3 from = spoon_point(self, &build, low, near), to = spoon_point(self, &build, high, far);
            sheet(self, "ear",
                  (web){ear, 3, {from, spoon_point(self, &build, low, far), to}, build.cup.thickness});
            sheet(self, "ear",
                  (web){ear, 3, {from, to, spoon_point(self, &build, high, near)}, build.cup.thickness});
        }
}

/* One of a pair, bowed forward and ground to an edge. `way` is 1 if it grows upward and -1 if downward. */
static void incisor(sculpt *s, fauna_bone on, v3 root, float way, const mouth_shape *mouth) {
    float r = mouth->tooth, length = way * mouth->fang;
    sweep(s, "incisor",
          (curve){on,
                  3,
                  {head_point(s, root.x, root.y, root.z - .8f * r),
                   head_point(s, root.x, root.y + .55f * length, root.z),
                   head_point(s, .85f * root.x, root.y + length, root.z - .2f * r)},
                  {r, r, .7f * r},
                  .steps = 2});
}

void gnawer_teeth(sculpt *self, mouth_shape mouth) {
    fauna_bone head = self->rig->head, jaw = self->rig->jaw;
    float r = mouth.tooth, line = mouth.lip_line, length = mouth.front - mouth.corner;
    self->face.mouth = mouth;
    use(self, (clay){FAUNA_PART_TEETH, TAG(INCISOR), .detail = true});
    incisor(self, head, V3(r, line + .35f * mouth.fang, mouth.front), -1, &mouth);
    incisor(self, jaw, V3(.9f * r, line + .1f * mouth.fang, mouth.front - 1.6f * r), 1, &mouth);
    use(self, (clay){FAUNA_PART_TONGUE, TAG(TONGUE)});
    shaft(self, "tongue",
          (rod){jaw,
                head_point(self, 0, line + r, mouth.corner),
                head_point(self, 0, line + 1.2f * r, mouth.front - .45f * length),
                {3.4f * r, 2.4f * r}});
}

/* They fan out and down, and lengthen and sweep back toward the cheek. */
void gnawer_whiskers(sculpt *self, whisker_build build) {
    enum { ROWS = 4 };
    static const float FINENESS = .16f;
    fauna_bone head = self->rig->head;
    quat frame = bone_frame(self, head);
    float gauge = FINENESS * build.cell;
    v3 pad = head_point(self, 2 * build.pad.x, build.pad.y, build.pad.z);
    self->rig->whiskers = rig_add_pair(self->rig, "Whiskers", head, pad, v3_step(pad, LEFT, build.length));
    self->fineness[STRAND_PART.id] = FINENESS;
    use(self, (clay){STRAND_PART, TAG(WHISKER), .detail = true});
    for (int i = 0; i < ROWS * build.columns; i++) {
        int column = i / ROWS;
        float stray = fraction(.618f * (float)i), back = ((float)column + .6f * stray) / (float)build.columns;
        float high = 1 - 2 * ((float)(i % ROWS) + .4f * (float)(column % 2)) / (ROWS - 1);
        float length = build.length * lerp(.55f, 1, back) * lerp(.8f, 1, stray);
        v3 inside = head_point(self, build.pad.x, build.pad.y + .6f * high * build.spread,
                               build.pad.z + (1 - 2 * back) * build.spread);
        v3 root = onto_surface(self, FAUNA_PART_BODY, inside, LEFT, build.length);
        v3 way = quat_apply(frame, v3_unit(V3(1, .18f + .42f * high, .45f - .8f * back)));
        v3 tip = v3_step(v3_step(root, way, length), V3(0, -1, -1), .11f * length);
        sweep(self, "whisker",
              (curve){self->rig->whiskers,
                      3,
                      {v3_step(root, way, -build.cell), v3_step(root, way, .5f * length), tip},
                      {1.22f * gauge, 1.1f * gauge, .95f * gauge},
                      .steps = 3});
    }
}

void gnawer_proportions(sculpt *self, const quadruped *body, stream *dice, proportions usual, float muzzle) {
    usual.legs *= draw_factor(dice, .06f);
    usual.trunk *= draw_factor(dice, .12f);
    usual.tail *= draw_factor(dice, .12f);
    usual.head *= draw_factor(dice, .05f);
    usual.ears *= draw_factor(dice, .13f);
    muzzle *= draw_factor(dice, .1f);
    stretch_between(self, body->head, AT(self, body->head, .62f), AT(self, body->head, .86f), muzzle);
    quadruped_proportions(self, body, usual);
    fatten(self, TAG(WHISKER), 1 / usual.head); /* their gauge is set by the cell */
}

paint gnawer_mouth(const coat *self, const spot *at, paint fur) {
    const mouth_shape *mouth = &self->face.mouth;
    v3 p = on_head(self, at->place);
    float r = mouth->tooth, inward = facing_the_bite(self, at);
    float lining = ramp(.3f, .7f, inward) * within(p.x - mouth->molar.x, r) * within(p.z - mouth->front, r) *
                   within(mouth->corner - p.z, 2 * r) * within(fabsf(p.y - mouth->lip_line) - 7 * r, r);
    overlay(&fur, rgb(0x8c5050), 0, lining);
    if (lining > .5f)
        fur.surface = FAUNA_SKIN;
    return fur;
}
