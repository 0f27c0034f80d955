/* The lion's head: a long, flat brow that runs into a broad straight nose, small deep-set eyes, wide
 * cheekbones, a square muzzle and a heavy chin. Places are in the head's frame. */
#include "animal/species/lion/lion.h"

const muzzle_build LION_MUZZLE = {
    .nose = {0, -.022f, .379f},
    .nose_width = .081f,
    .pad = {.033f, -.069f, .324f},
    .pad_radii = {.045f, .048f, .045f},
    .chin = {0, -.126f, .31f},
    .chin_radii = {.05f, .037f, .043f},
    .corner = {.082f, -.122f, .238f},
    .fang = .042f,
    .hair = .004f,
    .whisker_length = .11f,
    .whisker_droop = .35f,
};

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = .005f, .lie = {0, .3f, -1}});
    muscle(s, "cranium", (mass){head, .up = .005f, .ahead = .12f, .radii = {.108f, .095f, .125f}});
    muscle(s, "forehead",
           (mass){head, .out = .026f, .up = .056f, .ahead = .19f, .radii = {.05f, .038f, .075f}, .pitch = 16,
                  .blend = .02f});
    muscle(s, "cheekbone",
           (mass){head, .out = .08f, .down = .006f, .ahead = .182f, .radii = {.042f, .042f, .08f}, .yaw = -24,
                  .blend = .024f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .02f, .hair = .0035f, .lie = {0, .5f, -1}});
    muscle(s, "upper jaw", (mass){head, .down = .032f, .ahead = .268f, .radii = {.069f, .062f, .082f}});
    shaft(s, "bridge",
          (rod){head,
                head_point(s, .009f, .036f, .245f),
                head_point(s, .016f, -.002f, .342f),
                {.029f, .026f},
                .blend = .012f});
    muscle(s, "brow",
           (mass){head, .out = .053f, .up = .059f, .ahead = .238f, .radii = {.032f, .016f, .027f}, .yaw = 22,
                  .roll = -4, .blend = .016f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .028f, .hair = .009f, .lie = {.5f, -.6f, -1}});
    muscle(
        s, "masseter",
        (mass){head, .out = .068f, .down = .056f, .ahead = .15f, .radii = {.048f, .07f, .088f}, .yaw = -22});
    muscle(s, "throat", (mass){head, .down = .098f, .ahead = .125f, .radii = {.068f, .056f, .115f}});
}

void lion_head(sculpt *s, const quadruped *q, const individual *who) {
    bool young = is_young(who);
    skull(s, q->head);
    cupped_ears(s, (ear_build){.width = .08f,
                               .depth = .026f,
                               .thickness = .018f,
                               .facing = {.6f, -.1f, .87f},
                               .roundness = 1,
                               .stalk = .2f,
                               .hair = .003f});
    feline_eyes(s,
                (eye_design){{.059f, .038f, .238f},
                             .radius = young ? .023f : .02f,
                             .splay = 22,
                             .gaze = 6,
                             .slant = 5,
                             .width = .92f,
                             .height = young ? .62f : .54f},
                young ? 0 : .32f);
    feline_muzzle(s, q, &LION_MUZZLE);
}
