/* A mesh on the GPU. It lives as long as the context that was current when it was uploaded. */
#ifndef FAUNA_RENDER_MODEL_H
#define FAUNA_RENDER_MODEL_H

#include <epoxy/gl.h>
#include <fauna/mesh.h>

typedef struct model {
    const fauna_mesh *mesh; /* it must outlive the model */
    GLuint layout, buffers[5];
} model;

model model_upload(const fauna_mesh *mesh);
void model_release(model *self);

void model_draw(const model *self, size_t first_triangle, size_t triangle_count);

#endif
