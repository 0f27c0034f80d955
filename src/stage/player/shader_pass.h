/* One pass of a Setup, compiled, and Shadertoy's uniforms. */
#ifndef FAUNA_STAGE_PLAYER_SHADER_PASS_H
#define FAUNA_STAGE_PLAYER_SHADER_PASS_H

#include "render/plate.h"
#include "stage/setup/setup.h"

/* What a frame's passes all are told. */
typedef struct moment {
    float time, seconds; /* iTime and iTimeDelta */
    int32_t frame;
    float mouse[4], date[4];
} moment;

/* iTime after so long. A float would grow coarse in hours, so at 14,200 s it goes back by 7,100. That is a
 * whole number of cycles of sin(k t) and of fract(k t) alike, for any k in tenths. */
float shader_time(double seconds);

/* Errors name the tab and its line. Returns 0 on failure. */
GLuint pass_compile(const setup *source, tab pass, fauna_error *error);

bool pass_reads_mouse(GLuint program);

/* The channels' textures must be bound to units 0 to 3. */
void pass_draw(GLuint program, const moment *now, const plate *const channels[PASS_CHANNELS],
               const plate *onto);

#endif
