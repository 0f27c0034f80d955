/* The contract of the records, on masks of rectangles. */
#include "support/visitors.h"

enum { EMPTY, TENTATIVE, CONFIRMED, COASTING, LOST };

typedef struct rig {
    fauna_tracker *tracker;
    canvas mask;
    double step;
    const fauna_visitors *seen;
    const fauna_records *records;
} rig;

static rig rig_of(size_t width, size_t height, double rate) {
    return (rig){tracker_of(NULL), canvas_of(width, height), 1 / rate};
}

static void rig_free(rig *self) {
    fauna_tracker_free(self->tracker);
    free(self->mask.pixels);
}

static void step(rig *self) {
    self->seen = see(self->tracker, canvas_frame(&self->mask), self->step);
    self->records = fauna_tracker_records(self->tracker, INFINITY);
}

static void run_for(rig *self, double seconds) {
    for (long i = lround(seconds / self->step); i > 0; i--)
        step(self);
}

static const float *texel(const rig *self, int slot, int row) {
    return self->records->texels[row][slot];
}

static int id_in(const rig *self, int slot) {
    return (int)texel(self, slot, 2)[0];
}

static int state_in(const rig *self, int slot) {
    return (int)texel(self, slot, 2)[1];
}

static void require_box(const float *found, fauna_box wanted) {
    require_near(found[0], wanted.left, 1e-6);
    require_near(found[1], wanted.bottom, 1e-6);
    require_near(found[2], wanted.right, 1e-6);
    require_near(found[3], wanted.top, 1e-6);
}

static fauna_box person_at(float left) {
    return (fauna_box){left, 0.1f, left + 0.06f, 0.6f};
}

static double sum_of_records(const rig *self) {
    double sum = 0;
    for (int i = 0; i < 3 * FAUNA_SLOTS * 4; i++)
        sum += (double)fabsf(texel(self, i / 4 % FAUNA_SLOTS, i / 4 / FAUNA_SLOTS)[i % 4]);
    return sum;
}

static void walk_in(rig *self, float speed) {
    for (int frame = 0; frame * self->step < 1.5; frame++) {
        double now = frame * self->step;
        canvas_clear(&self->mask);
        fauna_box drawn = canvas_fill(&self->mask, person_at(0.1f + speed * (float)now), 51);
        step(self);
        bool is_new = now < 0.399;
        require(id_in(self, 0) == 1 && state_in(self, 0) == (is_new ? TENTATIVE : CONFIRMED));
        require_box(texel(self, 0, 0), drawn);
        require_near(texel(self, 0, 2)[2], is_new ? now : now - 0.4, 1e-5);
        require_near(texel(self, 0, 2)[3], 0.2, 1e-6);
        require_near(texel(self, 0, 1)[1], (drawn.bottom + drawn.top) / 2, 1e-6);
    }
    require_near(texel(self, 0, 1)[2], speed, 0.25 * (double)speed);
    require_near(texel(self, 0, 1)[3], 0, 1e-5);
}

static void vanish(rig *self) {
    float left = texel(self, 0, 0)[0], speed = texel(self, 0, 1)[2];
    canvas_clear(&self->mask);
    for (int frame = 1; frame * self->step < 0.801; frame++) {
        step(self);
        require(state_in(self, 0) == COASTING && !self->seen->tracks[0].blob);
        require_near(texel(self, 0, 0)[0], (double)left + (double)speed * frame * self->step, 1e-5);
        require_near(texel(self, 0, 2)[2], (frame - 1) * self->step, 1e-5);
    }
    fauna_box last = self->seen->tracks[0].box;
    for (int frame = 0; frame * self->step < 0.999; frame++) {
        step(self);
        require(state_in(self, 0) == LOST && !self->seen->ended_count);
        require_box(texel(self, 0, 0), last);
        require(texel(self, 0, 1)[2] == 0 && texel(self, 0, 1)[3] == 0);
        require_near(texel(self, 0, 2)[2], frame * self->step, 1e-5);
    }
    step(self);
    require(self->seen->ended_count == 1 && self->seen->ended[0].id == 1 && sum_of_records(self) == 0);
    step(self);
    require(!self->seen->ended_count);
}

TEST(a_track_goes_through_every_state_at_any_rate_and_size) {
    const size_t sizes[][2] = {{480, 480}, {640, 480}, {333, 97}, {1280, 720}, {191, 400}};
    const double rates[] = {10, 15, 30};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(rates); i++) {
        rig self = rig_of(sizes[i / 3][0], sizes[i / 3][1], rates[i % 3]);
        step(&self);
        require(sum_of_records(&self) == 0);
        walk_in(&self, 0.3f);
        vanish(&self);
        rig_free(&self);
    }
}

TEST(a_tentative_track_just_goes) {
    rig self = rig_of(100, 100, 10);
    canvas_fill(&self.mask, person_at(0.5f), 255);
    run_for(&self, 0.3);
    canvas_clear(&self.mask);
    step(&self);
    require(sum_of_records(&self) == 0 && self.seen->ended_count == 1);
    rig_free(&self);
}

TEST(the_least_blob_is_500_pixels_at_480) {
    rig self = rig_of(480, 480, 10);
    canvas_fill(&self.mask, (fauna_box){0, 0, 20 / 480.0f, 25 / 480.0f}, 255);
    step(&self);
    require(self.seen->blob_count == 1 && self.seen->tracks[0].blob == self.seen->blobs);
    self.mask.pixels[(size_t)479 * 480] = 0;
    step(&self);
    require(self.seen->blob_count == 0);
    rig_free(&self);
}

TEST(centroid_and_velocity_go_half_way_at_10_hz_and_records_ease) {
    rig self = rig_of(100, 100, 10);
    canvas_fill(&self.mask, person_at(0.5f), 255);
    run_for(&self, 1);
    canvas_clear(&self.mask);
    canvas_fill(&self.mask, person_at(0.52f), 255);
    const fauna_track *track = see(self.tracker, canvas_frame(&self.mask), 0.1)->tracks;
    require_near(track->centroid.x, 0.54, 1e-6);
    require_near(track->velocity.x, 0.1, 1e-5);
    for (int frame = 1; frame <= 3; frame++) {
        self.records = fauna_tracker_records(self.tracker, 1 / 30.0f);
        double share = 1 - exp(-frame / 30.0 / 0.08);
        require_near(texel(&self, 0, 0)[0], 0.5 + 0.02 * share, 1e-6);
        require_near(texel(&self, 0, 1)[0], 0.53 + 0.01 * share, 1e-6);
        require_near(texel(&self, 0, 1)[2], 0.1, 1e-5);
    }
    rig_free(&self);
}

TEST(a_ninth_waits_for_the_lowest_free_slot) {
    for (int rate = 10; rate <= 30; rate += 5) {
        rig self = rig_of(200, 100, rate);
        for (int i = 0; i < 9; i++) {
            canvas_fill(&self.mask, person_at(0.9f - 0.11f * (float)i), 255);
            run_for(&self, 0.6);
        }
        require(count_in_state(self.seen, FAUNA_CONFIRMED) == 9 &&
                self.seen->tracks[8].slot == FAUNA_NO_SLOT);
        canvas_fill(&self.mask, person_at(0.9f - 0.11f * 5), 0);
        canvas_fill(&self.mask, person_at(0.9f - 0.11f * 2), 0);
        while (self.seen->track_count == 9) {
            require(id_in(&self, 2) == 3 && id_in(&self, 5) == 6);
            self.seen = see(self.tracker, canvas_frame(&self.mask), self.step);
            self.records = fauna_tracker_records(self.tracker, 0.01f);
        }
        const int ids[FAUNA_SLOTS] = {1, 2, 9, 4, 5, 0, 7, 8};
        for (int slot = 0; slot < FAUNA_SLOTS; slot++)
            require(id_in(&self, slot) == ids[slot]);
        require(state_in(&self, 2) == CONFIRMED);
        require_box(texel(&self, 2, 0), person_at(0.02f)); /* not eased from the one before */
        rig_free(&self);
    }
}

TEST(ids_wrap_at_999_and_skip_those_in_use) {
    rig self = rig_of(50, 20, 30);
    canvas_fill(&self.mask, person_at(0.1f), 255);
    run_for(&self, 1);
    for (int count = 0; count < 1005; count++) {
        canvas_fill(&self.mask, person_at(0.8f), 255);
        step(&self);
        require(id_in(&self, 0) == 1 && id_in(&self, 1) == 2 + count % 998);
        require(self.seen->tracks[1].serial == 2 + (uint64_t)count);
        canvas_fill(&self.mask, person_at(0.8f), 0);
        step(&self);
    }
    fauna_tracker_forget_visitors(self.tracker);
    step(&self);
    require(id_in(&self, 0) == 1 && state_in(&self, 0) == TENTATIVE);
    rig_free(&self);
}

TEST(a_merged_blob_is_shared_out) {
    rig self = rig_of(200, 100, 10);
    for (int frame = 0; frame < 40; frame++) {
        float gap = maxf(0.2f - 0.01f * (float)frame, 0);
        canvas_clear(&self.mask);
        canvas_fill(&self.mask, person_at(0.44f - gap), 255);
        canvas_fill(&self.mask, person_at(0.5f + gap), 255);
        step(&self);
    }
    require(self.seen->blob_count == 1 && count_in_state(self.seen, FAUNA_CONFIRMED) == 2);
    for (int slot = 0; slot < 2; slot++) {
        require(id_in(&self, slot) == slot + 1 && self.seen->tracks[slot].blob == self.seen->blobs);
        require_near(texel(&self, slot, 1)[0], 0.47 + 0.06 * slot, 0.02);
    }
    rig_free(&self);
}

TEST(the_texture_is_bottom_row_first) {
    const uint8_t nearness[] = {0, 10, 200, 0};
    uint8_t texels[16];
    fauna_body_rgba(&(fauna_body){2, 2, nearness}, texels);
    const uint8_t wanted[] = {255, 200, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 10, 0, 255};
    assert_memory_equal(texels, wanted, sizeof wanted);
}

TEST(bad_frames_and_settings_are_refused_and_change_nothing) {
    rig self = rig_of(100, 100, 10);
    canvas_fill(&self.mask, person_at(0.5f), 255);
    run_for(&self, 1);
    const fauna_detection nowhere = {NAN, 0, 1, 1, 1};
    const struct {
        fauna_frame frame;
        const char *words;
    } frames[] = {{{{9}, 1, 1, self.mask.pixels}, "kind"},
                  {{FAUNA_MASK_FRAME, 0, 1, self.mask.pixels}, "no pixels"},
                  {{FAUNA_MASK_FRAME, 1, 1}, "pixels"},
                  {{FAUNA_DEPTH_FRAME, 10, 10, self.mask.pixels, 18}, "stride"},
                  {{FAUNA_BOX_FRAME, 10, 10, NULL, 0, &nowhere, 1}, "not finite"}};
    for (size_t i = 0; i < COUNT_OF(frames); i++)
        require_refusal(fauna_tracker_update(self.tracker, &frames[i].frame, 0.1, &error), FAUNA_BAD_INPUT,
                        frames[i].words);
    fauna_frame tall = {FAUNA_MASK_FRAME, 1, 4097, self.mask.pixels};
    require_refusal(fauna_tracker_update(self.tracker, &tall, 0.1, &error), FAUNA_TOO_LARGE, "4096");
    require_refusal(fauna_tracker_update(self.tracker, &(fauna_frame){0}, (double)NAN, &error),
                    FAUNA_BAD_INPUT, "seconds");

    fauna_tracker_settings settings[4];
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        settings[i] = fauna_tracker_defaults();
    settings[0].range = (fauna_slab){3, 2};
    settings[1].coast_seconds = NAN;
    settings[2].crop.right = 0;
    settings[3].corners[2] = V2(0.1f, 0.1f);
    const char *const names[] = {"range", "coast_seconds", "crop", "corners"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        require_refusal(fauna_tracker_configure(self.tracker, &settings[i], &error), FAUNA_BAD_INPUT,
                        names[i]);
    step(&self);
    require(id_in(&self, 0) == 1 && state_in(&self, 0) == CONFIRMED);
    rig_free(&self);
}

RUN_TESTS(CASE(a_track_goes_through_every_state_at_any_rate_and_size), CASE(a_tentative_track_just_goes),
          CASE(the_least_blob_is_500_pixels_at_480),
          CASE(centroid_and_velocity_go_half_way_at_10_hz_and_records_ease),
          CASE(a_ninth_waits_for_the_lowest_free_slot), CASE(ids_wrap_at_999_and_skip_those_in_use),
          CASE(a_merged_blob_is_shared_out), CASE(the_texture_is_bottom_row_first),
          CASE(bad_frames_and_settings_are_refused_and_change_nothing))
