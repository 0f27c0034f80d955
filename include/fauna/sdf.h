/* Shapes as signed distance fields, and the mesher. Nothing here is particular to animals. */
#ifndef FAUNA_SDF_H
#define FAUNA_SDF_H

#include <fauna/mesh.h>

FAUNA_BEGIN_C

typedef struct fauna_solid_kind {
    int32_t id;
} fauna_solid_kind;
#define FAUNA_ELLIPSOID FAUNA_ID(fauna_solid_kind, 0)
#define FAUNA_CONE FAUNA_ID(fauna_solid_kind, 1)
#define FAUNA_LENS FAUNA_ID(fauna_solid_kind, 2)
#define FAUNA_FIN FAUNA_ID(fauna_solid_kind, 3)
#define FAUNA_SOLID_KIND_COUNT 4
FAUNA_API bool fauna_solid_kind_valid(fauna_solid_kind kind);

/* Each part is a closed surface of its own: solids blend and carve only within their part. */
typedef struct fauna_part {
    int32_t id;
} fauna_part;
#define FAUNA_PART_BODY FAUNA_ID(fauna_part, 0)
#define FAUNA_PART_JAW FAUNA_ID(fauna_part, 1)
#define FAUNA_PART_HORN FAUNA_ID(fauna_part, 2)
#define FAUNA_PART_TEETH FAUNA_ID(fauna_part, 3)
#define FAUNA_PART_TONGUE FAUNA_ID(fauna_part, 4)
#define FAUNA_PART_APPENDAGE FAUNA_ID(fauna_part, 5)
#define FAUNA_PART_HOOF FAUNA_ID(fauna_part, 6)
#define FAUNA_PART_EYEBALL FAUNA_ID(fauna_part, 7)
#define FAUNA_PART_EAR FAUNA_ID(fauna_part, 8)
#define FAUNA_PART_LIMB FAUNA_ID(fauna_part, 9)
#define FAUNA_PART_TAIL FAUNA_ID(fauna_part, 10)
#define FAUNA_PART_WATTLE FAUNA_ID(fauna_part, 11)
#define FAUNA_PART_EYELID FAUNA_ID(fauna_part, 12)
#define FAUNA_PART_LOWER_TEETH FAUNA_ID(fauna_part, 13)
#define FAUNA_PART_COUNT 14
FAUNA_API bool fauna_part_valid(fauna_part part);

/* A label for whoever paints the surface, 0 to 255. */
typedef struct fauna_tag {
    int32_t id;
} fauna_tag;
FAUNA_API bool fauna_tag_valid(fauna_tag tag);

#define FAUNA_MAX_FIN_CORNERS 12

/* Start from one of the four functions below. Sizes run from 1e-6 to 1e6 m, and places to 1e6 m. */
typedef struct fauna_solid {
    fauna_solid_kind kind;
    fauna_vec3 center;   /* of a cone: the centre of its first ball */
    fauna_quat rotation; /* about the centre; a cone has no use for it */
    fauna_vec3 radii;    /* ellipsoid; lens: half its width, height and depth */
    fauna_vec3 end;      /* cone: the centre of its second ball */
    float radius;        /* cone: of the first ball */
    float end_radius;    /* cone: of the second ball */
    float thickness;     /* fin */
    size_t corner_count; /* fin: 3 or more */
    fauna_vec2 corners[FAUNA_MAX_FIN_CORNERS];
    float blend; /* m: the radius over which it merges with the solids before it; 0 for a sharp join */
    bool carves; /* takes away from the solids before it */
    fauna_part part;
    fauna_bone bone;
    fauna_tag tag;
} fauna_solid;

FAUNA_API fauna_solid fauna_ellipsoid(fauna_vec3 center, fauna_vec3 radii);
/* The hull of two balls. */
FAUNA_API fauna_solid fauna_cone(fauna_vec3 start, float radius, fauna_vec3 end, float end_radius);
/* A prism along Z whose section is an almond, pointed along X. It is 1 to 1,000 times as wide as high. */
FAUNA_API fauna_solid fauna_lens(fauna_vec3 center, fauna_vec3 radii);
/* A polygon in the XY plane, given thickness. The rounded rim stands half the thickness outside it. */
FAUNA_API fauna_solid fauna_fin(fauna_vec3 center, const fauna_vec2 *corners, size_t count, float thickness);

/* Solids, applied in order. A field never changes, so threads may share one. */
typedef struct fauna_field fauna_field;

/* Copies the solids. */
FAUNA_API fauna_field *fauna_field_create(const fauna_solid *solids, size_t count, fauna_error *error);
FAUNA_API void fauna_field_free(fauna_field *field);

/* The distance to the nearest part, negative inside, and its gradient unless that is NULL. It is zero
 * exactly on the surface and an estimate away from it. */
FAUNA_API float fauna_field_distance(const fauna_field *field, fauna_vec3 point, fauna_vec3 *gradient);

typedef struct fauna_mesher_options {
    float cell;                         /* m: the lattice's spacing; 0.01 */
    float part_cells[FAUNA_PART_COUNT]; /* m: a spacing for one part alone, or 0 to use `cell` */
    bool boxed;                         /* cut the shape at the box and cap it; false meshes all of it */
    fauna_vec3 box_min, box_max;        /* m: the lattice starts at box_min */
    const uint32_t *only;               /* indices of the solids to mesh, or NULL for all */
    size_t only_count;
    size_t memory_limit; /* bytes: refuse a job that would need more; 0 for no limit */
    fauna_workers workers;
} fauna_mesher_options;

FAUNA_API fauna_mesher_options fauna_mesher_defaults(void);

/* A closed, unpainted mesh of every part, or NULL: never part of a mesh. */
FAUNA_API fauna_mesh *fauna_field_mesh(const fauna_field *field, const fauna_mesher_options *options,
                                       fauna_error *error);

FAUNA_END_C

#endif
