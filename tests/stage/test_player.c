/* What a shader is given, and what becomes of what it draws. */
#include "stage/player/figures.h"
#include "stage/player/shader_pass.h"
#include "support/playing.h"

TEST(passes_run_in_order_and_buffers_start_at_zero) {
    write_pass("order", "buffer_b.glsl", AT(1) ".r + 1., " AT(2) ".r, -1000, 0");
    write_pass("order", "buffer_c.glsl", AT(1) ".r * 10., 0, 0, 0");
    write_pass("order", "image.glsl", AT(2) ".r / 100., 7, -7, 0");
    player *show = player_of("order");
    play_frames(show, 3, 0.1);
    require_texel(show, FROM_B, 0, 0, 3, 20, -1000, 0);
    require_texel(show, FROM_C, 7, 3, 30, 0, 0, 0);
    require_texel(show, FROM_PICTURE, 0, 0, 0.3f, 1, 0, 1);

    require(player_draw(show, 0.1, 20, 2, NULL));
    require_texel(show, FROM_B, 0, 0, 4, 30, -1000, 0);
    press_key(show, 'r');
    play_frames(show, 1, 0.1);
    require_texel(show, FROM_B, 0, 0, 1, 0, -1000, 0);
    float value[4];
    require_refusal(player_probe(show, (probe){FROM_D}, value, &error), FAUNA_BAD_INPUT, "order has no D");
    require_refusal(player_probe(show, (probe){FROM_B, 8}, value, &error), FAUNA_BAD_INPUT, "B is 8 x 4");
    player_close(show);
}

TEST(buffers_are_filtered_and_clamped_unless_they_are_told_otherwise) {
    write_pass("sampled", "buffer_a.glsl", "floor(p), 0, 0");
    write_pass("sampled", "buffer_b.glsl",
               "texture(iChannel0, vec2(.25, 0)).x, texture(iChannel0, vec2(1.3, 0)).x, "
               "texture(iChannel1, vec2(1.3, 0)).x, textureLod(iChannel2, vec2(.5), 3.).x");
    write_pass("sampled", "image.glsl", "0");
    write_tab("sampled", "setup.json",
              "{\"channels\": {\"buffer_b\": [\"A\", {\"source\": \"A\", \"filter\": \"nearest\", \"wrap\": "
              "\"repeat\"}, {\"source\": \"A\", \"filter\": \"mipmap\"}]}}",
              NULL);
    player *show = player_of("sampled");
    play_frames(show, 1, 0.1);
    require_texel(show, FROM_B, 0, 0, 1.5f, 7, 2, 3.5f);
    player_close(show);
}

TEST(a_still_buffer_is_drawn_again_only_for_a_new_size) {
    write_pass("still", "buffer_b.glsl", "iFrame, iResolution");
    write_pass("still", "image.glsl", "0");
    write_tab("still", "setup.json", "{\"still\": [\"buffer_b\"]}", NULL);
    player *show = player_of("still");
    play_frames(show, 5, 0.1);
    require_texel(show, FROM_B, 0, 0, 0, 8, 4, 1);
    require(player_draw(show, 0.1, 8, 6, NULL) && player_draw(show, 0.1, 8, 6, NULL));
    require_texel(show, FROM_B, 0, 5, 5, 8, 6, 1);
    player_close(show);
}

TEST(a_buffer_is_drawn_only_within_its_extent) {
    write_pass("corner", "buffer_b.glsl", "1, iResolution");
    write_pass("corner", "image.glsl", "1");
    write_tab("corner", "setup.json", "{\"extents\": {\"buffer_b\": [3, 2]}}", NULL);
    player *show = player_of("corner");
    play_frames(show, 2, 0.1);
    require_texel(show, FROM_B, 2, 1, 1, 8, 4, 1);
    require_texel(show, FROM_B, 3, 1, 0);
    require_texel(show, FROM_B, 2, 2, 0);
    require_texel(show, FROM_PICTURE, 7, 3, 1, 1, 1, 1);
    player_close(show);
}

TEST(time_is_capped_and_the_uniforms_are_shadertoys) {
    write_pass("clock", "buffer_a.glsl", "iTime, iTimeDelta, iFrame, iFrameRate");
    write_pass("clock", "buffer_b.glsl", "iChannelResolution[0].xy, iChannelTime[3], iSampleRate / 44100.");
    write_pass("clock", "image.glsl", "iDate.x > 2000., iDate.y < 12. && iDate.z >= 1., iDate.w < 86401., 0");
    player *show = player_of("clock");
    play_frames(show, 3, 0.125);
    require_texel(show, FROM_A, 0, 0, 0.25f, 0.125f, 2, 8);
    play_frames(show, 1, 200);
    require_texel(show, FROM_A, 0, 0, 0.5f, 0.25f, 3, 4);
    require_texel(show, FROM_B, 0, 0, 8, 4, 0.5f, 1);
    require_texel(show, FROM_PICTURE, 0, 0, 1, 1, 1, 1);
    player_close(show);
}

TEST(time_stays_smooth_for_a_month) {
    for (long frame = 0; frame < 30L * 86400 * 30; frame += 2999) {
        double now = (double)frame / 30, before = (double)shader_time(now),
               after = (double)shader_time(now + 1 / 30.0);
        require_near(remainder(after - before, 7100), 1 / 30.0, 0.001);
    }
    double before = (double)shader_time(14200 - 0.002), after = (double)shader_time(14200);
    require(after < before);
    for (int tenths = 1; tenths < 100; tenths++)
        require_near(sin(0.1 * tenths * after), sin(0.1 * tenths * before), 0.03);
}

TEST(the_mouse_has_shadertoys_signs_and_follows_the_visitors) {
    write_pass("mouse", "buffer_b.glsl", "iMouse");
    write_pass("mouse", "image.glsl", "0");
    player *show = player_of("mouse");
    const struct {
        input event;
        float mouse[4];
    } steps[] = {{{EXPOSE}, {0, 0, 0, 0}},
                 {{PRESS, MAIN_BUTTON, .x = 0.25f, .y = 0.75f}, {2, 3, 2, 3}},
                 {{MOVE, .x = 0.5f, .y = 0.25f}, {4, 1, 2, -3}},
                 {{RELEASE, MAIN_BUTTON, .x = 0.5f, .y = 0.25f}, {4, 1, -2, -3}}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        player_take(show, steps[i].event);
        play_frames(show, 1, 0.1);
        check_texel(show, (probe){FROM_B}, steps[i].mouse, __FILE__, __LINE__);
    }
    canvas mask = canvas_of(80, 80);
    canvas_fill(&mask, (fauna_box){0.5f, 0, 1, 0.5f}, 128);
    fauna_frame frame = canvas_frame(&mask);
    require(player_see(show, &frame, 0.1, NULL));
    play_frames(show, 2, 0.1);
    require_texel(show, FROM_B, 0, 0, 6, 1, 6, -1);
    require_texel(show, FROM_A, 79, 0, 1, 0.5f, 0, 1);
    require_texel(show, FROM_A, 79, 79, 0, 0, 0, 1);
    require_texel(show, FROM_BLOBS, 0, 2, 0); /* nothing reads them, so nobody is followed */
    free(mask.pixels);
    player_close(show);
}

TEST(keys_are_held_pressed_and_toggled) {
    write_pass("keys", "buffer_b.glsl",
               "texelFetch(iChannel0, ivec2(int[](65, 37, 16, 32)[int(p.x) % 4], p.y), 0).r");
    write_pass("keys", "image.glsl", "0");
    write_tab("keys", "setup.json", "{\"channels\": {\"buffer_b\": [\"keyboard\"]}}", NULL);
    player *show = player_of("keys");
    const int keys[] = {'a', KEY_LEFT, KEY_SHIFT, ' '};
    const struct {
        input_kind kind;
        float rows[3];
    } steps[] = {
        {PRESS, {1, 1, 1}}, {REPEAT, {1, 0, 1}}, {RELEASE, {0, 0, 1}}, {PRESS, {1, 1, 0}}, {RELEASE, {0}}};
    for (size_t key = 0; key < COUNT_OF(keys); key++)
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            player_take(show, (input){steps[i].kind, keys[key]});
            play_frames(show, 1, 0.1);
            for (size_t row = 0; row < 3; row++) {
                float on = steps[i].rows[row];
                require_texel(show, FROM_B, key, row, on, on, on, on);
            }
        }
    player_close(show);
}

TEST(each_load_has_another_picture_and_it_stands_upright) {
    write_pass("album", "image.glsl", "texture(iChannel0, vec2(.5, .75))");
    write_tab("album", "setup.json",
              "{\"channels\": {\"image\": [{\"source\": \"image\", \"filter\": \"nearest\"}]}}", NULL);
    write_tab("album/images", "notes.txt", "", NULL);
    require(
        image_save_png(&(image){1, 2, (uint8_t[]){255, 0, 0, 0, 0, 0}}, "album/images/a.png", true, NULL));
    require(
        image_save_png(&(image){1, 2, (uint8_t[]){0, 255, 0, 0, 0, 0}}, "album/images/b.PNG", true, NULL));
    player *show = player_of("album");
    for (int load = 0; load < 3; load++) {
        play_frames(show, 1, 0.1);
        require_texel(show, FROM_PICTURE, 0, 0, load != 1, load == 1, 0, 1);
        press_key(show, 'r');
    }
    player_close(show);
}

TEST(variables_start_at_zero_as_in_a_browser) {
    write_pass("zeros", "image.glsl", "0");
    write_tab("zeros", "buffer_b.glsl",
              "struct S { vec2 a; }; float all[3]; // é\n"
              "void give(out float x) { x += 1.; }\n"
              "void mainImage(out vec4 c, vec2 p) {\n"
              "    for (int i; i < 3 + iFrame; i++) { float sum, some[2]; S s; sum++; some[i % 2]++; s.a++; "
              "all[i % 3]++;\n"
              "        c.xyz += vec3(sum + some[0], s.a.y, all[i % 3]); }\n"
              "    c.w = 5.; give(c.w);\n"
              "}",
              NULL);
    player *show = player_of("zeros");
    play_frames(show, 1, 0.1);
    require_texel(show, FROM_B, 0, 0, 5, 3, 3, 1);
    player_close(show);
}

TEST(errors_name_the_tab_and_its_own_line) {
    const char *const cases[][3] = {
        {"float f() {\n    return oops;\n}", "", "wrong/common.glsl:2: error"},
        {"// one\r\n// two\r\n", "\n\nvoid mainImage(out vec4 c, vec2 p) { c = ; }",
         "wrong/image.glsl:3: error"},
        {"\n\n\n", "void mainImage(out vec4 c, vec2 p) {\n#error stop\n}", "wrong/image.glsl:2: "},
        {"", "float f;", "void mainImage"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_tab("wrong", "common.glsl", cases[i][0], NULL);
        write_tab("wrong", "image.glsl", cases[i][1], NULL);
        require_refusal(try_player("wrong", &error), FAUNA_BAD_INPUT, cases[i][2]);
    }
}

TEST(blob_debug_boxes_each_visitor_in_the_color_of_their_state) {
    rehearsal stage = rehearsal_open(FAUNA_SETUPS "/blob_debug", 100, 100);
    stage.mimes[0] = (mime){BLOCK, 0.5f, 0.5f, .leaves = 1};
    const float colors[][4] = {
        {0.2f, 1, 1, 0}, {0.9f, 0, 1, 0}, {1.5f, 0, 0.6f, 1}, {2.3f, 1, 0, 0}, {3.5f, 0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        while (rehearsal_seconds(&stage) < colors[i][0])
            rehearsal_step(&stage);
        require_texel(stage.show, FROM_PICTURE, 50, (size_t)(100 * MIME_FLOOR), colors[i][1], colors[i][2],
                      colors[i][3], 1);
    }
    rehearsal_close(&stage);
}

TEST(a_painted_figure_is_one_shape_that_the_bird_strikes_when_it_is_shaken) {
    player *show = player_of(FAUNA_SETUPS "/hunter_bird");
    fauna_tracker *tracker = tracker_of(NULL);
    static figures hand;
    figures_take(&hand, (input){PRESS, MAIN_BUTTON, .x = 0.1f, .y = 0.5f});
    float mind[4];
    for (int frame = 0; frame < 270; frame++) {
        float now = (float)frame / 30,
              x = now < 4 ? 0.1f + 0.1f * now : 0.5f + 0.04f * sine(TAU * 2.5f * now);
        figures_take(&hand, (input){MOVE, .x = x, .y = 0.5f});
        fauna_frame mask = figures_paint(&hand, 1 / 30.0f);
        const fauna_visitors *seen = see(tracker, mask, 1 / 30.0);
        require(seen->blob_count == 1);
        require_near(seen->blobs->area, presence_of(seen), 1e-6);
        require(player_see(show, &mask, 1 / 30.0, NULL) && player_draw(show, 1 / 30.0, 64, 36, NULL));
        require(player_probe(show, (probe){FROM_B, 0, 3}, mind, NULL) && (now > 6 || mind[3] == 0));
    }
    require(mind[3] == 1);
    fauna_tracker_free(tracker);
    player_close(show);
}

RUN_TESTS(CASE(a_painted_figure_is_one_shape_that_the_bird_strikes_when_it_is_shaken),
          CASE(passes_run_in_order_and_buffers_start_at_zero),
          CASE(buffers_are_filtered_and_clamped_unless_they_are_told_otherwise),
          CASE(a_still_buffer_is_drawn_again_only_for_a_new_size),
          CASE(a_buffer_is_drawn_only_within_its_extent),
          CASE(time_is_capped_and_the_uniforms_are_shadertoys), CASE(time_stays_smooth_for_a_month),
          CASE(the_mouse_has_shadertoys_signs_and_follows_the_visitors),
          CASE(keys_are_held_pressed_and_toggled), CASE(each_load_has_another_picture_and_it_stands_upright),
          CASE(variables_start_at_zero_as_in_a_browser), CASE(errors_name_the_tab_and_its_own_line),
          CASE(blob_debug_boxes_each_visitor_in_the_color_of_their_state))
