#include "support/bird_story.h"

/* It runs at the least size and only its pictures are larger, so each of them also follows a resize. */
enum { WIDTH = 320, HEIGHT = 180, U_A_PIXEL = 2, LEAST_WIDTH = 64, LEAST_HEIGHT = 36 };

shot shots[SHOT_COUNT];

static const mime MIMES[CAST] = {
    {BLOCK, 0.36f, 0.45f, 0.6f, 12, .arms = 2, .tempo = 1.5f, .flails_from = 4.4f, .freezes = 7.73f},
    {BLOCK, 0.68f, 0.42f, 0.6f, 11, .nearness = 1},
    {BLOCK, 0.92f, 0.4f, 0.6f, 12},
    {BLOCK, 0.25f, 0.4f, 14, 17, .speed = 0.15f}};

static v2 place_of(float u, float v) {
    return V2((u - 0.5f) * WIDTH * U_A_PIXEL, (v - 0.5f) * HEIGHT * U_A_PIXEL);
}

static void play_until(rehearsal *stage, float seconds) {
    stage->width = LEAST_WIDTH;
    stage->height = LEAST_HEIGHT;
    while (rehearsal_seconds(stage) < seconds - 0.01f)
        rehearsal_step(stage);
}

image picture_of(const rehearsal *stage) {
    image picture;
    require(image_create(&picture, stage->width, stage->height, NULL) &&
            plate_read(stage->picture, &picture, NULL));
    return picture;
}

static void shoot(rehearsal *stage, float seconds, shot *into) {
    play_until(stage, seconds);
    stage->width = WIDTH;
    stage->height = HEIGHT;
    rehearsal_step(stage);
    *into = (shot){picture_of(stage), .lock = rehearsal_probe(stage, FROM_B, 0, 3).g};
    for (size_t slot = 0; slot < CAST; slot++) {
        texel edges = rehearsal_probe(stage, FROM_BLOBS, slot, 0),
              move = rehearsal_probe(stage, FROM_BLOBS, slot, 1);
        size_t who = seconds > MIMES[WALKER].enters ? WALKER
                     : edges.r < 0.4f               ? FLAILER
                     : edges.r < 0.8f               ? BYSTANDER
                                                    : AT_THE_SIDE;
        if (edges.a > 0) {
            into->boxes[who] = (span){place_of(edges.r, edges.g), place_of(edges.b, edges.a)};
            into->centers[who] = place_of(move.r, move.g);
        }
    }
}

void play_story(void) {
    /* From STRUCK to TICKED they are counted from the strike. */
    static const float TIMES[SHOT_COUNT] = {0.5f, 0.66f, 0.86f, 2.4f,  3.7f,  4.16f, 5.5f,  6.8f,  0.3f,
                                            2,    2.46f, 3.8f,  11.1f, 11.6f, 12.2f, 16.5f, 19.2f, 22};
    rehearsal stage = rehearsal_open(FAUNA_SETUPS "/hunter_bird", LEAST_WIDTH, LEAST_HEIGHT);
    memcpy(stage.mimes, MIMES, sizeof MIMES);
    float strike = 0;
    for (int i = 0; i < SHOT_COUNT; i++) {
        while (i == STRUCK && rehearsal_probe(&stage, FROM_B, 0, 3).b > 0) {
            strike = rehearsal_seconds(&stage);
            require(strike < 7.3f);
            play_until(&stage, strike + 1.0f / PICTURES_A_SECOND);
        }
        shoot(&stage, TIMES[i] + (i >= STRUCK && i <= TICKED ? strike : 0), &shots[i]);
    }
    rehearsal_close(&stage);
}

void forget_story(void) {
    for (size_t i = 0; i < SHOT_COUNT; i++)
        free(shots[i].picture.pixels);
}

v3 levels_at(int which, v2 place) {
    size_t x = (size_t)clampf(place.x / U_A_PIXEL + WIDTH / 2.0f, 0, WIDTH - 1);
    size_t y = (size_t)clampf(HEIGHT / 2.0f - place.y / U_A_PIXEL, 0, HEIGHT - 1);
    return pixel_levels(image_pixel(&shots[which].picture, x, y));
}

tally look(int which, span part, colour *wanted) {
    tally found = {.bounds = EMPTY_SPAN};
    v2 size = v2_scale(span_size(part), 1.0f / U_A_PIXEL);
    int columns = (int)size.x + 1, rows = (int)size.y + 1;
    bool was = false;
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns, column = i % columns;
        v2 place = v2_step(part.low, V2((float)column, (float)row), U_A_PIXEL);
        bool is = wanted(levels_at(which, place));
        found.count += is;
        found.runs += is && (!was || !column);
        found.bounds = is ? span_with(found.bounds, place) : found.bounds;
        was = is;
    }
    found.share = (float)found.count / (float)(rows * columns);
    return found;
}

float share_changed(int one, int other, span part) {
    int changed = 0;
    stream dice = stream_start(1, 104729, 0);
    for (int i = 0; i < 2000; i++) {
        float x = stream_between(&dice, part.low.x, part.high.x);
        v2 place = V2(x, stream_between(&dice, part.low.y, part.high.y));
        changed += v3_length(v3_sub(levels_at(one, place), levels_at(other, place))) > 60;
    }
    return (float)changed / 2000;
}
