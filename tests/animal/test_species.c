/* A sample of what `make soak` checks in full. */
#include "animal/animal.h"
#include "base/text.h"
#include "rig/pose.h"
#include "support/inspection.h"
#include "support/testing.h"

TEST(each_constant_names_its_species) {
    const fauna_species constants[] = {FAUNA_BEAR,  FAUNA_BOAR,  FAUNA_CAT,    FAUNA_CHEETAH, FAUNA_CHICKEN,
                                       FAUNA_COW,   FAUNA_CROW,  FAUNA_DEER,   FAUNA_DOG,     FAUNA_EAGLE,
                                       FAUNA_FISH,  FAUNA_FOX,   FAUNA_FROG,   FAUNA_GOAT,    FAUNA_HORSE,
                                       FAUNA_LION,  FAUNA_PIG,   FAUNA_RABBIT, FAUNA_RAT,     FAUNA_SHARK,
                                       FAUNA_SHEEP, FAUNA_SNAKE, FAUNA_SPIDER, FAUNA_WOLF};
    char names[256] = "";
    require(COUNT_OF(constants) == FAUNA_SPECIES_COUNT);
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        require(constants[i].id == (int32_t)i);
        text_append(names, sizeof names, "%s ", fauna_species_describe(constants[i])->name);
    }
    assert_string_equal(names,
                        "bear boar cat cheetah chicken cow crow deer dog eagle fish fox frog goat horse "
                        "lion pig rabbit rat shark sheep snake spider wolf ");
}

TEST(the_odds_of_the_variants_are_percentages) {
    EACH_SPECIES(id) {
        const species *kind = species_get(id, NULL);
        int sum = 0;
        for (size_t i = 0; kind->odds && i < kind->info.variant_count; i++)
            sum += kind->odds[i];
        if (kind->odds && sum != 100)
            fail_at(__FILE__, __LINE__, "the odds of the %s add up to %d", kind->info.name, sum);
    }
}

TEST(a_male_and_a_young_female_of_each_pass_inspection) {
    int faults = 0;
    EACH_SPECIES(id) {
        int32_t last = (int32_t)fauna_species_describe(id)->variant_count - 1;
        fauna_animal_options male = {11, FAUNA_LOW, FAUNA_MALE, FAUNA_ADULT, {0}},
                             young = {12, FAUNA_CROWD, FAUNA_FEMALE, FAUNA_JUVENILE, {last}};
        faults += inspect_body(id, male) + inspect_body(id, young) + inspect_crowd(id, male);
        faults += inspect_size(id);
    }
    fauna_animal_options long_snouted = {13, FAUNA_CROWD, FAUNA_MALE, FAUNA_ADULT};
    require(fauna_variant_find(FAUNA_CAT, "black", &long_snouted.variant, NULL));
    faults += inspect_crowd(FAUNA_CAT, long_snouted);
    require(faults == 0);
}

TEST(individuals_share_their_bones_and_differ_in_shape) {
    EACH_SPECIES(id) {
        fauna_animal *first = animal_of(id, 0, FAUNA_CROWD, FAUNA_ADULT);
        const fauna_rig *model = fauna_animal_rig(first);
        for (uint32_t seed = 1; seed < 40; seed++) {
            fauna_animal *other = animal_of(id, seed, FAUNA_CROWD, seed % 3 ? FAUNA_ADULT : FAUNA_JUVENILE);
            const fauna_rig *rig = fauna_animal_rig(other);
            float scale = fauna_animal_traits(first)->size / fauna_animal_traits(other)->size, change = 0;
            require(rig->count == model->count);
            for (size_t b = 0; b < rig->count; b++) {
                require(fauna_rig_find(model, rig->bones[b].name).id == (int32_t)b);
                change = maxf(change, v3_distance(v3_scale(rig->bones[b].tail, scale), model->bones[b].tail));
            }
            require(change > 0.002f * v3_length(rig_tail(model, model->head)));
            fauna_animal_free(other);
        }
        fauna_animal_free(first);
    }
}

TEST(each_has_the_same_bytes_on_any_workers) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 4, FAUNA_CROWD, FAUNA_ANY_AGE);
        fauna_mesh *wide = surface_of(animal, (fauna_animal_mesh_options){.workers = {7}});
        fauna_mesh *plain = surface_of(animal, (fauna_animal_mesh_options){.workers = {1, true}});
        require(mesh_hash(wide) == mesh_hash(plain));
        fauna_mesh_free(wide);
        fauna_mesh_free(plain);
        fauna_animal_free(animal);
    }
}

TEST(each_mouth_opens) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT);
        const fauna_rig *rig = fauna_animal_rig(animal);
        fauna_pose pose;
        fauna_bind_pose(&pose);
        fauna_pose_gape(rig, 1, &pose);
        float least = 1;
        for (size_t b = 0; b < rig->count; b++)
            least = minf(least, pose.bones[b].rotation.w);
        if (least >= cosine(6 * DEGREES))
            fail_at(__FILE__, __LINE__, "the %s hardly gapes", fauna_species_describe(id)->name);
        fauna_animal_free(animal);
    }
}

/* This seed's draw for horns is so near 1 that a float cannot tell them apart. */
TEST(no_angus_has_horns) {
    fauna_animal_options options = {6899136, FAUNA_CROWD, FAUNA_FEMALE, FAUNA_ADULT};
    require(fauna_variant_find(FAUNA_COW, "angus", &options.variant, NULL));
    fauna_animal *cow = fauna_animal_create(FAUNA_COW, &options, NULL);
    require(cow);
    for (size_t i = 0; i < cow->piece_count; i++)
        require(cow->pieces[i].solid.tag.id != TAG_HORN);
    fauna_animal_free(cow);
}

RUN_TESTS(CASE(each_constant_names_its_species), CASE(the_odds_of_the_variants_are_percentages),
          CASE(a_male_and_a_young_female_of_each_pass_inspection),
          CASE(individuals_share_their_bones_and_differ_in_shape),
          CASE(each_has_the_same_bytes_on_any_workers), CASE(each_mouth_opens), CASE(no_angus_has_horns))
