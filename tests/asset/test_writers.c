/* Each file is read back plainly and must hold the same solid. */
#include "asset/creature.h"
#include "io/child.h"
#include "io/json.h"
#include "support/testing.h"

#include <locale.h>

static fauna_mesh *grey_ball(void) {
    fauna_solid solid = fauna_ellipsoid(V3(1, 2, 3), v3_all(0.5f));
    fauna_mesh *mesh = mesh_of(&solid, 1, (fauna_mesher_options){.cell = 0.1f});
    mesh->colors = zeroed(mesh->vertex_count, sizeof(v3));
    for (size_t v = 0; v < mesh->vertex_count; v++)
        mesh->colors[v] = v3_all(0.2159f); /* 128 in sRGB */
    return mesh;
}

static char *saved(const fauna_mesh *mesh, const char *path, size_t *size) {
    require(fauna_mesh_save(mesh, path, NULL, NULL));
    return read_bytes(path, size);
}

TEST(stl_holds_every_triangle) {
    fauna_mesh *mesh = grey_ball();
    size_t size;
    char *bytes = saved(mesh, "ball.STL", &size);
    require(size == 84 + 50 * mesh->triangle_count);
    assert_memory_equal(&bytes[80], &mesh->triangle_count, 4);
    for (size_t c = 0; c < 3 * mesh->triangle_count; c++)
        assert_memory_equal(&bytes[84 + 50 * (c / 3) + 12 * (c % 3 + 1)], &mesh->positions[mesh->indices[c]],
                            12);
    free(bytes);
    fauna_mesh_free(mesh);
}

TEST(ply_holds_places_colours_and_faces) {
    fauna_mesh *mesh = grey_ball();
    size_t size;
    char *bytes = saved(mesh, "ball.ply", &size), *at = strstr(bytes, "end_header\n") + 11;
    for (size_t v = 0; v < mesh->vertex_count; v++, at += 27) {
        assert_memory_equal(at, &mesh->positions[v], 12);
        assert_memory_equal(at + 24, "\x80\x80\x80", 3);
    }
    for (size_t t = 0; t < mesh->triangle_count; t++, at += 13)
        assert_memory_equal(at + 1, &mesh->indices[3 * t], 12);
    require(at == bytes + size);
    free(bytes);
    fauna_mesh_free(mesh);
}

TEST(obj_gives_the_floats_back_and_counts_from_one) {
    fauna_mesh *mesh = grey_ball();
    char *text = saved(mesh, "ball.obj", NULL), *at = text;
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        at = strstr(at, "\nv ") + 3;
        require(strtof(at, &at) == mesh->positions[v].x && strtof(at, &at) == mesh->positions[v].y &&
                strtof(at, &at) == mesh->positions[v].z);
        require_near(strtof(at, &at), 0.502, 0.001);
    }
    for (size_t t = 0; t < mesh->triangle_count; t++) {
        at = strstr(at, "\nf ") + 3;
        require(strtoul(at, &at, 10) == mesh->indices[3 * t] + 1);
    }
    free(text);
    fauna_mesh_free(mesh);
}

/* The locale has only numbers, and a character set of its own, so that it needs nothing to be installed. */
static void use_decimal_commas(void) {
    write_text("comma.set", "<code_set_name> ASCII\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n");
    write_text("comma.txt",
               "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    const char *const words[] = {"localedef", "-c",          "-f",      "./comma.set",
                                 "-i",        "./comma.txt", "./comma", NULL};
    child compiler;
    char complaint[COMPLAINT_SIZE];
    require(child_start(&compiler, words, OUTPUT_TO_LINE, "the test", NULL));
    child_finish(&compiler, complaint); /* it complains of all that is left out */
    require(setenv("LOCPATH", ".", true) == 0 && setlocale(LC_NUMERIC, "comma"));
    require(*localeconv()->decimal_point == ',');
}

static void save_each_text(const fauna_mesh *mesh, const fauna_anatomy *anatomy, char *texts[3]) {
    texts[0] = saved(mesh, "ball.obj", NULL);
    size_t size;
    char *glb = saved(mesh, "ball.glb", &size);
    texts[1] = strndup(&glb[20], size - 20);
    free(glb);
    require(fauna_anatomy_save_urdf(anatomy, "frog.urdf", NULL));
    texts[2] = read_bytes("frog.urdf", NULL);
}

TEST(files_do_not_follow_the_host_programs_locale) {
    fauna_mesh *mesh = grey_ball();
    fauna_animal *frog = animal_of(FAUNA_FROG, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_anatomy *anatomy = fauna_anatomy_create(frog, NULL, NULL);
    char *plain[3], *abroad[3];
    save_each_text(mesh, anatomy, plain);
    use_decimal_commas();
    save_each_text(mesh, anatomy, abroad);
    setlocale(LC_NUMERIC, "C");
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        require(strcmp(plain[i], abroad[i]) == 0);
        free(plain[i]);
        free(abroad[i]);
    }
    fauna_anatomy_free(anatomy);
    fauna_animal_free(frog);
    fauna_mesh_free(mesh);
}

TEST(a_broken_mesh_or_an_unknown_format_is_refused) {
    fauna_mesh *mesh = grey_ball();
    require_refusal(fauna_mesh_save(mesh, "ball.fbx", NULL, &error), FAUNA_BAD_INPUT, "glb, obj, ply, stl");
    mesh->ranges[0].surface.id = 99;
    require_refusal(fauna_mesh_save(mesh, "ball.obj", NULL, &error), FAUNA_BAD_INPUT, "range 0");
    mesh->indices[7] = UINT32_MAX;
    require_refusal(fauna_mesh_save(mesh, "ball.obj", NULL, &error), FAUNA_BAD_INPUT, "triangle 2");
    fauna_mesh_free(mesh);
}

static json_t *item(json_t *root, const char *list, json_t *index) {
    return json_array_get(json_object_get(root, list), (size_t)json_integer_value(index));
}

TEST(a_creatures_glb_has_its_skin_clips_and_travel) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const char *const clips[] = {"Idle", "Walk", "Walk_Root"};
    fauna_creature *made =
        fauna_bake(wolf, &(fauna_bake_options){.triangles = 3000, .clips = clips, .clip_count = 3}, NULL);
    require(made && fauna_creature_save(made, "wolf.glb", NULL, NULL));
    size_t size;
    char *bytes = read_bytes("wolf.glb", &size);
    uint32_t header[5];
    memcpy(header, bytes, sizeof header);
    require(memcmp(bytes, "glTF", 4) == 0 && header[1] == 2 && header[2] == size);
    json_t *root = json_loadb(&bytes[20], header[3], 0, NULL), *joints, *channels, *samplers, *steps, *node;
    const char *name, *path, *gait;
    double speed;
    require(json_unpack(root, "{s:[{s:o}]}", "skins", "joints", &joints) == 0 &&
            json_array_size(joints) == made->rig.count);
    require(json_unpack(json_array_get(json_object_get(root, "animations"), 2),
                        "{s:s,s:o,s:o,s:{s:s,s:f,s:o}}", "name", &name, "channels", &channels, "samplers",
                        &samplers, "extras", "gait", &gait, "speed", &speed, "footsteps", &steps) == 0);
    require(!strcmp(name, "Walk_Root") && !strcmp(gait, "walk") && json_array_size(steps) == 4);
    const fauna_clip *walk = made->clips[2];
    assert_string_equal(json_string_value(json_object_get(json_array_get(steps, 1), "foot")),
                        made->rig.bones[walk->footsteps[1].foot.id].name);

    require(json_unpack(channels, "[{s:{s:o,s:s}}]", "target", "node", &node, "path", &path) == 0 &&
            !strcmp(path, "translation"));
    assert_string_equal(json_string_value(json_object_get(item(root, "nodes", node), "name")), "Root");
    json_t *keys = item(root, "accessors", json_object_get(json_array_get(samplers, 0), "output"));
    json_t *view = item(root, "bufferViews", json_object_get(keys, "bufferView"));
    json_int_t end = json_integer_value(json_object_get(view, "byteOffset")) +
                     json_integer_value(json_object_get(keys, "byteOffset")) +
                     12 * (json_int_t)walk->key_count;
    float travel;
    memcpy(&travel, &bytes[28 + header[3] + end - 4], 4);
    require(speed > 0.5);
    require_near(speed, walk->speed, 1e-6);
    require_near(travel, walk->speed * walk->seconds, 1e-5);
    json_decref(root);
    free(bytes);
    fauna_creature_free(made);
    fauna_animal_free(wolf);
}

RUN_TESTS(CASE(stl_holds_every_triangle), CASE(ply_holds_places_colours_and_faces),
          CASE(obj_gives_the_floats_back_and_counts_from_one),
          CASE(files_do_not_follow_the_host_programs_locale),
          CASE(a_broken_mesh_or_an_unknown_format_is_refused),
          CASE(a_creatures_glb_has_its_skin_clips_and_travel))
