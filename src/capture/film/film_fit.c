#include "capture/film/film_fit.h"

#include "base/memory.h"
#include "capture/film/chase.h"
#include "capture/film/film_readings.h"
#include "capture/film/marks.h"
#include "capture/film/polish.h"
#include "capture/fit/figures.h"
#include "io/json_save.h"

static bool repair_views(reel *film, fauna_error *error) {
    readings marks;
    bool done = marks_read(film, &marks, error) && readings_repair(&marks, film->repairs, error) &&
                reel_stage(film, error);
    free(marks.all);
    return done;
}

static bool track(reel *film, routine *whole, fauna_error *error) {
    const scrutiny *const POLISHES[] = {&FAIRLY, &FAIRLY, &CLOSELY, &CLOSELY, &CLOSELY};
    whole->opens_at_rest = true;
    bool done = chase_through(film, whole, 1, V2(0.15f, 0.5f), error) && polish_colors(film, whole, error) &&
                chase_through(film, whole, -1, V2(0.52f, 0.85f), error);
    for (size_t i = 0; done && i < COUNT_OF(POLISHES); i++) {
        done = polish_poses(film, whole, POLISHES[i], error) &&
               (i + 2 >= COUNT_OF(POLISHES) || polish_zoom(film, whole, error));
        reel_progress(film, 0.87f + 0.02f * (float)i);
    }
    return done;
}

static bool keep_sightlines(fit *self, const reel *film, fauna_error *error) {
    self->width = film->frames->width;
    self->height = film->frames->height;
    if (!(self->sightlines = allocate(film->count, sizeof *self->sightlines, error)))
        return false;
    for (size_t f = 0; f < film->count; f++) {
        framing there = reel_framing(film, f);
        for (size_t view = 0; view < VIEWS; view++)
            self->sightlines[f][view] =
                (sightline){there.views[view], there.bounds[view],
                            (float)f - (view == FRONT_VIEW ? film->repairs[f].lag : 0)};
    }
    return true;
}

static bool conclude(fit *self, const reel *film, const routine *whole, fauna_error *error) {
    float overlap;
    if (!film_readings(film, whole, &self->seen, &overlap, error) ||
        !(self->figures =
              fit_figures(&self->seen, film->repairs, whole, film->creature->layout.m_per_px, error)))
        return false;
    json_object_set_new(self->figures, "overlap", figure_json(overlap));
    return keep_sightlines(self, film, error) && (self->clip = routine_clip(whole, error));
}

bool film_fit(fit *self, const char *path, const creature_file *creature, const looks *dress,
              const fit_options *options, fauna_error *error) {
    puppet figure;
    puppet_build(&figure, &creature->model->rig, creature->model->mesh, &creature->body);
    reel film = {creature, &figure, options};
    routine whole = {0};
    *self = (fit){0};
    bool done = reel_load(&film, path, dress, error) && (!options->repairs || repair_views(&film, error)) &&
                routine_create(&whole, &figure, film.count, film.fps, error) && track(&film, &whole, error) &&
                conclude(self, &film, &whole, error);
    reel_progress(&film, 1);
    routine_free(&whole);
    reel_free(&film);
    if (!done)
        error_locate(error, "%s", path);
    return done;
}
