/* Standing at ease, as each body plan does it. */
#ifndef FAUNA_MOTION_IDLE_H
#define FAUNA_MOTION_IDLE_H

#include "rig/rig.h"

/* One loop, which is longer for a larger animal. */
float idle_seconds(const fauna_rig *rig);

void idle_pose(const fauna_rig *rig, const char *plan, float phase, fauna_pose *pose);

#endif
