#include "capture/film/film_readings.h"

#include "base/cholesky.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "capture/film/marks.h"

static const scrutiny WIDELY = {1.5f, 3, 20, 20, .strays = true};

/* In grains. */
#define NEAR 30.0f         /* edges further from a joint count for less */
#define PLAIN_LENGTH 24.0f /* of edge, which makes a reading half sure */
#define HIDDEN_DEPTH 6.0f  /* paint that ends further above the sole may be hidden there */

typedef struct perusal {
    const reel *film;
    const routine *whole;
    readings *seen;
    float *overlaps;
} perusal;

static reading read_joint(const comparison *found, const glimpse *seen, const puppet *figure, int bone,
                          v3 joint) {
    double matrix[4] = {1, 0, 0, 1}, shift[2] = {0};
    v2 place = lens_project(&seen->view, joint);
    float length = 0;
    for (const edge *own = found->edges; own < &found->edges[found->edge_count]; own++) {
        int holder = own->point.influence.bones[0];
        if (own->trust == 0 || (holder != bone && holder != figure->joints[bone].parent))
            continue;
        float weight = own->trust * own->length /
                       (1 + squared(v2_length(v2_sub(own->place, place)) / (NEAR * seen->grain)));
        normal_equations_add(matrix, shift, 2, (double[]){(double)own->normal.x, (double)own->normal.y},
                             (double)edge_miss(own, seen), (double)weight);
        length += weight;
    }
    cholesky_factor(matrix, 2);
    cholesky_solve(matrix, 2, shift);
    return (reading){lens_unproject(&seen->view, V2(place.x + (float)shift[0], place.y + (float)shift[1])),
                     length / (length + PLAIN_LENGTH)};
}

static int paint_of_bone(const reel *film, fauna_bone bone) {
    int paint = creature_paint_of(film->creature, &(fauna_influence){{(uint8_t)bone.id}, {1}});
    return paint != NO_PAINT && film->skin->has_kind[paint] ? paint : NO_PAINT;
}

static v3 sole_of(const sketch *drawing, int paint) {
    v3 lowest = {0, INFINITY, 0};
    for (const effigy_face *face = drawing->skin->faces;
         face < &drawing->skin->faces[drawing->skin->face_count]; face++)
        for (size_t k = 0; face->kind == paint && k < 3; k++)
            if (drawing->posed[face->corners[k]].y < lowest.y)
                lowest = drawing->posed[face->corners[k]];
    return lowest;
}

/* The fit tells only how far the joint is above the sole, and where to look for a part that hides it. */
static void read_foot(const comparison *found, const glimpse *seen, int paint, v3 joint, reading *foot) {
    v3 lowest = sole_of(&found->drawing, paint);
    reading mark = mark_extreme(seen, paint, 1);
    v2 above_sole = v2_step(lens_project(&seen->view, lowest), V2(0, -1), HIDDEN_DEPTH * seen->grain);
    bool hidden =
        lens_project(&seen->view, mark.at).y < above_sole.y && !glimpse_is_backdrop(seen, above_sole);
    foot->at.y = mark.at.y + joint.y - lowest.y;
    foot->confidence = hidden ? minf(mark.confidence, DOUBTFUL) : mark.confidence;
}

static void read_frame(const perusal *self, const attempt *work) {
    const puppet *figure = self->film->figure;
    const moment *now = &self->film->moments[work->frame];
    fauna_transform moves[FAUNA_MAX_BONES];
    puppet_moves(figure, &work->pose, moves);
    for (size_t view = isnan(now->early) ? 1U : 0U; view < VIEWS; view++)
        for (size_t i = 0; i < self->seen->count; i++) {
            const keypoint *point = &self->seen->points[i];
            v3 joint = transform_apply(moves[point->bone.id], point->rest);
            reading *own = readings_at(self->seen, work->frame, view, i);
            *own = read_joint(&work->views[view], &now->views[view], figure, point->bone.id, joint);
            int paint = point->foot_of < 0 ? NO_PAINT : paint_of_bone(self->film, point->bone);
            if (paint != NO_PAINT)
                read_foot(&work->views[view], &now->views[view], paint, joint, own);
        }
    self->overlaps[work->frame] = comparison_overlap(&work->views[SIDE_VIEW]);
}

static bool read_frames(void *context, size_t first, size_t end, fauna_error *error) {
    const perusal *self = context;
    attempt work = attempt_start(self->film);
    fauna_pose room[MOST_LEANINGS];
    bool done = true;
    for (size_t f = first; done && f < end; f++) {
        attempt_resume(&work, self->whole, f, room);
        if ((done = attempt_look(&work, &WIDELY, error)))
            read_frame(self, &work);
    }
    attempt_free(&work);
    return done;
}

static void name_joints(const reel *film, readings *seen) {
    const puppet *figure = film->figure;
    for (int b = 0; b < (int)figure->rig->count; b++)
        if (puppet_descends(figure, b, figure->order[0]) && !figure->joints[b].fixed)
            seen->points[seen->count++] = lone_keypoint(BONE(b), rig_head(figure->rig, BONE(b)));
    readings_find_limbs(seen, figure);
    for (keypoint *point = seen->points; point < &seen->points[seen->count]; point++) {
        int paint = paint_of_bone(film, point->bone);
        if (point->pair >= 0)
            point->pair = paint == NO_PAINT ? -1 : reel_pair_of(film, paint);
    }
}

bool film_readings(const reel *film, const routine *whole, readings *seen, float *overlap,
                   fauna_error *error) {
    *seen = (readings){film->count,
                       0,
                       film->fps,
                       film->figure->grain,
                       {film->first.views[FRONT_VIEW], film->first.views[SIDE_VIEW]}};
    name_joints(film, seen);
    perusal work = {film, whole, seen, NEW(float, film->count, error)};
    bool done = work.overlaps && readings_make_room(seen, error) &&
                parallel_for(&film->options->workers, film->count, 6, read_frames, &work, error);
    *overlap = 0;
    for (size_t f = 0; done && f < film->count; f++)
        *overlap += work.overlaps[f] / (float)film->count;
    free(work.overlaps);
    return done;
}
