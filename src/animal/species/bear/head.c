/* The bear's head: a broad disc of fur with small, close-set eyes and round ears far apart, and a blunt
 * muzzle. Places are in the head's frame. */
#include "animal/species/bear/bear.h"

static void skull(sculpt *s, fauna_bone head, const bear_build *build, bool young) {
    float dish = build->dish;
    use(s, (clay){.tag = TAG(HEAD), .blend = .035f, .hair = .85f * build->hair, .lie = {.2f, .3f, -1}});
    muscle(s, "cranium",
           (mass){head, .up = .015f + .008f * dish, .ahead = .08f, .radii = {.122f, .105f, .12f}});
    muscle(s, "forehead",
           (mass){head, .up = .032f + .02f * dish, .ahead = .165f - .008f * dish,
                  .radii = {.075f, .052f, .08f - .012f * dish}, .pitch = 24, .blend = .025f, .hair = .03f});
    muscle(s, "cheekbone",
           (mass){head, .out = .062f, .down = .008f, .ahead = .15f, .radii = {.045f, .056f, .075f},
                  .yaw = -28, .blend = .025f, .hair = .045f});
    muscle(s, "brow",
           (mass){head, .out = .042f, .up = .052f + .006f * dish, .ahead = young ? .184f : .191f,
                  .radii = {.028f, .018f, .023f}, .roll = -24, .blend = .018f, .hair = .016f});
}

static void jowls(sculpt *s, fauna_bone head, const bear_build *build) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = .8f * build->hair, .lie = {.6f, -.5f, -1}});
    muscle(
        s, "jowl",
        (mass){head, .out = .056f, .down = .056f, .ahead = .135f, .radii = {.052f, .058f, .09f}, .yaw = -26});
    muscle(s, "throat",
           (mass){head, .down = .09f, .ahead = .075f, .radii = {.088f, .066f, .11f}, .pitch = -12,
                  .hair = build->hair});
    float fullness = lerp(.72f, 1, minf(build->hump, 1));
    muscle(s, "cheek ruff",
           (mass){head, .out = .108f * fullness, .down = .03f, .ahead = .055f,
                  .radii = v3_scale(V3(.056f, .108f, .09f), fullness), .yaw = -22, .hair = build->hair});
}

void bear_head(sculpt *self, const quadruped *body, individual *who, const bear_build *build) {
    bool young = is_young(who);
    muzzle_build muzzle = {.root = {.067f, .052f - .018f * build->dish, .22f},
                           .tip = {.049f, .008f + .006f * build->dish, .35f},
                           .lip_line = -.068f,
                           .flews = .005f,
                           .chin = .038f,
                           .nose = .064f,
                           .fang = .023f,
                           .hair = .014f};
    if (young)
        muzzle = caniform_young_muzzle(muzzle);
    skull(self, body->head, build, young);
    caniform_muzzle(self, body, &muzzle);
    jowls(self, body->head, build);
    cupped_ears(self, (ear_build){.width = .078f,
                                  .depth = .026f,
                                  .thickness = .032f,
                                  .facing = {.5f, 0, .87f},
                                  .roundness = 1,
                                  .stalk = .2f,
                                  .hair = .04f,
                                  .tufted = true});
    caniform_eyes(self, (eye_design){{.054f, .035f, .205f},
                                     .radius = young ? .015f : .012f,
                                     .splay = 26,
                                     .gaze = 12,
                                     .slant = 4,
                                     .width = .92f,
                                     .height = .62f});
    caniform_mouth(self, body, &muzzle);
    caniform_stretch_muzzle(self, &muzzle, draw_factor(&who->body, .14f) * (young ? .6f : 1));
}
