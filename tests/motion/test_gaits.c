/* Footfalls, measured from the posed rig, against the published table. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

enum { SAMPLES = 400 }; /* a stride */

typedef struct footfalls {
    float frequency, duties[MOST_LEGS], touchdowns[MOST_LEGS];
} footfalls;

/* Over one stride, which is given as SAMPLES + 1 poses. A foot must land once. */
static void see_pose(footfalls *self, const physique *body, const fauna_pose *pose, int sample, bool *down) {
    for (size_t limb = 0; limb < body->foot_count; limb++) {
        bool now = toe_in(body, pose, limb).y < 0.003f * body->height;
        if (sample > 0 && now && !down[limb]) {
            require(self->touchdowns[limb] == 0);
            self->touchdowns[limb] = (float)sample / SAMPLES;
        }
        self->duties[limb] += sample > 0 && now ? 1.0f / SAMPLES : 0;
        down[limb] = now;
    }
}

/* Seconds until the left hind foot next lands. */
static float until_landing(fauna_actor *actor) {
    const float step = 0.0005f;
    bool was_down = true;
    for (int steps = 1; steps < 10000; steps++) {
        bool down = toe_in(&actor->body, fauna_actor_step(actor, step)->pose, LEFT_HIND).y <
                    0.003f * actor->body.height;
        if (down && !was_down)
            return (float)steps * step;
        was_down = down;
    }
    fail_at(__FILE__, __LINE__, "the foot never lands");
}

static footfalls steered_footfalls(fauna_actor *actor, float speed) {
    fauna_actor_move(actor, speed, 0);
    for (int second = 0; second < 14; second++)
        fauna_actor_step(actor, 1);
    until_landing(actor);
    footfalls seen = {1 / until_landing(actor)};
    bool down[MOST_LEGS];
    fauna_actor_step(actor, 0.07f / seen.frequency);
    for (int sample = 0; sample <= SAMPLES; sample++)
        see_pose(&seen, &actor->body, fauna_actor_step(actor, 1 / (SAMPLES * seen.frequency))->pose, sample,
                 down);
    return seen;
}

static float phases_apart(float a, float b) {
    return fabsf(fraction(a - b + 0.5f) - 0.5f);
}

/* Touchdowns are for left fore, right fore, left hind and right hind. A row with `short_legs` asks for a
 * longer stance than the animal's legs can reach, so its duty is cut, to no less than that. */
static const struct {
    const char *species, *gait;
    float speed, frequency, duty, touchdowns[QUADRUPED_LEGS], short_legs;
} TABLE[] = {{"wolf", "walk", 1.35f, 1.2f, 0.62f, {.25f, .75f, 0, .5f}},
             {"wolf", "trot", 1.9f, 1.85f, 0.48f, {.53f, .03f, 0, .5f}},
             {"wolf", "trot", 3.6f, 2.2f, 0.40f, {.53f, .03f, 0, .5f}},
             {"wolf", "canter", 4.8f, 2.35f, 0.36f, {.30f, .45f, 0, .30f}},
             {"wolf", "gallop", 8, 2.7f, 0.28f, {.52f, .42f, 0, .10f}},
             {"wolf", "gallop", 15, 3.3f, 0.22f, {.52f, .42f, 0, .10f}, 0.18f},
             {"cheetah", "gallop", 29, 3.6f, 0.22f, {.63f, .50f, 0, .14f}, 0.11f},
             {"horse", "walk", 1.7f, 0.98f, 0.63f, {.25f, .75f, 0, .5f}},
             {"horse", "trot", 2.5f, 1.3f, 0.50f, {.52f, .02f, 0, .5f}},
             {"horse", "trot", 4.2f, 1.5f, 0.42f, {.52f, .02f, 0, .5f}},
             {"horse", "canter", 5.8f, 1.75f, 0.45f, {.30f, .55f, 0, .27f}},
             {"horse", "canter", 7.5f, 1.9f, 0.38f, {.30f, .55f, 0, .27f}},
             {"horse", "gallop", 10, 2.1f, 0.28f, {.38f, .52f, 0, .12f}},
             {"horse", "gallop", 17, 2.2f, 0.21f, {.38f, .52f, 0, .12f}},
             {"boar", "gallop", 4.8f, 2.45f, 0.30f, {.55f, .65f, 0, .12f}},
             {"boar", "gallop", 10.5f, 2.95f, 0.22f, {.55f, .65f, 0, .12f}, 0.18f},
             {"rabbit", "half-bound", 0.7f, 2.2f, 0.34f, {.50f, .62f, 0, 0}},
             {"rabbit", "half-bound", 1.8f, 2.8f, 0.26f, {.50f, .62f, 0, 0}},
             {"rabbit", "bound", 3.2f, 3.4f, 0.20f, {.42f, .52f, 0, 0}},
             {"rabbit", "bound", 10, 4.4f, 0.14f, {.42f, .52f, 0, 0}, 0.07f},
             {"frog", "crawl", 0.12f, 1.2f, 0.72f, {.55f, .05f, 0, .5f}},
             {"frog", "hop", 0.3f, 1.4f, 0.34f, {.48f, .51f, 0, 0}},
             {"frog", "hop", 1.6f, 2.1f, 0.22f, {.48f, .51f, 0, 0}, 0.05f}};

/* The table's frog is a bullfrog, which is twice as long as a common frog. */
static fauna_animal *tabled_adult(fauna_species id, uint32_t seed) {
    fauna_animal_options options = {seed, FAUNA_CROWD, FAUNA_ANY_SEX, FAUNA_ADULT, FAUNA_ANY_VARIANT};
    options.variant.id = id.id == FAUNA_FROG.id ? 0 : options.variant.id;
    fauna_animal *animal = fauna_animal_create(id, &options, NULL);
    require(animal);
    return animal;
}

/* The adult whose hips stand nearest to the mean of forty. */
static fauna_animal *average_adult(fauna_species id) {
    enum { SEEDS = 40 };
    float heights[SEEDS], mean = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        fauna_animal *animal = tabled_adult(id, seed);
        heights[seed] = rig_head(&animal->rig, animal->rig.hips).y;
        mean += heights[seed] / SEEDS;
        fauna_animal_free(animal);
    }
    uint32_t best = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        best = fabsf(heights[seed] - mean) < fabsf(heights[best] - mean) ? seed : best;
    return tabled_adult(id, best);
}

TEST(steered_at_the_tables_speeds_it_has_the_tables_gaits) {
    int faults = 0;
    fauna_animal *animal = NULL;
    for (size_t row = 0; row < COUNT_OF(TABLE); row++) {
        fauna_species id;
        require(fauna_species_find(TABLE[row].species, &id, NULL));
        if (!animal || animal->traits.species.id != id.id) {
            fauna_animal_free(animal);
            animal = average_adult(id);
        }
        fauna_actor *actor = actor_of(animal, NULL);
        footfalls seen = steered_footfalls(actor, TABLE[row].speed);
        float least_duty = TABLE[row].short_legs > 0 ? TABLE[row].short_legs : TABLE[row].duty - 0.03f;
        bool right = actor->state.gait && strcmp(actor->state.gait, TABLE[row].gait) == 0 &&
                     fabsf(seen.frequency / TABLE[row].frequency - 1) < 0.06f;
        for (size_t limb = 0; limb < QUADRUPED_LEGS; limb++)
            right &= seen.duties[limb] > least_duty && seen.duties[limb] < TABLE[row].duty + 0.03f &&
                     phases_apart(seen.touchdowns[limb] - seen.touchdowns[LEFT_HIND],
                                  TABLE[row].touchdowns[limb]) < 0.015f;
        faults += !right;
        print_message("%s %s at %g m/s: %s, %.2f Hz, duty %.2f, touchdowns", right ? "  " : "NO",
                      TABLE[row].species, (double)TABLE[row].speed, actor->state.gait, (double)seen.frequency,
                      (double)seen.duties[LEFT_HIND]);
        for (size_t limb = 0; limb < QUADRUPED_LEGS; limb++)
            print_message(" %.2f",
                          (double)fraction(seen.touchdowns[limb] - seen.touchdowns[LEFT_HIND] + 0.004f));
        print_message("\n");
        fauna_actor_free(actor);
    }
    fauna_animal_free(animal);
    require(faults == 0);
}

static void require_footsteps(const physique *body, const fauna_clip *clip) {
    footfalls seen = {0};
    bool down[MOST_LEGS];
    for (int sample = 0; sample <= SAMPLES; sample++) {
        fauna_pose pose;
        fauna_clip_pose(clip, (double)clip->seconds * sample / SAMPLES, &pose);
        see_pose(&seen, body, &pose, sample, down);
    }
    require(clip->footstep_count == body->foot_count);
    for (size_t i = 0; i < clip->footstep_count; i++) {
        size_t limb = 0;
        while (body->feet[limb].bone.id != clip->footsteps[i].foot.id)
            require(++limb < body->foot_count);
        require(seen.touchdowns[limb] > 0 &&
                (i == 0 || clip->footsteps[i].seconds >= clip->footsteps[i - 1].seconds));
        float apart = phases_apart(seen.touchdowns[limb], clip->footsteps[i].seconds / clip->seconds);
        if (apart > 0.03f)
            fail_at(__FILE__, __LINE__, "in the %s's %s, foot %zu lands %.3f of a stride from its footstep",
                    body->animal->kind->info.name, clip->name, limb, (double)apart);
    }
}

TEST(a_gaits_clip_lists_each_foot_when_it_lands) {
    size_t checked = 0;
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 5, FAUNA_CROWD, FAUNA_ANY_AGE);
        fauna_actor *actor = actor_of(animal, NULL);
        for (size_t i = 0; i < actor->act.move_count && actor->body.foot_count; i++) {
            const gait *stride = repertoire_gait(actor->able, actor->act.moves[i]);
            if (!stride || stride->posture != STANDING)
                continue;
            fauna_clip *clip = fauna_animal_clip(animal, actor->act.moves[i]->name, NULL);
            require(clip);
            require_footsteps(&actor->body, clip);
            fauna_clip_free(clip);
            checked++;
        }
        fauna_actor_free(actor);
        fauna_animal_free(animal);
    }
    require(checked > 100);
}

/* How often in a stride a point of a bone falls and rises again by more than `depth`. */
static int dips_of(const fauna_rig *rig, const fauna_clip *clip, fauna_bone bone, v3 point, float depth) {
    int dips = 0;
    float extreme = -INFINITY, way = 1;
    for (int sample = -100; sample < 100; sample++) {
        fauna_pose pose;
        fauna_clip_pose(clip, (double)clip->seconds * sample / 100, &pose);
        float height = transform_apply(pose_move(rig, &pose, bone), point).y;
        bool turns = way * (extreme - height) > depth;
        dips += turns && way < 0 && sample >= 0;
        way = turns ? -way : way;
        extreme = way * (height - extreme) > 0 ? height : extreme;
    }
    return dips;
}

TEST(hips_and_shoulders_dip_at_most_twice_a_stride) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 6, FAUNA_CROWD, FAUNA_ADULT);
        fauna_actor *actor = actor_of(animal, NULL);
        const physique *body = &actor->body;
        for (size_t i = 0; i < actor->act.move_count && body->rig->leg_count == QUADRUPED_LEGS; i++) {
            fauna_clip *clip =
                actor->act.moves[i]->gait ? fauna_animal_clip(animal, actor->act.moves[i]->name, NULL) : NULL;
            if (clip &&
                (dips_of(body->rig, clip, body->rig->hips, body->hind_girdle, 0.03f * body->height) > 2 ||
                 dips_of(body->rig, clip, body->chest, body->fore_girdle, 0.03f * body->height) > 2))
                fail_at(__FILE__, __LINE__, "the %s judders in %s", fauna_species_describe(id)->name,
                        clip->name);
            fauna_clip_free(clip);
        }
        fauna_actor_free(actor);
        fauna_animal_free(animal);
    }
}

TEST(the_inside_fore_foot_leads_round_a_bend) {
    fauna_animal *horse = animal_of(FAUNA_HORSE, 1, FAUNA_CROWD, FAUNA_ADULT);
    for (size_t side = 0; side < 2; side++) {
        fauna_clip *clip = fauna_animal_clip(horse, side ? "RunRight" : "RunLeft", NULL);
        require(clip && clip->footsteps[3].foot.id == horse->rig.legs[side].foot.id);
        fauna_clip_free(clip);
    }
    fauna_animal_free(horse);
}

RUN_TESTS(CASE(steered_at_the_tables_speeds_it_has_the_tables_gaits),
          CASE(a_gaits_clip_lists_each_foot_when_it_lands),
          CASE(hips_and_shoulders_dip_at_most_twice_a_stride), CASE(the_inside_fore_foot_leads_round_a_bend))
