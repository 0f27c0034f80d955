#include "stage/calibration/calibration.h"

#include "base/memory.h"
#include "base/text.h"
#include "raster/caption.h"
#include "stage/calibration/camera_view.h"
#include "stage/calibration/dials.h"
#include "stage/frame_picture.h"
#include "stage/setting_json.h"
#include "stage/track_marks.h"

#include <string.h>

enum {
    WIDTH = 1024,
    HEIGHT = 576,
    PANE_WIDTH = 480,
    PANE_HEIGHT = 360,
    MARGIN = 21,
    LINE = 26,
    WALL_CELLS = 8
};

static const char *const HELP[] = {
    "Left, Right: near limit    Up, Down: far limit    T, Shift+T: tilt    M: mirror",
    "Drag a corner, or choose it with 1 to 4 and use the arrows; 5 lets it go",
    "Shift+drag: crop    C: whole frame    B: learn the room afresh",
    "Tab: fill the wall    S: save    Esc: leave"};

struct calibration {
    stage_settings settings, saved;
    const char *path;
    warnings listener;
    fauna_tracker *tracker;
    double time;
    dials hand;
    bool fills_wall, was_warned;
    char news[160];
    frame_painter painter;
    track_marks marks;
    image camera, body, whole;
    plate picture;
};

calibration *calibration_open(const stage_settings *settings, const char *settings_path, warnings listener,
                              fauna_error *error) {
    calibration *self = NEW(calibration, 1, error);
    if (!self)
        return NULL;
    *self = (calibration){*settings,
                          *settings,
                          settings_path,
                          listener,
                          .hand = {NO_CORNER},
                          .painter = {&self->settings.tracker},
                          .picture = {GL_RGBA8}};
    if ((self->tracker = fauna_tracker_create(&settings->tracker, error)) &&
        image_create(&self->camera, PANE_WIDTH, PANE_HEIGHT, error) &&
        image_create(&self->body, PANE_WIDTH, PANE_HEIGHT, error) &&
        image_create(&self->whole, WIDTH, HEIGHT, error))
        return self;
    calibration_close(self);
    return NULL;
}

void calibration_close(calibration *self) {
    if (!self)
        return;
    fauna_tracker_free(self->tracker);
    plate_release(&self->picture);
    frame_painter_release(&self->painter);
    free(self->camera.pixels);
    free(self->body.pixels);
    free(self->whole.pixels);
    free(self);
}

static void draw_grid(image *onto) {
    v2 size = picture_span(onto).high;
    for (int line = 0; line <= WALL_CELLS; line++) {
        v2 at = v2_scale(size, (float)line / WALL_CELLS);
        pen_line(onto, V2(at.x, 0), V2(at.x, size.y), (pen){{90, 230, 140}, 1, 3});
        pen_line(onto, V2(0, at.y), V2(size.x, at.y), (pen){{90, 230, 140}, 1, 3});
    }
}

bool calibration_see(calibration *self, const fauna_frame *frame, double seconds, fauna_error *error) {
    const fauna_visitors *seen = fauna_tracker_update(self->tracker, frame, seconds, error);
    if (!seen)
        return false;
    track_marks_follow(&self->marks, seen, self->time += seconds);
    camera_view_paint(frame, &self->settings.tracker, self->hand.corner, &self->camera);
    image *onto = self->fills_wall ? &self->whole : &self->body;
    if (!seen->body.width)
        return true;
    if (!frame_paint(&self->painter, frame, &seen->body, onto, error))
        return false;
    if (self->fills_wall)
        draw_grid(onto);
    track_marks_draw(&self->marks, seen,
                     frame->kind.id == FAUNA_NO_FRAME.id ? "no signal"
                     : self->fills_wall                  ? "Tab goes back"
                                                         : "the wall",
                     onto);
    return true;
}

static void announce(calibration *self, const char *news) {
    *self->news = 0;
    text_append(self->news, sizeof self->news, "%s", news);
}

static bool differ(const stage_settings *a, const stage_settings *b) {
    for (size_t i = 0; stage_setting(i); i++)
        if (setting_differs(stage_setting(i), a, b))
            return true;
    return false;
}

static void save(calibration *self) {
    fauna_error fault;
    bool is_saved = stage_settings_save(&self->settings, &self->saved, self->path, &fault);
    self->saved = is_saved ? self->settings : self->saved;
    announce(self, is_saved ? "saved" : fault.message);
    if (!is_saved)
        warn_of(self->listener, "not saved: %s", fault.message);
}

static void turn_dials(calibration *self, input event) {
    event.x = (event.x * WIDTH - MARGIN) / PANE_WIDTH;
    event.y = 1 - ((1 - event.y) * HEIGHT - MARGIN) / PANE_HEIGHT;
    stage_settings next = self->settings;
    next.tracker = dials_turn(&self->hand, event, next.tracker);
    fauna_error fault;
    if (!differ(&next, &self->settings))
        return;
    if (!fauna_tracker_configure(self->tracker, &next.tracker, &fault)) {
        announce(self, fault.message);
        return;
    }
    self->settings = next;
    frame_painter_release(&self->painter);
    self->was_warned = false;
    announce(self, "not saved yet");
}

bool calibration_take(calibration *self, input event) {
    int pressed = event.kind == PRESS ? event.key : 0;
    if (pressed == KEY_ESCAPE || event.kind == CLOSE) {
        bool leaves = self->was_warned || !differ(&self->settings, &self->saved);
        announce(self, "S saves the changes; Esc again leaves without them");
        self->was_warned = true;
        self->fills_wall = false;
        return leaves;
    }
    if (pressed == 's' || pressed == KEY_ENTER)
        save(self);
    if (pressed == 'b')
        fauna_tracker_forget_room(self->tracker);
    self->fills_wall ^= pressed == KEY_TAB;
    if (!self->fills_wall || pressed != MAIN_BUTTON)
        turn_dials(self, event);
    return false;
}

static void compose(calibration *self) {
    image *whole = &self->whole;
    const fauna_tracker_settings *own = &self->settings.tracker;
    memset(whole->pixels, 214, (size_t)3 * WIDTH * HEIGHT);
    image_paste(whole, &self->camera, MARGIN, MARGIN);
    image_paste(whole, &self->body, WIDTH - MARGIN - PANE_WIDTH, MARGIN);
    char figures[160] = "";
    text_append(figures, sizeof figures, "Range %.1f to %.1f m    Tilt %.0f degrees    %s",
                (double)own->range.nearest, (double)own->range.farthest, (double)(own->tilt / DEGREES),
                own->mirror ? "Mirrored" : "Not mirrored");
    size_t top = PANE_HEIGHT + 2 * MARGIN - 8;
    draw_text(whole, MARGIN, top, 2, figures);
    draw_text(whole, MARGIN, top + LINE, 2, self->time > 0 ? self->news : "waiting for the camera");
    for (size_t i = 0; i < COUNT_OF(HELP); i++)
        draw_text(whole, MARGIN, top + LINE * (2 + i) + LINE / 2, 2, HELP[i]);
}

const plate *calibration_draw(calibration *self, fauna_error *error) {
    if (!self->fills_wall)
        compose(self);
    return plate_write(&self->picture, &self->whole, error) ? &self->picture : NULL;
}
