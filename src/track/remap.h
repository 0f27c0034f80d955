/* Crop, mirror and the four-corner map, as one table from the Body's pixels to the frame's. */
#ifndef FAUNA_TRACK_REMAP_H
#define FAUNA_TRACK_REMAP_H

#include <fauna/track.h>

typedef struct remap {
    size_t width, height; /* of the Body */
    bool is_identity;     /* the table is then not filled */
    uint32_t *sources;    /* with room for a frame; what lies outside it is the pixel after its last */
} remap;

void remap_plan(remap *self, const fauna_tracker_settings *settings, size_t frame_width, size_t frame_height);
void remap_apply(const remap *self, const uint8_t *from, uint8_t *into);

#endif
