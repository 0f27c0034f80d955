/* The sheep's head: broad and blunt, with an arched nose, full cheeks, ears held straight out and a cap of
 * wool. A ram's horns coil round his ears. Places are in the head's frame. */
#include "animal/species/sheep/sheep.h"

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .012f, .hair = .011f, .lie = {0, 0, -1}});
    muscle(s, "cranium", (mass){head, .up = .004f, .ahead = .05f, .radii = {.055f, .052f, .064f}});
    muscle(s, "forehead",
           (mass){head, .up = .024f, .ahead = .088f, .radii = {.052f, .03f, .056f}, .pitch = 8});
    muscle(s, "cheek",
           (mass){head, .out = .025f, .down = .038f, .ahead = .088f, .radii = {.029f, .052f, .064f},
                  .yaw = -10, .roll = -8});
    muscle(s, "orbit",
           (mass){head, .out = .044f, .up = .02f, .ahead = .088f, .radii = {.019f, .023f, .034f}, .yaw = -20,
                  .blend = .017f, .hair = .007f});
    muscle(s, "brow",
           (mass){head, .out = .049f, .up = .029f, .ahead = .093f, .radii = {.016f, .008f, .025f}, .yaw = -25,
                  .blend = .007f});
}

static void bonnet(sculpt *s, fauna_bone head, float fleece, float reach) {
    use(s, sheep_wool(.6f * fleece, .008f));
    muscle(s, "topknot",
           (mass){head, .up = .032f, .ahead = .03f + .012f * reach,
                  .radii = {.052f, .03f + .25f * fleece, .064f + .012f * reach}});
    muscle(s, "cheek wool",
           (mass){head, .out = .03f, .down = .045f, .ahead = .035f + .018f * reach,
                  .radii = {.034f + .25f * fleece, .062f, .05f}});
}

/* A spiral that tightens as it winds outward: back, down, forward and up. */
static void horns(sculpt *s, stream *dice, float flare) {
    enum { POINTS = 12 };
    float turns = 1.04f * draw_factor(dice, .18f), coil = .083f * draw_factor(dice, .1f);
    float spread = flare * draw_factor(dice, .2f);
    curve path = {.count = POINTS};
    for (size_t i = 0; i < POINTS; i++) {
        float share = (float)i / (POINTS - 1), angle = TAU * turns * share - 48 * DEGREES;
        float radius = coil * lerp(1, .66f, share);
        path.points[i] = V3(.026f + .055f * ramp(-.12f, .3f, share) - .011f + spread * share,
                            -.026f + radius * cosine(angle), -.006f - radius * sine(angle));
        path.radii[i] = .034f * lerp(1, .2f, share * (.6f + .4f * share));
    }
    ringed_horns(s, path, 56, .85f);
}

void sheep_head(sculpt *s, const quadruped *q, individual *who, float fleece) {
    int variant = who->traits.variant.id;
    bool young = is_young(who), ram = is_grown_male(who), suffolk = variant == SHEEP_SUFFOLK;
    skull(s, q->head);
    caprine_muzzle(s, q, young ? 1.05f : ram ? 1.35f : 1.25f, young ? -.1f : ram || suffolk ? .95f : .55f);
    if (!young && !suffolk && variant != SHEEP_SHORN)
        bonnet(s, q->head, fleece, variant == SHEEP_MERINO ? 1.6f : draw_factor(&who->body, .8f) - .5f);
    leaf_ears(s,
              (ear_build){.056f,
                          .02f,
                          .008f,
                          {0, -.1f, 1},
                          .roundness = .5f,
                          .stalk = .85f,
                          .hair = .005f,
                          .part = FAUNA_PART_EAR},
              .003f);
    sculpt_eyes(s, (eye_design){{.0535f, .017f, .095f},
                                .radius = young ? .0152f : .0142f,
                                .splay = 58,
                                .gaze = 52,
                                .slant = -22,
                                .width = .95f,
                                .height = .6f,
                                .proud = true});
    if (ram && !suffolk)
        horns(s, &who->body, variant == SHEEP_MERINO ? .16f : .11f);
}
