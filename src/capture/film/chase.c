#include "capture/film/chase.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"

/* Guesses are tried side by side. Their number is fixed, so that the threads' cannot show in the result. */
enum { LANES = 4, MOST_RESCUES = 3 };

#define MEMORY 0.97f  /* the share of its borne blame that a bone keeps from frame to frame */
#define LOST_AREA 110 /* square grains of blame on one bone and its neighbours */

typedef struct chase {
    const reel *film;
    routine *whole;
    size_t known; /* how many frames have poses */
    attempt lanes[LANES], best;
    float borne[FAUNA_MAX_BONES]; /* the blame of each bone that no guess has lately bettered */
    stream chance;
} chase;

static bool settle_lanes(void *context, size_t first, size_t end, fauna_error *error) {
    chase *self = context;
    bool done = true;
    for (attempt *lane = &self->lanes[first]; done && lane < &self->lanes[end]; lane++)
        done = attempt_yield(lane, &ROUGHLY, 2, error) && attempt_settle(lane, &FAIRLY, 1, error);
    return done;
}

/* Settles the first lanes from their poses. The cheapest takes the best's place if it is cheaper. */
static bool race(chase *self, size_t count, fauna_error *error) {
    for (attempt *lane = self->lanes; lane < &self->lanes[count]; lane++) {
        lane->frame = self->best.frame;
        lane->neighbour = self->best.neighbour;
        lane->way = self->best.way;
        lane->wanted = self->best.wanted;
    }
    if (!parallel_for(&self->film->options->workers, count, 1, settle_lanes, self, error))
        return false;
    for (attempt *lane = self->lanes; lane < &self->lanes[count]; lane++)
        if (lane->cost < self->best.cost) {
            attempt beaten = self->best;
            self->best = *lane;
            *lane = beaten;
        }
    return true;
}

/* A bone's and its parent's. A joint that is bent out of the ordinary is suspect too, even if it is hidden.
 */
static float blame_of(const chase *self, int bone) {
    const puppet *figure = self->film->figure;
    float sum = 0;
    for (int steps = 0; steps < 2 && !figure->joints[bone].in_trunk;
         steps++, bone = figure->joints[bone].parent)
        sum += attempt_blame(&self->best, bone) +
               20 * maxf(solver_contortion(figure, &self->best.pose, bone) - 3, 0);
    return sum;
}

static float suspicion(const chase *self, int bone) {
    return maxf(blame_of(self, bone) - self->borne[bone] - LOST_AREA, 0);
}

/* The more it is blamed the likelier. -1 if none is suspect. */
static int draw_suspect(chase *self) {
    const puppet *figure = self->film->figure;
    int suspect = -1;
    float sum = 0;
    for (size_t i = 1; i < figure->count; i++) {
        float own = suspicion(self, figure->order[i]);
        sum += own;
        if (own > 0 && stream_between(&self->chance, 0, sum) <= own)
            suspect = figure->order[i];
    }
    return suspect;
}

/* Gives the part that holds the suspect the pose that it or its twin has in some other frame, relaxes it, or
 * shakes it. */
static void guess_anew(chase *self, int suspect, fauna_pose *pose) {
    const puppet *figure = self->film->figure;
    const puppet_joint *joints = figure->joints;
    enum { RECALL, MIRROR, RELAX, SHAKE, WAYS };
    uint32_t way = stream_next(&self->chance) % WAYS;
    const fauna_pose *other = &self->whole->poses[stream_next(&self->chance) % self->known];
    int top = suspect;
    while (!joints[joints[top].parent].in_trunk && stream_draw(&self->chance) < (way == SHAKE ? 0.6 : 0.9))
        top = joints[top].parent;
    for (size_t i = 1; i < figure->count; i++) {
        int bone = figure->order[i];
        quat *own = &pose->bones[bone].rotation;
        if (joints[bone].fixed || !puppet_descends(figure, bone, top))
            continue;
        v3 shake = {(float)stream_bell(&self->chance), (float)stream_bell(&self->chance),
                    (float)stream_bell(&self->chance)};
        shake = basis_apply(&joints[bone].axes,
                            v3_mul(v3_scale(shake, bone == top ? 4 : 2), joints[bone].leeway));
        *own = way == RECALL   ? other->bones[bone].rotation
               : way == MIRROR ? quat_mirror(other->bones[figure->rig->twins[bone].id].rotation)
               : way == RELAX  ? NO_ROTATION
                               : quat_mul(quat_exp(shake), quat_blend(*own, NO_ROTATION, 0.5f));
    }
}

static bool recover(chase *self, fauna_error *error) {
    for (int round = 0; round < MOST_RESCUES; round++) {
        float before = self->best.cost;
        int suspects[LANES];
        for (size_t i = 0; i < LANES; i++) {
            if ((suspects[i] = draw_suspect(self)) < 0)
                return true;
            self->lanes[i].pose = self->best.pose;
            guess_anew(self, suspects[i], &self->lanes[i].pose);
        }
        if (!race(self, LANES, error))
            return false;
        if (self->best.cost < before - 5)
            continue;
        for (size_t i = 0; i < LANES; i++)
            self->borne[suspects[i]] = blame_of(self, suspects[i]);
        break;
    }
    return true;
}

static bool has_suspect(const chase *self) {
    const puppet *figure = self->film->figure;
    for (size_t i = 1; i < figure->count; i++)
        if (suspicion(self, figure->order[i]) > 0)
            return true;
    return false;
}

static bool follow(chase *self, size_t frame, int way, fauna_error *error) {
    routine *whole = self->whole;
    attempt *best = &self->best;
    fauna_pose guess;
    long before = (long)frame - way;
    best->frame = frame;
    best->way = way;
    best->neighbour = &whole->poses[before < 0 || before >= (long)whole->count ? frame : (size_t)before];
    best->wanted = (wishes){NULL, {routine_predict(whole, frame, way, &guess)}, 1};
    best->cost = INFINITY;
    self->lanes[0].pose = guess;
    self->lanes[1].pose = way > 0 ? *best->neighbour : whole->poses[frame];
    if (!frame) { /* the film opens at rest */
        fauna_bind_pose(whole->poses);
        return true;
    }
    for (size_t b = 0; b < FAUNA_MAX_BONES; b++)
        self->borne[b] *= MEMORY;
    if (way < 0) { /* the way back is for the frames in which a part was lost */
        best->pose = whole->poses[frame];
        if (!attempt_look(best, &FAIRLY, error))
            return false;
        if (!has_suspect(self))
            return true;
    }
    if (!race(self, 2, error) || !recover(self, error))
        return false;
    whole->poses[frame] = best->pose;
    return true;
}

bool chase_through(const reel *film, routine *whole, int way, v2 progress, fauna_error *error) {
    chase *self = NEW(chase, 1, error);
    if (!self)
        return false;
    *self = (chase){film, whole, .best = attempt_start(film), .chance = {(uint32_t)way}};
    for (size_t i = 0; i < LANES; i++)
        self->lanes[i] = attempt_start(film);
    bool done = true;
    for (size_t i = 0; done && i < whole->count; i++) {
        self->known = way > 0 ? i + !i : whole->count;
        done = follow(self, way > 0 ? i : whole->count - 1 - i, way, error);
        reel_progress(film, lerp(progress.x, progress.y, (float)i / (float)whole->count));
    }
    for (size_t i = 0; i < LANES; i++)
        attempt_free(&self->lanes[i]);
    attempt_free(&self->best);
    free(self);
    return done;
}
