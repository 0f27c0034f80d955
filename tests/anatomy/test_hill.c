#include "anatomy/hill.h"
#include "support/testing.h"

#include <math.h>

static const fauna_muscle CALF = {"calf", .peak_force = 1000, .fiber_length = .05f, .tendon_length = .2f,
                                  .pennation = .35f};

TEST(the_curves_hit_their_known_points) {
    require_near(hill_active(1), 1, 1e-6);
    require_near(hill_active(.5f), exp(-.25 / .45), 1e-6);
    require_near(hill_active(1.5f), exp(-.25 / .45), 1e-6);
    require(hill_passive(.7f) == 0 && hill_passive(1) == 0);
    require_near(hill_passive(1.3f), expm1(2.5) / expm1(5), 1e-6);
    require_near(hill_passive(1.6f), 1, 1e-5);
    require(hill_speed(-2) == 0 && hill_speed(-1) == 0 && hill_speed(0) == 1);
    require_near(hill_speed(-.25f), .375, 1e-6);
    require_near(hill_speed(.04f), 1.2, 1e-6);
    require_near(hill_speed(1e6f), 1.4, 1e-6);
    require(hill_tendon(-.01f) == 0 && hill_tendon(0) == 0);
    require_near(hill_tendon(.01218f), .33 * expm1(1.5) / expm1(3), 1e-6);
    require_near(hill_tendon(.02435f), .33, 1e-3);
    require_near(hill_tendon(.02437f), .33, 1e-3);
    require_near(hill_tendon(.04f), 1, 1e-3);
}

static void require_balance(float length, float activation, float speed) {
    fauna_muscle_state found;
    require(fauna_muscle_pull(&CALF, length, activation, speed, &found, NULL));
    float stretch = found.fiber_length / CALF.fiber_length, slant = cosf(found.pennation);
    float pace = speed / ((.25f + .75f * activation) * 10 * CALF.fiber_length);
    float fibers = activation * hill_active(stretch) * hill_speed(pace) + hill_passive(stretch);
    require_near(found.force, CALF.peak_force * fibers * slant, .02);
    require_near(found.force, CALF.peak_force * hill_tendon(found.tendon_strain), .02);
    require_near(found.fiber_length * slant + CALF.tendon_length * (1 + found.tendon_strain), length, 1e-6);
    require_near(sinf(found.pennation), sinf(CALF.pennation) / stretch, 1e-5);
}

TEST(fibres_and_tendon_pull_equally_and_span_the_path) {
    for (int length = 0; length <= 16; length++)
        for (int activation = 0; activation <= 4; activation++)
            for (int speed = -2; speed <= 2; speed++)
                require_balance(.21f + .005f * (float)length, (float)activation / 4, .1f * (float)speed);
}

TEST(it_pulls_hardest_at_its_best_length_and_not_at_all_when_slack) {
    fauna_muscle_state found;
    float slant = cosf(CALF.pennation), strain = .02436f + (slant - .33f) / 42.8f;
    require(fauna_muscle_pull(&CALF, .05f * slant + .2f * (1 + strain), 1, 0, &found, NULL));
    require_near(found.force, 1000 * slant, .1);
    require_near(found.fiber_length, .05, 1e-5);
    require(fauna_muscle_pull(&CALF, .15f, 1, 0, &found, NULL) && found.force == 0);
}

/* The times to half come from integrating the two time constants exactly. */
TEST(activation_rises_faster_than_it_falls) {
    float rising = 0, falling = 1, stepped = 0;
    require(fauna_muscle_excite(&rising, 1, .015f * (2 * logf(2) - .75f), NULL));
    require(fauna_muscle_excite(&falling, 0, .1f * logf(1.25f), NULL));
    require_near(rising, .5, .01);
    require_near(falling, .5, .01);
    for (int i = 0; i < 60; i++)
        require(fauna_muscle_excite(&stepped, .7f, 1 / 60.0f, NULL) && stepped <= .7f);
    require_near(stepped, .7, 1e-5);
}

TEST(bad_activations_and_lengths_are_refused) {
    fauna_muscle_state found;
    const float shares[] = {-.1f, 1.1f, NAN}, lengths[] = {0, -1, 5, NAN, INFINITY};
    float level = .5f;
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        float bad = shares[i];
        require_refusal(fauna_muscle_pull(&CALF, .25f, bad, 0, &found, &error), FAUNA_BAD_INPUT,
                        "the activation is");
        require_refusal(fauna_muscle_excite(&level, bad, .01f, &error), FAUNA_BAD_INPUT, "the excitation is");
        require_refusal(fauna_muscle_excite(&bad, 1, .01f, &error), FAUNA_BAD_INPUT, "the activation is");
    }
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        require_refusal(fauna_muscle_pull(&CALF, lengths[i], 1, 0, &found, &error), FAUNA_BAD_INPUT,
                        "the length is");
    require_refusal(fauna_muscle_excite(&level, 1, -1, &error), FAUNA_BAD_INPUT, "time step");
    require_refusal(fauna_muscle_pull(&CALF, .25f, 1, NAN, &found, &error), FAUNA_BAD_INPUT, "speed");
    require_refusal(fauna_muscle_pull(&(fauna_muscle){0}, .25f, 1, 0, &found, &error), FAUNA_BAD_INPUT,
                    "above 0");
    const fauna_muscle wisp = {.peak_force = 1, .fiber_length = 1e-30f, .tendon_length = 1e-30f},
                       giant = {.peak_force = 3e38f, .fiber_length = 1, .tendon_length = 1};
    require_refusal(fauna_muscle_pull(&wisp, 2e-30f, 1, 0, &found, &error), FAUNA_BAD_INPUT, "1e-12");
    require_refusal(fauna_muscle_pull(&giant, 9, 1, 0, &found, &error), FAUNA_BAD_INPUT, "1e12");
    require(level == .5f);
}

RUN_TESTS(CASE(the_curves_hit_their_known_points), CASE(fibres_and_tendon_pull_equally_and_span_the_path),
          CASE(it_pulls_hardest_at_its_best_length_and_not_at_all_when_slack),
          CASE(activation_rises_faster_than_it_falls), CASE(bad_activations_and_lengths_are_refused))
