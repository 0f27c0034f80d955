#include "motion/body/sprawled_limb.h"

#include "rig/pose.h"

#include <assert.h>

static const float STRAIGHTEST = 0.94f; /* of the way, since a straight limb would snap */
static const float HIP_SLACK = 0.3f;    /* of the resting span */

/* From the hip to the ankle, in the carrier's frame. */
static v3 chord_of(const sprawled_limb *self, const limb_shape *shape) {
    v3 chord = ORIGIN;
    for (size_t i = self->foot; i-- > 0;)
        chord = quat_apply(shape->joints[i], v3_add(self->segments[i].run, chord));
    return chord;
}

/* For turns a few degrees apart, one step of Newton's method restores the length. */
static quat blend_near(quat from, quat to, float share) {
    quat mixed = {lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share),
                  lerp(from.w, to.w, share)};
    return quat_scale(mixed, 1.5f - 0.5f * quat_dot(mixed, mixed));
}

/* `sample` may lie between two. */
static limb_shape shape_at(const sprawled_limb *self, float sample) {
    size_t below = (size_t)clampf(sample, 0, SHAPE_SAMPLES - 2);
    const limb_shape *from = &self->shapes[below], *to = from + 1;
    float share = clampf(sample - (float)below, 0, 1);
    limb_shape shape = {lerp(from->span, to->span, share)};
    for (size_t i = 0; i <= self->foot; i++)
        shape.joints[i] = blend_near(from->joints[i], to->joints[i], share);
    return shape;
}

static limb_shape shape_spanning(const sprawled_limb *self, float span) {
    size_t below = 0;
    while (below < SHAPE_SAMPLES - 2 && self->shapes[below + 1].span < span)
        below++;
    const limb_shape *from = &self->shapes[below];
    return shape_at(self, (float)below + (span - from[0].span) / (from[1].span - from[0].span));
}

static float longest_span(const sprawled_limb *self) {
    return self->shapes[SHAPE_SAMPLES - 1].span;
}

/* Opens every joint by the same share of its bend. A foot never folds tighter than it rests. */
static limb_shape measure_shape(const fauna_rig *rig, const sprawled_limb *self, float stretch) {
    limb_shape shape = {0, {rig->rest.bones[self->segments[0].bone.id].rotation}};
    for (size_t i = 1; i <= self->foot; i++) {
        quat rest = rig->rest.bones[self->segments[i].bone.id].rotation;
        v3 before = self->segments[i - 1].run, onward = quat_apply(rest, self->segments[i].run);
        v3 hinge = v3_cross(before, onward);
        float bend = arctangent(v3_length(hinge), v3_dot(before, onward));
        shape.joints[i] =
            quat_mul(quat_about(v3_unit(hinge), -bend * (i < self->foot ? stretch : maxf(stretch, 0))), rest);
    }
    return shape;
}

static void measure_shapes(const fauna_rig *rig, sprawled_limb *self) {
    limb_shape rest = measure_shape(rig, self, 0);
    self->span = chord_of(self, &rest);
    for (size_t i = 0; i < SHAPE_SAMPLES; i++) {
        limb_shape *shape = &self->shapes[i];
        *shape = measure_shape(rig, self, lerp(self->tightest, STRAIGHTEST, (float)i / (SHAPE_SAMPLES - 1)));
        v3 chord = chord_of(self, shape);
        shape->span = v3_length(chord);
        shape->joints[0] = quat_mul(quat_between(chord, self->span), shape->joints[0]);
    }
}

static fauna_bone on_side(const fauna_rig *rig, const char *name, size_t side) {
    fauna_bone left = fauna_rig_find(rig, name);
    assert(fauna_bone_valid(left));
    return rig_on_side(rig, left, side);
}

/* The ball of a bone's hull that reaches furthest along it. */
static ball end_of(const physique *body, fauna_bone bone) {
    v3 along = rig_direction(body->rig, bone);
    const ball *balls = body->hulls[bone.id].balls, *best = balls;
    for (const ball *next = balls; next < &balls[HULL_BALLS]; next++)
        if (v3_dot(next->center, along) + next->radius > v3_dot(best->center, along) + best->radius)
            best = next;
    return *best;
}

static float ball_bottom(ball self, fauna_transform placed) {
    return transform_apply(placed, self.center).y - self.radius;
}

static void measure_segments(const physique *body, fauna_bone first, fauna_bone foot, sprawled_limb *self) {
    const fauna_rig *rig = body->rig;
    for (fauna_bone bone = foot; bone.id != first.id; bone = rig->bones[bone.id].parent)
        self->foot++;
    assert(self->foot < MOST_SEGMENTS);
    fauna_bone bone = foot;
    for (size_t i = self->foot + 1; i-- > 0; bone = rig->bones[bone.id].parent) {
        v3 end = i < self->foot ? rig_head(rig, self->segments[i + 1].bone) : rig_tail(rig, bone);
        self->segments[i] = (segment){bone, v3_sub(end, rig_head(rig, bone)), end_of(body, bone)};
    }
    self->carrier = bone;
}

static fauna_bone toe_of(const fauna_rig *rig, limb_design design, size_t side) {
    return on_side(rig, design.toe ? design.toe : design.foot, side);
}

void limbs_measure(const physique *body, limb_design design, sprawled_limb pair[2]) {
    const fauna_rig *rig = body->rig;
    for (size_t side = 0; side < 2; side++) {
        sprawled_limb *self = &pair[side];
        fauna_bone first = on_side(rig, design.first, side), foot = on_side(rig, design.foot, side);
        *self = (sprawled_limb){
            .swivels = design.swivels, .hip = rig_head(rig, first), .tightest = design.tightest};
        measure_segments(body, first, foot, self);
        for (size_t b = 0; b < rig->count && self->digit_count < MOST_DIGITS; b++)
            if (rig->bones[b].parent.id == foot.id)
                self->digits[self->digit_count++] = end_of(body, BONE(b));

        measure_shapes(rig, self);
        self->foot_rest = pose_move(rig, &rig->rest, foot).rotation;
        self->sole = quat_apply(self->foot_rest,
                                v3_sub(rig_tail(rig, toe_of(rig, design, side)), rig_head(rig, foot)));
        self->curl_axis = v3_unit(v3_cross(UP, self->sole));
    }
}

void limbs_add_as_legs(physique *body, limb_design design, sprawled_limb pair[2]) {
    limbs_measure(body, design, pair);
    for (size_t side = 0; side < 2; side++)
        physique_add_foot(body, toe_of(body->rig, design, side));
}

static float side_of(const sprawled_limb *self) {
    return self->hip.x < 0 ? -1 : 1;
}

/* Swings the limb about its hip until its chord lies along `span`. Returns the last segment's rotation. */
static quat swing_to(const sprawled_limb *self, v3 chord, v3 span, float splay, limb_shape *shape) {
    quat swing = quat_mul(quat_about(v3_unit(span), side_of(self) * splay), quat_between(chord, span));
    quat last = shape->joints[0] = quat_mul(swing, shape->joints[0]);
    for (size_t i = 1; i < self->foot; i++)
        last = quat_mul(last, shape->joints[i]);
    return last;
}

limb_aim limb_carried(const sprawled_limb *self, fauna_transform carrier, limb_carriage held) {
    limb_shape shape = shape_at(self, (SHAPE_SAMPLES - 1) * (held.stretch - self->tightest) /
                                          (STRAIGHTEST - self->tightest));
    quat swing = quat_mul(quat_about(UP, -side_of(self) * held.sweep),
                          quat_about(v3_unit(v3_cross(self->span, UP)), held.raise));
    v3 span = v3_scale(v3_unit(quat_apply(swing, self->span)), shape.span);
    quat foot = quat_mul(swing_to(self, self->span, span, held.splay, &shape), shape.joints[self->foot]);
    quat turn =
        quat_mul(quat_mul(foot, quat_inverse(self->foot_rest)), quat_about(self->curl_axis, held.fold));
    return (limb_aim){transform_apply(carrier, v3_add(self->hip, span)), quat_mul(carrier.rotation, turn),
                      held.splay};
}

limb_aim limb_planted(const sprawled_limb *self, fauna_transform carrier, foot_place place) {
    float splay = 0;
    if (self->swivels) {
        v3 rest = v3_across(v3_add(self->span, self->sole), UP);
        v3 way = v3_across(v3_sub(place.toe, transform_apply(carrier, self->hip)), UP);
        v3 now = v3_across(quat_apply(quat_inverse(place.turn), way), UP);
        /* It stands steeper as the body comes nearer, and its arch stays nearly upright as the body tips. */
        quat tilt = quat_about(self->curl_axis, 0.5f * (1 - v3_length(now) / v3_length(rest)));
        place.turn =
            quat_mul(place.turn, quat_mul(quat_blend(NO_ROTATION, quat_between(rest, now), 0.35f), tilt));
        splay = 0.9f * side_of(self) * v3_dot(v3_cross(quat_apply(carrier.rotation, UP), UP), v3_unit(way));
    }
    v3 ankle = v3_sub(place.toe, quat_apply(place.turn, self->sole));
    /* In the air it eases off before it is straight. */
    v3 span = v3_sub(ankle, transform_apply(carrier, self->hip));
    float longest = longest_span(self), margin = 0.1f * longest,
          over = maxf(v3_length(span) - longest + margin, 0);
    ankle = v3_step(ankle, v3_unit(span), -(1 - place.bearing) * squared(over) / (over + margin));
    return (limb_aim){ankle, place.turn, splay, place.bearing};
}

v3 limb_shortfall(const sprawled_limb *self, v3 span) {
    float length = v3_length(span),
          excess = length - clampf(length, self->shapes[0].span, longest_span(self));
    return excess == 0 ? ORIGIN : v3_scale(v3_unit(span), excess);
}

void limb_reach(const sprawled_limb *self, fauna_transform carrier, limb_aim aim, fauna_pose *pose) {
    v3 span =
        v3_sub(quat_apply(quat_inverse(carrier.rotation), v3_sub(aim.ankle, carrier.translation)), self->hip);
    float length = v3_length(span), slack = HIP_SLACK * v3_length(self->span);
    limb_shape shape = shape_spanning(self, length);
    v3 chord = chord_of(self, &shape);
    pose->bones[self->segments[0].bone.id].translation =
        v3_scale(v3_unit(span), clampf(length - v3_length(chord), -slack, slack));
    quat last = quat_mul(carrier.rotation, swing_to(self, chord, span, aim.splay, &shape));
    shape.joints[self->foot] = quat_unit(quat_mul(quat_inverse(last), quat_mul(aim.turn, self->foot_rest)));
    for (size_t i = 0; i <= self->foot; i++)
        pose->bones[self->segments[i].bone.id].rotation = shape.joints[i];
}

float limb_foot_bottom(const sprawled_limb *self, fauna_transform placed) {
    float bottom = ball_bottom(self->segments[self->foot].end, placed);
    for (size_t i = 0; i < self->digit_count; i++)
        bottom = minf(bottom, ball_bottom(self->digits[i], placed));
    return bottom;
}

float limb_knee_bottom(const fauna_rig *rig, const sprawled_limb *self, const fauna_pose *pose,
                       fauna_transform *placed) {
    float bottom = INFINITY;
    for (size_t i = 0; i <= self->foot; i++) {
        *placed = pose_move_under(rig, pose, self->segments[i].bone, *placed);
        bottom = i < self->foot ? minf(bottom, ball_bottom(self->segments[i].end, *placed)) : bottom;
    }
    return bottom;
}

void limb_let_fall(const fauna_rig *rig, const sprawled_limb *self, size_t joint, float share,
                   fauna_pose *pose) {
    fauna_bone bone = self->segments[joint].bone;
    fauna_transform carrier = pose_move(rig, pose, self->carrier),
                    parent = pose_move(rig, pose, rig->bones[bone.id].parent);
    quat *own = &pose->bones[bone.id].rotation, held = *own;
    for (int round = 0; round < 3; round++) {
        fauna_transform foot = carrier;
        float knees = limb_knee_bottom(rig, self, pose, &foot), bottom = limb_foot_bottom(self, foot);
        v3 span = v3_sub(transform_apply(foot, rig_head(rig, self->segments[self->foot].bone)),
                         transform_apply(parent, rig_head(rig, bone)));
        float angle = (joint ? bottom : minf(bottom, knees)) / (v3_length(span) + v3_length(self->sole));
        quat fall = quat_about(v3_unit(v3_cross(UP, span)), minf(angle, 0.35f));
        *own = quat_mul(quat_within(parent.rotation, fall), *own);
    }
    *own = quat_blend(held, *own, share);
}
