/* The cheetah's frame: a sprinter's, with a deep keel of a chest, a wasp waist, shoulder blades that stand
 * above the back, long thin legs and a long tail that curls up at the end. */
#include "animal/species/cheetah/cheetah.h"

static const char *const VARIANTS[] = {"spotted"};

#define CELL .0025f

const quadruped_joints CHEETAH_JOINTS = {
    .spine = {{0, .705f, -.29f}, {0, .713f, -.12f}, {0, .688f, .07f}, {0, .678f, .29f}},
    .nape = {0, .705f, .395f},
    .poll = {0, .78f, .475f},
    .head_pitch = 7,
    .head_length = .185f,
    .jaw_hinge = {0, -.03f, .07f},
    .chin = {0, -.045f, .151f},
    .ear_root = {.045f, .028f, .058f},
    .ear_tip = {.063f, .053f, .052f},
    .fore = {{.033f, .745f, .26f},
             {.06f, .58f, .338f},
             {.066f, .42f, .255f},
             {.052f, .135f, .27f},
             {.052f, .033f, .29f},
             {.052f, 0, .355f}},
    .hind = {{.052f, .665f, -.36f},
             {.078f, .44f, -.26f},
             {.065f, .22f, -.46f},
             {.065f, .031f, -.44f},
             {.065f, 0, -.377f}},
    .tail_bones = 8,
    .tail = {{0, .685f, -.42f},
             {0, .635f, -.5f},
             {0, .555f, -.555f},
             {0, .468f, -.598f},
             {0, .385f, -.648f},
             {0, .318f, -.717f},
             {0, .283f, -.806f},
             {0, .292f, -.9f},
             {0, .345f, -.978f}},
};

static void trunk(sculpt *s, const quadruped *q, float hair, bool young) {
    use(s, (clay){.tag = TAG(TRUNK), .blend = .045f, .hair = hair});
    muscle(s, "rib cage", (mass){q->chest, .2f, .down = .105f, .radii = {.092f, .148f, .235f}, .pitch = 14});
    muscle(s, "keel", (mass){q->chest, .62f, .down = .14f, .radii = {.048f, .105f, .125f}});
    muscle(
        s, "withers",
        (mass){q->chest, .85f, .up = .022f, .radii = {.042f, .057f, .16f}, .pitch = -6, .hair = 2.5f * hair});
    muscle(s, "loin", (mass){q->loin, .6f, .down = .025f, .radii = {.072f, .076f, .2f}});
    muscle(s, "waist",
           (mass){q->loin, 1, .down = young ? .14f : .12f,
                  .radii = {young ? .085f : .06f, young ? .09f : .068f, .2f}, .pitch = 20,
                  .hair = 2.5f * hair});
    muscle(s, "croup", (mass){q->hips, .4f, .down = .025f, .radii = {.066f, .066f, .105f}, .pitch = -14});
    muscle(s, "breast", (mass){q->chest, 1, .down = .125f, .ahead = .015f, .radii = {.05f, .085f, .06f}});
    use(s, (clay){.tag = TAG(NECK), .blend = .035f, .hair = 1.5f * hair});
    muscle(s, "neck", (mass){q->neck, .5f, .down = .025f, .radii = {.056f, .08f, .15f}, .pitch = -10});
    muscle(s, "nape", (mass){q->nape, .55f, .down = .012f, .radii = {.052f, .062f, .105f}, .blend = .025f});
}

/* A cub's long, smoky hair, from the crown to the rump. */
static void mantle(sculpt *s, const quadruped *q) {
    const fauna_bone bones[] = {q->nape, q->neck, q->chest, q->back, q->loin, q->hips};
    use(s, (clay){.tag = TAG(MANE), .blend = .04f, .hair = .08f, .lie = {0, .8f, -1}});
    for (size_t i = 0; i < COUNT_OF(bones); i++)
        muscle(s, "mantle", (mass){bones[i], .45f, .up = .03f, .radii = {.056f, .052f, .12f}});
}

static void shape(sculpt *s, individual *who) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1.25f, .ears = 1, .feet = 1};
    static const proportions CUB = {
        .legs = .58f, .trunk = .66f, .neck = .8f, .tail = .62f, .head = 1.62f, .ears = 1, .feet = 1.15f};
    bool young = is_young(who);
    float hair = young ? .016f : .009f, heft = is_male(who) ? 1 : -1;
    quadruped q = quadruped_rig(s, &CHEETAH_JOINTS);
    trunk(s, &q, hair, young);
    quadruped_limbs(
        s, &q,
        (limb_build){
            .muscle = .056f, .bone = young ? .029f : .025f, .hair = hair, .haunch = 1.32f, .breadth = .86f});
    paws(s, &q, (paw_build){.fore_width = .066f, .hind_width = .061f, .claw = .004f, .hair = .004f});
    feline_tail(s, &q, young ? .034f : .025f, young ? .032f : .026f, .02f);
    if (young)
        mantle(s, &q);
    cheetah_head(s, &q, who);
    feline_whiskers(s, &CHEETAH_MUZZLE, CELL);
    feline_proportions(s, &q, who, young ? CUB : ADULT, young ? .45f : 1);
    fatten(s, TAG(TRUNK), draw_factor(&who->body, .04f) + (young ? -.08f : .015f * heft));
    fatten(s, TAG(NECK), 1 + .04f * heft);
}

const species CHEETAH = {
    .info = {"cheetah", PAWS_PLAN, 1, VARIANTS},
    .finest_cell = CELL,
    .least_thickness = FELINE_LEAST_THICKNESS,
    .shape = shape,
    .dress = cheetah_dress,
    .paint = cheetah_paint,
};
