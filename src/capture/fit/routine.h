/* A puppet's pose in each frame, and fitting them all together so that it moves smoothly. */
#ifndef FAUNA_CAPTURE_FIT_ROUTINE_H
#define FAUNA_CAPTURE_FIT_ROUTINE_H

#include "capture/fit/solver.h"

typedef struct routine {
    const puppet *figure;
    size_t count;
    float fps;
    fauna_pose *poses;
    bool opens_at_rest; /* so its first pose is known */
    pull_list *pulls;   /* each frame's */
} routine;

/* It starts at rest. It must be freed whatever the outcome. */
bool routine_create(routine *self, const puppet *figure, size_t count, float fps, fauna_error *error);
void routine_free(routine *self);

/* Where a frame's pose is headed, by the two before it, or with a `way` of -1 by the two after it. The
 * leaning points at `guess`. */
leaning routine_predict(const routine *self, size_t frame, int way, fauna_pose *guess);

/* What the frames on both sides wish of this one. Its leanings point into `room`. */
wishes routine_wishes(const routine *self, size_t frame, fauna_pose room[MOST_LEANINGS]);

/* Takes that many steps with every frame. */
void routine_smooth(routine *self, size_t steps, const fauna_workers *workers);

/* On the rig's own tree. */
fauna_clip *routine_clip(const routine *self, fauna_error *error);

#endif
