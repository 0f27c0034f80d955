#include "support/rehearsal.h"

enum { WIDTH = 64, HEIGHT = 36 };

static rehearsal stage;

/* Alone, or as the Body and the records of hunter_bird's mind. */
static void open_painter(bool with_mind) {
    const char *folder = with_mind ? "./hunted" : "./alone";
    write_tab(folder, "buffer_a.glsl", "@", "blob_painter.glsl");
    write_tab(folder, "image.glsl", "void mainImage(out vec4 color, in vec2 pixel) { color = vec4(0); }",
              NULL);
    write_tab(folder, "setup.json",
              with_mind
                  ? "{\"channels\": {\"buffer_a\": [\"A\", \"keyboard\"], \"buffer_b\": [\"B\", \"A\"]}}"
                  : "{\"channels\": {\"buffer_a\": [\"A\", \"keyboard\"]}}",
              NULL);
    if (with_mind) {
        write_tab(folder, "common.glsl", "@", "hunter_bird/common.glsl");
        write_tab(folder, "buffer_b.glsl", "@", "hunter_bird/buffer_b.glsl");
    }
    stage = rehearsal_open(folder, WIDTH, HEIGHT);
}

static void play(float seconds) {
    for (long i = lroundf(seconds * PICTURES_A_SECOND); i > 0; i--)
        rehearsal_step(&stage);
}

static void act(input_kind kind, int key, float x) {
    player_take(stage.show, (input){kind, key, .x = x, .y = 0.5f});
}

static texel record(size_t slot, size_t row) {
    return rehearsal_probe(&stage, FROM_A, slot, row);
}

static void require_state(size_t slot, int id, fauna_track_state wanted) {
    require_near(record(slot, 2).r, id, 0);
    require_near(record(slot, 2).g, wanted.id, 0);
}

static void require_empty(size_t slot) {
    for (size_t row = 0; row < 3; row++) {
        texel read = record(slot, row);
        require(read.r == 0 && read.g == 0 && read.b == 0 && read.a == 0);
    }
}

static texel body_at(float x) {
    return rehearsal_probe(&stage, FROM_A, (size_t)(x * WIDTH), HEIGHT / 2 + 2);
}

static void park_at(float x) {
    act(PRESS, MAIN_BUTTON, x);
    play(0.5f);
    act(PRESS, ' ', x);
    play(0.1f);
    act(RELEASE, ' ', x);
    act(RELEASE, MAIN_BUTTON, x);
    play(0.1f);
}

TEST(a_person_goes_through_the_trackers_states) {
    open_painter(false);
    play(0.1f);
    require_empty(0);
    act(PRESS, MAIN_BUTTON, 0.2f);
    play(0.3f);
    require_state(0, 1, FAUNA_TENTATIVE);
    for (int i = 1; i <= 30; i++) {
        act(MOVE, 0, 0.2f + 0.01f * (float)i);
        play(1.0f / PICTURES_A_SECOND);
    }
    require_state(0, 1, FAUNA_CONFIRMED);
    texel edges = record(0, 0), move = record(0, 1);
    require_near(move.r, 0.49, 0.02);
    require_near(move.b, 0.3, 0.02);
    require(edges.r < move.r && move.r < edges.b);
    require_near(edges.a - edges.g, 0.5, 0.01);
    require(body_at(move.r).r == 1 && body_at(edges.r - 0.04f).r == 0 && body_at(edges.b + 0.04f).r == 0);

    act(RELEASE, MAIN_BUTTON, 0.5f);
    play(0.7f);
    require_state(0, 1, FAUNA_COASTING);
    require_near(record(0, 1).r, move.r + 0.7f * move.b, 0.015);
    require(body_at(record(0, 1).r).r == 0);
    play(0.3f);
    edges = record(0, 0);
    play(0.7f);
    require_state(0, 1, FAUNA_LOST);
    require(record(0, 1).b == 0 && record(0, 0).r == edges.r);
    play(0.3f);
    require_empty(0);

    act(PRESS, MAIN_BUTTON, 0.5f);
    play(0.2f);
    require_state(0, 2, FAUNA_TENTATIVE);
    act(RELEASE, MAIN_BUTTON, 0.5f);
    play(0.1f);
    require_empty(0);
    rehearsal_close(&stage);
}

TEST(people_are_parked_near_or_far_and_sent_away) {
    open_painter(false);
    park_at(0.3f);
    act(PRESS, KEY_SHIFT, 0);
    park_at(0.7f);
    act(RELEASE, KEY_SHIFT, 0);
    play(2);
    require_state(0, 1, FAUNA_CONFIRMED);
    require_state(1, 2, FAUNA_CONFIRMED);
    require(body_at(0.3f).r == 1 && body_at(0.7f).g > body_at(0.3f).g + 0.3f);
    require_near(body_at(0.7f).g, record(1, 2).a, 0.001);
    act(PRESS, 'c', 0);
    play(2);
    require_empty(0);
    require_empty(1);
    rehearsal_close(&stage);
}

TEST(hunter_bird_strikes_a_painted_flailer_and_not_a_bystander) {
    open_painter(true);
    park_at(0.3f);
    act(PRESS, 'f', 0);
    park_at(0.7f);
    act(RELEASE, 'f', 0);
    play(4.2f - 0.7f);
    require_near(rehearsal_probe(&stage, FROM_B, 0, 3).a, 2, 0);
    rehearsal_close(&stage);
}

RUN_TESTS(CASE(a_person_goes_through_the_trackers_states), CASE(people_are_parked_near_or_far_and_sent_away),
          CASE(hunter_bird_strikes_a_painted_flailer_and_not_a_bystander))
