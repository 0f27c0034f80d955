/* The ground that a creature moves on, and how it lies on the screen. Lengths are in statures, so that a rat
 * fills the picture as a horse does. The visitors stand along z = 0, and the creature keeps behind them. */
#ifndef FAUNA_STAGE_CREATURE_CLEARING_H
#define FAUNA_STAGE_CREATURE_CLEARING_H

#include "base/plane.h"

/* The camera is level, so the horizon is at half the screen's height. */
#define CLEARING_EYE V3(0, 0.85f, 5)
#define CLEARING_HALF_HEIGHT 0.21f /* of the view, at a distance of 1 */

static inline float clearing_half_width(float z, float aspect) {
    return CLEARING_HALF_HEIGHT * (CLEARING_EYE.z - z) * aspect;
}

static inline v2 clearing_to_uv(v3 place, float aspect) {
    return V2(0.5f + 0.5f * place.x / clearing_half_width(place.z, aspect),
              0.5f + 0.5f * (place.y - CLEARING_EYE.y) / clearing_half_width(place.z, 1));
}

/* Among the visitors. */
static inline v3 clearing_from_uv(v2 uv, float aspect) {
    return V3((2 * uv.x - 1) * clearing_half_width(0, aspect),
              CLEARING_EYE.y + (2 * uv.y - 1) * clearing_half_width(0, 1), 0);
}

#endif
