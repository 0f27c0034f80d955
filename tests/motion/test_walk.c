/* The walk, measured from the posed rig. */
#include "rig/pose.h"
#include "support/testing.h"

enum { STEPS = 400 };

static v3 toe_at(const fauna_rig *rig, const fauna_walk_options *options, float stride, size_t leg,
                 int step) {
    fauna_pose pose;
    float phase = (float)step / STEPS;
    fauna_walk_pose(rig, options, phase, &pose);
    v3 toe = transform_apply(pose_move(rig, &pose, rig->legs[leg].foot), rig_tail(rig, rig->legs[leg].foot));
    return v3_step(toe, FORWARD, phase * stride);
}

static void require_footfalls(const fauna_rig *rig, const fauna_walk_options *options) {
    static const float TOUCHDOWNS[] = {
        [LEFT_HIND] = 0, [LEFT_FORE] = 0.25f, [RIGHT_HIND] = 0.5f, [RIGHT_FORE] = 0.75f};
    float hip = rig_head(rig, rig->legs[LEFT_HIND].upper).y, ground = 1e-4f * hip;
    float stride = fauna_walk_stride(rig, options);
    for (size_t leg = 0; leg < QUADRUPED_LEGS; leg++) {
        int down = 0, landings = 0;
        float highest = 0;
        v3 before = toe_at(rig, options, stride, leg, -1);
        for (int step = 0; step < STEPS; step++) {
            v3 toe = toe_at(rig, options, stride, leg, step);
            require(toe.y > -ground);
            highest = maxf(highest, toe.y);
            down += toe.y < ground;
            if (toe.y < ground && before.y < ground)
                require_near(v3_distance(toe, before), 0, 2 * ground);
            if (toe.y < ground && before.y >= ground) {
                landings++;
                require_near((float)step / STEPS, TOUCHDOWNS[leg], 0.006);
            }
            before = toe;
        }
        require(landings == 1);
        require_near((float)down / STEPS, 0.7, 0.01);
        require_near(highest / hip, 0.11, 0.02);
    }
}

TEST(feet_land_in_lateral_sequence_and_stay_put) {
    EACH_SPECIES(species)
        for (fauna_age age = FAUNA_ADULT; fauna_age_valid(age); age.id++) {
            print_message("%s\n", fauna_species_describe(species)->name);
            for (uint32_t seed = 1; seed <= 6; seed++) {
                fauna_animal *animal = animal_of(species, seed, FAUNA_CROWD, age);
                if (fauna_animal_rig(animal)->leg_count == QUADRUPED_LEGS)
                    require_footfalls(fauna_animal_rig(animal), NULL);
                fauna_animal_free(animal);
            }
        }
}

TEST(stride_and_frequency_follow_the_froude_number) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const fauna_rig *rig = fauna_animal_rig(wolf);
    double hip = (double)rig_head(rig, rig->legs[LEFT_HIND].upper).y;
    const double numbers[] = {0.05, 0.25, 0.5};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        fauna_walk_options options = {(float)numbers[i]};
        double reference = 2.3 * pow(numbers[i], 0.3) * hip,
               stride = (double)fauna_walk_stride(rig, &options);
        require_near(fauna_walk_frequency(rig, &options), sqrt(numbers[i] * 9.81 * hip) / reference, 1e-4);
        require(i ? stride <= reference && stride > 0.65 * reference : fabs(stride - reference) < 1e-5);
        require_footfalls(rig, &options);
    }
    fauna_animal_free(wolf);
}

TEST(the_clock_gives_the_phase_even_after_days) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const fauna_rig *rig = fauna_animal_rig(wolf);
    fauna_pose by_clock, by_phase;
    fauna_walk_pose_at(rig, NULL, 500000.3 / (double)fauna_walk_frequency(rig, NULL), &by_clock);
    fauna_walk_pose(rig, NULL, -0.7f, &by_phase);
    for (size_t b = 0; b < rig->count; b++)
        require_near(by_clock.bones[b].rotation.x, by_phase.bones[b].rotation.x, 1e-4);
    fauna_animal_free(wolf);
}

TEST(anything_but_a_quadruped_gets_the_bind_pose) {
    static fauna_rig rig;
    rig_start(&rig);
    rig_add(&rig, "Body", FAUNA_ROOT_BONE, UP, FORWARD);
    fauna_pose pose, bind;
    fauna_bind_pose(&bind);
    fauna_walk_pose(&rig, NULL, 0.4f, &pose);
    assert_memory_equal(&pose, &bind, sizeof pose);
    require(fauna_walk_stride(&rig, NULL) == 0);
}

RUN_TESTS(CASE(feet_land_in_lateral_sequence_and_stay_put),
          CASE(stride_and_frequency_follow_the_froude_number),
          CASE(the_clock_gives_the_phase_even_after_days), CASE(anything_but_a_quadruped_gets_the_bind_pose))
