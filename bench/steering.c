/* Times one species' steering for run.py, and prints microseconds as JSON. Usage: steering SPECIES */

#include "base/random.h"
#include "io/system.h"
#include "rig/rig.h"

#include <fauna/fauna.h>
#include <stdio.h>

enum { HERD = 100, FRAMES = 600, ROUNDS = 5 };

static float hills(void *user, float x, float z) {
    float height = *(const float *)user;
    return height * (sine(0.12f * z / height) + sine(0.15f * x / height));
}

/* Each gets a new order every two seconds: mostly a place to go, at any speed, and now and then an attack. */
static double steer(fauna_actor *const *herd, float size, stream *dice) {
    double start = clock_seconds();
    for (size_t frame = 0; frame < FRAMES; frame++)
        for (size_t i = 0; i < HERD; i++) {
            if ((frame + i) % 120 == 0) {
                v3 goal = V3(stream_between(dice, -50, 50) * size, 0, stream_between(dice, -50, 50) * size);
                fauna_actor_go_to(herd[i], goal, stream_between(dice, 0, fauna_actor_top_speed(herd[i])),
                                  size);
                fauna_actor_look_at(herd[i], &goal);
                if (stream_draw(dice) < 0.1)
                    fauna_actor_play(herd[i], "Attack", NULL);
            }
            fauna_actor_step(herd[i], 1 / 60.0f);
        }
    return clock_seconds() - start;
}

/* The baseline: what an engine does to play a ready clip. */
static double play(const fauna_rig *rig, const fauna_clip *clip) {
    fauna_pose pose;
    fauna_transform moves[FAUNA_MAX_BONES];
    double start = clock_seconds();
    for (int step = 0; step < FRAMES * HERD; step++) {
        fauna_clip_pose(clip, step / 60.0, &pose);
        fauna_pose_moves(rig, &pose, moves);
    }
    return clock_seconds() - start;
}

int main(int argc, char **argv) {
    fauna_error error = {.message = "Usage: steering SPECIES"};
    fauna_species species;
    fauna_animal *animal = argc == 2 && fauna_species_find(argv[1], &species, &error)
                               ? fauna_animal_create(species, NULL, &error)
                               : NULL;
    fauna_clip *clip = animal ? fauna_animal_clip(animal, "Idle", &error) : NULL;
    float size = clip ? rig_bounds(fauna_animal_rig(animal)).radius : 0;
    fauna_actor *herd[HERD] = {0};
    bool ok = clip != NULL;
    for (uint32_t i = 0; ok && i < HERD; i++)
        ok = (herd[i] = fauna_actor_create(
                  animal, &(fauna_actor_options){.ground = hills, .user = &size, .seed = i}, &error));

    stream dice = {1};
    double steered = HUGE_VAL, played = HUGE_VAL;
    for (int round = 0; ok && round < ROUNDS; round++) {
        steered = fmin(steered, steer(herd, size, &dice));
        played = fmin(played, play(fauna_animal_rig(animal), clip));
    }
    if (ok)
        printf("{\"steered\": %g, \"played\": %g}\n", 1e6 * steered / (FRAMES * HERD),
               1e6 * played / (FRAMES * HERD));
    else
        fprintf(stderr, "%s\n", error.message);
    for (size_t i = 0; i < HERD; i++)
        fauna_actor_free(herd[i]);
    fauna_clip_free(clip);
    fauna_animal_free(animal);
    return !ok;
}
