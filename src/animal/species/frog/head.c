/* The frog's head: a broad, flat wedge that is nearly all mouth, with the eyes raised on top and a bare
 * eardrum behind each. Places are in the head's frame. */
#include "animal/species/frog/frog.h"

/* Cuts the present part away above (1) or below (-1) the lips. */
static void cut_at_lips(sculpt *s, fauna_bone on, float side) {
    static const float STATIONS[] = {.075f, .034f, .024f, .015f, .006f, -.003f, -.012f, -.055f};
    const float half = .016f, wide = .045f;
    for (size_t i = 0; i + 1 < COUNT_OF(STATIONS); i++) {
        float front = STATIONS[i], back = STATIONS[i + 1], level = FROG_LIP_LINE + side * half;
        float high = level - frog_lip_droop(front), low = level - frog_lip_droop(back);
        slice(s, "lips",
              (web){on,
                    4,
                    {head_point(s, -wide, low, back), head_point(s, wide, low, back),
                     head_point(s, wide, high, front), head_point(s, -wide, high, front)},
                    .thickness = 2 * half,
                    .blend = .0007f});
    }
}

void frog_skull(sculpt *self, const frog *body) {
    fauna_bone head = body->head;
    use(self, (clay){.tag = TAG(HEAD), .blend = .005f});
    muscle(self, "skull",
           (mass){head, .up = FROG_LIP_LINE, .ahead = FROG_GAPE_CENTER.z,
                  .radii = {FROG_GAPE_WIDTH, .0205f, FROG_GAPE_LENGTH}});
    shaft(self, "canthus",
          (rod){head,
                head_point(self, .0115f, .003f, .028f),
                head_point(self, .003f, -.003f, .05f),
                {.0075f, .0055f}});
    muscle(self, "crown", (mass){head, .up = .005f, .ahead = .02f, .radii = {.014f, .0075f, .02f}});
    muscle(self, "temple",
           (mass){head, .out = .0165f, .down = .001f, .ahead = .008f, .radii = {.0105f, .013f, .02f}});
    cut_at_lips(self, head, -1);
    muscle(self, "angle of the jaw",
           (mass){head, .out = .0225f, .up = FROG_LIP_LINE - .004f, .back = .009f,
                  .radii = {.0085f, .011f, .011f}, .blend = .003f});
}

static void lower_jaw(sculpt *s, const frog *f) {
    use(s, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .006f});
    muscle(s, "mandible",
           (mass){f->jaw, .down = .005f, .ahead = .006f,
                  .radii = {FROG_GAPE_WIDTH - .0012f, .0115f, FROG_GAPE_LENGTH - .0008f}, .pitch = -4.5f});
    muscle(s, "throat",
           (mass){f->throat, .down = .008f, .back = .008f, .radii = {.0225f, .0135f, .03f}, .pitch = -20});
    muscle(s, "vocal sac", (mass){f->sac, .radii = {.012f, .0098f, .02f}, .pitch = -18, .blend = .004f});
    /* Most of this is cut away above the lips, until the throat is let down. */
    muscle(s, "air in the sac",
           (mass){f->throat, .up = .003f, .back = .001f, .radii = {.0255f, .023f, .029f}, .blend = .003f});
    cut_at_lips(s, f->jaw, 1);
    hollow(s, "gullet", (mass){f->jaw, .back = .05f, .radii = {.07f, .04f, .024f}});
    hollow(s, "floor of the mouth", (mass){f->jaw, .5f, .radii = {.018f, .0035f, .021f}, .blend = .002f});
    use(s, (clay){FAUNA_PART_TONGUE, TAG(TONGUE), .blend = .003f});
    muscle(s, "tongue", (mass){f->tongue, .5f, .down = .0015f, .radii = {.008f, .0036f, .011f}});
    muscle(s, "blade", (mass){f->tongue_tip, .45f, .down = .0015f, .radii = {.009f, .0036f, .011f}});
    /* Each half has a core within the other, so that the tongue holds together when it is drawn out. */
    v3 root = AT(s, f->tongue, .3f, .down = .0015f), end = AT(s, f->tongue_tip, .9f, .down = .0015f);
    shaft(s, "core", (rod){f->tongue, root, end, {.002f, .002f}, .blend = .0005f});
    shaft(s, "core", (rod){f->tongue_tip, root, end, {.002f, .002f}, .blend = .0005f});
    muscle(s, "lobe",
           (mass){f->tongue_tip, .7f, .out = .0055f, .down = .001f, .radii = {.006f, .0034f, .01f}});
}

static void nostrils(sculpt *s, fauna_bone head) {
    v3 at = onto_surface(s, FAUNA_PART_BODY, head_point(s, .004f, -.002f, .048f), V3(.8f, .8f, .4f), .02f);
    use(s, (clay){.tag = TAG(HEAD), .blend = .002f});
    sculpt_add(s, "nostril's rim", head, fauna_ellipsoid(v3_step(at, UP, -.0014f), v3_all(.0018f)), 0);
    use(s, (clay){.tag = TAG(NOSTRIL), .blend = .0005f});
    groove(s, "nostril",
           (rod){head, v3_step(at, LEFT, .0003f), v3_add(at, V3(.001f, .001f, 0)), {.001f, .001f}});
}

/* A fold of skin runs back from the eye, over the drum and down to the shoulder. */
static void eardrum(sculpt *s, fauna_bone head, float radius) {
    const float height = FROG_LIP_LINE + .003f + maxf(radius, .0065f), ahead = .0175f - radius;
    v3 outward = quat_apply(bone_frame(s, head), v3_unit(V3(1, .4f, .05f)));
    v3 center = onto_surface(s, FAUNA_PART_BODY, head_point(s, .015f, height - .0055f, ahead), outward, .03f);
    basis axes = quat_basis(quat_facing(outward, UP));
    s->face.ear = (ear_shape){center, axes, .width = 2 * radius};

    static const fauna_vec2 COURSE[] = {{-.8f, 1}, {.1f, 1.22f}, {1, .8f}, {1.35f, -.1f}, {1.45f, -1.2f}};
    curve fold = {head, 5, .radii = {.0013f, .0017f, .0017f, .0015f, .001f}, .steps = 2};
    for (size_t i = 0; i < fold.count; i++) {
        v3 under = v3_add(center, basis_apply(&axes, V3(COURSE[i].x * radius, COURSE[i].y * radius, -.007f)));
        fold.points[i] = v3_step(onto_surface(s, FAUNA_PART_BODY, under, outward, .02f), outward, -.0008f);
    }
    use(s, (clay){.tag = TAG(HEAD), .blend = .0014f, .mark = .3f * FROG_FOLD});
    sweep(s, "fold", fold);
}

static void raised_eyes(sculpt *s, fauna_bone head, float radius) {
    const v3 center = {.018f, .0094f, .0275f};
    use(s, (clay){.tag = TAG(HEAD), .blend = .005f});
    muscle(s, "upper lid",
           (mass){head, .out = center.x - .0022f, .up = center.y, .ahead = center.z - .0006f,
                  .radii = v3_scale(V3(1.15f, 1.08f, 1.48f), radius), .yaw = -22});
    sculpt_eyes(s, (eye_design){center, radius, .splay = 58, .gaze = 57, .slant = -4, .width = 1,
                                .height = .66f, .proud = true, .shuts_upward = true});
}

void frog_face(sculpt *self, const frog *body, const individual *who) {
    /* A male bullfrog's drum is far wider than his eye. */
    bool small_drum = is_young(who) || is_common_frog(&who->traits);
    eardrum(self, body->head, small_drum ? .0046f : is_male(who) ? .0084f : .0062f);
    nostrils(self, body->head);
    raised_eyes(self, body->head, is_young(who) ? .0083f : .0076f);
    lower_jaw(self, body);
}
