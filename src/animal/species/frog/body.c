/* The frog's frame: a short, neckless trunk propped on bowed arms, a back that breaks at the sacral hump, and
 * great legs folded beside it. */
#include "animal/species/frog/frog.h"

static const char *const VARIANTS[FROG_VARIANTS] = {"bullfrog", "bullfrog-pale", "common-frog"};

static const frog_joints JOINTS = {
    .vent = {0, .015f, -.064f},
    .sacrum = {0, .044f, -.029f},
    .withers = {0, .051f, -.003f},
    .poll = {0, .058f, .018f},
    .head_pitch = -11,
    .head_length = .058f,
    .jaw_hinge = {0, FROG_LIP_LINE, .002f},
    .chin = {0, FROG_LIP_LINE, .056f},
    .fore = {{.023f, .036f, .009f}, {.042f, .023f, .013f}, {.033f, .006f, .029f}, {.0275f, .003f, .035f}},
    .hind = {{.009f, .018f, -.056f},
             {.055f, .028f, -.012f},
             {.03f, .0115f, -.074f},
             {.051f, .0055f, -.046f},
             {.0565f, .0035f, -.035f}},
};

static void trunk(sculpt *s, const frog *f, float girth) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .009f});
    muscle(s, "chest",
           (mass){f->chest, .45f, .down = .011f, .radii = {.029f, .0225f, .029f}, .blend = .006f});
    /* It carries on the line of the lower jaw, which is a part of its own and cannot blend. */
    muscle(s, "gorge",
           (mass){f->head, .down = .0195f, .back = .011f, .radii = {.0282f, .0168f, .02f}, .blend = .003f});
    muscle(s, "belly",
           (mass){f->back, .1f, .down = .0165f, .radii = {.037f * girth, .0245f, .04f}, .pitch = -6});
    muscle(s, "back", (mass){f->back, .6f, .radii = {.024f, .0135f, .032f}, .blend = .006f});
    muscle(s, "pelvis", (mass){f->hips, .62f, .down = .002f, .radii = {.018f, .0145f, .021f}});
    shaft(s, "ilium",
          (rod){f->hips,
                AT(s, f->hips, 0, .out = .0085f, .up = .0075f, .back = .001f),
                AT(s, f->hips, .88f, .out = .003f, .up = .007f),
                {.0066f, .0055f},
                .blend = .009f});
}

/* The common frog has a ridge down each side of its back, from the eye to the hip. */
static void ridges(sculpt *s, const frog *f) {
    static const fauna_vec2 COURSE[] = {{.0175f, .031f}, {.017f, .018f},   {.0175f, .006f},  {.0185f, -.008f},
                                        {.019f, -.02f},  {.0175f, -.031f}, {.0145f, -.042f}, {.011f, -.053f}};
    enum { POINTS = COUNT_OF(COURSE) };
    v3 points[POINTS];
    for (size_t i = 0; i < POINTS; i++) {
        v3 above = V3(COURSE[i].x, .085f, COURSE[i].y);
        points[i] = v3_step(onto_surface(s, FAUNA_PART_BODY, above, V3(0, -1, 0), .07f), UP, -.0005f);
    }
    use(s, (clay){.tag = TAG(TRUNK), .blend = .0013f, .mark = FROG_FOLD});
    const fauna_bone carriers[POINTS - 1] = {f->head, f->chest, f->chest, f->back, f->back, f->hips, f->hips};
    for (size_t i = 0; i + 1 < POINTS; i++)
        shaft(s, "ridge", (rod){carriers[i], points[i], points[i + 1], {.0014f, .0014f}});
}

static void vary(sculpt *s, const frog *f, individual *who) {
    bool young = is_young(who), common = is_common_frog(&who->traits);
    stream *dice = &who->body;
    float snout = draw_factor(dice, .14f) * (young ? .8f : 1) * (common ? .88f : 1);
    stretch_between(s, f->head, head_point(s, 0, 0, .034f), head_point(s, 0, 0, .058f), snout);
    float head = draw_factor(dice, .04f) * (young ? 1.16f : 1) * (common ? .93f : 1);
    scale_from(s, f->head, rig_head(s->rig, f->jaw), head);
    float legs = draw_factor(dice, .06f) * (young ? .92f : 1) * (common ? 1.05f : 1);
    scale_from(s, f->femur, v3_across(rig_head(s->rig, f->femur), UP), legs);
    fatten(s, TAG(TRUNK), draw_factor(dice, .03f) * (common ? .96f : 1));
}

static void shape(sculpt *s, individual *who) {
    bool young = is_young(who), common = is_common_frog(&who->traits);
    float girth = draw_factor(&who->body, .1f) * (young ? .86f : is_male(who) ? .92f : .96f);
    float brawn = (young ? .86f : .94f) * (common ? .96f : 1);
    s->stature = .96f;
    frog f = frog_rig(s, &JOINTS);
    frog_skull(s, &f);
    trunk(s, &f, girth);
    if (common)
        ridges(s, &f);
    frog_face(s, &f, who);
    /* A male has thick forearms to clasp with. */
    frog_limbs(s, &f,
               (frog_build){.arm = brawn * (is_grown_male(who) ? .008f : .007f),
                            .thigh = brawn * .014f,
                            .calf = brawn * .011f,
                            .digit = .0021f});
    vary(s, &f, who);
}

const species FROG = {
    .info = {"frog", FROG_PLAN, FROG_VARIANTS, VARIANTS},
    .finest_cell = .00068f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {FROG_BULL}},
    .shape = shape,
    .dress = frog_dress,
    .paint = frog_paint,
};
