#include "capture/film/polish.h"

#include "base/cholesky.h"
#include "base/parallel.h"
#include "base/statistics.h"

enum { LESSONS = 16 };
#define ZOOM_REACH 400.0 /* pixels from the divider's foot to the middle of a likely zoom */
#define SIZE_GAIN 1.5f   /* the joints' slack has taken up some of any growth */

/* Shares by which a film seems to zoom if it does not, and one that is more likely the creature's travel. */
#define SIZE_NOISE 0.008
#define PLACE_NOISE 0.003
#define WILD_ZOOM 0.03

bool polish_colors(reel *film, const routine *whole, fauna_error *error) {
    attempt work = attempt_start(film);
    fauna_pose room[MOST_LEANINGS];
    bool done = true;
    for (size_t f = whole->count - 1, stride = whole->count / LESSONS + 1; done && f < whole->count;
         f -= stride) {
        attempt_resume(&work, whole, f, room);
        done = attempt_look(&work, &FAIRLY, error);
        for (size_t view = 0; done && view < VIEWS; view++)
            if (comparison_overlap(&work.views[view]) > 0.85f)
                comparison_teach(&work.views[view], &film->moments[f].views[view], film->colors);
    }
    attempt_free(&work);
    return done && palette_learn(film->colors, error) && reel_stage(film, error);
}

/* The shift that keeps a pose where it is in the picture, when the views change so. */
static v3 same_place(const moment *before, const moment *after, v3 middle) {
    v3 shift = ORIGIN;
    for (size_t view = 0; view < VIEWS; view++) {
        const lens *old = &before->views[view].view, *own = &after->views[view].view;
        v3 step =
            v3_sub(lens_unproject(own, lens_project(old, middle)), v3_across(middle, lens_outward(old)));
        shift = v3_add(shift, view == FRONT_VIEW ? v3_across(step, UP) : step);
    }
    return shift;
}

static bool restage(reel *film, size_t frame, fauna_pose *pose, fauna_error *error) {
    int carrier = film->figure->order[0];
    moment before = film->moments[frame];
    if (!reel_stage_moment(film, frame, error))
        return false;
    v3 *shift = &pose->bones[carrier].translation;
    *shift = v3_add(*shift, same_place(&before, &film->moments[frame],
                                       v3_add(*shift, rig_head(film->figure->rig, BONE(carrier)))));
    return true;
}

/* By what share the picture would have the creature larger. */
static float wished_growth(const routine *whole, size_t frame) {
    const pull_list *pulls = &whole->pulls[frame];
    fauna_transform moves[FAUNA_MAX_BONES];
    double matrix[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, values[4] = {0};
    puppet_moves(whole->figure, &whole->poses[frame], moves);
    for (const pull *own = pulls->items; own < &pulls->items[pulls->count]; own++) {
        v3 place;
        skin_points(&own->point, 1, moves, &place);
        float reach = v3_dot(place, own->normal), miss = own->offset - reach;
        const double slopes[] = {(double)reach, (double)own->normal.x, (double)own->normal.y,
                                 (double)own->normal.z};
        normal_equations_add(matrix, values, 4, slopes, (double)miss,
                             (double)(own->weight / (1 + squared(miss / own->tolerance))));
    }
    cholesky_factor(matrix, 4);
    cholesky_solve(matrix, 4, values);
    return (float)values[0];
}

/* The same, as told by how far the creature has strayed from its place, which a zoom moves off the divider.
 */
static float straying(const reel *film, const routine *whole, size_t frame, size_t view) {
    const glimpse *seen = &film->moments[frame].views[view];
    int carrier = film->figure->order[0];
    v3 rest = rig_head(film->figure->rig, BONE(carrier));
    float place = lens_project(&seen->view, rest).x,
          divider = seen->bounds.low.x > 0 ? seen->bounds.low.x : seen->bounds.high.x;
    float shift =
        lens_project(&seen->view, v3_add(rest, whole->poses[frame].bones[carrier].translation)).x - place;
    return shift / copysignf(maxf(fabsf(place - divider), 1), place - divider);
}

/* Adds what one sign of growth tells of the zoom. The more it wavers, or the more it asks, the less it
 * counts. */
static void heed(const covariation *sign, double noise, double *sum, double *precision) {
    double count = sign->count, spread = sign->aa / count - pow(sign->a / count, 2);
    if (!(spread > 0))
        return;
    double slope = (sign->ab - sign->a * sign->b / count) / count / spread;
    double wavering = sign->bb / count - pow(sign->b / count, 2) - slope * slope * spread,
           reach = 12 * spread;
    double own = reach / (noise * noise + 4 * wavering + slope * slope * reach / 16);
    own /= 1 + pow(slope * sqrt(reach) / WILD_ZOOM, 4);
    *sum += own * slope;
    *precision += own;
}

/* A plain backdrop shows a pan but no zoom. Blur and shade change the creature's size too, and it may move,
 * but neither in step with the drift. */
bool polish_zoom(reel *film, routine *whole, fauna_error *error) {
    covariation size = {0}, places[VIEWS] = {0};
    for (size_t f = 0; f < whole->count; f++) {
        if ((float)f >= film->fps / 2)
            covariation_add(&size, reel_drift(film, f), SIZE_GAIN * wished_growth(whole, f));
        for (size_t view = 0; view < VIEWS; view++)
            covariation_add(&places[view], reel_drift(film, f), straying(film, whole, f, view));
    }
    if (size.aa == 0)
        return true;
    double precision = ZOOM_REACH * ZOOM_REACH,
           sum = precision * (double)(reel_likely_zoom(film) - film->zoom);
    heed(&size, SIZE_NOISE, &sum, &precision);
    heed(&places[FRONT_VIEW], PLACE_NOISE, &sum, &precision);
    heed(&places[SIDE_VIEW], 3 * PLACE_NOISE, &sum, &precision);
    film->zoom += (float)(sum / precision);
    for (size_t f = 0; f < whole->count; f++)
        if (!restage(film, f, &whole->poses[f], error))
            return false;
    return true;
}

typedef struct pass {
    const reel *film;
    routine *whole;
    const scrutiny *how;
} pass;

static bool look_at_frames(void *context, size_t first, size_t end, fauna_error *error) {
    const pass *self = context;
    attempt work = attempt_start(self->film);
    fauna_pose room[MOST_LEANINGS];
    bool done = true;
    for (size_t f = first; done && f < end; f++) {
        attempt_resume(&work, self->whole, f, room);
        done = attempt_look(&work, self->how, error);
        pull_list stale = self->whole->pulls[f];
        self->whole->pulls[f] = work.pulls;
        work.pulls = stale;
    }
    attempt_free(&work);
    return done;
}

bool polish_poses(const reel *film, routine *whole, const scrutiny *how, fauna_error *error) {
    if (!parallel_for(&film->options->workers, whole->count, 6, look_at_frames, &(pass){film, whole, how},
                      error))
        return false;
    routine_smooth(whole, 4, &film->options->workers);
    return true;
}
