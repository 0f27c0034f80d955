#include "anatomy/pressure.h"
#include "animal/animal.h"
#include "rig/pose.h"
#include "support/dissection.h"
#include "support/testing.h"

static fauna_anatomy *roughly(const fauna_animal *animal) {
    return anatomy_of(animal, (fauna_anatomy_options){.cell = 6 * animal->hero_cell});
}

TEST(a_weight_is_shared_by_the_lever_rule_and_no_foot_pulls) {
    fauna_support feet[] = {
        {.place = {1, 0, 1}}, {.place = {-1, 0, 1}}, {.place = {1, 0, -1}}, {.place = {-1, 0, -1}}};
    require(share_weight(feet, 4, 100, V3(0, 1, .2f)));
    require_near(feet[0].force, 30, 1e-3);
    require_near(feet[3].force, 20, 1e-3);
    require(share_weight(feet, 4, 100, V3(.8f, 1, .8f)) && feet[3].force == 0);
    require_near(feet[0].force, 80, 1e-2);
    require(!share_weight(feet, 4, 100, V3(0, 1, 1.5f)) && feet[2].force == 0);
    require_near(feet[0].force + feet[1].force, 100, 1e-3);
}

static void require_statics(const fauna_anatomy *anatomy, size_t least_supports) {
    const fauna_standing *standing = &anatomy->standing;
    float total = 0;
    v3 moment = ORIGIN;
    for (const fauna_support *own = standing->supports; own < &standing->supports[standing->support_count];
         own++) {
        require(own->force >= 0 && own->place.y == 0);
        total += own->force;
        moment = v3_step(moment, v3_cross(v3_sub(own->place, standing->center), UP), own->force);
    }
    require(standing->balanced && standing->support_count >= least_supports);
    require_near(total / (GRAVITY * anatomy->mass), 1, 1e-5);
    require(v3_length(moment) < 2e-3f * total * cbrtf(anatomy->volume));
    for (const fauna_joint_load *own = standing->joints; own < &standing->joints[standing->joint_count];
         own++)
        require(isfinite(own->stress) && own->holds == (own->stress <= FAUNA_MUSCLE_STRESS));
}

TEST(ground_forces_sum_to_the_weight_and_a_muscle_opposes_every_joint) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 2, FAUNA_CROWD, id.id % 3 ? FAUNA_ADULT : FAUNA_JUVENILE);
        fauna_anatomy *anatomy = roughly(animal);
        if (strcmp(animal->kind->info.plan, "swimmer") == 0)
            require(!anatomy->standing.support_count && anatomy->standing.weight == GRAVITY * anatomy->mass);
        else
            require_statics(anatomy, animal->rig.leg_count ? animal->rig.leg_count : 4);
        fauna_anatomy_free(anatomy);
        fauna_animal_free(animal);
    }
}

/* By virtual work, a muscle's moment arm is how fast it lengthens as the joint turns. */
TEST(the_stress_at_a_joint_meets_its_moment) {
    fauna_animal *dog = animal_of(FAUNA_DOG, 1, FAUNA_HIGH, FAUNA_ADULT);
    fauna_anatomy *anatomy = roughly(dog);
    const fauna_standing *standing = &anatomy->standing;
    require(standing->joint_count == 16 &&
            standing->supports[0].force + standing->supports[1].force > standing->weight / 2);
    for (const fauna_joint_load *own = standing->joints; own < &standing->joints[standing->joint_count];
         own++) {
        const float nudge = .004f;
        fauna_transform moves[2][FAUNA_MAX_BONES];
        for (int way = 0; way < 2; way++) {
            fauna_pose pose = dog->rig.rest;
            v3 axis = quat_apply(quat_inverse(pose_move(&dog->rig, &pose, own->bone).rotation), own->axis);
            quat *turn = &pose.bones[own->bone.id].rotation;
            *turn = quat_mul(*turn, quat_about(axis, copysignf(nudge, own->moment) * ((float)way - .5f)));
            fauna_pose_moves(&dog->rig, &pose, moves[way]);
        }
        float met = 0;
        for (const fauna_muscle *next = anatomy->muscles; next < &anatomy->muscles[anatomy->muscle_count];
             next++) {
            float arm = (fauna_muscle_length(next, moves[1]) - fauna_muscle_length(next, moves[0])) / nudge;
            met +=
                maxf(arm, 0) * own->stress * next->mass / (1060 * next->fiber_length) * cosf(next->pennation);
        }
        require(own->holds);
        require_near(met / fabsf(own->moment), 1, .02);
    }
    fauna_anatomy_free(anatomy);
    fauna_animal_free(dog);
}

/* Of the body's mass, in the muscles whose names hold that word. */
static float percent_in(fauna_species id, const char *word) {
    fauna_animal *animal = animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_anatomy *anatomy = roughly(animal);
    float percent = 0;
    for (const fauna_muscle *own = anatomy->muscles; own < &anatomy->muscles[anatomy->muscle_count]; own++) {
        require_near(own->peak_force * 1060 * own->fiber_length / own->mass, 3e5, 1);
        percent += strstr(own->name, word) ? 100 * own->mass / anatomy->mass : 0;
    }
    fauna_anatomy_free(anatomy);
    fauna_animal_free(animal);
    return percent;
}

TEST(muscles_have_their_published_masses) {
    require_near(percent_in(FAUNA_RAT, "biceps femoris_L"), 1.53, 1e-3);
    require_near(percent_in(FAUNA_RAT, "gastrocnemius_R"), .704 * 1.53, 1e-3);
    require_near(percent_in(FAUNA_CROW, "pectoralis"), 12.5, 1e-3);
    require_near(percent_in(FAUNA_FISH, "axial"), 60, 1e-2);
    require_near(percent_in(FAUNA_SHARK, "axial"), 53, 1e-2);
    require_near(percent_in(FAUNA_SNAKE, ""), 30, 1e-2);
}

RUN_TESTS(CASE(a_weight_is_shared_by_the_lever_rule_and_no_foot_pulls),
          CASE(ground_forces_sum_to_the_weight_and_a_muscle_opposes_every_joint),
          CASE(the_stress_at_a_joint_meets_its_moment), CASE(muscles_have_their_published_masses))
