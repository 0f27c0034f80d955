/* Each test looks at the pictures of one story. */
#include "io/folder.h"
#include "support/bird_story.h"

/* Pens are about a pixel wide here, so their colours come mixed with what lies under them. */
static bool is_paper(v3 c) {
    return v3_length(v3_sub(c, V3(0xf6, 0xf1, 0xe4))) < 6;
}

static bool is_warm_white(v3 c) {
    return v3_length(v3_sub(c, V3(0xff, 0xfa, 0xf0))) < 6;
}

static bool is_ink(v3 c) {
    return c.x < 140 && c.y < 140 && c.z < 140 && fabsf(c.x - c.z) < 30;
}

static bool is_bluish(v3 c) {
    return c.z > c.x + 4;
}

static bool is_deep_blue(v3 c) {
    return c.z > c.x + 70;
}

static bool is_rust(v3 c) {
    return c.x > c.y + 35 && c.y > c.z && c.y < c.z + 60;
}

/* Which the wandering reticle never is. */
static bool is_solid_rust(v3 c) {
    return is_rust(c) && c.y < 105;
}

static bool is_yellow(v3 c) {
    return c.x > 200 && c.y > 170 && c.z < 110;
}

static bool is_ink_on_yellow(v3 c) {
    return c.x < 160 && c.y > c.x - 20 && c.z < 40;
}

static bool is_pale(v3 c) {
    return c.x > 170 && c.y > 170 && c.z > 150;
}

static span area(float left, float bottom, float right, float top) {
    return (span){V2(left, bottom), V2(right, top)};
}

static span about(v2 center, float reach) {
    return span_around(center, V2(reach, reach));
}

#define require_between(value, low, high) \
    require_near(value, (double)((low) + (high)) / 2, (double)((high) - (low)) / 2)

static span label_of(int which, int who) {
    return span_moved(area(10, -34, 62, 4), shots[which].boxes[who].high);
}

/* Where a box's own marks are, clear of the figure. */
static span upper_left_corner(int which, int who) {
    span edges = shots[which].boxes[who];
    return area(edges.low.x - 7, edges.high.y + 2.5f, edges.low.x + 20, edges.high.y + 7);
}

static span question_mark(int which, int who) {
    span edges = shots[which].boxes[who];
    return area(edges.low.x - 22, edges.high.y - 22, edges.low.x - 9, edges.high.y + 2);
}

static v2 upper_body(int which) {
    span edges = shots[which].boxes[FLAILER];
    return V2(shots[which].centers[FLAILER].x, lerp(edges.low.y, edges.high.y, 0.7f));
}

TEST(the_paper_has_slate_ground_lines) {
    span ground = area(-150, -125, 150, -90);
    require_between(look(EMPTY, ground, is_paper).share, 0.6, 0.95);
    require_between(look(EMPTY, ground, is_bluish).share, 0.01, 0.2);
    require(look(EMPTY, ground, is_ink).count == 0);
}

TEST(a_walker_leaves_prints_to_both_sides_which_fade) {
    float floor = shots[WALKING].boxes[WALKER].low.y;
    span near_side = area(-60, floor - 13, 20, floor - 9), far_side = area(-60, floor - 4, 20, floor);
    require(look(WALKING, near_side, is_deep_blue).count > look(STANDING, near_side, is_deep_blue).count + 5);
    require(look(WALKING, far_side, is_deep_blue).count > look(STANDING, far_side, is_deep_blue).count + 5);
    span trail = area(-20, floor - 14, 120, floor + 2);
    require(share_changed(DEPARTED, FORGOTTEN, trail) > 0.02f);
    require_near(share_changed(EMPTY, FORGOTTEN, area(-120, floor - 14, 120, floor + 2)), 0, 0.002);
}

TEST(a_silhouette_is_inked_and_filled_and_hatched_low_down) {
    span edges = shots[STANDING].boxes[FLAILER];
    float left = edges.low.x, right = edges.high.x, height = span_size(edges).y;
    span above = area(left + 5, edges.low.y + 0.41f * height, right - 5, edges.low.y + 0.46f * height);
    require(look(STANDING, above, is_warm_white).share > 0.9f && !look(STANDING, above, is_bluish).count);
    require(look(STANDING, area(left - 2, -80, left + 2, 0), is_ink).runs >= 38);
    require(look(STANDING, area(right - 2, -80, right + 2, 0), is_ink).runs >= 38);
    for (int who = FLAILER; who <= BYSTANDER; who++) {
        edges = shots[STANDING].boxes[who];
        span legs = area(edges.low.x + 5, edges.low.y + 10, edges.high.x - 5, edges.low.y + 38);
        /* The lines slant, and the run that a row begins in is one too many. */
        float gap = 0.707f * span_size(legs).x / ((float)look(STANDING, legs, is_bluish).runs / 15 - 0.15f);
        require_near(gap, who == FLAILER ? 6 : 11, 1);
    }
}

TEST(the_canopy_keeps_to_the_top_and_sways) {
    for (int side = -1; side <= 1; side += 2) {
        span bough = span_around(V2((float)side * 125, 105), V2(60, 25));
        require(look(STANDING, bough, is_bluish).share > 0.15f && look(STANDING, bough, is_ink).share > 0.1f);
        require(share_changed(STANDING, STANDING_LATER, bough) > 0.1f);
    }
    require(look(STANDING, area(-20, 114, 20, 126), is_rust).count > 8); /* the perch */
    require(look(EMPTY, area(-150, -20, 150, 40), is_ink).count == 0);
}

TEST(the_tentative_have_slate_dashes_and_a_question_mark) {
    span edges = shots[TENTATIVE].boxes[BYSTANDER],
         above = area(edges.low.x, edges.high.y + 3, edges.high.x, edges.high.y + 5);
    require_between(look(TENTATIVE, above, is_bluish).runs, 6, 20);
    require(!look(TENTATIVE, upper_left_corner(TENTATIVE, BYSTANDER), is_ink).count);
    require(look(TENTATIVE, question_mark(TENTATIVE, BYSTANDER), is_bluish).count >
            look(STANDING, question_mark(STANDING, BYSTANDER), is_bluish).count + 12);
}

TEST(the_confirmed_have_corners_which_are_bold_for_the_hunted) {
    int plain = look(STANDING, upper_left_corner(STANDING, FLAILER), is_ink).count;
    require(plain >= 5 && look(WALKING, upper_left_corner(WALKING, WALKER), is_ink).count > 3 * plain / 2);
    span edges = shots[STANDING].boxes[FLAILER];
    require(
        !look(STANDING, area(edges.low.x + 20, edges.high.y + 4, edges.high.x - 20, edges.high.y + 7), is_ink)
             .count);
    require(!look(STANDING, question_mark(STANDING, FLAILER), is_ink).count);
}

TEST(the_coasting_break_up_and_fade_with_a_question_mark) {
    span corner = upper_left_corner(COASTING, BYSTANDER), doubt = question_mark(COASTING, BYSTANDER);
    require_between(look(COASTING, corner, is_ink).count, 1, look(TICKED, corner, is_ink).count - 1);
    int fresh = look(COASTING, doubt, is_ink).count;
    require(fresh > 12 && look(COASTING_LATER, doubt, is_ink).count < fresh / 2);
}

TEST(the_lost_are_scribbled_out) {
    span inside = about(shots[LOST].centers[BYSTANDER], 25);
    require(look(LOST, inside, is_ink).share > 0.1f && !look(COASTING, inside, is_ink).count);
}

TEST(an_arrow_shows_which_way_they_go) {
    v2 center = shots[WALKING].centers[WALKER];
    span arrow = look(WALKING, span_around(center, V2(60, 6)), is_deep_blue).bounds;
    require_near(arrow.low.x, center.x, 4);
    require_near(arrow.high.x, center.x + 0.15f * 640 * 0.35f, 5);
}

TEST(a_label_is_yellow_for_the_hunted_and_ticked_for_the_struck) {
    tally hunted = look(WALKING, label_of(WALKING, WALKER), is_yellow);
    v2 digit = v2_lerp(hunted.bounds.low, hunted.bounds.high, 0.5f);
    require(hunted.count > 30 &&
            look(WALKING, span_moved(about(digit, 4), V2(3, 0)), is_ink_on_yellow).count > 3);
    for (int which = STANDING; which <= TICKED; which += TICKED - STANDING) {
        span label = label_of(which, FLAILER);
        require(look(which, label, is_warm_white).count > 25 && !look(which, label, is_yellow).count);
        require((look(which, label, is_solid_rust).count > 8) == (which == TICKED));
    }
}

TEST(ids_are_written_in_seven_segments) {
    static const char *const LIT[] = {"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                      "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    static const int IDS[] = {7, 10, 99, 100, 234, 568};
    /* A row for each id, and in it a texel for each of seven segments of four digits, last digit first. */
    write_tab("digits", "common.glsl", "@", "hunter_bird/common.glsl");
    write_tab("digits", "image.glsl",
              "#define mainImage whole_picture\n@#undef mainImage\n"
              "void mainImage(out vec4 color, in vec2 pixel) {\n"
              "    vec2 at = vec2[](vec2(0, 5.5), vec2(3.3, 2.7), vec2(2.7, -2.7), vec2(0, -5.5),\n"
              "                     vec2(-3.3, -2.7), vec2(-2.7, 2.7), vec2(0))[int(pixel.x) % 7];\n"
              "    int id = int[](7, 10, 99, 100, 234, 568)[int(pixel.y)];\n"
              "    color = vec4(to_number(at - vec2(int(pixel.x) / 7 * 10, 0), float(id)) < 0.8);\n"
              "}\n",
              "hunter_bird/image.glsl");
    rehearsal stage = rehearsal_open("./digits", 28, COUNT_OF(IDS));
    rehearsal_step(&stage);
    for (size_t row = 0; row < COUNT_OF(IDS); row++)
        for (int x = 0, left = IDS[row]; x < 28; x++, left /= x % 7 ? 1 : 10)
            require((rehearsal_probe(&stage, FROM_PICTURE, (size_t)x, row).r > 0) ==
                    (left && strchr(LIT[left % 10], 'a' + x % 7)));
    rehearsal_close(&stage);
}

TEST(the_reticle_shrinks_on_the_upper_body_as_its_arc_closes) {
    for (int which = LOCK_BEGUN; which <= LOCK_CLOSING; which++) {
        v2 aim = upper_body(which);
        float lock = shots[which].lock, radius = lerp(58, 20, lock);
        require(which == LOCK_BEGUN ? lock < 0.4f : lock > 0.8f);
        span drawn = look(which, about(aim, 72), is_rust).bounds;
        require_near(span_size(drawn).x / 2, radius + 9, 4);
        require_near((drawn.low.x + drawn.high.x) / 2, aim.x, 3);
        require_near(drawn.low.y + span_size(drawn).x / 2, aim.y, 4);
        for (int eighth = 1; eighth < 8; eighth += 2) {
            float turns = (float)eighth / 8;
            v2 on_arc = v2_step(aim, V2(sine(TAU * turns), cosine(TAU * turns)), radius + 7);
            require(fabsf(turns - lock) < 0.03f || is_rust(levels_at(which, on_arc)) == (turns < lock));
        }
    }
}

TEST(with_no_target_the_reticle_wanders) {
    span view = area(-200, -100, 200, 80);
    tally before = look(STANDING, view, is_rust), after = look(STANDING_LATER, view, is_rust);
    require(before.count > 30 && after.count > 30);
    require_near(span_size(before.bounds).x / 2, 58 + 4, 6);
    require(v2_length(v2_sub(before.bounds.low, after.bounds.low)) > 15);
}

TEST(a_strike_stamps_and_punches_in_and_is_over_in_time) {
    v2 aim = upper_body(SMUG);
    require(look(STRUCK, about(aim, 55), is_rust).share > 0.2f &&
            look(SMUG, about(aim, 40), is_rust).share > 0.2f);
    require(look(TICKED, about(aim, 25), is_rust).share < 0.08f);
    for (int which = STRUCK; which <= SMUG; which++) {
        float zoom = which == STRUCK ? 1.38f : 1,
              edge = aim.x + zoom * (shots[which].boxes[BYSTANDER].low.x - aim.x);
        require(look(which, area(edge - 3, -70, edge + 3, -30), is_ink).runs >= 19);
    }
}

static float iris_begins(int which) {
    return look(which, area(-320, -2, -190, 2), is_yellow).bounds.high.x;
}

TEST(the_iris_tightens_with_lock_and_snaps_wide_at_a_strike) {
    require(iris_begins(LOCK_CLOSING) > iris_begins(STANDING) + 20);
    require_between(iris_begins(STRUCK), -320, iris_begins(STANDING) - 20);
    require(look(STANDING, area(-280, -30, -250, 30), is_yellow).share > 0.5f);
    require(look(STANDING, area(-318, -30, -296, 30), is_ink).share > 0.15f); /* the socket */
}

TEST(the_iris_has_110_striations) {
    /* An eighth of the way round, a third of the way across the band. */
    int count = 0;
    bool was = false;
    for (int i = 0; i < 300; i++) {
        float angle = TAU * ((float)i / 300 - 0.5f) / 8;
        bool is = levels_at(STANDING, V2(-260 * cosine(angle), 231 * sine(angle))).x < 235;
        count += is && !was;
        was = is;
    }
    require_near(8 * count, 110, 12);
}

TEST(someone_at_the_side_shows_through_the_eye) {
    span edges = shots[STANDING].boxes[AT_THE_SIDE], body = area(edges.low.x + 6, -50, edges.high.x - 6, 10);
    require(look(STANDING, body, is_pale).share > 0.8f && look(EMPTY, body, is_pale).share < 0.3f);
}

/* The height of the upper lid's rust beads, away from the perch. */
static float upper_lid(int which) {
    int beads = 180;
    while (beads > 60 && look(which, area(-24, (float)beads - 2, 24, (float)beads), is_rust).runs < 8)
        beads -= 2;
    require(beads > 60);
    return (float)beads;
}

static float lid_share(int which) {
    return 1 - look(which, area(-16, 70, -6, 180), is_pale).share;
}

TEST(the_lids_go_from_drowsy_to_wide) {
    const int opening[] = {FORGOTTEN, SMUG, STANDING, LOCK_CLOSING};
    for (size_t i = 1; i < COUNT_OF(opening); i++)
        require(upper_lid(opening[i]) > upper_lid(opening[i - 1]) + 4);
    require(lid_share(STRUCK) < lid_share(LOCK_CLOSING));
    for (int corner = 0; corner < 4; corner++) {
        span feathers = about(V2(corner % 2 ? 285 : -285, corner / 2 ? 150 : -150), 25);
        require(look(STANDING, feathers, is_bluish).share > 0.5f &&
                look(STANDING, feathers, is_ink).share > 0.05f);
    }
}

TEST(a_membrane_crosses_after_a_newcomer_and_a_strike_and_now_and_then) {
    for (int which = 0; which < SHOT_COUNT; which++) {
        bool blinks = which == NEWCOMER_BLINK || which == IDLE_BLINK || which == STRIKE_BLINK;
        require((look(which, area(-200, -60, 200, 60), is_bluish).share > 0.8f) == blinks);
    }
}

/* With no "still", as in Shadertoy, where the buffers must notice a resize themselves. */
TEST(any_size_and_shape_shows_the_whole_eye) {
    const size_t sizes[][2] = {{64, 36}, {90, 160}, {250, 50}, {101, 101}, {64, 36}};
    const char *const tabs[] = {"common.glsl", "buffer_b.glsl", "buffer_c.glsl", "buffer_d.glsl",
                                "image.glsl"};
    char source[PATH_MAX];
    for (size_t i = 0; i < COUNT_OF(tabs); i++)
        write_tab("restless", tabs[i], "@", path_join(source, "hunter_bird", tabs[i]));
    write_tab(
        "restless", "setup.json",
        "{\"channels\": {\"buffer_b\": [\"B\", \"blobs\"], \"buffer_c\": [\"B\"], \"buffer_d\": [\"B\"]}}",
        NULL);
    rehearsal stage = rehearsal_open("./restless", 0, 0);
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        size_t width = stage.width = sizes[i / 4][0], height = stage.height = sizes[i / 4][1];
        rehearsal_step(&stage);
        image picture = picture_of(&stage);
        int yellow = 0;
        require(rehearsal_probe(&stage, FROM_D, width - 1, height - 1).a == 1);
        require(rehearsal_probe(&stage, FROM_D, width / 2, height / 2).a < 0.5f);
        for (size_t x = 0; x < width; x++) {
            yellow += is_yellow(pixel_levels(image_pixel(&picture, x, height / 2)));
            require(!is_paper(pixel_levels(image_pixel(&picture, x, 0))));
        }
        require(yellow >= 2 && is_pale(pixel_levels(image_pixel(&picture, width / 3, height / 2))));
        free(picture.pixels);
    }
    rehearsal_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_paper_has_slate_ground_lines),
        CASE(a_walker_leaves_prints_to_both_sides_which_fade),
        CASE(a_silhouette_is_inked_and_filled_and_hatched_low_down),
        CASE(the_canopy_keeps_to_the_top_and_sways),
        CASE(the_tentative_have_slate_dashes_and_a_question_mark),
        CASE(the_confirmed_have_corners_which_are_bold_for_the_hunted),
        CASE(the_coasting_break_up_and_fade_with_a_question_mark),
        CASE(the_lost_are_scribbled_out),
        CASE(an_arrow_shows_which_way_they_go),
        CASE(a_label_is_yellow_for_the_hunted_and_ticked_for_the_struck),
        CASE(ids_are_written_in_seven_segments),
        CASE(the_reticle_shrinks_on_the_upper_body_as_its_arc_closes),
        CASE(with_no_target_the_reticle_wanders),
        CASE(a_strike_stamps_and_punches_in_and_is_over_in_time),
        CASE(the_iris_tightens_with_lock_and_snaps_wide_at_a_strike),
        CASE(the_iris_has_110_striations),
        CASE(someone_at_the_side_shows_through_the_eye),
        CASE(the_lids_go_from_drowsy_to_wide),
        CASE(a_membrane_crosses_after_a_newcomer_and_a_strike_and_now_and_then),
        CASE(any_size_and_shape_shows_the_whole_eye)};
    play_story();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    forget_story();
    return failures;
}
