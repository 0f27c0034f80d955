#include "motion/actor.h"

/* In m/s², which at equal Froude numbers are the same for any size. */
static const float SPEEDING_UP = 5, SLOWING_DOWN = 7, CORNERING = 7;

static const float SPIN = 1.5f; /* radians a second, on the spot */

static float followed_turn_rate(const fauna_actor *self) {
    const steering *course = &self->course;
    const gait *stride = repertoire_gait(self->able, course->followed);
    return course->followed->turn * DEGREES *
           gait_pace(stride, self->body.height, course->wanted_speed).frequency;
}

void steering_cut_to_pace(fauna_actor *self) {
    self->course.speed = self->course.wanted_speed;
    self->course.turn_rate = followed_turn_rate(self);
}

/* The first steps are the gentlest. */
static float speeding_up(const fauna_actor *self) {
    return SPEEDING_UP * minf(0.45f + 0.4f * self->course.speed / sqrtf(GRAVITY * self->body.height), 1);
}

/* Along an arc, seen from above. The distance is along the slope, so that a stride is no longer on a hill. */
static v3 travelled(const steering *course, float distance, float turn) {
    float chord = distance * (1 - turn * turn / 24) / sqrtf(1 + squared(course->slope_ahead));
    float way = course->heading + turn / 2;
    return V3(chord * sine(way), 0, chord * cosine(way));
}

/* How long steady going would take over the way that the root comes in the next so many seconds. */
static float steady_seconds(const fauna_actor *self, float seconds) {
    return seconds + (striding_lead(&self->stride, seconds) - striding_lead(&self->stride, 0));
}

/* It turns no further than it was told to. */
static float turn_in(const steering *course, float seconds) {
    float turn = course->turn_rate * seconds, left = wrapped(course->wanted_heading - course->heading);
    bool circles = course->followed && course->followed->gait;
    return !circles && turn * left >= 0 && fabsf(turn) > fabsf(left) ? left : turn;
}

float steering_speed_in(const fauna_actor *self, float seconds) {
    return self->course.speed +
           clampf(self->course.aimed_speed - self->course.speed, 0, speeding_up(self) * maxf(seconds, 0));
}

fauna_transform steering_foresee(const fauna_actor *self, float seconds) {
    const steering *course = &self->course;
    float change = (course->aimed_speed - course->speed) * easing(seconds, 0.7f * self->body.tempo);
    change = clampf(change, -SLOWING_DOWN * seconds / 2, speeding_up(self) * seconds / 2);
    float steady = steady_seconds(self, seconds), turn = turn_in(course, steady);
    v3 shift = travelled(course, (course->speed + change) * steady, turn);
    return (fauna_transform){quat_about(UP, course->heading + turn),
                             v3_add(v3_across(course->place, UP), shift)};
}

/* Turns it toward its goal, and gives the speed from which it can still stop there. */
static float approach_goal(fauna_actor *self) {
    steering *course = &self->course;
    v3 way = v3_across(v3_sub(course->goal, course->place), UP);
    float distance = v3_length(way);
    if (distance <= course->within) {
        actor_report(self, FAUNA_ARRIVAL, FAUNA_ROOT_BONE, course->root.translation, 0);
        orders_halt(self);
        return 0;
    }
    course->wanted_heading = arctangent(way.x, way.z);
    float left = distance - 0.8f * course->within;
    return minf(sqrtf(0.8f * SLOWING_DOWN * left),
                left / (0.7f * self->body.tempo) + 0.2f * fauna_actor_easy_speed(self));
}

/* On its way down to land it sheds its speed with its height. */
static float allowed_speed(const fauna_actor *self) {
    float top = top_speed_in(self, self->act.posture);
    bool lands = self->act.posture == ALOFT && self->course.wanted_altitude == 0 && !self->staged;
    return lands ? minf(0.15f * top + 2.5f * self->course.altitude, top) : top;
}

/* Sets the speed to aim for, and returns the rate of turn. */
static float choose_course(fauna_actor *self) {
    steering *course = &self->course;
    const plan *body_plan = self->able->plan;
    course->aimed_speed =
        acting_dies(&self->act) && course->altitude > 0 && !body_plan->floats ? 0.8f * course->speed : 0;
    if (acting_holds_still(&self->act))
        return 0;
    if (course->followed && course->followed->gait) {
        course->aimed_speed = self->act.posture == ALOFT ? minf(course->wanted_speed, allowed_speed(self))
                                                         : course->wanted_speed;
        course->wanted_heading = course->heading;
        return followed_turn_rate(self);
    }
    float limit = course->has_goal ? approach_goal(self) : INFINITY;
    float speed = minf(minf(course->wanted_speed, limit), allowed_speed(self));
    float error = wrapped(course->wanted_heading - course->heading), tempo = self->body.tempo;
    float sharpest = minf(SPIN / tempo + course->speed / maxf(3 * self->body.height, 5 * self->body.stance),
                          CORNERING / maxf(course->speed, 0.01f));
    /* It slows for a sharp turn. One that cannot turn on the spot keeps some way on. */
    float creep = minf(speed, fauna_actor_easy_speed(self));
    bool pivots = body_plan->turning_circle == 0 && self->act.posture != ALOFT;
    course->aimed_speed =
        lerp(pivots ? 0.25f * creep : maxf(creep, speed / 2), speed, ramp(2, 0.4f, fabsf(error)));
    if (body_plan->turning_circle > 0) {
        float radius = body_plan->turning_circle * self->body.height;
        sharpest = minf(sharpest, course->speed / radius);
        /* A goal inside its circle can be reached only by going on past it first. */
        float distance = v3_length(v3_across(v3_sub(course->goal, course->place), UP));
        if (course->has_goal && distance + course->within < 2 * radius * fabsf(sine(error)))
            return 0;
    }
    return clampf(error * 3.5f / tempo, -sharpest, sharpest);
}

/* Eases a value toward its aim, and lands on it exactly once it is near. */
static float approach(float value, float aim, float share, float near) {
    return fabsf(aim - value) < near ? aim : lerp(value, aim, share);
}

void steering_start(fauna_actor *self, v3 position, float heading) {
    self->course = (steering){.place = v3_across(position, UP), .heading = wrapped(heading)};
    orders_halt(self);
    elevation_start(self);
}

void steering_advance(fauna_actor *self, float seconds) {
    steering *course = &self->course;
    float tempo = self->body.tempo, turn_rate = choose_course(self);
    float speed = approach(course->speed, course->aimed_speed, easing(seconds, 0.3f * tempo),
                           0.03f * self->body.height / tempo);
    course->speed =
        clampf(speed, course->speed - SLOWING_DOWN * seconds, course->speed + speeding_up(self) * seconds);
    course->turn_rate = lerp(course->turn_rate, turn_rate, easing(seconds, 0.09f * tempo));

    float steady = steady_seconds(self, seconds);
    float turn = steady == seconds ? course->turn_rate * seconds : turn_in(course, steady);
    float distance = course->speed * steady + self->act.speed * seconds;
    course->place = v3_add(course->place, travelled(course, distance, turn));
    course->heading = wrapped(course->heading + turn);
    elevation_advance(self, seconds);

    bool turned = course->followed && !course->followed->gait && !self->stride.under_way &&
                  fabsf(wrapped(course->wanted_heading - course->heading)) < 0.05f;
    if (turned) {
        actor_report(self, FAUNA_ACTION_DONE, FAUNA_ROOT_BONE, course->root.translation, 0);
        course->followed = NULL;
    }
}
