#include "asset/solids_file.h"
#include "base/text.h"
#include "support/hearing.h"
#include "support/testing.h"

/* Tests write ' for ". */
static fauna_field *read_text(const char *text, fauna_mesher_options *options, fauna_error *error) {
    char json[1024] = "";
    text_append(json, sizeof json, "%s", text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    write_text("shape.json", json);
    *options = fauna_mesher_defaults();
    return solids_read("shape.json", options, listen_afresh(), error);
}

#define BALL "{'kind': 'ellipsoid', 'center': [0, 0, 0], 'radii': [1, 1, 1]}"

TEST(every_key_reaches_the_field) {
    fauna_mesher_options options;
    fauna_field *field = read_text(
        "{'version': 1, 'cell': 0.05, 'box': [[-2, -3, -4], [2, 3, 4]], 'part_cells': {'horn': 0.02}, "
        "'solids': ["
        "{'kind': 'ellipsoid', 'center': [0, 0, 0.1], 'radii': [1, 0.5, 0.7], 'rotation': [0, 0.6, 0, 0.8]},"
        "{'kind': 'cone', 'start': [0, 0, 0], 'end': [0, 1, 0], 'radius': 0.3, 'end_radius': 0.1, 'part': "
        "'horn', 'bone': 2, 'tag': 9},"
        "{'kind': 'lens', 'center': [0, 0, 0.7], 'radii': [0.4, 0.2, 0.3], 'carve': true, 'blend': 0.1},"
        "{'kind': 'fin', 'center': [0.5, 0, 0], 'corners': [[0, 0], [1, 0], [0, 1]], 'thickness': 0.2}]}",
        &options, NULL);
    fauna_solid solids[] = {fauna_ellipsoid(V3(0, 0, 0.1f), V3(1, 0.5f, 0.7f)),
                            fauna_cone(ORIGIN, 0.3f, UP, 0.1f),
                            fauna_lens(V3(0, 0, 0.7f), V3(0.4f, 0.2f, 0.3f)),
                            fauna_fin(V3(0.5f, 0, 0), (const fauna_vec2[]){{0, 0}, {1, 0}, {0, 1}}, 3, 0.2f)};
    solids[0].rotation = (quat){0, 0.6f, 0, 0.8f};
    solids[1].part = FAUNA_PART_HORN;
    solids[2].carves = true;
    solids[2].blend = 0.1f;
    fauna_mesh *read = fauna_field_mesh(field, &options, NULL);
    fauna_mesh *built =
        mesh_of(solids, 4, (fauna_mesher_options){0.05f, {[2] = 0.02f}, true, {-2, -3, -4}, {2, 3, 4}});
    require(read && mesh_hash(read) == mesh_hash(built) && !heard_count());
    fauna_mesh_free(read);
    fauna_mesh_free(built);
    fauna_field_free(field);
}

static void require_unit_ball(fauna_field *field) {
    require(field);
    require_near(fauna_field_distance(field, V3(0, 3, 0), NULL), 2, 1e-6);
    fauna_field_free(field);
}

TEST(files_read_as_people_save_them) {
    fauna_mesher_options options;
    require_unit_ball(read_text("\xef\xbb\xbf\r\n{'CELL': 0.1,\r\n\r\n'_note': 'caf\xc3\xa9', 'Solids': "
                                "[{'Kind': 'ELLIPSOID', 'center': [0, 0, 0], 'radii': [1.0, 1e0, 1]}]}\r\n",
                                &options, NULL));
    require(options.cell == 0.1f && !heard_count());
    require_unit_ball(read_text("{'_note': 'caf\xe9', 'cell': 0.1, 'solids': [" BALL "]}", &options, NULL));

    char *narrow = read_bytes("shape.json", NULL), wide[512] = "\xff\xfe";
    for (size_t i = 0; narrow[i]; i++)
        wide[2 + 2 * i] = narrow[i];
    write_bytes("wide.json", wide, 2 + 2 * strlen(narrow));
    free(narrow);
    require_unit_ball(solids_read("wide.json", &options, (warnings){0}, NULL));
}

TEST(an_unknown_key_gets_a_warning_with_the_nearest) {
    fauna_mesher_options options;
    require_unit_ball(read_text(
        "{'cell': 1, 'solids': [{'kind': 'ellipsoid', 'center': [0, 0, 0], 'radii': [1, 1, 1], 'blnd': 1}]}",
        &options, NULL));
    require(heard_count() == 1);
    assert_string_equal(last_heard(),
                        "shape.json: solids[0]: unknown key \"blnd\" is ignored. Did you mean \"blend\"?");
}

TEST(errors_name_the_file_the_place_and_the_cause) {
    static const char *const CASES[][2] = {
        {"", "shape.json: it is empty"},
        {"{'cell': 1,\n'solids': [}", "shape.json: line 2"},
        {"[1]", "must hold an object"},
        {"{'cell': 1, 'cell': 2}", "duplicate"},
        {"{'cell': 1, 'Cell': 2}", "the same key"},
        {"{'version': 2}", "newer fauna"},
        {"{'solids': [" BALL "]}", "\"cell\" is missing"},
        {"{'cell': '0,1'}", "\"cell\" must be a number"},
        {"{'cell': 1e300}", "not finite"},
        {"{'cell': 1, 'box': [[0, 0, 0], [1, 1]]}", "\"box[1]\" must be a list of 3 numbers"},
        {"{'cell': 1, 'solids': []}", "one solid or more"},
        {"{'cell': 1, 'solids': [" BALL ", 4]}", "solids[1]: a solid must be an object"},
        {"{'cell': 1, 'solids': [{'kind': 'elipsoid'}]}", "Did you mean 'ellipsoid'?"},
        {"{'cell': 1, 'solids': [{'kind': 'cone', 'start': [0, 0, 0]}]}", "solids[0]: \"end\" is missing"},
        {"{'cell': 1, 'solids': [{'kind': 'lens', 'center': [0, 0, 0], 'radii': [1, -1, 1]}]}",
         "shape.json: solids[0]: radii has -1"},
        {"{'cell': 1, 'solids': [{'kind': 'fin', 'center': [0, 0, 0], 'corners': [[0, 0]], 'thickness': 1}]}",
         "3 to 12 corners, not 1"},
    };
    fauna_mesher_options options;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        require_refusal(read_text(CASES[i][0], &options, &error), FAUNA_BAD_INPUT, CASES[i][1]);
    require_refusal(solids_read("absent.json", &options, (warnings){0}, &error), FAUNA_SYSTEM_ERROR,
                    "absent.json: cannot open it");
}

RUN_TESTS(CASE(every_key_reaches_the_field), CASE(files_read_as_people_save_them),
          CASE(an_unknown_key_gets_a_warning_with_the_nearest),
          CASE(errors_name_the_file_the_place_and_the_cause))
