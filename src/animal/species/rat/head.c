/* The rat's head: a cone that runs out to a small bare nose far ahead of the chin, with bead eyes and thin
 * round ears. Places are in the head's frame. */
#include "animal/species/rat/rat.h"

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .005f, .hair = .0035f, .lie = {0, .1f, -1}});
    muscle(s, "cranium", (mass){head, .up = .001f, .ahead = .014f, .radii = {.0138f, .0135f, .021f}});
    muscle(s, "cheek",
           (mass){head, .out = .0065f, .down = .006f, .ahead = .016f, .radii = {.008f, .009f, .015f},
                  .yaw = -12, .blend = .003f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .003f, .hair = .0016f, .lie = {0, .1f, -1}});
    shaft(s, "snout",
          (rod){head, head_point(s, 0, .0022f, .027f), head_point(s, 0, -.0002f, .0485f), {.0102f, .0047f}});

    muscle(s, "whisker pad",
           (mass){head, .out = .0034f, .down = .0036f, .ahead = .0435f, .radii = {.004f, .0046f, .008f},
                  .yaw = -14, .blend = .0018f});
    groove(s, "split lip",
           (rod){head,
                 head_point(s, 0, -.004f, .0525f),
                 head_point(s, 0, -.0085f, .047f),
                 {.0004f, .0013f},
                 .blend = .0006f});
}

static void nose(sculpt *s, fauna_bone head) {
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(NOSE), .blend = .001f});
    muscle(s, "nose", (mass){head, .up = .0001f, .ahead = .0518f, .radii = {.0029f, .0019f, .0022f}});
    muscle(s, "septum", (mass){head, .down = .0016f, .ahead = .0522f, .radii = {.0012f, .0019f, .0014f}});
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(NOSTRIL), .blend = .0003f, .detail = true});
    groove(s, "nostril",
           (rod){head,
                 head_point(s, .0014f, -.0005f, .0537f),
                 head_point(s, .003f, .0002f, .0524f),
                 {.0006f, .0004f}});
}

static void lower_jaw(sculpt *s, fauna_bone jaw) {
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .002f, .hair = .0016f});
    shaft(s, "mandible",
          (rod){jaw,
                head_point(s, .002f, -.008f, .021f),
                head_point(s, .0005f, -.0085f, .0414f),
                {.0068f, .0027f}});
}

void rat_head(sculpt *s, const quadruped *q, bool young) {
    skull(s, q->head);
    nose(s, q->head);

    ear_build cup = {.width = .0155f,
                     .depth = .0048f,
                     .thickness = .001f,
                     .facing = {.8f, 0, .65f},
                     .part = FAUNA_PART_EAR};
    gnawer_ears(s, (spoon_build){cup, .widest = .56f, .root = .5f});
    sculpt_eyes(s, (eye_design){{.009f, .0053f, .0275f},
                                .radius = young ? .0034f : .0032f,
                                .splay = 56,
                                .gaze = 52,
                                .width = .98f,
                                .height = .76f,
                                .proud = true});
    lower_jaw(s, q->jaw);
    gnawer_teeth(s, (mouth_shape){.lip_line = -.0072f,
                                  .front = .0444f,
                                  .corner = .028f,
                                  .molar = {.0025f, .028f},
                                  .tooth = .0007f,
                                  .fang = .0048f});
    gnawer_whiskers(
        s, (whisker_build){
               {.003f, -.0022f, .045f}, .spread = .003f, .length = .042f, .cell = RAT_CELL, .columns = 3});
}
