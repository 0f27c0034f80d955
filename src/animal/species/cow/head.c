/* The cow's head: a broad flat forehead under a ridged poll, ears held out level, and a wide, wet, square
 * muzzle. Places are in the head's frame. */
#include "animal/species/cow/cow.h"

static void skull(sculpt *s, const quadruped *q, const cow_type *type) {
    fauna_bone head = q->head;
    float hair = minf(.6f * type->hair, .03f), heavy = 1 + .12f * type->beef;
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = hair, .lie = {.3f, 0, 1}});
    muscle(s, "cranium", (mass){head, .down = .01f, .ahead = .085f, .radii = {.1f, .085f, .11f}});
    muscle(s, "poll",
           (mass){head, .up = .042f, .ahead = .01f, .radii = {.085f, .036f, .04f}, .hair = 2 * hair + .02f});
    muscle(s, "forehead",
           (mass){head, .up = .042f - .4f * type->dish, .ahead = .15f, .radii = {.098f, .04f, .125f},
                  .hair = type->bull ? .022f : 1.2f * hair});
    muscle(s, "brow",
           (mass){head, .out = .085f, .up = .032f, .ahead = .166f, .radii = {.028f, .02f, .042f},
                  .blend = .018f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .022f, .hair = .7f * hair});
    shaft(s, "nasal bone",
          (rod){head,
                head_point(s, .018f, .02f - type->dish, .25f),
                head_point(s, .023f, .006f, .44f),
                {.048f, .045f}});
    muscle(s, "face", (mass){head, .down = .045f, .ahead = .31f, .radii = {.078f * heavy, .078f, .18f}});
    muscle(s, "cheek",
           (mass){head, .out = .052f * heavy, .down = .092f, .ahead = .18f,
                  .radii = {.048f * heavy, .105f, .12f}, .yaw = -6, .roll = -10});
    shaft(
        s, "mandible",
        (rod){q->jaw, head_point(s, .03f, -.155f, .21f), head_point(s, .02f, -.106f, .39f), {.045f, .036f}});
    muscle(s, "upper lip", (mass){head, .down = .036f, .ahead = .452f, .radii = {.099f, .06f, .074f}});
    shaft(s, "lip",
          (rod){head,
                head_point(s, .06f, -.062f, .46f),
                head_point(s, .045f, -.078f, .37f),
                {.026f, .022f},
                .blend = .012f});
    muscle(s, "ear root",
           (mass){head, .out = .085f, .down = .008f, .ahead = .04f, .radii = {.032f, .03f, .03f}});
}

/* The bare pad runs from between the nostrils down to the lip. */
static void muzzle(sculpt *s, const quadruped *q) {
    fauna_bone head = q->head;
    use(s, (clay){.tag = TAG(COW_MUZZLE), .blend = .012f});
    muscle(s, "muzzle",
           (mass){head, .down = .022f, .ahead = .492f, .radii = {.088f, .062f, .036f}, .pitch = 8});
    muscle(s, "nostril rim",
           (mass){head, .out = .06f, .up = .008f, .ahead = .47f, .radii = {.029f, .031f, .034f},
                  .blend = .008f});
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .009f});
    groove(s, "nostril",
           (rod){head, head_point(s, .056f, .006f, .492f), head_point(s, .06f, .004f, .508f), {.01f, .014f}});
    groove(
        s, "nostril wing",
        (rod){head, head_point(s, .066f, .012f, .501f), head_point(s, .084f, .028f, .466f), {.011f, .005f}});

    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .016f, .hair = .004f});
    shaft(s, "lower jaw",
          (rod){q->jaw, head_point(s, 0, -.1f, .33f), head_point(s, 0, -.1f, .455f), {.034f, .036f}});
    muscle(s, "lower lip", (mass){q->jaw, .92f, .up = .008f, .radii = {.077f, .028f, .066f}});
}

void cow_head(sculpt *s, const quadruped *q, const cow_type *type) {
    s->fineness[FAUNA_PART_JAW.id] = .65f;
    skull(s, q, type);
    muzzle(s, q);
    leaf_ears(s,
              (ear_build){.115f,
                          .042f,
                          .014f,
                          {.2f, .5f, .85f},
                          .roundness = .7f,
                          .stalk = .85f,
                          .hair = clampf(.5f * type->hair, .012f, .04f)},
              .004f);
    grazer_eyes(s, (eye_design){{.093f, .01f, .19f},
                                .radius = .025f + .2f * type->dish + (type->calf ? .002f : 0),
                                .splay = 60,
                                .gaze = 56,
                                .slant = -38,
                                .width = 1,
                                .height = type->bull ? .56f : .62f});
    grazer_teeth(
        s,
        (mouth_shape){
            .lip_line = -.083f, .front = .497f, .corner = .39f, .canine = {.038f, .478f}, .tooth = .008f},
        true);
}
