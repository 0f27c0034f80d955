/* The tail is bound closed. Its fans spread it by turning about their feathers' faces. */
#include "animal/plans/bird.h"

quill tail_quill(const bird_design *design, int index) {
    const tail_design *tail = &design->tail;
    float outward = (float)index / (TAIL_QUILLS - 1), gauge = design->feather_gauge;
    quat half = quat_mul(quat_about(LEFT, tail->rise * DEGREES), quat_about(FORWARD, -tail->roof * DEGREES));
    v3 root = quat_apply(half, V3(lerp(.2f, .5f, outward) * tail->width, (.6f - outward) * gauge, 0));
    quat fanned = quat_turn(0, PI - tail->spread * outward * DEGREES, 0);
    return (quill){{quat_mul(half, fanned), v3_add(design->rump.center, root)},
                   tail->length * lerp(1, tail->outer, squared(outward)),
                   tail->width};
}

void bird_tail(sculpt *self, const bird *body, float hair) {
    static const char *const FANS[TAIL_FANS] = {"TailFan1", "TailFan2", "TailFan3"};
    const bird_design *design = body->design;
    float r = design->rump.radius;
    use(self, (clay){.tag = TAG(TAIL), .blend = .3f * r, .hair = hair});
    shaft(self, "tail coverts",
          (rod){body->tail, design->rump.center, rig_tail(self->rig, body->tail), {.95f * r, .36f * r}});
    self->clay.all_coat = true;
    shaft(self, "undertail",
          (rod){body->tail,
                AT(self, body->tail, -.2f, .down = .4f * r),
                AT(self, body->tail, 1.2f, .down = .25f * r),
                {.9f * r, .2f * r}});
    fauna_bone fan = body->tail;
    for (int i = 0; i < TAIL_QUILLS; i++) {
        quill feather = tail_quill(design, i);
        if (i % 2 == 0)
            fan = rig_add_pair(self->rig, FANS[i / 2], body->tail, feather.frame.translation,
                               transform_apply(feather.frame, V3(0, 0, feather.length)));
        use(self,
            (clay){FAUNA_PART_TAIL, TAG(TAIL_FEATHER), .hair = design->feather_gauge, .mark = (float)i});
        bird_vane(self, "tail feather", fan, feather, design->feather_gauge);
    }
}
