/* The deer's frame: a slim trunk that rises to the rump, on fine legs with long cannons, an upright neck and
 * a broad flag of a tail. */
#include "animal/species/deer/deer.h"

static const char *const VARIANTS[DEER_VARIANTS] = {"summer", "winter"};

enum { TAIL_BONES = 3 };

static const quadruped_joints JOINTS = {
    .spine = {{0, .865f, -.27f}, {0, .855f, -.09f}, {0, .82f, .1f}, {0, .775f, .33f}},
    .nape = {0, .92f, .485f},
    .poll = {0, 1.105f, .585f},
    .head_pitch = 20,
    .head_length = .275f,
    .jaw_hinge = {0, -.025f, .07f},
    .chin = {0, -.043f, .255f},
    .ear_root = {.044f, .03f, .018f},
    .ear_tip = {.148f, .118f, -.065f},
    .fore = {{.045f, .85f, .27f},
             {.08f, .69f, .4f},
             {.085f, .555f, .29f},
             {.062f, .315f, .305f},
             {.055f, .08f, .3f},
             {.055f, 0, .37f}},
    .hind = {{.075f, .79f, -.37f},
             {.103f, .6f, -.265f},
             {.07f, .375f, -.475f},
             {.066f, .085f, -.455f},
             {.066f, 0, -.388f}},
    .tail_bones = TAIL_BONES,
    .tail = {{0, .86f, -.455f}, {0, .815f, -.52f}, {0, .735f, -.555f}, {0, .64f, -.57f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float girth) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .05f, .hair = hair});
    muscle(s, "barrel", (mass){q->back, .5f, .down = .135f, .radii = {.15f * girth, .172f, .29f}});
    muscle(s, "brisket", (mass){q->chest, .7f, .down = .09f, .radii = {.092f, .15f, .18f}, .pitch = -15});
    grazer_muscle(s, "withers", (spindle){q->chest, {0, .835f, -.06f}, {0, .86f, .48f}, .042f, .05f});
    grazer_muscle(s, "loin", (spindle){q->loin, {0, .86f, -.4f}, {0, .83f, .14f}, .095f, .062f});
    grazer_muscle(s, "flank", (spindle){q->loin, {0, .77f, -.38f}, {0, .66f, .02f}, .1f * girth, .1f});
    grazer_muscle(s, "rump",
                  (spindle){q->hips, {.04f, .86f, -.14f}, {.035f, .79f, -.5f}, .068f, .078f, .blend = .03f});
}

/* `swell` is 1 for a doe; a buck's neck thickens with age and in the rut. */
static void neck(sculpt *s, const quadruped *q, float hair, float swell) {
    use(s, (clay){.tag = TAG(NECK), .blend = .04f, .hair = hair});
    grazer_muscle(s, "neck", (spindle){q->neck, {0, .62f, .28f}, {0, 1, .55f}, .062f * swell, .085f * swell});
    shaft(s, "crest",
          (rod){q->neck, {0, .85f, .33f}, {0, .965f, .49f}, {.03f * swell, .03f * swell}, .blend = .03f});
    shaft(s, "nape",
          (rod){q->nape,
                {0, .91f, .488f},
                {0, 1.075f, .59f},
                {.058f * swell, .048f * sqrtf(swell)},
                .blend = .025f});
}

static void flag(sculpt *s, const quadruped *q, float hair) {
    static const float WIDTHS[TAIL_BONES] = {.04f, .058f, .05f};
    use(s, (clay){.tag = TAG(TAIL), .blend = .014f, .hair = 2 * hair + .01f});
    for (int i = 0; i < TAIL_BONES; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        grazer_muscle(s, "tail",
                      (spindle){bone, AT(s, bone, -.6f), AT(s, bone, i + 1 < TAIL_BONES ? 1.6f : 1.1f),
                                WIDTHS[i], .021f});
    }
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.13f, .ears = 1, .feet = 1};
    static const proportions FAWN = {
        .legs = 1.22f, .trunk = .72f, .neck = .85f, .tail = .8f, .head = 1.42f, .ears = 1.05f, .feet = 1.08f};
    stream *dice = &who->body;
    proportions own = is_young(who) ? FAWN : ADULT;
    own.legs *= draw_factor(dice, .06f);
    own.trunk *= draw_factor(dice, .09f);
    own.neck *= draw_factor(dice, .08f);
    own.tail *= draw_factor(dice, .12f);
    own.ears *= draw_factor(dice, .1f) * (is_male(who) ? .92f : 1);
    float muzzle = draw_factor(dice, .12f) * (is_young(who) ? .52f : 1);
    stretch_between(s, q->head, head_point(s, 0, 0, .14f), head_point(s, 0, 0, .235f), muzzle);
    quadruped_proportions(s, q, own);
}

static void shape(sculpt *s, individual *who) {
    bool young = is_young(who), buck = is_grown_male(who);
    bool winter = who->traits.variant.id == DEER_WINTER && !young;
    float hair = winter ? .013f : .007f, maturity = buck ? (float)(who->antler_class + 1) / 3 : 0;
    float condition = draw_factor(&who->body, .07f) * (young ? .88f : winter ? 1.06f : 1);
    quadruped q = quadruped_rig(s, &JOINTS);
    gape_as(s, q.jaw, quat_about(LEFT, 14 * DEGREES));
    trunk(s, &q, hair, condition);
    neck(s, &q, hair, 1 + maturity * (winter ? .45f : .26f));
    grazer_legs(s, &q,
                (grazer_build){.frame = .54f + .03f * maturity,
                               .flesh = .5f * condition,
                               .forearm = .56f + .04f * maturity,
                               .bone = young ? .53f : .49f + .03f * maturity,
                               .hair = hair});
    hooves(s, &q,
           (hoof_build){.width = .042f,
                        .length = .062f,
                        .height = .034f,
                        .fetlock = .0195f,
                        .cloven = true,
                        .hair = .003f});
    flag(s, &q, hair);
    deer_head(s, &q, young);
    if (buck)
        deer_antlers(s, who);
    vary(s, &q, who);
}

const species DEER = {
    .info = {"deer", HOOVES_PLAN, DEER_VARIANTS, VARIANTS},
    .finest_cell = .003f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {DEER_SUMMER}},
    .shape = shape,
    .dress = deer_dress,
    .paint = deer_paint,
};
