/* A white-tail's antlers: each main beam sweeps back, out and then forward, and unbranched tines stand up
 * from it. No two sides match. */
#include "animal/species/deer/deer.h"

enum { BEAM_POINTS = 7, MOST_TINES = 4 };

/* A prime buck's left beam, from its burr, with the head carried as it is sculpted. */
static const v3 BEAM[BEAM_POINTS] = {{0, 0, 0},
                                     {.03f, .06f, -.035f},
                                     {.095f, .125f, -.06f},
                                     {.175f, .18f, -.015f},
                                     {.205f, .215f, .08f},
                                     {.175f, .24f, .175f},
                                     {.11f, .275f, .235f}};
static const float TAPER[BEAM_POINTS] = {1, .9f, .86f, .8f, .7f, .54f, .2f};

typedef struct rack {
    float size, rise; /* factors on the beam: all of it, and its height */
    float radius;     /* m, above the burr */
    struct {
        float at, length; /* a share of the way along the beam, and m; a length of 0 ends the list */
    } tines[MOST_TINES];
} rack;

/* A forkhorn, an eight-pointer and a ten-pointer. */
static const rack RACKS[] = {
    {.5f, 1.45f, .0105f, {{.55f, .1f}}},
    {.76f, 1.05f, .0135f, {{.19f, .055f}, {.48f, .15f}, {.69f, .11f}}},
    {.96f, 1, .017f, {{.19f, .09f}, {.45f, .21f}, {.63f, .19f}, {.79f, .115f}}},
};

/* The mark runs from 0 at the burr to 1 at the polished tips. */
static void use_antler(sculpt *s, float mark) {
    use(s, (clay){FAUNA_PART_HORN, TAG(HORN), .mark = mark, .one_sided = true});
}

static void tine(sculpt *s, v3 root, v3 reach, float radius, float side) {
    v3 bow = v3_step(v3_step(root, reach, .5f), V3(.07f * side, 0, -.06f), v3_length(reach));
    use_antler(s, 1);
    sweep(s, "tine",
          (curve){s->rig->head,
                  3,
                  {root, bow, v3_add(root, reach)},
                  {radius, .75f * radius, .003f},
                  .blend = .8f * radius});
}

static void antler(sculpt *s, const rack *form, v3 burr, v3 scale, stream *dice) {
    fauna_bone head = s->rig->head;
    float side = copysignf(1, scale.x);
    curve beam = {head, BEAM_POINTS, .blend = .004f};
    for (size_t i = 0; i < BEAM_POINTS; i++) {
        beam.points[i] = v3_add(burr, v3_mul(BEAM[i], scale));
        beam.radii[i] = maxf(form->radius * TAPER[i], .003f);
    }
    use_antler(s, 0);
    v3 axis = v3_unit(v3_sub(beam.points[1], burr));
    fauna_solid ring =
        fauna_ellipsoid(v3_step(burr, axis, .006f), v3_scale(V3(1.4f, 1.4f, .55f), form->radius));
    ring.rotation = quat_facing(axis, FORWARD);
    sculpt_add(s, "burr", head, ring, 0);
    sweep(s, "main beam", beam);
    for (size_t i = 0; i < MOST_TINES && form->tines[i].length > 0; i++) {
        float at = form->tines[i].at, length = form->tines[i].length * draw_factor(dice, .3f);
        float lean = stream_between(dice, -.1f, .1f) + .5f * (at - .45f);
        tine(s, curve_point(&beam, at), v3_scale(V3(-.16f * side, 1, lean), length), .68f * form->radius,
             side);
    }
}

void deer_antlers(sculpt *s, individual *who) {
    const rack *form = &RACKS[who->antler_class];
    stream *dice = &who->body;
    v3 scale = v3_all(form->size * draw_factor(dice, .1f));
    scale.x *= draw_factor(dice, .2f);
    scale.y *= draw_factor(dice, .2f) * form->rise;
    v3 burr = head_point(s, .032f, .06f, .056f);
    use(s, (clay){.tag = TAG(HEAD), .blend = .01f, .hair = .005f});
    shaft(s, "pedicle",
          (rod){s->rig->head,
                head_point(s, .024f, .035f, .07f),
                v3_step(burr, UP, -.008f),
                {.016f, form->radius}});
    s->fineness[FAUNA_PART_HORN.id] = .6f;
    antler(s, form, burr, scale, dice);
    scale.y *= draw_factor(dice, .08f);
    antler(s, form, v3_mirror(burr), v3_mirror(scale), dice);
}
