#include "animal/traits.h"
#include "base/text.h"
#include "support/testing.h"

TEST(the_streams_give_the_published_vectors) {
    static const struct {
        uint32_t seed, body[3], coat[3];
    } VECTORS[] = {
        {1, {2086800255, 2301828239, 3020488513}, {242166940, 3999466454, 368713004}},
        {3, {2633838272, 2283870629, 3472002333}, {3414955013, 3762752540, 298365638}},
        {4294967295, {3811741164, 2198122762, 1946095479}, {2896871016, 191494408, 1902261382}},
    };
    for (size_t i = 0; i < COUNT_OF(VECTORS); i++) {
        individual who = individual_start(FAUNA_WOLF, &(fauna_animal_options){VECTORS[i].seed});
        for (size_t draw = 0; draw < 3; draw++)
            require(stream_next(&who.body) == VECTORS[i].body[draw] &&
                    stream_next(&who.coat) == VECTORS[i].coat[draw]);
    }
}

static fauna_traits traits_of(fauna_species species, uint32_t seed, fauna_sex sex, fauna_age age,
                              fauna_variant variant) {
    fauna_animal *animal =
        fauna_animal_create(species, &(fauna_animal_options){seed, FAUNA_CROWD, sex, age, variant}, NULL);
    require(animal);
    fauna_traits traits = *fauna_animal_traits(animal);
    fauna_animal_free(animal);
    return traits;
}

static fauna_traits drawn(fauna_species species, uint32_t seed) {
    return traits_of(species, seed, FAUNA_ANY_SEX, FAUNA_ANY_AGE, FAUNA_ANY_VARIANT);
}

TEST(the_published_wolves_come_out) {
    fauna_traits one = drawn(FAUNA_WOLF, 1), three = drawn(FAUNA_WOLF, 3), five = drawn(FAUNA_WOLF, 5);
    require(one.sex.id == FAUNA_MALE.id && three.sex.id == FAUNA_FEMALE.id && five.sex.id == FAUNA_MALE.id);
    require(one.variant.id == 0 && three.variant.id == 0 && five.variant.id == 1);
    require_near(one.size, 1.043420, 1e-6);
    require_near(three.size, 0.957213, 1e-6);
    require_near(five.size, 1.047158, 1e-6);
}

/* Seeds 1 to 24, worked out apart from seeds.c in JavaScript's arithmetic. Each is its sex, in lower case if
 * young, and its variant. The sum of their sizes is 0 where the size is fauna's own, as the sheep's whole
 * rule is. */
static const struct {
    const char *name, *individuals;
    double sizes;
} EXPECTED[] = {
    {"bear", "M1F0F1F1M1F2M0M2M0F0M1M0F2M0M0M0F1F2F1F0F0M1F1M0", 24.67924},
    {"boar", "M0F0F0F1F0m2M0F0F0M0m2F0M0M1F0m2M0M0f2m2f2M0F0F0", 0},
    {"cat", "M3F0F0F2M6F4M6M0M3F0M6M4F0M6M0M2F0F2F0F0F1M2F0M0", 24.01348},
    {"cheetah", "M0F0F0F0M0F0M0M0M0F0M0M0F0M0M0M0F0F0F0F0F0M0F0M0", 23.80121},
    {"chicken", "F0F5f3F1M2M4M3F0M1F3F4M5F1F2M0F1M1m0F3F2F4f3F5F1", 21.64507},
    {"cow", "F2M0F0M2F4M3F4F0F2F0F4F3M0F4F0F2M0M2F0M0F1F2F0F0", 22.84500},
    {"crow", "M0F0F0F0M0F1M0M1M0F0M0M0F1M0M0M0F0F1F0F0F0M0F0M0", 24.21362},
    {"deer", "M1f0F1F0M1F0M1M1M1f1M0M1F1M1M1M1F1F0F1F1F0M1F0m1", 22.74906},
    {"dog", "F1M0F0F1F2F2M2F0M1M0F2M2F0M2M0M1F0F1F0M0M0F1F0M0", 20.26864},
    {"eagle", "M1f0F0F0M1F1M1M0m1f0M1m1F0m1M0m0F0F0F0F0f0M0F0m0", 23.43208},
    {"fish", "F1M3F2F3F1F2M0F1M0M2F1M0F2M0M0M1F3F3F2M3M2F1F2M1", 24.36764},
    {"fox", "M0F0F0F0M3F1M3M0M0F0M2M1F0M3M0M0F0F0F0F0F0M0F0M0", 24.04200},
    {"frog", "M1F0F0F1M2F2M2M0M1F0M2M2F0M2M0M1F0F1F0F0F0M1F0M0", 20.63724},
    {"goat", "M1M1F1F0f4F2F2F1M1M0F0F0M3F0F3F1M1M0F3M4F1f2M0F0", 0},
    {"horse", "M2F0F0F2M7F4M7M0M2F0M5M4F0M6M0M2F0F2F0F0F0M2F0M0", 23.95528},
    {"lion", "M0F0F0F0M0F0M0M0M0F0M0M0F0M0M0M0F0F0F0F0F0M0F0M0", 0},
    {"pig", "M3F0F0F2F5F4M5F0F3F0F5M4M0F5M1F2F0F2F0F0F1M2F0F0", 0},
    {"rabbit", "M4F0F0F3M7F6M7M0M4F0M7M5F1M7M1M3F0F3F0F1F2M3F0M1", 0},
    {"rat", "M2F0F0F2M4F3M4M0M2F0M4M3F0M4M0M2F0F2F0F0F1M2F0M0", 24.46858},
    {"shark", "M1f0F0F0M1F1M1M0m1f0M1M1F0M1M0M0F0F0F0F0F0M0F0m0", 20.50974},
    {"snake", "M1F0F0F0M1F1M1M0M1F0M1M1F0M1M0M0F0F0F0F0F0M0F0M0", 24.10499},
    {"spider", "F1M0M0M0F1M1F1F0F1M0F1F1M0F1F0F0M0M0M0M0F0F0F0F0", 22.27395},
    {"wolf", "M0F0F0F0M1F1M0M1M0F0M0M0F2M0M0M0F0F2F1F0F0M0F1M0", 23.98478},
};

TEST(each_species_follows_its_rule) {
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        fauna_species species;
        require(fauna_species_find(EXPECTED[i].name, &species, NULL));
        char individuals[64] = "";
        double sizes = 0;
        for (uint32_t seed = 1; seed <= 24; seed++) {
            fauna_traits who = drawn(species, seed);
            const char *letters = who.age.id == FAUNA_JUVENILE.id ? "?mf" : "?MF";
            text_append(individuals, sizeof individuals, "%c%d", letters[who.sex.id], who.variant.id);
            sizes += (double)who.size;
        }
        assert_string_equal(individuals, EXPECTED[i].individuals);
        if (EXPECTED[i].sizes > 0)
            require_near(sizes, EXPECTED[i].sizes, 2e-5);
    }
}

TEST(a_choice_skips_its_draw_unless_the_rule_always_takes_it) {
    /* Wolf 1 draws 0.486, 0.536, 0.703. With its sex given, the variant takes the first. */
    require(traits_of(FAUNA_WOLF, 1, FAUNA_MALE, FAUNA_ANY_AGE, FAUNA_ANY_VARIANT).size !=
            drawn(FAUNA_WOLF, 1).size);
    require(traits_of(FAUNA_WOLF, 1, FAUNA_ANY_SEX, FAUNA_ANY_AGE, FAUNA_ID(fauna_variant, 2)).size ==
            drawn(FAUNA_WOLF, 1).size);
    fauna_traits cat = drawn(FAUNA_CAT, 1);
    require(traits_of(FAUNA_CAT, 1, cat.sex, FAUNA_ANY_AGE, FAUNA_ANY_VARIANT).size == cat.size);
}

TEST(a_boars_variant_and_age_agree) {
    const fauna_variant piglet = {2};
    require(traits_of(FAUNA_BOAR, 1, FAUNA_ANY_SEX, FAUNA_ANY_AGE, piglet).age.id == FAUNA_JUVENILE.id);
    require(traits_of(FAUNA_BOAR, 1, FAUNA_ANY_SEX, FAUNA_JUVENILE, FAUNA_ANY_VARIANT).variant.id ==
            piglet.id);
    require(traits_of(FAUNA_BOAR, 1, FAUNA_ANY_SEX, FAUNA_ADULT, piglet).variant.id == 0);
}

RUN_TESTS(CASE(the_streams_give_the_published_vectors), CASE(the_published_wolves_come_out),
          CASE(each_species_follows_its_rule), CASE(a_choice_skips_its_draw_unless_the_rule_always_takes_it),
          CASE(a_boars_variant_and_age_agree))
