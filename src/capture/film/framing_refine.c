#include "base/cholesky.h"
#include "base/memory.h"
#include "capture/film/framing.h"

/* Each view's, and then those of both. A film that was resized is stretched alike in both. */
enum { ACROSS, DOWN, GROWTH, OWN_UNKNOWNS, STRETCH = VIEWS * OWN_UNKNOWNS, SWELL, UNKNOWNS };

#define MOST_STRETCH 0.06f /* that refining may add, since more would fit any creature to any other */

typedef struct problem {
    double matrix[UNKNOWNS * UNKNOWNS], values[UNKNOWNS];
} problem;

glimpse framing_glimpse(const framing *self, size_t view, const clues *frame, const palette *colors,
                        float grain) {
    const lens *own = &self->views[view];
    span bounds = self->bounds[view];
    /* Feet sink a little at times. A thing with none may hang below the ground. */
    float floor_row = frame->anchor.y, pixels = grain * own->scale.y;
    if (fabsf(floor_row - own->origin.y) < 8 * pixels)
        bounds.high.y = maxf(floor_row, own->origin.y) + 8 * pixels;
    glimpse seen = glimpse_make(frame, colors, *own, bounds, pixels);
    seen.swell = self->swell;
    return seen;
}

static void add_edges(problem *whole, const comparison *found, const glimpse *seen, size_t view,
                      const scrutiny *how) {
    for (const edge *own = found->edges; own < &found->edges[found->edge_count]; own++) {
        double slopes[UNKNOWNS] = {0}, *mine = &slopes[view * OWN_UNKNOWNS];
        v2 arm = v2_sub(own->place, seen->view.origin);
        float miss = edge_miss(own, seen);
        if (own->trust == 0 || own->type == BETWEEN_TONES)
            continue;
        mine[ACROSS] = (double)own->normal.x;
        mine[DOWN] = (double)own->normal.y;
        mine[GROWTH] = (double)v2_dot(own->normal, arm);
        slopes[STRETCH] = (double)(own->normal.x * arm.x);
        slopes[SWELL] = own->type == OUTLINE;
        float weight = own->trust * own->length / (1 + squared(miss / (how->tolerance * seen->grain)));
        normal_equations_add(whole->matrix, whole->values, UNKNOWNS, slopes, (double)miss,
                             (double)(weight / (20 * squared(seen->grain))));
    }
}

static void take_step(framing *self, problem *whole, bool freely, float *stretched) {
    float apart = logf(self->views[SIDE_VIEW].scale.y / self->views[FRONT_VIEW].scale.y);
    const double same_scale[UNKNOWNS] = {[GROWTH] = 1, [OWN_UNKNOWNS + GROWTH] = -1};
    normal_equations_add(whole->matrix, whole->values, UNKNOWNS, same_scale, (double)apart,
                         (double)(1 / (squared(0.003f) + squared(apart))));
    for (size_t i = 0; i < UNKNOWNS; i++) {
        bool scales = i == STRETCH || i % OWN_UNKNOWNS == GROWTH;
        whole->matrix[i * (UNKNOWNS + 1)] += i >= STRETCH && !freely ? 1e12 : scales ? 400 : 0.01;
    }
    cholesky_factor(whole->matrix, UNKNOWNS);
    cholesky_solve(whole->matrix, UNKNOWNS, whole->values);
    float stretch =
        clampf(*stretched + (float)whole->values[STRETCH], -MOST_STRETCH, MOST_STRETCH) - *stretched;
    *stretched += stretch;
    self->swell = clampf(self->swell + (float)whole->values[SWELL], -3, 3);
    for (size_t view = 0; view < VIEWS; view++) {
        const double *mine = &whole->values[view * OWN_UNKNOWNS];
        lens *own = &self->views[view];
        float growth = 1 + clampf((float)mine[GROWTH], -0.1f, 0.1f);
        own->origin = V2(own->origin.x + (float)mine[ACROSS], own->origin.y + (float)mine[DOWN]);
        own->scale = V2(own->scale.x * growth * (1 + stretch), own->scale.y * growth);
    }
}

bool framing_refine(framing *self, const first_frame *sought, const fauna_transform *moves, bool thoroughly,
                    fauna_error *error) {
    const scrutiny *const HASTY[] = {&ROUGHLY, &ROUGHLY, &ROUGHLY, &FAIRLY, &FAIRLY, NULL},
                          *const THOROUGH[] = {&FAIRLY,  &FAIRLY,  &CLOSELY, &CLOSELY,
                                               &CLOSELY, &CLOSELY, NULL};
    comparison found = {{sought->skin}};
    float stretched = 0;
    bool done = true;
    for (const scrutiny *const *how = thoroughly ? THOROUGH : HASTY; done && *how; how++) {
        problem whole = {0};
        self->gain = 0;
        for (size_t view = 0; done && view < VIEWS; view++) {
            glimpse seen = framing_glimpse(self, view, sought->frame, sought->colors, sought->grain);
            done = glimpse_find_spots(&seen, error) && comparison_make(&found, &seen, moves, *how, error);
            add_edges(&whole, &found, &seen, view, *how);
            self->overlap[view] = comparison_overlap(&found);
            self->gain += found.gain * squared(seen.grain);
            free(seen.spots);
        }
        take_step(self, &whole, thoroughly, &stretched);
    }
    comparison_free(&found);
    return done;
}
