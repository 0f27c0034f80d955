/* Poses and moves that animals on hooves share. */
#ifndef FAUNA_MOTION_PLANS_HOOVES_H
#define FAUNA_MOTION_PLANS_HOOVES_H

#include "motion/plans/quadruped.h"

extern const move HOOF_MOVES[];

extern const track HAUNCHES_DOWN[], COUCHED[], DOZING[];
extern const track SHIFTING[], CHEWING[], SWISHING[], WATCHING[], REARING[];
extern const track RISING_FORE_FIRST[], GORING[], HEAVY_JUMP[];

#endif
