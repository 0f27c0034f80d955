/* The rhythm that scripts and the reference walk share. */
#ifndef FAUNA_MOTION_WAVE_H
#define FAUNA_MOTION_WAVE_H

#include "base/maths.h"

/* From -1 to 1 and back once a cycle, highest at the phase `peak`. */
static inline float wave(float phase, float peak) {
    return cosine(TAU * (phase - peak));
}

#endif
