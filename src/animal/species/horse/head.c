/* The horse's head: a flat forehead with the eyes at its corners, a long straight face, round jowls, and a
 * soft muzzle with flaring nostrils. Places are in the head's frame. */
#include "animal/species/horse/horse.h"

static const float HAIR = .003f;

/* `profile` is how far the middle of the face bulges: a Roman nose, or below 0 a dished one. */
static void skull(sculpt *s, fauna_bone head, float profile) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = HAIR});
    muscle(s, "cranium", (mass){head, .ahead = .085f, .radii = {.08f, .072f, .11f}});
    muscle(s, "forehead",
           (mass){head, .up = .032f, .ahead = .19f, .radii = {.086f, .044f, .13f}, .blend = .02f});
    shaft(s, "nasal bone",
          (rod){head,
                head_point(s, 0, .026f + profile, .27f),
                head_point(s, 0, .016f, .52f),
                {.046f, .03f},
                .blend = .018f});
    muscle(
        s, "face",
        (mass){head, .down = .035f, .ahead = .33f, .radii = {.062f, .078f, .2f}, .pitch = -5, .blend = .02f});
    muscle(s, "jowl",
           (mass){head, .out = .052f, .down = .098f, .ahead = .195f, .radii = {.045f, .112f, .122f},
                  .yaw = -5, .roll = -9, .blend = .008f});
    shaft(s, "facial crest",
          (rod){head,
                head_point(s, .083f, -.02f, .19f),
                head_point(s, .058f, -.022f, .335f),
                {.013f, .009f},
                .blend = .016f});
    muscle(s, "brow",
           (mass){head, .out = .077f, .up = .04f, .ahead = .178f, .radii = {.026f, .018f, .036f},
                  .blend = .014f});
    hollow(s, "temple",
           (mass){head, .out = .085f, .up = .066f, .ahead = .12f, .radii = {.018f, .016f, .024f},
                  .blend = .018f});
}

static void muzzle(sculpt *s, const quadruped *q) {
    fauna_bone head = q->head;
    use(s, (clay){.tag = TAG(HEAD), .blend = .02f, .hair = HAIR});
    shaft(
        s, "mandible",
        (rod){q->jaw, head_point(s, .034f, -.155f, .25f), head_point(s, .012f, -.09f, .47f), {.028f, .024f}});
    muscle(s, "cheek",
           (mass){head, .out = .026f, .down = .066f, .ahead = .43f, .radii = {.028f, .04f, .1f}, .pitch = -8,
                  .blend = .014f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f});
    muscle(s, "muzzle", (mass){head, .down = .022f, .ahead = .53f, .radii = {.055f, .055f, .074f}});
    muscle(s, "upper lip",
           (mass){head, .down = .041f, .ahead = .572f, .radii = {.047f, .032f, .043f}, .blend = .012f});
    muscle(s, "nostril rim",
           (mass){head, .out = .037f, .up = .012f, .ahead = .55f, .radii = {.025f, .03f, .038f}, .pitch = 25,
                  .blend = .008f});
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .006f});
    groove(
        s, "nostril",
        (rod){head, head_point(s, .039f, .006f, .555f), head_point(s, .049f, .008f, .574f), {.013f, .018f}});
    groove(
        s, "false nostril",
        (rod){head, head_point(s, .046f, .016f, .568f), head_point(s, .053f, .03f, .538f), {.013f, .005f}});

    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .016f});
    shaft(s, "lower jaw",
          (rod){q->jaw, head_point(s, 0, -.09f, .42f), head_point(s, 0, -.086f, .52f), {.032f, .032f}});
    muscle(s, "lower lip", (mass){q->jaw, .95f, .up = .012f, .radii = {.046f, .024f, .056f}});
    muscle(s, "chin", (mass){q->jaw, .89f, .down = .013f, .radii = {.034f, .029f, .034f}, .blend = .01f});
}

void horse_head(sculpt *s, const quadruped *q, individual *who) {
    bool young = is_young(who);
    s->fineness[FAUNA_PART_JAW.id] = s->fineness[FAUNA_PART_EAR.id] = .6f;
    skull(s, q->head, young ? -.006f : stream_between(&who->body, -.005f, .007f));
    muzzle(s, q);
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = HAIR});
    muscle(s, "ear root",
           (mass){q->head, .out = .057f, .up = .036f, .ahead = .026f, .radii = {.028f, .03f, .03f}});
    cupped_ears(s, (ear_build){.width = .072f,
                               .depth = .042f,
                               .thickness = .011f,
                               .facing = {.6f, .5f, .65f},
                               .roundness = .15f,
                               .stalk = .55f,
                               .hair = .005f,
                               .part = FAUNA_PART_EAR});
    grazer_eyes(s, (eye_design){{.081f, .014f, .195f},
                                .radius = young ? .026f : .024f,
                                .splay = 66,
                                .gaze = 62,
                                .slant = -14,
                                .width = 1,
                                .height = .56f});
    teeth_and_tongue(s, (mouth_shape){.lip_line = -.068f,
                                      .front = .578f,
                                      .corner = .48f,
                                      .canine = {.028f, .556f},
                                      .molar = {.024f, .47f},
                                      .tooth = .008f});
}
