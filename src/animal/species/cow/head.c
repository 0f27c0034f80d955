/* The cow's head: a broad flat forehead under a ridged poll, ears held out level, and a wide, wet, square
 * muzzle. Places are in the head's frame. */
#include "animal/species/cow/cow.h"

static void skull(sculpt *s, const quadruped *q, const cow_type *type) {
    fauna_bone head = q->head;
    float hair = minf(.6f * type->hair, .03f), heavy = 1 + .12f * type->beef;
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = hair, .lie = {.3f, 0, 1}});
    muscle(s, "cranium", (mass){head, .down = .01f, .ahead = .085f, .radii = {.1f, .085f, .11f}});
    muscle(s, "poll",
           (mass){head, .up = .042f, .ahead = .01f, .radii = {.078f, .038f, .042f}, .hair = 2 * hair + .02f});
    muscle(s, "forehead",
           (mass){head, .up = .042f - .4f * type->dish, .ahead = .15f, .radii = {.098f, .04f, .125f},
                  .hair = type->bull ? .035f : 1.5f * hair});
    muscle(
        s, "brow",
        (mass){head, .out = .09f, .up = .04f, .ahead = .172f, .radii = {.029f, .022f, .04f}, .blend = .016f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .022f, .hair = .7f * hair});
    shaft(
        s, "nasal bone",
        (rod){
            head, head_point(s, 0, .018f - type->dish, .25f), head_point(s, 0, .006f, .44f), {.056f, .052f}});
    muscle(s, "face", (mass){head, .down = .045f, .ahead = .31f, .radii = {.078f * heavy, .078f, .18f}});
    muscle(s, "cheek",
           (mass){head, .out = .052f * heavy, .down = .092f, .ahead = .18f,
                  .radii = {.048f * heavy, .105f, .12f}, .yaw = -6, .roll = -10});
    shaft(
        s, "mandible",
        (rod){q->jaw, head_point(s, .03f, -.155f, .21f), head_point(s, .02f, -.106f, .39f), {.045f, .036f}});
    muscle(s, "upper lip", (mass){head, .down = .036f, .ahead = .452f, .radii = {.085f, .054f, .066f}});
    muscle(s, "ear root",
           (mass){head, .out = .1f, .down = .005f, .ahead = .043f, .radii = {.035f, .028f, .028f}});
}

/* The bare pad runs from between the nostrils down to the lip. */
static void muzzle(sculpt *s, const quadruped *q) {
    fauna_bone head = q->head;
    use(s, (clay){.tag = TAG(COW_MUZZLE), .blend = .012f});
    muscle(s, "muzzle",
           (mass){head, .down = .022f, .ahead = .49f, .radii = {.072f, .064f, .038f}, .pitch = -12});
    muscle(s, "nostril rim",
           (mass){head, .out = .049f, .up = .008f, .ahead = .478f, .radii = {.029f, .031f, .034f},
                  .blend = .008f});
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .005f});
    groove(
        s, "nostril",
        (rod){head, head_point(s, .044f, .006f, .494f), head_point(s, .048f, .006f, .513f), {.012f, .017f}});
    groove(
        s, "nostril wing",
        (rod){head, head_point(s, .053f, .012f, .507f), head_point(s, .072f, .026f, .484f), {.013f, .006f}});

    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .016f, .hair = .004f});
    shaft(s, "lower jaw",
          (rod){q->jaw, head_point(s, 0, -.106f, .33f), head_point(s, 0, -.1f, .455f), {.042f, .036f}});
    muscle(s, "lower lip", (mass){q->jaw, .9f, .up = .008f, .radii = {.068f, .03f, .068f}});
}

void cow_head(sculpt *s, const quadruped *q, const cow_type *type) {
    s->fineness[FAUNA_PART_JAW.id] = s->fineness[FAUNA_PART_EAR.id] = .65f;
    skull(s, q, type);
    muzzle(s, q);
    cupped_ears(s, (ear_build){.width = .115f,
                               .depth = .05f,
                               .thickness = .018f,
                               .facing = {.2f, .5f, .85f},
                               .roundness = .4f,
                               .stalk = 1,
                               .hair = clampf(type->hair, .014f, .04f),
                               .part = FAUNA_PART_EAR});
    grazer_eyes(s, (eye_design){{.092f, .012f, .19f},
                                .radius = .024f + .2f * type->dish + (type->calf ? .002f : 0),
                                .splay = 60,
                                .gaze = 56,
                                .slant = -12,
                                .width = 1,
                                .height = type->bull ? .5f : .6f});
    teeth_and_tongue(s, (mouth_shape){.lip_line = -.083f,
                                      .front = .488f,
                                      .corner = .39f,
                                      .canine = {.04f, .465f},
                                      .molar = {.03f, .385f},
                                      .tooth = .008f});
}
