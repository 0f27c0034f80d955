/* The cat's frame: a long, supple trunk that rises to the hips, a loose belly, crouched hind legs, small
 * round paws and a tail carried high. */
#include "animal/species/cat/cat.h"

static const char *const VARIANTS[CAT_VARIANTS] = {"mackerel", "classic", "ginger", "black",
                                                   "tuxedo",   "calico",  "grey"};
static const uint8_t ODDS[CAT_VARIANTS] = {22, 12, 14, 14, 14, 11, 13};

#define CELL .00102f

const quadruped_joints CAT_JOINTS = {
    .spine = {{0, .233f, -.115f}, {0, .235f, -.05f}, {0, .229f, .02f}, {0, .221f, .095f}},
    .nape = {0, .237f, .12f},
    .poll = {0, .264f, .135f},
    .head_pitch = 6,
    .head_length = .09f,
    .jaw_hinge = {0, -.016f, .036f},
    .chin = {0, -.0256f, .075f},
    .ear_root = {.0215f, .022f, .041f},
    .ear_tip = {.035f, .054f, .047f},
    .fore = {{.016f, .238f, .085f},
             {.026f, .175f, .113f},
             {.03f, .114f, .076f},
             {.023f, .038f, .086f},
             {.023f, .013f, .094f},
             {.023f, 0, .119f}},
    .hind = {{.024f, .212f, -.14f},
             {.036f, .138f, -.104f},
             {.029f, .064f, -.17f},
             {.029f, .012f, -.161f},
             {.029f, 0, -.137f}},
    .tail_bones = 8,
    .tail = {{0, .231f, -.158f},
             {0, .236f, -.192f},
             {0, .252f, -.222f},
             {0, .277f, -.244f},
             {0, .308f, -.256f},
             {0, .341f, -.261f},
             {0, .373f, -.268f},
             {0, .4f, -.285f},
             {0, .414f, -.313f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float paunch) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .02f, .hair = hair});
    muscle(s, "rib cage",
           (mass){q->back, 1, .ahead = .012f, .down = .04f, .radii = {.061f, .064f, .087f}, .pitch = -6});
    muscle(s, "breast", (mass){q->chest, .85f, .down = .038f, .radii = {.039f, .047f, .046f}});
    muscle(s, "withers", (mass){q->chest, .55f, .up = .0035f, .radii = {.028f, .021f, .07f}, .pitch = -3});
    muscle(s, "loin", (mass){q->loin, .7f, .down = .014f, .radii = {.054f, .043f, .09f}});
    muscle(s, "belly",
           (mass){q->loin, 1, .down = .056f, .radii = {.063f * paunch, .052f * paunch, .084f}, .pitch = 12,
                  .hair = 1.8f * hair});
    muscle(s, "croup", (mass){q->hips, .4f, .down = .014f, .radii = {.04f, .036f, .044f}, .pitch = -15});
    use(s, (clay){.tag = TAG(NECK), .blend = .019f, .hair = 1.3f * hair});
    muscle(s, "neck", (mass){q->neck, .6f, .down = .006f, .radii = {.035f, .038f, .048f}});
    muscle(s, "ruff",
           (mass){q->chest, 1, .down = .034f, .ahead = .018f, .radii = {.027f, .04f, .026f}, .blend = .012f});
    muscle(s, "nape", (mass){q->nape, .45f, .ahead = .016f, .radii = {.028f, .036f, .036f}, .blend = .012f});
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.17f, .ears = 1, .feet = 1};
    static const proportions KITTEN = {
        .legs = .76f, .trunk = .7f, .neck = 1, .tail = .66f, .head = 1.45f, .ears = 1.02f, .feet = 1.14f};
    bool young = is_young(who);
    /* The grey is of the cobby British type, and the black is lithe. */
    float stocky = (float)((who->traits.variant.id == CAT_GREY) - (who->traits.variant.id == CAT_BLACK));
    proportions usual = young ? KITTEN : ADULT;
    usual.legs *= 1 - .04f * stocky;
    usual.ears *= 1 - .08f * stocky;
    feline_proportions(s, q, who, usual, young ? .5f : 1 - .25f * stocky);
    fatten(s, TAG(TRUNK), draw_factor(&who->body, .07f) + .03f * stocky - (young ? .03f : 0));
    fatten(s, TAG(NECK), young ? 1.12f : is_male(who) ? 1.03f : 1);
    fatten(s, TAG(LEG), 1 + .05f * stocky);
}

static void shape(sculpt *s, individual *who) {
    bool young = is_young(who);
    float hair = young ? .009f : .006f;
    s->stature = 1.04f;
    quadruped q = quadruped_rig(s, &CAT_JOINTS);
    trunk(s, &q, hair, draw_factor(&who->body, .18f));
    quadruped_limbs(s, &q,
                    (limb_build){.muscle = .0265f,
                                 .bone = .0118f,
                                 .hair = hair,
                                 .breadth = 1.15f,
                                 .forearm = .82f,
                                 .haunch = 1.3f});
    paws(s, &q, (paw_build){.fore_width = .03f, .hind_width = .028f, .hair = .0015f});
    feline_tail(s, &q, young ? .022f : .0165f, young ? .012f : .0092f, .01f);
    cat_head(s, &q, who);
    feline_whiskers(s, &CAT_MUZZLE, CELL);
    vary(s, &q, who);
}

const species CAT = {
    .info = {"cat", PAWS_PLAN, CAT_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = CELL,
    .least_thickness = FELINE_LEAST_THICKNESS,
    .portrait = {.variant = {CAT_MACKEREL}},
    .shape = shape,
    .dress = cat_dress,
    .paint = cat_paint,
};
