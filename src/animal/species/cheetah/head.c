/* The cheetah's head: small and domed, with high-set eyes under level brows, a short deep face and low round
 * ears. Places are in the head's frame. */
#include "animal/species/cheetah/cheetah.h"

const muzzle_build CHEETAH_MUZZLE = {
    .nose = {0, -.0135f, .1835f},
    .nose_width = .029f,
    .pad = {.0102f, -.029f, .159f},
    .pad_radii = {.0162f, .0152f, .017f},
    .chin = {0, -.045f, .151f},
    .chin_radii = {.0175f, .0115f, .018f},
    .corner = {.034f, -.044f, .12f},
    .fang = .014f,
    .hair = .003f,
    .whisker_length = .055f,
    .whisker_droop = .35f,
};

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = .006f, .lie = {0, .3f, -1}});
    muscle(s, "cranium", (mass){head, .up = .006f, .ahead = .066f, .radii = {.056f, .046f, .066f}});
    muscle(s, "forehead",
           (mass){head, .up = .029f, .ahead = .105f, .radii = {.043f, .023f, .04f}, .pitch = 18});
    muscle(
        s, "cheekbone",
        (mass){head, .out = .037f, .down = .004f, .ahead = .1f, .radii = {.024f, .025f, .038f}, .yaw = -24});
    use(s, (clay){.tag = TAG(HEAD), .blend = .012f, .hair = .003f, .lie = {0, .6f, -1}});
    shaft(s, "bridge",
          (rod){head, head_point(s, 0, .02f, .132f), head_point(s, 0, -.009f, .1655f), {.019f, .0148f}});
    muscle(s, "upper jaw", (mass){head, .down = .014f, .ahead = .136f, .radii = {.029f, .025f, .032f}});
    muscle(s, "brow",
           (mass){head, .out = .026f, .up = .035f, .ahead = .1235f, .radii = {.017f, .01f, .015f}, .yaw = 20,
                  .blend = .008f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = .016f, .lie = {.6f, -.5f, -1}});
    muscle(s, "cheek",
           (mass){head, .out = .028f, .down = .025f, .ahead = .076f, .radii = {.026f, .029f, .046f},
                  .yaw = -15});
    muscle(s, "throat", (mass){head, .down = .039f, .ahead = .064f, .radii = {.031f, .024f, .06f}});
}

void cheetah_head(sculpt *s, const quadruped *q, const individual *who) {
    bool young = is_young(who);
    skull(s, q->head);
    cupped_ears(s, (ear_build){.width = .043f,
                               .depth = .009f,
                               .thickness = .006f,
                               .facing = {.65f, -.1f, .87f},
                               .roundness = 1,
                               .hair = .004f,
                               .tufted = true});
    feline_eyes(s,
                (eye_design){{.028f, .0215f, .1275f},
                             .radius = young ? .013f : .0112f,
                             .splay = 20,
                             .gaze = 6,
                             .slant = 5,
                             .width = .9f,
                             .height = young ? .6f : .52f},
                young ? .1f : .35f);
    feline_muzzle(s, q, &CHEETAH_MUZZLE);
}
