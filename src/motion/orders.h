/* What an actor has been told, by its caller or by a move, for the steering to carry out. */
#ifndef FAUNA_MOTION_ORDERS_H
#define FAUNA_MOTION_ORDERS_H

#include "motion/repertoire.h"

/* Drops its orders to go anywhere. */
void orders_halt(fauna_actor *self);

/* Goes as that gait's clip or turn does. */
void orders_follow(fauna_actor *self, const move *clip);

/* The posture that its orders need. */
posture orders_posture(const fauna_actor *self);

/* Gives it a height to rise to, if it has none. */
void orders_leave_ground(fauna_actor *self);

/* Brings its orders into line with the posture that a move has left it in. */
void orders_take_posture(fauna_actor *self, posture taken);

/* In m/s; 0 if it has no gait for that posture. */
float top_speed_in(const fauna_actor *self, posture held);

#endif
