/* The one renderer: a soft key light and a sky, over a plain floor that takes the shadow. */
#ifndef FAUNA_RENDER_RENDERER_H
#define FAUNA_RENDER_RENDERER_H

#include "base/vector.h"
#include "io/image.h"
#include "render/model.h"

typedef struct camera {
    v3 eye, target;
    float half_height; /* of the view, one metre from the eye */
} camera;

typedef struct scene {
    const model *subject;
    const fauna_transform *moves; /* as from fauna_pose_moves, for a skinned mesh; else NULL */
    size_t bone_count;
    box bounds; /* holds the subject as it is posed */
    float floor;
    camera view;  /* the lights turn with it */
    bool outline; /* a black shape on white */
} scene;

typedef struct renderer renderer;

/* Its context stays current on the calling thread, so models can be uploaded from then on. */
renderer *renderer_create(fauna_error *error);
void renderer_free(renderer *self);

bool renderer_draw(renderer *self, const scene *shot, image *into, fauna_error *error);

#endif
