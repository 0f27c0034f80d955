/* The wolf's frame: long legs close together under a deep, narrow chest, a level back, a heavy ruff and a
 * straight, hanging brush. */
#include "animal/species/wolf/wolf.h"

static const char *const VARIANTS[WOLF_VARIANTS] = {"grey", "black", "pale", "tawny"};
static const uint8_t ODDS[WOLF_VARIANTS] = {60, 20, 15, 5};

static const quadruped_joints JOINTS = {
    .spine = {{0, .68f, -.235f}, {0, .69f, -.08f}, {0, .685f, .08f}, {0, .66f, .27f}},
    .nape = {0, .695f, .375f},
    .poll = {0, .76f, .47f},
    .head_pitch = 11,
    .head_length = .265f,
    .jaw_hinge = {0, -.03f, .06f},
    .chin = {0, -.054f, .24f},
    .ear_root = {.056f, .054f, .042f},
    .ear_tip = {.083f, .127f, .05f},
    .fore = {{.042f, .72f, .23f},
             {.078f, .565f, .335f},
             {.082f, .39f, .228f},
             {.06f, .13f, .24f},
             {.06f, .036f, .258f},
             {.06f, 0, .334f}},
    .hind = {{.058f, .635f, -.315f},
             {.084f, .42f, -.225f},
             {.074f, .205f, -.385f},
             {.074f, .034f, -.378f},
             {.074f, 0, -.31f}},
    .tail_bones = 5,
    .tail = {{0, .665f, -.385f},
             {0, .615f, -.455f},
             {0, .535f, -.503f},
             {0, .44f, -.53f},
             {0, .345f, -.548f},
             {0, .25f, -.572f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .05f, .hair = hair});
    muscle(s, "rib cage", (mass){q->back, .85f, .down = .105f, .radii = {.118f, .152f, .2f}, .pitch = 6});
    muscle(s, "brisket", (mass){q->chest, .65f, .down = .15f, .radii = {.072f, .118f, .15f}});
    muscle(
        s, "withers",
        (mass){q->chest, .7f, .up = .03f, .radii = {.072f, .072f, .15f}, .pitch = -8, .hair = 1.4f * hair});
    muscle(s, "loin", (mass){q->loin, .55f, .down = .035f, .radii = {.088f, .082f, .17f}});
    muscle(
        s, "belly",
        (mass){q->loin, .9f, .down = .13f, .radii = {.078f, .074f, .18f}, .pitch = 17, .hair = 1.2f * hair});
    muscle(s, "croup", (mass){q->hips, .4f, .down = .025f, .radii = {.076f, .078f, .115f}, .pitch = -10});
}

static void ruff(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(NECK), .blend = .05f, .hair = 1.5f * hair});
    muscle(s, "neck", (mass){q->neck, .55f, .down = .012f, .radii = {.12f, .136f, .14f}});
    muscle(s, "nape", (mass){q->nape, .6f, .down = .012f, .radii = {.11f, .106f, .1f}, .blend = .03f});
    use(s, (clay){.tag = TAG(NECK), .blend = .04f, .hair = 1.6f * hair, .lie = {0, -1, -.5f}});
    muscle(s, "bib", (mass){q->neck, .3f, .down = .11f, .radii = {.074f, .078f, .135f}, .pitch = -28});
}

static void brush(sculpt *s, const quadruped *q, float hair, float fullness) {
    static const float RADII[] = {.034f, .046f, .056f, .056f, .043f, .012f};
    use(s, (clay){.tag = TAG(TAIL), .blend = .012f, .hair = 1.6f * hair});
    for (int i = 0; i < q->tail.count; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        shaft(s, "brush",
              (rod){bone,
                    AT(s, bone, i ? .15f : 0),
                    AT(s, bone, i + 1 < q->tail.count ? .85f : 1),
                    {fullness * RADII[i], fullness * RADII[i + 1]},
                    .blend = i ? 0 : .03f});
    }
}

static void vary(sculpt *s, const quadruped *q, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.11f, .ears = 1, .feet = 1};
    static const proportions PUP = {
        .legs = .76f, .trunk = .76f, .neck = .8f, .tail = .72f, .head = 1.4f, .ears = .9f, .feet = 1.16f};
    bool young = is_young(who), lean = who->traits.variant.id == WOLF_TAWNY;
    float heft = maleness(who);
    stream *dice = &who->body;
    proportions own = young ? PUP : ADULT;
    own.legs *= draw_factor(dice, .06f);
    own.trunk *= draw_factor(dice, .09f);
    own.tail *= draw_factor(dice, .1f);
    own.head *= draw_factor(dice, .04f) + .025f * heft;
    own.ears *= draw_factor(dice, .12f) * (lean ? 1.1f : 1);
    float muzzle = draw_factor(dice, .12f) * (young ? .46f : .86f);
    stretch_between(s, q->head, head_point(s, 0, 0, .158f), head_point(s, 0, 0, .24f), muzzle);
    quadruped_proportions(s, q, own);
    fatten(s, TAG(NECK), draw_factor(dice, .07f) + .04f * heft - (lean ? .06f : 0));
    fatten(s, TAG(TRUNK), draw_factor(dice, .06f) + (young ? -.02f : .015f * heft));
    fatten(s, TAG(LEG), young ? 1.06f : 1 + .03f * heft);
}

static void shape(sculpt *s, individual *who) {
    float hair = is_young(who) ? .034f : .045f;
    quadruped q = quadruped_rig(s, &JOINTS);
    trunk(s, &q, hair);
    quadruped_limbs(s, &q, (limb_build){.muscle = .07f, .bone = .0255f, .hair = hair});
    paws(s, &q, (paw_build){.fore_width = .078f, .hind_width = .069f, .claw = .007f, .hair = .004f});
    ruff(s, &q, hair);
    brush(s, &q, hair, is_young(who) ? .8f : 1);
    wolf_head(s, &q, is_young(who));
    vary(s, &q, who);
}

const species WOLF = {
    .info = {"wolf", PAWS_PLAN, WOLF_VARIANTS, VARIANTS},
    .odds = ODDS,
    .finest_cell = .0025f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {WOLF_GREY}},
    .shape = shape,
    .dress = wolf_dress,
    .paint = wolf_paint,
};
