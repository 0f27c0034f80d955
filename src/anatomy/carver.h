/* The tools that a skeleton is carved with. Only the left side is written.
 *
 * A bone with a shape of its own is blended from solids between begin_bone and end_bone. A slender one, of
 * which there are hundreds, is a strut: a tube that needs no mesher. */
#ifndef FAUNA_ANATOMY_CARVER_H
#define FAUNA_ANATOMY_CARVER_H

#include "anatomy/section.h"
#include "anatomy/tissue.h"
#include "anatomy/tuck.h"

/* sRGB */
enum { BONE_COLOR = 0xdac9a2, CARTILAGE_COLOR = 0x9db9bf, TOOTH_COLOR = 0xfffcf2, SHELL_COLOR = 0xa9743a };

typedef struct carver {
    const flesh *body;
    const fauna_rig *rig;
    const fauna_workers *workers;
    float gauge;    /* m: the radius of a thigh bone's shaft, in a quadruped of this size */
    uint32_t color; /* of what comes next */
    cover skin;
    tissue made;

    /* The bone in hand. */
    fauna_bone bone;
    basis axes;
    float unit; /* m: sizes and offsets are in these */
    sculpt solids;
} carver;

/* NULL on failure. It chooses the cover's parts and margin. */
fauna_mesh *carve_skeleton(cover skin, float volume, const fauna_workers *workers, fauna_error *error);

fauna_bone bone_named(const carver *self, const char *name);

void begin_bone(carver *self, fauna_bone bone, float unit);
void end_bone(carver *self);

/* The same, but only that part may cover it. */
void end_bone_within(carver *self, fauna_part part);

/* A share of the way along the bone in hand, and then units from there. */
v3 by(const carver *self, float at, float out, float over);

/* An ellipsoid on the bone's axes: out, over and along. */
void knob(carver *self, v3 center, v3 radii);
void bar(carver *self, v3 from, float radius, v3 to, float end_radius);
void bore(carver *self, v3 from, float radius, v3 to, float end_radius);
void blade(carver *self, web outline);
void bow(carver *self, curve path);

/* The sculpt's own solids of that tag on the bone in hand, each thinner by a share of its least radius. */
void core_of(carver *self, fauna_tag tag, float paring);

/* Its radii are in metres. `broad` is the way that it is widest, times how much wider; ORIGIN for round. */
void strut(carver *self, curve path, v3 broad);

#endif
