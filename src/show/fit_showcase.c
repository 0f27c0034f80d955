#include "show/fit_showcase.h"

#include "asset/take.h"
#include "base/text.h"
#include "capture/film/overlay.h"
#include "io/footage.h"
#include "io/path.h"
#include "io/video.h"
#include "raster/caption.h"
#include "show/sheet.h"

#include <string.h>

/* The overlay is at most this large, and the other two panes are half as wide and high. */
enum { WIDEST = 960, HIGHEST = 540, MOST_FPS = 30, PLAIN_GREY = 118 };
#define SEEN_COLOR V3(90, 255, 120)

typedef struct showing {
    const fitted_take *shown;
    size_t stride, frame_count;
    footage film;
    image overlay, source;
    sketch drawing;
    sitting *seat;
    void (*progress)(size_t done, size_t total);
} showing;

static sightline in_pane(const showing *self, size_t frame, size_t which) {
    const fit *fitted = self->shown->fitted;
    sightline own = fitted->sightlines[frame][which];
    v2 *const parts[] = {&own.view.scale, &own.view.origin, &own.bounds.low, &own.bounds.high, NULL};
    for (size_t i = 0; parts[i]; i++)
        *parts[i] = V2(parts[i]->x * (float)self->overlay.width / (float)fitted->width,
                       parts[i]->y * (float)self->overlay.height / (float)fitted->height);
    return own;
}

static void draw_readings(const showing *self, size_t frame, image *onto) {
    const readings *seen = &self->shown->fitted->seen;
    for (size_t which = 0; which < VIEWS; which++) {
        sightline line = in_pane(self, frame, which);
        for (size_t i = 0; i < seen->count; i++) {
            reading own = readings_between(seen, line.frame, which, i);
            if (is_seen(&own))
                overlay_dot(onto, lens_project(&line.view, own.at), SEEN_COLOR);
        }
    }
}

static bool draw_fit(showing *self, size_t frame, fauna_error *error) {
    const fitted_take *shown = self->shown;
    for (size_t which = 0; which < VIEWS; which++) {
        sightline line = in_pane(self, frame, which);
        fauna_pose pose;
        fauna_transform moves[FAUNA_MAX_BONES];
        fauna_clip_pose(shown->clip, (double)(maxf(line.frame, 0) / shown->rate), &pose);
        fauna_pose_moves(&shown->creature->model->rig, &pose, moves);
        if (!overlay_outline(&self->drawing, moves, &line.view, line.bounds, &self->overlay, error))
            return false;
    }
    draw_readings(self, frame, &self->overlay);
    return true;
}

static void halve(const image *whole, image *half) {
    for (size_t y = 0; y < half->height; y++)
        for (size_t x = 0; x < half->width; x++) {
            const uint8_t *upper = image_pixel(whole, 2 * x, 2 * y),
                          *lower = image_pixel(whole, 2 * x, 2 * y + 1);
            for (size_t k = 0; k < 3; k++)
                image_pixel(half, x, y)[k] =
                    (uint8_t)((upper[k] + upper[k + 3] + lower[k] + lower[k + 3]) / 4);
        }
}

static bool draw_frame(void *context, size_t index, image *into, fauna_error *error) {
    showing *self = context;
    const fitted_take *shown = self->shown;
    size_t frame = index * self->stride;
    if (!shown->filmed) {
        memset(self->overlay.pixels, PLAIN_GREY, 3 * self->overlay.width * self->overlay.height);
        draw_readings(self, frame, &self->overlay);
    }
    while (shown->filmed && self->film.frames_read <= shown->start + frame)
        if (!footage_next(&self->film, &self->overlay))
            return REFUSE(error, "%s: it ended early when it was read again", shown->source);
    halve(&self->overlay, &self->source);
    exposure shot = {.seconds = (double)((float)frame / shown->rate)};
    char number[32] = "";
    text_append(number, sizeof number, "frame %.0f", shot.seconds * (double)clip_fps(shown->clip));
    if (!draw_fit(self, frame, error) || !view_find("three-quarter", NULL, &shot.from, error) ||
        !shoot_pane(self->seat, shot, (pane){2.0f / 3, 0.5f, 1, 1}, number, into, error))
        return false;
    draw_caption(&self->source, path_name(shown->source));
    draw_caption(&self->overlay, shown->name);
    image_paste(into, &self->overlay, 0, 0);
    image_paste(into, &self->source, self->overlay.width, 0);
    if (self->progress)
        self->progress(index + 1, self->frame_count);
    return true;
}

static bool open_source(showing *self, fauna_error *error) {
    const fit *fitted = self->shown->fitted;
    float scale = minf(WIDEST / (float)fitted->width, HIGHEST / (float)fitted->height);
    size_t width = 4 * (size_t)ceilf(scale * (float)fitted->width / 4 - 0.01f),
           height = 4 * (size_t)ceilf(scale * (float)fitted->height / 4 - 0.01f);
    footage_facts facts;
    if (!image_create(&self->source, width / 2, height / 2, error) ||
        !image_create(&self->overlay, width, height, error))
        return false;
    if (!self->shown->filmed)
        return true;
    if (!footage_probe(self->shown->source, &facts, error))
        return false;
    facts.width = width;
    facts.height = height;
    return footage_open(&self->film, self->shown->source, &facts, error);
}

bool fit_showcase_save(const fitted_take *shown, const char *path,
                       void (*progress)(size_t done, size_t total), fauna_error *error) {
    const model *own = shown->creature->model;
    const readings *seen = &shown->fitted->seen;
    size_t stride = (size_t)maxf(ceilf(shown->rate / MOST_FPS - 0.05f), 1);
    effigy *skin = effigy_create(shown->creature, shown->dress, true, seen->grain, error);
    showing self = {shown, stride, (seen->frame_count + stride - 1) / stride, .drawing = {skin},
                    .progress = progress};
    studio *set =
        skin && open_source(&self, error) ? studio_open((render_style){.draft = true}, error) : NULL;
    bool done = set != NULL;
    if (done) {
        gpu_mesh shape = gpu_mesh_upload(own->mesh, NULL);
        video film = {VIDEO_MP4,
                      3 * self.source.width,
                      self.overlay.height,
                      self.frame_count,
                      (double)shown->rate / (double)stride,
                      draw_frame,
                      &self,
                      .hasty = true};
        done = gpu_mesh_dress(&shape, shown->dress, error) &&
               (self.seat = studio_seat(set, (subject){&shape, &own->rig, .clip = shown->clip}, error)) &&
               video_save(&film, path, error);
        sitting_free(self.seat);
        gpu_mesh_release(&shape);
    }
    studio_close(set);
    footage_close(&self.film, NULL);
    sketch_free(&self.drawing);
    effigy_free(skin);
    free(self.source.pixels);
    free(self.overlay.pixels);
    return done;
}
