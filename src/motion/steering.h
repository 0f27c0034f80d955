/* Carrying the root over the ground, as it has been told. */
#ifndef FAUNA_MOTION_STEERING_H
#define FAUNA_MOTION_STEERING_H

#include "motion/repertoire.h"

typedef struct steering {
    float wanted_speed, wanted_heading, wanted_altitude;
    bool has_goal;
    v3 goal;
    float within;
    const move *followed; /* a gait or turn that was played by name, or NULL */

    v3 place; /* on the ground */
    float heading, altitude;
    float speed, turn_rate, climb_rate;
    float aimed_speed;             /* what the speed is heading for just now */
    float slope_ahead, slope_left; /* rise over run */
    fauna_transform root;
} steering;

void steering_start(fauna_actor *self, v3 position, float heading);

/* Puts it at the speed and turn of the gait that it follows, with no run-up. */
void steering_cut_to_pace(fauna_actor *self);

void steering_advance(fauna_actor *self, float seconds);

/* The most that its speed can have grown to. */
float steering_speed_in(const fauna_actor *self, float seconds);

/* Where the root will be, level and at y = 0, if it goes on like this. */
fauna_transform steering_foresee(const fauna_actor *self, float seconds);

#endif
