#include "capture/keypoints/keypoint_fit.h"

#include "asset/take.h"
#include "base/memory.h"
#include "capture/fit/figures.h"
#include "capture/keypoints/vantage.h"
#include "rig/pose.h"

/* A keypoint's likely miss in grains: on the creature itself, and on an animal that is only like it. */
#define OWN_MISS 1.5f
#define LIKE_MISS 5.0f
#define STEADYING 0.5f /* seconds to either side */
enum { FIRST_STEPS = 8, SWEEPS = 10 };

static bool gather(readings *seen, const keypoint_take *given, const puppet *figure,
                   const fit_options *options, fauna_error *error) {
    const keypoint_set *found = given->found;
    size_t whole = found->end_frame - found->first_frame, slots[MOST_PARTS];
    if (!fit_check_range(options, whole, error))
        return false;
    *seen = (readings){(options->end ? options->end : whole) - options->start, 0, given->fps, figure->grain};
    if (seen->frame_count > MOST_TAKE_FRAMES)
        return FAIL(error, FAUNA_TOO_LARGE,
                    "its %zu frames are more than the limit of %d; take a part with --start and --end",
                    seen->frame_count, MOST_TAKE_FRAMES);
    for (size_t part = 0; part < found->parts.count; part++) {
        landmark mark = given->marks[part];
        slots[part] = mark.bone.id < 0 ? MOST_PARTS : seen->count;
        if (mark.bone.id >= 0)
            seen->points[seen->count++] = lone_keypoint(mark.bone, mark.rest);
    }
    readings_find_limbs(seen, figure);
    if (!readings_make_room(seen, error))
        return false;
    for (const keypoint_sample *own = found->all; own < &found->all[found->count]; own++) {
        size_t frame = own->frame - found->first_frame - options->start; /* it wraps if it is earlier */
        reading *into = frame < seen->frame_count && slots[own->part] < MOST_PARTS
                            ? readings_at(seen, frame, own->view, slots[own->part])
                            : NULL;
        if (into && own->confidence > into->confidence)
            *into = (reading){V3(own->place.x, own->place.y, 0), own->confidence};
    }
    return true;
}

static bool add_pull(pull_list *into, fauna_bone bone, v3 rest, v3 normal, v3 target, float weight,
                     fauna_error *error) {
    if (!RESERVE(into->items, into->capacity, into->count + 1, error))
        return false;
    into->items[into->count++] =
        (pull){{rest, {{(uint8_t)bone.id}, {1}}}, normal, v3_dot(target, normal), weight};
    return true;
}

/* How far the keypoints are from rest, on average over the frames round one. */
static v3 steady_shift(const readings *seen, size_t frame) {
    size_t reach = (size_t)(STEADYING * seen->fps);
    v3 sum = ORIGIN, counts = v3_all(1e-9f);
    for (size_t f = frame > reach ? frame - reach : 0; f <= frame + reach && f < seen->frame_count; f++)
        for (size_t k = 0; k < VIEWS * seen->count; k++) {
            const reading *own = readings_at(seen, f, k / seen->count, k % seen->count);
            v3 shown = v3_across(v3_all(is_seen(own)), lens_outward(&seen->views[k / seen->count]));
            sum = v3_add(sum, v3_mul(shown, v3_sub(own->at, seen->points[k % seen->count].rest)));
            counts = v3_add(counts, shown);
        }
    return V3(sum.x / counts.x, 0, sum.z / counts.z);
}

/* If only limbs are seen, the trunk is held steadily over them, or it would jerk after each. */
static bool pull_frame(routine *whole, const readings *seen, size_t frame, float miss, fauna_error *error) {
    const puppet *figure = whole->figure;
    pull_list *pulls = &whole->pulls[frame];
    bool done = true, only_limbs = true;
    for (size_t i = 0; i < seen->count; i++) {
        const keypoint *point = &seen->points[i];
        only_limbs &= figure->joints[point->bone.id].limb >= 0;
        for (size_t k = 0; done && k < (size_t)2 * VIEWS; k++) {
            const reading *own = readings_at(seen, frame, k / 2, i);
            const lens *view = &seen->views[k / 2];
            done =
                !is_seen(own) || add_pull(pulls, point->bone, point->rest, k % 2 ? view->down : view->right,
                                          own->at, own->confidence / squared(miss), error);
        }
    }
    const fauna_bone ends[] = {figure->body->hips, figure->body->chest};
    const v3 axes[] = {LEFT, UP, FORWARD}, shift = only_limbs ? steady_shift(seen, frame) : ORIGIN;
    for (size_t k = 0; done && only_limbs && k < 2 * COUNT_OF(axes); k++) {
        v3 rest = rig_head(figure->rig, ends[k % 2]);
        done = add_pull(pulls, ends[k % 2], rest, axes[k / 2], v3_add(rest, shift), 1 / squared(2 * miss),
                        error);
    }
    return done;
}

static void set_tolerance(const pull_list *pulls, float tolerance) {
    for (size_t i = 0; i < pulls->count; i++)
        pulls->items[i].tolerance = tolerance;
}

/* A view from above or below shows any turn at once, which small steps might never find. */
static void face_keypoints(const puppet *figure, const readings *seen, size_t frame, fauna_pose *pose) {
    size_t view = outlook_of(seen->views[SIDE_VIEW].from) == FLAT_ON, count = 0;
    fauna_transform moves[FAUNA_MAX_BONES];
    puppet_moves(figure, pose, moves);
    v3 own_sum = ORIGIN, seen_sum = ORIGIN;
    v2 product = {0, 0};
    for (size_t i = 0; outlook_of(seen->views[view].from) == FLAT_ON && i < seen->count; i++) {
        const reading *there = readings_at(seen, frame, view, i);
        if (!is_seen(there))
            continue;
        v3 own = v3_at_height(transform_apply(moves[seen->points[i].bone.id], seen->points[i].rest), 0);
        product = v2_step(product, V2(v3_dot(own, there->at), v3_cross(own, there->at).y), 1);
        own_sum = v3_add(own_sum, own);
        seen_sum = v3_add(seen_sum, there->at);
        count++;
    }
    if (count < 3)
        return;
    float share = 1 / (float)count;
    product = v2_step(product, V2(v3_dot(own_sum, seen_sum), v3_cross(own_sum, seen_sum).y), -share);
    fauna_transform whole = turned_to(quat_about(UP, arctangent(product.y, product.x)),
                                      v3_scale(own_sum, share), v3_scale(seen_sum, share));
    int carrier = figure->order[0];
    pose->bones[carrier] = key_for_move(rig_head(figure->rig, BONE(carrier)), NO_TRANSFORM,
                                        transform_mul(whole, moves[carrier]));
}

static bool follow(routine *whole, const readings *seen, float miss, const fit_options *options,
                   fauna_error *error) {
    for (size_t f = 0; f < whole->count; f++) {
        if (!pull_frame(whole, seen, f, miss, error))
            return false;
        fauna_pose guess, *pose = &whole->poses[f];
        wishes wanted = {&whole->pulls[f], {routine_predict(whole, f, 1, &guess)}, f > 0};
        *pose = whole->poses[f - (f > 0)];
        face_keypoints(whole->figure, seen, f, pose);
        for (int step = FIRST_STEPS; step > 0; step--) {
            set_tolerance(wanted.pulls, miss * (float)(3 + step * step));
            solver_step(whole->figure, &wanted, pose);
        }
        if (options->progress)
            options->progress(f, whole->count);
    }
    routine_smooth(whole, SWEEPS, &options->workers);
    if (options->progress)
        options->progress(whole->count, whole->count);
    return true;
}

/* Each view gets half of a picture, which holds the creature wherever it goes. */
static bool frame_views(fit *self, const model *own, fauna_error *error) {
    const readings *seen = &self->seen;
    self->width = 1280;
    self->height = 720;
    if (!(self->sightlines = allocate(seen->frame_count, sizeof *self->sightlines, error)))
        return false;
    box taken = own->bounds;
    for (size_t i = 0; i < seen->frame_count * VIEWS * seen->count; i++)
        taken = is_seen(&seen->all[i]) ? box_with(taken, seen->all[i].at) : taken;
    float scale = 0.42f * (float)self->width / v3_most(v3_sub(taken.high, taken.low)),
          half = (float)self->width / 2;
    for (size_t view = 0; view < VIEWS; view++) {
        lens shown = lens_make(seen->views[view].from, V2(scale, scale), V2(0, 0));
        span bounds = {{(float)view * half, 0}, {(float)(view + 1) * half, (float)self->height}};
        shown.origin =
            v2_sub(v2_step(bounds.low, span_size(bounds), 0.5f), lens_project(&shown, box_center(taken)));
        for (size_t f = 0; f < seen->frame_count; f++)
            self->sightlines[f][view] = (sightline){shown, bounds, (float)f};
    }
    return true;
}

bool keypoint_fit(fit *self, const keypoint_take *given, const creature_file *creature,
                  const fit_options *options, fauna_error *error) {
    const keypoint_set *found = given->found;
    puppet figure;
    puppet_build(&figure, &creature->model->rig, creature->model->mesh, &creature->body);
    routine whole = {0};
    readings *seen = &self->seen;
    repair *repairs = NULL;
    bool at_rest = false;
    *self = (fit){0};
    /* Labelled pictures may be any time apart, so little smoothness is asked of them. */
    bool done =
        gather(seen, given, &figure, options, error) &&
        vantage_find(seen, found->view_count, found->hints, given->sides, &at_rest, error) &&
        (repairs = NEW_ZEROED(repair, seen->frame_count, error)) &&
        (!options->repairs || found->scattered || found->view_count < VIEWS ||
         readings_repair(seen, repairs, error)) &&
        routine_create(&whole, &figure, seen->frame_count, found->scattered ? 1 : given->fps, error) &&
        follow(&whole, seen, (at_rest ? OWN_MISS : LIKE_MISS) * figure.grain, options, error);
    whole.fps = given->fps;
    done = done && (self->figures = fit_figures(seen, repairs, &whole, creature->layout.m_per_px, error)) &&
           (self->clip = routine_clip(&whole, error)) && frame_views(self, creature->model, error);
    free(repairs);
    routine_free(&whole);
    return done;
}
