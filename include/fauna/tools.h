/* libfauna-tools: from an animal to files that engines open.
 *
 * A file is written beside its place and renamed, so a failure leaves the old one whole. A path of "-" is
 * standard output. */
#ifndef FAUNA_TOOLS_H
#define FAUNA_TOOLS_H

#include <fauna/anatomy.h>
#include <fauna/motion.h>

FAUNA_BEGIN_C

/* `format` is "glb", "obj", "ply" or "stl", or NULL to go by the path's ending. STL has no colours. */
FAUNA_API bool fauna_mesh_save(const fauna_mesh *mesh, const char *path, const char *format,
                               fauna_error *error);

/* A skinned mesh, its rig and its clips. */
typedef struct fauna_creature fauna_creature;

#define FAUNA_LEAST_TRIANGLES 500
#define FAUNA_LEAST_TEXTURE_SIZE 128
#define FAUNA_MAX_TEXTURE_SIZE 4096
#define FAUNA_VERTEX_COLORS 0 /* as a texture size */

/* How a creature's file stores its textures. */
typedef struct fauna_texture_format {
    int32_t id;
} fauna_texture_format;
#define FAUNA_JPEG FAUNA_ID(fauna_texture_format, 0)
#define FAUNA_PNG FAUNA_ID(fauna_texture_format, 1) /* exact, and about four times the size */

/* A coarser level of detail. Its fields are as in fauna_bake_options. */
typedef struct fauna_lod {
    size_t triangles, texture_size;
} fauna_lod;
#define FAUNA_MAX_LODS 7

typedef struct fauna_bake_options {
    size_t triangles;         /* at most this many, from FAUNA_LEAST_TRIANGLES up; 6,000 */
    const char *const *clips; /* names, or NULL for all that the species has */
    size_t clip_count;
    fauna_workers workers;
    /* Pixels a side: a power of two from FAUNA_LEAST_TEXTURE_SIZE to FAUNA_MAX_TEXTURE_SIZE, or
     * FAUNA_VERTEX_COLORS for no textures; 1,024 */
    size_t texture_size;
    fauna_texture_format texture_format; /* FAUNA_JPEG */
    /* Further levels on the same skeleton, each with fewer triangles than the one before; none */
    const fauna_lod *lods;
    size_t lod_count;
    bool no_mesh; /* the skeleton and its clips alone */
} fauna_bake_options;

FAUNA_API fauna_bake_options fauna_bake_defaults(void);

/* Meshes, simplifies, textures and keys the animal. The creature does not need it afterwards. NULL options
 * are the defaults. */
FAUNA_API fauna_creature *fauna_bake(const fauna_animal *animal, const fauna_bake_options *options,
                                     fauna_error *error);
FAUNA_API void fauna_creature_free(fauna_creature *creature);

#define FAUNA_MAX_KEY_RATE 240

/* All zeros is the default. */
typedef struct fauna_save_options {
    size_t lod;         /* 0 for the finest mesh, 1 for the first of the bake's `lods`, and so on */
    float key_rate;     /* keys a second, 1 to FAUNA_MAX_KEY_RATE; 0 for each clip's own */
    bool all_keys;      /* keeps even those that add nothing */
    bool loop_names;    /* ends each loop's name with "-loop", which makes Godot loop it */
    const char *recipe; /* how it was made, in UTF-8, kept as asset.extras.recipe; may be NULL */
} fauna_save_options;

/* Writes a GLB. NULL options are the defaults. */
FAUNA_API bool fauna_creature_save(const fauna_creature *creature, const char *path,
                                   const fauna_save_options *options, fauna_error *error);

/* Writes a skinned GLB with a mesh for the skeleton, the skin and each muscle. The clips must be the same
 * animal's; they also swell its muscles, through morph targets. */
FAUNA_API bool fauna_layers_save(const fauna_layers *layers, fauna_clip *const *clips, size_t clip_count,
                                 const char *path, fauna_error *error);

/* Writes the segments and their joints as URDF, for a physics engine to make a ragdoll of. */
FAUNA_API bool fauna_anatomy_save_urdf(const fauna_anatomy *anatomy, const char *path, fauna_error *error);

FAUNA_END_C

#endif
