/* Trades pixels for time, so that the frame rate holds. */
#ifndef FAUNA_STAGE_PLAYER_GOVERNOR_H
#define FAUNA_STAGE_PLAYER_GOVERNOR_H

#include "stage/settings.h"

/* Start as {render_scale}. */
typedef struct governor {
    float scale;
    double watched; /* seconds, in this spell */
    size_t frames;
    double spent, worst;
    int calm_spells;
} governor;

/* Told what each picture took to draw. True when the scale has changed. */
bool governor_note(governor *self, double cost, const stage_settings *settings);

#endif
