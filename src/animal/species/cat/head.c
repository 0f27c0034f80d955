/* The cat's head: a round skull wider than it is tall, great forward eyes, a tiny muzzle and tall pointed
 * ears. Places are in the head's frame. */
#include "animal/species/cat/cat.h"

const muzzle_build CAT_MUZZLE = {
    .nose = {0, -.0098f, .0896f},
    .nose_width = .0115f,
    .pad = {.0062f, -.0172f, .0786f},
    .pad_radii = {.0084f, .0072f, .0082f},
    .chin = {0, -.0256f, .075f},
    .chin_radii = {.009f, .0058f, .0085f},
    .corner = {.018f, -.0235f, .06f},
    .fang = .0072f,
    .hair = .0014f,
    .whisker_length = .052f,
    .whisker_droop = .2f,
};

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .008f, .hair = .003f, .lie = {0, .4f, -1}});
    muscle(s, "cranium", (mass){head, .up = .005f, .ahead = .036f, .radii = {.033f, .028f, .035f}});
    muscle(s, "forehead",
           (mass){head, .up = .014f, .ahead = .056f, .radii = {.023f, .015f, .019f}, .pitch = 25});
    muscle(s, "cheekbone",
           (mass){head, .out = .019f, .down = .005f, .ahead = .054f, .radii = {.0135f, .013f, .018f},
                  .yaw = -25});
    use(s, (clay){.tag = TAG(HEAD), .blend = .006f, .hair = .0015f, .lie = {0, .6f, -1}});
    shaft(s, "bridge",
          (rod){head, head_point(s, 0, .006f, .068f), head_point(s, 0, -.0085f, .0825f), {.008f, .0052f}});
    muscle(s, "upper jaw", (mass){head, .down = .01f, .ahead = .068f, .radii = {.0145f, .012f, .0145f}});
    muscle(s, "brow",
           (mass){head, .out = .0145f, .up = .0155f, .ahead = .0645f, .radii = {.011f, .006f, .008f},
                  .yaw = 20, .roll = 12, .blend = .004f});
}

static void cheeks(sculpt *s, fauna_bone head, float fullness) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .008f, .hair = .007f, .lie = {.8f, -.5f, -1}});
    muscle(s, "jowl",
           (mass){head, .out = .02f * fullness, .down = .0105f, .ahead = .039f,
                  .radii = {.0175f, .018f * fullness, .024f}, .yaw = -28});
    muscle(s, "throat", (mass){head, .down = .021f, .ahead = .036f, .radii = {.02f, .0145f, .027f}});
}

/* Wisps that grow across the opening from its inner edge. */
static void ear_furnishings(sculpt *s, fauna_bone ear) {
    use(s,
        (clay){
            .tag = TAG(EAR), .blend = .0028f, .hair = .006f, .lie = {1, .7f, 0}, .mark = 1, .detail = true});
    for (int i = 0; i < 4; i++) {
        float at = .15f + .13f * (float)i, edge = -.0135f + .0017f * (float)i;
        shaft(s, "ear wisp",
              (rod){ear,
                    AT(s, ear, at, .out = edge, .ahead = .002f),
                    AT(s, ear, at + .1f + .04f * (float)i, .out = i % 2 ? -.003f : .001f, .back = .003f),
                    {.0015f, .0007f}});
    }
}

void cat_head(sculpt *s, const quadruped *q, const individual *who) {
    bool young = is_young(who);
    skull(s, q->head);
    cheeks(s, q->head, young ? .92f : is_male(who) ? 1.1f : .98f);
    cupped_ears(s, (ear_build){.width = .031f,
                               .depth = .017f,
                               .thickness = .0036f,
                               .facing = {.66f, -.1f, .75f},
                               .roundness = young ? .25f : .1f,
                               .hair = .003f});
    ear_furnishings(s, q->ear);
    feline_eyes(s,
                (eye_design){{.0158f, .005f, .0638f},
                             .radius = young ? .0093f : .0088f,
                             .splay = 17,
                             .gaze = 5,
                             .slant = young ? 8 : 14,
                             .width = .86f,
                             .height = young ? .68f : .62f},
                0);
    feline_muzzle(s, q, &CAT_MUZZLE);
}
