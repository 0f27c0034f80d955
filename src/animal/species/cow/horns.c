/* Horns by breed. The angus has none, and nor have some of the others, save the highland. */
#include "animal/species/cow/cow.h"

enum { HORN_POINTS = 5 };

typedef struct horn_form {
    float polled; /* the share that have none */
    float radius;
    v3 points[HORN_POINTS]; /* from its root, with the head carried as it is sculpted */
} horn_form;

static const horn_form HORNS[COW_VARIANTS] = {
    [COW_HOLSTEIN] = {.4f,
                      .024f,
                      {{0}, {.055f, .012f, 0}, {.1f, .035f, .02f}, {.12f, .075f, .05f}, {.11f, .115f, .07f}}},
    [COW_HEREFORD] =
        {.4f, .03f, {{0}, {.08f, .005f, 0}, {.16f, -.015f, .04f}, {.2f, -.05f, .11f}, {.19f, -.085f, .18f}}},
    [COW_ANGUS] = {.polled = 1},
    [COW_JERSEY] =
        {.5f,
         .021f,
         {{0}, {.05f, .012f, .005f}, {.085f, .03f, .04f}, {.08f, .055f, .085f}, {.045f, .075f, .11f}}},
    [COW_HIGHLAND] = {0,
                      .036f,
                      {{0}, {.14f, 0, .01f}, {.28f, .03f, .06f}, {.37f, .13f, .1f}, {.4f, .28f, .08f}}},
};

void cow_horns(sculpt *s, individual *who) {
    static const float TAPER[HORN_POINTS] = {1, .9f, .72f, .48f, .14f};
    const horn_form *form = &HORNS[who->traits.variant.id];
    stream *dice = &who->body;
    if (stream_draw(dice) < (double)form->polled) /* as a float, a draw can round up to 1 */
        return;
    /* A bull's are stouter, and point forward rather than up. */
    v3 scale = v3_scale(is_male(who) ? V3(1, .5f, 1.4f) : v3_all(1), draw_factor(dice, .2f));
    scale.y *= draw_factor(dice, .35f);
    v3 root = head_point(s, .07f, .042f, .018f);
    curve horn = {s->rig->head, HORN_POINTS, .steps = 4};
    for (size_t i = 0; i < HORN_POINTS; i++) {
        horn.points[i] = v3_add(root, v3_mul(form->points[i], scale));
        horn.radii[i] = form->radius * TAPER[i] * (is_male(who) ? 1.3f : 1);
    }
    s->fineness[FAUNA_PART_HORN.id] = .6f;
    /* The mark tells the painter how far out the dark tip begins. */
    use(s, (clay){FAUNA_PART_HORN, TAG(HORN),
                  .mark = v3_length(v3_sub(horn.points[3], rig_head(s->rig, horn.on)))});
    sweep(s, "horn", horn);
}
