/* Clips, and a plain walk for any quadruped rig; actor.h has steering. They are kinematic: feet are placed
 * and limbs solved, and no force is simulated. The calls that write a pose allocate nothing. */
#ifndef FAUNA_MOTION_H
#define FAUNA_MOTION_H

#include <fauna/animal.h>

FAUNA_BEGIN_C

/* NULL options are the defaults. */
typedef struct fauna_walk_options {
    float froude; /* speed squared over gravity x hip height, held to 0.01 to 0.6; 0.25 */
} fauna_walk_options;

FAUNA_API fauna_walk_options fauna_walk_defaults(void);

/* A walk on the spot: left hind lands at phase 0, then left fore, right hind and right fore, a quarter
 * apart. The phase wraps at 1. Anything but a quadruped gets the bind pose, and a stride of 0. */
FAUNA_API void fauna_walk_pose(const fauna_rig *rig, const fauna_walk_options *options, float phase,
                               fauna_pose *pose);

/* The same, at the animal's own frequency, so that a whole scene can share one clock. */
FAUNA_API void fauna_walk_pose_at(const fauna_rig *rig, const fauna_walk_options *options, double seconds,
                                  fauna_pose *pose);

/* Metres a cycle, and cycles a second. Move the body forward at their product and no foot slides. */
FAUNA_API float fauna_walk_stride(const fauna_rig *rig, const fauna_walk_options *options);
FAUNA_API float fauna_walk_frequency(const fauna_rig *rig, const fauna_walk_options *options);

typedef struct fauna_footstep {
    fauna_bone foot;
    float seconds; /* when it lands */
} fauna_footstep;

/* Evenly spaced keys. The last key of a loop repeats its first, apart from the root's travel. */
typedef struct fauna_clip {
    const char *name;
    const char *gait; /* such as "walk", or NULL */
    bool loops;
    float seconds;
    float speed; /* m/s over the ground, also for a clip on the spot */
    size_t bone_count, key_count;
    fauna_transform *keys; /* key_count rows of bone_count, each row as in a fauna_pose */
    size_t footstep_count;
    fauna_footstep *footsteps; /* in order of time */
    float turn_rate;           /* radians a second to the left, also for a clip on the spot */
    float hit;                 /* the second at which an attack lands; 0 for any other clip */
} fauna_clip;

/* The names of a species' clips, by index from 0, and then NULL. */
FAUNA_API const char *fauna_species_clip(fauna_species species, size_t index);

/* Names ignore case. One that ends in "_Root" travels; its twin stays on the spot. */
FAUNA_API fauna_clip *fauna_animal_clip(const fauna_animal *animal, const char *name, fauna_error *error);
FAUNA_API void fauna_clip_free(fauna_clip *clip);

/* A loop goes round, and keeps the ground that it has covered and the angle that it has turned. Any other
 * clip holds its ends. A NULL clip, or a time that is NaN, gives the bind pose. */
FAUNA_API void fauna_clip_pose(const fauna_clip *clip, double seconds, fauna_pose *pose);

FAUNA_END_C

#endif
