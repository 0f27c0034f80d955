/* A shark: stiff, fleshy fins, small eyes, and a mouth slung under the snout with rows of blades in it. */
#include "animal/species/shark/shark.h"

static const char *const VARIANTS[SHARK_VARIANTS] = {"white", "blacktip"};

/* The rows behind the first lie further over, waiting their turn. Small teeth stand further in,
 * hidden by the lips. */
static void tooth_row(sculpt *s, const loft *hull, bool lower, float size, float row) {
    enum { TEETH = 9 };
    const float span = .84f / TEETH, inset = (lower ? .01f : .0085f) + size * (.45f * row - .65f);
    v3 bite = v3_scale(loft_mouth_axes(hull).y, lower ? 1 : -1);
    v3 from = loft_gum(s, hull, lower, 0, inset);
    for (int i = 1; i <= TEETH; i++) {
        v3 to = loft_gum(s, hull, lower, span * (float)i, inset), gum = v3_lerp(from, to, .5f);
        v3 inward = v3_unit(v3_sub(loft_place(hull->corner), gum)), root = v3_scale(bite, -.15f * size);
        float height = size * lerp(1, .45f, squared((float)i / TEETH)) * (1 - .25f * row),
              gap = lower ? .12f : .06f;
        v3 point = v3_step(v3_step(gum, bite, height), inward, (.1f + .5f * row) * height);
        sheet(s, "tooth",
              (web){lower ? s->rig->jaw : s->rig->head,
                    3,
                    {v3_add(v3_lerp(from, to, gap), root), point, v3_add(v3_lerp(to, from, gap), root)},
                    .0014f});
        from = to;
    }
}

static void mouth(sculpt *s, const loft *hull, bool white) {
    float tooth = white ? .0078f : .0046f;
    loft_jaw(s, hull, .0048f, 32);
    use(s, (clay){FAUNA_PART_TEETH, TAG(TOOTH), .blend = NO_BLEND, .detail = true});
    for (int row = 0; row < 2; row++) {
        tooth_row(s, hull, false, tooth, (float)row);
        tooth_row(s, hull, true, tooth, (float)row);
    }
    /* It swims with its mouth ajar, to breathe. */
    rest_as(s, s->rig->jaw, quat_about(LEFT, (white ? 7 : 2) * DEGREES), ORIGIN);
}

static void claspers(sculpt *s, const swimmer *body) {
    const loft *hull = &body->form->hull;
    float back = -body->form->fins[PELVIC].root.z + .04f;
    use(s, (clay){.tag = TAG(TRUNK), .blend = .003f});
    shaft(s, "clasper",
          (rod){body->fins[PELVIC],
                V3(.01f, loft_section(hull, back).bottom + .003f, -back),
                V3(.009f, loft_section(hull, back + .07f).bottom - .01f, -back - .07f),
                {.006f, .0035f}});
}

static void vary(sculpt *s, const swimmer *body, individual *who) {
    static const swimmer_build ADULT = {.trunk = 1, .depth = 1, .fins = 1, .tail = 1},
                               PUP = {.trunk = .86f, .depth = .88f, .fins = 1.04f, .tail = 1.06f};
    stream *dice = &who->body;
    swimmer_build own = is_young(who) ? PUP : ADULT;
    own.trunk *= draw_factor(dice, .07f);
    own.depth *= draw_factor(dice, .08f) + (is_male(who) ? -.03f : .02f);
    own.fins *= draw_factor(dice, .08f);
    own.tail *= draw_factor(dice, .08f);
    swimmer_proportions(s, body, own);
}

static void shape(sculpt *s, individual *who) {
    const swimmer_form *form = &SHARK_FORMS[who->traits.variant.id];
    s->fineness[FAUNA_PART_JAW.id] = .85f;
    s->fineness[FAUNA_PART_TEETH.id] = .23f;
    swimmer body = swimmer_body(s, form, FAUNA_PART_BODY, .0074f);
    mouth(s, &form->hull, who->traits.variant.id == SHARK_WHITE);
    loft_eyes(s, &form->hull, form->eye, form->eye_radius * (is_young(who) ? 1.25f : 1), .42f, 68);
    if (is_male(who) && !is_young(who))
        claspers(s, &body);
    vary(s, &body, who);
}

const species SHARK = {
    .info = {"shark", SWIMMER_PLAN, SHARK_VARIANTS, VARIANTS},
    .finest_cell = 1 / 415.0f,
    .least_thickness = 1.7f,
    .portrait = {.female = true, .variant = {SHARK_WHITE}},
    .shape = shape,
    .dress = shark_dress,
    .paint = shark_paint,
};
