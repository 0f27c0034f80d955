/* A scene's camera, lights and bones, as the uniform blocks of shaders/scene.glsl and shaders/creature.vert
 * have them, in std140 layout. */
#ifndef FAUNA_RENDER_SCENE_BLOCKS_H
#define FAUNA_RENDER_SCENE_BLOCKS_H

#include "base/plane.h"
#include "render/renderer.h"

#include <cglm/struct.h>

typedef struct scene_block {
    mat4s to_screen, to_key, to_underside;
    vec4s eye, key, rim, subject;
    vec4s to_tiles;
    float floor_height, paving, outline, padding;
} scene_block;

typedef struct bone_block {
    vec4s turns[FAUNA_MAX_BONES], shifts[FAUNA_MAX_BONES];
} bone_block;

scene_block scene_block_of(const scene *shot, float aspect, bool outline);
bone_block bone_block_of(const scene *shot);

/* The part of the picture that the subject and its shadow may cover, from 0 to 1. */
span covered_part(const scene *shot, const scene_block *layout);

#endif
