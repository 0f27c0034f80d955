/* The rabbit's head: an egg with a Roman nose, full cheeks, large eyes set high on its sides, a split lip and
 * ears as long as itself. Places are in the head's frame. */
#include "animal/species/rabbit/rabbit.h"

static const v3 BACKWARD = {0, .1f, -1};

static void skull(sculpt *s, fauna_bone head, float plump) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .01f, .hair = .0035f, .lie = BACKWARD});
    muscle(s, "cranium", (mass){head, .up = .005f, .ahead = .028f, .radii = {.0255f, .028f, .038f}});
    shaft(s, "bridge",
          (rod){head,
                head_point(s, 0, .0105f, .054f),
                head_point(s, 0, -.0005f, .084f),
                {.02f, .0135f},
                .blend = .006f,
                .hair = .003f});
    muscle(s, "brow",
           (mass){head, .out = .0145f, .up = .02f, .ahead = .047f, .radii = {.008f, .006f, .017f},
                  .blend = .005f});
    muscle(s, "cheek",
           (mass){head, .out = .013f + .002f * plump, .down = .012f, .ahead = .04f,
                  .radii = {.0185f + .002f * plump, .025f + .0015f * plump, .034f}, .yaw = -10,
                  .blend = .007f, .hair = .0045f});
}

static void muzzle(sculpt *s, fauna_bone head, float plump) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .006f, .hair = .002f, .lie = BACKWARD});
    shaft(s, "upper jaw",
          (rod){head,
                head_point(s, .009f, -.006f, .058f),
                head_point(s, .005f, -.008f, .08f),
                {.016f + .001f * plump, .0115f}});
    muscle(s, "whisker pad",
           (mass){head, .out = .0078f, .down = .0135f, .ahead = .0855f,
                  .radii = {.009f + .0006f * plump, .0095f, .013f}, .yaw = -14, .blend = .003f});
    muscle(s, "nose",
           (mass){head, .down = .0015f, .ahead = .093f, .radii = {.0075f, .0062f, .0075f}, .blend = .002f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .0009f, .lie = BACKWARD});
    groove(s, "nostril",
           (rod){head,
                 head_point(s, .001f, -.0078f, .0985f),
                 head_point(s, .0085f, -.0022f, .0955f),
                 {.0007f, .0013f}});
    groove(s, "split lip",
           (rod){head, head_point(s, 0, -.009f, .0985f), head_point(s, 0, -.021f, .094f), {.0007f, .0022f}});
}

static void lower_jaw(sculpt *s, fauna_bone jaw) {
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .005f, .hair = .003f});
    shaft(s, "mandible",
          (rod){jaw,
                head_point(s, .005f, -.021f, .046f),
                head_point(s, .0012f, -.022f, .0845f),
                {.0145f, .007f}});
}

static void ears(sculpt *s, const quadruped *q, bool lop) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .006f, .hair = .0035f, .lie = {.3f, 1, -.4f}});
    if (lop)
        muscle(
            s, "crown",
            (mass){q->head, .up = .0225f, .ahead = .018f, .radii = {.026f, .0115f, .018f}, .blend = .008f});

    ear_build cup = {.width = lop ? .047f : .04f,
                     .depth = lop ? .009f : .014f,
                     .thickness = .004f,
                     .facing = lop ? V3(-1, 0, .15f) : V3(.85f, .1f, .6f),
                     .hair = lop ? .0035f : .0025f,
                     .part = lop ? FAUNA_PART_EAR : FAUNA_PART_BODY};
    gnawer_ears(s, (spoon_build){cup, .widest = lop ? .66f : .56f, .root = .42f, .arch = lop ? .031f : 0});
}

void rabbit_head(sculpt *s, const quadruped *q, const individual *who, float plump) {
    skull(s, q->head, plump);
    muzzle(s, q->head, plump);
    ears(s, q, who->traits.variant.id == RABBIT_LOP);
    sculpt_eyes(s, (eye_design){{.0195f, .0105f, .052f},
                                .radius = .0088f,
                                .splay = 66,
                                .gaze = 62,
                                .slant = -4,
                                .width = .92f,
                                .height = .68f});
    lower_jaw(s, q->jaw);
    gnawer_teeth(s, (mouth_shape){.lip_line = -.02f,
                                  .front = .0885f,
                                  .corner = .06f,
                                  .molar = {.006f, .06f},
                                  .tooth = .0016f,
                                  .fang = .0105f});
    gnawer_whiskers(
        s, (whisker_build){
               {.007f, -.011f, .085f}, .spread = .005f, .length = .058f, .cell = RABBIT_CELL, .columns = 2});
}
