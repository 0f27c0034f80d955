#include "anatomy/facts.h"
#include "anatomy/moments.h"

#include "support/dissection.h"
#include "support/testing.h"

#include <stdio.h>

/* Off the lattice, so that no symmetry helps. */
static const v3 CENTER = {.313f, -.127f, .541f};

typedef struct formula {
    fauna_solid solid;
    float volume;
    v3 gyration; /* the squared radii of gyration about its own axes */
    quat turn;
} formula;

static formula ellipsoid_formula(v3 radii, quat turn) {
    v3 square = v3_scale(v3_mul(radii, radii), .2f);
    formula known = {fauna_ellipsoid(CENTER, radii),
                     4 * PI / 3 * radii.x * radii.y * radii.z,
                     {square.y + square.z, square.x + square.z, square.x + square.y},
                     turn};
    known.solid.rotation = turn;
    return known;
}

static formula capsule_formula(float r, float length, quat turn) {
    v3 half = quat_apply(turn, V3(0, 0, length / 2));
    float tube = PI * r * r * length, caps = 4 * PI / 3 * r * r * r;
    float across = tube * (r * r / 4 + length * length / 12) +
                   caps * (.4f * r * r + length * length / 4 + 3 * length * r / 8);
    return (formula){fauna_cone(v3_sub(CENTER, half), r, v3_add(CENTER, half), r), tube + caps,
                     v3_scale(V3(across, across, r * r * (tube / 2 + .4f * caps)), 1 / (tube + caps)), turn};
}

/* The worst share by which mass, centre or inertia misses. The centre's is of the least radius of gyration.
 */
static float worst_miss(const formula *known, float cell) {
    fauna_field *field = field_of(&known->solid, 1);
    moments sum;
    require(field_moments(field, cell, &(fauna_workers){0}, &sum, NULL));
    fauna_field_free(field);
    fauna_segment found = moments_segment(&sum);
    float worst = maxf(fabsf(found.mass / known->volume - 1),
                       v3_distance(found.center, CENTER) / sqrtf(v3_least(known->gyration)));
    basis axes = quat_basis(known->turn), inertia;
    memcpy(&inertia, found.inertia, sizeof inertia);
    const v3 own[] = {axes.x, axes.y, axes.z};
    const float wanted[] = {known->gyration.x, known->gyration.y, known->gyration.z};
    for (size_t i = 0; i < 3; i++)
        worst =
            maxf(worst, v3_distance(v3_scale(basis_apply(&inertia, own[i]), 1 / (known->volume * wanted[i])),
                                    own[i]));
    return worst;
}

TEST(simple_solids_match_their_formulas_and_converge) {
    quat turn = quat_turn(.4f, .9f, -.3f);
    const formula solids[] = {ellipsoid_formula(v3_all(.1f), NO_ROTATION),
                              ellipsoid_formula(V3(.1f, .16f, .25f), turn), capsule_formula(.1f, .3f, turn)};
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        float coarse = worst_miss(&solids[i], .02f), middling = worst_miss(&solids[i], .01f),
              fine = worst_miss(&solids[i], .005f);
        printf("solid %zu misses by %.2f%%, %.2f%% and %.2f%%\n", i, 100 * (double)coarse,
               100 * (double)middling, 100 * (double)fine);
        require(fine < .01f && fine < middling / 2.5f && middling < coarse / 2.5f);
    }
}

TEST(each_cell_goes_to_the_solid_that_it_is_in) {
    fauna_solid solids[] = {fauna_ellipsoid(V3(-.05f, 0, 0), v3_all(.1f)),
                            fauna_ellipsoid(V3(.05f, 0, 0), v3_all(.1f)),
                            fauna_ellipsoid(V3(-.1f, 0, 0), v3_all(.04f))};
    solids[1].part = FAUNA_PART_JAW;
    solids[2].carves = true;
    fauna_field *field = field_of(solids, COUNT_OF(solids));
    moments sums[COUNT_OF(solids)];
    require(field_moments(field, .004f, &(fauna_workers){0}, sums, NULL));
    /* Each has its ball but for the cap beyond the middle, so the overlap of two parts counts once. */
    float whole = 4 * PI / 3 * .001f - PI * .0025f * (.3f - .05f) / 3, hole = 4 * PI / 3 * .000064f;
    require_near(sums[0].amount, whole - hole, .005f * whole);
    require_near(sums[1].amount, whole, .005f * whole);
    require(sums[2].amount == 0);
    fauna_field_free(field);
}

static bool is_positive_definite(double m[3][3]) {
    double determinant = 0;
    for (size_t i = 0; i < 3; i++)
        determinant +=
            m[0][i] * (m[1][(i + 1) % 3] * m[2][(i + 2) % 3] - m[1][(i + 2) % 3] * m[2][(i + 1) % 3]);
    return m[0][0] > 0 && m[0][0] * m[1][1] > m[0][1] * m[1][0] && determinant > 0;
}

/* Its principal moments meet the triangle inequality just when half its trace, less it, is positive definite.
 */
static void require_proper_inertia(const fauna_segment *own) {
    double inertia[3][3], spread[3][3];
    double half_trace =
        ((double)own->inertia[0][0] + (double)own->inertia[1][1] + (double)own->inertia[2][2]) / 2;
    for (size_t i = 0; i < 3; i++)
        for (size_t j = 0; j < 3; j++) {
            require(own->inertia[i][j] == own->inertia[j][i]);
            inertia[i][j] = (double)own->inertia[i][j];
            spread[i][j] = (i == j ? half_trace : 0) - inertia[i][j];
        }
    require(is_positive_definite(inertia) && is_positive_definite(spread));
}

static float weigh_adult(fauna_species id, fauna_sex sex) {
    fauna_animal_options options = {1, FAUNA_HIGH, sex, FAUNA_ADULT, FAUNA_ANY_VARIANT};
    const char *variant = facts_of(id)->weighed;
    require(!variant || fauna_variant_find(id, variant, &options.variant, NULL));
    fauna_animal *animal = fauna_animal_create(id, &options, NULL);
    fauna_anatomy *anatomy = anatomy_of(animal, fauna_anatomy_defaults());
    double total = 0, ahead = 0;
    for (const fauna_segment *own = anatomy->segments; own < &anatomy->segments[anatomy->segment_count];
         own++) {
        require_proper_inertia(own);
        require(own->mass / own->volume > 919 && own->mass / own->volume < 1301);
        total += (double)own->mass;
        ahead += (double)(own->mass * own->center.z);
    }
    require(anatomy->reference_applies && anatomy->mass == anatomy->shape_mass);
    require_near(total / (double)anatomy->mass, 1, 1e-5);
    require_near(ahead / total, anatomy->center.z, 1e-5);
    float share = anatomy->mass / anatomy->reference_mass;
    fauna_anatomy_free(anatomy);
    fauna_animal_free(animal);
    return share;
}

TEST(twenty_species_weigh_what_real_ones_do_and_every_inertia_is_proper) {
    int near = 0;
    EACH_SPECIES(id) {
        float male = weigh_adult(id, FAUNA_MALE), female = weigh_adult(id, FAUNA_FEMALE);
        bool both = fabsf(male - 1) <= .3f && fabsf(female - 1) <= .3f;
        if (!both)
            printf("%s: %.0f%% and %.0f%% of the reference\n", fauna_species_describe(id)->name,
                   100 * (double)male, 100 * (double)female);
        near += both;
    }
    require(near >= 20);
}

TEST(scaling_changes_mass_and_strength_and_says_so) {
    fauna_animal *cat = animal_of(FAUNA_CAT, 1, FAUNA_HIGH, FAUNA_ADULT);
    fauna_anatomy *plain = anatomy_of(cat, fauna_anatomy_defaults());
    fauna_anatomy *doubled = anatomy_of(cat, (fauna_anatomy_options){.mass = 2 * plain->mass});
    fauna_anatomy *real = anatomy_of(cat, (fauna_anatomy_options){.to_reference = true});
    require(doubled->shape_mass == plain->mass && doubled->volume == plain->volume);
    require_near(doubled->segments[1].inertia[0][0] / plain->segments[1].inertia[0][0], 2, 1e-4);
    require_near(doubled->muscles[0].peak_force / plain->muscles[0].peak_force, 2, 1e-4);
    require_near(real->mass, real->reference_mass, 1e-4);
    fauna_anatomy_free(plain);
    fauna_anatomy_free(doubled);
    fauna_anatomy_free(real);
    fauna_animal_free(cat);
}

TEST(bad_options_are_refused) {
    fauna_animal *pup = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_JUVENILE);
    const float cells[] = {-.01f, 1e-6f, 1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        require_refusal(fauna_anatomy_create(pup, &(fauna_anatomy_options){.cell = cells[i]}, &error),
                        FAUNA_BAD_INPUT, "the cell is");
    require_refusal(fauna_anatomy_create(pup, &(fauna_anatomy_options){.mass = -1}, &error), FAUNA_BAD_INPUT,
                    "the mass is");
    require_refusal(fauna_anatomy_create(pup, &(fauna_anatomy_options){.to_reference = true}, &error),
                    FAUNA_BAD_INPUT, "an adult wolf's");
    require_refusal(
        fauna_anatomy_create(pup, &(fauna_anatomy_options){.mass = 9, .to_reference = true}, &error),
        FAUNA_BAD_INPUT, "choose one");
    require_refusal(fauna_anatomy_create(pup, &(fauna_anatomy_options){.workers = {-1}}, &error),
                    FAUNA_BAD_INPUT, "threads");
    require_refusal(fauna_anatomy_create(NULL, NULL, &error), FAUNA_BAD_INPUT, "NULL");
    fauna_animal_free(pup);
}

RUN_TESTS(CASE(simple_solids_match_their_formulas_and_converge),
          CASE(each_cell_goes_to_the_solid_that_it_is_in),
          CASE(twenty_species_weigh_what_real_ones_do_and_every_inertia_is_proper),
          CASE(scaling_changes_mass_and_strength_and_says_so), CASE(bad_options_are_refused))
