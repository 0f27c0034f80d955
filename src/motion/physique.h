/* What motion needs to know of one animal's body, measured once. */
#ifndef FAUNA_MOTION_PHYSIQUE_H
#define FAUNA_MOTION_PHYSIQUE_H

#include "motion/hull.h"
#include "motion/repertoire.h"

/* Where a foot's toe belongs, in the root's frame. */
typedef struct footing {
    fauna_bone bone; /* whose tail is the toe */
    v3 standing;
    v3 striding; /* in the middle of a stance */
    float trail; /* that falls back by this share of the stance's length */
} footing;

struct physique {
    const fauna_animal *animal;
    const fauna_rig *rig;
    hull *hulls; /* one for each bone */
    void *own;   /* the plan's */

    float height;     /* m: the unit of lengths in scripts; for an animal with legs, its hip joint's height */
    float tempo;      /* how much longer it takes over a move than an animal of its plan's height */
    fauna_bone chest; /* the last bone of the spine, or else the hips */
    v3 hind_girdle;   /* between the hip joints, in the bind pose */
    v3 fore_girdle;   /* and between the shoulder joints */
    float head_pitch; /* radians below level, in the bind pose */
    size_t foot_count;
    footing feet[MOST_LEGS];
    float stance; /* m: from the root to the furthest foot */
};

bool physique_measure(physique *self, const fauna_animal *animal, const plan *body_plan, fauna_error *error);
void physique_free(physique *self);

/* For a plan's `measure`: adds a foot that stands where the rest pose has it. */
footing *physique_add_foot(physique *self, fauna_bone bone);

/* How far one bone's flesh hangs below the head of `pivot`, when turned about that. */
float depth_of(const physique *self, fauna_bone bone, fauna_bone pivot, quat turn);

static inline float girth_of(const physique *self, fauna_bone bone) {
    return self->hulls[bone.id].girth;
}

#endif
