/* Watching a posed rig's feet, with no help from the footwork that placed them. */
#ifndef FAUNA_TESTS_FOOTPRINTS_H
#define FAUNA_TESTS_FOOTPRINTS_H

#include "motion/actor.h"

/* Where the pose has a foot's toe, less its height when standing, so that a planted one is on the ground. */
v3 toe_in(const physique *body, const fauna_pose *pose, size_t limb);

/* All lengths are shares of the physique's height. */
typedef struct footprints {
    const physique *body;
    float (*ground)(void *user, float x, float z); /* NULL for y = 0 */
    v3 toes[MOST_LEGS];
    bool down[MOST_LEGS];
    float slides[MOST_LEGS]; /* since each landed */
    float worst_slide, worst_sink;
} footprints;

/* A toe within this of the ground touches it. */
#define CONTACT_BAND 0.005f

void footprints_see(footprints *self, const fauna_pose *pose);

/* The furthest that any bone's tail is from its place in the other pose, in metres, roots aside. */
float poses_apart(const fauna_rig *rig, const fauna_pose *a, const fauna_pose *b, fauna_bone *worst);

/* Fails the test where it cannot. */
fauna_actor *actor_of(const fauna_animal *animal, float (*ground)(void *user, float x, float z));

#endif
