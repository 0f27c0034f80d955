#include "animal/plans/frog.h"

enum { FINGERS = 4, TOES = 5 };

/* From the innermost out. */
typedef struct digit {
    const char *name;
    float splay;  /* degrees out from the line of the hand or foot */
    float length; /* in lengths of that bone */
} digit;

static const digit HAND[FINGERS] = {
    {"Finger1", -48, 2.2f}, {"Finger2", -12, 2.1f}, {"Finger3", 22, 3}, {"Finger4", 60, 2.3f}};
static const digit FOOT[TOES] = {
    {"Toe1", -35, 1.9f}, {"Toe2", -20, 2.8f}, {"Toe3", -6, 3.9f}, {"Toe4", 8, 5.1f}, {"Toe5", 24, 3.9f}};

static v3 span_of(const sculpt *s, fauna_bone bone) {
    return v3_sub(rig_tail(s->rig, bone), rig_head(s->rig, bone));
}

static fauna_bone limb_bone(sculpt *s, const char *name, fauna_bone parent, v3 head, v3 tail) {
    fauna_bone bone = rig_add_pair(s->rig, name, parent, head, tail);
    s->frames[bone.id] = quat_facing(v3_sub(tail, head), UP);
    return bone;
}

/* A hind leg as it is unfolded, joint by joint. */
typedef struct unfolding {
    fauna_bone bone;
    v3 sitting, bound; /* the joint reached so far */
    float yaw;
} unfolding;

static fauna_bone unfold(sculpt *s, unfolding *leg, const char *name, v3 next, float degrees) {
    leg->yaw += degrees * DEGREES;
    v3 end = v3_add(leg->bound, quat_apply(quat_about(UP, leg->yaw), v3_sub(next, leg->sitting)));
    *leg = (unfolding){limb_bone(s, name, leg->bone, leg->bound, end), next, end, leg->yaw};
    rest_as(s, leg->bone, quat_about(UP, -degrees * DEGREES), ORIGIN);
    return leg->bone;
}

static void rig_head_bones(sculpt *s, frog *body, const frog_joints *at) {
    fauna_rig *rig = s->rig;
    fauna_transform frame = {quat_about(LEFT, at->head_pitch * DEGREES), at->poll};
    v3 hinge = transform_apply(frame, at->jaw_hinge), chin = transform_apply(frame, at->chin);
    v3 floor = v3_lerp(hinge, chin, .3f);
    body->head = rig->head =
        rig_add(rig, "Head", body->chest, at->poll, transform_apply(frame, V3(0, 0, at->head_length)));
    body->jaw = rig->jaw = rig_add(rig, "Jaw", body->head, hinge, chin);
    body->throat = rig_add(rig, "Throat", body->jaw, floor, v3_step(floor, UP, -.3f * at->head_length));
    v3 cheek = v3_step(floor, V3(.15f, -.17f, -.1f), at->head_length);
    body->sac =
        rig_add_pair(rig, "VocalSac", body->throat, cheek, v3_step(cheek, LEFT, .2f * at->head_length));
    /* The tongue is rooted at the front, and flips out over the chin. */
    v3 root = v3_lerp(hinge, chin, .85f), middle = v3_lerp(root, floor, .5f);
    body->tongue = rig_add(rig, "Tongue", body->jaw, root, middle);
    body->tongue_tip = rig_add(rig, "TongueTip", body->tongue, middle, floor);
    for (int b = body->head.id; b <= body->tongue_tip.id; b++)
        s->frames[b] = frame.rotation;
    gape_as(s, body->head, quat_about(LEFT, -8 * DEGREES));
    gape_as(s, body->jaw, quat_about(LEFT, 32 * DEGREES));
    gape_as(s, body->tongue, quat_about(LEFT, 6 * DEGREES));
}

frog frog_rig(sculpt *self, const frog_joints *joints) {
    fauna_rig *rig = self->rig;
    const v3 spine[] = {joints->sacrum, joints->withers, joints->poll};
    rig->hips = rig_add(rig, "Hips", FAUNA_ROOT_BONE, joints->sacrum, joints->vent);
    rig->spine = rig_add_run(rig, "Spine", rig->hips, spine, 2);
    frog body = {rig->hips, .back = run_bone(rig->spine, 0), .chest = run_bone(rig->spine, 1)};
    rig_head_bones(self, &body, joints);

    body.humerus = limb_bone(self, "Humerus", body.chest, joints->fore.shoulder, joints->fore.elbow);
    body.forearm = limb_bone(self, "Radioulna", body.humerus, joints->fore.elbow, joints->fore.wrist);
    body.hand = limb_bone(self, "Hand", body.forearm, joints->fore.wrist, joints->fore.palm);

    unfolding leg = {body.hips, joints->hind.hip, joints->hind.hip, 0};
    body.femur = unfold(self, &leg, "Femur", joints->hind.knee, 42);
    body.shank = unfold(self, &leg, "Tibiofibula", joints->hind.heel, -60);
    body.tarsus = unfold(self, &leg, "Tarsus", joints->hind.sole, 70);
    body.foot = unfold(self, &leg, "HindFoot", joints->hind.ball, 0);
    return body;
}

/* A jointed finger or toe that lies along the ground. */
static fauna_bone add_digit(sculpt *s, fauna_bone palm, digit form, float radius) {
    v3 run = v3_across(span_of(s, palm), UP), root = AT(s, palm, .6f);
    v3 reach = v3_scale(quat_apply(quat_about(UP, form.splay * DEGREES), run), form.length);
    v3 tip = v3_across(v3_add(root, reach), UP);
    fauna_bone bone = limb_bone(s, form.name, palm, root, tip);

    v3 pad = v3_step(tip, UP, .64f * radius), knuckle = v3_lerp(root, pad, .58f);
    knuckle = v3_step(knuckle, v3_cross(UP, reach), -.0012f * form.splay);
    shaft(s, "digit", (rod){bone, root, knuckle, {1.15f * radius, .85f * radius}, .blend = .6f * radius});
    shaft(s, "phalanx", (rod){bone, knuckle, pad, {.95f * radius, .55f * radius}, .blend = .2f * radius});
    shaft(s, "tip",
          (rod){bone, v3_lerp(knuckle, pad, .85f), pad, {.6f * radius, .64f * radius}, .blend = NO_BLEND});
    return bone;
}

static void arm(sculpt *s, const frog *f, frog_build build) {
    float r = build.arm, length = v3_length(span_of(s, f->forearm));
    use(s, (clay){.tag = TAG(FROG_ARM), .blend = .3f * r});
    shaft(
        s, "upper arm",
        (rod){
            f->humerus, AT(s, f->humerus, 0), AT(s, f->humerus, 1), {1.1f * r, .78f * r}, .blend = .6f * r});
    muscle(s, "forearm", (mass){f->forearm, .38f, .radii = {r, r, .52f * length}});
    shaft(s, "wrist", (rod){f->forearm, AT(s, f->forearm, .5f), AT(s, f->forearm, 1), {.8f * r, .58f * r}});
    use(s, (clay){.tag = TAG(FOOT), .blend = .25f * r});
    muscle(s, "palm",
           (mass){f->hand, .6f, .radii = {2.4f * build.digit, 1.4f * build.digit, 3 * build.digit}});
    for (size_t i = 0; i < FINGERS; i++)
        add_digit(s, f->hand, HAND[i], build.digit);
}

/* Tight blends leave a crease where one folded segment presses on the next. */
static void hind_leg(sculpt *s, const frog *f, frog_build build) {
    float t = build.thigh, c = build.calf;
    float thigh = v3_length(span_of(s, f->femur)), shank = v3_length(span_of(s, f->shank));
    use(s, (clay){.tag = TAG(FROG_THIGH), .blend = .15f * t});
    muscle(s, "thigh", (mass){f->femur, .44f, .radii = {t, 1.05f * t, .56f * thigh}});
    shaft(s, "knee", (rod){f->femur, AT(s, f->femur, .6f), AT(s, f->femur, .98f), {.85f * t, .52f * t}});
    use(s, (clay){.tag = TAG(FROG_SHANK), .blend = .12f * c});
    muscle(s, "calf", (mass){f->shank, .42f, .out = -.25f * c, .radii = {c, 1.06f * c, .47f * shank}});
    shaft(s, "shin", (rod){f->shank, AT(s, f->shank, .02f), AT(s, f->shank, 1), {.7f * c, .52f * c}});
    use(s, (clay){.tag = TAG(FROG_THIGH), .blend = .12f * c});
    shaft(s, "tarsus", (rod){f->tarsus, AT(s, f->tarsus, 0), AT(s, f->tarsus, 1), {.54f * c, .42f * c}});
}

static void webbed_foot(sculpt *s, const frog *f, float radius) {
    use(s, (clay){.tag = TAG(FROG_THIGH), .blend = radius});
    muscle(s, "sole", (mass){f->foot, .7f, .radii = {2.7f * radius, 1.5f * radius, 6 * radius}});
    fauna_bone toes[TOES];
    use(s, (clay){.tag = TAG(FOOT)});
    for (size_t i = 0; i < TOES; i++)
        toes[i] = add_digit(s, f->foot, FOOT[i], radius);
    use(s, (clay){.tag = TAG(FROG_WEB), .blend = .15f * radius});
    for (size_t i = 0; i + 1 < TOES; i++) {
        v3 root = AT(s, toes[i], 0, .up = -.2f * radius);
        v3 inner = AT(s, toes[i], .88f, .up = .6f * radius),
           outer = AT(s, toes[i + 1], .84f, .up = .6f * radius);
        v3 notch = v3_lerp(v3_lerp(inner, outer, .5f), root, .17f);
        sheet(s, "web", (web){toes[i], 4, {root, inner, notch, outer}, .thickness = .7f * radius});
    }
}

void frog_limbs(sculpt *self, const frog *body, frog_build build) {
    arm(self, body, build);
    hind_leg(self, body, build);
    webbed_foot(self, body, build.digit);
}
