/* One pose being fitted to one moment of a film. */
#ifndef FAUNA_CAPTURE_FILM_ATTEMPT_H
#define FAUNA_CAPTURE_FILM_ATTEMPT_H

#include "capture/film/reel.h"

typedef struct attempt {
    const reel *film;
    size_t frame;
    fauna_pose pose;
    const fauna_pose *neighbour; /* the pose `way` frames earlier, which gives its speed */
    int way;
    wishes wanted; /* its pulls are set here */
    pull_list pulls;
    comparison views[VIEWS];
    float cost; /* as of the last look; the less the better */
} attempt;

attempt attempt_start(const reel *film);
void attempt_free(attempt *self);

/* Takes up a frame as the routine has it. `room` holds what it then points to. */
void attempt_resume(attempt *self, const routine *whole, size_t frame, fauna_pose room[MOST_LEANINGS]);

/* Compares the pose with both views, which gives its pulls and its cost. */
bool attempt_look(attempt *self, const scrutiny *how, fauna_error *error);

/* Looks and gives in to the pulls that many times. */
bool attempt_yield(attempt *self, const scrutiny *how, int rounds, fauna_error *error);

/* The same, and then it looks once more. */
bool attempt_settle(attempt *self, const scrutiny *how, int rounds, fauna_error *error);

static inline float attempt_blame(const attempt *self, int bone) {
    return self->views[FRONT_VIEW].blame[bone] + self->views[SIDE_VIEW].blame[bone];
}

#endif
