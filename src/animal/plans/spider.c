#include "animal/plans/spider.h"

#include "base/random.h"
#include "base/text.h"

static const char *const SEGMENT_NAMES[SPIDER_SEGMENTS] = {"Coxa",  "Trochanter", "Femur", "Patella",
                                                           "Tibia", "Metatarsus", "Tarsus"};

static const float HIP_HEIGHT = .0105f, CLAW_RADIUS = .00042f, HAIR_RADIUS = .000098f;

/* Claws dig in this far, so that they still touch once a simplified mesh has blunted them. */
static const float CLAW_BITE = .00005f;

/* Each joint's reach and height, in the limb's own upright plane. */
typedef fauna_vec2 profile[SPIDER_SEGMENTS + 1];
static const profile LEG = {{0, .0105f},      {.0042f, .0108f}, {.0068f, .0122f}, {.0165f, .0268f},
                            {.0245f, .0285f}, {.0352f, .0205f}, {.0428f, .0072f}, {.0495f, .00165f}};
static const profile PALP = {{0, .0105f},      {.003f, .0106f},  {.005f, .0115f},  {.011f, .019f},
                             {.0162f, .0185f}, {.0208f, .0115f}, {.0208f, .0115f}, {.024f, .0052f}};

static const struct {
    const char *name;
    const fauna_vec2 *joints;
    v3 root, heading;
    float reach, rise, girth; /* factors */
} LIMBS[SPIDER_LIMBS] = {
    {"Leg1", LEG, {.005f, 0, .0185f}, {.574f, 0, .819f}, 1.1f, 1.04f, 1},
    {"Leg2", LEG, {.0062f, 0, .0145f}, {.883f, 0, .469f}, .97f, .88f, .96f},
    {"Leg3", LEG, {.0062f, 0, .0098f}, {.906f, 0, -.423f}, .9f, .88f, .93f},
    {"Leg4", LEG, {.0048f, 0, .0058f}, {.574f, 0, -.819f}, 1.16f, 1.22f, .98f},
    {"Palp", PALP, {.004f, 0, .0215f}, {.309f, 0, .951f}, 1, .42f, .74f},
};

static v3 joint(size_t limb, int index) {
    fauna_vec2 own = LIMBS[limb].joints[index];
    v3 place = v3_step(LIMBS[limb].root, LIMBS[limb].heading, own.x * LIMBS[limb].reach);
    place.y = own.y + (LIMBS[limb].rise - 1) * maxf(own.y - HIP_HEIGHT, 0);
    return place;
}

/* Where a leg's claws touch the ground. */
static v3 tiptoe(size_t leg) {
    return v3_step(v3_across(joint(leg, SPIDER_SEGMENTS), UP), LIMBS[leg].heading, .0009f);
}

static bool has_segment(size_t limb, int segment) {
    return limb != SPIDER_PALP || segment != METATARSUS;
}

static void rig_limb(sculpt *s, spider *body, size_t limb) {
    fauna_bone bone = body->prosoma;
    for (int segment = 0; segment < SPIDER_SEGMENTS; segment++) {
        if (has_segment(limb, segment)) {
            char name[BONE_NAME_SIZE] = "";
            text_append(name, sizeof name, "%s%s", LIMBS[limb].name, SEGMENT_NAMES[segment]);
            v3 from = joint(limb, segment), to = joint(limb, segment + 1);
            s->frames[s->rig->count] = quat_facing(v3_sub(to, from), UP);
            if (segment == TARSUS && limb != SPIDER_PALP)
                to = tiptoe(limb);
            bone = rig_add_pair(s->rig, name, bone, from, to);
        }
        body->limbs[limb][segment] = bone;
    }
}

static quat turn_by(v3 degrees) {
    return quat_turn(degrees.x * DEGREES, degrees.y * DEGREES, degrees.z * DEGREES);
}

spider spider_rig(sculpt *self, const spider_jaws *jaws) {
    const v3 waist = {0, .0125f, .002f}, fovea = {0, .0125f, .013f};
    fauna_rig *rig = self->rig;
    spider body = {0};
    body.prosoma = rig->hips = rig_add(rig, "Prosoma", FAUNA_ROOT_BONE, fovea, waist);
    body.head = rig->head = rig_add(rig, "Head", body.prosoma, fovea, V3(0, fovea.y, .034f));
    body.abdomen = rig_add(rig, "Abdomen", body.prosoma, waist, V3(0, .013f, -.029f));
    body.spinneret =
        rig_add_pair(rig, "Spinneret", body.abdomen, V3(.0016f, .0105f, -.027f), V3(.003f, .0135f, -.0345f));
    body.chelicera = rig_add_pair(rig, "Chelicera", body.head, jaws->root, jaws->hinge);
    body.fang = rig_add_pair(rig, "Fang", body.chelicera, jaws->hinge, jaws->point);
    gape_as(self, body.chelicera, turn_by(jaws->chelicera_gape));
    gape_as(self, body.fang, turn_by(jaws->fang_gape));
    for (size_t limb = 0; limb < SPIDER_LIMBS; limb++)
        rig_limb(self, &body, limb);
    return body;
}

/* A hair is meshed thick enough to hold together, and the painter then draws it in to a point. The fraction
 * of each link's mark says how near the tip it is. It bows toward `bend`. */
static void add_hair(sculpt *s, fauna_bone on, v3 root, v3 run, v3 bend) {
    enum { LINKS = 3 };
    float whole = floorf(s->clay.mark);
    for (int link = 0; link < LINKS; link++) {
        float from = (float)link / LINKS, to = from + 1.0f / LINKS;
        s->clay.mark = whole + (from + to) / 2;
        shaft(s, "hair",
              (rod){on,
                    v3_step(v3_step(root, run, from), bend, squared(from)),
                    v3_step(v3_step(root, run, to), bend, squared(to)),
                    {HAIR_RADIUS * (1.15f - .15f * from), HAIR_RADIUS * (1.15f - .15f * to)}});
    }
}

float spider_hair_lift(const spot *at) {
    return -HAIR_RADIUS * squared(fraction(at->mark));
}

void spider_guard_hair(sculpt *self, fauna_bone on, v3 root, v3 run) {
    use(self, (clay){STRAND_PART, TAG(SPIDER_GUARD_HAIR), .detail = true});
    add_hair(self, on, root, run, V3(0, -.06f * v3_length(run), 0));
}

/* Bristles wind round a segment by the golden angle, and lean toward the foot. */
static void bristle_segment(sculpt *s, rod segment, spider_build build, float mark) {
    use(s, (clay){STRAND_PART, TAG(SPIDER_BRISTLE), .detail = true, .mark = mark});
    stream dice = stream_start((uint32_t)segment.on.id, 7919, 17);
    basis axes = quat_basis(bone_frame(s, segment.on));
    int count = (int)(build.bristles * v3_distance(segment.from, segment.to));
    for (int i = 0; i < count; i++) {
        float along = ((float)i + .5f) / (float)count, angle = 2.4f * (float)i + stream_between(&dice, 0, 1);
        float radius = lerp(segment.radii[0], segment.radii[1], along);
        float length = lerp(radius, build.girth, .4f) * stream_between(&dice, 1.1f, 1.75f);
        v3 outward = basis_apply(&axes, V3(cosine(angle), sine(angle), 0));
        v3 root = v3_step(v3_lerp(segment.from, segment.to, along), outward, .62f * radius);
        /* Its tip clears the highest lock of fur, under which it would lie loose and unseen. */
        float rise = radius * stream_between(&dice, .48f, .72f) + .15f * build.hair, bow = .14f * length;
        add_hair(s, segment.on, root, v3_step(v3_scale(axes.z, length), outward, rise + bow),
                 v3_scale(outward, -bow));
    }
}

static void sculpt_limb(sculpt *s, const spider *body, size_t limb, spider_build build) {
    /* Each segment's radius at either end, from 1 at the femur to 0 at the tarsus. */
    static const float STOUTNESS[SPIDER_SEGMENTS][2] = {
        {1.1f, 1}, {.7f, .75f}, {1.1f, .78f}, {.72f, .85f}, {.68f, .45f}, {.24f, .08f}, {.02f, 0}};
    float girth = build.girth * LIMBS[limb].girth;
    for (int segment = 0; segment < SPIDER_SEGMENTS; segment++) {
        if (!has_segment(limb, segment))
            continue;
        rod form = {body->limbs[limb][segment], joint(limb, segment), joint(limb, segment + 1)};
        for (size_t end = 0; end < 2; end++)
            form.radii[end] = girth * lerp(build.taper, 1, STOUTNESS[segment][end]);
        if (limb == SPIDER_PALP && segment == TARSUS)
            form.radii[1] = girth * (build.palp_bulbs ? 1.1f : .68f);
        /* Stopping short of a joint leaves a waist there. A coxa instead reaches into the body. */
        form.from = v3_step(form.from, v3_unit(v3_sub(form.to, form.from)),
                            segment == COXA ? -.0012f : .75f * form.radii[0]);
        use(s, (clay){.tag = {TAG_SPIDER_LIMB + segment},
                      .blend = .12f * girth,
                      .hair = build.hair * (segment == TARSUS ? .4f : 1),
                      .lie = FORWARD,
                      .mark = (float)limb});
        shaft(s, SEGMENT_NAMES[segment], form);
        if (segment >= FEMUR && (segment < TARSUS || limb == SPIDER_PALP))
            bristle_segment(s, form, build, (float)(SPIDER_LIMBS * segment) + (float)limb);
    }
}

static void claws(sculpt *s, fauna_bone tarsus, size_t limb, float radius) {
    v3 end = joint(limb, SPIDER_SEGMENTS), touch = v3_step(tiptoe(limb), UP, CLAW_RADIUS - CLAW_BITE);
    use(s, (clay){.tag = TAG(FOOT), .hair = .0003f});
    shaft(s, "claw tuft", (rod){tarsus, end, touch, {.85f * radius, CLAW_RADIUS}});
}

void spider_limbs(sculpt *self, const spider *body, spider_build build) {
    self->fineness[STRAND_PART.id] = .5f;
    for (size_t limb = 0; limb < SPIDER_LIMBS; limb++)
        sculpt_limb(self, body, limb, build);
    for (size_t leg = 0; leg < SPIDER_LEGS; leg++)
        claws(self, body->limbs[leg][TARSUS], leg, build.girth * build.taper);
}

void spider_proportions(sculpt *self, const spider *body, float reach, float arch) {
    for (size_t leg = 0; leg < SPIDER_LEGS; leg++) {
        /* The slabs end at joints, so each segment stretches evenly and its bristles stay rooted. */
        fauna_bone coxa = body->limbs[leg][COXA];
        v3 hip = joint(leg, FEMUR), ankle = joint(leg, TARSUS);
        stretch_between(self, coxa, v3_across(hip, UP), v3_across(ankle, UP), reach);
        stretch_between(self, coxa, ankle, v3_step(ankle, UP, .03f), arch);
    }
    /* Squeezed with the legs, a bristle would be too thin for its cell and break into beads. */
    fatten(self, TAG(SPIDER_BRISTLE), 1 / minf(1, minf(reach, arch)));
}

limb_spot spider_on_limb(const spot *at) {
    /* The mark is the limb's number. A bristle's also counts its segment, which has no tag to tell it. */
    size_t mark = (size_t)(at->mark + .05f), limb = mark % SPIDER_LIMBS;
    int segment =
        at->tag.id == TAG_SPIDER_BRISTLE ? (int)(mark / SPIDER_LIMBS) : at->tag.id - TAG_SPIDER_LIMB;
    v3 from = joint(limb, segment), run = v3_sub(joint(limb, segment + 1), from);
    v3 offset = v3_sub(as_left(at->place), from);
    v3 side = v3_cross(UP, LIMBS[limb].heading), outward = v3_unit(v3_across(offset, v3_unit(run)));
    return (limb_spot){segment, v3_dot(offset, run) / maxf(v3_dot(run, run), 1e-9f),
                       v3_dot(outward, v3_unit(v3_cross(run, side)))};
}
