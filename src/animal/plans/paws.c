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
    use(s, (clay){.tag = TAG(PAD)});
    flat_sole(s, foot, width);
}

void paws(sculpt *self, const quadruped *body, paw_build build) {
    self->fineness[FAUNA_PART_HOOF.id] = .4f;
    paw(self, body->fore_foot, build.fore_width, build);
    paw(self, body->hind_foot, build.hind_width, build);
}
