/* The reference walk, which needs only a rig. Stride and frequency follow Alexander 1976, "Estimates of
 * speeds of dinosaurs". */
#include "motion/wave.h"
#include "rig/ik.h"

#include <fauna/motion.h>

static const float WALK_TOUCHDOWNS[QUADRUPED_LEGS] = {
    [LEFT_HIND] = 0, [LEFT_FORE] = 0.25f, [RIGHT_HIND] = 0.5f, [RIGHT_FORE] = 0.75f};

static const float WALK_DUTY = 0.7f;
static const float LIFT = 0.11f, CROUCH = 0.035f, BOB = 0.013f; /* of hip height */
static const float FULLEST_REACH = 0.985f;                      /* of a straight leg, which would snap */

/* Where a foot goes, and how it and the joint above it turn, in radians. */
typedef struct foot_style {
    float track;     /* its distance from the midline, over that when standing */
    float swerve;    /* of hip height: a hind foot swings wide of the fore foot that it is about to replace */
    float heel_rise; /* the foot has rolled this far over its toe when it leaves */
    float curl;      /* and curls this much further in the air */
    float landing_fold; /* of the wrist or hock */
    float loaded_fold, leaving_fold, swing_fold;
} foot_style;

static const foot_style FORE_STYLE = {
    .track = 0.72f, .heel_rise = 0.75f, .curl = 1.15f, .leaving_fold = 0.1f, .swing_fold = 1.15f};
static const foot_style HIND_STYLE = {.track = 0.82f,
                                      .swerve = 0.03f,
                                      .heel_rise = 0.7f,
                                      .curl = 0.55f,
                                      .landing_fold = 0.08f,
                                      .loaded_fold = -0.16f,
                                      .leaving_fold = 0.3f,
                                      .swing_fold = -0.55f};

/* What one animal's walk is at every phase. */
typedef struct walk {
    const fauna_rig *rig;
    float hip_height, frequency;
    float crouch;                   /* how far below its standing height the body is carried */
    float sweep;                    /* how far a planted foot travels under the body */
    float landings[QUADRUPED_LEGS]; /* how far ahead of its resting place each foot lands */
} walk;

fauna_walk_options fauna_walk_defaults(void) {
    return (fauna_walk_options){.froude = 0.25f};
}

static bool is_quadruped(const fauna_rig *rig) {
    return rig && rig->leg_count == QUADRUPED_LEGS;
}

/* Each girdle vaults over its planted leg, twice a cycle, and swings forward with the leg that reaches. */
static void pose_trunk(const walk *self, float phase, fauna_pose *pose) {
    const fauna_rig *rig = self->rig;
    const float hind_middle = WALK_DUTY / 2, fore_middle = WALK_TOUCHDOWNS[LEFT_FORE] + WALK_DUTY / 2;
    float hips_rise = BOB * self->hip_height * wave(2 * phase, 2 * hind_middle);
    float chest_rise = 0.7f * BOB * self->hip_height * wave(2 * phase, 2 * fore_middle);
    float trunk = rig_head(rig, rig->legs[LEFT_FORE].upper).z - rig_head(rig, rig->hips).z;
    float pitch = (hips_rise - chest_rise) / trunk;
    float hips_yaw = -0.06f * wave(phase, 0), chest_yaw = -0.035f * wave(phase, WALK_TOUCHDOWNS[LEFT_FORE]);
    float hips_roll = 0.04f * wave(phase, hind_middle), chest_roll = 0.025f * wave(phase, fore_middle);

    pose->bones[rig->hips.id].translation = V3(0, hips_rise - self->crouch, 0);
    pose_turn(pose, rig->hips, pitch, hips_yaw, hips_roll);
    pose_turn(pose, rig->spine.first, 0, -hips_yaw, 0);
    pose_bend(pose, rig->spine, 0, chest_yaw, chest_roll - hips_roll);

    /* The neck is carried low, and the head holds steady against the trunk. */
    float neck_dip = 0.2f - 0.025f * wave(2 * phase, 2 * fore_middle + 0.1f);
    pose_bend(pose, rig->neck, neck_dip - pitch, -chest_yaw, -chest_roll);
    pose_turn(pose, rig->head, -0.7f * neck_dip, 0, 0);

    for (size_t leg = LEFT_FORE; leg <= RIGHT_FORE; leg++) {
        float own = fraction(phase - WALK_TOUCHDOWNS[leg]);
        float turns = own < WALK_DUTY ? own / WALK_DUTY : 1 + (own - WALK_DUTY) / (1 - WALK_DUTY);
        pose_turn(pose, rig->legs[leg].girdle, 0.03f - 0.3f * cosine(PI * turns), 0, 0);
    }
}

/* One sway a cycle, each bone lagging the one before. */
static void sway_tail(const fauna_rig *rig, float phase, fauna_pose *pose) {
    const float sway = 0.4f, raise = 0.14f; /* radians, for the whole tail */
    for (int i = 0; i < rig->tail.count; i++) {
        fauna_bone bone = run_bone(rig->tail, i);
        float share = 1 / (float)rig->tail.count, lag = 0.3f * share * (float)i;
        /* Square to the bone, so that a hanging tail swings and does not twist. */
        v3 axis = v3_unit(v3_cross(LEFT, rig_span(rig, bone)));
        quat swing = quat_about(axis, sway * share * wave(phase, 0.1f + lag));
        quat *rotation = &pose->bones[bone.id].rotation;
        *rotation = quat_mul(*rotation, i ? swing : quat_mul(quat_about(LEFT, raise), swing));
    }
}

/* `own` is the leg's phase since it landed. */
static foothold step_hold(const walk *self, size_t leg, float own) {
    const foot_style *style = leg <= RIGHT_FORE ? &FORE_STYLE : &HIND_STYLE;
    foothold hold = leg_as_bound(self->rig, &self->rig->legs[leg]);
    float stride = self->sweep / WALK_DUTY, pitch;
    hold.toe.x *= style->track;
    hold.toe.z += self->landings[leg] - stride * own;
    if (own <= WALK_DUTY) {
        float t = own / WALK_DUTY;
        pitch = style->heel_rise * squared(maxf(t - 0.68f, 0) / 0.32f);
        hold.fold = lerp(lerp(style->landing_fold, style->loaded_fold, ramp(0, 0.4f, t)), style->leaving_fold,
                         ramp(0.45f, 1, t));
    } else {
        /* Seen from the ground the foot starts and ends at rest, so it leaves and lands without a scuff. */
        float t = (own - WALK_DUTY) / (1 - WALK_DUTY), early = sine(PI * t) * (1.25f - 0.6f * t);
        hold.toe.z += stride * ramp(0.02f, 0.965f, t);
        hold.toe.x += copysignf(style->swerve * self->hip_height, hold.toe.x) * ramp(0.1f, 0.7f, t) *
                      ramp(0.98f, 0.78f, t);
        hold.toe.y += LIFT * self->hip_height * early;
        pitch = (style->heel_rise + style->curl * sine(PI * minf(t / 0.7f, 1))) * ramp(0.92f, 0.3f, t);
        hold.fold = lerp(style->leaving_fold, style->landing_fold, ramp(0, 1, t)) +
                    style->swing_fold * ramp(0, 0.38f, t) * ramp(0.95f, 0.38f, t);
    }
    /* A long sole, such as a rabbit's, would lift its heel to the hip if it turned as far as a paw does. */
    fauna_bone foot = self->rig->legs[leg].foot;
    float length = rig_length(self->rig, foot);
    hold.turn = quat_about(LEFT, pitch * minf(0.2f * self->hip_height / length, 1));
    return hold;
}

/* A planted leg at one moment of its stance. */
typedef struct stance {
    v3 span;
    float longest;
} stance;

static stance stance_at(const walk *self, size_t leg, float own) {
    fauna_pose pose;
    fauna_bind_pose(&pose);
    pose_trunk(self, WALK_TOUCHDOWNS[leg] + own, &pose);
    foothold hold = step_hold(self, leg, own);
    const rig_leg *bones = &self->rig->legs[leg];
    fauna_transform parent = pose_move(self->rig, &pose, self->rig->bones[bones->upper.id].parent);
    return (stance){leg_span(self->rig, parent, bones, hold),
                    FULLEST_REACH * leg_length(self->rig, bones, hold.fold)};
}

/* How far from rest the foot could be at that moment: ahead if `way` is 1, behind if -1. */
static float furthest_hold(const walk *self, size_t leg, float own, float way) {
    stance at = stance_at(self, leg, own);
    return way * sqrtf(maxf(squared(at.longest) - squared(at.span.x) - squared(at.span.y), 0)) - at.span.z;
}

/* A leg that stands nearly straight cannot reach the ground while the body vaults over it. */
static float shortfall_in_mid_stance(const walk *self) {
    static const size_t LEGS[] = {LEFT_FORE, LEFT_HIND};
    float shortfall = 0;
    for (size_t i = 0; i < 2; i++) {
        stance at = stance_at(self, LEGS[i], WALK_DUTY / 2);
        shortfall = maxf(shortfall, v3_length(at.span) - at.longest);
    }
    return shortfall;
}

/* Standing, from a hind toe to the fore foot's heel, when that is raised. */
static float room_between_feet(const fauna_rig *rig) {
    fauna_bone fore = rig->legs[LEFT_FORE].foot;
    float length = rig_length(rig, fore);
    return rig_tail(rig, fore).z - rig_tail(rig, rig->legs[LEFT_HIND].foot).z - 1.3f * length;
}

static walk plan_walk(const fauna_rig *rig, const fauna_walk_options *options) {
    float froude = clampf((options ? *options : fauna_walk_defaults()).froude, 0.01f, 0.6f);
    walk self = {.rig = rig, .hip_height = rig_head(rig, rig->legs[LEFT_HIND].upper).y};
    float reference_stride = 2.3f * power(froude, 0.3f) * self.hip_height;
    self.frequency = sqrtf(froude * GRAVITY * self.hip_height) / reference_stride;

    self.crouch = CROUCH * self.hip_height;
    self.crouch += shortfall_in_mid_stance(&self);

    float ahead[QUADRUPED_LEGS], behind[QUADRUPED_LEGS], sweep = WALK_DUTY * reference_stride;
    for (size_t leg = 0; leg < QUADRUPED_LEGS; leg++) {
        ahead[leg] = furthest_hold(&self, leg, 0, 1);
        behind[leg] = furthest_hold(&self, leg, WALK_DUTY, -1);
        sweep = minf(sweep, ahead[leg] - behind[leg]);
    }
    /* A hind foot lands just as the fore foot ahead of it leaves, and must not tread on it. */
    float room = room_between_feet(rig);
    self.sweep = sweep = minf(sweep, (room + ahead[LEFT_FORE] - behind[LEFT_HIND]) / 2);
    float fore_spare = (ahead[LEFT_FORE] - behind[LEFT_FORE] - sweep) / 2;
    float hind_spare = (ahead[LEFT_HIND] - behind[LEFT_HIND] - sweep) / 2;
    float overlap = (ahead[LEFT_HIND] - hind_spare) - (behind[LEFT_FORE] + fore_spare) - room;
    float used = clampf(overlap / maxf(fore_spare + hind_spare, 1e-9f), 0, 1);
    for (size_t leg = 0; leg < QUADRUPED_LEGS; leg++)
        self.landings[leg] =
            leg <= RIGHT_FORE ? ahead[leg] - (1 - used) * fore_spare : ahead[leg] - (1 + used) * hind_spare;
    return self;
}

void fauna_walk_pose(const fauna_rig *rig, const fauna_walk_options *options, float phase, fauna_pose *pose) {
    bool walks = is_quadruped(rig) && isfinite(phase);
    fauna_rest_pose(walks ? rig : NULL, pose);
    if (!walks)
        return;
    walk self = plan_walk(rig, options);
    phase = fraction(phase);
    pose_trunk(&self, phase, pose);
    sway_tail(rig, phase, pose);
    for (size_t leg = 0; leg < QUADRUPED_LEGS; leg++)
        leg_reach(rig, pose, &rig->legs[leg], step_hold(&self, leg, fraction(phase - WALK_TOUCHDOWNS[leg])));
}

void fauna_walk_pose_at(const fauna_rig *rig, const fauna_walk_options *options, double seconds,
                        fauna_pose *pose) {
    double cycles = seconds * (double)fauna_walk_frequency(rig, options);
    fauna_walk_pose(rig, options, (float)(cycles - floor(cycles)), pose);
}

float fauna_walk_stride(const fauna_rig *rig, const fauna_walk_options *options) {
    return is_quadruped(rig) ? plan_walk(rig, options).sweep / WALK_DUTY : 0;
}

float fauna_walk_frequency(const fauna_rig *rig, const fauna_walk_options *options) {
    return is_quadruped(rig) ? plan_walk(rig, options).frequency : 0;
}
