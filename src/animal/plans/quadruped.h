/* The skeleton and limb muscles that four-legged mammals share. */
#ifndef FAUNA_ANIMAL_PLANS_QUADRUPED_H
#define FAUNA_ANIMAL_PLANS_QUADRUPED_H

#include "animal/sculpt.h"

enum { SPINE_BONES = 3, NECK_BONES = 2, MOST_TAIL_BONES = MOST_CURVE_POINTS - 1 };

/* The joints of the left side, in metres. */
typedef struct quadruped_joints {
    v3 spine[SPINE_BONES + 1]; /* from the sacrum to the root of the neck */
    v3 nape, poll;             /* the middle of the neck, and its top */
    float head_pitch;          /* degrees below level; the head's frame starts at the poll */
    float head_length;
    v3 jaw_hinge, chin, ear_root, ear_tip; /* in the head's frame */
    struct {
        v3 blade, shoulder, elbow, wrist, knuckle, toe; /* the toe is on the ground */
    } fore;
    struct {
        v3 hip, knee, hock, knuckle, toe;
    } hind;
    int tail_bones;
    v3 tail[MOST_TAIL_BONES + 1];
} quadruped_joints;

/* The bones by name; limbs and ears are the left. The jaw shares the head's frame. */
typedef struct quadruped {
    fauna_bone hips, loin, back, chest, neck, nape, head, jaw, ear;
    fauna_bone scapula, humerus, radius, metacarpus, fore_foot;
    fauna_bone femur, tibia, metatarsus, hind_foot;
    bone_run tail;
} quadruped;

quadruped quadruped_rig(sculpt *self, const quadruped_joints *joints);

typedef struct limb_build {
    float muscle; /* m: half the depth of the upper arm, front to back; all upper masses scale with it */
    float bone;   /* m: the radius of the wrist; the lower legs scale with it */
    float hair;   /* m, on shoulder and thigh; it shortens toward the feet */
    /* Factors; 0 counts as 1. */
    float forearm; /* on the muscles of forearm and calf */
    float haunch;  /* on the hind leg's upper masses */
    float breadth; /* on the upper masses from side to side */
} limb_build;

/* Both pairs of legs, down to the knuckles. Call it once the trunk is in place. */
void quadruped_limbs(sculpt *self, const quadruped *body, limb_build build);

/* Cuts the present clay's part off at y = 0 under a foot. */
void flat_sole(sculpt *self, fauna_bone foot, float width);

/* Factors on an average adult's proportions. */
typedef struct proportions {
    float legs, trunk, neck, tail; /* length */
    float head, ears, feet;        /* size */
} proportions;

/* Call it after any warps within the head. */
void quadruped_proportions(sculpt *self, const quadruped *body, proportions factors);

#endif
