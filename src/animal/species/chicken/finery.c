/* What a rooster has and a hen lacks. */
#include "animal/species/chicken/chicken.h"

/* A narrow, pointed feather, from under the coat to a tip that stands clear of it. */
static void lance(sculpt *s, fauna_bone on, v3 root, v3 belly, v3 tip) {
    sweep(s, "lance", (curve){on, 3, {root, belly, tip}, {.004f, .0046f, .001f}, .steps = 2, .blend = .002f});
}

/* A cape that falls from the nape over the shoulders, in tiers. */
static void hackle(sculpt *s, const bird *b, stream *dice) {
    enum { AROUND = 9 };
    const bird_design *design = b->design;
    use(s, (clay){.tag = TAG(MANE), .hair = .006f});
    for (int tier = 0; tier < BIRD_NECK_BONES; tier++) {
        fauna_bone bone = run_bone(b->neck, tier);
        float wide = design->neck_radii[tier], narrow = design->neck_radii[tier + 1];
        for (int i = 0; i < AROUND; i++) {
            float share = ((float)i + .5f) / AROUND, angle = lerp(0, 128, share) * DEGREES;
            float out = sine(angle), back = cosine(angle),
                  end = stream_between(dice, -.45f, .05f) - (tier == BIRD_NECK_BONES - 1 ? .3f * share : 0) +
                        (tier ? 0 : .5f * squared(share));
            float flare = lerp(wide, narrow, end) + .005f, full = lerp(wide, narrow, end + .5f) + .0008f;
            lance(s, bone, AT(s, bone, end + 1.3f, .out = .8f * narrow * out, .back = .8f * narrow * back),
                  AT(s, bone, end + .5f, .out = full * out, .back = full * back),
                  AT(s, bone, end, .out = flare * (out + (tier ? 0 : .1f)),
                     .back = flare * (back + (tier ? 0 : .15f))));
        }
    }
}

/* It hangs from the rump, over the tips of the wings. */
static void saddle(sculpt *s, const bird *b, stream *dice) {
    enum { FEATHERS = 9 };
    use(s, (clay){.tag = TAG(MANE), .hair = .006f});
    for (int i = 0; i < FEATHERS; i++) {
        float at = lerp(-.1f, .85f, (float)i / (FEATHERS - 1)),
              drop = stream_between(dice, -.012f, .012f) + .04f * at;
        float r = lerp(.058f, .045f, at);
        lance(s, b->hips, AT(s, b->hips, at - .25f, .out = .2f * r, .up = .95f * r),
              AT(s, b->hips, at, .out = .86f * r, .up = .6f * r),
              AT(s, b->hips, at + .3f, .out = 1.25f * r, .down = drop));
    }
}

/* A ribbon that leaves the rump at `rise` degrees and bends ever faster, through `bend` in all. */
static void sickle(sculpt *s, const bird *b, float rise, float bend, float length, float splay) {
    enum { SPANS = 3, STEPS = 5, CORNERS = 2 * (STEPS + 1) };
    fauna_transform plane = {quat_turn(0, -splay * DEGREES, -.4f * splay * DEGREES),
                             v3_step(b->design->rump.center, LEFT, .008f + .0008f * splay)};
    v3 at = V3(0, .012f, 0);
    for (int span = 0; span < SPANS; span++) {
        web ribbon = {b->tail, CORNERS, .thickness = b->design->feather_gauge};
        for (int step = 0; step <= STEPS; step++) {
            float share = (float)(span * STEPS + step) / (SPANS * STEPS);
            float angle = (rise - bend * share * (.35f + .65f * share)) * DEGREES;
            float half = .0002f + .0095f * sqrtf(1 - squared(squared(share)) * .999f);
            v3 way = V3(0, sine(angle), -cosine(angle)), across = v3_cross(LEFT, way);
            at = v3_step(at, way, step ? length / (SPANS * STEPS) : 0);
            ribbon.corners[step] = transform_apply(plane, v3_step(at, across, half));
            ribbon.corners[CORNERS - 1 - step] = transform_apply(plane, v3_step(at, across, -half));
        }
        sheet(s, "sickle", ribbon);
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
    enum { SICKLES = 7 };
    hackle(self, body, dice);
    saddle(self, body, dice);
    for (int i = 0; i < SICKLES; i++) {
        float lesser = (float)i / (SICKLES - 1), bend = lerp(185, 125, lesser) * draw_factor(dice, .14f);
        use(self, (clay){FAUNA_PART_TAIL, TAG(SICKLE), .hair = .003f, .mark = (float)i});
        sickle(self, body, lerp(88, 28, lesser), bend, lerp(.33f, .14f, lesser) * draw_factor(dice, .1f),
               lerp(2, 15, lesser));
    }
    spur(self, body->tarsometatarsus, stream_between(dice, .018f, .03f));
}
