#include "stage/player/performance.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/file.h"
#include "io/movie.h"
#include "io/service.h"
#include "io/system.h"
#include "render/context.h"
#include "stage/calibration/calibration.h"
#include "stage/player/figures.h"
#include "stage/player/governor.h"
#include "stage/timings.h"

typedef struct performance {
    const performance_plan *plan;
    const stage_settings *settings;
    gl_context context;
    window *frame;
    player *show; /* or else */
    calibration *fitting;
    feed *source; /* NULL once it has ended */
    figures painted;
    movie film;
    plate filmed; /* the picture at the film's size */
    governor pixels;
    timings costs;
    performance_summary summary;
    double barked_at; /* on the wall's clock */
    bool is_leaving, has_told_of_scale;
} performance;

static bool is_over(const performance *self) {
    const performance_plan *plan = self->plan;
    return self->is_leaving || plan->is_over() ||
           (plan->most_frames && self->summary.frames >= plan->most_frames);
}

static bool see(performance *self, const fauna_frame *frame, double seconds, fauna_error *error) {
    return self->show ? player_see(self->show, frame, seconds, error)
                      : calibration_see(self->fitting, frame, seconds, error);
}

/* Gives the player the frames that are due. A clock that steps waits for them, so every run is the same. */
static bool watch_source(performance *self, double now, fauna_error *error) {
    bool waits = !self->frame && self->plan->source.nature != FEED_DEVICE;
    while (self->source && !is_over(self)) {
        feed_frame next;
        feed_status status = feed_poll(self->source, now, &next, error);
        if (status == FEED_FAILED)
            return false;
        if (status == FEED_FRAME && !see(self, &next.frame, next.seconds, error)) {
            error_locate(error, "%s", self->plan->source.name);
            return false;
        }
        if (status == FEED_NOT_DUE || (status == FEED_NOT_READY && !waits))
            break;
        if (status == FEED_NOT_READY)
            feed_wait(self->source, now);
        if (status == FEED_ENDED) {
            feed_close(self->source);
            self->source = NULL;
        }
    }
    return true;
}

static bool see_visitors(performance *self, double now, double seconds, fauna_error *error) {
    if (!self->source) {
        fauna_frame frame =
            self->plan->is_painted ? figures_paint(&self->painted, (float)seconds) : (fauna_frame){0};
        return see(self, &frame, seconds, error);
    }
    if (!self->frame)
        return watch_source(self, now, error);
    fauna_error fault;
    if (!watch_source(self, now, &fault)) {
        warn_of(self->plan->playing.listener, "%s; the show goes on without visitors", fault.message);
        feed_close(self->source);
        self->source = NULL;
    }
    return true;
}

static bool record(performance *self, const plate *picture, fauna_error *error) {
    image *frame = &self->film.picture;
    if (!self->film.frames &&
        !movie_start(&self->film, picture->width, picture->height, (double)self->settings->fps, error))
        return false;
    if (!movie_wants_next(&self->film))
        return true;
    if (!plate_resize(&self->filmed, frame->width, frame->height, error))
        return false;
    plate_stretch(picture, &self->filmed);
    return plate_read(&self->filmed, frame, error) && movie_add(&self->film, error);
}

static bool report_probe(performance *self, fauna_error *error) {
    float value[4];
    if (!player_probe(self->show, *self->plan->probed, value, error))
        return false;
    self->is_leaving |= !self->plan->tell_probe(self->summary.frames, self->summary.seconds, value);
    return true;
}

/* Returns the picture. `cost` gets the seconds that it took. */
static const plate *draw(performance *self, double seconds, size_t width, size_t height, double *cost,
                         fauna_error *error) {
    double start = clock_seconds();
    const plate *picture = self->show ? player_draw(self->show, seconds, width, height, error)
                                      : calibration_draw(self->fitting, error);
    glFinish();
    *cost = clock_seconds() - start;
    if (!picture || (self->plan->probed && !report_probe(self, error)) ||
        (self->plan->record_path && !record(self, picture, error)))
        return NULL;
    timings_add(&self->costs, *cost);
    self->summary.frames++;
    self->summary.width = picture->width;
    self->summary.height = picture->height;
    if (start - self->barked_at >= 1) {
        service_tell("READY=1\nWATCHDOG=1");
        self->barked_at = start;
    }
    return picture;
}

static bool run_headless(performance *self, fauna_error *error) {
    const performance_plan *plan = self->plan;
    double step = 1 / (double)self->settings->fps, start = clock_seconds(), cost;
    while (!is_over(self)) {
        double now = self->summary.seconds = (double)self->summary.frames * step;
        if (plan->source.nature == FEED_DEVICE)
            sleep_seconds(start + now - clock_seconds());
        if (!see_visitors(self, now, step, error))
            return false;
        /* A source's end is found just as its last frame is taken. */
        self->is_leaving = !self->source && !plan->most_frames;
        if (!draw(self, step, plan->frame.width, plan->frame.height, &cost, error))
            return false;
    }
    return true;
}

static void take(performance *self, input event) {
    size_t width, height;
    window_size(self->frame, &width, &height);
    event.x /= (float)width;
    event.y = 1 - event.y / (float)height;
    if (!self->show) {
        self->is_leaving = calibration_take(self->fitting, event);
        return;
    }
    self->is_leaving = event.kind == CLOSE || (event.kind == PRESS && event.key == KEY_ESCAPE);
    figures_take(&self->painted, event);
    player_take(self->show, event);
}

/* Until it is time for the next picture. */
static void take_input(performance *self, double until) {
    input event;
    do {
        while (!self->is_leaving && window_next_input(self->frame, until - clock_seconds(), &event))
            take(self, event);
    } while (!is_over(self) && until - clock_seconds() > 0.002);
}

static void set_title(const performance *self) {
    const char *path = self->show ? player_path(self->show) : "calibration";
    char title[256] = "";
    text_append(title, sizeof title, "%.200s - fauna", path ? path_name(path) : "waiting");
    window_set_title(self->frame, title);
}

static void govern(performance *self, double cost) {
    if (!self->show || !governor_note(&self->pixels, cost, self->settings) || self->has_told_of_scale)
        return;
    warn_of(self->plan->playing.listener,
            "a picture takes %.0f ms, too long for %g a second, so the render scale drops as it must",
            1000 * cost, (double)self->settings->fps);
    self->has_told_of_scale = true;
}

static bool run_in_window(performance *self, fauna_error *error) {
    double step = 1 / (double)self->settings->fps, start = clock_seconds(), before = start - step,
           due = start;
    while (!is_over(self)) {
        double now = clock_seconds(), cost;
        self->summary.seconds = now - start;
        plate glass = {0};
        window_size(self->frame, &glass.width, &glass.height);
        const plate *picture = !see_visitors(self, now, now - before, error)
                                   ? NULL
                                   : draw(self, now - before, scaled_side(glass.width, self->pixels.scale),
                                          scaled_side(glass.height, self->pixels.scale), &cost, error);
        if (!picture)
            return false;
        plate_stretch(picture, &glass);
        window_flip(self->frame);
        set_title(self);
        govern(self, cost);
        before = now;
        due = fmax(due + step, clock_seconds() - step);
        take_input(self, due);
    }
    return true;
}

static bool open_source(performance *self, fauna_error *error) {
    const performance_plan *plan = self->plan;
    feed_options feeding = feed_defaults();
    feeding.real_time = feeding.awaits_device = !plan->is_headless;
    feeding.loop = plan->loops;
    feeding.seed = plan->playing.seed;
    feeding.listener = plan->playing.listener;
    return plan->is_painted || (self->source = feed_open(&plan->source, &feeding, error));
}

static bool open_act(performance *self, fauna_error *error) {
    const performance_plan *plan = self->plan;
    if (plan->calibrates)
        return (self->fitting =
                    calibration_open(self->settings, plan->settings_path, plan->playing.listener, error));
    return (self->show = player_open(&plan->playing, error));
}

static bool open_all(performance *self, fauna_error *error) {
    const performance_plan *plan = self->plan;
    output_manner manner =
        plan->is_headless && plan->source.nature == FEED_STORED ? OUTPUT_WHOLE : OUTPUT_GROWING;
    return (!plan->record_path || movie_open(&self->film, plan->record_path, manner, error)) &&
           (plan->is_headless ? context_open(&self->context, error)
                              : (self->frame = window_open(&plan->frame, error)) != NULL) &&
           open_act(self, error) && open_source(self, error);
}

bool perform(const performance_plan *plan, performance_summary *summary, fauna_error *error) {
    performance *self = NEW_ZEROED(performance, 1, error);
    if (!self)
        return false;
    self->plan = plan;
    self->settings = &plan->playing.settings;
    self->pixels.scale = self->settings->render_scale;
    self->filmed.format = GL_RGBA8;
    self->barked_at = -HUGE_VAL;
    bool done = open_all(self, error) && (self->frame ? run_in_window : run_headless)(self, error) &&
                (!self->film.frames || movie_finish(&self->film, error));
    *summary = self->summary;
    summary->ms_per_frame = 1000 * timings_median(&self->costs);
    movie_close(&self->film, error);
    feed_close(self->source);
    player_close(self->show);
    calibration_close(self->fitting);
    plate_release(&self->filmed);
    window_close(self->frame);
    context_close(&self->context);
    free(self);
    return done;
}
