/* What lies under the skin: mass and inertia, muscles, the loads of standing, and meshes of bone and muscle.
 * All of it is estimated from the shape. Masses are in kilograms and forces in newtons. */
#ifndef FAUNA_ANATOMY_H
#define FAUNA_ANATOMY_H

#include <fauna/animal.h>

FAUNA_BEGIN_C

/* The flesh that one bone carries, in the bind pose. */
typedef struct fauna_segment {
    fauna_bone bone;
    float mass, volume;
    fauna_vec3 center;
    float inertia[3][3]; /* kg m2, about the centre, on the world's axes */
} fauna_segment;

#define FAUNA_MUSCLE_STRESS 300000.0f /* Pa: the most that muscle holds without giving way */
#define FAUNA_MAX_PATH_POINTS 8

typedef struct fauna_path_point {
    fauna_bone bone;
    fauna_vec3 place; /* in the bind pose */
} fauna_path_point;

/* A Hill-type muscle and its tendon, after Thelen 2003. */
typedef struct fauna_muscle {
    char name[48];
    float mass, peak_force;
    float fiber_length;  /* at which it pulls hardest; it has that length in the bind pose */
    float tendon_length; /* when slack */
    float pennation;     /* between fibres and tendon at that length */
    size_t point_count;
    fauna_path_point path[FAUNA_MAX_PATH_POINTS]; /* from origin to insertion */
} fauna_muscle;

/* A foot, or a stretch of a snake's belly. */
typedef struct fauna_support {
    fauna_bone bone;
    fauna_vec3 place; /* the centre of pressure */
    float force;      /* straight up */
} fauna_support;

typedef struct fauna_joint_load {
    fauna_bone bone; /* the joint is at its head */
    fauna_vec3 axis;
    float moment; /* N m about the axis: what the ground and the limb's own weight apply */
    float stress; /* Pa, the same in each muscle that opposes it; INFINITY if none does */
    bool holds;   /* the stress is at most FAUNA_MUSCLE_STRESS */
} fauna_joint_load;

/* In the rest pose. A swimmer is borne by the water, and has no supports. */
typedef struct fauna_standing {
    float weight;
    fauna_vec3 center;
    bool balanced; /* the ground's forces have no moment about the centre */
    size_t support_count;
    fauna_support *supports;
    size_t joint_count;
    fauna_joint_load *joints;
} fauna_standing;

typedef struct fauna_anatomy {
    float mass, volume;
    float shape_mass;         /* what the shape alone gives; `mass` differs only if scaling was asked for */
    float reference_mass;     /* of a real adult of the same sex */
    const char *reference_of; /* the variant that the reference is for, or NULL for any */
    bool reference_applies;   /* this animal is such an adult */
    float cell;
    fauna_vec3 center; /* of mass, in the bind pose */
    size_t segment_count;
    fauna_segment *segments; /* in the bones' order; a bone that carries no flesh has none */
    size_t muscle_count;
    fauna_muscle *muscles; /* each of the left side is followed by its twin */
    fauna_standing standing;
} fauna_anatomy;

typedef struct fauna_anatomy_options {
    float cell;        /* m: the side of the cubes that mass is summed over; 0 to suit the animal */
    float mass;        /* scales every density so that it weighs this much; 0 for no scaling */
    bool to_reference; /* the same, to the reference mass; refused unless that applies */
    fauna_workers workers;
} fauna_anatomy_options;

FAUNA_API fauna_anatomy_options fauna_anatomy_defaults(void);

/* It does not need the animal afterwards, and never changes. NULL options are the defaults. */
FAUNA_API fauna_anatomy *fauna_anatomy_create(const fauna_animal *animal,
                                              const fauna_anatomy_options *options, fauna_error *error);
FAUNA_API void fauna_anatomy_free(fauna_anatomy *anatomy);

/* Moves an activation toward an excitation for that long. Both run from 0 to 1. */
FAUNA_API bool fauna_muscle_excite(float *activation, float excitation, float seconds, fauna_error *error);

/* Of its whole path. `moves` is from fauna_pose_moves, or NULL for the bind pose. */
FAUNA_API float fauna_muscle_length(const fauna_muscle *muscle, const fauna_transform *moves);

typedef struct fauna_muscle_state {
    float force; /* along the tendon */
    float fiber_length, pennation, tendon_strain;
} fauna_muscle_state;

/* Shares a path's length between fibres and tendon so that they pull equally. `fiber_speed` is in m/s,
 * negative when shortening. It allocates nothing. */
FAUNA_API bool fauna_muscle_pull(const fauna_muscle *muscle, float length, float activation,
                                 float fiber_speed, fauna_muscle_state *state, fauna_error *error);

/* Engineering mode: three meshes in flat colours, skinned to the animal's rig. */
typedef struct fauna_layers {
    fauna_mesh *skeleton, *muscles;
    fauna_mesh *skin; /* without its coat, and meant to be seen through */
    bool shelled;     /* the skeleton lies outside the muscles, as a spider's does */
} fauna_layers;

/* The anatomy must outlive them. `workers` may be NULL. */
FAUNA_API fauna_layers *fauna_layers_create(const fauna_anatomy *anatomy, const fauna_workers *workers,
                                            fauna_error *error);
FAUNA_API void fauna_layers_free(fauna_layers *layers);

/* Rewrites the positions of `muscles` so that, skinned to that pose, each belly is thicker as it is shorter.
 * It allocates nothing. */
FAUNA_API bool fauna_layers_flex(fauna_layers *layers, const fauna_pose *pose, fauna_error *error);

FAUNA_END_C

#endif
