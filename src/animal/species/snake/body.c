/* The slender corn snake, which rests in S-curves, and the heavy rattlesnake, which rests coiled. */
#include "animal/species/snake/snake.h"

static const char *const VARIANTS[SNAKE_VARIANTS] = {"corn", "rattlesnake"};

const snake_form SNAKE_FORMS[SNAKE_VARIANTS] = {
    [SNAKE_CORN] = {.head = .039f,
                    .vent = 1.01f,
                    .eye = {.0118f, .0104f},
                    .eye_radius = .003f,
                    .rows = 15,
                    .hull = {13,
                             {{0, .009f, .004f, .0038f},
                              {.005f, .0118f, .0025f, .0062f},
                              {.014f, .0146f, .001f, .0088f},
                              {.027f, .0158f, 0, .0112f},
                              {.038f, .0156f, 0, .01f},
                              {.054f, .015f, 0, .0079f},
                              {.1f, .0168f, 0, .0086f},
                              {.28f, .0245f, 0, .0124f},
                              {.55f, .0285f, 0, .0147f},
                              {.8f, .0262f, 0, .0135f},
                              {1, .018f, 0, .0094f},
                              {1.1f, .0095f, 0, .005f},
                              {1.19f, .003f, 0, .0016f}},
                             .lips = {0, .0052f},
                             .corner = {.028f, .0064f}},
                    .posture = {15,
                                {{.03f, 0, 4},
                                 {.055f, 0, 0},
                                 {.11f, -5, 74},
                                 {.135f, -10, 92},
                                 {.155f, -15, 80},
                                 {.235f, -35, 0},
                                 {.29f, -100, 0},
                                 {.32f, -108, 0},
                                 {.49f, 108, 0},
                                 {.54f, 114, 0},
                                 {.74f, -112, 0},
                                 {.82f, -118, 0},
                                 {1, 95, 0},
                                 {1.06f, 80, 0},
                                 {1.19f, -70, 0}}}},
    [SNAKE_RATTLER] = {.head = .05f,
                       .vent = 1.06f,
                       .eye = {.0135f, .0158f},
                       .eye_radius = .0034f,
                       .rows = 16,
                       .hull = {13,
                                {{0, .0145f, .0058f, .0052f},
                                 {.006f, .0176f, .0038f, .0094f},
                                 {.018f, .0205f, .0014f, .0142f},
                                 {.036f, .023f, 0, .0185f},
                                 {.048f, .0215f, .001f, .0135f},
                                 {.064f, .0175f, .002f, .0078f},
                                 {.11f, .0185f, .001f, .0088f},
                                 {.3f, .033f, 0, .0195f},
                                 {.58f, .042f, 0, .0275f},
                                 {.85f, .037f, 0, .024f},
                                 {1.04f, .023f, 0, .0132f},
                                 {1.1f, .0155f, 0, .008f},
                                 {1.145f, .0125f, 0, .005f}},
                                .lips = {0, .007f},
                                .corner = {.037f, .0084f}},
                       .posture = {12,
                                   {{.04f, 0, -17},
                                    {.07f, 0, -14},
                                    {.14f, 20, 95},
                                    {.18f, 40, 138},
                                    {.215f, 45, 120},
                                    {.31f, 60, 0},
                                    {.34f, 80, 0},
                                    {.52f, 235, 0},
                                    {.85f, 395, 0},
                                    {1.02f, 455, 0},
                                    {1.04f, 458, 0},
                                    {1.13f, 460, -78}}}},
};

/* Each moult leaves one more hollow ring of horn. A newborn has only the button. */
static void rattle(sculpt *s, int rings) {
    fauna_bone tip = run_bone(s->rig->tail, s->rig->tail.count - 1);
    s->frames[tip.id] = NO_ROTATION;
    s->fineness[FAUNA_PART_HORN.id] = .6f;
    use(s, (clay){FAUNA_PART_HORN, TAG(HORN), .blend = .0008f});
    for (int i = 0; i < rings; i++) {
        float size = 1 - .45f * power((float)(i + 1) / (float)rings, 3), back = .001f + .0038f * (float)i;
        /* It is flat from side to side, with a groove down each face, and each ring cups the next. */
        for (int lobe = -1; lobe <= 1; lobe += 2)
            muscle(s, "rattle",
                   (mass){tip, 1, .up = .0032f * size * (float)lobe, .back = back,
                          .radii = {.0039f * size, .0049f * size, .0026f}, .pitch = 16 * (float)lobe});
    }
}

static void rest(sculpt *s, snake_posture posture, stream *dice) {
    float hand = stream_between(dice, -1, 1), glance = stream_between(dice, -8, 8);
    for (size_t i = 0; i < posture.count; i++) {
        snake_bearing *at = &posture.bearings[i];
        at->turn =
            copysignf(1, hand) * at->turn * (1 - .08f * fabsf(hand)) + glance * ramp(.2f, .05f, at->back);
    }
    snake_rest(s, &posture);
}

static void vary(sculpt *s, const snake_form *form, individual *who) {
    bool young = is_young(who);
    float head = draw_factor(&who->body, .05f) * (young ? 1.24f : 1.12f);
    float length = (draw_factor(&who->body, .08f) + (is_male(who) ? .02f : -.02f)) * (young ? .85f : 1);
    s->stature = 1 / length;
    scale_from(s, s->rig->head, V3(0, .3f * loft_section(&form->hull, form->head).top, -form->head), head);
    stretch_between(s, s->rig->hips, V3(0, 0, -form->vent), V3(0, 0, -2 * form->head), length);
}

static void shape(sculpt *s, individual *who) {
    const snake_form *form = &SNAKE_FORMS[who->traits.variant.id];
    snake_rig(s, &form->hull, form->head);
    loft_body(s, &form->hull);
    snake_head(s, who);
    int rings = (int)stream_between(&who->body, 7, 12);
    if (who->traits.variant.id == SNAKE_RATTLER)
        rattle(s, is_young(who) ? 2 : rings);
    rest(s, form->posture, &who->body);
    vary(s, form, who);
}

const species SNAKE = {
    .info = {"snake", SNAKE_PLAN, SNAKE_VARIANTS, VARIANTS},
    .finest_cell = .00048f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {SNAKE_RATTLER}},
    .shape = shape,
    .dress = snake_dress,
    .paint = snake_paint,
};
