/* What dogs, foxes and bears share: long jaws under a leather nose. Places are in the head's frame. */
#ifndef FAUNA_ANIMAL_PLANS_CANIFORM_H
#define FAUNA_ANIMAL_PLANS_CANIFORM_H

#include "animal/ear.h"
#include "animal/marks.h"
#include "animal/mouth.h"
#include "animal/plans/paws.h"
#include "animal/plans/tresses.h"

/* In metres. */
typedef struct muzzle_build {
    v3 root, tip;   /* each a half width, the height of the bridge, and how far ahead it is */
    float lip_line; /* its height */
    float flews;    /* how far the upper lips hang below it */
    float chin;     /* its depth */
    float nose;     /* its width */
    float fang;     /* the upper canine's height */
    float hair;
} muzzle_build;

/* The slighter muzzle of the young. Its length is left to caniform_stretch_muzzle. */
muzzle_build caniform_young_muzzle(muzzle_build adult);

/* The upper jaw and lips. Call it once the skull is in place. */
void caniform_muzzle(sculpt *self, const quadruped *body, const muzzle_build *build);

/* The nose, lower jaw, teeth and tongue. Call it once the cheeks are in place. */
void caniform_mouth(sculpt *self, const quadruped *body, const muzzle_build *build);

/* Slides the eyes along their openings until they lie just under the skin. */
void caniform_eyes(sculpt *self, eye_design design);

/* Lengthens the muzzle between the eyes and the nose. */
void caniform_stretch_muzzle(sculpt *self, const muzzle_build *build, float factor);

/* A tail in the present clay, with a radius for each of its joints. */
void caniform_tail(sculpt *self, const quadruped *body, const float *radii, float fullness);

/* As overlay, for dark hair on pale: the eye sees little of that until it covers nearly all. */
static inline void darken(paint *base, v3 color, float grizzle, float cover) {
    overlay(base, color, grizzle, 1 - squared(1 - cover));
}

/* A painter for each region. The face's also paints the jaw. */
typedef struct caniform_painters {
    painter *body, *face, *ear, *tail;
} caniform_painters;

paint caniform_paint(const coat *self, const spot *at, const caniform_painters *painters);

#endif
