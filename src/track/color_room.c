#include "track/color_room.h"

#include "base/memory.h"
#include "base/statistics.h"
#include "track/frame.h"
#include "track/settings.h"

enum { PLANES = 5, SAMPLES_A_SIDE = 16 };

static const float GHOST_SECONDS = 0.25f;

bool color_room_create(color_room *self, size_t width, size_t height, fauna_error *error) {
    size_t count = width * height;
    float *planes = NEW(float, PLANES *count, error);
    if (!planes)
        return false;
    *self = (color_room){
        width, height, planes, planes + count, planes + 2 * count, planes + 3 * count, planes + 4 * count};
    return true;
}

void color_room_free(color_room *self) {
    free(self->red);
}

void color_room_forget(color_room *self) {
    self->frame_count = 0;
}

static inline v3 levels_of(const uint8_t *row, size_t x) {
    return V3(row[3 * x], row[3 * x + 1], row[3 * x + 2]);
}

static inline v3 room_levels(const color_room *self, size_t pixel) {
    return v3_mul(V3(self->red[pixel], self->green[pixel], self->blue[pixel]), self->gain);
}

static inline void set_room_levels(const color_room *self, size_t pixel, v3 levels) {
    self->red[pixel] = levels.x * (1 / self->gain.x);
    self->green[pixel] = levels.y * (1 / self->gain.y);
    self->blue[pixel] = levels.z * (1 / self->gain.z);
}

static void start_from(color_room *self, const fauna_frame *frame) {
    self->gain = v3_all(1);
    self->age = 0;
    self->frame_count = 1;
    for (size_t y = 0, pixel = 0; y < self->height; y++)
        for (size_t x = 0; x < self->width; x++, pixel++) {
            set_room_levels(self, pixel, levels_of(frame_row(frame, y), x));
            self->variance[pixel] = self->covered[pixel] = 0;
        }
}

typedef struct color_rules {
    float contrast, sigmas; /* both squared */
    float shadow, rate, seconds, absorb_seconds;
} color_rules;

static inline float tolerance_at(const color_room *self, size_t pixel, const color_rules *rules) {
    return maxf(rules->contrast, rules->sigmas * self->variance[pixel]);
}

/* Finds the gain from a sample of the pixels that were clear. False if most of them still do not fit, as when
 * the lights are switched or the camera is moved. */
static bool follow_light(color_room *self, const fauna_frame *frame, const color_rules *rules) {
    enum { SAMPLES = SAMPLES_A_SIDE * SAMPLES_A_SIDE };
    const float dark = 4; /* keeps black from giving wild ratios */
    size_t pixels[SAMPLES], count = 0, misfits = 0;
    v3 seen[SAMPLES];
    float ratios[3][SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        size_t x = (2 * (i % SAMPLES_A_SIDE) + 1) * self->width / 2 / SAMPLES_A_SIDE;
        size_t y = (2 * (i / SAMPLES_A_SIDE) + 1) * self->height / 2 / SAMPLES_A_SIDE;
        pixels[count] = y * self->width + x;
        seen[count] = levels_of(frame_row(frame, y), x);
        v3 room = room_levels(self, pixels[count]);
        ratios[0][count] = (seen[count].x + dark) / (room.x + dark);
        ratios[1][count] = (seen[count].y + dark) / (room.y + dark);
        ratios[2][count] = (seen[count].z + dark) / (room.z + dark);
        count += self->covered[pixels[count]] == 0;
    }
    if (count < SAMPLES / 10)
        return true;
    float *gains[] = {&self->gain.x, &self->gain.y, &self->gain.z};
    for (size_t i = 0; i < 3; i++)
        *gains[i] = clampf(*gains[i] * quantile(ratios[i], count, 0.5f), 0.02f, 50);
    for (size_t i = 0; i < count; i++) {
        v3 change = v3_sub(seen[i], room_levels(self, pixels[i]));
        misfits += v3_dot(change, change) > tolerance_at(self, pixels[i], rules);
    }
    return misfits < count / 2 || count < SAMPLES / 2;
}

static inline void color_row_lanes(const color_room *given, const color_rules *given_rules,
                                   const uint8_t *row, size_t first, uint8_t *nearness) {
    const color_room self = *given;
    const color_rules rules = *given_rules;
    INDEPENDENT_PASSES for (size_t x = 0; x < self.width; x++) {
        size_t pixel = first + x;
        v3 seen = levels_of(row, x), room = room_levels(&self, pixel), change = v3_sub(seen, room);
        float distance = v3_dot(change, change), tolerance = tolerance_at(&self, pixel, &rules);
        float brightness = v3_dot(seen, room) / (v3_dot(room, room) + 1);
        v3 tint = v3_step(seen, room, -brightness);
        float differs = distance > tolerance ? 1.0f : 0.0f;
        int dimmed = (brightness >= rules.shadow) & (brightness < 1);
        float shaded = (float)(dimmed & (v3_dot(tint, tint) < 0.12f * tolerance));
        float covered = differs * (self.covered[pixel] + rules.seconds);
        float clear_rate = (1 - differs) * rules.rate;
        set_room_levels(&self, pixel,
                        v3_step(room, change, covered >= rules.absorb_seconds ? 1 : clear_rate));
        self.variance[pixel] += clear_rate * (distance - self.variance[pixel]);
        self.covered[pixel] = covered;
        nearness[x] = (uint8_t)(int32_t)(differs * (1 - shaded) * MIDDLING_NEARNESS);
    }
}
static void color_row(isa instructions, const color_room *self, const color_rules *rules, const uint8_t *row,
                      size_t first, uint8_t *nearness);
VECTORISED(color_row,
           (const color_room *self, const color_rules *rules, const uint8_t *row, size_t first,
            uint8_t *nearness),
           (self, rules, row, first, nearness))

static bool is_learning(const color_room *self, const fauna_tracker_settings *settings) {
    return settings->learn_seconds == 0 || self->age < (double)settings->learn_seconds;
}

void color_room_see(color_room *self, isa instructions, const fauna_frame *frame,
                    const fauna_tracker_settings *settings, double seconds, uint8_t *nearness) {
    color_rules rules = {.contrast = 3 * squared(255 * settings->contrast),
                         .sigmas = squared(settings->sigmas),
                         .shadow = settings->shadow,
                         .seconds = (float)fmin(fmax(seconds, 1e-4), 1),
                         .absorb_seconds = INFINITY};
    if (!self->frame_count || (!follow_light(self, frame, &rules) && is_learning(self, settings)))
        start_from(self, frame);
    if (is_learning(self, settings)) {
        rules.rate = maxf(1 - expf(-rules.seconds / settings->adapt_seconds), 1 / (float)self->frame_count++);
        rules.absorb_seconds = settings->absorb_seconds;
        self->age += (double)rules.seconds;
    }
    for (size_t y = 0; y < self->height; y++)
        color_row(instructions, self, &rules, frame_row(frame, y), y * self->width,
                  &nearness[y * self->width]);
}

/* By how much the room changes across a run's end, less twice what the frame does. */
static float ghostliness(const color_room *self, const uint8_t *row, size_t y, size_t inside,
                         size_t outside) {
    size_t first = y * self->width;
    return v3_distance(room_levels(self, first + inside), room_levels(self, first + outside)) -
           2 * v3_distance(levels_of(row, inside), levels_of(row, outside));
}

void color_room_lay_ghosts(color_room *self, const fauna_frame *frame, const run_list *presence,
                           const fauna_tracker_settings *settings, double seconds) {
    const size_t reach = 2;
    float hastening = settings->absorb_seconds * (float)fmin(seconds, 1) / GHOST_SECONDS;
    for (size_t i = 0; i < presence->count && is_learning(self, settings); i++) {
        pixel_run run = presence->runs[i];
        const uint8_t *row = frame_row(frame, run.y);
        size_t inset = run.end - run.start > 3 ? 1 : 0;
        bool has_left = run.start >= reach, has_right = run.end + reach <= self->width;
        if ((has_left || has_right) &&
            (!has_left || ghostliness(self, row, run.y, run.start + inset, run.start - reach) > 0) &&
            (!has_right || ghostliness(self, row, run.y, run.end - 1 - inset, run.end - 1 + reach) > 0))
            for (size_t x = run.start; x < run.end; x++)
                self->covered[run.y * self->width + x] += hastening;
    }
}
