/* The specimen on show: on the GPU, posed, and framed. */
#ifndef FAUNA_SHOW_VIEWER_EXHIBIT_H
#define FAUNA_SHOW_VIEWER_EXHIBIT_H

#include "show/subject.h"
#include "show/viewer/controls.h"
#include "show/viewer/specimen.h"

/* Start as zeros. Its calls need the GL context. */
typedef struct exhibit {
    specimen *own;     /* NULL until the first has grown */
    const guise *worn; /* what `shape` holds */
    gpu_mesh shape, bones;
    cutaway *opened; /* made when it is first asked for */
    struct {
        bool is_loaded;
        const char *name;
        fauna_clip *clip, *twin; /* either may be NULL */
    } keyed;
    mount steed;                     /* it has an actor while the reins are taken */
    const fauna_actor_state *ridden; /* or NULL */
    subject sitter;
    box bounds; /* of the whole clip, as seen from the root's place */
    ball room;  /* the same, but round */
    fauna_pose pose;
    fauna_transform moves[FAUNA_MAX_BONES];
    ball body, focus; /* that the camera frames; they glide after the room and the face */
} exhibit;

/* Takes the specimen, and frees the one before. */
void exhibit_replace(exhibit *self, specimen *next);
void exhibit_close(exhibit *self);

/* Catches up with the controls, and tells them what is on show. A clip that cannot be keyed leaves the bind
 * pose. */
bool exhibit_follow(exhibit *self, controls *hand, fauna_error *error);

/* Lets time pass. True while anything moves. */
bool exhibit_advance(exhibit *self, controls *hand, double seconds);

/* It points into the exhibit. */
scene exhibit_scene(exhibit *self, const controls *hand);

#endif
