/* Inside a fauna_actor. Each step goes: acting, steering, striding, footwork, life, and then the plan's pose,
 * which only reads. */
#ifndef FAUNA_MOTION_ACTOR_H
#define FAUNA_MOTION_ACTOR_H

#include "motion/acting.h"
#include "motion/elevation.h"
#include "motion/foot_place.h"
#include "motion/footwork.h"
#include "motion/life.h"
#include "motion/orders.h"
#include "motion/physique.h"
#include "motion/steering.h"
#include "motion/striding.h"

enum { MOST_EVENTS = 64 };

/* m from the origin along any axis. Floats are 6 cm apart there, and much further out a leg has no length. */
#define FURTHEST_PLACE 1e6f

struct fauna_actor {
    const repertoire *able;
    physique body;
    fauna_actor_options options;
    bool staged; /* for a recording: it does not idle or blink unless its script says so */

    acting act;
    steering course;
    striding stride;
    foot_state feet[MOST_LEGS];
    life alive;
    controls now;

    float elapsed; /* of this step, up to the end of the part now being taken */
    fauna_event events[MOST_EVENTS];
    fauna_pose pose;
    fauna_actor_state state;
};

/* fauna_actor_step in its two halves. The first leaves the events of earlier calls in place. */
void actor_advance(fauna_actor *self, float seconds);
void actor_pose(fauna_actor *self);

/* `ago` is in seconds. */
void actor_report(fauna_actor *self, fauna_event_kind kind, fauna_bone bone, v3 position, float ago);

/* The same direction within a turn of 0, exactly, however large the caller's number. */
static inline float within_a_turn(float heading) {
    return fmodf(heading, TAU);
}

/* A control that is a length, in metres. */
static inline float length_of(const fauna_actor *self, int control) {
    return share_of(&self->now, control) * self->body.height;
}

static inline float limb_length(const fauna_actor *self, int control, size_t limb) {
    return limb_share(&self->now, control, limb) * self->body.height;
}

/* The share of the way that something with that time constant goes in `seconds`. */
static inline float easing(float seconds, float time_constant) {
    return seconds / (seconds + time_constant);
}

#endif
