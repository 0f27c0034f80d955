/* The goat's head: a wedge from wide-set, jutting orbits to a fine muzzle, with horns that rise close
 * together and sweep back, and a beard. Places are in the head's frame. */
#include "animal/species/goat/goat.h"

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .02f, .hair = .008f, .lie = {0, 0, -1}});
    muscle(s, "cranium", (mass){head, .up = .006f, .ahead = .04f, .radii = {.049f, .05f, .062f}});
    muscle(s, "forehead",
           (mass){head, .up = .028f, .ahead = .072f, .radii = {.05f, .029f, .05f}, .pitch = 12,
                  .blend = .012f, .hair = .016f});
    muscle(s, "cheek",
           (mass){head, .out = .022f, .down = .042f, .ahead = .078f, .radii = {.026f, .052f, .06f}, .yaw = -8,
                  .roll = -8, .blend = .014f});
    muscle(s, "orbit",
           (mass){head, .out = .043f, .up = .022f, .ahead = .083f, .radii = {.019f, .023f, .032f}, .yaw = -20,
                  .blend = .016f, .hair = .004f});
    muscle(s, "brow",
           (mass){head, .out = .046f, .up = .032f, .ahead = .087f, .radii = {.016f, .008f, .024f}, .yaw = -25,
                  .blend = .007f, .hair = .005f});
}

/* A buck's are long scimitars that flare at the tips. A Boer's curl close over the neck. */
static void horns(sculpt *s, individual *who) {
    enum { POINTS = 8 };
    bool young = is_young(who), buck = is_male(who), close = goat_is_lop_eared(who);
    stream *dice = &who->body;
    float length = stream_between(dice, .72f, 1.22f) *
                   (young  ? .03f
                    : buck ? .37f
                           : .2f) *
                   (close ? .75f : 1);
    float turn = stream_between(dice, .8f, 1.25f) * (young ? 10.f : buck ? 98.f : 68.f) * (close ? 1.35f : 1);
    float flare = stream_between(dice, .3f, 1.7f) * (buck ? .95f : .3f);
    float radius = young ? .009f : buck ? .03f : .018f;
    curve path = {.count = POINTS};
    v3 at = V3(.022f, .04f, .05f);
    for (size_t i = 0; i < POINTS; i++) {
        float share = (float)i / (POINTS - 1), lean = ((close ? 46.f : 32.f) + turn * share) * DEGREES;
        path.points[i] = at;
        path.radii[i] = radius * lerp(1, .14f, share * (.55f + .45f * share));
        v3 way = V3(.16f + flare * share * share, cosine(lean), -sine(lean));
        at = v3_step(at, v3_unit(way), length / (POINTS - 1));
    }
    ringed_horns(s, path, young ? 6 : buck ? 34 : 22, .72f);
}

/* A tuft that hangs from the chin and frays into wisps of unequal length. They all start within it, which
 * leaves no pockets. */
static void beard(sculpt *s, fauna_bone jaw, float length) {
    enum { WISPS = 17 };
    v3 chin = head_point(s, 0, -.052f, .178f), heart = v3_step(chin, UP, -.5f * length);
    s->fineness[FAUNA_PART_WATTLE.id] = .5f;
    use(s, (clay){FAUNA_PART_WATTLE, TAG(MANE), .blend = .002f, .hair = .025f, .lie = {0, -.87f, .5f},
                  .one_sided = true});
    shaft(s, "beard", (rod){jaw, chin, heart, {.017f, .0115f}});
    for (int i = 0; i < WISPS; i++) {
        float turn = TAU * (float)i / WISPS, reach = length * (1 - .5f * fraction(.38f * (float)i));
        v3 outward = V3(.7f * cosine(turn), 0, sine(turn));
        curve wisp = {jaw, 4, .radii = {.007f, .0048f, .003f, .0014f}, .steps = 2};
        for (size_t k = 0; k < wisp.count; k++) {
            float share = (float)k / 3;
            v3 middle = v3_step(chin, V3(0, -1, .22f * share * share), reach * share);
            wisp.points[k] = v3_step(middle, outward, .013f + .05f * length * share * share);
        }
        sweep(s, "wisp", wisp);
    }
}

/* Two tassels of skin that some goats have at the throat. */
static void wattles(sculpt *s, fauna_bone nape) {
    v3 root = onto_surface(s, FAUNA_PART_BODY, AT(s, nape, .4f), V3(.45f, -.4f, 1), .2f);
    use(s, (clay){.tag = TAG(NECK), .blend = .005f, .hair = .008f});
    shaft(s, "wattle", (rod){nape, root, v3_add(root, V3(.006f, -.04f, .01f)), {.005f, .009f}});
}

static void ears(sculpt *s, bool lop) {
    if (lop)
        leaf_ears(s,
                  (ear_build){.088f,
                              .014f,
                              .008f,
                              {-1, -.1f, .2f},
                              .roundness = .8f,
                              .stalk = 1,
                              .hair = .005f,
                              .part = FAUNA_PART_EAR},
                  .028f);
    else
        leaf_ears(
            s, (ear_build){.06f, .02f, .007f, {.2f, .1f, 1}, .roundness = .2f, .stalk = .9f, .hair = .005f},
            .004f);
}

void goat_head(sculpt *s, const quadruped *q, individual *who) {
    bool young = is_young(who), buck = is_male(who), lop = goat_is_lop_eared(who);
    skull(s, q->head);
    caprine_muzzle(s, q, young ? .9f : buck ? 1.1f : 1, lop ? (young ? .4f : 1) : young ? -.4f : -.1f);
    ears(s, lop);
    sculpt_eyes(s, (eye_design){{.0505f, .019f, .089f},
                                .radius = young ? .0155f : .0145f,
                                .splay = 60,
                                .gaze = 55,
                                .slant = -10,
                                .width = .95f,
                                .height = .52f,
                                .proud = true});
    horns(s, who);
    float beard_length = stream_between(&who->body, .65f, 1.15f) * (buck ? .145f : .09f);
    if (!young && (buck || !lop))
        beard(s, q->jaw, lop ? .6f * beard_length : beard_length);
    if (stream_between(&who->body, 0, 1) < .4f && !lop)
        wattles(s, q->nape);
}
