#include "motion/actor.h"

static const float STEEPEST = 1.2f; /* rise over run; the body tilts no further at a cliff */

float ground_at(const fauna_actor *self, v3 point) {
    float height = self->options.ground ? self->options.ground(self->options.user, point.x, point.z) : 0;
    return fabsf(height) <= FURTHEST_PLACE ? height : self->course.place.y;
}

/* What falls out of the air soon skids to a stop. */
static void fall(fauna_actor *self, float seconds) {
    steering *course = &self->course;
    course->climb_rate = course->altitude > 0 ? course->climb_rate - GRAVITY * seconds : 0;
    if (course->altitude == 0 && self->act.playing && self->act.playing->falls > 0)
        course->speed *= 1 - easing(seconds, 0.1f);
}

static void climb(fauna_actor *self, float seconds) {
    steering *course = &self->course;
    const acting *act = &self->act;
    bool changes = act->playing && !act->playing->loops && act->playing->from != act->playing->to;
    bool floats = self->able->plan->floats, aloft = act->posture == ALOFT;
    bool free =
        changes ? act->playing->to == ALOFT && act->at > 0.4f : (aloft || floats) && !acting_dies(act);
    float height = self->body.height, aim = free ? course->wanted_altitude : 0;
    /* It aims below the ground, so as to get there. */
    float gap = (aim > 0 || floats ? aim : -0.8f * height) - course->altitude;
    float least = floats ? 0.45f * height / self->body.tempo : 2 * height;
    float fastest = maxf(maxf(0.4f * course->speed, least), 0.12f * top_speed_in(self, ALOFT));
    float rate = aim == 0 && course->altitude == 0 ? 0 : clampf(1.5f * gap, -fastest, fastest);
    course->climb_rate = lerp(course->climb_rate, rate, easing(seconds, 0.15f));
}

/* The root lies in the plane of the ground around it. */
static void sit_on_ground(fauna_actor *self, float share) {
    steering *course = &self->course;
    quat level = quat_about(UP, course->heading);
    course->root = (fauna_transform){level, v3_step(course->place, UP, course->altitude)};
    if (!self->options.ground)
        return;
    float reach = 0.5f * self->body.height;
    v3 ahead = quat_apply(level, FORWARD), left = quat_apply(level, LEFT);
    float front = ground_at(self, v3_step(course->place, ahead, reach)),
          back = ground_at(self, v3_step(course->place, ahead, -reach)),
          port = ground_at(self, v3_step(course->place, left, reach)),
          starboard = ground_at(self, v3_step(course->place, left, -reach));
    float feels = ramp(2 * self->body.height, 0, course->altitude) / (2 * reach);
    course->slope_ahead =
        lerp(course->slope_ahead, clampf(feels * (front - back), -STEEPEST, STEEPEST), share);
    course->slope_left =
        lerp(course->slope_left, clampf(feels * (port - starboard), -STEEPEST, STEEPEST), share);
    /* High up, it does not follow each bump. */
    float clear = ramp(2 * self->body.height, 10 * self->body.height, course->altitude);
    course->altitude = maxf(course->altitude - clear * ((front + back) / 2 - course->place.y), 0);
    course->place.y = (front + back) / 2;
    course->root.translation.y = course->place.y + course->altitude;
    course->root.rotation = quat_mul(
        level, quat_facing(V3(0, course->slope_ahead, 1), V3(-course->slope_left, 1, -course->slope_ahead)));
}

void elevation_start(fauna_actor *self) {
    sit_on_ground(self, 1);
}

void elevation_advance(fauna_actor *self, float seconds) {
    steering *course = &self->course;
    if (acting_dies(&self->act) && !self->able->plan->floats)
        fall(self, seconds);
    else
        climb(self, seconds);
    course->altitude = maxf(course->altitude + course->climb_rate * seconds, 0);
    sit_on_ground(self, easing(seconds, 0.04f * self->body.tempo));
}
