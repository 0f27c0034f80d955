/* Building a glTF 2.0 document and packing it as a GLB. */
#ifndef FAUNA_ASSET_GLTF_H
#define FAUNA_ASSET_GLTF_H

#include "asset/textures.h"
#include "io/buffer.h"
#include "io/json.h"
#include "rig/rig.h"

#include <fauna/motion.h>

#define GLTF_GENERATOR "fauna " FAUNA_VERSION

enum { GLB_MAGIC = 0x46546c67 /* "glTF" */, GLB_VERSION = 2 };

/* Any failure marks `binary` as failed, and gltf_finish reports it. */
typedef struct gltf {
    json_t *root;
    buffer binary;
} gltf;

gltf gltf_start(fauna_error *error);
/* Appends the GLB to `into`, and frees the document. */
void gltf_finish(gltf *self, buffer *into);

/* A GLB's JSON. NULL if the file cannot be read, or is not as long as its header says. */
json_t *gltf_read_document(const char *path);

/* Unless `done`, marks the file as failed for want of memory. */
void gltf_note(gltf *self, bool done);

/* Both take over the value's reference. gltf_append makes the list if need be, and returns the new index. */
void gltf_set(gltf *self, json_t *object, const char *key, json_t *value);
size_t gltf_append(gltf *self, json_t *object, const char *list, json_t *value);

/* A node at the top of the scene. */
size_t gltf_add_top_node(gltf *self, json_t *node);
json_t *gltf_node(const gltf *self, size_t index);

enum {
    GLTF_BYTE = 5121,
    GLTF_SHORT = 5123,
    GLTF_INT = 5125,
    GLTF_FLOAT = 5126
}; /* all unsigned but the last */
enum { GLTF_VERTICES = 34962, GLTF_INDICES = 34963 };
enum { GLTF_NEAREST = 9728, GLTF_LINEAR = 9729, GLTF_LINEAR_MIPMAP_LINEAR = 9987 };
enum { GLTF_REPEAT = 10497, GLTF_CLAMP_TO_EDGE = 33071, GLTF_MIRRORED_REPEAT = 33648 };

typedef struct gltf_layout {
    int component;
    size_t width; /* components an element: 1 to 4, or 16 */
    int target;   /* or 0 */
    bool normalized;
    bool bounded; /* of floats: records their least and greatest */
} gltf_layout;

/* Stores bytes, and returns the index of their buffer view. `target` may be 0. */
size_t gltf_add_view(gltf *self, const void *bytes, size_t size, int target);

/* Stores `count` elements, and returns the index of their accessor as JSON. */
json_t *gltf_add_accessor(gltf *self, const void *elements, size_t count, gltf_layout layout);

/* The same for elements that the view with that index will hold from `offset` on. */
json_t *gltf_add_accessor_at(gltf *self, size_t view, size_t offset, const void *elements, size_t count,
                             gltf_layout layout);

/* Room for the elements of an accessor, which the caller frees. NULL after any failure. */
void *gltf_scratch(gltf *self, size_t count, size_t size);

/* Sets JOINTS_0 and WEIGHTS_0 among a primitive's attributes. */
void gltf_add_influences(gltf *self, json_t *attributes, const fauna_influence *influences, size_t count);

/* The accessor of `count` indices, in 16 bits if the vertices are few enough. */
json_t *gltf_add_indices(gltf *self, const uint32_t *indices, size_t count, size_t vertex_count);

/* Stores all of a mesh, whatever its ranges. */
json_t *gltf_make_primitive(gltf *self, const fauna_mesh *mesh, size_t material, bool skinned);

/* One primitive and one material for each range. Returns the mesh's node. `textures` may be NULL, and is used
 * only if the mesh has uvs. */
size_t gltf_add_mesh(gltf *self, const fauna_mesh *mesh, const texture_set *textures, const char *name,
                     bool skinned);

/* A rig's bones as the document has them. */
typedef struct gltf_skeleton {
    const fauna_rig *rig;
    size_t nodes[FAUNA_MAX_BONES];
    quat axes[FAUNA_MAX_BONES]; /* each node's turn in the world, in the bind pose */
} gltf_skeleton;

/* A bone's entry of a pose, as its node's own transform. */
fauna_transform gltf_bone_local(const gltf_skeleton *skeleton, size_t bone, fauna_transform posed);

/* Adds a node for each bone, in order, with the world's axes. */
void gltf_add_bones(gltf *self, const fauna_rig *rig, gltf_skeleton *skeleton);

/* Takes over `skin`, an object that may have a name and extras already. */
void gltf_add_skin(gltf *self, const gltf_skeleton *skeleton, json_t *skin);

void gltf_add_clips(gltf *self, const gltf_skeleton *skeleton, fauna_clip *const *clips, size_t count,
                    const fauna_save_options *options);

#endif
