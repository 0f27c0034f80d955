/* Reading Setups and rotations, which needs no GL. */
#include "base/text.h"
#include "io/file.h"
#include "stage/setup/pass_text.h"
#include "stage/setup/rotation.h"
#include "support/feeding.h"
#include "support/rehearsal.h"

static const char SHADER[] = "void mainImage(out vec4 c, vec2 p) {}\n";

static setup *try_json(const char *json, uint32_t turn, fauna_error *error) {
    write_tab("one", "image.glsl", SHADER, NULL);
    write_tab("one", "buffer_b.glsl", SHADER, NULL);
    write_tab("one", "setup.json", json, NULL);
    return setup_read("one", turn, test_options().listener, error);
}

static void require_sources(const setup *read, tab pass, const channel_source *sources) {
    for (size_t i = 0; i < PASS_CHANNELS; i++)
        assert_int_equal(read->channels[pass][i].source, sources[i]);
}
#define SOURCES(...) ((channel_source[PASS_CHANNELS]){__VA_ARGS__})

TEST(channels_are_read_in_any_case_and_default_to_the_buffers) {
    setup *read =
        try_json("{\"Duration_S\": 45, \"_why\": 1, \"CHANNELS\": {\"Image\": [\"a\", null, \"BLOBS\", "
                 "{\"source\": \"b\", \"filter\": \"nearest\", \"wrap\": \"repeat\"}]}}",
                 0, NULL);
    require(read && read->seconds == 45 && heard_count() == 0);
    require_sources(read, IMAGE_TAB, SOURCES(FROM_BODY, FROM_NOTHING, FROM_BLOBS, FROM_B));
    require_sources(read, BUFFER_B, SOURCES(FROM_BODY, FROM_B));
    require(read->channels[IMAGE_TAB][3].filter == FILTER_NEAREST &&
            read->channels[IMAGE_TAB][3].wrap == WRAP_REPEAT);
    setup_free(read);
}

TEST(what_is_odd_is_told) {
    const char *const cases[][2] = {
        {"{\"chanels\": {}}", "Did you mean \"channels\""},
        {"{\"extents\": {\"image\": [8, 8]}}", "unknown key \"image\""},
        {"{\"channels\": {\"image\": [\"C\"]}}", "no buffer_c.glsl, so C reads as zeros"},
        {"{\"channels\": {\"buffer_d\": [\"A\"]}}", "no buffer_d.glsl"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        setup *read = try_json(cases[i][0], 0, NULL);
        require(read);
        require_heard(1, cases[i][1]);
        setup_free(read);
    }
}

TEST(what_is_wrong_is_refused_by_its_place) {
    const char *const cases[][2] = {
        {"{\n\"channels\" {}}", "one/setup.json: line 2"},
        {"", "one/setup.json: it is empty"},
        {"{\"version\": 2}", "newer fauna"},
        {"{\"duration_s\": 0}", "\"duration_s\" is 0"},
        {"{\"channels\": []}", "\"channels\" must be an object"},
        {"{\"channels\": {\"image\": \"A\"}}", "channels.image must be a list"},
        {"{\"channels\": {\"image\": [0]}}", "channels.image[0]: a source is a name"},
        {"{\"channels\": {\"image\": [\"A\", \"A\", \"A\", \"A\", \"A\"]}}", "up to 4"},
        {"{\"channels\": {\"image\": [\"A\", \"blob\"]}}",
         "channels.image[1]: unknown source 'blob'. Did you mean 'blobs'"},
        {"{\"channels\": {\"image\": [\"image\"]}}", "one/images has no PNG or JPEG"},
        {"{\"channels\": {\"image\": [{\"source\": \"image\", \"file\": \"../a.png\"}]}}",
         "within one/images"},
        {"{\"still\": [\"image\"]}", "still buffer 'image'"},
        {"{\"still\": \"buffer_b\"}", "\"still\" must be a list"},
        {"{\"extents\": [64, 32]}", "\"extents\" must be an object"},
        {"{\"extents\": {\"buffer_b\": [64]}}", "extents.buffer_b must be a width and a height"},
        {"{\"extents\": {\"buffer_b\": [64, 0.5]}}", "extents.buffer_b"},
        {"{\"extents\": {\"buffer_b\": [1e99, 32]}}", "extents.buffer_b"},
        {"{\"creature\": [\"fox\", \"wlof\"]}", "Did you mean 'wolf'"},
        {"{\"creature\": \"../trex.glb\"}", "outside the Setup's folder"},
        {"{\"creature\": {\"seed\": -2}}", "\"seed\" must be 0 or more"},
        {"{\"creature\": {\"species\": \"fox\", \"pack\": \"a.glb\"}}", "remove one"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        require_refusal(try_json(cases[i][0], 0, &error), FAUNA_BAD_INPUT, cases[i][1]);
    write_tab("bare", "common.glsl", "", NULL);
    require_refusal(setup_read("bare", 0, (warnings){0}, &error), FAUNA_BAD_INPUT,
                    "bare: it has no image.glsl");
}

TEST(creatures_take_turns) {
    const char *json =
        "{\"creature\": [\"Fox\", {\"species\": \"horse\", \"seed\": 9, \"sex\": \"male\"}, \"a.glb\"]}";
    setup *first = try_json(json, 0, NULL), *second = try_json(json, 1, NULL),
          *third = try_json(json, 2, NULL), *fourth = try_json(json, 3, NULL);
    require(first->creature.species.id == FAUNA_FOX.id && fourth->creature.species.id == FAUNA_FOX.id);
    require(first->creature.animal.seed != fourth->creature.animal.seed);
    require(second->creature.animal.seed == 9 && second->creature.animal.sex.id == FAUNA_MALE.id);
    assert_string_equal(third->creature.pack, "one/a.glb");
    setup *all[] = {first, second, third, fourth};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        setup_free(all[i]);
}

/* Single quotes stand for double ones. */
static setup *try_shadertoy(const char *json, fauna_error *error) {
    char text[2048] = "";
    text_append(text, sizeof text, "%s", json);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    write_text("toy.json", text);
    return setup_read("toy.json", 0, test_options().listener, error);
}

TEST(both_forms_of_shadertoys_json_read_alike) {
    const char *const forms[] = {
        "{'Shader': {'renderpass': [{'type': 'image', 'code': 'I', 'inputs': [{'channel': 2, 'id': 258, "
        "'ctype': "
        "'buffer', 'src': '/media/previz/buffer01.png', 'sampler': {'filter': 'mipmap', 'wrap': 'repeat'}}, "
        "{'channel': 0, 'ctype': 'keyboard'}]}, {'type': 'buffer', 'code': 'B', 'outputs': [{'id': 258}], "
        "'inputs': "
        "[{'channel': 0, 'id': 257, 'ctype': 'buffer'}, {'channel': 1, 'ctype': 'webcam'}]}, {'type': "
        "'common', "
        "'code': 'C'}, {'type': 'buffer', 'code': 'A', 'name': 'Buf A'}]}}",
        "{'renderpass': [{'type': 'buffer', 'code': 'B', 'outputs': [{'id': 'XsXGR8'}], 'inputs': "
        "[{'channel': 0, "
        "'id': '4dXGR8', 'type': 'buffer'}, {'channel': 1, 'type': 'webcam'}]}, {'type': 'image', 'code': "
        "'I', "
        "'inputs': [{'channel': 2, 'type': 'buffer', 'filepath': '/media/previz/buffer01.png', 'sampler': "
        "{'filter': "
        "'mipmap', 'wrap': 'repeat'}}, {'channel': 0, 'type': 'keyboard'}]}, {'type': 'buffer', 'code': 'A', "
        "'outputs': [{'id': '4dXGR8'}]}, {'type': 'common', 'code': 'C'}]}"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        setup *read = try_shadertoy(forms[i], NULL);
        require(read && heard_count() == 0 && !read->texts[BUFFER_C]);
        require(*read->texts[BUFFER_A] == 'A' && *read->texts[BUFFER_B] == 'B' &&
                *read->texts[COMMON_TAB] == 'C');
        require_sources(read, IMAGE_TAB, SOURCES(FROM_KEYBOARD, FROM_NOTHING, FROM_B));
        require_sources(read, BUFFER_B, SOURCES(FROM_A, FROM_BODY));
        require(read->channels[IMAGE_TAB][2].filter == FILTER_MIPMAP &&
                read->channels[IMAGE_TAB][2].wrap == WRAP_REPEAT);
        setup_free(read);
    }
}

TEST(what_the_stage_lacks_of_shadertoy_is_named) {
    setup *read =
        try_shadertoy("[{'renderpass': [{'type': 'sound'}, {'type': 'image', 'code': '', 'inputs': "
                      "[{'channel': 0, 'type': 'cubemap'}, {'channel': 1, 'type': 'texture', 'filepath': "
                      "'/media/a/f7.png'}]}]}]",
                      NULL);
    require_heard(3, "'f7.png' is neither beside it nor in images");
    require(read && read->channels[IMAGE_TAB][1].picture.width == 256);
    assert_string_equal(read->channels[IMAGE_TAB][0].sampler, "samplerCube");
    setup_free(read);
    const char *const cases[][2] = {
        {"{'Error': 'Shader not found'}", "Shader not found"},
        {"{}", "no \"renderpass\""},
        {"{'renderpass': []}", "no pass of the type \"image\""},
        {"{'renderpass': [{'type': 'cubemap', 'code': ''}]}", "renderpass[0]: the stage plays"},
        {"{'renderpass': [{'type': 'image'}]}", "\"code\" must be text"},
        {"{'renderpass': [{'type': 'image', 'code': '', 'inputs': [{'channel': 4}]}]}", "from 0 to 3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        require_refusal(try_shadertoy(cases[i][0], &error), FAUNA_BAD_INPUT, cases[i][1]);
}

TEST(every_drivers_errors_lead_to_the_tab_and_its_line) {
    setup source = {"own", true, .texts = {[COMMON_TAB] = "1\r\n2\r\n3", [BUFFER_C] = "1\n2\n"}};
    pass_text text;
    require(pass_text_make(&text, &source, BUFFER_C, false, NULL));
    const char *const forms[] = {"0:%ld(7): warning: no\n0:%ld(5): error: bad\n",
                                 "0(%ld) : warning C1: no\n0(%ld) : error: bad\n",
                                 "WARNING: 0:%ld: no\nERROR: 0:%ld: error: bad\n"};
    const struct {
        long offset;
        const char *words;
    } lines[] = {{0, "own/common.glsl:1: error: bad"},
                 {2, "own/common.glsl:3: error: bad"},
                 {3, "own/buffer_c.glsl:1: error: bad"},
                 {4, "own/buffer_c.glsl:2: error: bad"},
                 {6, "void mainImage"}};
    for (size_t form = 0; form < COUNT_OF(forms); form++)
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            char log[128];
            snprintf(log, sizeof log, forms[form], 1L, text.common_start + lines[i].offset);
            require_refusal(pass_text_blame(&text, &source, BUFFER_C, log, &error), FAUNA_BAD_INPUT,
                            lines[i].words);
        }
    buffer_free(&text.whole);
}

static bool try_rotation(rotation *list, const char *json, fauna_error *error) {
    write_tab("show", "setups.json", json, NULL);
    const char *const names[] = {"a.glsl", "b.glsl", "Café c.glsl"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        write_tab("show", names[i], SHADER, NULL);
    bool done = rotation_open(list, "show/", 5, test_options().listener, error);
    if (!done)
        rotation_close(list);
    return done;
}

TEST(the_bag_gives_each_once_a_round_and_none_twice_running) {
    rotation list;
    require(try_rotation(&list, "[\"A\", {\"name\": \"b.glsl\", \"duration_s\": 3}, \"Café c\"]", NULL));
    require(list.count == 3 && list.seconds == 120 && list.entries[1].seconds == 3);
    assert_string_equal(list.entries[0].path, "show/a.glsl");
    size_t last = SIZE_MAX, openers = 0;
    for (size_t round = 0; round < 200; round++) {
        size_t met = 0;
        for (size_t i = 0; i < 3; i++) {
            size_t drawn = (size_t)(rotation_draw(&list) - list.entries);
            require(drawn != last);
            met |= 1u << drawn;
            openers |= i ? 0 : 1u << drawn;
            last = drawn;
        }
        assert_int_equal(met, 7);
    }
    assert_int_equal(openers, 7);
    rotation_close(&list);
}

TEST(a_rotation_keeps_a_place_for_what_is_missing_and_refuses_what_is_wrong) {
    rotation list;
    require(try_rotation(&list, "{\"duration_s\": 9, \"setups\": [\"a\", \"bb.glsl\"]}", NULL));
    require(list.seconds == 9 && list.entries[1].has_failed);
    require_heard(1, "Did you mean 'b.glsl'");
    rotation_close(&list);
    require_refusal(try_rotation(&list, "{\"setups\": []}", &error), FAUNA_BAD_INPUT, "must list 1 to");
    require_refusal(try_rotation(&list, "[\"a\", 2]", &error), FAUNA_BAD_INPUT,
                    "show/setups.json: setups[1]");
    require_refusal(try_rotation(&list, "[\"../one\"]", &error), FAUNA_BAD_INPUT, "outside");
}

RUN_TESTS(CASE(channels_are_read_in_any_case_and_default_to_the_buffers), CASE(what_is_odd_is_told),
          CASE(what_is_wrong_is_refused_by_its_place), CASE(creatures_take_turns),
          CASE(both_forms_of_shadertoys_json_read_alike), CASE(what_the_stage_lacks_of_shadertoy_is_named),
          CASE(every_drivers_errors_lead_to_the_tab_and_its_line),
          CASE(the_bag_gives_each_once_a_round_and_none_twice_running),
          CASE(a_rotation_keeps_a_place_for_what_is_missing_and_refuses_what_is_wrong))
