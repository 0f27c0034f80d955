/* Inside a fauna_rig: its bones, and the roles that motion needs to know. */
#ifndef FAUNA_RIG_RIG_H
#define FAUNA_RIG_RIG_H

#include "base/vector.h"

#include <fauna/rig.h>

#define BONE(number) FAUNA_ID(fauna_bone, number)

enum { BONE_NAME_SIZE = 64, MOST_LEGS = 8, MOST_GESTURE_BONES = 8 };

/* Bones with consecutive ids, each the child of the one before. */
typedef struct bone_run {
    fauna_bone first;
    int count;
} bone_run;

static inline fauna_bone run_bone(bone_run run, int index) {
    return BONE(run.first.id + index);
}

typedef struct rig_leg {
    fauna_bone girdle; /* the shoulder blade, or FAUNA_NO_BONE */
    fauna_bone upper, lower, cannon, foot;
} rig_leg;

/* A quadruped's legs. */
enum { LEFT_FORE, RIGHT_FORE, LEFT_HIND, RIGHT_HIND, QUADRUPED_LEGS };

/* A move of a few bones, which is laid over a pose. */
typedef struct gesture {
    size_t count;
    fauna_bone bones[MOST_GESTURE_BONES];
    fauna_transform moves[MOST_GESTURE_BONES];
} gesture;

struct fauna_rig {
    size_t count;
    fauna_bone_info bones[FAUNA_MAX_BONES];
    char names[FAUNA_MAX_BONES][BONE_NAME_SIZE];
    fauna_bone twins[FAUNA_MAX_BONES]; /* on the other side; a bone on the midline is its own */

    /* A role that the body lacks is the root, or an empty run. */
    fauna_bone hips, head, jaw, ear, whiskers; /* the left ear and whiskers */
    bone_run spine, neck, tail;                /* each leads away from the hips */
    rig_leg legs[MOST_LEGS];
    size_t leg_count;

    fauna_pose rest;
    gesture gape, blink; /* the mouth wide open, and the eyes shut */
};

/* Leaves it with its root alone. */
void rig_start(fauna_rig *rig);

/* The names point into the rig, so plain assignment will not do. */
void rig_copy(fauna_rig *to, const fauna_rig *from);

/* The caller keeps within FAUNA_MAX_BONES. */
fauna_bone rig_add(fauna_rig *rig, const char *name, fauna_bone parent, v3 head, v3 tail);

/* Adds NAME_L and its mirror image NAME_R, and returns the left. */
fauna_bone rig_add_pair(fauna_rig *rig, const char *name, fauna_bone parent, v3 head, v3 tail);

/* Adds NAME1, NAME2 and so on between `count` + 1 joints. */
bone_run rig_add_run(fauna_rig *rig, const char *name, fauna_bone parent, const v3 *joints, int count);

/* Sets what a bone does in one of the rig's gestures, and its twin the mirror image of that. */
void rig_set_gesture(const fauna_rig *rig, gesture *within, fauna_bone bone, fauna_transform move);

/* Whether `bone` is `ancestor` or hangs from it. */
bool rig_descends(const fauna_rig *rig, fauna_bone bone, fauna_bone ancestor);

static inline v3 rig_head(const fauna_rig *rig, fauna_bone bone) {
    return rig->bones[bone.id].head;
}

static inline v3 rig_tail(const fauna_rig *rig, fauna_bone bone) {
    return rig->bones[bone.id].tail;
}

/* From the bone's head to its tail. */
static inline v3 rig_span(const fauna_rig *rig, fauna_bone bone) {
    return v3_sub(rig_tail(rig, bone), rig_head(rig, bone));
}

static inline v3 rig_direction(const fauna_rig *rig, fauna_bone bone) {
    return v3_unit(rig_span(rig, bone));
}

static inline float rig_length(const fauna_rig *rig, fauna_bone bone) {
    return v3_distance(rig_head(rig, bone), rig_tail(rig, bone));
}

/* The bone's head as seen from its parent's. */
static inline v3 rig_offset(const fauna_rig *rig, fauna_bone bone) {
    const fauna_bone_info *info = &rig->bones[bone.id];
    return info->parent.id < 0 ? info->head : v3_sub(info->head, rig_head(rig, info->parent));
}

/* That bone for side 0, and its twin for side 1. */
static inline fauna_bone rig_on_side(const fauna_rig *rig, fauna_bone left, size_t side) {
    return side ? rig->twins[left.id] : left;
}

/* About all its bones, in the bind pose. */
ball rig_bounds(const fauna_rig *rig);

/* About the eyes and the muzzle. */
ball rig_face(const fauna_rig *rig);

#endif
