/* Each scene is played at once to hunter_bird's mind and to the live creature's, and both must pass. */
#include "stage/creature/hunt.h"
#include "support/rehearsal.h"

enum { SHADER, CREATURE, MINDS, MOST_FRAMES = 40 * PICTURES_A_SECOND, PAUSED_FRAME = 45 };
static const char *const MIND_NAMES[MINDS] = {"the shader", "hunt.c"};

typedef struct thought {
    int target; /* an id, or 0 */
    float lock, since_strike;
    int last_struck;
} thought;

typedef struct diary {
    thought thoughts[MOST_FRAMES];
    float nearly_locked; /* when; the strike itself may wait for the next swing */
    size_t strike_count;
    float strikes[MOST_MIMES];
    int struck[MOST_MIMES];
} diary;

static struct {
    rehearsal stage;
    fauna_tracker *tracker;
    hunt creature;
    diary diaries[MINDS];
    fauna_records records[MOST_FRAMES];
} the;

#define EACH_MIND(mind) for (const diary *(mind) = the.diaries; (mind) < the.diaries + MINDS; (mind)++)

#define require_of(mind, condition) ((condition) ? (void)0 : blame(mind, #condition, __LINE__))

static _Noreturn void blame(const diary *mind, const char *condition, int line) {
    const mime *first = the.stage.mimes;
    fail_at(__FILE__, line,
            "%s is false of %s, with %zu strikes from %.2f s, at frame %d, %zu wide. The first mime has "
            "build %d, "
            "height %g, speed %g, stride %g and %d arms at %g Hz",
            condition, MIND_NAMES[mind - the.diaries], mind->strike_count, (double)mind->strikes[0],
            the.stage.frame, the.stage.width, first->build, (double)first->height, (double)first->speed,
            (double)first->stride, first->arms, (double)first->tempo);
}

static int frame_at(float seconds) {
    return (int)lroundf(seconds * PICTURES_A_SECOND);
}

static int id_in(int slot, int frame) {
    return slot < 0 ? 0 : (int)the.records[frame].texels[2][slot][0];
}

static int state_in(int slot, int frame) {
    return (int)the.records[frame].texels[2][slot][1];
}

/* What must hold in every frame of every scene is checked here. */
static void note(diary *mind, int frame, int slot, thought now) {
    now.target = id_in(slot, frame);
    mind->thoughts[frame] = now;
    require_of(mind, slot < 0 || state_in(slot, frame) == FAUNA_CONFIRMED.id ||
                         state_in(slot, frame) == FAUNA_COASTING.id);
    require_of(mind, now.lock >= 0 && now.lock <= 1 && now.since_strike <= 30);
    if (now.lock > 0.9f && mind->nearly_locked == 0)
        mind->nearly_locked = (float)frame / PICTURES_A_SECOND;
    if (now.since_strike == 0) {
        require_of(mind, mind->strike_count < MOST_MIMES);
        mind->strikes[mind->strike_count] = (float)frame / PICTURES_A_SECOND;
        mind->struck[mind->strike_count++] = now.last_struck;
    }
    for (size_t i = 0; i < mind->strike_count; i++)
        require_of(mind, now.target != mind->struck[i]);
}

static void step(float creature_seconds) {
    int frame = the.stage.frame;
    require(frame < MOST_FRAMES);
    if (rehearsal_step(&the.stage))
        see(the.tracker, canvas_frame(&the.stage.mask), (double)PICTURES_A_MASK / PICTURES_A_SECOND);
    the.records[frame] = *fauna_tracker_records(the.tracker, 1.0f / PICTURES_A_SECOND);
    hunt *own = &the.creature;
    int struck = hunt_step(own, &the.records[frame], (float)the.stage.width / (float)the.stage.height,
                           creature_seconds);
    require(id_in(struck, frame) == (own->since_strike == 0 ? own->last_struck : 0));
    note(&the.diaries[CREATURE], frame, own->target,
         (thought){0, own->lock, own->since_strike, own->last_struck});
    texel read = rehearsal_probe(&the.stage, FROM_B, 0, 3);
    note(&the.diaries[SHADER], frame, (int)read.r - 1, (thought){0, read.g, read.b, (int)read.a});
}

static void play_until(float seconds) {
    while (the.stage.frame < frame_at(seconds))
        step(1.0f / PICTURES_A_SECOND);
}

/* Empties the room at a stroke, which costs far less than loading the Setup again. Screens take turns at
 * being square and wide. */
static void begin(const mime *mimes, size_t count) {
    for (int i = 0; i < 3; i++) {
        require(player_see(the.stage.show, &(fauna_frame){0}, 2, NULL));
        see(the.tracker, (fauna_frame){0}, 2);
    }
    memset(the.stage.mimes, 0, sizeof the.stage.mimes);
    memcpy(the.stage.mimes, mimes, count * sizeof *mimes);
    memset(the.diaries, 0, sizeof the.diaries);
    the.stage.frame = the.stage.blind_frame = 0;
    the.stage.width = the.stage.width == 16 ? 9 : 16;
}

static void play(mime alone, float seconds) {
    begin(&alone, 1);
    play_until(seconds);
}

/* With no picture, which the mind does not read, and so with no room for the map of notes. */
static void open_minds(const char *mind_text) {
    write_tab("mind", "common.glsl", "@", "hunter_bird/common.glsl");
    write_tab("mind", "buffer_b.glsl", mind_text, "hunter_bird/buffer_b.glsl");
    write_tab("mind", "image.glsl", "void mainImage(out vec4 color, in vec2 pixel) { color = vec4(0); }",
              NULL);
    write_tab("mind", "setup.json", "{\"channels\": {\"buffer_b\": [\"B\", \"blobs\"], \"image\": []}}",
              NULL);
    the.stage = rehearsal_open("./mind", 16, 9);
    the.tracker = tracker_of(NULL);
    the.creature = hunt_start();
}

static void close_minds(void) {
    rehearsal_close(&the.stage);
    fauna_tracker_free(the.tracker);
}

static mime flailer(mime_build build, float x, int arms) {
    return (mime){build, x, 0.5f, .arms = arms, .tempo = 1.5f};
}

static void require_one_strike_after(float start) {
    EACH_MIND(mind)
    require_of(mind, mind->strike_count == 1 && mind->strikes[0] >= start + 2.4f &&
                         mind->strikes[0] <= start + 4.2f);
    require_near(the.diaries[SHADER].nearly_locked, the.diaries[CREATURE].nearly_locked, 0.11);
}

static void require_no_strike(void) {
    EACH_MIND(mind)
    require_of(mind, mind->strike_count == 0);
}

TEST(flailers_of_any_build_size_and_tempo_are_struck_in_time) {
    for (int i = 0; i < MIME_BUILDS * 2 * 3 * 2; i++) {
        mime one = {(mime_build)(i % 3), 0.5f, i / 18 ? 0.65f : 0.3f, .arms = 1 + i / 3 % 2,
                    .tempo = (float)(1 + i / 6 % 3)};
        play(one, 4.3f);
        require_one_strike_after(0);
    }
}

TEST(one_who_sways_as_they_flail_is_struck_in_time) {
    for (mime_build build = ROUNDED; build < MIME_BUILDS; build++) {
        play((mime){build, 0.5f, 0.55f, .arms = 2, .tempo = 1.5f, .sway = 0.06f}, 4.3f);
        require_one_strike_after(0);
    }
}

TEST(one_who_stands_or_walks_first_is_struck_in_time) {
    for (mime_build build = ROUNDED; build < MIME_BUILDS; build++)
        for (int pace = 0; pace < 3; pace++) {
            mime one = flailer(build, 0.2f, 1 + pace % 2);
            one.speed = 0.15f * (float)pace;
            one.stride = 0.7f;
            one.stops = one.flails_from = 1.8f;
            play(one, 6.1f);
            require_one_strike_after(1.8f);
        }
}

TEST(a_flailer_is_struck_once_and_the_timer_runs_true_to_30) {
    play(flailer(ROUNDED, 0.5f, 2), 35);
    require_one_strike_after(0);
    EACH_MIND(mind) {
        require_of(mind, mind->struck[0] == id_in(0, 0));
        for (int frame = frame_at(mind->strikes[0]), since = 0; frame < the.stage.frame; frame++, since++)
            require_near(mind->thoughts[frame].since_strike, minf((float)since / PICTURES_A_SECOND, 30),
                         0.05);
    }
}

TEST(walkers_are_watched_and_never_struck) {
    const float speeds[] = {0.03f, 0.06f, 0.12f, 0.25f, 0.5f}, strides[] = {0.15f, 0.5f, 1};
    for (int i = 0; i < MIME_BUILDS * 5 * 3; i++) {
        float speed = speeds[i / 3 % 5], way = i % 2 ? 1 : -1, seconds = minf(0.9f / speed, 6);
        play((mime){(mime_build)(i % 3), 0.5f - 0.45f * way, 0.5f, .speed = way * speed,
                    .stride = strides[i / 15]},
             seconds);
        require_no_strike();
        EACH_MIND(mind) {
            /* A lock that is not rising would not close on a longer walk either. */
            const thought *last = &mind->thoughts[the.stage.frame - 1];
            require_of(mind, last->lock < 0.1f && (speed < 0.05f || last->target == id_in(0, 0)));
        }
    }
}

TEST(pacers_are_never_struck) {
    const v2 paces[] = {{0.06f, 0.06f}, {0.06f, 0.25f}, {0.25f, 0.3f}}; /* beat and speed */
    for (int i = 0; i < MIME_BUILDS * 3; i++) {
        play((mime){(mime_build)(i % 3), 0.5f, 0.5f, .speed = paces[i / 3].y, .beat = paces[i / 3].x,
                    .stride = 0.6f},
             12);
        require_no_strike();
        EACH_MIND(mind)
        require_of(mind, mind->thoughts[the.stage.frame - 1].lock < 0.4f);
    }
}

TEST(a_flailer_takes_the_reticle_from_a_walker) {
    for (mime_build build = ROUNDED; build < MIME_BUILDS; build++) {
        mime both[] = {{build, 0.25f, 0.4f, .speed = 0.25f, .beat = 0.15f, .stride = 0.9f},
                       flailer(build, 0.76f, 2)};
        both[1].enters = 0.5f;
        both[1].flails_from = 2;
        begin(both, 2);
        play_until(6.3f);
        require_one_strike_after(2);
        EACH_MIND(mind) {
            require_of(mind, mind->thoughts[frame_at(2)].target == id_in(0, 0));
            require_of(mind, mind->thoughts[frame_at(4)].target == id_in(1, frame_at(2)));
            require_of(mind, mind->struck[0] == id_in(1, frame_at(2)));
        }
    }
}

TEST(a_missed_frame_costs_neither_target_nor_lock) {
    const int missed = frame_at(2);
    mime one = flailer(STICK, 0.5f, 1);
    begin(&one, 1);
    the.stage.blind_frame = missed;
    play_until(4.3f);
    require(state_in(0, missed) == FAUNA_COASTING.id);
    require_one_strike_after(0);
    EACH_MIND(mind)
    for (const thought *now = &mind->thoughts[missed]; now < &mind->thoughts[missed + 15]; now++)
        require_of(mind, now->target == id_in(0, 0) && now->lock > 0.3f && now->lock >= now[-1].lock);
}

TEST(freezing_shakes_it_off_even_with_a_shiver) {
    for (int i = 0; i < 6; i++) {
        mime one = flailer(i < 3 ? (mime_build)i : BLOCK, 0.5f, 2);
        one.freezes = i < 3 ? 2.6f : 2;
        one.shiver = i < 3 ? 0 : 8;
        one.shivers_in_step = i == 4;
        one.height = i == 5 ? 0.25f : 0.5f;
        play(one, 9);
        require_no_strike();
        EACH_MIND(mind) {
            require_of(mind, mind->thoughts[frame_at(2)].lock > 0.3f);
            for (int frame = frame_at(2 + 5); frame < the.stage.frame; frame++)
                require_of(mind, !mind->thoughts[frame].target && mind->thoughts[frame].lock == 0);
        }
    }
}

TEST(one_who_is_never_confirmed_is_never_the_target) {
    mime glimpses[MOST_MIMES];
    for (int i = 0; i < MOST_MIMES; i++) {
        glimpses[i] = flailer(BLOCK, 0.5f, 2);
        glimpses[i].enters = 0.5f * (float)i;
        glimpses[i].leaves = glimpses[i].enters + 0.35f;
    }
    begin(glimpses, MOST_MIMES);
    play_until(4);
    require(state_in(0, frame_at(3.8f)) == FAUNA_TENTATIVE.id);
    EACH_MIND(mind)
    for (int frame = 0; frame < the.stage.frame; frame++)
        require_of(mind, !mind->thoughts[frame].target);
}

TEST(a_newcomer_in_a_struck_slot_is_struck_too) {
    mime both[] = {flailer(ROUNDED, 0.3f, 2), flailer(ROUNDED, 0.7f, 1)};
    both[0].leaves = 4.5f;
    both[1].enters = 7;
    begin(both, 2);
    play_until(11.3f);
    EACH_MIND(mind) {
        require_of(mind, mind->strike_count == 2 && mind->strikes[1] >= 7 + 2.4f);
        require_of(mind, mind->struck[1] == id_in(0, frame_at(8)) && mind->struck[1] != mind->struck[0]);
    }
}

TEST(two_flailers_are_each_struck_once) {
    begin((mime[]){flailer(STICK, 0.25f, 2), flailer(ROUNDED, 0.75f, 1)}, 2);
    play_until(10);
    EACH_MIND(mind)
    require_of(mind, mind->strike_count == 2 && mind->struck[0] != mind->struck[1]);
}

TEST(the_struck_stay_ignored_after_crossing_behind_another) {
    for (mime_build build = ROUNDED; build < MIME_BUILDS; build++) {
        mime *crosser = the.stage.mimes,
             both[] = {flailer(build, 0.2f, 2), {BLOCK, 0.5f, 0.62f, .enters = 0.2f}};
        both[0].nearness = 90;
        begin(both, 2);
        play_until(4);
        *crosser = (mime){build, 0.2f, 0.5f, 4, .speed = 0.2f, 7, .stride = 0.7f, 2, 1.5f, 7, .nearness = 90};
        play_until(12);
        require_one_strike_after(0);
        require_near(the.records[the.stage.frame - 1].texels[1][0][0], 0.8, 0.03);
        EACH_MIND(mind)
        require_of(mind, mind->struck[0] == id_in(0, the.stage.frame - 1));
    }
}

/* The player caps its steps, so the pause is written into the tab. */
TEST(a_pause_of_200_seconds_changes_little) {
    close_minds();
    open_minds("#define iTimeDelta (iFrame == 45 ? 200.0 : iTimeDelta)\n@");
    play(flailer(ROUNDED, 0.5f, 2), (float)PAUSED_FRAME / PICTURES_A_SECOND);
    step(200);
    play_until(4.3f);
    require_one_strike_after(0);
    EACH_MIND(mind) {
        const thought *after = &mind->thoughts[PAUSED_FRAME];
        require_of(mind, mind->thoughts[0].since_strike == 30 && mind->thoughts[0].last_struck == 0);
        require_of(mind, after->target == id_in(0, 0));
        require_near(after->lock - after[-1].lock, 0.12, 0.03);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {CASE(flailers_of_any_build_size_and_tempo_are_struck_in_time),
                                       CASE(one_who_sways_as_they_flail_is_struck_in_time),
                                       CASE(one_who_stands_or_walks_first_is_struck_in_time),
                                       CASE(a_flailer_is_struck_once_and_the_timer_runs_true_to_30),
                                       CASE(walkers_are_watched_and_never_struck),
                                       CASE(pacers_are_never_struck),
                                       CASE(a_flailer_takes_the_reticle_from_a_walker),
                                       CASE(a_missed_frame_costs_neither_target_nor_lock),
                                       CASE(freezing_shakes_it_off_even_with_a_shiver),
                                       CASE(one_who_is_never_confirmed_is_never_the_target),
                                       CASE(a_newcomer_in_a_struck_slot_is_struck_too),
                                       CASE(two_flailers_are_each_struck_once),
                                       CASE(the_struck_stay_ignored_after_crossing_behind_another),
                                       CASE(a_pause_of_200_seconds_changes_little)};
    open_minds("@");
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    close_minds();
    return failures;
}
