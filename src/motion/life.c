#include "motion/actor.h"

static const float BLINK_SECONDS = 0.2f;

void life_start(fauna_actor *self) {
    self->alive = (life){.chance = stream_start(self->options.seed, 7919, 17)};
    self->alive.until_blink = stream_between(&self->alive.chance, 0.5f, 4);
}

static void blink(fauna_actor *self, float seconds) {
    life *alive = &self->alive;
    alive->until_blink -= seconds;
    if (alive->until_blink < -BLINK_SECONDS)
        alive->until_blink = stream_between(&alive->chance, 1.5f, 6);
    if (!self->staged && self->act.posture != DEAD)
        self->now.slots[BLINK] += 100 * bump(-BLINK_SECONDS / 2, BLINK_SECONDS / 2, alive->until_blink);
}

/* Looking takes over from whatever else the script would have the head watch. */
static void look(fauna_actor *self, float seconds) {
    life *alive = &self->alive;
    float *slots = self->now.slots, yaw = 0, pitch = 0;
    if (alive->looks) {
        v3 way = v3_sub(transform_apply(transform_inverse(self->course.root), alive->sight),
                        rig_head(self->body.rig, self->body.rig->head));
        float bearing = arctangent(way.x, way.z), sees = ramp(3, 2.4f, fabsf(bearing));
        yaw = sees * clampf(bearing, -1.5f, 1.5f) - angle_of(&self->now, NECK_YAW) -
              angle_of(&self->now, HEAD_YAW);
        pitch = sees * clampf(arctangent(-way.y, v3_length(v3_across(way, UP))), -0.8f, 0.6f);
    }
    float share = easing(seconds, 0.12f * self->body.tempo);
    alive->look_yaw = lerp(alive->look_yaw, yaw, share);
    alive->look_pitch = lerp(alive->look_pitch, pitch, share);
    float busy = maxf(share_of(&self->now, HEAD_DOWN), share_of(&self->now, HEAD_LOOSE));
    float free = clampf(1 - busy, 0, 1) / DEGREES;
    slots[NECK_YAW] += 0.6f * free * alive->look_yaw;
    slots[HEAD_YAW] += 0.4f * free * alive->look_yaw;
    slots[NECK_PITCH] += 0.4f * free * alive->look_pitch;
    slots[HEAD_PITCH] += free * alive->look_pitch;
}

/* It bends and looks into a turn, banks as a cyclist does, and stays upright on a slope. */
static void balance(fauna_actor *self, float seconds) {
    life *alive = &self->alive;
    const steering *course = &self->course;
    float *slots = self->now.slots, height = self->body.height, tempo = self->body.tempo;
    float share = easing(seconds, 0.1f * tempo);
    float bend = course->turn_rate * height / maxf(course->speed, 2.5f * height / tempo);
    alive->curving = lerp(alive->curving, bend + 0.08f * tempo * course->turn_rate, share);
    alive->cornering = lerp(alive->cornering, course->turn_rate * course->speed / GRAVITY, share);
    slots[BEND] += 55 * alive->curving;
    slots[NECK_YAW] += 45 * alive->curving;
    slots[HEAD_YAW] += 15 * alive->curving;
    slots[TAIL_SIDE] += 25 * alive->curving;

    float upright = clampf(1 - maxf(share_of(&self->now, HIND_DOWN), share_of(&self->now, FORE_DOWN)), 0, 1);
    float lean = 0.55f * alive->cornering + 0.75f * upright * course->slope_left;
    slots[LEAN] += clampf(lean, -0.38f, 0.38f) / DEGREES;
    slots[AHEAD] += 25 * upright * course->slope_ahead;
    slots[HEAD_PITCH] += 22 * upright * course->slope_ahead;
    slots[NECK_PITCH] += 22 * upright * course->slope_ahead;
}

/* An implicit step, which is stable at any length. Returns how far the follower itself has turned. */
static float trail(lag *self, float moved, float frequency, float seconds) {
    const float omega = TAU * frequency, damping = 0.45f, before = self->behind;
    self->behind -= moved;
    self->rate = (self->rate - seconds * omega * omega * self->behind) /
                 (1 + seconds * omega * (2 * damping + seconds * omega));
    self->behind = clampf(self->behind + seconds * self->rate, -0.7f, 0.7f);
    return moved + self->behind - before;
}

static void trail_behind(fauna_actor *self, float seconds) {
    life *alive = &self->alive;
    const controls *now = &self->now;
    float rise = share_of(now, RISE), tempo = self->body.tempo;
    float tail[WAYS] = {angle_of(now, TAIL_UP) + angle_of(now, PITCH) - 0.5f * angle_of(now, ARCH) +
                            1.5f * (rise + share_of(now, HIND_RISE)),
                        angle_of(now, TAIL_SIDE) - angle_of(now, YAW) + 0.5f * angle_of(now, BEND)};
    float ears = 3 * (rise + share_of(now, FORE_RISE)) - 0.6f * angle_of(now, HEAD_PITCH) -
                 0.6f * angle_of(now, NECK_PITCH) - 2 * share_of(now, AHEAD);
    for (int way = 0; way < WAYS; way++) {
        float moved = alive->started ? tail[way] - alive->tail_was[way] : 0;
        moved -= way == SIDEWAYS ? self->course.turn_rate * seconds : 0;
        moved = trail(&alive->tail_middle[way], moved, 2.6f / tempo, seconds);
        trail(&alive->tail_tip[way], moved, 2.6f / tempo, seconds);
        alive->tail_was[way] = tail[way];
    }
    trail(&alive->ears, alive->started ? ears - alive->ears_were : 0, 3.5f / tempo, seconds);
    alive->ears_were = ears;
    alive->started = true;
}

void life_advance(fauna_actor *self, float seconds) {
    blink(self, seconds);
    look(self, seconds);
    balance(self, seconds);
    trail_behind(self, seconds);
}
