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
    float w = tip.x, lip = build->lip_line, length = tip.z - root.z, depth = tip.y - lip;
    use(self, (clay){.tag = TAG(HEAD), .blend = .4f * w, .hair = build->hair, .lie = {0, .25f, -1}});
    shaft(self, "bridge",
          (rod){body->head,
                head_point(self, 0, root.y - .6f * root.x, root.z),
                head_point(self, 0, tip.y - .68f * w, tip.z - .8f * w),
                {.6f * root.x, .68f * w}});
    shaft(self, "upper jaw",
          (rod){body->head,
                head_point(self, .36f * root.x, lip + .66f * root.x, root.z),
                head_point(self, .3f * w, lip + .46f * depth, tip.z - 1.1f * w),
                {.64f * root.x, .68f * w},
                .blend = .3f * w});
    muscle(self, "whisker pad",
           (mass){body->head, .out = .37f * w, .up = lip + .3f * depth - .3f * build->flews,
                  .ahead = tip.z - .86f * w, .radii = {.62f * w, .36f * depth, .84f * w}, .blend = .2f * w});
    muscle(self, "flew",
           (mass){body->head, .out = .27f * root.x + .42f * w, .up = lip + .26f * depth - build->flews,
                  .ahead = tip.z - .55f * length, .radii = {.38f * w, .3f * depth, .46f * length},
                  .yaw = -45 * (root.x - w) / length - 3, .blend = .3f * w});
}

void caniform_mouth(sculpt *self, const quadruped *body, const muzzle_build *build) {
    v3 root = build->root, tip = build->tip;
    float w = tip.x, lip = build->lip_line, chin = build->chin, length = tip.z - root.z;
    leather_nose(self, body, V3(0, tip.y - .42f * build->nose, tip.z + .19f * build->nose), build->nose);

    use(self, (clay){FAUNA_PART_JAW, TAG(JAW), .blend = .4f * w, .hair = 1.5f * build->hair});
    shaft(self, "mandible",
          (rod){body->jaw,
                head_point(self, .42f * root.x, lip - .3f * chin, root.z - .4f * length),
                head_point(self, .18f * w, lip + .42f * w - .9f * chin, tip.z - 1.15f * w),
                {.52f * root.x, .44f * w}});
    shaft(self, "chin",
          (rod){body->jaw,
                head_point(self, 0, lip + .5f * w - chin, tip.z - 1.8f * w),
                head_point(self, 0, lip + .5f * w - chin, tip.z - .95f * w),
                {.45f * w, .5f * w},
                .blend = .2f * w});
    teeth_and_tongue(self, (mouth_shape){.lip_line = lip,
                                         .front = tip.z - .62f * w,
                                         .corner = root.z - .12f * length,
                                         .canine = {.5f * w, tip.z - 1.1f * w},
                                         .molar = {.52f * root.x, root.z + .1f * length},
                                         .tooth = .14f * w,
                                         .fang = build->fang});
}

void caniform_eyes(sculpt *self, eye_design design) {
    v3 way = quat_apply(quat_about(UP, design.splay * DEGREES), FORWARD);
    v3 outward = quat_apply(bone_frame(self, self->rig->head), way);
    v3 guess = head_point(self, design.center.x, design.center.y, design.center.z);
    v3 skin = onto_surface(self, FAUNA_PART_BODY, v3_step(guess, outward, 4 * design.radius),
                           v3_scale(outward, -1), 8 * design.radius);
    design.center = v3_step(design.center, way, v3_dot(v3_sub(skin, guess), outward) - .85f * design.radius);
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

static paint paint_region(const coat *self, const spot *at, const caniform_painters *painters) {
    switch (at->tag.id) {
    case TAG_HEAD:
        return with_mouth(self, at, with_philtrum(self, at, painters->face(self, at)));
    case TAG_JAW:
        return with_mouth(self, at, painters->face(self, at));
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
