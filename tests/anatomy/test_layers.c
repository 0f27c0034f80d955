#include "anatomy/belly.h"
#include "rig/pose.h"
#include "support/dissection.h"
#include "support/enclosure.h"
#include "support/testing.h"

TEST(the_test_of_insides_tells_in_from_out) {
    const fauna_solid globe = fauna_ellipsoid(ORIGIN, v3_all(.1f));
    fauna_mesh *mesh = mesh_of(&globe, 1, fauna_mesher_defaults());
    const v3 points[] = {{0, 0, 0}, {0, .098f, 0}, {0, .102f, 0}, {-.102f, 0, 0}, {.3f, 0, .01f}};
    uint32_t exposed[COUNT_OF(points)];
    require(find_exposed(mesh, points, COUNT_OF(points), exposed) == 3);
    require(exposed[0] == 2 && exposed[1] == 3 && exposed[2] == 4);
    require_near(distance_to_mesh(mesh, points[2]), .002, 2e-4);
    require_near(distance_to_mesh(mesh, V3(.3f, 0, .4f)), .4, 2e-4);
    fauna_mesh_free(mesh);
}

TEST(bones_and_muscles_stay_inside_the_skin) {
    int faults = 0;
    EACH_SPECIES(id)
        faults += inspect_insides(id, fauna_animal_defaults(), 5);
    fauna_animal_options shallow_jawed = {10, FAUNA_HIGH, FAUNA_MALE, FAUNA_JUVENILE};
    require(fauna_variant_find(FAUNA_DOG, "terrier", &shallow_jawed.variant, NULL));
    faults += inspect_insides(FAUNA_DOG, shallow_jawed, 1);
    require(!faults);
}

static double belly_volume(const fauna_layers *layers, size_t index) {
    double volume = 0;
    for (size_t t = index * BELLY_TRIANGLES; t < (index + 1) * BELLY_TRIANGLES; t++)
        volume += triangle_volume6(layers->muscles, t) / 6;
    return volume;
}

/* Flexing leaves the mesh in the bind pose, so there a thicker belly is a larger one. */
TEST(a_belly_holds_its_mass_and_thickens_as_it_shortens) {
    fauna_animal *dog = animal_of(FAUNA_DOG, 1, FAUNA_HIGH, FAUNA_ADULT);
    fauna_anatomy *anatomy = anatomy_of(dog, fauna_anatomy_defaults());
    fauna_layers *layers = layers_of(anatomy, (fauna_workers){0});
    size_t biceps = muscle_named(anatomy, "biceps_L"), triceps = muscle_named(anatomy, "triceps_L");
    double flexor = belly_volume(layers, biceps), extensor = belly_volume(layers, triceps);
    require_near(flexor * 1060 / (double)anatomy->muscles[biceps].mass, 1, .2);
    require(!count_edges(layers->muscles).open && !count_edges(layers->skeleton).open);

    fauna_pose pose;
    fauna_bind_pose(&pose);
    pose_turn(&pose, fauna_rig_find(fauna_animal_rig(dog), "Radius_L"), -1, 0, 0);
    require(fauna_layers_flex(layers, &pose, NULL));
    require(belly_volume(layers, biceps) > 1.08 * flexor && belly_volume(layers, triceps) < .95 * extensor);
    require_near(belly_volume(layers, biceps + 1) / flexor, 1, 1e-4);

    pose.bones[1].rotation.w = NAN;
    require_refusal(fauna_layers_flex(layers, &pose, &error), FAUNA_BAD_INPUT, "pose");
    require_refusal(fauna_layers_create(NULL, NULL, &error), FAUNA_BAD_INPUT, "NULL");
    fauna_layers_free(layers);
    fauna_anatomy_free(anatomy);
    fauna_animal_free(dog);
}

TEST(it_has_the_same_bits_on_any_threads) {
    fauna_animal *crow = animal_of(FAUNA_CROW, 1, FAUNA_HIGH, FAUNA_ADULT);
    const fauna_workers crews[2] = {{1, .no_avx2 = true}, {3}};
    fauna_anatomy *anatomies[2];
    uint64_t hashes[2][3];
    for (size_t i = 0; i < 2; i++) {
        anatomies[i] = anatomy_of(crow, (fauna_anatomy_options){.workers = crews[i]});
        fauna_layers *layers = layers_of(anatomies[i], crews[i]);
        hashes[i][0] = mesh_hash(layers->skeleton);
        hashes[i][1] = mesh_hash(layers->muscles);
        hashes[i][2] = mesh_hash(layers->skin);
        fauna_layers_free(layers);
    }
    assert_memory_equal(hashes[0], hashes[1], sizeof hashes[0]);
    assert_memory_equal(anatomies[0]->segments, anatomies[1]->segments,
                        anatomies[0]->segment_count * sizeof(fauna_segment));
    fauna_anatomy_free(anatomies[0]);
    fauna_anatomy_free(anatomies[1]);
    fauna_animal_free(crow);
}

RUN_TESTS(CASE(the_test_of_insides_tells_in_from_out), CASE(bones_and_muscles_stay_inside_the_skin),
          CASE(a_belly_holds_its_mass_and_thickens_as_it_shortens), CASE(it_has_the_same_bits_on_any_threads))
