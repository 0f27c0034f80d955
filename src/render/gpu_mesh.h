/* A mesh and its textures on the GPU. It lives as long as the context that was current when it was uploaded.
 */
#ifndef FAUNA_RENDER_GPU_MESH_H
#define FAUNA_RENDER_GPU_MESH_H

#include "asset/looks.h"
#include "asset/textures.h"

#include <epoxy/gl.h>

enum { MESH_BUFFERS = 7 };

typedef struct gpu_mesh {
    const fauna_mesh *mesh; /* it must outlive this */
    GLuint layout, buffers[MESH_BUFFERS];
    GLuint edges;           /* made when they are first drawn */
    GLuint maps[MAP_COUNT]; /* all 0 if it has no textures */
    const looks *dress;     /* a file's own materials, in place of those; or NULL */
    GLuint *pictures;       /* for each of its pictures, and then a white one */
} gpu_mesh;

/* `textures` may be NULL or empty. */
gpu_mesh gpu_mesh_upload(const fauna_mesh *mesh, const texture_set *textures);
/* For a model's mesh, uploaded after model_looks. The looks must outlive it, and it must be released. */
bool gpu_mesh_dress(gpu_mesh *self, const looks *dress, fauna_error *error);
/* Binds a patch's maps to the texture units from `first_unit` on. */
void gpu_mesh_bind_patch(const gpu_mesh *self, const look_patch *patch, GLuint first_unit);

/* Replaces the positions of its first vertices. */
void gpu_mesh_move(const gpu_mesh *self, const fauna_vec3 *positions, size_t count);

void gpu_mesh_release(gpu_mesh *self);

void gpu_mesh_draw(const gpu_mesh *self, size_t first_triangle, size_t triangle_count);
/* The edges of every triangle, as lines. */
void gpu_mesh_draw_edges(gpu_mesh *self);

/* Enables an attribute, which reads `width` numbers a vertex from the bound buffer. */
void describe_attribute(GLuint attribute, GLint width, GLenum type, size_t stride, size_t offset);

#endif
