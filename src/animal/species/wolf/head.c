/* The wolf's head: a broad, flat brow, a shallow stop, a long deep muzzle, slanted eyes and flaring cheeks.
 * Places are in the head's frame. */
#include "animal/species/wolf/wolf.h"

static const v3 BACKWARD = {0, .25f, -1};

static void skull(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .025f, .hair = .014f, .lie = BACKWARD});
    muscle(s, "cranium", (mass){head, .up = .018f, .ahead = .056f, .radii = {.074f, .062f, .078f}});
    muscle(s, "forehead",
           (mass){head, .up = .034f, .ahead = .106f, .radii = {.048f, .034f, .05f}, .pitch = 20,
                  .blend = .016f, .hair = .01f});
    muscle(s, "cheekbone",
           (mass){head, .out = .046f, .down = .002f, .ahead = .098f, .radii = {.027f, .032f, .052f},
                  .yaw = -26, .blend = .016f, .hair = .012f});
    muscle(s, "brow",
           (mass){head, .out = .029f, .up = .046f, .ahead = .128f, .radii = {.019f, .011f, .018f}, .roll = -4,
                  .blend = .012f, .hair = .007f});
}

static void muzzle(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .012f, .hair = .004f, .lie = BACKWARD});
    shaft(s, "bridge",
          (rod){head, head_point(s, 0, .008f, .145f), head_point(s, 0, -.003f, .238f), {.027f, .02f}});
    shaft(s, "upper jaw",
          (rod){head,
                head_point(s, .016f, -.015f, .135f),
                head_point(s, .0095f, -.016f, .226f),
                {.028f, .0205f},
                .blend = .008f});
    muscle(s, "whisker pad",
           (mass){head, .out = .0145f, .down = .028f, .ahead = .234f, .radii = {.0175f, .0205f, .0255f},
                  .blend = .006f});
    muscle(s, "upper lip",
           (mass){head, .down = .031f, .ahead = .238f, .radii = {.012f, .013f, .018f}, .blend = .003f});
    muscle(s, "flew",
           (mass){head, .out = .0265f, .down = .035f, .ahead = .192f, .radii = {.0115f, .018f, .052f},
                  .yaw = -9, .pitch = -2, .blend = .008f});
}

static void cheek_ruff(sculpt *s, fauna_bone head, float fullness) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = .022f, .lie = {.5f, -.4f, -1}});
    muscle(
        s, "cheek",
        (mass){head, .out = .038f, .down = .036f, .ahead = .088f, .radii = {.033f, .037f, .06f}, .yaw = -26});
    muscle(s, "throat",
           (mass){head, .down = .056f, .ahead = .05f, .radii = {.056f, .042f, .075f}, .pitch = -15,
                  .hair = .035f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = .062f, .lie = {.6f, -.7f, -1}});
    muscle(s, "cheek ruff",
           (mass){head, .out = .075f * fullness, .down = .028f * fullness, .ahead = .04f - .022f * fullness,
                  .radii = v3_scale(V3(.028f, .062f, .066f), fullness), .yaw = -16, .roll = 4});
}

/* `tip` is the centre of its front. */
static void nose(sculpt *s, fauna_bone head, v3 tip, float width) {
    float w = width / 2;
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(NOSE), .blend = .3f * w});
    muscle(s, "nose",
           (mass){head, .up = tip.y + .42f * w, .ahead = tip.z - 1.0f * w,
                  .radii = {.8f * w, .5f * w, .98f * w}});
    muscle(s, "nose wing",
           (mass){head, .out = .52f * w, .up = tip.y + .05f * w, .ahead = tip.z - .7f * w,
                  .radii = {.46f * w, .52f * w, .62f * w}, .roll = -20});
    muscle(s, "septum",
           (mass){head, .up = tip.y - .3f * w, .ahead = tip.z - .52f * w,
                  .radii = {.38f * w, .58f * w, .42f * w}, .pitch = 15});
    use(s, (clay){FAUNA_PART_APPENDAGE, TAG(NOSTRIL), .blend = .12f * w, .detail = true});
    v3 nostril = head_point(s, .45f * w, tip.y - .02f * w, tip.z - .18f * w);
    groove(s, "nostril",
           (rod){head, head_point(s, .42f * w, tip.y, tip.z - .32f * w), nostril, {.2f * w, .24f * w}});
    /* The slit follows the wing's surface, where a straight cut would tunnel through it. */
    v3 bend = head_point(s, .82f * w, tip.y, tip.z - .24f * w);
    groove(s, "nostril slit", (rod){head, nostril, bend, {.13f * w, .1f * w}});
    groove(
        s, "nostril slit",
        (rod){head, bend, head_point(s, 1.03f * w, tip.y + .1f * w, tip.z - .62f * w), {.1f * w, .07f * w}});
}

static void lower_jaw(sculpt *s, fauna_bone jaw) {
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .012f, .hair = .006f});
    shaft(
        s, "mandible",
        (rod){jaw, head_point(s, .019f, -.054f, .09f), head_point(s, .006f, -.052f, .226f), {.024f, .0135f}});
    muscle(s, "chin", (mass){jaw, .93f, .radii = {.016f, .0145f, .02f}, .blend = .006f});
}

void wolf_head(sculpt *s, const quadruped *q, bool young) {
    skull(s, q->head);
    muzzle(s, q->head);
    cheek_ruff(s, q->head, young ? .6f : 1);
    cupped_ears(s, (ear_build){.width = .07f,
                               .depth = .03f,
                               .thickness = .015f,
                               .facing = {.5f, 0, .87f},
                               .roundness = young ? .6f : .4f,
                               .hair = .012f,
                               .tufted = true});
    sculpt_eyes(s, (eye_design){{.0345f, .03f, .1305f},
                                .radius = young ? .0138f : .0125f,
                                .splay = 27,
                                .gaze = 11,
                                .slant = young ? 7 : 15,
                                .width = .9f,
                                .height = young ? .6f : .46f});
    nose(s, q->head, V3(0, -.004f, .268f), .039f);
    lower_jaw(s, q->jaw);
    teeth_and_tongue(s, (mouth_shape){.lip_line = -.0478f,
                                      .front = .242f,
                                      .corner = .12f,
                                      .canine = {.0125f, .226f},
                                      .molar = {.023f, .15f},
                                      .tooth = .0045f,
                                      .fang = .016f});
}
