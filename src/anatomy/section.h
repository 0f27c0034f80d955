/* Finding places in the flesh by how far they lie toward the skin, so that one description fits a cat and a
 * cow. A limb is measured by its own solids: the ribs know nothing of the shoulder that lies over them. */
#ifndef FAUNA_ANATOMY_SECTION_H
#define FAUNA_ANATOMY_SECTION_H

#include "anatomy/flesh.h"

/* z runs along the bone. y is "over": up on the trunk or a sprawled limb, and ahead on an upright leg. x is
 * "out": to the left, or on a limb that points left, to the rear. */
basis bone_axes(const fauna_rig *rig, fauna_bone bone);

/* A share of the way along it. */
static inline v3 along_bone(const fauna_rig *rig, fauna_bone bone, float at) {
    return v3_lerp(rig_head(rig, bone), rig_tail(rig, bone), at);
}

/* How far the skin of that bone's limb lies from a point, in a unit direction. 0 from outside. */
float flesh_reach(const flesh *body, fauna_bone bone, v3 from, v3 direction);

/* The first of a few steps from a point that is well inside the body, and not in the mouth. */
v3 step_into_flesh(const flesh *body, v3 point, v3 step);

/* A cut across a bone. A limb's is centred on the bone, and the trunk's midway from back to belly. */
typedef struct section {
    const flesh *body;
    fauna_bone bone;
    v3 center;
    basis axes;
} section;

section section_at(const flesh *body, fauna_bone bone, float at);
section section_through(const flesh *body, fauna_bone bone, v3 point, basis axes);

/* From its centre to the skin, the way that a vector on its own axes points. */
float section_reach(const section *cut, v3 way);

/* (0, 0) is its centre, and the unit circle is the skin. */
v3 section_point(const section *cut, float out, float over);

/* From its centre to the nearer of its outer side and its top. */
float section_radius(const section *cut);

static inline v3 flesh_point(const flesh *body, fauna_bone bone, float at, float out, float over) {
    section cut = section_at(body, bone, at);
    return section_point(&cut, out, over);
}

#endif
