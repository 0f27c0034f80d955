/* Visitors who are painted with the mouse, for trying a Setup with no camera. */
#ifndef FAUNA_STAGE_PLAYER_FIGURES_H
#define FAUNA_STAGE_PLAYER_FIGURES_H

#include "camera/mock_mask.h"
#include "render/input.h"

#include <fauna/track.h>

enum { FIGURES_WIDTH = 640, FIGURES_HEIGHT = 360, MOST_PARKED = 16 };

typedef struct figure {
    v2 place; /* of its middle, in UV */
    bool is_near;
    mock_stance stance;
} figure;

/* Start as zeros. */
typedef struct figures {
    figure held, parked[MOST_PARKED];
    size_t parked_count;
    bool is_held, is_told_to_flail;
    v2 pointer, last_pointer;
    float bustle; /* how fast the hand has been moving, whichever way, in metres a second */
    uint8_t pixels[FIGURES_WIDTH * FIGURES_HEIGHT];
} figures;

/* Its place is in UV. */
void figures_take(figures *self, input event);

/* A mask that lasts until the next call. */
fauna_frame figures_paint(figures *self, float seconds);

#endif
