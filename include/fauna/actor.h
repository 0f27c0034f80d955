/* Steering. Tell an actor what you want, step it, and draw its pose. It picks its gait by speed and keeps
 * planted feet planted through turns, starts, stops and slopes. Only fauna_actor_create allocates. */
#ifndef FAUNA_ACTOR_H
#define FAUNA_ACTOR_H

#include <fauna/animal.h>

FAUNA_BEGIN_C

/* One thread at a time may use an actor. Any number of actors may share an animal. */
typedef struct fauna_actor fauna_actor;

/* A heading is in radians about +Y: 0 faces +Z, and a quarter turn faces +X, which is to the left. */
typedef struct fauna_actor_options {
    fauna_vec3 position; /* within 1,000 km of the origin; its y is taken from the ground */
    float heading;
    /* The height of the ground, asked some ten times a step, or 140 while a snake coils. NULL is level ground
     * at y = 0. Where it gives NaN, or more than 1,000 km, the ground is taken to stay as high as it was. */
    float (*ground)(void *user, float x, float z);
    void *user;
    uint32_t seed; /* sets it apart from its herd: when it blinks, and how far into its idling it is; 1 */
} fauna_actor_options;

FAUNA_API fauna_actor_options fauna_actor_defaults(void);

/* The animal must outlive the actor. NULL options are the defaults. */
FAUNA_API fauna_actor *fauna_actor_create(const fauna_animal *animal, const fauna_actor_options *options,
                                          fauna_error *error);
FAUNA_API void fauna_actor_free(fauna_actor *actor);

/* The orders below stand until they are changed. One with a number that is not finite is false, and changes
 * nothing. Speeds are in m/s, and are held to between 0 and the animal's top speed. */

/* A speed above 0 ends a looping action, and gets a lying animal up. */
FAUNA_API bool fauna_actor_move(fauna_actor *actor, float speed, float heading);

/* It slows down in time, reports FAUNA_ARRIVAL `within` so many metres, and stops. The point's y is unused.
 */
FAUNA_API bool fauna_actor_go_to(fauna_actor *actor, fauna_vec3 point, float speed, float within);

/* It turns its neck and head as far as they go. NULL lets it look ahead again. */
FAUNA_API bool fauna_actor_look_at(fauna_actor *actor, const fauna_vec3 *point);

/* Metres above the ground. Above 0 a bird takes off and a frog swims, and at 0 they come down again. Fish and
 * sharks rise and sink. Other animals stay on the ground. */
FAUNA_API bool fauna_actor_rise_to(fauna_actor *actor, float altitude);

/* Plays any of the species' clips by name, first lying down, getting up, taking off or landing if it must.
 * After a one-shot it goes on as it was told before. A loop lasts until the next order, and NULL ends it. The
 * dead stay dead until they are played something else. */
FAUNA_API bool fauna_actor_play(fauna_actor *actor, const char *clip, fauna_error *error);

/* Puts it somewhere else at once, standing still with no orders. False past 1,000 km from the origin. */
FAUNA_API bool fauna_actor_place(fauna_actor *actor, fauna_vec3 position, float heading);

/* In m/s: the speed of its Walk or whatever stands for that, and its fastest. */
FAUNA_API float fauna_actor_easy_speed(const fauna_actor *actor);
FAUNA_API float fauna_actor_top_speed(const fauna_actor *actor);

typedef struct fauna_event_kind {
    int32_t id;
} fauna_event_kind;
#define FAUNA_FOOTSTEP FAUNA_ID(fauna_event_kind, 0)    /* the bone is the foot */
#define FAUNA_HIT FAUNA_ID(fauna_event_kind, 1)         /* an attack lands, with that bone */
#define FAUNA_ARRIVAL FAUNA_ID(fauna_event_kind, 2)     /* at the point of fauna_actor_go_to */
#define FAUNA_ACTION_DONE FAUNA_ID(fauna_event_kind, 3) /* a one-shot that was asked for has ended */

typedef struct fauna_event {
    fauna_event_kind kind;
    fauna_bone bone;
    fauna_vec3 position; /* in the world */
    float seconds;       /* since the step began */
} fauna_event;

typedef struct fauna_actor_state {
    const fauna_pose *pose; /* its root's entry places it in the world */
    fauna_vec3 position;
    float heading; /* -pi to pi */
    float speed;
    const char *gait;   /* such as "trot", or NULL when it is not under way */
    const char *action; /* the clip that it is playing, or NULL */
    size_t event_count;
    const fauna_event *events; /* of the last step */
} fauna_actor_state;

/* Lets up to one second pass. The state lives as long as the actor, and the next step rewrites it. A step
 * of 0 moves nothing and has no events. */
FAUNA_API const fauna_actor_state *fauna_actor_step(fauna_actor *actor, float seconds);

FAUNA_END_C

#endif
