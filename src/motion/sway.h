/* Rhythms that several moves share. */
#ifndef FAUNA_MOTION_SWAY_H
#define FAUNA_MOTION_SWAY_H

#include "rig/rig.h"

/* From -1 to 1 and back once a cycle, highest at the phase `peak`. */
static inline float wave(float phase, float peak) {
    return cosine(TAU * (phase - peak));
}

/* One sway a cycle, each bone lagging the one before. The angles are in radians, for the whole tail. */
void sway_tail(const fauna_rig *rig, float phase, float sway, float raise, fauna_pose *pose);

#endif
