/* What a species can do: its body plan, its gaits and its moves. */
#ifndef FAUNA_MOTION_REPERTOIRE_H
#define FAUNA_MOTION_REPERTOIRE_H

#include "motion/gait.h"

#include <fauna/actor.h>

/* A clip, or two if it travels. It is a script, a gait, or a turn on the spot. */
typedef struct move {
    const char *name;
    const track *script;
    float seconds; /* for an animal of its plan's height */
    bool loops;
    bool on_the_move;   /* the animal need not stop for it */
    posture from, to;   /* a loop has only the first */
    float hit;          /* when an attack lands, in percent; 0 if it is none */
    unsigned hit_limb;  /* what it lands with; 0 for the head */
    const char *rooted; /* the name of its travelling twin, or NULL */
    const char *gait;   /* matches a gait's `clip` */
    float turn;         /* degrees to the left: in each stride of a gait, or else in all */
    float keys;         /* a second, for a script too quick for the usual rate */
    float falls;        /* a death in the air begins here, in percent, and waits here for the ground */
} move;

#define TRAVELS(clip) .rooted = clip "_Root", .name = (clip)
#define TURNING_CLIP(clip, of, degrees) TRAVELS(clip), .gait = (of), .turn = (degrees), .loops = true
#define GAIT_CLIP(clip) TURNING_CLIP(clip, clip, 0)

typedef struct physique physique;

typedef struct plan {
    /* Every clip, in order, closed by one with no name. One that the species has no script or gait for is
     * left out. The first scripted loop of a posture is what the animal does there when it has nothing to do.
     */
    const move *moves;
    float height;         /* m: a taller physique takes longer over its moves */
    float turning_circle; /* its least radius in heights, if it cannot turn on the spot */
    bool floats;          /* it can leave the ground in any posture */
    size_t own_size;      /* of what it keeps for itself at physique.own, which starts as zeros */

    /* Sets the height and the feet. */
    void (*measure)(physique *self);
    /* Brings its own state up to date, and may add to the controls. After fauna_actor_place it is called with
     * no time passed. May be NULL. */
    void (*advance)(fauna_actor *actor, float seconds);
    /* Starts from the rest pose, and works in the root's frame. */
    void (*pose)(const fauna_actor *actor, fauna_pose *pose);
} plan;

enum { MOST_MOVE_LISTS = 3, MOST_GAITS = 5 };

typedef struct repertoire {
    const plan *plan;
    const gait *gaits[MOST_GAITS + 1];  /* from slow to fast */
    const move *moves[MOST_MOVE_LISTS]; /* take the place of the plan's by name; the first list wins */
    const track *carriage;              /* how it holds itself when under way, over one stride */
    const struct repertoire *of_males;  /* if grown males differ; it has the same clips */
} repertoire;

const repertoire *repertoire_for(const fauna_traits *who);

enum { MOST_MOVES = 32 };

/* Writes the moves that the species has, and returns how many. */
size_t repertoire_moves(const repertoire *self, const move **moves);

/* By its own name or its twin's, in any case. */
const move *repertoire_find(const repertoire *self, const char *name, fauna_error *error);

/* NULL if the move is no gait. */
const gait *repertoire_gait(const repertoire *self, const move *clip);

#endif
