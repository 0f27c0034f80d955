/* The horse's head: a flat forehead with the eyes at its corners, a long straight face, round jowls, and a
 * soft muzzle with flaring nostrils. Places are in the head's frame. */
#include "animal/species/horse/horse.h"

static const float HAIR = .0018f;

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
        (mass){head, .down = .035f, .ahead = .34f, .radii = {.062f, .08f, .22f}, .pitch = -5, .blend = .02f});
    muscle(s, "jowl",
           (mass){head, .out = .055f, .down = .102f, .ahead = .195f, .radii = {.042f, .112f, .125f},
                  .yaw = -5, .roll = -5, .blend = .009f});
    muscle(s, "parotid",
           (mass){head, .out = .047f, .down = .018f, .ahead = .125f, .radii = {.04f, .055f, .08f},
                  .blend = .028f});
    muscle(s, "lacrimal",
           (mass){head, .out = .048f, .up = .012f, .ahead = .26f, .radii = {.027f, .034f, .075f}, .yaw = -14,
                  .blend = .016f});
    shaft(s, "facial crest",
          (rod){head,
                head_point(s, .079f, -.016f, .2f),
                head_point(s, .056f, -.02f, .335f),
                {.014f, .008f},
                .blend = .024f});
    muscle(s, "brow",
           (mass){head, .out = .074f, .up = .035f, .ahead = .178f, .radii = {.025f, .018f, .04f},
                  .blend = .016f});
    hollow(s, "temple",
           (mass){head, .out = .085f, .up = .066f, .ahead = .12f, .radii = {.018f, .016f, .024f},
                  .blend = .018f});
}

static void muzzle(sculpt *s, const quadruped *q) {
    fauna_bone head = q->head;
    use(s, (clay){.tag = TAG(HEAD), .blend = .02f, .hair = HAIR});
    shaft(s, "mandible",
          (rod){q->jaw,
                head_point(s, .032f, -.16f, .25f),
                head_point(s, .012f, -.09f, .47f),
                {.028f, .024f},
                .blend = .026f});
    muscle(s, "cheek",
           (mass){head, .out = .026f, .down = .066f, .ahead = .43f, .radii = {.025f, .036f, .1f}, .pitch = -8,
                  .blend = .02f});
    /* It lies within the face until the jaw drops, and then keeps the gape short. */
    grazer_muscle(s, "buccinator",
                  (spindle){q->jaw, head_point(s, 0, -.09f, .13f), head_point(s, 0, -.056f, .515f), .045f,
                            .066f, .blend = .014f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f});
    muscle(s, "muzzle", (mass){head, .down = .022f, .ahead = .53f, .radii = {.055f, .055f, .074f}});
    muscle(s, "upper lip",
           (mass){head, .down = .045f, .ahead = .57f, .radii = {.048f, .034f, .045f}, .blend = .012f});
    shaft(s, "lip",
          (rod){head,
                head_point(s, .028f, -.06f, .56f),
                head_point(s, .032f, -.07f, .48f),
                {.019f, .016f},
                .blend = .008f});
    muscle(s, "nostril rim",
           (mass){head, .out = .036f, .up = .008f, .ahead = .552f, .radii = {.025f, .031f, .04f}, .pitch = 25,
                  .blend = .012f});
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .009f});
    groove(s, "nostril",
           (rod){head, head_point(s, .036f, .001f, .56f), head_point(s, .046f, .002f, .58f), {.012f, .017f}});
    groove(
        s, "false nostril",
        (rod){head, head_point(s, .045f, .01f, .574f), head_point(s, .053f, .027f, .546f), {.012f, .005f}});

    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .016f});
    shaft(s, "lower jaw",
          (rod){q->jaw, head_point(s, 0, -.084f, .42f), head_point(s, 0, -.084f, .52f), {.028f, .032f}});
    muscle(s, "lower lip", (mass){q->jaw, .96f, .up = .009f, .radii = {.044f, .023f, .056f}});
    muscle(s, "chin", (mass){q->jaw, .91f, .down = .008f, .radii = {.035f, .028f, .038f}, .blend = .012f});
}

void horse_head(sculpt *s, const quadruped *q, individual *who) {
    bool young = is_young(who);
    s->fineness[FAUNA_PART_JAW.id] = .6f;
    skull(s, q->head, young ? -.006f : stream_between(&who->body, -.005f, .007f));
    muzzle(s, q);
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = HAIR});
    muscle(s, "ear root",
           (mass){q->head, .out = .056f, .up = .03f, .ahead = .026f, .radii = {.026f, .026f, .028f}});
    leaf_ears(
        s, (ear_build){.068f, .036f, .011f, {.6f, .5f, .65f}, .roundness = .1f, .stalk = .5f, .hair = .005f},
        .005f);
    grazer_eyes(s, (eye_design){{.08f, .012f, .195f},
                                .radius = young ? .028f : .0255f,
                                .splay = 66,
                                .gaze = 62,
                                .slant = -26,
                                .width = 1,
                                .height = .6f});
    grazer_teeth(
        s,
        (mouth_shape){
            .lip_line = -.073f, .front = .585f, .corner = .48f, .canine = {.026f, .566f}, .tooth = .008f},
        false);
}
