/* The rabbit's frame: a round rump over folded haunches and long flat feet, short forelegs, and a head
 * carried high on next to no neck. */
#include "animal/species/rabbit/rabbit.h"

static const char *const VARIANTS[RABBIT_VARIANTS] = {"wild",  "domestic", "agouti-domestic", "fawn",
                                                      "black", "white",    "dutch",           "lop"};

static const struct {
    float stature, plump, trunk, head, muzzle, ears;
} BREEDS[RABBIT_VARIANTS] = {
    [RABBIT_WILD] = {1, 0, .95f, 1.02f, .92f, .95f},
    [RABBIT_DOMESTIC] = {1.08f, 1, 1, 1.04f, .8f, 1.02f},
    [RABBIT_AGOUTI_DOMESTIC] = {1.14f, .9f, 1.12f, 1.02f, .9f, 1.14f},
    [RABBIT_FAWN] = {1.06f, .8f, 1, 1.04f, .8f, 1.04f},
    [RABBIT_BLACK] = {1.04f, .9f, .92f, 1.05f, .75f, .96f},
    [RABBIT_WHITE] = {1.14f, 1.1f, 1.1f, 1.02f, .85f, 1.1f},
    [RABBIT_DUTCH] = {.96f, .9f, .82f, 1.08f, .65f, .9f},
    [RABBIT_LOP] = {1, 1.25f, .82f, 1.14f, .58f, 1},
};

static const quadruped_joints JOINTS = {
    .spine = {{0, .122f, -.105f}, {0, .14f, -.05f}, {0, .134f, .005f}, {0, .118f, .06f}},
    .nape = {0, .136f, .078f},
    .poll = {0, .163f, .09f},
    .head_pitch = 20,
    .head_length = .1f,
    .jaw_hinge = {0, -.012f, .03f},
    .chin = {0, -.026f, .086f},
    .ear_root = {.0135f, .025f, .014f},
    .ear_tip = {.041f, .098f, -.04f},
    .fore = {{.026f, .128f, .048f},
             {.033f, .088f, .082f},
             {.031f, .052f, .064f},
             {.023f, .02f, .079f},
             {.023f, .01f, .085f},
             {.024f, 0, .114f}},
    .hind = {{.04f, .12f, -.094f},
             {.058f, .066f, -.026f},
             {.048f, .028f, -.108f},
             {.05f, .014f, -.082f},
             {.06f, 0, -.006f}},
    .tail_bones = 2,
    .tail = {{0, .038f, -.142f}, {0, .042f, -.162f}, {0, .066f, -.172f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, float plump) {
    float full = .92f + .16f * plump, sag = .001f + .008f * plump;
    use(s, (clay){.tag = TAG(TRUNK), .blend = .024f, .hair = hair});
    muscle(s, "loin",
           (mass){q->loin, .8f, .down = .0385f + sag, .radii = {.058f * full, .0725f + sag, .082f},
                  .pitch = 14});
    muscle(s, "rump",
           (mass){q->hips, .42f, .ahead = .02f, .radii = {.056f * full, .068f, .054f + sag}, .pitch = -20});
    muscle(s, "rib cage",
           (mass){q->chest, .45f, .down = .029f + sag, .radii = {.047f * full, .062f + sag, .072f}});
}

static void neck(sculpt *s, const quadruped *q, float hair, float plump, bool dewlap) {
    float full = 1 + .14f * plump;
    use(s, (clay){.tag = TAG(NECK), .blend = .018f, .hair = hair, .lie = {0, -1, -.5f}});
    muscle(s, "neck", (mass){q->nape, .15f, .radii = {.033f * full, .034f, .042f * full}});
    muscle(s, "breast",
           (mass){q->chest, 1.55f, .down = .015f, .radii = v3_scale(V3(.034f, .046f, .036f), full)});
    if (dewlap)
        muscle(s, "dewlap",
               (mass){q->neck, 1, .down = .048f, .ahead = .012f, .radii = {.039f, .025f, .024f},
                      .blend = .008f});
}

/* Fur hides the pads, and all but the ends of the toes. */
static void foot(sculpt *s, fauna_bone bone, float width, float heel) {
    v3 root = rig_head(s->rig, bone), tip = rig_tail(s->rig, bone);
    float r = .2f * width;
    use(s, (clay){.tag = TAG(FOOT), .blend = r, .hair = .003f});
    for (int side = -1; side <= 1; side += 2)
        shaft(s, "foot",
              (rod){bone,
                    V3(root.x, 1.7f * r, root.z - heel),
                    V3(tip.x + (float)side * .7f * r, 1.2f * r, tip.z - 3.6f * r),
                    {1.7f * r, 1.5f * r}});
    for (int toe = 0; toe < 4; toe++) {
        float across = (float)toe - 1.5f;
        v3 end = V3(tip.x + 1.12f * across * r, .8f * r, tip.z - r * (.6f + .6f * squared(across)));
        shaft(s, "toe",
              (rod){bone,
                    v3_add(end, V3(-.2f * across * r, .6f * r, -2 * r)),
                    end,
                    {r, .85f * r},
                    .blend = .2f * r});
    }
    flat_sole(s, bone, 2.4f * width);
}

static void scut(sculpt *s, const quadruped *q) {
    use(s, (clay){.tag = TAG(TAIL), .blend = .008f, .hair = .014f});
    muscle(s, "dock", (mass){run_bone(q->tail, 0), .6f, .radii = {.018f, .017f, .021f}});
    muscle(s, "scut", (mass){run_bone(q->tail, 1), .45f, .radii = {.023f, .026f, .02f}});
}

static void shape(sculpt *s, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.13f, .ears = 1, .feet = 1};
    static const proportions KIT = {
        .legs = .85f, .trunk = .68f, .neck = 1, .tail = .85f, .head = 1.4f, .ears = .72f, .feet = 1.1f};
    int breed = who->traits.variant.id;
    bool young = is_young(who), buck = is_grown_male(who);
    float plump = (young ? .8f : BREEDS[breed].plump) + stream_between(&who->body, -.2f, .2f);
    float hair = young ? .008f : .0065f + .001f * plump;

    quadruped_joints joints = JOINTS;
    float splay = stream_between(&who->body, -.012f, .012f), lean = stream_between(&who->body, -.012f, .012f);
    joints.ear_tip = v3_add(joints.ear_tip, V3(splay, .6f * lean, lean));
    if (breed == RABBIT_LOP) {
        joints.ear_root = V3(.014f, .0255f, .016f);
        joints.ear_tip = V3(.061f + .4f * splay, -.079f, .028f + .6f * lean);
    }
    quadruped q = quadruped_rig(s, &joints);
    trunk(s, &q, hair, plump);
    gnawer_limbs(s, &q,
                 (crouch_build){.arm = .016f + .0015f * plump,
                                .wrist = .0098f + .0012f * plump,
                                .ankle = .012f,
                                .haunch = {.028f + .005f * plump, .05f, .058f},
                                .hair = hair});
    neck(s, &q, hair, plump, breed != RABBIT_WILD && !young && !buck);
    foot(s, q.fore_foot, .023f + .002f * plump, 0);
    foot(s, q.hind_foot, .029f + .002f * plump, .028f);
    scut(s, &q);
    rabbit_head(s, &q, who, plump + (buck ? .3f : 0));

    proportions own = young ? KIT : ADULT;
    own.trunk *= young ? 1 : BREEDS[breed].trunk;
    own.head *= young ? 1 : BREEDS[breed].head;
    own.ears = breed == RABBIT_LOP ? maxf(own.ears, .88f) : own.ears * BREEDS[breed].ears;
    gnawer_proportions(s, &q, &who->body, own, young ? .58f : BREEDS[breed].muzzle);
    s->stature = BREEDS[breed].stature;
}

const species RABBIT = {
    .info = {"rabbit", PAWS_PLAN, RABBIT_VARIANTS, VARIANTS},
    .finest_cell = RABBIT_CELL,
    .least_thickness = GNAWER_LEAST_THICKNESS,
    .portrait = {.variant = {RABBIT_WILD}},
    .shape = shape,
    .dress = rabbit_dress,
    .paint = rabbit_paint,
};
