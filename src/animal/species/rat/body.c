/* The rat's frame: a pear, arched over the loins and slung low between short legs, with naked hands and feet
 * and a tail nearly as long as itself. */
#include "animal/species/rat/rat.h"

enum { TAIL_BONES = 10 };

static const char *const VARIANTS[RAT_VARIANTS] = {"wild", "agouti", "dark", "albino", "hooded"};
static const float GIRTHS[RAT_VARIANTS] = {.96f, 1.04f, .98f, 1.03f, 1.06f};

static const quadruped_joints JOINTS = {
    .spine = {{0, .053f, -.062f}, {0, .064f, -.031f}, {0, .059f, .002f}, {0, .047f, .033f}},
    .nape = {0, .045f, .046f},
    .poll = {0, .046f, .057f},
    .head_pitch = 13,
    .head_length = .054f,
    .jaw_hinge = {0, -.006f, .014f},
    .chin = {0, -.0115f, .042f},
    .ear_root = {.01f, .0076f, .008f},
    .ear_tip = {.0205f, .0225f, .0005f},
    .fore = {{.012f, .052f, .027f},
             {.016f, .033f, .043f},
             {.017f, .0185f, .03f},
             {.015f, .007f, .042f},
             {.015f, .003f, .046f},
             {.016f, 0, .06f}},
    .hind = {{.017f, .052f, -.055f},
             {.026f, .029f, -.027f},
             {.023f, .0105f, -.058f},
             {.024f, .004f, -.049f},
             {.03f, 0, -.021f}},
    .tail_bones = TAIL_BONES,
    .tail = {{0, .029f, -.087f},
             {0, .021f, -.105f},
             {0, .0148f, -.124f},
             {0, .0105f, -.143f},
             {0, .0078f, -.162f},
             {0, .0065f, -.181f},
             {0, .0058f, -.2f},
             {0, .0065f, -.219f},
             {0, .009f, -.238f},
             {0, .013f, -.256f},
             {0, .019f, -.273f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .012f, .hair = hair});
    muscle(s, "loin", (mass){q->loin, .95f, .down = .0235f, .radii = {.0265f, .031f, .044f}, .pitch = 13});
    muscle(s, "rump", (mass){q->hips, .3f, .down = .01f, .radii = {.023f, .0235f, .027f}, .pitch = 15});
    muscle(s, "rib cage",
           (mass){q->chest, .45f, .down = .0145f, .radii = {.022f, .026f, .038f}, .pitch = -6});
    use(s, (clay){.tag = TAG(NECK), .blend = .008f, .hair = hair});
    muscle(s, "neck", (mass){q->nape, .2f, .down = .0035f, .radii = {.0175f, .0195f, .026f}});
}

/* A palm or sole from `heel` metres behind the joint, and digits that fan out from its end. */
static void foot(sculpt *s, fauna_bone bone, int digits, float digit_length, float heel) {
    const float r = .00115f;
    v3 root = rig_head(s->rig, bone), tip = rig_tail(s->rig, bone);
    /* The claws end where the bone does, since the foot rolls over that point. */
    v3 knuckles = V3(lerp(root.x, tip.x, .7f), 1.6f * r, tip.z - digit_length - 1.9f * r);
    v3 back = V3(root.x, .0031f, root.z - heel);
    for (int i = 0; i < digits; i++) {
        float across = 2 * (float)i / (float)(digits - 1) - 1,
              length = digit_length * (1 - .3f * squared(across));
        v3 base = v3_add(knuckles, V3(.0027f * across, 0, -.002f * squared(across)));
        v3 way = v3_unit(V3(.12f + .55f * across, 0, 1));
        v3 joint = v3_step(v3_step(base, way, .5f * length), UP, .3f * r), end = v3_step(base, way, length);
        end.y = .85f * r;
        use(s, (clay){FAUNA_PART_LIMB, TAG(FOOT), .blend = .5f * r});
        shaft(s, "sole", (rod){bone, back, base, {.003f, 1.45f * r}});
        sweep(s, "digit",
              (curve){bone, 3, {base, joint, end}, {1.05f * r, r, .85f * r}, .steps = 1, .blend = .3f * r});
        use(s, (clay){FAUNA_PART_LIMB, TAG(CLAW), .detail = true});
        shaft(s, "claw",
              (rod){bone,
                    v3_step(end, UP, .3f * r),
                    v3_step(v3_step(end, way, 2 * r), UP, -.3f * r),
                    {.5f * r, .25f * r}});
    }
    use(s, (clay){FAUNA_PART_LIMB, TAG(FOOT)});
    flat_sole(s, bone, .024f);
}

static float tail_radius(int joint) {
    return lerp(.0048f, .0011f, (float)joint / TAIL_BONES);
}

static void tail(sculpt *s, const quadruped *q) {
    fauna_bone dock = q->tail.first;
    use(s, (clay){.tag = TAG(TRUNK), .blend = .007f, .hair = .003f});
    shaft(s, "dock", (rod){dock, AT(s, dock, -.2f), AT(s, dock, .45f), {.009f, .005f}});
    use(s, (clay){FAUNA_PART_TAIL, TAG(TAIL), .blend = .0002f});
    for (int i = 0; i < TAIL_BONES; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        shaft(s, "tail", (rod){bone, AT(s, bone, 0), AT(s, bone, 1), {tail_radius(i), tail_radius(i + 1)}});
    }
}

/* At rest the tail lies in a curve of the individual's own. */
static void curl_tail(sculpt *s, const quadruped *q, stream *dice) {
    float early = stream_between(dice, -.14f, .14f), late = stream_between(dice, .1f, .26f);
    for (int i = 1; i < TAIL_BONES; i++)
        rest_as(s, run_bone(q->tail, i),
                quat_about(UP, lerp(early, -copysignf(late, early), (float)i / TAIL_BONES)), ORIGIN);
}

static void shape(sculpt *s, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.06f, .ears = 1, .feet = 1};
    static const proportions PUP = {
        .legs = .97f, .trunk = .7f, .neck = .8f, .tail = .74f, .head = 1.28f, .ears = .95f, .feet = 1.03f};
    bool young = is_young(who), wild = who->traits.variant.id == RAT_WILD;
    float hair = wild && !young ? .0055f : .0038f, heft = young ? -1.5f : is_male(who) ? 1 : -1;
    s->fineness[FAUNA_PART_LIMB.id] = s->fineness[FAUNA_PART_TAIL.id] = s->fineness[FAUNA_PART_EAR.id] = .5f;

    quadruped q = quadruped_rig(s, &JOINTS);
    trunk(s, &q, hair);
    gnawer_limbs(
        s, &q,
        (crouch_build){
            .arm = .0074f, .wrist = .0027f, .ankle = .0033f, .haunch = {.0125f, .02f, .024f}, .hair = hair});
    foot(s, q.fore_foot, 4, .0085f, .001f);
    foot(s, q.hind_foot, 5, .0105f, .008f);
    tail(s, &q);
    curl_tail(s, &q, &who->body);
    rat_head(s, &q, young);
    gnawer_proportions(s, &q, &who->body, young ? PUP : ADULT, young ? .62f : 1 - .06f * heft);
    fatten(s, TAG(TRUNK), GIRTHS[who->traits.variant.id] * draw_factor(&who->body, .06f) + .025f * heft);
}

const species RAT = {
    .info = {"rat", PAWS_PLAN, RAT_VARIANTS, VARIANTS},
    .finest_cell = RAT_CELL,
    .least_thickness = GNAWER_LEAST_THICKNESS,
    .portrait = {.variant = {RAT_WILD}},
    .shape = shape,
    .dress = rat_dress,
    .paint = rat_paint,
};
