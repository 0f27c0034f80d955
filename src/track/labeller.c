#include "track/labeller.h"

#include "base/memory.h"
#include "track/detections.h"

enum { UNLABELLED = UINT16_MAX, MOST_CUTS_A_ROW = 32 /* on average */ };

bool labeller_reserve(labeller *self, size_t width, size_t height, fauna_error *error) {
    size_t count = most_runs(width, height);
    return RESERVE(self->whole.runs, self->whole.capacity, count, error) &&
           RESERVE(self->cut.runs, self->cut.capacity, count + width, error);
}

void labeller_free(labeller *self) {
    free(self->whole.runs);
    free(self->cut.runs);
}

void labeller_clear(labeller *self, const fauna_body *body) {
    self->body = *body;
    self->detected = false;
    self->flat = 0;
    self->blob_count = self->figure_count = 0;
}

static size_t count_regions(const run_list *list, uint32_t least_area) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += list->runs[i].area >= least_area;
    return count;
}

/* The least area at which no more than FAUNA_MAX_BLOBS regions are larger. */
static uint32_t raise_least_area(const run_list *list, uint32_t least) {
    for (uint32_t most = FAUNA_MAX_FRAME_SIDE * FAUNA_MAX_FRAME_SIDE / FAUNA_MAX_BLOBS; least < most;) {
        uint32_t middle = most < 3 * least ? (least + most) / 2 : 2 * least - 1;
        if (count_regions(list, middle + 1) > FAUNA_MAX_BLOBS)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

/* Labels and measures the largest regions. `old_labels` gets the label that each had before. */
static size_t measure_regions(const labeller *self, run_list *list, uint32_t least_area, silhouette *shapes,
                              uint16_t *old_labels) {
    least_area = raise_least_area(list, least_area);
    size_t count = 0, room_for_least = FAUNA_MAX_BLOBS - count_regions(list, least_area + 1);
    tally sums[FAUNA_MAX_BLOBS];
    for (size_t i = 0; i < list->count; i++) {
        pixel_run *run = &list->runs[i];
        if (run->area > least_area || (run->area == least_area && room_for_least > 0)) {
            room_for_least -= run->area == least_area;
            sums[count] = (tally){0};
            old_labels[count] = run->label;
            run->label = (uint16_t)count++;
        } else {
            run->label = run->region == i ? UNLABELLED : list->runs[run->region].label;
        }
        if (run->label != UNLABELLED)
            tally_add(&sums[run->label], body_row(&self->body, run->y), self->flat, run->y, run->start,
                      run->end);
    }
    for (size_t i = 0; i < count; i++)
        shapes[i] = tally_silhouette(&sums[i], &self->body);
    return count;
}

/* False if nothing was cut, or if the Body is so rough that the cuts mean nothing. */
static bool cut_blobs(labeller *self, int step) {
    size_t uncut = 0, most = self->body.height * MOST_CUTS_A_ROW;
    self->cut.count = 0;
    for (size_t i = 0; i < self->whole.count; i++)
        if (self->whole.runs[i].label != UNLABELLED) {
            uncut++;
            if (!runs_cut(&self->cut, self->whole.runs[i], &self->body, step) || self->cut.count > most)
                return false;
        }
    return self->cut.count > uncut;
}

static bool boxes_meet(span a, span b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/* A swinging limb cuts people who stand side by side along other lines than the one between them, so pieces
 * that meet and are level on the whole are one again. Returns how many are left. */
static size_t rejoin_level_pieces(run_list *cut, silhouette *pieces, uint16_t *blob_of, size_t count,
                                  float level) {
    uint16_t label_of[FAUNA_MAX_BLOBS];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        size_t j = 0;
        while (j < kept && !(blob_of[j] == blob_of[i] && boxes_meet(pieces[j].box, pieces[i].box) &&
                             fabsf(pieces[j].nearness - pieces[i].nearness) < level))
            j++;
        pieces[j] = j < kept ? silhouette_join(pieces[j], pieces[i]) : pieces[i];
        blob_of[j] = blob_of[i];
        label_of[i] = (uint16_t)j;
        kept += j == kept;
    }
    for (pixel_run *run = cut->runs; kept < count && run < cut->runs + cut->count; run++)
        run->label = run->label == UNLABELLED ? UNLABELLED : label_of[run->label];
    return kept;
}

static void find_figures(labeller *self, uint32_t least_area) {
    int step = (int)clampf(255 * JUMP_METRES / self->metres, 2, 254);
    silhouette pieces[FAUNA_MAX_BLOBS];
    uint16_t blob_of[FAUNA_MAX_BLOBS], pieces_in[FAUNA_MAX_BLOBS] = {0};
    size_t count = 0;
    if (!self->flat && cut_blobs(self, step)) {
        runs_connect(&self->cut, &self->body, step);
        count = measure_regions(self, &self->cut, least_area, pieces, blob_of);
        count = rejoin_level_pieces(&self->cut, pieces, blob_of, count, LEVEL_METRES / self->metres);
    }
    for (size_t i = 0; i < count; i++)
        pieces_in[blob_of[i]]++;
    for (size_t i = 0; i < self->blob_count; i++)
        if (pieces_in[i] < 2)
            self->figures[self->figure_count++] = (blob_figure){self->blobs[i], i, WHOLE_BLOB};
    for (size_t i = 0; i < count; i++)
        if (pieces_in[blob_of[i]] >= 2)
            self->figures[self->figure_count++] = (blob_figure){pieces[i], blob_of[i], (uint16_t)i};
}

static uint8_t only_nearness(const run_list *list, const fauna_body *body) {
    if (!list->count)
        return 0;
    uint8_t first = body_row(body, list->runs[0].y)[list->runs[0].start], others = 0;
    for (size_t y = list->runs[0].y; y <= list->runs[list->count - 1].y && !others; y += 16) {
        const uint8_t *band = body_row(body, y);
        size_t count = body->width * (body->height - y < 16 ? body->height - y : 16);
        for (size_t i = 0; i < count; i++)
            others |= band[i] == first ? 0 : band[i];
    }
    return others ? 0 : first;
}

void labeller_label(labeller *self, float least_share, float metres) {
    float pixels = (float)(self->body.width * self->body.height);
    uint32_t least_area = (uint32_t)maxf(ceilf(least_share * pixels - 0.01f), 1);
    uint16_t unused[FAUNA_MAX_BLOBS];
    runs_find(&self->whole, &self->body);
    self->flat = only_nearness(&self->whole, &self->body);
    runs_connect(&self->whole, &self->body, ANY_STEP);
    self->blob_count = measure_regions(self, &self->whole, least_area, self->blobs, unused);
    self->metres = metres;
    find_figures(self, least_area);
}

static size_t smallest_blob(const labeller *self) {
    size_t smallest = 0;
    for (size_t i = 1; i < self->blob_count; i++)
        smallest = self->blobs[i].area < self->blobs[smallest].area ? i : smallest;
    return smallest;
}

void labeller_take_boxes(labeller *self, const fauna_frame *frame, const fauna_tracker_settings *settings) {
    self->detected = true;
    for (size_t i = 0; i < frame->detection_count; i++) {
        silhouette found;
        if (!detection_silhouette(frame, i, settings, &found))
            continue;
        bool full = self->blob_count == FAUNA_MAX_BLOBS;
        size_t place = full ? smallest_blob(self) : self->blob_count++;
        if (!full || found.area > self->blobs[place].area) {
            self->blobs[place] = found;
            self->figures[place] = (blob_figure){found, place, WHOLE_BLOB};
        }
    }
    self->figure_count = self->blob_count;
}
