/* What the tall grazers share: legs with all their flesh at the top and only bone and tendon below, eyes that
 * keep watch to the sides, and a short mouth at the end of a long face. */
#ifndef FAUNA_ANIMAL_PLANS_GRAZER_H
#define FAUNA_ANIMAL_PLANS_GRAZER_H

#include "animal/coat.h"
#include "animal/plans/hooves.h"
#include "animal/plans/leaf_ear.h"

/* An ellipsoid from a muscle's origin to its insertion. */
typedef struct spindle {
    fauna_bone on;
    v3 from, to;
    float width, depth; /* m: its radii from side to side, and across both that and its length */
    float blend, hair;
} spindle;

void grazer_muscle(sculpt *self, const char *name, spindle form);

/* Factors on a riding horse's legs. */
typedef struct grazer_build {
    float frame;   /* on the depth of shoulder and thigh */
    float flesh;   /* on their width */
    float forearm; /* on the girth of forearm and gaskin */
    float bone;    /* on that of knee, hock and cannon */
    float hair;    /* m; it shortens toward the feet */
} grazer_build;

/* Both pairs of legs, down to the fetlocks. Call it once the trunk is in place. */
void grazer_legs(sculpt *self, const quadruped *body, grazer_build build);

/* Eyes that stand at the corners of the skull, under heavy lids. */
void grazer_eyes(sculpt *self, eye_design design);

/* A tongue, and an arc of chisel teeth between `canine` and `front`; the molars lie hidden in the cheeks. A
 * ruminant bites against a bare pad, so it has no upper row. */
void grazer_teeth(sculpt *self, mouth_shape mouth, bool ruminant);

/* Like with_mouth, but the lips keep the colour they are given, and only what they hide is painted. */
paint grazer_mouth(const coat *self, const spot *at, paint lips);

#endif
