/* What all cats share: a short muzzle of two whisker pads over a small chin, a triangular nose, whiskers and
 * a long rope of a tail. Skulls and trunks are each species' own. */
#ifndef FAUNA_ANIMAL_PLANS_FELINE_H
#define FAUNA_ANIMAL_PLANS_FELINE_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/mouth.h"
#include "animal/plans/paws.h"
#include "animal/species.h"

enum { TAG_WHISKER = TAG_FIRST_OWN, TAG_FIRST_CATS_OWN };

/* Cats need this `least_thickness`: it leaves whiskers out of every tier too coarse to keep them fine. */
#define FELINE_LEAST_THICKNESS 2

/* The left side, in the head's frame, in metres. */
typedef struct muzzle_build {
    v3 nose; /* the centre of its front */
    float nose_width;
    v3 pad, pad_radii; /* the whisker pad */
    v3 chin, chin_radii;
    v3 corner; /* of the mouth */
    float fang;
    float hair;
    float whisker_length, whisker_droop; /* the droop is a share of the length */
} muzzle_build;

/* Pads, lips, nose, lower jaw, teeth and tongue. Call it once the skull and the bridge of the nose are in
 * place. */
void feline_muzzle(sculpt *self, const quadruped *body, const muzzle_build *build);

/* Eyes under a fold of upper lid, which comes down over `hooding` of the opening's upper half. */
void feline_eyes(sculpt *self, eye_design design, float hooding);

/* `cell` is the species' finest. */
void feline_whiskers(sculpt *self, const muzzle_build *build, float cell);

/* The radii are at its root and tip. */
void feline_tail(sculpt *self, const quadruped *body, float root, float tip, float hair);

/* Varies the usual proportions and the curl of the tail by the seed, and scales the muzzle's length by
 * `snout`. */
void feline_proportions(sculpt *self, const quadruped *body, individual *who, proportions usual, float snout);

/* How far along the tail a place is, from 0 at its root to 1 at its tip. */
float feline_along_tail(const quadruped_joints *joints, v3 place);

/* 1 on the belly and the insides of the legs of an animal so tall at the shoulder, 0 on its back. */
float feline_underside(const spot *at, float height);

/* The leather of the nose: the coat's colour for it, darkening toward its edges. */
paint feline_nose(const coat *self, const spot *at, const muzzle_build *build);

/* Adds the rows of whisker spots, as dark as `spots` says, the cleft of the lip and the mouth. */
paint feline_lips(const coat *self, const spot *at, const muzzle_build *build, float spots, paint fur);

#endif
