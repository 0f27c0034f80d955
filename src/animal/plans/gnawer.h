/* What rabbits and rodents share within the paws plan: folded limbs, a split lip, chisel teeth and whiskers.
 *
 * A gnawer stands on its whole hind sole. So its hind foot bone starts just ahead of the heel, which keeps
 * the sole flat on the ground however the leg above it swings. */
#ifndef FAUNA_ANIMAL_PLANS_GNAWER_H
#define FAUNA_ANIMAL_PLANS_GNAWER_H

#include "animal/coat.h"
#include "animal/ear.h"
#include "animal/plans/paws.h"
#include "animal/traits.h"

/* The species paints these. */
enum { TAG_INCISOR = TAG_FIRST_OWN, TAG_WHISKER };

/* In cells. With this the whiskers are left out from the medium tier down, and not thickened into rods. */
#define GNAWER_LEAST_THICKNESS 2.2f

typedef struct crouch_build {
    float arm, wrist, ankle; /* m: radii */
    v3 haunch;               /* m: the radii of the folded thigh */
    float hair;
} crouch_build;

/* Both pairs of legs, down to wrist and heel. Call it once the trunk is in place. */
void gnawer_limbs(sculpt *self, const quadruped *body, crouch_build build);

typedef struct spoon_build {
    ear_build cup; /* but for its roundness, stalk and tuft */
    float widest;  /* how far along it is widest */
    float root;    /* the root's share of the width */
    float arch;    /* m that a hanging ear swings out from its root before it falls */
} spoon_build;

/* Thin ears with a smooth oval outline, rolled to a tube at the root. `on_ear` reads them. */
void gnawer_ears(sculpt *self, spoon_build build);

/* Upper and lower incisors, `mouth.fang` long, and the tongue. */
void gnawer_teeth(sculpt *self, mouth_shape mouth);

typedef struct whisker_build {
    v3 pad;       /* the middle of the whisker pad, in the head's frame */
    float spread; /* m that the roots lie from it */
    float length; /* m, of the longest */
    float cell;   /* m: the species' finest */
    int columns;  /* of four */
} whisker_build;

void gnawer_whiskers(sculpt *self, whisker_build build);

/* Shortens the muzzle by a factor and applies the proportions, each a little off by chance. */
void gnawer_proportions(sculpt *self, const quadruped *body, stream *dice, proportions usual, float muzzle);

/* The lining of the mouth, laid over the paint of a spot tagged as head or jaw. */
paint gnawer_mouth(const coat *self, const spot *at, paint fur);

#endif
