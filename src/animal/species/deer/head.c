/* The deer's head: a fine wedge from wide-set dark eyes to a wet black nose, under great leaf-shaped ears.
 * Places are in the head's frame. */
#include "animal/species/deer/deer.h"

static void skull(sculpt *s, const quadruped *q) {
    fauna_bone head = q->head;
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = .005f});
    muscle(s, "cranium", (mass){head, .up = .008f, .ahead = .05f, .radii = {.05f, .046f, .062f}});
    muscle(s, "forehead",
           (mass){head, .up = .023f, .ahead = .102f, .radii = {.043f, .027f, .058f}, .pitch = 12,
                  .blend = .012f});
    muscle(s, "cheek",
           (mass){head, .out = .022f, .down = .028f, .ahead = .088f, .radii = {.027f, .046f, .064f},
                  .yaw = -6, .blend = .012f});
    muscle(s, "brow",
           (mass){head, .out = .035f, .up = .028f, .ahead = .106f, .radii = {.014f, .01f, .024f},
                  .blend = .01f});
    muscle(s, "ear root",
           (mass){head, .out = .038f, .up = .023f, .ahead = .018f, .radii = {.017f, .016f, .016f},
                  .blend = .01f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .012f, .hair = .003f});
    shaft(s, "nasal bone",
          (rod){head, head_point(s, 0, .011f, .135f), head_point(s, 0, -.002f, .245f), {.028f, .0215f}});
    shaft(s, "upper jaw",
          (rod){head,
                head_point(s, .011f, -.014f, .13f),
                head_point(s, .008f, -.014f, .225f),
                {.031f, .0215f},
                .blend = .008f});
    muscle(s, "upper lip",
           (mass){head, .down = .018f, .ahead = .241f, .radii = {.028f, .018f, .03f}, .blend = .006f});
    grazer_muscle(s, "buccinator",
                  (spindle){q->jaw, head_point(s, 0, -.03f, .09f), head_point(s, 0, -.026f, .215f), .02f,
                            .025f, .blend = .003f});
    shaft(s, "mandible",
          (rod){q->jaw,
                head_point(s, .013f, -.05f, .1f),
                head_point(s, .005f, -.037f, .19f),
                {.017f, .015f},
                .blend = .008f});
}

static void nose(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(NOSE), .blend = .0025f});
    muscle(s, "nose", (mass){head, .up = .001f, .ahead = .257f, .radii = {.0235f, .0155f, .017f}});
    muscle(s, "philtrum", (mass){head, .down = .013f, .ahead = .263f, .radii = {.015f, .014f, .01f}});
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .002f, .detail = true});
    groove(
        s, "nostril",
        (rod){
            head, head_point(s, .013f, -.001f, .274f), head_point(s, .025f, .006f, .256f), {.0056f, .0028f}});
}

static void lower_jaw(sculpt *s, fauna_bone jaw) {
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .008f, .hair = .003f});
    shaft(s, "lower jaw",
          (rod){jaw, head_point(s, 0, -.037f, .17f), head_point(s, 0, -.037f, .243f), {.016f, .0135f}});
    muscle(s, "lower lip", (mass){jaw, .88f, .up = .007f, .radii = {.022f, .012f, .031f}, .blend = .005f});
}

void deer_head(sculpt *s, const quadruped *q, bool young) {
    s->fineness[FAUNA_PART_JAW.id] = .65f;
    skull(s, q);
    nose(s, q->head);
    lower_jaw(s, q->jaw);
    leaf_ears(
        s, (ear_build){.076f, .028f, .007f, {.6f, .1f, .8f}, .roundness = .45f, .stalk = .9f, .hair = .006f},
        .003f);
    grazer_eyes(s, (eye_design){{.037f, .016f, .114f},
                                .radius = young ? .0155f : .0145f,
                                .splay = 56,
                                .gaze = 52,
                                .slant = 6,
                                .width = 1,
                                .height = young ? .6f : .52f});
    grazer_teeth(
        s,
        (mouth_shape){
            .lip_line = -.032f, .front = .255f, .corner = .195f, .canine = {.011f, .247f}, .tooth = .0038f},
        true);
}
