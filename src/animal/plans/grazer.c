#include "animal/plans/grazer.h"

#include "animal/marks.h"
#include "animal/mouth.h"

void grazer_muscle(sculpt *self, const char *name, spindle form) {
    v3 span = v3_sub(form.to, form.from);
    fauna_solid solid =
        fauna_ellipsoid(v3_lerp(form.from, form.to, .5f), V3(form.width, form.depth, v3_length(span) / 2));
    solid.rotation = quat_facing(span, v3_cross(span, LEFT));
    solid.blend = form.blend;
    sculpt_add(self, name, form.on, solid, form.hair);
}

/* A point near a joint, by how far out, up and ahead it would be on the horse. */
static v3 beside(v3 joint, float scale, v3 offset) {
    return v3_step(joint, offset, scale);
}

static void shoulder(sculpt *s, const quadruped *q, grazer_build build) {
    float m = build.frame, w = build.flesh;
    v3 blade = rig_head(s->rig, q->scapula), point = rig_head(s->rig, q->humerus),
       elbow = rig_head(s->rig, q->radius);
    use(s, (clay){.tag = TAG(TRUNK), .blend = .05f * m, .hair = build.hair, .lie = {0, -1, -.3f}});
    grazer_muscle(s, "shoulder",
                  (spindle){q->scapula, beside(blade, m, V3(-.02f, .06f, -.07f)),
                            beside(point, m, V3(-.01f, -.08f, .01f)), .07f * w, .125f * m,
                            .blend = .075f * m});
    grazer_muscle(s, "triceps",
                  (spindle){q->humerus, beside(v3_lerp(blade, point, .25f), m, V3(.05f, 0, -.02f)),
                            beside(elbow, m, V3(.015f, -.03f, -.01f)), .066f * w, .14f * m,
                            .blend = .04f * m});
    grazer_muscle(s, "upper arm",
                  (spindle){q->humerus, beside(point, m, V3(-.02f, .06f, .045f)),
                            beside(elbow, m, V3(0, -.02f, .02f)), .06f * w, .07f * m, .blend = .04f * m});
}

static void cannon(sculpt *s, fauna_bone bone, float b) {
    shaft(s, "cannon", (rod){bone, AT(s, bone, .1f), AT(s, bone, .95f), {.029f * b, .027f * b}});
    shaft(s, "flexor tendons",
          (rod){bone,
                AT(s, bone, .1f, .back = .03f * b),
                AT(s, bone, .95f, .back = .031f * b),
                {.018f * b, .018f * b},
                .blend = .005f * b});
}

static void foreleg(sculpt *s, const quadruped *q, grazer_build build) {
    float f = build.forearm, b = build.bone;
    v3 elbow = rig_head(s->rig, q->radius), knee = rig_head(s->rig, q->metacarpus);
    use(s, (clay){.tag = TAG(LEG), .blend = .022f * f, .hair = .7f * build.hair});
    muscle(s, "point of elbow",
           (mass){q->radius, .up = .03f * f, .back = .08f * f, .radii = {.04f * f, .065f * f, .042f * f}});
    grazer_muscle(s, "extensors",
                  (spindle){q->radius, beside(elbow, f, V3(.014f, .17f, .04f)),
                            beside(v3_lerp(elbow, knee, .76f), f, V3(0, 0, .008f)), .056f * f, .056f * f});
    grazer_muscle(s, "flexors",
                  (spindle){q->radius, beside(elbow, f, V3(.006f, .14f, -.055f)),
                            beside(v3_lerp(elbow, knee, .85f), f, V3(0, 0, -.02f)), .048f * f, .046f * f,
                            .blend = .01f * f});
    use(s, (clay){.tag = TAG(LEG), .blend = .016f * b, .hair = .4f * build.hair});
    shaft(s, "radius",
          (rod){q->radius, AT(s, q->radius, .3f), AT(s, q->radius, .92f), {.044f * f, .034f * b}});
    muscle(s, "knee", (mass){q->metacarpus, .ahead = .004f * b, .radii = {.04f * b, .085f * b, .034f * b}});
    muscle(s, "accessory carpal",
           (mass){q->metacarpus, .up = .025f * b, .back = .033f * b,
                  .radii = {.016f * b, .055f * b, .019f * b}});
    cannon(s, q->metacarpus, b);
}

static void thigh(sculpt *s, const quadruped *q, grazer_build build) {
    float m = build.frame, w = build.flesh;
    v3 hip = rig_head(s->rig, q->femur), stifle = rig_head(s->rig, q->tibia),
       hock = rig_head(s->rig, q->metatarsus);
    use(s, (clay){.tag = TAG(TRUNK), .blend = .045f * m, .hair = build.hair, .lie = {0, -1, -.5f}});
    grazer_muscle(s, "thigh",
                  (spindle){q->femur, beside(hip, m, V3(0, .17f, 0)),
                            beside(v3_lerp(stifle, hock, .3f), m, V3(0, 0, -.05f)), .11f * w, .185f * m});
    grazer_muscle(s, "quadriceps",
                  (spindle){q->femur, beside(hip, m, V3(.02f, .17f, .17f)),
                            beside(stifle, m, V3(0, -.06f, -.02f)), .068f * w, .1f * m, .blend = .065f * m});
    grazer_muscle(s, "hamstrings",
                  (spindle){q->femur, beside(hip, m, V3(-.06f, .14f, -.17f)),
                            beside(v3_lerp(stifle, hock, .48f), m, V3(-.025f, 0, -.075f)), .082f * w, .1f * m,
                            .blend = .035f * m});
}

static void hind_leg(sculpt *s, const quadruped *q, grazer_build build) {
    float f = build.forearm, b = build.bone;
    v3 stifle = rig_head(s->rig, q->tibia), hock = rig_head(s->rig, q->metatarsus);
    v3 heel = beside(hock, b, V3(0, .07f, -.082f)), calf = AT(s, q->tibia, .45f, .back = .085f * f);
    use(s, (clay){.tag = TAG(LEG), .blend = .045f * f, .hair = .7f * build.hair});
    grazer_muscle(s, "gaskin",
                  (spindle){q->tibia, beside(stifle, f, V3(-.01f, .08f, -.05f)),
                            beside(v3_lerp(stifle, hock, .88f), f, V3(0, 0, -.005f)), .064f * f, .098f * f});
    use(s, (clay){.tag = TAG(LEG), .blend = .02f * b, .hair = .4f * build.hair});
    shaft(s, "tibia", (rod){q->tibia, AT(s, q->tibia, .4f), hock, {.05f * f, .034f * b}});
    shaft(s, "heel tendon", (rod){q->tibia, calf, heel, {.03f * f, .019f * b}, .blend = .035f * b});
    sheet(s, "hollow of the hock",
          (web){q->tibia,
                4,
                {AT(s, q->tibia, .45f), hock, heel, calf},
                .thickness = .026f * b,
                .blend = .008f * b});
    muscle(s, "hock", (mass){q->metatarsus, .down = .012f * b, .radii = {.042f * b, .09f * b, .047f * b}});
    shaft(s, "point of hock",
          (rod){q->metatarsus, heel, AT(s, q->metatarsus, .25f, .back = .032f * b), {.025f * b, .021f * b}});
    cannon(s, q->metatarsus, 1.06f * b);
}

void grazer_legs(sculpt *self, const quadruped *body, grazer_build build) {
    shoulder(self, body, build);
    foreleg(self, body, build);
    thigh(self, body, build);
    hind_leg(self, body, build);
}

/* A roll of skin along the upper edge of the opening, or with `side` at -1 the lower. */
static void eyelid(sculpt *s, fauna_bone on, float side, float thickness) {
    const eye_shape *eye = &s->face.eye;
    curve lid = {on, 7, .steps = 2, .blend = NO_BLEND};
    for (size_t i = 0; i < lid.count; i++) {
        float across = (float)i / 3 - 1, arch = 1 - squared(across);
        v3 local = V3(1.08f * across * eye->width, side * arch * (eye->height + .8f * thickness), 0);
        local.z = sqrtf(squared(1.14f * eye->radius) - v3_dot(local, local));
        lid.points[i] = v3_add(eye->center, basis_apply(&eye->opening, local));
        lid.radii[i] = thickness * lerp(.7f, 1, arch);
    }
    sweep(s, "eyelid", lid);
}

void grazer_eyes(sculpt *self, eye_design design) {
    design.proud = true;
    sculpt_eyes(self, design);
    use(self, (clay){FAUNA_PART_EYELID, TAG(LID), .detail = true});
    eyelid(self, self->face.eye.lid, 1, .19f * design.radius);
    use(self, (clay){FAUNA_PART_APPENDAGE, TAG(LID), .detail = true});
    eyelid(self, self->rig->head, -1, .13f * design.radius);
}

/* `way` is 1 for teeth that point up, or -1. They stand just clear of the gum. */
static void incisors(sculpt *s, fauna_bone on, float way) {
    enum { EACH_SIDE = 3 };
    const mouth_shape *mouth = &s->face.mouth;
    float radius = .62f * mouth->canine.x / EACH_SIDE;
    for (int i = 0; i < EACH_SIDE; i++) {
        float across = ((float)i + .5f) / EACH_SIDE, out = across * mouth->canine.x;
        float ahead = lerp(mouth->front, mouth->canine.y, squared(across));
        shaft(s, "incisor",
              (rod){on,
                    head_point(s, .85f * out, mouth->lip_line - 2 * way * mouth->tooth,
                               ahead - 1.5f * mouth->tooth),
                    head_point(s, out, mouth->lip_line + 1.35f * way * mouth->tooth, ahead),
                    {radius, radius}});
    }
}

void grazer_teeth(sculpt *self, mouth_shape mouth, bool ruminant) {
    fauna_bone jaw = self->rig->jaw;
    self->face.mouth = mouth;
    use(self, (clay){FAUNA_PART_TEETH, TAG(TOOTH), .detail = true});
    incisors(self, jaw, 1);
    if (!ruminant)
        incisors(self, self->rig->head, -1);
    use(self, (clay){FAUNA_PART_TONGUE, TAG(TONGUE)});
    grazer_muscle(
        self, "tongue",
        (spindle){jaw, head_point(self, 0, mouth.lip_line + 2 * mouth.tooth, 2 * mouth.corner - mouth.front),
                  head_point(self, 0, mouth.lip_line + 1.8f * mouth.tooth, mouth.canine.y),
                  .8f * mouth.canine.x, 1.6f * mouth.tooth});
}

paint grazer_mouth(const coat *self, const spot *at, paint lips) {
    const mouth_shape *mouth = &self->face.mouth;
    v3 p = on_head(self, at->place);
    float unit = mouth->tooth, inward = facing_the_bite(self, at);
    float hidden = ramp(.7f, .92f, inward) * within(fabsf(p.y - mouth->lip_line) - 3 * unit, unit) *
                   within(mouth->corner - p.z, unit);
    overlay(&lips, self->lips, 0, hidden);
    float inside =
        hidden * within(p.x - mouth->canine.x, .5f * unit) * within(p.z - mouth->front, .5f * unit);
    overlay(&lips, rgb(0x8a5250), 0, inside);
    if (inside > .5f)
        lips.surface = FAUNA_WET;
    return lips;
}
