/* A show goes on, whatever is saved, for days. */
#include "io/file.h"
#include "io/service.h"
#include "stage/player/governor.h"
#include "stage/player/performance.h"
#include "support/gl.h"
#include "support/playing.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static void see_visitor(player *show, canvas *mask, size_t frames) {
    canvas_fill(mask, (fauna_box){0.4f, 0.1f, 0.6f, 0.8f}, 255);
    fauna_frame frame = canvas_frame(mask);
    for (size_t i = 0; i < frames; i++)
        require(player_see(show, &frame, 0.1, NULL));
}

TEST(saving_reloads_and_a_fault_keeps_what_was_playing) {
    write_pass("live", "image.glsl", "1, 0, 0, 0");
    write_tab("live", "setup.json", "{\"channels\": {\"image\": [\"blobs\"]}}", NULL);
    player *show = player_of("live");
    canvas mask = canvas_of(48, 48);
    see_visitor(show, &mask, 10);
    write_pass("live", "image.glsl", "oops");
    play_frames(show, 30, 0.1);
    require_heard(1, "not reloaded: live/image.glsl:2: error");
    write_pass("live", "image.glsl", "0, 1, 0, 0 ");
    write_tab("live", "setup.json", "{\"channels\"", NULL);
    play_frames(show, 30, 0.1);
    require_heard(2, "not reloaded: live/setup.json: line 1");
    require_texel(show, FROM_PICTURE, 0, 0, 1, 0, 0, 1);
    float about[4];
    require(player_probe(show, (probe){FROM_BLOBS, 0, 2}, about, NULL) && about[1] == 2);

    write_tab("live", "setup.json", "{\"channels\": {\"image\": [\"blobs\"]}}", NULL);
    play_frames(show, 10, 0.1);
    require_texel(show, FROM_PICTURE, 0, 0, 0, 1, 0, 1);
    require_texel(show, FROM_BLOBS, 0, 2, 0);
    assert_int_equal(heard_count(), 2);
    free(mask.pixels);
    player_close(show);
}

static bool is_on(const player *show, const char *name) {
    return strcmp(path_name(player_path(show)), name) == 0;
}

static void write_show(void) {
    write_tab("day", "setups.json", "{\"setups\": [\"red\", \"green\", \"broken\", \"muddled\"]}", NULL);
    write_pass("day/red", "image.glsl", "1, 0, 0, 0");
    write_tab("day/red", "setup.json", "{\"duration_s\": 60, \"channels\": {\"image\": [\"blobs\", \"A\"]}}",
              NULL);
    write_pass("day/green", "image.glsl", "1, 0, 0, 0");
    write_pass("day/green", "buffer_b.glsl", "1, 0, 0, 0");
    write_tab("day/green", "setup.json", "{\"colour\": 1}", NULL);
    write_pass("day/broken", "image.glsl", "oops");
    write_pass("day/muddled", "image.glsl", "0");
    write_tab("day/muddled", "setup.json", "{\"channels\": 3}", NULL);
}

TEST(a_day_of_rotation_says_each_fault_once_and_keeps_its_memory) {
    enum { STEP = 20, HOUR = 3600 / STEP };
    write_show();
    player *show = player_of("day");
    canvas mask = canvas_of(48, 48);
    size_t red_steps = 0, early_bytes = 0, early_descriptors = 0;
    for (size_t step = 0; step < (size_t)24 * HOUR; step++) {
        see_visitor(show, &mask, 1);
        require(player_draw(show, STEP, 8 + step % 3, 4, NULL));
        red_steps += is_on(show, "red");
        require(is_on(show, "red") || is_on(show, "green"));
        if (step == (size_t)3 * HOUR - 1) {
            early_bytes = bytes_in_use();
            early_descriptors = open_descriptors();
        }
    }
    assert_int_equal(red_steps, 8 * HOUR);
    assert_int_equal(heard_count(), 3);
    require(bytes_in_use() < early_bytes + (256 << 10) && open_descriptors() == early_descriptors);

    write_pass("day/broken", "image.glsl", "0, 0, 1, 0");
    for (int turn = 0; turn < 6 && !is_on(show, "broken"); turn++)
        press_key(show, turn % 2 ? 'n' : KEY_RIGHT);
    require(is_on(show, "broken"));
    free(mask.pixels);
    player_close(show);
}

TEST(a_fault_of_drawing_takes_the_setup_off_and_not_the_show) {
    write_pass("shaky", "image.glsl", "1");
    start_gl();
    player *show = player_open(&(player_options){"shaky", .awaits_mending = true, stage_defaults(),
                                                 .listener = test_options().listener},
                               NULL);
    require(show);
    play_frames(show, 1, 0.1);
    glEnable(GL_NONE); /* which leaves an error, as a driver that ran out of memory would */
    play_frames(show, 20, 0.1);
    require_heard(1, "skipped: shaky: drawing failed");
    require_texel(show, FROM_PICTURE, 0, 0, 0, 0, 0, 1);
    write_pass("shaky", "image.glsl", "1.0");
    play_frames(show, 5, 0.1);
    require_texel(show, FROM_PICTURE, 0, 0, 1, 1, 1, 1);
    player_close(show);
}

/* Returns the scale that a driver settles on, if a whole picture costs it so many seconds. */
static float settled_scale(governor *self, double whole_cost, size_t *changes) {
    stage_settings settings = stage_defaults();
    *changes = 0;
    for (size_t frame = 0; frame < 3000; frame++)
        *changes +=
            governor_note(self, frame % 500 ? whole_cost * (double)squared(self->scale) : 3, &settings);
    return self->scale;
}

TEST(the_scale_drops_to_hold_the_rate_and_comes_back) {
    governor pixels = {0.5f};
    size_t changes;
    require(settled_scale(&pixels, 0.1, &changes) == 0.5f && !changes);
    float cost = 0.3f * squared(settled_scale(&pixels, 0.3, &changes));
    require(cost < 1 / 30.0f && cost > 0.5f / 30 && changes <= 2);
    require(settled_scale(&pixels, 50, &changes) == stage_defaults().least_render_scale);
    require(settled_scale(&pixels, 0.01, &changes) == 0.5f);
}

static bool never(void) {
    return false;
}

TEST(systemd_is_told_only_where_it_asks) {
    struct sockaddr_un address = {AF_UNIX, "notify"};
    unlink(address.sun_path);
    int ear = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    require(bind(ear, (const struct sockaddr *)&address, sizeof address) == 0);
    unsetenv("NOTIFY_SOCKET");
    service_tell("STOPPING=1");
    setenv("NOTIFY_SOCKET", address.sun_path, 1);
    write_pass("plain", "image.glsl", "0");
    performance_plan plan = {{"plain", .settings = stage_defaults()},
                             .is_headless = true,
                             .frame = {8, 4},
                             .most_frames = 2,
                             .is_over = never};
    require(feed_source_parse("mock", &plan.source, NULL) && perform(&plan, &(performance_summary){0}, NULL));
    char said[64] = "";
    require(recv(ear, said, sizeof said - 1, 0) > 0);
    assert_string_equal(said, "READY=1\nWATCHDOG=1");
    close(ear);
}

RUN_TESTS(CASE(a_fault_of_drawing_takes_the_setup_off_and_not_the_show),
          CASE(saving_reloads_and_a_fault_keeps_what_was_playing),
          CASE(a_day_of_rotation_says_each_fault_once_and_keeps_its_memory),
          CASE(the_scale_drops_to_hold_the_rate_and_comes_back), CASE(systemd_is_told_only_where_it_asks))
