#include "motion/actor.h"

float striding_touchdown(const striding *self, size_t limb) {
    return self->present.gait->touchdowns[self->present.mirrored ? limb ^ 1 : limb];
}

float striding_lead(const striding *self, float seconds) {
    if (!self->moving || !self->present.gait->surge)
        return 0;
    float phase = fraction(self->phase + self->pace.frequency * seconds);
    return (0.01f * curve_at(self->present.gait->surge, 100 * phase) - phase) / self->pace.frequency;
}

/* Turning on the spot takes steps too. */
static float stepping_speed(const fauna_actor *self) {
    const steering *course = &self->course;
    float turning = self->body.foot_count ? fabsf(course->turn_rate) * self->body.height : 0;
    return maxf(course->speed, turning);
}

/* It glides when it is asked to or is going down, so long as it is fast enough and not about to land. */
static const gait *glide_now(const fauna_actor *self, const gait *asked) {
    const steering *course = &self->course;
    const gait *const *each = self->able->gaits;
    while (*each && !(*each)->coasts)
        each++;
    if (!*each || self->act.posture != ALOFT)
        return NULL;
    float ease = self->stride.present.gait == *each ? 0.7f : 1, height = self->body.height;
    bool wanted = asked == *each || course->climb_rate < -0.1f * ease * course->speed;
    bool lands = course->wanted_altitude == 0 && course->altitude < 3 * height && !self->staged;
    return wanted && !lands && course->speed > ease * gait_slow_speed(*each, height) ? *each : NULL;
}

static chosen_gait choose_gait(const fauna_actor *self) {
    const steering *course = &self->course;
    chosen_gait present = self->stride.present;
    /* A change of gait takes most of a stride, so it is begun for the speed to come. */
    float soon = maxf(course->speed, minf(course->aimed_speed, 1.3f * course->speed));
    const gait *picked = gait_pick(self->able->gaits, self->act.posture == ALOFT ? ALOFT : STANDING,
                                   self->body.height, soon, present.gait);
    /* A leap needs no run-up. */
    const gait *aimed = gait_pick(self->able->gaits, STANDING, self->body.height, course->aimed_speed, NULL);
    picked = aimed && aimed->surge && self->act.posture != ALOFT ? aimed : picked;
    const gait *asked = course->followed ? repertoire_gait(self->able, course->followed) : NULL;
    if (asked && !asked->coasts &&
        fabsf(course->speed / course->wanted_speed - 1) < (asked->by_request ? 1.01f : 0.1f))
        picked = asked;
    const gait *glide = glide_now(self, asked);
    picked = glide ? glide : picked;
    float against = picked ? -gait_lead(picked) * course->turn_rate * self->body.tempo : 0;
    bool kept = picked == present.gait && present.mirrored;
    return (chosen_gait){picked, against > (kept ? -0.25f : 0.25f)};
}

static pace pace_now(const fauna_actor *self) {
    const gait *present = self->stride.present.gait;
    pace now = gait_pace(present, self->body.height, self->course.speed);
    /* Legs reach less far sideways, so steps come quicker on the spot. */
    float speed = stepping_speed(self);
    if (speed > self->course.speed)
        now.frequency *= 1 + (speed - self->course.speed) / gait_fast_speed(present, self->body.height);
    return now;
}

void striding_cut_to_pace(fauna_actor *self) {
    striding *stride = &self->stride;
    *stride = (striding){.moving = true, .under_way = true, .going = 1};
    stride->present = choose_gait(self);
    if (stride->present.gait)
        stride->pace = pace_now(self);
}

void striding_take_over(fauna_actor *self, float seconds) {
    striding_cut_to_pace(self);
    self->stride.phase = fraction(seconds * self->stride.pace.frequency);
}

bool striding_begins(const striding *self, float seconds) {
    return !self->present.gait->coasts && self->former_share == 0 &&
           self->phase <= 1.5f * seconds * self->pace.frequency;
}

/* A glide keeps no step with a wingbeat, so there the former gait runs on by its own clock. */
static void fade_former(fauna_actor *self, float seconds) {
    striding *stride = &self->stride;
    const gait *former = stride->former.gait;
    if (stride->former_share == 0)
        return;
    bool apart = former->coasts || stride->present.gait->coasts;
    float rate =
        apart ? 2 / self->body.tempo : (stride->present.gait->surge ? 5 : 1.4f) * stride->pace.frequency;
    stride->former_share = maxf(stride->former_share - rate * seconds, 0);
    stride->former_phase =
        apart ? fraction(stride->former_phase +
                         seconds * gait_pace(former, self->body.height, self->course.speed).frequency)
              : stride->phase;
}

/* The first foot is due to leave at once. */
static void set_out(fauna_actor *self, chosen_gait chosen) {
    striding *stride = &self->stride;
    stride->present = chosen;
    stride->former_share = 0;
    stride->pace = pace_now(self);
    bool on_foot = self->body.foot_count && chosen.gait->posture == STANDING && !chosen.gait->surge;
    size_t inside = self->course.turn_rate < 0;
    stride->phase = on_foot ? fraction(striding_touchdown(stride, inside) + stride->pace.duty) : 0;
}

/* A gait that surges is taken up and left only between its bursts. */
static void change_gait(fauna_actor *self, chosen_gait chosen) {
    striding *stride = &self->stride;
    if (stride->present.gait->surge && stride->phase > 0.05f && stride->phase < 0.88f)
        return;
    stride->former = stride->present;
    stride->present = chosen;
    stride->former_share = 1;
    stride->former_phase = stride->phase;
    if (chosen.gait->surge) {
        stride->phase = 0;
        self->act.changed = true;
    }
}

void striding_advance(fauna_actor *self, float seconds) {
    striding *stride = &self->stride;
    chosen_gait chosen = choose_gait(self);
    if (!chosen.gait)
        return;
    const acting *act = &self->act;
    float tempo = self->body.tempo, speed = stepping_speed(self);
    bool aloft = act->posture == ALOFT;
    bool takes_over = aloft && act->playing && !act->playing->on_the_move;
    bool new_posture = !stride->present.gait || stride->present.gait->posture != chosen.gait->posture;
    stride->moving = aloft ? !takes_over : speed > 0.06f * self->body.height / tempo;
    if (new_posture && stride->present.gait && act->changed)
        footwork_hand_over(self);
    if (new_posture || (!stride->under_way && stride->going < 0.02f && !aloft)) {
        set_out(self, chosen);
        stride->going = 0;
    } else if (stride->former_share == 0 &&
               (chosen.gait != stride->present.gait || chosen.mirrored != stride->present.mirrored)) {
        change_gait(self, chosen);
    }
    stride->under_way = stride->moving || (stride->under_way && !footwork_settled(self));

    pace aim = pace_now(self);
    float share = easing(seconds, 0.06f * tempo);
    stride->pace = (pace){aim.speed, lerp(stride->pace.frequency, aim.frequency, share),
                          lerp(stride->pace.duty, aim.duty, share)};
    stride->phase = fraction(stride->phase + stride->pace.frequency * seconds);
    fade_former(self, seconds);
    /* A take-off ends in full flight, and a landing begins with it. */
    float going = minf(speed / (0.7f * fauna_actor_easy_speed(self)), 1);
    bool leaps = act->playing && !act->playing->loops && act->playing->to == ALOFT;
    if (!aloft)
        stride->going = lerp(stride->going, leaps ? 0 : going, easing(seconds, 0.15f * tempo));
    else if (!acting_dies(act))
        stride->going = stride->moving;
    else if (!act->changed) /* the wingbeat fades just as the death comes in */
        stride->going = minf(stride->going, ramp(0, 1, act->fading));
}

void striding_add(const fauna_actor *self, controls *sum) {
    const striding *stride = &self->stride;
    if (stride->going < 1e-4f)
        return;
    float former = stride->going * ramp(0, 1, stride->former_share);
    script_add(stride->present.gait->sway,
               (cue){stride->phase, stride->going - former, stride->present.mirrored}, sum);
    if (former > 0)
        script_add(stride->former.gait->sway, (cue){stride->former_phase, former, stride->former.mirrored},
                   sum);
    script_add(self->able->carriage, (cue){stride->phase, stride->going}, sum);
}

void striding_add_step(const striding *self, size_t limb, float progress, float weight, controls *sum) {
    float former = weight * ramp(0, 1, self->former_share);
    script_add(self->present.gait->step, (cue){progress / 2, weight - former, .limbs = LIMB(limb)}, sum);
    if (former != 0)
        script_add(self->former.gait->step, (cue){progress / 2, former, .limbs = LIMB(limb)}, sum);
}
