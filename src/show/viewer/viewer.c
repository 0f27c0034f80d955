#include "show/viewer/viewer.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/system.h"
#include "render/window.h"
#include "show/viewer/hud.h"
#include "show/viewer/nursery.h"

/* In seconds. A longer frame slows the animal down, and a still window wakes only to look in on its errands.
 */
static const double SHORTEST_FRAME = 1 / 150.0, LONGEST_FRAME = 0.25, NAP = 0.05, REST_BEFORE_REFINING = 0.4,
                    NOTICE_TIME = 8;

enum { MOST_SAVES = 16 };

/* Animals that wait to be saved, in order. */
typedef struct saves {
    const viewing *plan;
    wish waiting[MOST_SAVES];
    size_t asked, begun;
    errand work;
    wish current;
    char name[SAVED_NAME_SIZE];
    bool succeeded;
    fauna_error error;
} saves;

typedef struct viewer {
    const viewing *plan;
    window *frame;
    renderer *painters[2]; /* FINE and DRAFT */
    finesse drawn;         /* what is on the screen */
    screen glass;
    controls hand;
    nursery growing;
    saves saving;
    exhibit shown;
    hud overlay;
    notice news;
    double now, news_until, drawn_at;
    bool is_stale;
} viewer;

static void announce(viewer *self, bool is_fault, const char *opening, const char *text) {
    self->news = (notice){.is_fault = is_fault};
    text_append(self->news.text, sizeof self->news.text, "%s%s", opening, text);
    self->news_until = self->now + NOTICE_TIME;
    self->is_stale = true;
    if (is_fault)
        self->plan->warn(self->plan->user, self->news.text);
}

static void save(void *context) {
    saves *self = context;
    self->succeeded = self->plan->save(self->plan->user, self->current, self->name, &self->error);
}

static void begin_next_save(saves *self) {
    if (self->work.is_out || self->begun == self->asked)
        return;
    self->current = self->waiting[self->begun++ % MOST_SAVES];
    errand_send(&self->work, save, self);
}

static void ask_to_save(viewer *self) {
    saves *queue = &self->saving;
    self->hand.saving = false;
    if (queue->asked - queue->begun == MOST_SAVES)
        announce(self, true, "not saved: ", "too many are waiting already; try again in a moment");
    else
        queue->waiting[queue->asked++ % MOST_SAVES] = self->hand.wanted;
    begin_next_save(queue);
}

static bool finish_saves(saves *self, fauna_error *error) {
    bool done = true;
    for (; errand_collect(&self->work, true); begin_next_save(self))
        if (!self->succeeded)
            done = FAIL(error, self->error.status, "not saved: %s", self->error.message);
    return done;
}

static void take_input(viewer *self, double patience) {
    input event;
    for (; !self->hand.leaving && window_next_input(self->frame, patience, &event); patience = 0) {
        fauna_error fault;
        controls_apply(&self->hand, event);
        /* The next input may be a step through a clip that this one chose. */
        if (!exhibit_follow(&self->shown, &self->hand, &fault))
            announce(self, true, "", fault.message);
        if (self->hand.saving)
            ask_to_save(self);
        self->is_stale = true;
    }
}

/* As nursery_tend. A model from a file is ripe at once. */
static bool tend_wanted(viewer *self, specimen **grown, fauna_error *error) {
    if (!self->hand.wanted.file)
        return nursery_tend(&self->growing, self->hand.wanted, self->now, grown, error);
    bool due = self->growing.stage != RIPE;
    self->growing.stage = RIPE;
    *grown = due ? specimen_of_file(self->hand.wanted, error) : NULL;
    return !due || *grown;
}

static void tend_errands(viewer *self) {
    fauna_error fault;
    specimen *grown;
    if (!tend_wanted(self, &grown, &fault))
        announce(self, true, "", fault.message);
    if (grown) {
        exhibit_replace(&self->shown, grown);
        if (!exhibit_follow(&self->shown, &self->hand, &fault))
            announce(self, true, "", fault.message);
        self->is_stale = true;
    }
    saves *queue = &self->saving;
    if (errand_collect(&queue->work, false)) {
        announce(self, !queue->succeeded, queue->succeeded ? "saved " : "not saved: ",
                 queue->succeeded ? queue->name : queue->error.message);
        begin_next_save(queue);
    }
    if (self->news.text[0] && self->now > self->news_until) {
        self->news.text[0] = 0;
        self->is_stale = true;
    }
}

static bool draw(viewer *self, finesse drawing, fauna_error *error) {
    static const char *const LABOURS[] = {[SKETCHING] = "growing", [FINISHING] = "baking", [RIPE] = NULL};
    controls *hand = &self->hand;
    GLuint picture = 0;
    window_size(self->frame, &hand->width, &hand->height);
    if (self->shown.own) {
        /* A software driver's time goes by the pixel, so what it hurries gets a quarter of them. */
        bool hurried = drawing == DRAFT && self->plan->drawing == BY_DRIVER;
        size_t grain = hurried && hand->width > 800 && hand->height > 500 ? 2 : 1;
        scene set = exhibit_scene(&self->shown, hand);
        if (!(picture = renderer_paint(self->painters[drawing], &set, hand->width / grain,
                                       hand->height / grain, error)))
            return false;
    }
    const char *busy = self->saving.work.is_out ? "saving" : LABOURS[self->growing.stage];
    hud_compose(&self->overlay, hand, &self->shown, busy, &self->news);
    if (self->overlay.has_new_stencil)
        screen_set_stencil(&self->glass, &self->overlay.face.sheet);
    screen_draw(&self->glass, picture, self->overlay.patches, self->overlay.count, hand->width, hand->height);
    window_flip(self->frame);
    window_set_title(self->frame, self->overlay.title);
    self->is_stale = false;
    self->drawn = drawing;
    self->drawn_at = clock_seconds();
    return true;
}

static bool run(viewer *self, fauna_error *error) {
    finesse asked = self->plan->drawing, at_rest = asked == DRAFT ? DRAFT : FINE;
    finesse in_motion = asked == BY_DRIVER && window_is_software(self->frame) ? DRAFT : at_rest;
    for (bool moves = true; !self->hand.leaving;) {
        double before = self->now;
        self->now = clock_seconds();
        tend_errands(self);
        bool moved = moves;
        moves = exhibit_advance(&self->shown, &self->hand, fmin(self->now - before, LONGEST_FRAME));
        bool changed = moved || moves || self->is_stale;
        bool refines = self->drawn != at_rest && self->now > self->drawn_at + REST_BEFORE_REFINING &&
                       !self->hand.dragging;
        if ((changed || refines) && !draw(self, changed ? in_motion : at_rest, error))
            return false;
        take_input(self, moves ? self->now + SHORTEST_FRAME - clock_seconds() : NAP);
    }
    return true;
}

bool viewer_run(const viewing *plan, fauna_error *error) {
    viewer *self = NEW_ZEROED(viewer, 1, error);
    if (!self)
        return false;
    self->plan = self->saving.plan = plan;
    self->hand = controls_start(plan->first, plan->clip);
    self->hand.layers = plan->layers;
    self->growing.baking = plan->baking;
    bool done = (self->frame = window_open(
                     &(window_plan){plan->width, plan->height, .instead = "fauna render"}, error)) &&
                font_open(&self->overlay.face, error) &&
                (self->painters[FINE] = renderer_create((render_style){0}, error)) &&
                (self->painters[DRAFT] = renderer_create((render_style){.draft = true}, error)) &&
                screen_create(&self->glass, error) && run(self, error);
    exhibit_close(&self->shown);
    font_close(&self->overlay.face);
    renderer_free(self->painters[FINE]);
    renderer_free(self->painters[DRAFT]);
    window_close(self->frame);
    nursery_close(&self->growing);
    done = finish_saves(&self->saving, error) && done;
    free(self);
    return done;
}
