/* What a rooster has and a hen lacks. */
#include "animal/species/chicken/chicken.h"

/* Where a line from inside the body leaves it, and `clear` beyond. */
static v3 on_coat(const sculpt *s, v3 inside, v3 outward, float clear) {
    return v3_step(onto_surface(s, FAUNA_PART_BODY, inside, outward, .15f), v3_unit(outward), clear);
}

/* A narrow, pointed feather. Each is apart from the body, so that the next is seated on the coat too. */
static void lance(sculpt *s, fauna_bone on, v3 root, v3 belly, v3 tip, stream *dice) {
    use(s, (clay){FAUNA_PART_WATTLE, TAG(MANE), .hair = .003f, .mark = stream_between(dice, 0, 1)});
    sweep(s, "lance", (curve){on, 3, {root, belly, tip}, {.004f, .0048f, .0012f}, .steps = 2});
}

/* A cape that falls from the nape over the shoulders, in tiers. */
static void hackle(sculpt *s, const bird *b, stream *dice) {
    enum { TIERS = 4 };
    curve neck = {.count = BIRD_NECK_BONES + 1};
    for (size_t i = 0; i < neck.count; i++)
        neck.points[i] = b->design->neck[i];
    for (int tier = 0; tier < TIERS; tier++) {
        int around = 13 - 2 * tier;
        for (int i = 0; i < around; i++) {
            float forward = ((float)i + .5f) / (float)around,
                  angle = forward * (146 - 9 * (float)tier) * DEGREES;
            float end = .19f * (float)tier + stream_between(dice, 0, .14f) + (tier ? 0 : .1f * forward);
            v3 outward = V3(sine(angle), .4f * (1 - end) * maxf(cosine(angle), 0), -cosine(angle));
            v3 tip = on_coat(s, curve_point(&neck, end), outward, .005f);
            v3 belly = on_coat(s, curve_point(&neck, end + .15f), outward, .0015f);
            v3 root = on_coat(s, curve_point(&neck, minf(end + .36f, 1)), outward, -.005f);
            lance(s, run_bone(b->neck, (int)((end + .15f) * BIRD_NECK_BONES)), root, belly, tip, dice);
        }
    }
}

/* It hangs from the rump, over the tips of the wings. */
static void saddle(sculpt *s, const bird *b, stream *dice) {
    enum { FEATHERS = 18 };
    for (int i = 0; i < FEATHERS; i++) {
        float at = lerp(.15f, 1, (float)i / (FEATHERS - 1));
        float fall = stream_between(dice, -.15f, .15f) + (i % 2 ? .5f : 1.1f) - .6f * at;
        lance(s, b->hips, on_coat(s, AT(s, b->hips, at - .35f), V3(.2f, 1, 0), -.003f),
              on_coat(s, AT(s, b->hips, at - .08f), V3(1, 1.1f + fall, 0), .004f),
              on_coat(s, AT(s, b->hips, at + .15f), V3(1, fall, 0), i % 2 ? .013f : .008f), dice);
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
