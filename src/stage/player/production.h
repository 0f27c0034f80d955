/* A Setup on the GPU: its programs, its buffers and its pictures. */
#ifndef FAUNA_STAGE_PLAYER_PRODUCTION_H
#define FAUNA_STAGE_PLAYER_PRODUCTION_H

#include "stage/player/shader_pass.h"

typedef struct production production;

/* It takes the Setup over, whatever the outcome. */
production *production_create(setup *source, fauna_error *error);
void production_free(production *self);

const setup *production_setup(const production *self);

bool production_reads_mouse(const production *self);

/* Runs every pass, the last into `picture`. `sources` has a plate for each that is not the Setup's own. */
bool production_draw(production *self, const moment *now, const plate sources[SOURCE_COUNT],
                     const plate *picture, fauna_error *error);

/* As it was last drawn. NULL if the Setup has no such buffer. */
const plate *production_buffer(const production *self, tab which);

#endif
