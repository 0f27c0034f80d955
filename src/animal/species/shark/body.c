/* A shark: stiff, fleshy fins, small eyes, and a mouth slung under the snout with rows of blades in it. */
#include "animal/species/shark/shark.h"

static const char *const VARIANTS[SHARK_VARIANTS] = {"white", "blacktip"};

/* The upper teeth lie sheathed behind the lip, until their jaw swings down by this much to bite. */
static const float THRUST = 3.4f * DEGREES;

/* No two teeth stand alike. The upper ones are broad blades and the lower ones narrow spikes. The row behind
 * the first lies further over, waiting its turn. */
static void tooth_row(sculpt *s, const loft *hull, stream *dice, fauna_bone jaw, float size, float row) {
    enum { TEETH = 7 };
    bool lower = jaw.id == s->rig->jaw.id;
    const float span = .76f / TEETH, inset = (lower ? .0075f : .014f) + .35f * size * row;
    v3 bite = v3_scale(loft_mouth_axes(hull).y, lower ? 1 : -1), hinge = rig_head(s->rig, jaw);
    quat sheathe = quat_about(LEFT, lower ? 0 : -THRUST);
    v3 from = loft_gum(s, hull, lower, 0, inset);
    for (int i = 1; i <= TEETH; i++) {
        v3 to = loft_gum(s, hull, lower, span * (float)i, inset),
           gum = v3_lerp(from, to, stream_between(dice, .3f, .7f));
        v3 inward = v3_unit(v3_sub(loft_place(hull->corner), gum)),
           root = v3_scale(bite, -(.45f + .3f * row) * size);
        float height =
            size * lerp(1, .3f, squared((float)i / TEETH)) * stream_between(dice, lower ? .1f : .75f, 1.1f);
        float lean = stream_between(dice, -.1f, .4f) + .8f * row, gap = lower ? .25f : .08f;
        v3 point = v3_step(v3_step(gum, bite, height * (1 - .55f * row)), inward, lean * height);
        web tooth = {jaw,
                     3,
                     {v3_add(v3_lerp(from, to, gap), root), point, v3_add(v3_lerp(to, from, gap), root)},
                     .0014f};
        for (size_t corner = 0; corner < tooth.count; corner++)
            tooth.corners[corner] = v3_add(hinge, quat_apply(sheathe, v3_sub(tooth.corners[corner], hinge)));
        sheet(s, "tooth", tooth);
        from = to;
    }
}

/* The white shark's jaws bulge below the cone of its snout. */
static void heavy_jaws(sculpt *s) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .018f});
    sculpt_add(s, "jaws", s->rig->head, fauna_ellipsoid(V3(0, -.046f, -.106f), V3(.045f, .03f, .05f)), 0);
}

static void mouth(sculpt *s, const loft *hull, individual *who) {
    bool white = who->traits.variant.id == SHARK_WHITE;
    float tooth = white ? .0078f : .004f;
    if (white)
        heavy_jaws(s);
    loft_jaw(s, hull, .004f, 32);
    loft_tongue(s, hull, white ? .021f : .014f, white ? .008f : .005f);
    fauna_bone upper_jaw = rig_add(s->rig, "UpperJaw", s->rig->head,
                                   v3_step(loft_place(hull->corner), FORWARD, -.05f), loft_place(hull->lips));
    gape_as(s, upper_jaw, quat_about(LEFT, THRUST));
    use(s, (clay){FAUNA_PART_TEETH, TAG(TOOTH), .blend = NO_BLEND, .detail = true});
    for (int row = 0; row < 2; row++) {
        tooth_row(s, hull, &who->body, upper_jaw, tooth, (float)row);
        tooth_row(s, hull, &who->body, s->rig->jaw, tooth, (float)row);
    }
}

/* The trailing edges fray with age. */
static void nick_fins(sculpt *s, const swimmer *body, stream *dice) {
    static const struct {
        fin_kind kind;
        float from, to;
    } EDGES[] = {{DORSAL, 3.6f, 5.8f}, {PECTORAL, 4, 5.8f}, {CAUDAL, 4, 5.4f}, {CAUDAL, 6.2f, 7.4f}};
    enum { NICKS = 3 };
    for (size_t edge = 0; edge < COUNT_OF(EDGES); edge++)
        for (int i = 0; i < NICKS; i++) {
            float share = ((float)i + stream_between(dice, .1f, .9f)) / NICKS;
            float size = .0004f + .004f * squared(squared(stream_between(dice, 0, 1)));
            swimmer_nick_fin(s, body, EDGES[edge].kind,
                             (fin_nick){lerp(EDGES[edge].from, EDGES[edge].to, share), 2 * size, size});
        }
}

static void claspers(sculpt *s, const swimmer *body) {
    const loft *hull = &body->form->hull;
    float back = -body->form->fins[PELVIC].root.z + .04f;
    use(s, (clay){FAUNA_PART_LIMB, TAG(TRUNK), .blend = .003f});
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
    if (who->traits.variant.id == SHARK_WHITE && !is_young(who))
        own.depth = .93f;
    own.trunk *= draw_factor(dice, .07f);
    own.depth *= draw_factor(dice, .08f) + (is_male(who) ? -.03f : .02f);
    own.fins *= draw_factor(dice, .08f);
    own.tail *= draw_factor(dice, .08f);
    swimmer_proportions(s, body, own);
}

static void shape(sculpt *s, individual *who) {
    const swimmer_form *form = &SHARK_FORMS[who->traits.variant.id];

    s->fineness[FAUNA_PART_TEETH.id] = .23f;
    s->fineness[FAUNA_PART_LIMB.id] = .5f;
    swimmer body = swimmer_body(s, form, .0038f);
    mouth(s, &form->hull, who);
    swimmer_gills(s, form);
    if (who->traits.variant.id == SHARK_WHITE && !is_young(who))
        nick_fins(s, &body, &who->body);
    loft_eyes(s, &form->hull, form->eye, form->eye_radius * (is_young(who) ? 1.25f : 1), .14f, 70);
    if (is_grown_male(who))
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
