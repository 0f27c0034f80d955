/* A Hill-type muscle's curves, as shares of its peak force. */
#ifndef FAUNA_ANATOMY_HILL_H
#define FAUNA_ANATOMY_HILL_H

/* `length` is in optimal fibre lengths. */
float hill_active(float length);
float hill_passive(float length);

/* `speed` is in greatest speeds of shortening, which is negative. */
float hill_speed(float speed);

float hill_tendon(float strain);

#endif
