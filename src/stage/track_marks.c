#include "stage/track_marks.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

/* All are light enough to carry dark letters. The first is for those who have no hue yet. */
static const v3 HUES[] = {{190, 194, 202}, {70, 200, 255}, {255, 176, 46},  {72, 220, 100},
                          {255, 122, 200}, {250, 236, 70}, {170, 140, 255}, {60, 236, 214},
                          {255, 196, 170}, {176, 208, 40}, {120, 160, 255}};
static const v3 GONE = {240, 92, 92}, CASING = {14, 15, 20};
static const double TRAIL_SECONDS = 2;

/* The least used, so that neighbours differ, and of those the next in turn. */
static size_t choose_hue(track_marks *self, const fauna_visitors *visitors) {
    size_t uses[COUNT_OF(HUES)] = {0}, hue = self->last_hue, best = 0;
    for (size_t i = 0; i < visitors->track_count; i++)
        uses[self->markings[visitors->tracks[i].id].hue]++;
    for (size_t i = 1; i < COUNT_OF(HUES); i++) {
        hue = hue % (COUNT_OF(HUES) - 1) + 1;
        best = !best || uses[hue] < uses[best] ? hue : best;
    }
    return self->last_hue = best;
}

static void lengthen_trail(marking *self, footprint latest) {
    while (self->steps && latest.time - self->trail[self->steps - 1].time > TRAIL_SECONDS)
        self->steps--;
    if (self->steps && latest.time - self->trail[0].time < TRAIL_SECONDS / TRAIL_STEPS)
        return;
    memmove(&self->trail[1], self->trail, sizeof self->trail - sizeof *self->trail);
    self->trail[0] = latest;
    self->steps += self->steps < TRAIL_STEPS;
}

void track_marks_follow(track_marks *self, const fauna_visitors *visitors, double time) {
    for (size_t i = 0; i < visitors->track_count; i++) {
        const fauna_track *track = &visitors->tracks[i];
        marking *own = &self->markings[track->id];
        if (own->serial != track->serial)
            *own = (marking){track->serial};
        if (!own->hue && track->state.id != FAUNA_TENTATIVE.id)
            own->hue = choose_hue(self, visitors);
        lengthen_trail(own, (footprint){track->centroid, time});
    }
}

static span edges_of(const fauna_track *track, const image *picture) {
    return (span){picture_place(picture, V2(track->box.left, track->box.top)),
                  picture_place(picture, V2(track->box.right, track->box.bottom))};
}

static pen pen_for(const track_marks *self, const fauna_track *track, const image *picture) {
    float unit = pen_unit(picture);
    if (track->state.id == FAUNA_LOST.id)
        return (pen){GONE, unit, 3 * unit};
    return (pen){HUES[self->markings[track->id].hue], track->state.id == FAUNA_TENTATIVE.id ? unit : 2 * unit,
                 track->blob ? 0 : 6 * unit};
}

/* A wider, dark line beneath keeps a light one clear of light ground. */
static pen casing_of(pen ink, const image *picture) {
    return (pen){CASING, ink.width + 2 * pen_unit(picture), ink.dash};
}

static void draw_trail(const marking *own, v2 centroid, pen ink, image *onto) {
    v2 head = picture_place(onto, centroid), from = head;
    for (size_t i = 0; i < own->steps; i++) {
        v2 to = picture_place(onto, own->trail[i].place);
        pen_line(onto, from, to,
                 (pen){v3_scale(ink.color, 1 - 0.4f * (float)i / (float)own->steps), ink.width});
        from = to;
    }
    pen_line(onto, head, head, (pen){ink.color, ink.width + 4 * pen_unit(onto)});
}

static void draw_lines(const track_marks *self, const fauna_visitors *visitors, bool as_casing, image *onto) {
    for (size_t i = 0; i < visitors->track_count; i++) {
        const fauna_track *track = &visitors->tracks[i];
        pen ink = pen_for(self, track, onto), thin = {ink.color, pen_unit(onto)};
        draw_trail(&self->markings[track->id], track->centroid, as_casing ? casing_of(thin, onto) : thin,
                   onto);
        pen_box(onto, edges_of(track, onto), as_casing ? casing_of(ink, onto) : ink);
    }
}

typedef struct tabs {
    span areas[FAUNA_MAX_TRACKS + 1];
    size_t count;
} tabs;

static bool covers_any(const tabs *placed, span area) {
    for (size_t i = 0; i < placed->count; i++)
        if (span_area(span_within(area, placed->areas[i])) > 0)
            return true;
    return false;
}

/* It slides down the box's side, or failing that up, until it hides no other. */
static void add_tab(tabs *placed, v2 corner, v3 color, const char *text, image *onto) {
    enum { TRIES_EACH_WAY = 8 };
    span area = tab_span(onto, corner, text);
    float step = span_size(area).y + 1, first = area.high.y;
    for (int i = 1; i <= 2 * TRIES_EACH_WAY && covers_any(placed, area); i++)
        area = tab_span(
            onto, V2(corner.x, first + step * (float)(i <= TRIES_EACH_WAY ? i : TRIES_EACH_WAY - i)), text);
    placed->areas[placed->count++] = area;
    draw_tab(onto, area, color, text);
}

static void add_label(tabs *placed, const fauna_track *track, pen ink, image *onto) {
    char label[32] = "";
    text_append(label, sizeof label, "%d", track->id);
    if (track->state.id != FAUNA_CONFIRMED.id || !track->blob)
        text_append(label, sizeof label, " %s",
                    track->state.id == FAUNA_CONFIRMED.id ? "hidden" : fauna_track_state_name(track->state));
    v2 corner = edges_of(track, onto).low;
    add_tab(placed, V2(corner.x - ink.width / 2 + 0.5f, corner.y), ink.color, label, onto);
}

void track_marks_draw(const track_marks *self, const fauna_visitors *visitors, const char *caption,
                      image *onto) {
    draw_lines(self, visitors, true, onto);
    draw_lines(self, visitors, false, onto);
    tabs placed = {0};
    add_tab(&placed, V2(0, INFINITY), HUES[0], caption, onto);
    for (size_t i = 0; i < visitors->track_count; i++)
        add_label(&placed, &visitors->tracks[i], pen_for(self, &visitors->tracks[i], onto), onto);
}
