#include "animal/plans/caniform.h"

muzzle_build caniform_young_muzzle(muzzle_build adult) {
    muzzle_build young = adult;
    float depth = adult.tip.y - adult.lip_line;
    young.root.x *= .9f;
    young.root.y -= .08f * depth;
    young.tip.x *= .84f;
    young.tip.y -= .1f * depth;
    young.lip_line += .08f * depth;
    young.flews *= .7f;
    young.chin *= .8f;
    young.nose *= .8f;
    young.fang *= .6f;
    return young;
}

void caniform_muzzle(sculpt *self, const quadruped *body, const muzzle_build *build) {
    v3 root = build->root, tip = build->tip;
    float w = tip.x, lip = build->lip_line, depth = tip.y - lip;
    use(self, (clay){.tag = TAG(HEAD), .blend = .4f * w, .hair = build->hair, .lie = {0, .25f, -1}});
    shaft(self, "bridge",
          (rod){body->head,
                head_point(self, 0, root.y - .6f * root.x, root.z),
                head_point(self, 0, tip.y - .68f * w, tip.z - .98f * w),
                {.6f * root.x, .68f * w}});
    shaft(self, "upper jaw",
          (rod){body->head,
                head_point(self, .36f * root.x, lip + .66f * root.x, root.z),
                head_point(self, .3f * w, lip + .46f * depth, tip.z - 1.1f * w),
                {.64f * root.x, .68f * w},
                .blend = .3f * w});
    muscle(self, "whisker pad",
           (mass){body->head, .out = .28f * w, .up = lip + .34f * depth - .4f * build->flews,
                  .ahead = tip.z - .92f * w, .radii = {.64f * w, .38f * depth, .8f * w}, .blend = .2f * w});
    /* The lip falls from the nose and stays low to its corner, or the mouth would smirk. */
    shaft(self, "corner of lip",
          (rod){body->head,
                head_point(self, .26f * root.x + .34f * w, lip + .36f * w - 1.2f * build->flews,
                           lerp(tip.z - w, root.z, .5f)),
                head_point(self, .64f * root.x, lip + .3f * root.x - 1.8f * build->flews,
                           root.z - .15f * root.x),
                {.34f * w, .3f * root.x},
                .blend = .25f * w});
    muscle(self, "flew",
           (mass){body->head, .out = .26f * root.x + .34f * w, .up = lip + .3f * depth - 1.2f * build->flews,
                  .ahead = lerp(tip.z - w, root.z, .3f),
                  .radii = {.38f * w, .33f * depth, .45f * (tip.z - root.z)}, .yaw = -10, .blend = .25f * w});
}

/* The leather caps the muzzle, flush with the bridge: flat in front, broad above, narrowing to the lip. */
static void nose(sculpt *self, fauna_bone head, v3 tip, float width) {
    float w = width / 2, top = tip.y, front = tip.z + .11f * w;
    use(self, (clay){FAUNA_PART_APPENDAGE, TAG(LEATHER), .blend = .25f * w});
    muscle(self, "nose",
           (mass){head, .up = top - .58f * w, .ahead = front - 1.05f * w, .radii = {.88f * w, .56f * w, w}});
    shaft(self, "nose ridge",
          (rod){head,
                head_point(self, 0, top - .42f * w, front - .36f * w),
                head_point(self, .5f * w, top - .5f * w, front - .5f * w),
                {.32f * w, .32f * w},
                .blend = .15f * w});
    muscle(self, "nose wing",
           (mass){head, .out = .5f * w, .up = top - .88f * w, .ahead = front - .66f * w,
                  .radii = {.46f * w, .5f * w, .58f * w}, .roll = -25});
    muscle(self, "septum",
           (mass){head, .up = top - 1.05f * w, .ahead = front - .46f * w,
                  .radii = {.42f * w, .55f * w, .4f * w}, .pitch = 12});
    use(self, (clay){FAUNA_PART_APPENDAGE, TAG(NOSTRIL), .blend = .1f * w, .detail = true});
    v3 nostril = head_point(self, .44f * w, top - .8f * w, front - .12f * w),
       bend = head_point(self, .8f * w, top - .9f * w, front - .24f * w);
    groove(
        self, "nostril",
        (rod){head, head_point(self, .4f * w, top - .8f * w, front - .2f * w), nostril, {.2f * w, .25f * w}});
    groove(self, "nostril slit", (rod){head, nostril, bend, {.14f * w, .1f * w}});
    groove(
        self, "nostril slit",
        (rod){
            head, bend, head_point(self, 1.01f * w, top - .74f * w, front - .62f * w), {.1f * w, .06f * w}});
}

void caniform_mouth(sculpt *self, const quadruped *body, const muzzle_build *build) {
    v3 root = build->root, tip = build->tip;
    float w = tip.x, lip = build->lip_line, chin = build->chin, length = tip.z - root.z;
    nose(self, body->head, tip, build->nose);

    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .4f * w, .hair = 1.5f * build->hair});
    shaft(self, "mandible",
          (rod){body->jaw,
                head_point(self, .42f * root.x, lip - .3f * chin, root.z - .4f * length),
                head_point(self, .18f * w, lip + .42f * w - .9f * chin, tip.z - 1.2f * w),
                {.52f * root.x, .44f * w}});
    shaft(self, "chin",
          (rod){body->jaw,
                head_point(self, 0, lip + .5f * w - chin, tip.z - 1.8f * w),
                head_point(self, 0, lip + .58f * w - chin, tip.z - 1.05f * w),
                {.5f * w, .54f * w},
                .blend = .2f * w});
    teeth_and_tongue(self, (mouth_shape){.lip_line = lip,
                                         .front = tip.z - .7f * w,
                                         .corner = root.z - .12f * length,
                                         .canine = {.4f * w, tip.z - 1.05f * w},
                                         .molar = {.52f * root.x, root.z + .1f * length},
                                         .tooth = .14f * w,
                                         .fang = build->fang});
}

void caniform_eyes(sculpt *self, eye_design design) {
    v3 way = quat_apply(quat_about(UP, design.splay * DEGREES), FORWARD);
    v3 outward = quat_apply(bone_frame(self, self->rig->head), way);
    v3 guess = in_head(self, design.center);
    v3 skin = onto_surface(self, FAUNA_PART_BODY, v3_step(guess, outward, 4 * design.radius),
                           v3_scale(outward, -1), 8 * design.radius);
    design.center = v3_step(design.center, way, v3_dot(v3_sub(skin, guess), outward) - .95f * design.radius);
    sculpt_eyes(self, design);
}

void caniform_stretch_muzzle(sculpt *self, const muzzle_build *build, float factor) {
    float from = lerp(build->root.z, build->tip.z, .12f), to = build->tip.z - .6f * build->nose;
    stretch_between(self, self->rig->head, head_point(self, 0, 0, from), head_point(self, 0, 0, to), factor);
}

void caniform_tail(sculpt *self, const quadruped *body, const float *radii, float fullness) {
    for (int i = 0; i < body->tail.count; i++) {
        fauna_bone bone = run_bone(body->tail, i);
        shaft(self, "tail",
              (rod){bone,
                    AT(self, bone, 0),
                    AT(self, bone, 1),
                    {fullness * radii[i], fullness * radii[i + 1]},
                    .blend = (i ? .08f : 1) * radii[i]});
    }
}

/* A dark seam runs from the nose down to the lip. */
static paint with_philtrum(const coat *self, const spot *at, paint fur) {
    const mouth_shape *mouth = &self->face.mouth;
    v3 p = on_head(self, at->place), foot = V3(0, mouth->lip_line, mouth->front + 4 * mouth->tooth);
    float seam = maxf(p.x - .15f * mouth->tooth, v3_distance(p, foot) - 7 * mouth->tooth);
    overlay(&fur, self->lips, 0, .85f * within(seam, .5f * mouth->tooth));
    return fur;
}

/* Pebbled and dull, and greyer on top, where it dries. */
static paint paint_nose(const coat *self, const spot *at) {
    float pebble = .4f * self->face.mouth.tooth;
    noise_sample grain = noise_at(v3_scale(at->place, 1 / pebble), self->seed);
    v3 color = v3_lerp(self->nose, rgb(0x342a26), .6f * ramp(.2f, 1, at->normal.y));
    return (paint){v3_scale(color, 1 + .25f * grain.value), FAUNA_SKIN,
                   .slope = v3_scale(grain.gradient, .16f)};
}

static paint paint_region(const coat *self, const spot *at, const caniform_painters *painters) {
    switch (at->tag.id) {
    case TAG_HEAD:
        return with_mouth(self, at, with_philtrum(self, at, painters->face(self, at)));
    case TAG_JAW:
        return with_mouth(self, at, painters->face(self, at));
    case TAG_LEATHER:
        return paint_nose(self, at);
    case TAG_EAR:
        return painters->ear(self, at);
    case TAG_TAIL:
        return painters->tail(self, at);
    default:
        return painters->body(self, at);
    }
}

paint caniform_paint(const coat *self, const spot *at, const caniform_painters *painters) {
    paint fur = paint_region(self, at, painters);
    fur.color = v3_scale(fur.color, 1 + .07f * at->mottle);
    return fur;
}
