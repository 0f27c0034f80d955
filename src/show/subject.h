/* What is looked at, and the room that it takes up. */
#ifndef FAUNA_SHOW_SUBJECT_H
#define FAUNA_SHOW_SUBJECT_H

#include "show/cutaway.h"
#include "show/view.h"

#include <fauna/motion.h>

typedef struct subject {
    gpu_mesh *shape;
    const fauna_rig *rig;   /* NULL for a bare shape, which has no face */
    const fauna_pose *pose; /* that the mesh was made in, or is skinned to; NULL for bind */
    const fauna_clip *clip; /* for a skinned mesh, or NULL */
    const fauna_clip *twin; /* the travelling form of a clip that stays on the spot, or NULL */
    const gpu_mesh *bones;  /* its skeleton, or NULL */
    inspection look;
    double seconds; /* for how long it is watched, if that is more than once through a loop, which may turn */
    float floor_height;
    cutaway *opened; /* what is drawn in place of the shape, or NULL */
} subject;

/* Keys the clip's `_Root` twin. `twin` is left NULL if the species has none. */
bool find_twin(const fauna_animal *animal, const fauna_clip *clip, fauna_clip **twin, fauna_error *error);

typedef struct clip_name {
    char text[256];
} clip_name;

clip_name twin_name(const char *clip);

/* Whether a clip's name is that of a travelling twin. */
bool names_a_twin(const char *name);

void subject_pose(const subject *self, double seconds, fauna_pose *pose);

/* About its head, as posed. A bare shape's holds everything. */
ball subject_face(const subject *self, const fauna_pose *pose);

/* The root's place over the ground, which is what a camera follows. */
v3 ground_place(const fauna_pose *pose);

#define BOLD_PAVING 0.2f /* its contrast under what moves */

/* For a creature. The paving runs backward under a clip on the spot, so that a planted foot keeps its tile.
 */
ground subject_floor(const subject *self, double seconds);

/* All of a scene but its camera and floor. `bounds` is as seen from the root's place, and `moves` gets one a
 * bone. */
scene subject_scene(const subject *self, const fauna_pose *pose, box bounds, fauna_transform *moves);

typedef struct cloud {
    v3 *points;
    size_t count;
} cloud;

/* Points of its surface all through its clip, as seen from the root's place over the ground. */
typedef struct extent {
    cloud body, face;
    box bounds;
} extent;

/* It must be freed whatever the outcome. */
bool extent_measure(extent *self, const subject *sitter, fauna_error *error);
void extent_free(extent *self);

#endif
