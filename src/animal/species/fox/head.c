/* The fox's head: a wedge, from wide pointed cheeks to a slender muzzle, under tall ears. Places are in the
 * head's frame. */
#include "animal/species/fox/fox.h"

static const muzzle_build MUZZLE = {.root = {.025f, .013f, .088f},
                                    .tip = {.0148f, -.001f, .15f},
                                    .lip_line = -.025f,
                                    .flews = .002f,
                                    .chin = .011f,
                                    .nose = .02f,
                                    .fang = .0065f,
                                    .hair = .003f};

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .012f, .hair = .009f, .lie = {0, .25f, -1}});
    muscle(s, "cranium", (mass){head, .up = .009f, .ahead = .036f, .radii = {.045f, .037f, .046f}});
    muscle(s, "forehead",
           (mass){head, .up = .017f, .ahead = .064f, .radii = {.029f, .02f, .031f}, .pitch = 27,
                  .blend = .009f, .hair = .005f});
    muscle(s, "cheekbone",
           (mass){head, .out = .026f, .down = .002f, .ahead = .059f, .radii = {.016f, .019f, .033f},
                  .yaw = -33, .blend = .009f});
    muscle(s, "brow",
           (mass){head, .out = .018f, .up = .022f, .ahead = .075f, .radii = {.011f, .006f, .012f}, .roll = -4,
                  .blend = .008f, .hair = .004f});
}

static void cheeks(sculpt *s, fauna_bone head, float fullness) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .01f, .hair = .009f, .lie = {.6f, -.3f, -1}});
    muscle(s, "cheek",
           (mass){head, .out = .021f, .down = .018f, .ahead = .058f, .radii = {.018f, .018f, .038f},
                  .yaw = -30});
    muscle(s, "throat",
           (mass){head, .down = .028f, .ahead = .032f, .radii = {.032f, .023f, .046f}, .pitch = -15,
                  .hair = .016f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .012f, .hair = .02f, .lie = {.5f, -.5f, -1}});
    muscle(s, "cheek ruff",
           (mass){head, .out = .034f * fullness, .down = .016f, .ahead = .014f,
                  .radii = v3_scale(V3(.022f, .038f, .05f), fullness), .yaw = -14, .blend = .02f});
}

void fox_head(sculpt *self, const quadruped *body, individual *who, float fullness) {
    bool young = is_young(who);
    muzzle_build muzzle = young ? caniform_young_muzzle(MUZZLE) : MUZZLE;
    skull(self, body->head);
    caniform_muzzle(self, body, &muzzle);
    cheeks(self, body->head, young ? .85f : lerp(.4f, 1, fullness));
    cupped_ears(self, (ear_build){.width = .056f,
                                  .depth = .024f,
                                  .thickness = .008f,
                                  .facing = {.55f, 0, .83f},
                                  .roundness = young ? .45f : .3f,
                                  .hair = .006f,
                                  .tufted = true});
    caniform_eyes(self, (eye_design){{.0205f, .0145f, .079f},
                                     .radius = young ? .008f : .0075f,
                                     .splay = 25,
                                     .gaze = 11,
                                     .slant = young ? 10 : 16,
                                     .width = .98f,
                                     .height = young ? .62f : .5f});
    caniform_mouth(self, body, &muzzle);
    caniform_stretch_muzzle(self, &muzzle, draw_factor(&who->body, .12f) * (young ? .42f : .9f));
}
