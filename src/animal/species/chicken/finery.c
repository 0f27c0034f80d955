/* What a rooster has and a hen lacks. */
#include "animal/species/chicken/chicken.h"

/* A cape that falls from the nape and spreads over the shoulders. The painter parts it into feathers. */
static void hackle(sculpt *s, const bird *b) {
    use(s, (clay){.tag = TAG(NECK), .blend = .008f, .hair = .013f, .lie = {.2f, -1, -.5f}});
    shaft(s, "nape", (rod){run_bone(b->neck, 1), V3(0, .385f, .088f), V3(0, .31f, .052f), {.027f, .048f}});
    shaft(s, "cape", (rod){b->neck.first, V3(.01f, .345f, .076f), V3(.034f, .281f, .05f), {.029f, .04f}});
    shaft(s, "cape", (rod){b->neck.first, V3(.006f, .325f, .055f), V3(.022f, .29f, .008f), {.034f, .028f}});
}

/* It hangs from the rump, over the tips of the wings, and ends in a fringe. */
static void saddle(sculpt *s, const bird *b, stream *dice) {
    enum { LOCKS = 11 };
    use(s, (clay){.tag = TAG(MANE), .blend = .008f, .hair = .014f, .lie = {.3f, -1, -.7f}});
    muscle(s, "saddle",
           (mass){b->hips, .8f, .out = .02f, .up = .02f, .radii = {.044f, .038f, .054f}, .yaw = 8});
    s->clay.hair = .01f;
    for (int i = 0; i < LOCKS; i++) {
        float back = (float)i / (LOCKS - 1), fall = stream_between(dice, .034f, .054f) + .014f * back;
        v3 root = V3(.052f - .02f * squared(back), .262f - .004f * back, lerp(-.05f, -.112f, back));
        shaft(s, "lock of saddle",
              (rod){b->hips, root, v3_add(root, V3(.016f, -fall, -.024f)), {.0075f, .0014f}, .blend = .003f});
    }
}

static void spur(sculpt *s, fauna_bone shank, float length) {
    use(s, (clay){FAUNA_PART_HOOF, TAG(CLAW)});
    sweep(s, "spur",
          (curve){shank,
                  3,
                  {AT(s, shank, .66f), AT(s, shank, .7f, .out = -.3f * length, .back = .55f * length),
                   AT(s, shank, .66f, .out = -.5f * length, .back = length)},
                  {.004f, .0028f, .0007f}});
}

void chicken_finery(sculpt *self, const bird *body, stream *dice) {
    hackle(self, body);
    saddle(self, body, dice);
    chicken_sickles(self, body, dice);
    spur(self, body->tarsometatarsus, stream_between(dice, .018f, .03f));
}
