#include "motion/actor.h"

static const float CRUISING_UP = 4;   /* heights: where it flies if it was not told */
static const float LANDING_UP = 0.4f; /* heights: where a landing begins */

static const gait *gait_at_speed(const fauna_actor *self, posture held, float speed) {
    return gait_pick(self->able->gaits, held, self->body.height, speed, NULL);
}

float top_speed_in(const fauna_actor *self, posture held) {
    const gait *fastest = gait_at_speed(self, held, INFINITY);
    return fastest ? gait_fast_speed(fastest, self->body.height) : 0;
}

static float clip_speed(const fauna_actor *self, const gait *stride) {
    return stride ? gait_clip_speed(stride, self->body.height) : 0;
}

float fauna_actor_top_speed(const fauna_actor *self) {
    return self ? maxf(top_speed_in(self, STANDING), top_speed_in(self, ALOFT)) : 0;
}

float fauna_actor_easy_speed(const fauna_actor *self) {
    return self ? clip_speed(self, self->able->gaits[0]) : 0;
}

void orders_halt(fauna_actor *self) {
    steering *course = &self->course;
    course->wanted_speed = 0;
    course->wanted_heading = course->heading;
    course->has_goal = false;
    course->followed = NULL;
}

static void set_off(fauna_actor *self, float speed) {
    orders_halt(self);
    self->course.wanted_speed = maxf(speed, 0);
    if (speed > 0)
        acting_release(self);
}

bool fauna_actor_move(fauna_actor *self, float speed, float heading) {
    if (!self || !isfinite(speed) || !isfinite(heading))
        return false;
    set_off(self, speed);
    self->course.wanted_heading = within_a_turn(heading);
    return true;
}

bool fauna_actor_go_to(fauna_actor *self, fauna_vec3 point, float speed, float within) {
    if (!self || !v3_finite(point) || !isfinite(speed) || !isfinite(within))
        return false;
    set_off(self, speed);
    self->course.has_goal = true;
    self->course.goal = point;
    self->course.within = maxf(within, 0.1f * self->body.height);
    return true;
}

bool fauna_actor_look_at(fauna_actor *self, const fauna_vec3 *point) {
    if (!self || (point && !v3_finite(*point)))
        return false;
    self->alive.looks = point != NULL;
    self->alive.sight = point ? *point : ORIGIN;
    return true;
}

bool fauna_actor_rise_to(fauna_actor *self, float altitude) {
    if (!self || !isfinite(altitude))
        return false;
    self->course.wanted_altitude = maxf(altitude, 0);
    if (altitude > 0 && gait_at_speed(self, ALOFT, 0))
        acting_release(self);
    return true;
}

void orders_follow(fauna_actor *self, const move *clip) {
    steering *course = &self->course;
    const gait *stride = repertoire_gait(self->able, clip);
    orders_halt(self);
    course->followed = clip;
    course->wanted_speed = clip_speed(self, stride);
    course->wanted_heading += stride ? 0 : clip->turn * DEGREES;
}

posture orders_posture(const fauna_actor *self) {
    const steering *course = &self->course;
    posture held = self->act.posture;
    if (held == DEAD)
        return DEAD;
    if (course->wanted_altitude > 0 && gait_at_speed(self, ALOFT, 0))
        return ALOFT;
    bool stays =
        held == ALOFT ? course->altitude > LANDING_UP * self->body.height : course->wanted_speed == 0;
    return stays ? held : STANDING;
}

void orders_leave_ground(fauna_actor *self) {
    if (self->course.wanted_altitude == 0)
        self->course.wanted_altitude = CRUISING_UP * self->body.height;
}

void orders_take_posture(fauna_actor *self, posture taken) {
    steering *course = &self->course;
    const gait *followed = course->followed ? repertoire_gait(self->able, course->followed) : NULL;
    if (taken == DEAD || (followed && followed->posture != taken))
        orders_halt(self);
    if (taken == ALOFT)
        course->speed += self->act.speed;
    else if (taken == DEAD && !self->able->plan->floats)
        course->wanted_altitude = 0;
}
