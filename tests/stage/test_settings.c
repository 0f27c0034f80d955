#include "io/file.h"
#include "stage/setting_json.h"
#include "stage/settings.h"
#include "support/hearing.h"
#include "support/testing.h"

#include <unistd.h>

/* NULL is no such file. */
static void lay_out(const char *shared, const char *local) {
    unlink("stage.json");
    unlink("stage.local.json");
    if (shared)
        write_text("stage.json", shared);
    if (local)
        write_text("stage.local.json", local);
}

static stage_settings read_from(const char *path) {
    stage_settings settings = stage_defaults();
    fauna_error error;
    if (!stage_settings_read(&settings, path, listen_afresh(), &error))
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return settings;
}

static size_t count_changes(const stage_settings *settings, stage_settings from) {
    size_t count = 0;
    for (size_t i = 0; stage_setting(i); i++)
        count += setting_differs(stage_setting(i), settings, &from);
    return count;
}

TEST(with_no_file_they_are_the_defaults) {
    lay_out(NULL, NULL);
    stage_settings settings = read_from(NULL);
    require(settings.fps == 30 && settings.render_scale == 0.5f && !heard_count());
    require(!count_changes(&settings, (stage_settings){fauna_tracker_defaults(), 30, 0.5f, 0.2f}));
}

TEST(the_local_file_lies_over_the_shared_one) {
    lay_out("{\"version\": 1, \"fps\": 60, \"range\": [0.5, 3], \"mirror\": true}",
            "{\"range\": [2, 5], \"tilt\": 30, \"fps\": null}");
    stage_settings settings = read_from(NULL);
    require(settings.fps == 60 && settings.tracker.mirror && count_changes(&settings, stage_defaults()) == 4);
    require(settings.tracker.range.nearest == 2 && settings.tracker.range.farthest == 5);
    require_near(settings.tracker.tilt, M_PI / 6, 1e-6);
    lay_out(NULL, "{\"fps\": 12}");
    require(read_from(NULL).fps == 12);
}

TEST(a_named_file_and_its_twin_replace_the_usual_two) {
    lay_out("{\"mirror\": true}", "{\"sigmas\": 9}");
    write_text("hall.json", "{\"fps\": 20, \"render_scale\": 1}");
    write_text("hall.local.json", "{\"fps\": 24}");
    stage_settings settings = read_from("hall.json");
    require(settings.fps == 24 && settings.render_scale == 1 &&
            count_changes(&settings, stage_defaults()) == 2);
    require_refusal(stage_settings_read(&settings, "attic.json", (warnings){0}, &error), FAUNA_SYSTEM_ERROR,
                    "attic.json");
}

TEST(a_file_is_read_as_people_save_it) {
    lay_out("\xEF\xBB\xBF{\r\n\"FPS\": 25,\r\n\"_why\": \"a comment\", \"slabs\": [1, 2, 3, 3.5],\r\n"
            "\"miror\": true}\r\n",
            NULL);
    stage_settings settings = read_from(NULL);
    require(settings.fps == 25 && settings.tracker.slabs[1].farthest == 3.5f && !settings.tracker.mirror);
    require(heard_count() == 1);
    assert_string_equal(last_heard(),
                        "stage.json: unknown key \"miror\" is ignored. Did you mean \"mirror\"?");
}

TEST(a_bad_file_is_named_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"{\"version\": 2}", "stage.local.json: \"version\" is 2"},
        {"{\n\"fps\": 30,\n}", "stage.local.json: line 3"},
        {"[1]", "must hold an object"},
        {"{\"fps\": \"30\"}", "stage.local.json: \"fps\" must be a number"},
        {"{\"fps\": 0}", "stage.local.json: \"fps\" has 0, but must be from 1 to 240"},
        {"{\"fps\": 20, \"Fps\": 30}", "are the same key"},
        {"{\"mirror\": 1}", "must be true or false"},
        {"{\"range\": [1000, 4000]}", "must be from 0 to 30"},
        {"{\"range\": [4, 1]}", "give the nearer first"},
        {"{\"range\": 4}", "a list of 2 numbers"},
        {"{\"slabs\": [1, 2, 3]}", "up to 4 pairs"},
        {"{\"slabs\": [[1, 2], 3]}", "up to 4 pairs"},
        {"{\"slabs\": [1, 2, 1, 2, 1, 2, 1, 2, 1, 2]}", "up to 4 pairs"},
        {"{\"corners\": [[0, 0], [1, 0]]}", "four points"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        lay_out("{\"sigmas\": 5}", CASES[i][0]);
        stage_settings settings = stage_defaults();
        require_refusal(stage_settings_read(&settings, NULL, (warnings){0}, &error), FAUNA_BAD_INPUT,
                        CASES[i][1]);
        require(!count_changes(&settings, stage_defaults()));
    }
}

static stage_settings with_every_kind_typed(void) {
    static const char *const TYPED[] = {"Mirror=TRUE",   "range=0.5,3.25", "slabs=[[1, 2], [2.5, 3]]",
                                        "tilt = -12.5 ", "fps=60",         "osc_confirmed_only = true"};
    stage_settings settings = stage_defaults();
    for (size_t i = 0; i < COUNT_OF(TYPED); i++)
        require(stage_settings_assign(&settings, TYPED[i], NULL));
    require(count_changes(&settings, stage_defaults()) == COUNT_OF(TYPED));
    return settings;
}

TEST(every_kind_can_be_typed) {
    stage_settings settings = with_every_kind_typed();
    require(settings.tracker.mirror && settings.osc_confirmed_only && settings.fps == 60);
    require(settings.tracker.range.farthest == 3.25f && settings.tracker.slabs[1].nearest == 2.5f);
    require_near(settings.tracker.tilt, -12.5 * M_PI / 180, 1e-6);
    require(stage_settings_assign(&settings, "slabs=", NULL) && settings.tracker.slabs[0].farthest == 0);
}

TEST(a_mistyped_one_changes_nothing) {
    static const char *const CASES[][2] = {{"mirror", "NAME=VALUE"},      {"rnage=1,2", "'range'"},
                                           {"mirror=1", "true or false"}, {"margin=0,05", "one number"},
                                           {"fps=", "one number"},        {"fps=nan", "one number"},
                                           {"fps=30fps", "one number"},   {"range=1-3", "commas"},
                                           {"range=2", "list of 2"},      {"tilt=90", "-60 to 60 degrees"}};
    stage_settings settings = stage_defaults();
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        require_refusal(stage_settings_assign(&settings, CASES[i][0], &error), FAUNA_BAD_INPUT, CASES[i][1]);
    require(!count_changes(&settings, stage_defaults()));
}

TEST(what_is_saved_comes_back) {
    lay_out(NULL, NULL);
    stage_settings settings = with_every_kind_typed(), usual = stage_defaults();
    require(stage_settings_save(&settings, &usual, NULL, NULL) && !file_exists("stage.json"));
    require(!count_changes(&settings, read_from(NULL)) && !heard_count());
}

TEST(saving_writes_only_the_changes_and_keeps_the_rest) {
    lay_out("{\"fps\": 60}", "{\"_note\": \"by the door\", \"SIGMAS\": 5, \"later\": 1}");
    stage_settings before = read_from(NULL), after = before;
    after.tracker.sigmas = 6;
    after.tracker.margin = 0.05f;
    require(stage_settings_save(&after, &before, NULL, NULL));
    char *local = read_bytes("stage.local.json", NULL), *shared = read_bytes("stage.json", NULL);
    assert_string_equal(local, "{\n  \"_note\": \"by the door\",\n  \"SIGMAS\": 6,\n  \"later\": 1,\n"
                               "  \"version\": 1,\n  \"margin\": 0.05\n}\n");
    assert_string_equal(shared, "{\"fps\": 60}");
    free(local);
    free(shared);
}

TEST(saving_never_spoils_a_file) {
    stage_settings usual = stage_defaults(), wild = usual;
    wild.fps = 0;
    lay_out(NULL, NULL);
    require_refusal(stage_settings_save(&wild, &usual, NULL, &error), FAUNA_BAD_INPUT, "\"fps\" has 0");
    require_refusal(stage_settings_save(&usual, &usual, "-", &error), FAUNA_BAD_INPUT, "beside a file");
    require(!file_exists("stage.local.json"));
    lay_out(NULL, "{\"version\": 2}");
    require_refusal(stage_settings_save(&usual, &usual, NULL, &error), FAUNA_BAD_INPUT, "newer fauna");
    lay_out(NULL, "{\"fps\": ");
    require_refusal(stage_settings_save(&usual, &usual, NULL, &error), FAUNA_BAD_INPUT, "not valid JSON");
}

RUN_TESTS(CASE(with_no_file_they_are_the_defaults), CASE(the_local_file_lies_over_the_shared_one),
          CASE(a_named_file_and_its_twin_replace_the_usual_two), CASE(a_file_is_read_as_people_save_it),
          CASE(a_bad_file_is_named_and_changes_nothing), CASE(every_kind_can_be_typed),
          CASE(a_mistyped_one_changes_nothing), CASE(what_is_saved_comes_back),
          CASE(saving_writes_only_the_changes_and_keeps_the_rest), CASE(saving_never_spoils_a_file))
