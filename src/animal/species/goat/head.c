/* The goat's head: a wedge from wide-set, jutting orbits to a fine muzzle, with horns that rise close
 * together and sweep back, and a beard. Places are in the head's frame. */
#include "animal/species/goat/goat.h"

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .02f, .hair = .008f, .lie = {0, 0, -1}});
    muscle(s, "cranium", (mass){head, .up = .006f, .ahead = .04f, .radii = {.049f, .05f, .062f}});
    muscle(s, "forehead",
           (mass){head, .up = .028f, .ahead = .072f, .radii = {.042f, .03f, .05f}, .pitch = 12,
                  .blend = .012f, .hair = .016f});
    muscle(s, "cheek",
           (mass){head, .out = .022f, .down = .042f, .ahead = .078f, .radii = {.026f, .052f, .06f}, .yaw = -8,
                  .roll = -8, .blend = .014f});
    muscle(s, "orbit",
           (mass){head, .out = .043f, .up = .022f, .ahead = .083f, .radii = {.02f, .021f, .027f}, .yaw = -20,
                  .blend = .012f, .hair = .004f});
}

/* A buck's are long scimitars that flare at the tips. A Boer's curl close over the neck. */
static void horns(sculpt *s, individual *who) {
    enum { POINTS = 8 };
    bool young = is_young(who), buck = is_male(who), close = goat_is_lop_eared(who);
    stream *dice = &who->body;
    float length = draw_factor(dice, .25f) * (young ? .03f : buck ? .42f : .21f) * (close ? .75f : 1);
    float turn = draw_factor(dice, .25f) * (young ? 10.f : buck ? 100.f : 62.f) * (close ? 1.35f : 1);
    float flare = draw_factor(dice, .5f) * (buck ? .75f : .3f);
    float radius = young ? .009f : buck ? .027f : .017f;
    curve path = {.count = POINTS};
    v3 at = V3(.022f, .045f, .046f);
    for (size_t i = 0; i < POINTS; i++) {
        float share = (float)i / (POINTS - 1), lean = ((close ? 28.f : 10.f) + turn * share) * DEGREES;
        path.points[i] = at;
        path.radii[i] = radius * lerp(1, .14f, share * (.55f + .45f * share));
        v3 way = V3(.1f + flare * share * share, cosine(lean), -sine(lean));
        at = v3_step(at, v3_unit(way), length / (POINTS - 1));
    }
    ringed_horns(s, path, young ? 6 : buck ? 34 : 22, .72f);
}

static void beard(sculpt *s, fauna_bone jaw, float length) {
    static const v3 DOWN = {0, -.87f, .5f};
    static const struct {
        float out, ahead, length;
    } LOCKS[] = {{0, .19f, .8f}, {.008f, .175f, .9f}, {0, .165f, 1}, {.009f, .152f, .7f}};
    use(s, (clay){FAUNA_PART_JAW, TAG(MANE), .blend = .008f, .hair = .04f, .lie = DOWN});
    for (size_t i = 0; i < sizeof LOCKS / sizeof *LOCKS; i++) {
        v3 root = head_point(s, LOCKS[i].out, -.056f, LOCKS[i].ahead);
        v3 tip = v3_step(root, V3(0, -1, .16f - .05f * (float)i), length * LOCKS[i].length);
        sweep(s, "beard",
              (curve){jaw,
                      3,
                      {root, v3_add(v3_lerp(root, tip, .5f), V3(0, 0, -.005f)), tip},
                      {.011f, .007f + .04f * length, .003f},
                      .steps = 2});
    }
}

/* Two tassels of skin that some goats have at the throat. */
static void wattles(sculpt *s, fauna_bone nape) {
    v3 root = onto_surface(s, FAUNA_PART_BODY, AT(s, nape, .4f), V3(.45f, -.4f, 1), .2f);
    use(s, (clay){.tag = TAG(NECK), .blend = .005f, .hair = .008f});
    shaft(s, "wattle", (rod){nape, root, v3_add(root, V3(.006f, -.04f, .01f)), {.005f, .009f}});
}

static void ears(sculpt *s, const quadruped *q, bool lop) {
    if (!lop) {
        cupped_ears(
            s,
            (ear_build){.062f, .024f, .008f, {.1f, .2f, 1}, .roundness = .3f, .stalk = .9f, .hair = .005f});
        return;
    }
    cupped_ears(s, (ear_build){.088f,
                               .016f,
                               .008f,
                               {-1, -.1f, .25f},
                               .roundness = .85f,
                               .stalk = .75f,
                               .hair = .005f,
                               .part = FAUNA_PART_EAR});
    shaft(
        s, "ear fold",
        (rod){
            q->ear, head_point(s, .035f, .024f, .015f), AT(s, q->ear, -.08f), {.02f, .017f}, .blend = .012f});
}

void goat_head(sculpt *s, const quadruped *q, individual *who) {
    bool young = is_young(who), buck = is_male(who), lop = goat_is_lop_eared(who);
    skull(s, q->head);
    caprine_muzzle(s, q, buck && !young ? 1.08f : 1, lop ? (young ? .5f : 1) : 0);
    ears(s, q, lop);
    sculpt_eyes(s, (eye_design){{.0495f, .02f, .089f},
                                .radius = young ? .0165f : .0155f,
                                .splay = 60,
                                .gaze = 55,
                                .slant = -8,
                                .width = .95f,
                                .height = .58f,
                                .proud = true});
    horns(s, who);
    float beard_length = draw_factor(&who->body, .3f) * (buck ? .13f : .065f);
    if (!young && (buck || !lop))
        beard(s, q->jaw, lop ? .6f * beard_length : beard_length);
    if (stream_between(&who->body, 0, 1) < .4f && !lop)
        wattles(s, q->nape);
}
