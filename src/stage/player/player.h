/* The shader player: frames and keys go in, and a picture comes out. It has no clock, window or camera of its
 * own, and needs a GL context that is current. */
#ifndef FAUNA_STAGE_PLAYER_PLAYER_H
#define FAUNA_STAGE_PLAYER_PLAYER_H

#include "render/input.h"
#include "render/plate.h"
#include "stage/osc.h"
#include "stage/setup/setup.h"

typedef struct player_options {
    const char *setup;    /* as rotation_open takes it */
    const char *creature; /* a species or a pack that plays in place of each Setup's own, or NULL */
    uint32_t seed;        /* of the shuffle, and of each Setup's first picture and animal */
    bool awaits_mending;  /* if no Setup will load, it shows black until one is saved that does */
    stage_settings settings;
    osc_receivers receivers;
    fauna_workers workers;
    warnings listener;
} player_options;

typedef struct player player;

player *player_open(const player_options *options, fauna_error *error);
void player_close(player *self);

/* A camera's frame, `seconds` after its last. */
bool player_see(player *self, const fauna_frame *frame, double seconds, fauna_error *error);

/* Its place is in UV. */
void player_take(player *self, input event);

/* Draws the next picture, `seconds` after the last. It lasts until the next call. */
const plate *player_draw(player *self, double seconds, size_t width, size_t height, fauna_error *error);

/* Of the Setup that is on, or NULL. */
const char *player_path(const player *self);

/* A texel of a source, where FROM_PICTURE stands for the picture that was drawn. */
typedef struct probe {
    channel_source source;
    size_t x, y;
} probe;

bool player_probe(player *self, probe at, float value[4], fauna_error *error);

#endif
