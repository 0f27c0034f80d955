/* What animals on paws and on hooves share. */
#ifndef FAUNA_MOTION_PLANS_QUADRUPED_H
#define FAUNA_MOTION_PLANS_QUADRUPED_H

#include "motion/repertoire.h"

extern const plan QUADRUPED_BODY;

/* The hip joint of an average adult, in metres. */
#define WOLF_HEIGHT 0.635f
#define HORSE_HEIGHT 1.34f

/* Gaits, which any animal of like build can borrow. */
extern const gait WOLF_WALK, WOLF_TROT, WOLF_CANTER, WOLF_GALLOP;
extern const gait HORSE_WALK, HORSE_TROT, HORSE_CANTER, HORSE_GALLOP;
#define WOLF_GAITS \
    { &WOLF_WALK, &WOLF_TROT, &WOLF_CANTER, &WOLF_GALLOP }
#define HORSE_GAITS \
    { &HORSE_WALK, &HORSE_TROT, &HORSE_CANTER, &HORSE_GALLOP }

/* Parts of gaits. */
extern const track WALK_SWAY[], TROT_SWAY[], ROTARY_SWAY[], TRANSVERSE_SWAY[];
extern const track PAW_WALK[], PAW_TROT[], PAW_GALLOP[], HOOF_WALK[], HOOF_TROT[], HOOF_GALLOP[];

/* Parts of moves. */
extern const track BREATHING[], LISTENING[], ON_ITS_SIDE[];

/* A species jumps higher or lower by mixing in more or less of the arc. */
extern const track LEAPING[], LEAP_ARC[];

#endif
