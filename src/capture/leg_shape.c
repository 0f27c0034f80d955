#include "capture/leg_shape.h"

static const float LEAST_BEND = 4 * DEGREES, MOST_BEND = 150 * DEGREES, PLAIN_BEND = 12 * DEGREES;

static const float SHOULDER_GIVE = 0.15f; /* folding more would swing the blade up into the neck */

static const float BLADE_SWING = 32 * DEGREES;

static v3 bound_span(const leg_shape *self) {
    v3 span = ORIGIN;
    for (size_t i = 0; i < self->count; i++)
        span = v3_add(span, self->segments[i]);
    return span;
}

leg_shape leg_shape_of(const fauna_rig *rig, const fauna_bone *bones, size_t count, v3 ankle) {
    leg_shape self = {count};
    for (size_t i = 0; i < count; i++) {
        self.segments[i] =
            v3_sub(i + 1 < count ? rig_head(rig, bones[i + 1]) : ankle, rig_head(rig, bones[i]));
        self.length += v3_length(self.segments[i]);
    }
    v3 span = bound_span(&self);
    self.sprawls = fabsf(span.x) > 0.6f * fabsf(span.y);
    for (size_t i = 0; i < count; i++)
        self.hinges[i] = self.sprawls ? v3_unit(v3_cross(UP, span)) : LEFT;
    return self;
}

float leg_bend(const leg_shape *self, size_t joint, quat above, quat below) {
    v3 upper = v3_across(self->segments[joint - 1], self->hinges[joint]);
    v3 lower = quat_apply(quat_mul(quat_inverse(above), below), self->segments[joint]);
    return arctangent(v3_dot(v3_cross(upper, lower), self->hinges[joint]), v3_dot(upper, lower));
}

float leg_usual_bend(const leg_shape *self, size_t joint, const performer *who, fauna_bone above,
                     fauna_bone below) {
    float least = INFINITY, most = -INFINITY;
    for (size_t f = 0; f < who->clip->key_count; f++) {
        const fauna_transform *moves = performer_moves(who, f);
        float bend = leg_bend(self, joint, moves[above.id].rotation, moves[below.id].rotation);
        least = minf(least, bend);
        most = maxf(most, bend);
    }
    return (least + most) / 2;
}

void leg_find_ways(leg_shape *self, const performer *who, const fauna_bone *drivers) {
    float above = 0;
    for (size_t i = 1; i < self->count; i++) {
        above += v3_length(self->segments[i - 1]);
        v3 hinge = v3_cross(v3_unit(self->segments[i - 1]), v3_unit(self->segments[i]));
        if (self->sprawls && v3_length(hinge) > sine(PLAIN_BEND))
            self->hinges[i] = v3_unit(hinge);
        float bound = leg_bend(self, i, NO_ROTATION, NO_ROTATION);
        float way =
            fabsf(bound) > PLAIN_BEND ? bound : leg_usual_bend(self, i, who, drivers[i - 1], drivers[i]);
        /* One near either end can hardly shorten the leg, so it is left as the performer has it. */
        self->gives[i] = copysignf(ramp(0.1f, 0.25f, minf(above, self->length - above) / self->length), way);
    }
}

/* Each joint that gives gets `growth` more of its bend. Returns the span. */
static v3 flex(const leg_shape *self, const quat *turns, const float *bends, float growth, quat *flexed) {
    v3 span = ORIGIN;
    for (size_t i = 0; i < self->count; i++) {
        flexed[i] = turns[0];
        if (i) {
            float way = copysignf(1, self->gives[i]), give = fabsf(self->gives[i]);
            give *= i == 1 && self->has_blade && growth > 0 ? SHOULDER_GIVE : 1;
            float bend = maxf(way * bends[i], LEAST_BEND);
            bend = minf(bend * (1 + give * growth), maxf(bend, MOST_BEND));
            float more = give > 0 ? way * bend - bends[i] : 0;
            quat own = quat_mul(quat_inverse(turns[i - 1]), turns[i]);
            flexed[i] = quat_mul(flexed[i - 1], quat_mul(quat_about(self->hinges[i], more), own));
        }
        span = v3_add(span, quat_apply(flexed[i], self->segments[i]));
    }
    return span;
}

float leg_comfortable_span(const leg_shape *self) {
    quat bound[MOST_LIMB_BONES], flexed[MOST_LIMB_BONES];
    float bends[MOST_LIMB_BONES] = {0};
    for (size_t i = 0; i < self->count; i++) {
        bound[i] = NO_ROTATION;
        bends[i] = i ? leg_bend(self, i, NO_ROTATION, NO_ROTATION) : 0;
    }
    return maxf(v3_length(bound_span(self)), v3_length(flex(self, bound, bends, -0.65f, flexed)));
}

/* All its bends grow or shrink in proportion, so it keeps its character and no joint can flip. */
static void leg_fit(const leg_shape *self, v3 wanted, quat *turns) {
    quat flexed[MOST_LIMB_BONES];
    float bends[MOST_LIMB_BONES] = {0}, reach = v3_length(wanted), low = -0.95f, high = 0.25f;
    for (size_t i = 1; i < self->count; i++)
        bends[i] = leg_bend(self, i, turns[i - 1], turns[i]);
    for (int step = 0; step < 8 && v3_length(flex(self, turns, bends, high, flexed)) > reach; step++) {
        low = high;
        high *= 2;
    }
    for (int step = 0; step < 20; step++) {
        float middle = (low + high) / 2;
        *(v3_length(flex(self, turns, bends, middle, flexed)) > reach ? &low : &high) = middle;
    }
    quat aim = quat_between(flex(self, turns, bends, high, flexed), wanted);
    for (size_t i = 0; i < self->count; i++)
        turns[i] = quat_unit(quat_mul(aim, flexed[i]));
}

void leg_fit_under(const leg_shape *self, quat trunk, v3 wanted, quat *turns) {
    leg_fit(self, wanted, turns);
    quat swing = quat_mul(quat_inverse(trunk), turns[0]);
    if (!self->has_blade || fabsf(swing.w) > cosine(BLADE_SWING / 2))
        return;
    turns[0] =
        quat_mul(trunk, quat_about(v3_unit(V3(swing.x, swing.y, swing.z)), copysignf(BLADE_SWING, swing.w)));
    leg_shape below = {self->count - 1};
    for (size_t i = 0; i < below.count; i++) {
        below.segments[i] = self->segments[i + 1];
        below.hinges[i] = self->hinges[i + 1];
        below.gives[i] = self->gives[i + 1];
    }
    leg_fit(&below, v3_sub(wanted, quat_apply(turns[0], self->segments[0])), &turns[1]);
}
