/* The fox's frame: a long, light body in deep fur, on thin legs, with a brush nearly as thick as itself. */
#include "animal/species/fox/fox.h"

static const char *const VARIANTS[FOX_VARIANTS] = {"red", "cross", "silver", "urban"};
static const uint8_t ODDS[FOX_VARIANTS] = {70, 12, 8, 10};

static const quadruped_joints JOINTS = {
    .spine = {{0, .345f, -.17f}, {0, .35f, -.065f}, {0, .342f, .04f}, {0, .325f, .15f}},
    .nape = {0, .36f, .208f},
    .poll = {0, .418f, .25f},
    .head_pitch = 12,
    .head_length = .16f,
    .jaw_hinge = {0, -.018f, .04f},
    .chin = {0, -.032f, .142f},
    .ear_root = {.033f, .032f, .028f},
    .ear_tip = {.06f, .094f, .036f},
    .fore = {{.022f, .355f, .125f},
             {.042f, .275f, .18f},
             {.044f, .188f, .122f},
             {.03f, .064f, .131f},
             {.03f, .018f, .141f},
             {.03f, 0, .181f}},
    .hind = {{.03f, .318f, -.21f},
             {.046f, .212f, -.158f},
             {.038f, .104f, -.258f},
             {.038f, .017f, -.25f},
             {.038f, 0, -.212f}},
    .tail_bones = 6,
    .tail = {{0, .338f, -.25f},
             {0, .312f, -.308f},
             {0, .265f, -.362f},
             {0, .218f, -.42f},
             {0, .184f, -.487f},
             {0, .168f, -.56f},
             {0, .172f, -.635f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .028f, .hair = hair});
    muscle(s, "rib cage", (mass){q->back, .9f, .down = .048f, .radii = {.057f, .082f, .125f}, .pitch = -2});
    muscle(s, "brisket", (mass){q->chest, .7f, .down = .07f, .radii = {.042f, .062f, .08f}});
    muscle(s, "withers", (mass){q->chest, .7f, .up = .02f, .radii = {.044f, .042f, .1f}, .pitch = -8});
    muscle(s, "back", (mass){q->back, .2f, .up = .006f, .radii = {.04f, .036f, .11f}, .blend = .016f});
    muscle(s, "loin", (mass){q->loin, .5f, .down = .022f, .radii = {.049f, .057f, .115f}});
    muscle(s, "belly", (mass){q->loin, .8f, .down = .064f, .radii = {.046f, .044f, .115f}, .pitch = 17});
    muscle(s, "croup", (mass){q->hips, .35f, .down = .014f, .radii = {.046f, .048f, .066f}, .pitch = -12});

    use(s, (clay){.tag = TAG(NECK), .blend = .026f, .hair = 1.15f * hair});
    muscle(s, "neck", (mass){q->neck, .55f, .down = .009f, .radii = {.055f, .064f, .078f}});
    shaft(s, "nape",
          (rod){q->nape,
                AT(s, q->nape, .1f),
                AT(s, q->nape, .95f, .ahead = .006f),
                {.056f, .047f},
                .blend = .014f});
    use(s, (clay){.tag = TAG(NECK), .blend = .022f, .hair = 1.3f * hair, .lie = {0, -1, -.5f}});
    muscle(s, "bib", (mass){q->neck, .45f, .down = .055f, .radii = {.043f, .042f, .078f}, .pitch = -30});
}

/* A spindle of underfur, with guard hairs standing out of it in locks all round. */
static void brush(sculpt *s, const quadruped *q, stream *dice, float fullness) {
    static const float RADII[] = {.028f, .04f, .051f, .055f, .051f, .039f, .015f};
    enum { ROWS = 5 };
    use(s, (clay){.tag = TAG(TAIL), .hair = .012f});
    caniform_tail(s, q, RADII, fullness);
    use(s, (clay){.tag = TAG(TAIL), .blend = .005f, .hair = .012f, .detail = true});
    for (int i = 0; i < q->tail.count; i++)
        for (int row = 0; row < ROWS; row++) {
            fauna_bone bone = run_bone(q->tail, i);
            v3 from = AT(s, bone, 0), to = AT(s, bone, 1), along = v3_unit(v3_sub(to, from));
            float turn = ((float)row + stream_between(dice, .2f, .8f)) * 180 / ROWS - 90;
            v3 out = quat_apply(quat_about(along, turn * DEGREES), LEFT);
            float length = fullness * (i ? .008f + .9f * RADII[i] : .02f);
            float swell = (RADII[i + 1] - RADII[i]) / v3_distance(from, to);
            hang_fringe(s, dice,
                        (fringe){bone,
                                 3,
                                 {v3_step(from, out, fullness * RADII[i] - .007f),
                                  v3_step(to, out, fullness * RADII[i + 1] - .007f)},
                                 {length, length},
                                 v3_step(along, out, .24f + swell),
                                 v3_step(along, out, .06f + .6f * swell),
                                 .006f});
        }
}

static void vary(sculpt *s, const quadruped *q, individual *who, float fullness) {
    static const proportions ADULT = {
        .legs = 1, .trunk = .94f, .neck = 1, .tail = 1, .head = 1.15f, .ears = 1, .feet = 1};
    static const proportions KIT = {
        .legs = .74f, .trunk = .62f, .neck = .9f, .tail = .66f, .head = 1.5f, .ears = .86f, .feet = 1.2f};
    bool young = is_young(who);
    float heft = maleness(who);
    stream *dice = &who->body;
    proportions own = young ? KIT : ADULT;
    own.legs *= draw_factor(dice, .07f);
    own.trunk *= draw_factor(dice, .09f);
    own.tail *= draw_factor(dice, .1f);
    own.head *= draw_factor(dice, .04f) + .02f * heft;
    own.ears *= draw_factor(dice, .1f);
    quadruped_proportions(s, q, own);
    float girth = lerp(.55f, 1, fullness);
    fatten(s, TAG(NECK), girth * draw_factor(dice, .07f) + .035f * heft);
    fatten(s, TAG(TRUNK), girth * draw_factor(dice, .07f));
    fatten(s, TAG(LEG), young ? 1.08f : 1);
}

static void shape(sculpt *s, individual *who) {
    /* A town fox wears a thin coat. */
    float fullness = who->traits.variant.id == FOX_URBAN ? .78f : 1, hair = .024f * fullness;
    s->stature = .97f;
    quadruped q = quadruped_rig(s, &JOINTS);
    trunk(s, &q, hair);
    quadruped_limbs(s, &q,
                    (limb_build){.muscle = .039f,
                                 .bone = is_young(who) ? .0146f : .0134f,
                                 .hair = hair,
                                 .forearm = 1.05f,
                                 .haunch = 1.08f});
    paws(s, &q, (paw_build){.fore_width = .037f, .hind_width = .034f, .claw = .003f, .hair = .002f});
    brush(s, &q, &who->body, fullness * draw_factor(&who->body, .1f) * (is_young(who) ? .8f : 1));
    fox_head(s, &q, who, fullness);
    vary(s, &q, who, fullness);
}

const species FOX = {
    .info = {"fox", PAWS_PLAN, FOX_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .00135f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {FOX_RED}},
    .shape = shape,
    .dress = fox_dress,
    .paint = fox_paint,
};
