#include "animal/plans/paws.h"

static void toe(sculpt *s, fauna_bone foot, v3 tip, float radius, paw_build build) {
    v3 knuckle = rig_head(s->rig, foot);
    v3 root = V3(lerp(knuckle.x, tip.x, .45f), knuckle.y * .9f, knuckle.z + .4f * radius);
    v3 end = V3(tip.x, .88f * radius, tip.z - 1.05f * radius);
    use(s, (clay){.tag = TAG(FOOT), .blend = .2f * radius, .hair = build.hair, .lie = {0, -.5f, 1}});
    shaft(s, "toe",
          (rod){foot,
                root,
                v3_add(end, V3(0, .35f * radius, -.5f * radius)),
                {.9f * radius, radius},
                .blend = .3f * radius});
    muscle(s, "toe tip",
           (mass){foot, .out = end.x - knuckle.x, .up = end.y - knuckle.y,
                  .ahead = end.z - knuckle.z - .3f * radius,
                  .radii = {.92f * radius, 1.08f * radius, 1.4f * radius}, .pitch = 12});
    if (build.claw == 0)
        return;
    use(s, (clay){FAUNA_PART_HOOF, TAG(CLAW), .detail = true});
    v3 point = V3(tip.x + .06f * (tip.x - knuckle.x), .4f * radius, tip.z + build.claw);
    shaft(s, "claw",
          (rod){foot, V3(tip.x, .95f * radius, tip.z - .6f * radius), point, {.34f * radius, .14f * radius}});
}

static void paw(sculpt *s, fauna_bone foot, float width, paw_build build) {
    v3 knuckle = rig_head(s->rig, foot), front = rig_tail(s->rig, foot);
    float radius = .16f * width, length = front.z - knuckle.z, h = knuckle.y;
    use(s, (clay){.tag = TAG(FOOT), .blend = .14f * width, .hair = build.hair, .lie = {0, -.7f, 1}});
    muscle(s, "paw",
           (mass){foot, .down = .4f * h, .ahead = .2f * length,
                  .radii = {.37f * width, .7f * h, .48f * length}});
    for (int outer = 1; outer >= 0; outer--)
        for (int side = -1; side <= 1; side += 2) {
            v3 tip = V3(front.x + (float)side * (outer ? .35f : .14f) * width, 0,
                        front.z - (outer ? .28f * length : 0));
            toe(s, foot, tip, outer ? .94f * radius : radius, build);
        }
    use(s, (clay){.tag = TAG(PAD), .blend = .02f * width});
    float back = knuckle.z - length;
    slice(s, "sole",
          (web){foot,
                4,
                {{knuckle.x - .5f * width, -h, back},
                 {knuckle.x + .5f * width, -h, back},
                 {knuckle.x + .5f * width, -h, front.z},
                 {knuckle.x - .5f * width, -h, front.z}},
                .thickness = 2 * h});
}

void paws(sculpt *self, const quadruped *body, paw_build build) {
    self->fineness[FAUNA_PART_HOOF.id] = .4f;
    paw(self, body->fore_foot, build.fore_width, build);
    paw(self, body->hind_foot, build.hind_width, build);
}

/* Plates around a half cone, which unlike a carved shell can be thickened for a coarse tier. */
void cupped_ears(sculpt *self, const quadruped *body, ear_build build) {
    enum { RINGS = 5, STAVES = 4 };
    const float heights[RINGS] = {-.2f, .25f, .58f, .84f, 1};
    const float widths[RINGS] = {1, 1, lerp(.68f, 1, build.roundness), lerp(.32f, .76f, build.roundness),
                                 lerp(.03f, .32f, build.roundness)};
    v3 root = rig_head(self->rig, body->ear), length = v3_sub(rig_tail(self->rig, body->ear), root);
    v3 facing =
        quat_apply(bone_frame(self, body->head), quat_apply(quat_about(UP, build.splay * DEGREES), FORWARD));
    self->frames[body->ear.id] = quat_facing(v3_across(facing, v3_unit(length)), length);

    v3 grid[RINGS][STAVES + 1];
    for (size_t ring = 0; ring < RINGS; ring++)
        for (size_t stave = 0; stave <= STAVES; stave++) {
            float angle = PI * (float)stave / STAVES;
            grid[ring][stave] =
                AT(self, body->ear, heights[ring], .out = widths[ring] * build.width / 2 * cosine(angle),
                   .back = widths[ring] * build.depth * (sine(angle) - .45f));
        }
    use(self, (clay){.tag = TAG(EAR), .blend = .25f * build.thickness, .hair = build.hair});
    for (size_t ring = RINGS - 1; ring-- > 0;)
        for (size_t stave = 0; stave < STAVES; stave++)
            sheet(self, "ear",
                  (web){body->ear,
                        4,
                        {grid[ring][stave], grid[ring][stave + 1], grid[ring + 1][stave + 1],
                         grid[ring + 1][stave]},
                        .thickness = build.thickness * (1 - .1f * (float)ring),
                        .blend = ring ? 0 : .7f * build.thickness});
    /* Fur fills the foot of the cup, and grows across it from the inner rim. */
    float height = v3_length(length);
    muscle(self, "ear root",
           (mass){body->ear, .02f, .back = .3f * build.depth,
                  .radii = {.48f * build.width, .3f * height, .62f * build.depth}, .blend = build.thickness});
    use(self,
        (clay){.tag = TAG(EAR), .blend = .5f * build.thickness, .hair = 2 * build.hair, .lie = {1, .7f, 0}});
    muscle(self, "ear tuft",
           (mass){body->ear, .38f, .out = -.24f * build.width, .ahead = .1f * build.depth,
                  .radii = {.17f * build.width, .36f * height, .3f * build.depth}, .roll = -12});
}

void leather_nose(sculpt *self, const quadruped *body, v3 tip, float width) {
    float w = width / 2;
    self->fineness[FAUNA_PART_APPENDAGE.id] = .4f;
    use(self, (clay){FAUNA_PART_APPENDAGE, TAG(NOSE), .blend = .3f * w});
    muscle(self, "nose",
           (mass){body->head, .up = tip.y + .42f * w, .ahead = tip.z - 1.0f * w,
                  .radii = {.8f * w, .5f * w, .98f * w}});
    muscle(self, "nose wing",
           (mass){body->head, .out = .52f * w, .up = tip.y + .05f * w, .ahead = tip.z - .7f * w,
                  .radii = {.46f * w, .52f * w, .62f * w}, .roll = -20});
    muscle(self, "septum",
           (mass){body->head, .up = tip.y - .3f * w, .ahead = tip.z - .52f * w,
                  .radii = {.38f * w, .58f * w, .42f * w}, .pitch = 15});
    use(self, (clay){FAUNA_PART_APPENDAGE, TAG(NOSTRIL), .blend = .12f * w, .detail = true});
    v3 nostril = head_point(self, .45f * w, tip.y - .02f * w, tip.z - .18f * w);
    groove(
        self, "nostril",
        (rod){body->head, head_point(self, .4f * w, tip.y, tip.z - .45f * w), nostril, {.2f * w, .24f * w}});
    groove(self, "nostril slit",
           (rod){body->head,
                 nostril,
                 head_point(self, 1.02f * w, tip.y + .08f * w, tip.z - .8f * w),
                 {.12f * w, .07f * w}});
}

static void tooth(sculpt *s, fauna_bone on, v3 at, float length, float radius) {
    float way = on.id == s->rig->jaw.id ? 1 : -1;
    shaft(s, "tooth",
          (rod){on,
                head_point(s, at.x, at.y - way * 1.5f * radius, at.z),
                head_point(s, at.x, at.y + way * length, at.z - .12f * length),
                {radius, .3f * radius}});
}

void teeth_and_tongue(sculpt *self, const quadruped *body, bite row) {
    enum { INCISORS = 3, CHEEK_TEETH = 4 };
    float fang = row.fang;
    self->fineness[FAUNA_PART_TEETH.id] = .45f;
    use(self, (clay){FAUNA_PART_TEETH, TAG(TOOTH), .detail = true});
    for (int lower = 0; lower < 2; lower++) {
        /* The lower row closes inside the upper, and its canine ahead of it. */
        fauna_bone on = lower ? body->jaw : body->head;
        v3 inset = lower ? V3(-.2f * fang, 0, .3f * fang) : ORIGIN;
        tooth(self, on, v3_add(row.canine, inset), (lower ? .8f : .75f) * fang, .22f * fang);
        for (int i = 0; i < INCISORS; i++) {
            float across = ((float)i + .5f) / (INCISORS + 1);
            v3 at = V3(across * row.canine.x, row.canine.y,
                       lerp(row.incisors_ahead, row.canine.z, squared(across)));
            tooth(self, on, v3_step(at, inset, lower ? -.2f : 0), .22f * fang, .12f * fang);
        }
        for (int i = 1; i <= CHEEK_TEETH; i++) {
            float back = (float)i / CHEEK_TEETH;
            tooth(self, on, v3_add(v3_lerp(row.canine, row.last_molar, back), inset),
                  lerp(.15f, .3f, back) * fang, lerp(.15f, .24f, back) * fang);
        }
    }
    v3 hinge = transform_apply(
        transform_inverse((fauna_transform){bone_frame(self, body->head), rig_head(self->rig, body->head)}),
        rig_head(self->rig, body->jaw));
    float length = row.canine.z - row.last_molar.z;
    use(self, (clay){FAUNA_PART_TONGUE, TAG(TONGUE)});
    muscle(self, "tongue",
           (mass){body->jaw, .up = row.canine.y - hinge.y, .ahead = row.canine.z - .8f * length - hinge.z,
                  .radii = {.75f * row.canine.x, .25f * fang, .85f * length}});
}
