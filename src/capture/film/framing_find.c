#include "base/memory.h"
#include "base/statistics.h"
#include "capture/film/framing.h"
#include "capture/film/reference.h"

#define TRIMMED 0.03f /* of a shape's area, at each side, so that specks do not count */
#define LEAST_OVERLAP 0.35f
enum { LEAST_POINTS = 8 };

/* Points spread evenly over a shape. */
typedef struct scatter {
    float *x, *y;
    size_t count;
} scatter;

static span trimmed_bounds(scatter *shape) {
    return (span){
        {quantile(shape->x, shape->count, TRIMMED), quantile(shape->y, shape->count, TRIMMED)},
        {quantile(shape->x, shape->count, 1 - TRIMMED), quantile(shape->y, shape->count, 1 - TRIMMED)}};
}

static void add_point(scatter *shape, v2 place) {
    shape->x[shape->count] = place.x;
    shape->y[shape->count++] = place.y;
}

static void scatter_picture(scatter *shape, const first_frame *sought, size_t left, size_t right) {
    shape->count = 0;
    for (size_t y = 0; y < sought->frame->height; y += 2)
        for (size_t x = left; x < right; x += 2) {
            clue pixel = clue_at(sought->frame, x, y);
            if (palette_gain(sought->colors, sought->colors->likeliest[pixel.color], pixel) >= SURE)
                add_point(shape, V2((float)x + 0.5f, (float)y + 0.5f));
        }
}

/* The middle of the widest stretch of empty columns that has something to either side. */
static float widest_gap(scatter *shape) {
    float middle = NAN, widest = 6;
    quantile(shape->x, shape->count, 0);
    for (size_t i = shape->count / 100 + 1; i + shape->count / 100 < shape->count; i++)
        if (shape->x[i] - shape->x[i - 1] > widest) {
            widest = shape->x[i] - shape->x[i - 1];
            middle = shape->x[i] - widest / 2;
        }
    return middle;
}

typedef struct search {
    const first_frame *sought;
    fauna_pose rest;            /* its entries are its moves too */
    span panes[2], shapes[2];   /* left and right, and the trimmed bounds of what is in each */
    span models[FROM_LEFT + 1]; /* the same of the model, in metres */
    framing best;
} search;

static bool refuse_one_view(fauna_error *error) {
    return REFUSE(error,
                  "its first frame does not show the creature at rest in two views, from the front and from "
                  "the side; start the film from the picture that `fauna reference` draws");
}

static bool find_panes(search *self, scatter *shape, fauna_error *error) {
    const clues *frame = self->sought->frame;
    scatter_picture(shape, self->sought, 0, frame->width);
    if (shape->count < LEAST_POINTS)
        return REFUSE(error, "its first frame is blank: nothing stands out from the backdrop");
    float split = isnan(frame->anchor.x) ? widest_gap(shape) : frame->anchor.x;
    const float edges[] = {0, split, (float)frame->width};
    for (size_t i = 0; i < 2; i++) {
        if (!isnan(split))
            scatter_picture(shape, self->sought, (size_t)edges[i], (size_t)edges[i + 1]);
        if (isnan(split) || shape->count < LEAST_POINTS)
            return refuse_one_view(error);
        self->panes[i] = (span){{edges[i], 0}, {edges[i + 1], (float)frame->height}};
        self->shapes[i] = trimmed_bounds(shape);
    }
    return true;
}

static bool measure_model(search *self, scatter *shape, size_t room, fauna_error *error) {
    sketch drawing = {self->sought->skin};
    float scale = 1 / self->sought->grain;
    bool done = true;
    for (aspect from = FROM_FRONT; done && from <= FROM_LEFT; from++) {
        lens view = lens_make(from, V2(scale, scale), V2(0, 0));
        done = sketch_draw(&drawing, self->rest.bones, &view, BOUNDLESS, 2, error);
        shape->count = 0;
        for (size_t row = 0; done && row < drawing.height; row++)
            for (size_t column = 0; column < drawing.width && shape->count < room; column++)
                if (drawing.cells[row * drawing.width + column])
                    add_point(shape, v2_scale(sketch_place(&drawing, (float)column, (float)row), 1 / scale));
        done = done && (shape->count >= LEAST_POINTS ||
                        REFUSE(error, "the creature is too thin to be seen from the %s", ASPECT_NAMES[from]));
        if (done)
            self->models[from] = trimmed_bounds(shape);
    }
    sketch_free(&drawing);
    return done;
}

static bool try_framing(search *self, framing guess, fauna_error *error) {
    if (!framing_refine(&guess, self->sought, self->rest.bones, false, error))
        return false;
    /* A creature that looks alike from both sides is taken to be seen from the one that was tried first. */
    if (guess.gain > 1.01f * self->best.gain)
        self->best = guess;
    return true;
}

static lens lens_over(const search *self, aspect from, size_t pane, float stretch) {
    span own = self->models[from], shape = self->shapes[pane];
    float scale = (span_size(shape).x / stretch + span_size(shape).y) / (span_size(own).x + span_size(own).y);
    scale = maxf(scale, 0.1f / self->sought->grain);
    return lens_make(from, V2(scale * stretch, scale),
                     V2((shape.low.x + shape.high.x - scale * stretch * (own.low.x + own.high.x)) / 2,
                        (shape.low.y + shape.high.y - scale * (own.low.y + own.high.y)) / 2));
}

static bool try_framings(search *self, const frame_layout *layout, fauna_error *error) {
    v2 resized = {(float)self->sought->frame->width / (float)layout_width(layout),
                  (float)self->sought->frame->height / (float)layout->height_px};
    framing as_drawn = {.bounds = {self->panes[0], self->panes[1]}};
    for (size_t view = 0; view < VIEWS; view++) {
        lens own = layout_lens(layout, view);
        as_drawn.views[view] = lens_make(own.from, V2(own.scale.x * resized.x, own.scale.y * resized.y),
                                         V2(own.origin.x * resized.x, own.origin.y * resized.y));
    }
    bool done = try_framing(self, as_drawn, error);
    const float stretches[] = {1, resized.x / resized.y};
    size_t count = fabsf(stretches[1] - 1) > 0.03f ? 8 : 4;
    for (size_t i = 0; done && i < count; i++) {
        size_t front = i / 2 % 2;
        done =
            try_framing(self,
                        (framing){{lens_over(self, FROM_FRONT, front, stretches[i / 4]),
                                   lens_over(self, i % 2 ? FROM_LEFT : FROM_RIGHT, !front, stretches[i / 4])},
                                  {self->panes[front], self->panes[!front]}},
                        error);
    }
    return done;
}

bool framing_find(framing *self, const first_frame *sought, const frame_layout *layout, fauna_error *error) {
    search work = {sought, .best = {.gain = 0}};
    fauna_bind_pose(&work.rest);
    size_t room = (sought->frame->width / 2 + 1) * (sought->frame->height / 2 + 1) + 100000;
    scatter shape = {NEW(float, room, error), NEW(float, room, error)};
    bool done = shape.x && shape.y && find_panes(&work, &shape, error) &&
                measure_model(&work, &shape, room, error) && try_framings(&work, layout, error);
    free(shape.x);
    free(shape.y);
    *self = work.best;
    return done && (minf(self->overlap[FRONT_VIEW], self->overlap[SIDE_VIEW]) >= LEAST_OVERLAP ||
                    refuse_one_view(error));
}
