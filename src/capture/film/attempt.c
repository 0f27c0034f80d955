#include "capture/film/attempt.h"

#include "base/memory.h"

#define AREA_COST \
    0.05f /* of a square grain that is wrong, which matches the edges' at a miss of a few grains */

attempt attempt_start(const reel *film) {
    return (attempt){film, .views = {{{film->skin}}, {{film->skin}}}};
}

void attempt_free(attempt *self) {
    free(self->pulls.items);
    for (size_t view = 0; view < VIEWS; view++)
        comparison_free(&self->views[view]);
}

void attempt_resume(attempt *self, const routine *whole, size_t frame, fauna_pose room[MOST_LEANINGS]) {
    bool looks_ahead = !frame || (self->film->moments[frame].early < 0 && frame + 1 < whole->count);
    self->frame = frame;
    self->pose = whole->poses[frame];
    self->way = looks_ahead ? -1 : 1;
    self->neighbour = &whole->poses[looks_ahead ? frame + 1 : frame - 1];
    self->wanted = routine_wishes(whole, frame, room);
}

bool attempt_look(attempt *self, const scrutiny *how, fauna_error *error) {
    const puppet *figure = self->film->figure;
    const moment *now = &self->film->moments[self->frame];
    fauna_transform moves[FAUNA_MAX_BONES], front_moves[FAUNA_MAX_BONES];
    fauna_pose front;
    puppet_moves(figure, &self->pose, moves);
    self->pulls.count = 0;
    self->wanted.pulls = &self->pulls;
    self->cost = how->hasty ? 0 : solver_strain(figure, &self->wanted, &self->pose);
    for (size_t view = 0; view < VIEWS; view++) {
        comparison *found = &self->views[view];
        if (view == FRONT_VIEW && isnan(now->early)) {
            *found = (comparison){found->drawing, found->edges, 0, found->capacity};
            continue;
        }
        if (view == FRONT_VIEW) {
            puppet_blend(figure, &self->pose, self->neighbour, now->early * (float)self->way, &front);
            puppet_moves(figure, &front, front_moves);
        }
        if (!comparison_make(found, &now->views[view], view == FRONT_VIEW ? front_moves : moves, how,
                             error) ||
            !comparison_pulls(found, &now->views[view], moves, how, &self->pulls, error))
            return false;
        self->cost -= AREA_COST * found->gain;
    }
    return true;
}

bool attempt_yield(attempt *self, const scrutiny *how, int rounds, fauna_error *error) {
    scrutiny for_edges = *how;
    for_edges.hasty = true;
    for (int round = 0; round < rounds; round++) {
        if (!attempt_look(self, &for_edges, error))
            return false;
        for (int step = 0; step < 2; step++)
            solver_step(self->film->figure, &self->wanted, &self->pose);
    }
    return true;
}

bool attempt_settle(attempt *self, const scrutiny *how, int rounds, fauna_error *error) {
    return attempt_yield(self, how, rounds, error) && attempt_look(self, how, error);
}
