/* The tools that a species is sculpted with.
 *
 * A sculpt is of an average adult in the bind pose. Only the left side is written: whatever is off the
 * midline is mirrored. Places are given from bones, in the bone's own frame, where the bone runs along
 * whichever of up-down and ahead-back is nearer to it. */
#ifndef FAUNA_ANIMAL_SCULPT_H
#define FAUNA_ANIMAL_SCULPT_H

#include "animal/features.h"
#include "animal/tags.h"
#include "animal/warp.h"
#include "base/memory.h"
#include "rig/rig.h"

/* What the next solids are made of. */
typedef struct clay {
    fauna_part part;
    fauna_tag tag;
    float blend; /* m */
    float hair;  /* m: how long the coat is there */
    v3 lie; /* the way the hair points, in the bone's frame; zeros for along the bone, away from the nose */
    bool detail;    /* left out of a tier too coarse to show it, where anything else is thickened */
    float mark;     /* any number, which reaches the painter blended as the solids are */
    bool one_sided; /* not mirrored */
    bool all_coat;  /* there is no flesh in it */
} clay;

/* For whiskers and bristles, which strands.h looks for there. */
#define STRAND_PART FAUNA_PART_HORN

/* A blend of 0 means the clay's, so this stands for a sharp join. */
#define NO_BLEND 1e-9f

/* A solid, and what the painter needs to know of it. */
typedef struct piece {
    const char *name;
    fauna_solid solid;
    float hair;
    v3 lie; /* in the unwarped bind pose */
    float mark;
    bool detail;
    affine to_sculpt; /* from where it is now to where it was sculpted */
    bool is_sole;     /* an oblong slab that cuts a foot flat */
    bool all_coat;
} piece;

enum { MOST_WARPS = 32 };

typedef struct sculpt {
    fauna_rig *rig;
    quat frames[FAUNA_MAX_BONES]; /* all zeros where the bone's own direction gives the frame */
    clay clay;
    piece *pieces;
    size_t count, capacity;
    warp warps[MOST_WARPS]; /* they act in this order, so local ones come before those that move them */
    size_t warp_count;
    features face;
    float stature; /* starts at 1: scales one that is larger or smaller than was sculpted, cells and all */
    float fineness[FAUNA_PART_COUNT]; /* a part's cell over the body's; 0 for the same */
    fauna_error *error;
    bool failed; /* once set, the tools do nothing */
} sculpt;

/* A point: a share of the way along a bone, then metres from there. */
typedef struct landmark {
    fauna_bone on;
    float at, out, up, down, ahead, back;
} landmark;

v3 locate(const sculpt *self, landmark where);
#define AT(sculpt, ...) locate(sculpt, (landmark){__VA_ARGS__})

/* The bone's frame: `out`, `up` and `ahead` are its X, Y and Z. */
quat bone_frame(const sculpt *self, fauna_bone bone);

/* The frame in which the bone runs up and down, however far it leans. */
quat upright_frame(const sculpt *self, fauna_bone bone);

/* An ellipsoid, placed as a landmark is. Here and below, a blend or hair left at 0 is the clay's. */
typedef struct mass {
    fauna_bone on;
    float at, out, up, down, ahead, back;
    v3 radii;
    float pitch, yaw, roll; /* degrees from the bone's frame, as in quat_turn */
    float blend, hair;
} mass;

/* A cone. */
typedef struct rod {
    fauna_bone on;
    v3 from, to;
    float radii[2];
    float blend, hair;
} rod;

/* A fin through corners that lie in about one plane. */
typedef struct web {
    fauna_bone on;
    size_t count;
    v3 corners[FAUNA_MAX_FIN_CORNERS];
    float thickness;
    float blend, hair;
} web;

enum { MOST_CURVE_POINTS = 12 };

/* Cones along a smooth line through two or more points: a horn, a tusk, a whisker, a lock. */
typedef struct curve {
    fauna_bone on;
    size_t count;
    v3 points[MOST_CURVE_POINTS];
    float radii[MOST_CURVE_POINTS];
    size_t steps;      /* cones from one point to the next; 0 for 3 */
    float blend, hair; /* only its first cone blends */
} curve;

v3 curve_point(const curve *path, float share);

/* Through the joints of a run of bones, from end to end. It has no radii. */
curve curve_along(const sculpt *self, bone_run bones);

/* A point in the head's frame. */
static inline v3 head_point(const sculpt *self, float out, float up, float ahead) {
    return AT(self, self->rig->head, .out = out, .up = up, .ahead = ahead);
}

static inline v3 in_head(const sculpt *self, v3 local) {
    return head_point(self, local.x, local.y, local.z);
}

/* The inverse of in_head. */
v3 seen_from_head(const sculpt *self, v3 place);

/* Goes straight from a point to the surface of a part as sculpted so far: out of it, or from outside onto it.
 * If it meets none within `reach`, it gives the point back. */
v3 onto_surface(sculpt *self, fauna_part part, v3 from, v3 direction, float reach);

/* Of the solids that it has now. The caller frees it; NULL once the sculpt has failed. */
fauna_field *field_so_far(sculpt *self);

void use(sculpt *self, clay stuff);

void muscle(sculpt *self, const char *name, mass form);
void hollow(sculpt *self, const char *name, mass form);
void shaft(sculpt *self, const char *name, rod form);
void groove(sculpt *self, const char *name, rod form);
void sheet(sculpt *self, const char *name, web form);
void slice(sculpt *self, const char *name, web form);

void sweep(sculpt *self, const char *name, curve path);

/* Where a bone and its twin are in the rest pose, and how they turn when the mouth is wide open. */
void rest_as(sculpt *self, fauna_bone bone, quat turn, v3 shift);
void gape_as(sculpt *self, fauna_bone bone, quat turn);

/* Adds any solid, in the present clay. */
void sculpt_add(sculpt *self, const char *name, fauna_bone on, fauna_solid solid, float hair);

/* Scales a bone and all that hangs from it, on both sides, about a point. */
void scale_from(sculpt *self, fauna_bone bone, v3 origin, float factor);

/* Stretches the slab between two points, in a bone and all that hangs from it. What lies beyond shifts. */
void stretch_between(sculpt *self, fauna_bone bone, v3 from, v3 to, float factor);

/* Thickens the solids of one tag across their bones. */
void fatten(sculpt *self, fauna_tag tag, float factor);

#endif
