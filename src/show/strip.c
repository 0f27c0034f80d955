#include "show/strip.h"

#include "base/memory.h"
#include "base/text.h"
#include "raster/caption.h"
#include "show/sheet.h"

typedef struct layout {
    grid cells;      /* of one act */
    size_t width;    /* of a cell */
    size_t band;     /* above each row, for its captions */
    size_t *heights; /* of each act's cells */
} layout;

double frame_seconds(bool loops, double span, size_t frame, size_t frames) {
    size_t steps = loops ? frames : frames - 1;
    return steps ? span * (double)frame / (double)steps : 0;
}

/* Returns the height of the whole. */
static size_t fit_heights(const act *acts, size_t count, const strips *plan, layout *self) {
    size_t rows = count * self->cells.rows, bands = rows * self->band, total = 0;
    for (size_t i = 0; i < count; i++) {
        float tallness = clampf(1.04f / sitting_aspect(acts[i].who, plan->from), 0.35f, 1.25f);
        self->heights[i] = 1 + (size_t)(tallness * (float)self->width);
        total += self->heights[i] * self->cells.rows;
    }
    size_t whole = plan->height ? plan->height : total + bands;
    whole = whole < LARGEST_IMAGE_SIDE ? whole : LARGEST_IMAGE_SIDE;
    size_t room = whole > bands ? whole - bands : 0;
    for (size_t i = 0; i < count; i++)
        self->heights[i] = plan->height || !total ? room / rows : self->heights[i] * room / total;
    return whole;
}

/* Returns where it ends. */
static size_t caption_frame(const act *own, size_t frame, double seconds, size_t left, image *band) {
    const fauna_clip *clip = sitting_subject(own->who)->clip;
    char text[160] = "";
    if (frame)
        text_append(text, sizeof text, "%.2f s", seconds);
    else
        text_append(text, sizeof text, "%s", own->name);
    if (!frame && clip->speed > 0)
        text_append(text, sizeof text, "  %.2g m/s", (double)clip->speed);
    return draw_text(band, left, 0, band->height / TEXT_HEIGHT, text);
}

static bool draw_act(const act *own, const strips *plan, const layout *self, size_t top, size_t height,
                     image *into, fauna_error *error) {
    bool loops = sitting_subject(own->who)->clip->loops;
    image cell;
    bool done = image_create(&cell, self->width, height, error);
    for (size_t frame = 0, lettered = 0; done && frame < plan->frames; frame++) {
        exposure shot = {plan->from, frame_seconds(loops, own->seconds, frame, plan->frames)};
        size_t left = frame % self->cells.columns * cell.width;
        size_t band_top = top + frame / self->cells.columns * (self->band + height);
        image band = {into->width, self->band, image_pixel(into, 0, band_top)};
        /* A long name takes the place of the times that it runs over. */
        if (self->band && (!left || left >= lettered))
            lettered = caption_frame(own, frame, shot.seconds, left, &band);
        if ((done = sitting_shoot(own->who, shot, &cell, error)))
            image_paste(into, &cell, left, band_top + self->band);
    }
    free(cell.pixels);
    return done;
}

static bool draw_acts(const act *acts, size_t count, const strips *plan, const layout *self, image *into,
                      fauna_error *error) {
    for (size_t i = 0, top = 0; i < count; i++) {
        if (!self->width || !self->heights[i])
            return REFUSE(error, "%zu x %zu pixels are too few for %zu rows of %zu frames; use a larger size",
                          into->width, into->height, count * self->cells.rows, self->cells.columns);
        if (!draw_act(&acts[i], plan, self, top, self->heights[i], into, error))
            return false;
        top += (self->band + self->heights[i]) * self->cells.rows;
        if (plan->progress)
            plan->progress(i + 1, count);
    }
    return true;
}

bool strips_draw(const act *acts, size_t count, const strips *plan, image *into, fauna_error *error) {
    layout self = {.cells = count == 1 ? grid_for(plan->frames) : (grid){plan->frames, 1},
                   .heights = NEW(size_t, count, error)};
    self.width = plan->width / self.cells.columns;
    self.band = plan->captions ? TEXT_HEIGHT * (self.width >= 240 ? 2 : 1) : 0;
    *into = (image){0};
    bool done = self.heights &&
                image_create(into, plan->width, fit_heights(acts, count, plan, &self), error) &&
                draw_acts(acts, count, plan, &self, into, error);
    free(self.heights);
    return done;
}
