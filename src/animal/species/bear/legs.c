/* The bear's legs: pillars, their joints lost in fur, on flat soles with five toes in a row. */
#include "animal/species/bear/bear.h"

enum { TOES = 5 };

static void foreleg(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .055f, .hair = hair, .lie = {0, -1, -.5f}});
    muscle(s, "shoulder", (mass){q->scapula, .6f, .back = .035f, .radii = {.095f, .2f, .145f}});
    use(s, (clay){.tag = TAG(LEG), .blend = .04f, .hair = hair, .lie = {0, -1, -.2f}});
    muscle(s, "upper arm", (mass){q->humerus, .5f, .back = .015f, .radii = {.09f, .19f, .13f}, .pitch = -15});
    muscle(s, "forearm", (mass){q->radius, .25f, .radii = {.082f, .19f, .1f}, .blend = .03f});
    muscle(s, "elbow fringe",
           (mass){q->radius, .25f, .back = .07f, .radii = {.045f, .15f, .05f}, .pitch = -8, .blend = .025f,
                  .hair = 1.3f * hair});
    use(s, (clay){.tag = TAG(LEG), .blend = .02f, .hair = .55f * hair});
    shaft(s, "radius", (rod){q->radius, AT(s, q->radius, .4f), AT(s, q->radius, .95f), {.08f, .069f}});
    shaft(s, "wrist",
          (rod){q->metacarpus,
                AT(s, q->metacarpus, .1f),
                v3_add(AT(s, q->metacarpus, 0), V3(0, -.055f, .022f)),
                {.065f, .062f},
                .blend = .012f,
                .hair = .35f * hair});
}

static void hind_leg(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .055f, .hair = hair, .lie = {0, -1, -.5f}});
    muscle(s, "haunch", (mass){q->femur, .25f, .radii = {.115f, .22f, .18f}, .pitch = 10});
    use(s, (clay){.tag = TAG(LEG), .blend = .04f, .hair = hair, .lie = {0, -1, -.3f}});
    muscle(s, "thigh", (mass){q->femur, .72f, .back = .055f, .radii = {.098f, .2f, .15f}, .pitch = 14});
    muscle(s, "calf", (mass){q->tibia, .42f, .back = .02f, .radii = {.08f, .18f, .105f}, .pitch = -8});
    use(s, (clay){.tag = TAG(LEG), .blend = .022f, .hair = .55f * hair});
    shaft(s, "shin", (rod){q->tibia, AT(s, q->tibia, .5f), AT(s, q->tibia, .98f), {.084f, .071f}});
    shaft(s, "ankle",
          (rod){q->metatarsus,
                AT(s, q->metatarsus, .05f),
                v3_add(AT(s, q->metatarsus, 0), V3(0, -.085f, .02f)),
                {.067f, .06f},
                .blend = .012f,
                .hair = .35f * hair});
}

static void toe(sculpt *s, fauna_bone foot, v3 tip, float claw) {
    const float radius = .019f;
    v3 end = V3(tip.x, .021f, tip.z - radius), knuckle = v3_add(end, V3(0, .017f, -.022f));
    use(s, (clay){.tag = TAG(FOOT), .blend = .004f, .hair = .016f, .lie = {0, -.4f, 1}, .mark = 1});
    sweep(s, "toe",
          (curve){
              foot,
              3,
              {v3_add(knuckle, V3(-.25f * (tip.x - rig_head(s->rig, foot).x), .008f, -.035f)), knuckle, end},
              {.9f * radius, 1.05f * radius, radius},
              .steps = 2});
    /* A claw is a hook, deeper than it is wide: a ridge over a keel. */
    use(s, (clay){FAUNA_PART_HOOF, TAG(HOOF), .blend = .003f});
    for (int keel = 0; keel < 2; keel++) {
        float drop = .008f * (float)keel;
        sweep(s, "claw",
              (curve){foot,
                      3,
                      {{tip.x, .036f - drop, tip.z - radius},
                       {tip.x, .028f - .7f * drop, tip.z + .45f * claw},
                       {tip.x, .003f, tip.z + claw}},
                      {.008f, .0062f, .0022f}});
    }
}

/* The whole sole is on the foot bone, so that it lies flat while it bears weight. */
static void foot(sculpt *s, fauna_bone bone, float width, float length, float claw) {
    v3 knuckle = rig_head(s->rig, bone), front = v3_step(rig_tail(s->rig, bone), FORWARD, -claw);
    float toes = front.z - knuckle.z;
    use(s, (clay){.tag = TAG(FOOT), .blend = .02f, .hair = .018f, .lie = {0, -.6f, 1}});
    muscle(s, "heel",
           (mass){bone, .down = .014f, .ahead = toes - length + .07f, .radii = {.36f * width, .05f, .07f}});
    muscle(s, "instep",
           (mass){bone, .down = .014f, .ahead = toes - .03f - .36f * length,
                  .radii = {.47f * width, .052f, .3f * length}, .pitch = 10});
    for (int i = 0; i < TOES; i++) {
        float across = (float)i / (TOES - 1) * 2 - 1;
        toe(s, bone, V3(front.x + .43f * width * across, 0, front.z - .03f * squared(across)),
            claw * (1 - .12f * squared(across)));
    }
    use(s, (clay){.tag = TAG(PAD)});
    flat_sole(s, bone, 1.2f * width);
}

void bear_legs(sculpt *self, const quadruped *body, const bear_build *build) {
    self->fineness[FAUNA_PART_HOOF.id] = .4f;
    foreleg(self, body, build->hair);
    hind_leg(self, body, build->hair);
    foot(self, body->fore_foot, .165f, .185f, build->claw);
    foot(self, body->hind_foot, .155f, .255f, BEAR_HIND_CLAW * build->claw);
}
