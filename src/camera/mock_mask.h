/* Made-up people as flat figures in a mask. */
#ifndef FAUNA_CAMERA_MOCK_MASK_H
#define FAUNA_CAMERA_MOCK_MASK_H

#include "camera/mock_visitor.h"

#include <stddef.h>
#include <stdint.h>

typedef struct mock_mask {
    size_t width, height;
    uint8_t *pixels; /* top row first */
} mock_mask;

/* Seen from the front, with the room's origin at `origin` in UV, and a metre `scale` of the mask's height.
 * The nearer figure wins a pixel. */
void mock_mask_paint(const mock_mask *self, const mock_limb limbs[MOCK_LIMB_COUNT], v2 origin, float scale,
                     uint8_t nearness);

#endif
