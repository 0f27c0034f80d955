/* The one renderer: a soft key light and a sky, over a plain floor that takes the shadow. */
#ifndef FAUNA_RENDER_RENDERER_H
#define FAUNA_RENDER_RENDERER_H

#include "base/vector.h"
#include "io/image.h"
#include "render/gpu_mesh.h"

typedef struct camera {
    v3 eye, target;
    float half_height; /* of the view, one metre from the eye */
} camera;

typedef struct ground {
    float height;
    float tile;               /* the side of its paving; 0 for none */
    float contrast;           /* of the paving, 0 to 1 */
    fauna_transform to_tiles; /* from the world; it moves the paving under a creature that stays in place */
} ground;

/* The surface in the light, or one of the things that it is made from. */
typedef enum channel {
    LIT,
    CLAY,
    BASE_COLOR,
    NORMALS,
    OCCLUSION,
    ROUGHNESS,
    SKIN_WEIGHTS,
    UVS,
    CHANNEL_COUNT
} channel;
extern const char *const CHANNEL_NAMES[CHANNEL_COUNT];

typedef struct inspection {
    channel shown;
    bool wireframe, skeleton;
} inspection;

typedef struct scene {
    gpu_mesh *subject;
    const gpu_mesh *bones; /* the skeleton, which shows through the subject; may be NULL */
    inspection look;
    const fauna_transform *moves; /* as from fauna_pose_moves, for whichever meshes are skinned */
    size_t bone_count;
    box bounds; /* holds the subject as it is posed */
    ground floor;
    camera view; /* the lights turn with it */

    const gpu_mesh *veil; /* a skin that the subject is seen through; may be NULL */
} scene;

typedef struct render_style {
    bool outline; /* a black shape on white */
    bool draft;   /* plainer shadows and edges, for many pictures on a software driver */
    bool cutout;  /* only the subject and its shadow, with premultiplied alpha and always with smooth edges */
} render_style;

typedef struct renderer renderer;

/* For the GL context that is current. What it holds on the GPU goes when that context does. */
renderer *renderer_create(render_style style, fauna_error *error);
void renderer_free(renderer *self);

/* Returns an sRGB texture that holds the picture until the next call, or 0. */
GLuint renderer_paint(renderer *self, const scene *shot, size_t width, size_t height, fauna_error *error);

bool renderer_draw(renderer *self, const scene *shot, image *into, fauna_error *error);

#endif
