/* Inside a fauna_creature. */
#ifndef FAUNA_ASSET_CREATURE_H
#define FAUNA_ASSET_CREATURE_H

#include "rig/rig.h"

#include <fauna/tools.h>

struct fauna_creature {
    char name[64];
    fauna_rig rig;
    fauna_mesh *mesh; /* skinned */
    fauna_clip **clips;
    size_t clip_count;
};

#endif
