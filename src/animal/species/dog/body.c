/* What all breeds share: a deep chest with a prow, a tucked waist, and a neck carried high. */
#include "animal/species/dog/dog.h"

static const char *const VARIANTS[DOG_VARIANTS] = {"shepherd", "retriever", "terrier"};
static const dog_breed *const BREEDS[DOG_VARIANTS] = {&DOG_SHEPHERD_BREED, &DOG_RETRIEVER_BREED,
                                                      &DOG_TERRIER_BREED};

static void trunk(sculpt *self, const quadruped *body, dog_build build) {
    float hair = build.limbs.hair, w = build.ribs, d = build.chest, waist = build.waist, neck = build.neck;
    use(self, (clay){.tag = TAG(TRUNK), .blend = .04f, .hair = hair, .lie = {0, -.5f, -1}});
    muscle(self, "rib cage",
           (mass){body->back, .95f, .down = .4f * d, .radii = {w, .57f * d, .185f}, .pitch = 5});
    muscle(self, "brisket",
           (mass){body->chest, .7f, .down = .57f * d, .radii = {.62f * w, .4f * d, .125f}, .pitch = -10});
    muscle(self, "withers", (mass){body->chest, .4f, .up = .008f, .radii = {.55f * w, .05f, .14f}});
    muscle(self, "loin", (mass){body->loin, .55f, .down = .04f, .radii = {.76f * w, .08f, .15f}});
    muscle(self, "belly",
           (mass){body->loin, .85f, .down = waist - .045f, .radii = {.68f * w, .06f, .15f},
                  .pitch = 200 * (d - waist)});
    muscle(self, "croup",
           (mass){body->hips, .35f, .down = .026f, .radii = {.62f * w, .062f, .092f}, .pitch = -8});

    use(self, (clay){.tag = TAG(NECK), .blend = .035f, .hair = 1.25f * hair});
    shaft(self, "neck",
          (rod){body->neck,
                AT(self, body->neck, -.1f, .down = .02f),
                AT(self, body->neck, .9f),
                {1.12f * neck, neck}});
    shaft(self, "nape",
          (rod){body->nape,
                AT(self, body->nape, .2f),
                AT(self, body->nape, .85f, .ahead = .012f),
                {.95f * neck, .82f * neck},
                .blend = .015f});
    use(self, (clay){.tag = TAG(NECK), .blend = .03f, .hair = 1.4f * hair, .lie = {0, -1, -.2f}});
    muscle(self, "forechest",
           (mass){body->chest, 1, .down = .065f, .ahead = .045f, .radii = {.85f * neck, .1f, .06f},
                  .pitch = 14});
}

/* It fills the hollows between the limbs and the trunk. */
static void puppy_fat(sculpt *self, const quadruped *body, dog_build build) {
    use(self, (clay){.tag = TAG(TRUNK), .blend = .04f, .hair = build.limbs.hair, .lie = {0, -.6f, -1}});
    muscle(self, "chest fat",
           (mass){body->chest, .85f, .down = .095f, .radii = {.86f * build.ribs, .135f, .115f}});
    muscle(self, "flank fat",
           (mass){body->loin, .2f, .down = .088f, .radii = {.86f * build.ribs, .1f, .15f}});
    use(self, (clay){.tag = TAG(LEG), .blend = .025f, .hair = build.limbs.hair});
    float bone = build.limbs.bone;
    shaft(self, "foreleg fat",
          (rod){body->radius,
                AT(self, body->radius, -.2f),
                AT(self, body->radius, .9f),
                {1.25f * bone, .8f * bone}});
    shaft(self, "hind leg fat",
          (rod){body->tibia,
                AT(self, body->tibia, 0, .back = .025f),
                AT(self, body->tibia, .9f),
                {1.3f * bone, .8f * bone}});
}

void dog_body(sculpt *self, const quadruped *body, const individual *who, dog_build build) {
    if (is_young(who)) {
        /* A puppy has a round belly, thick bones, and no muscle to speak of. */
        build.chest *= .97f;
        build.waist = .88f * build.chest;
        build.limbs.muscle *= .9f;
        build.limbs.haunch = 1.05f;
        build.limbs.breadth = .85f;
        build.limbs.hair = maxf(.8f * build.limbs.hair, .011f);
        build.ribs *= 1.08f;
        build.limbs.bone *= 1.2f;
        build.limbs.forearm = .8f;
    }
    trunk(self, body, build);
    quadruped_limbs(self, body, build.limbs);
    if (is_young(who))
        puppy_fat(self, body, build);
    paws(self, body,
         (paw_build){.fore_width = build.paw, .hind_width = .91f * build.paw, .claw = .003f, .hair = .005f});
}

static void skull(sculpt *self, const quadruped *body, const muzzle_build *muzzle, dog_skull build) {
    fauna_bone head = body->head;
    float w = build.width, brow = build.brow, stop = muzzle->root.z, lip = muzzle->lip_line;
    use(self, (clay){.tag = TAG(HEAD), .blend = .018f, .hair = build.hair, .lie = {0, .2f, -1}});
    muscle(self, "cranium", (mass){head, .up = brow - .037f, .ahead = .044f, .radii = {w, .052f, .066f}});
    muscle(self, "forehead",
           (mass){head, .up = brow - .022f, .ahead = stop - .038f, .radii = {.68f * w, .03f, .044f},
                  .pitch = 22, .blend = .012f, .hair = .7f * build.hair});
    muscle(self, "cheekbone",
           (mass){head, .out = .58f * w, .up = brow - .046f, .ahead = stop - .042f,
                  .radii = {.38f * w, .031f, .046f}, .yaw = -22, .blend = .012f});
    muscle(self, "brow",
           (mass){head, .out = .43f * w, .up = brow - .011f, .ahead = stop - .022f,
                  .radii = {.018f, .011f, .017f}, .roll = -22, .blend = .01f, .hair = .5f * build.hair});
    caniform_muzzle(self, body, muzzle);
    groove(self, "furrow",
           (rod){head,
                 head_point(self, 0, brow + .002f, stop + .002f),
                 head_point(self, 0, brow + .027f, stop - .05f),
                 {.006f, .004f},
                 .blend = .012f,
                 .hair = .6f * build.hair});
    use(self, (clay){.tag = TAG(HEAD), .blend = .014f, .hair = 1.2f * build.hair, .lie = {.3f, -.5f, -1}});
    muscle(self, "cheek",
           (mass){head, .out = .46f * w, .up = lip + .008f, .ahead = stop - .055f,
                  .radii = {.44f * w, .032f, .052f}, .yaw = -18});
    muscle(self, "throat",
           (mass){head, .up = lip - .006f, .ahead = .04f, .radii = {.64f * w, .032f, .06f}, .pitch = -22,
                  .blend = .02f, .hair = 1.8f * build.hair});
}

static void vary(sculpt *s, const quadruped *q, individual *who, const dog_breed *breed) {
    static const proportions ADULT = {
        .legs = 1, .trunk = 1, .neck = 1, .tail = 1, .head = 1, .ears = 1, .feet = 1};
    static const proportions PUPPY = {
        .legs = .68f, .trunk = .74f, .neck = .8f, .tail = .72f, .head = 1.28f, .ears = .95f, .feet = 1.1f};
    bool young = is_young(who);
    float heft = maleness(who);
    stream *dice = &who->body;
    proportions own = young ? PUPPY : ADULT;
    caniform_stretch_muzzle(s, breed->muzzle, draw_factor(dice, .13f) * (young ? .5f : 1));
    own.legs *= breed->legs * draw_factor(dice, .08f);
    own.trunk *= .94f * draw_factor(dice, .1f);
    own.tail *= draw_factor(dice, .12f);
    own.head *= breed->head_size * (draw_factor(dice, .04f) + .025f * heft);
    own.ears *= draw_factor(dice, .1f);
    quadruped_proportions(s, q, own);
    fatten(s, TAG(NECK), draw_factor(dice, .06f) + .04f * heft);
    fatten(s, TAG(TRUNK), draw_factor(dice, .07f) + .015f * heft);
    fatten(s, TAG(LEG), 1 + .03f * heft);
}

static void shape(sculpt *s, individual *who) {
    const dog_breed *breed = BREEDS[who->traits.variant.id];
    quadruped_joints joints = *breed->joints;
    /* Each carries its tail a little higher or lower. */
    quat carriage = quat_about(LEFT, stream_between(&who->body, -9, 12) * DEGREES);
    for (int i = 1; i <= joints.tail_bones; i++)
        joints.tail[i] = v3_add(joints.tail[0], quat_apply(carriage, v3_sub(joints.tail[i], joints.tail[0])));
    quadruped q = quadruped_rig(s, &joints);
    breed->body(s, &q, who);
    muzzle_build muzzle = is_young(who) ? caniform_young_muzzle(*breed->muzzle) : *breed->muzzle;
    skull(s, &q, &muzzle, breed->skull);
    breed->eyes_and_ears(s, &q, is_young(who));
    caniform_mouth(s, &q, &muzzle);
    vary(s, &q, who, breed);
}

static void dress(coat *self, individual *who) {
    self->eye_colors.iris = v3_scale(rgb(0x4a2c18), draw_factor(&who->coat, .4f));
    self->eye_colors.iris_radius = .86f;
    self->eye_colors.pupil = (fauna_vec2){.4f, .4f};
    BREEDS[who->traits.variant.id]->dress(self, who);
}

static paint paint_breed(const coat *self, const spot *at) {
    return caniform_paint(self, at, &BREEDS[self->traits.variant.id]->painters);
}

const species DOG = {
    .info = {"dog", PAWS_PLAN, DOG_VARIANTS, VARIANTS},
    .finest_cell = .0021f,
    .least_thickness = 1.8f,
    .portrait = {.variant = {DOG_RETRIEVER}},
    .shape = shape,
    .dress = dress,
    .paint = paint_breed,
};
