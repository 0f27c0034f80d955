#include "support/reference.h"
#include "support/testing.h"

static fauna_mesher_options with_cell(float cell) {
    fauna_mesher_options options = fauna_mesher_defaults();
    options.cell = cell;
    return options;
}

static fauna_mesher_options in_box(float cell, v3 low, v3 high) {
    return (fauna_mesher_options){.cell = cell, .boxed = true, .box_min = low, .box_max = high};
}

TEST(a_ball_is_round_closed_and_faces_out) {
    fauna_solid solid = fauna_ellipsoid(V3(0.11f, -0.2f, 0.03f), v3_all(1));
    fauna_mesh *mesh = mesh_of(&solid, 1, with_cell(0.04f));
    require(count_edges(mesh).open == 0 && count_edges(mesh).pinched == 0);
    require(mesh->triangle_count == 2 * mesh->vertex_count - 4);
    require_near(mesh_volume(mesh), 4 * PI / 3, 0.005);
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        v3 offset = v3_sub(mesh->positions[v], solid.center);
        require_near(v3_length(offset), 1, 5e-4);
        require_near(v3_distance(v3_unit(offset), mesh->normals[v]), 0, 1e-4);
    }
    for (size_t t = 0; t < mesh->triangle_count; t += 2) {
        const uint32_t *pair = &mesh->indices[3 * t];
        require(pair[0] == pair[3] && pair[2] == pair[4]);
        require(v3_distance(mesh->positions[pair[0]], mesh->positions[pair[2]]) <=
                v3_distance(mesh->positions[pair[1]], mesh->positions[pair[5]]));
    }
    fauna_mesh_free(mesh);
}

/* Counts the lattice edges that change sign, by sampling the whole box. */
static size_t count_crossed_edges(const fauna_field *field, int cells, float cell, float from) {
    size_t side = (size_t)cells + 1, crossed = 0;
    bool *inside = zeroed(side * side * side, sizeof *inside);
    for (size_t i = 0; i < side * side * side; i++) {
        size_t x = i % side, y = i / side % side, z = i / side / side;
        inside[i] = fauna_field_distance(field, v3_step(v3_all(from), V3((float)x, (float)y, (float)z), cell),
                                         NULL) < 0;
        crossed += (size_t)((x && inside[i] != inside[i - 1]) + (y && inside[i] != inside[i - side]) +
                            (z && inside[i] != inside[i - side * side]));
    }
    free(inside);
    return crossed;
}

TEST(the_band_misses_nothing_that_a_full_grid_finds) {
    stream dice = {4};
    for (int sculpt = 0; sculpt < 8; sculpt++) {
        fauna_solid solids[16];
        random_sculpt(&dice, solids, COUNT_OF(solids));
        fauna_field *field = field_of(solids, COUNT_OF(solids));
        fauna_mesh *mesh = mesh_of(solids, COUNT_OF(solids), with_cell(1 / 32.0f));
        require(count_edges(mesh).open == 0);
        require(mesh->triangle_count == 2 * count_crossed_edges(field, 88, 1 / 32.0f, -1.375f));
        size_t on_surface = 0, sampled = 0;
        for (size_t v = 0; v < mesh->vertex_count; v += 13, sampled++)
            on_surface +=
                fabs(reference_distance_at(solids, COUNT_OF(solids), mesh->positions[v])) < 0.02 / 32;
        require(100 * on_surface > 95 * sampled); /* at a crease a vertex stops at its cell's wall */
        fauna_mesh_free(mesh);
        fauna_field_free(field);
    }
}

static void run_backward(void *user, fauna_task *task, void *context, size_t count) {
    ++*(int *)user;
    while (count--)
        task(context, count);
}

TEST(the_bytes_do_not_depend_on_who_works) {
    stream dice = {5};
    fauna_solid solids[50];
    random_sculpt(&dice, solids, COUNT_OF(solids));
    int lent = 0;
    const fauna_workers crews[] = {
        {1}, {2}, {7}, {1, true}, {2, true}, {7, true}, {.run = run_backward, .user = &lent}};
    uint64_t first = 0;
    for (size_t i = 0; i < COUNT_OF(crews); i++) {
        fauna_mesh *mesh =
            mesh_of(solids, COUNT_OF(solids), (fauna_mesher_options){.cell = 0.02f, .workers = crews[i]});
        first = i ? first : mesh_hash(mesh);
        require(mesh_hash(mesh) == first);
        fauna_mesh_free(mesh);
    }
    require(lent > 0);
}

TEST(parts_neither_blend_with_nor_carve_one_another) {
    fauna_solid solids[] = {fauna_ellipsoid(ORIGIN, v3_all(0.5f)),
                            fauna_ellipsoid(V3(0.6f, 0, 0), v3_all(0.5f)),
                            fauna_ellipsoid(V3(-0.4f, 0, 0), v3_all(0.3f))};
    solids[1].blend = 0.3f;
    solids[1].part = solids[2].part = FAUNA_PART_JAW;
    solids[2].carves = true;
    fauna_mesher_options options = with_cell(0.02f);
    options.part_cells[FAUNA_PART_JAW.id] = 0.01f;
    fauna_mesh *mesh = mesh_of(solids, 3, options);
    require(count_pieces(mesh) == 2);
    require_near(mesh_volume(mesh), PI / 3, 0.002);

    options.only = (const uint32_t[]){0};
    options.only_count = 1;
    fauna_mesh *alone = mesh_of(solids, 3, options);
    require_near((double)mesh->vertex_count / (double)alone->vertex_count, 5, 0.1);
    fauna_mesh_free(mesh);
    fauna_mesh_free(alone);
}

TEST(a_box_caps_what_it_cuts) {
    fauna_solid solid = fauna_ellipsoid(ORIGIN, v3_all(1));
    fauna_mesh *half = mesh_of(&solid, 1, in_box(0.01f, V3(-2, 0, -2), v3_all(2)));
    require(count_edges(half).open == 0);
    require_near(mesh_volume(half), 2 * PI / 3, 0.005);
    fauna_mesh *cube = mesh_of(&solid, 1, in_box(0.01f, v3_all(-0.25f), v3_all(0.25f)));
    require(count_edges(cube).open == 0);
    require_near(mesh_volume(cube), 0.125, 0.001);
    fauna_mesh_free(half);
    fauna_mesh_free(cube);
}

TEST(memory_follows_the_surface_and_not_the_box) {
    fauna_solid solids[] = {fauna_ellipsoid(V3(-900, 5, 700), v3_all(0.2f)),
                            fauna_ellipsoid(V3(800, -600, 3), v3_all(0.2f))};
    fauna_mesher_options options = in_box(0.01f, v3_all(-1000), v3_all(1000)); /* 8e15 cells */
    options.memory_limit = 3000000;
    fauna_mesh *mesh = mesh_of(solids, 2, options);
    require(count_pieces(mesh) == 2 && count_edges(mesh).open == 0);
    fauna_mesh_free(mesh);
}

TEST(a_plate_through_the_blocks_centres_is_found_whole) {
    fauna_solid plate = fauna_ellipsoid(V3(0, 0.04f, 0), V3(2, 0.02f, 2));
    fauna_mesh *mesh = mesh_of(&plate, 1, with_cell(0.01f));
    require(count_edges(mesh).open == 0);
    require_near(mesh_volume(mesh), 4 * PI / 3 * 0.08f, 0.005);
    fauna_mesh_free(mesh);
}

static void require_refused(fauna_mesher_options options, fauna_status status, const char *words) {
    fauna_solid solid = fauna_ellipsoid(ORIGIN, v3_all(1));
    fauna_field *field = field_of(&solid, 1);
    require_refusal(fauna_field_mesh(field, &options, &error), status, words);
    fauna_field_free(field);
}

TEST(bad_boxes_cells_and_indices_are_refused) {
    require_refused(in_box(0.1f, v3_all(-1), V3(1, NAN, 1)), FAUNA_BAD_INPUT, "not finite");
    require_refused(in_box(0.1f, V3(-INFINITY, -1, -1), v3_all(1)), FAUNA_BAD_INPUT, "not finite");
    require_refused(in_box(0.1f, v3_all(-1), V3(1, 1, -1)), FAUNA_BAD_INPUT, "not wider than zero");
    require_refused(in_box(0.1f, v3_all(1), v3_all(-1)), FAUNA_BAD_INPUT, "not wider than zero");
    require_refused(in_box(0.1f, v3_all(5), v3_all(6)), FAUNA_BAD_INPUT, "no surface");
    const float cells[] = {0, -1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        require_refused(with_cell(cells[i]), FAUNA_BAD_INPUT, "cell is");
    require_refused((fauna_mesher_options){0.1f, .part_cells = {[2] = -1}}, FAUNA_BAD_INPUT,
                    "part 'horn': cell is -1");
    require_refused((fauna_mesher_options){0.1f, .only = (const uint32_t[]){0, 1}, .only_count = 2},
                    FAUNA_BAD_INPUT, "only[1] is 1, which names no solid");
    require_refused((fauna_mesher_options){0.1f, .workers.threads = -1}, FAUNA_BAD_INPUT, "threads is -1");
    require_refusal(fauna_field_mesh(NULL, NULL, &error), FAUNA_BAD_INPUT, "NULL");
}

TEST(what_would_overflow_is_refused) {
    require_refused(with_cell(1e-30f), FAUNA_TOO_LARGE, "overflow the lattice");
    require_refused(with_cell(1e-6f), FAUNA_TOO_LARGE, "overflows a 32-bit index");
    require_refused((fauna_mesher_options){0.001f, .memory_limit = 1000000}, FAUNA_TOO_LARGE, "memory limit");
}

TEST(the_search_for_a_surface_keeps_to_the_memory_limit) {
    fauna_solid hair = fauna_cone(ORIGIN, 1e-6f, V3(0, 0, 1000), 1e-6f);
    fauna_field *field = field_of(&hair, 1);
    require_refusal(fauna_field_mesh(field, &(fauna_mesher_options){0.01f, .memory_limit = 100000}, &error),
                    FAUNA_TOO_LARGE, "finding the surface would need");
    fauna_field_free(field);
}

RUN_TESTS(CASE(the_search_for_a_surface_keeps_to_the_memory_limit),
          CASE(a_ball_is_round_closed_and_faces_out), CASE(the_band_misses_nothing_that_a_full_grid_finds),
          CASE(the_bytes_do_not_depend_on_who_works), CASE(parts_neither_blend_with_nor_carve_one_another),
          CASE(a_box_caps_what_it_cuts), CASE(memory_follows_the_surface_and_not_the_box),
          CASE(a_plate_through_the_blocks_centres_is_found_whole),
          CASE(bad_boxes_cells_and_indices_are_refused), CASE(what_would_overflow_is_refused))
