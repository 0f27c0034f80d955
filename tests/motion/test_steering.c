/* Every species, led about over hills. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

#include <float.h>

/* The hills are cut to the animal: some forty heights apart, with slopes up to 23 degrees. */
static float hill_scale = 1;

static float hills(void *user __attribute__((unused)), float x, float z) {
    x /= hill_scale;
    z /= hill_scale;
    return hill_scale * (1.6f * sine(0.16f * z + 1) + 1.3f * sine(0.19f * x + 0.05f * z));
}

typedef struct walker {
    fauna_animal *animal;
    fauna_actor *actor;
    const char *name;
} walker;

static walker walker_of(fauna_species id, fauna_age age, bool hilly) {
    walker self = {animal_of(id, 2, FAUNA_CROWD, age), .name = fauna_species_describe(id)->name};
    self.actor = actor_of(self.animal, hilly ? hills : NULL);
    hill_scale = self.actor->body.height;
    fauna_actor_place(self.actor, ORIGIN, 0);
    return self;
}

static void dismiss(walker *self) {
    fauna_actor_free(self->actor);
    fauna_animal_free(self->animal);
}

/* From a standstill to a sprint in one go, through every gait, round sharp corners, on the spot, and to a
 * halt. Speeds are shares of the way from its easy speed to its fastest on foot; -1 is a stop. */
static const struct {
    float speed, heading, seconds;
} TOUR[] = {{0, 0, 2},       {0, 1.5f, 2},  {-1, 1.5f, 2}, {-1, -1, 3},    {0.12f, -1, 2}, {0.12f, 2, 2.5f},
            {0.3f, 2.5f, 2}, {0.6f, 1, 3},  {0.6f, -2, 3}, {-1, -2, 3.5f}, {1, -2, 4},     {0, 0, 4},
            {-0.05f, 3, 2},  {-1, 3, 0.2f}, {0, 2, 0.4f},  {-1, 0, 4}};

static void give_order(fauna_actor *actor, size_t leg) {
    const gait *fastest = gait_pick(actor->able->gaits, STANDING, actor->body.height, INFINITY, NULL);
    require(fastest);
    float top = gait_fast_speed(fastest, actor->body.height);
    float speed = TOUR[leg].speed < -0.5f ? 0 : lerp(fauna_actor_easy_speed(actor), top, TOUR[leg].speed);
    require(fauna_actor_move(actor, speed, TOUR[leg].heading));
}

static int tour_faults(const walker *self, float rate) {
    footprints feet = {&self->actor->body, self->actor->options.ground};
    float tempo = self->actor->body.tempo;
    int faults = 0;
    for (size_t leg = 0; leg < COUNT_OF(TOUR); leg++) {
        give_order(self->actor, leg);
        for (int step = 0; step < (int)(TOUR[leg].seconds * rate); step++)
            footprints_see(&feet, fauna_actor_step(self->actor, tempo / rate)->pose);
        if (!(feet.worst_slide < 0.01f && feet.worst_sink < 0.015f) && ++faults)
            print_message("%s, leg %zu of the tour at %g Hz: slides %.2f%%, sinks %.2f%%\n", self->name, leg,
                          (double)rate, (double)(100 * feet.worst_slide), (double)(100 * feet.worst_sink));
        feet.worst_slide = feet.worst_sink = 0;
    }
    const fauna_actor_state *state = fauna_actor_step(self->actor, 0);
    require(state->speed == 0 && !state->gait);
    for (size_t limb = 0; limb < feet.body->foot_count; limb++)
        require(feet.down[limb]);
    return faults;
}

TEST(planted_feet_stay_planted_through_turns_stops_and_slopes) {
    int faults = 0;
    EACH_SPECIES(id)
        for (int run = 0; run < 3; run++) {
            walker self = walker_of(id, run == 1 ? FAUNA_JUVENILE : FAUNA_ADULT, run > 0);
            faults += tour_faults(&self, run == 0 ? 240 : run == 1 ? 30 : 120);
            dismiss(&self);
        }
    require(faults == 0);
}

typedef struct jolt_meter {
    v3 before[2][FAUNA_MAX_BONES];
    size_t seen;
    float worst;
    fauna_bone bone;
} jolt_meter;

/* The second difference of each bone's tail, which over short steps is small unless it jumps. */
static void feel_jolts(jolt_meter *self, const fauna_rig *rig, const fauna_pose *pose) {
    fauna_transform moves[FAUNA_MAX_BONES];
    require(pose_check(rig, pose, NULL));
    fauna_pose_moves(rig, pose, moves);
    for (size_t b = 0; b < rig->count; b++) {
        v3 now = transform_apply(moves[b], rig_tail(rig, BONE(b)));
        float jolt = v3_length(v3_step(v3_add(now, self->before[0][b]), self->before[1][b], -2));
        if (self->seen >= 2 && jolt > self->worst) {
            self->worst = jolt;
            self->bone = BONE(b);
        }
        self->before[0][b] = self->before[1][b];
        self->before[1][b] = now;
    }
    self->seen++;
}

static const char *give_any_order(const walker *self, fauna_species id, stream *dice) {
    size_t clips = 0;
    while (fauna_species_clip(id, clips))
        clips++;
    const char *clip = fauna_species_clip(id, (size_t)stream_between(dice, 0, (float)clips - 0.01f));
    float choice = stream_between(dice, 0, 1), height = self->actor->body.height;
    v3 point = v3_add(self->actor->state.position, random_point(dice, 10 * height));
    if (choice < 0.5f)
        return fauna_actor_play(self->actor, clip, NULL) ? clip : NULL;
    if (choice < 0.6f)
        return fauna_actor_look_at(self->actor, &point) ? "look_at" : NULL;
    if (choice < 0.7f)
        return fauna_actor_rise_to(self->actor, stream_between(dice, -5, 5) * height) ? "rise_to" : NULL;
    float speed = squared(stream_between(dice, 0, 0.8f)) * fauna_actor_top_speed(self->actor);
    return fauna_actor_go_to(self->actor, point, speed, height) ? "go_to" : NULL;
}

TEST(no_order_at_any_moment_makes_the_body_jump) {
    int faults = 0;
    EACH_SPECIES(id) {
        walker self = walker_of(id, FAUNA_ADULT, true);
        const fauna_rig *rig = fauna_animal_rig(self.animal);
        stream dice = {(uint32_t)id.id};
        static jolt_meter meter;
        meter.seen = 0;
        const char *before = "";
        for (int order = 0; order < 24; order++) {
            const char *name = give_any_order(&self, id, &dice);
            require(name);
            meter.worst = 0;
            for (int steps = (int)stream_between(&dice, 60, 1400); steps > 0; steps--)
                feel_jolts(&meter, rig, fauna_actor_step(self.actor, self.actor->body.tempo / 600)->pose);
            float jolt = meter.worst / rig_bounds(rig).radius;
            if (jolt > 0.04f && ++faults)
                print_message("%s: %s jumps by %.1f%% in order %d, %s after %s\n", self.name,
                              rig->bones[meter.bone.id].name, (double)(100 * jolt), order, name, before);
            before = name;
        }
        dismiss(&self);
    }
    require(faults == 0);
}

/* Steps until the event comes, and returns it. */
static fauna_event wait_for(const walker *self, fauna_event_kind kind, float most_seconds) {
    for (int step = 0; step < (int)(60 * most_seconds); step++) {
        const fauna_actor_state *state = fauna_actor_step(self->actor, 1 / 60.0f);
        for (size_t i = 0; i < state->event_count; i++)
            if (state->events[i].kind.id == kind.id)
                return state->events[i];
    }
    fail_at(__FILE__, __LINE__, "the %s reported no event of kind %d", self->name, kind.id);
}

TEST(it_arrives_at_points_ahead_beside_and_behind_and_stops_there) {
    static const v3 GOALS[] = {{0, 0, 25}, {2, 0, 0}, {-3, 0, -14}, {0, 0, -1.5f}};
    EACH_SPECIES(id) {
        walker self = walker_of(id, FAUNA_ADULT, true);
        float height = self.actor->body.height;
        for (size_t i = 0; i < COUNT_OF(GOALS); i++) {
            v3 goal = v3_step(self.actor->state.position, GOALS[i], height);
            require(fauna_actor_go_to(self.actor, goal, i % 2 ? fauna_actor_easy_speed(self.actor) : 100,
                                      height));
            wait_for(&self, FAUNA_ARRIVAL, 90);
            fauna_actor_step(self.actor, 1);
            const fauna_actor_state *now = fauna_actor_step(self.actor, 1);
            require_near(v3_length(v3_across(v3_sub(now->position, goal), UP)) / height, 0, 1.01);
            require_near(now->position.y, hills(NULL, now->position.x, now->position.z), 0.05f * height);
        }
        dismiss(&self);
    }
}

TEST(an_attack_reports_its_hit_and_its_end) {
    EACH_SPECIES(id) {
        walker self = walker_of(id, FAUNA_ADULT, false);
        fauna_clip *clip = fauna_animal_clip(self.animal, "Attack", NULL);
        require(clip && clip->hit > 0 && clip->hit < clip->seconds);
        require(fauna_actor_place(self.actor, V3(100, 0, 0), 0) &&
                fauna_actor_play(self.actor, "attack", NULL));
        fauna_event hit = wait_for(&self, FAUNA_HIT, 10);
        require_near(hit.position.x, 100, 2 * rig_bounds(&self.animal->rig).radius);
        assert_string_equal(self.actor->state.action, "Attack");
        wait_for(&self, FAUNA_ACTION_DONE, clip->seconds - clip->hit + 0.1f);
        fauna_clip_free(clip);
        dismiss(&self);
    }
}

TEST(a_footstep_is_reported_where_the_foot_is) {
    walker self = walker_of(FAUNA_HORSE, FAUNA_ADULT, true);
    const fauna_rig *rig = fauna_animal_rig(self.animal);
    fauna_actor_move(self.actor, 3, 1);
    for (int i = 0; i < 30; i++) {
        fauna_event step = wait_for(&self, FAUNA_FOOTSTEP, 1);
        v3 toe = transform_apply(pose_move(rig, &self.actor->pose, step.bone), rig_tail(rig, step.bone));
        require_near(v3_distance(toe, step.position), 0, 0.005);
        require(step.seconds >= 0 && step.seconds <= 1 / 60.0f);
    }
    assert_string_equal(self.actor->state.gait, "trot");
    dismiss(&self);
}

TEST(it_lies_down_to_sleep_gets_up_to_go_and_stays_dead) {
    walker self = walker_of(FAUNA_WOLF, FAUNA_ADULT, false);
    fauna_actor_play(self.actor, "Sleep", NULL);
    assert_string_equal(fauna_actor_step(self.actor, 1)->action, "LieDown");
    fauna_actor_step(self.actor, 1);
    assert_string_equal(fauna_actor_step(self.actor, 1)->action, "Sleep");
    fauna_actor_move(self.actor, 1, 0);
    const fauna_actor_state *now = fauna_actor_step(self.actor, 1);
    assert_string_equal(now->action, "GetUp");
    require(now->speed == 0);
    fauna_actor_step(self.actor, 1);
    assert_string_equal(fauna_actor_step(self.actor, 1)->gait, "walk");

    fauna_actor_play(self.actor, "Death", NULL);
    wait_for(&self, FAUNA_ACTION_DONE, 5);
    v3 grave = now->position;
    fauna_actor_move(self.actor, 3, 1);
    fauna_actor_step(self.actor, 1);
    require(v3_distance(now->position, grave) == 0);
    assert_string_equal(now->action, "Death");
    dismiss(&self);
}

TEST(it_looks_at_a_point) {
    walker self = walker_of(FAUNA_WOLF, FAUNA_ADULT, false);
    const fauna_rig *rig = fauna_animal_rig(self.animal);
    const v3 points[] = {{5, 0.8f, 5}, {-6, 3, 4}, {0, -1, 4}};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        fauna_actor_look_at(self.actor, &points[i]);
        fauna_transform head = pose_move(rig, fauna_actor_step(self.actor, 1)->pose, rig->head);
        v3 poll = transform_apply(head, rig_head(rig, rig->head));
        v3 muzzle = v3_sub(transform_apply(head, rig_tail(rig, rig->head)), poll);
        require(v3_dot(v3_unit(muzzle), v3_unit(v3_sub(points[i], poll))) > cosine(15 * DEGREES));
    }
    dismiss(&self);
}

static float no_ground(void *user __attribute__((unused)), float x, float z) {
    return z > 1 + x ? NAN : 0;
}

TEST(bad_orders_are_refused_and_change_nothing) {
    walker self = walker_of(FAUNA_WOLF, FAUNA_ADULT, false);
    fauna_actor *twin = actor_of(self.animal, no_ground);
    v3 nowhere = V3(0, NAN, 0);
    require(fauna_actor_move(self.actor, 2, 0) && fauna_actor_move(twin, 2, 0));
    require(!fauna_actor_move(twin, NAN, 0) && !fauna_actor_move(twin, 1, INFINITY));
    require(!fauna_actor_go_to(twin, nowhere, 1, 1) && !fauna_actor_look_at(twin, &nowhere));
    require(!fauna_actor_rise_to(twin, NAN) && !fauna_actor_place(twin, nowhere, 0));
    require_refusal(fauna_actor_play(twin, "Atack", &error), FAUNA_BAD_INPUT, "Did you mean 'Attack'?");
    require_refusal(fauna_actor_create(NULL, NULL, &error), FAUNA_BAD_INPUT, "needs an animal");
    require_refusal(fauna_actor_create(self.animal, &(fauna_actor_options){.heading = NAN}, &error),
                    FAUNA_BAD_INPUT, "finite position and heading");
    require(!fauna_actor_step(NULL, 1) && !fauna_actor_move(NULL, 1, 0));
    fauna_actor_step(twin, NAN);
    fauna_actor_step(twin, -1);
    fauna_bone worst;
    for (int i = 0; i < 2; i++)
        require_near(poses_apart(twin->body.rig, fauna_actor_step(twin, INFINITY)->pose,
                                 fauna_actor_step(self.actor, 1)->pose, &worst),
                     0, 1e-3);
    require(fauna_actor_move(twin, 1e30f, 1e30f) && fauna_actor_go_to(self.actor, v3_all(1e30f), 1e30f, -1));
    require(pose_check(twin->body.rig, fauna_actor_step(twin, 1)->pose, NULL));
    require(pose_check(twin->body.rig, fauna_actor_step(self.actor, 1)->pose, NULL));
    fauna_actor_free(twin);
    dismiss(&self);
}

static float abyss(void *user __attribute__((unused)), float x, float z) {
    return z > 0.01f ? copysignf(FLT_MAX, x) : 0;
}

static void require_sound_step(fauna_actor *actor, float seconds) {
    const fauna_actor_state *now = fauna_actor_step(actor, seconds);
    require(pose_check(actor->body.rig, now->pose, NULL) && fabsf(now->heading) <= PI);
}

TEST(the_largest_and_least_numbers_leave_a_sound_pose) {
    const v3 far = {FLT_MAX, -FLT_MAX, FLT_MAX};
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT);
        fauna_actor *actor = actor_of(animal, abyss);
        require(!fauna_actor_place(actor, V3(0, 0, -2e6f), 0));
        require_refusal(fauna_actor_create(animal, &(fauna_actor_options){far}, &error), FAUNA_TOO_LARGE,
                        "more than 1000000 m from the origin");
        require(fauna_actor_look_at(actor, &far) && fauna_actor_go_to(actor, far, FLT_MAX, 0));
        require_sound_step(actor, 1);
        require(fauna_actor_place(actor, V3(1e6f, 0, -1e6f), 1e30f) && !actor->state.event_count);
        require(fauna_actor_rise_to(actor, FLT_MAX) && fauna_actor_play(actor, "Eat", NULL));
        require_sound_step(actor, 0.3f);
        require(fauna_actor_play(actor, "Death", NULL));
        require_sound_step(actor, FLT_TRUE_MIN);
        require(actor->act.asked); /* that was too short to be taken */
        require_sound_step(actor, 0.1f);
        fauna_actor_free(actor);
        fauna_animal_free(animal);
    }
}

TEST(a_heading_of_many_turns_is_reached_and_held) {
    walker self = walker_of(FAUNA_WOLF, FAUNA_ADULT, false);
    require(fauna_actor_move(self.actor, 0, 1e8f));
    for (int second = 0; second < 5; second++)
        fauna_actor_step(self.actor, 1);
    require_near(wrapped(self.actor->state.heading - fmodf(1e8f, TAU)), 0, 0.01);
    dismiss(&self);
}

RUN_TESTS(CASE(planted_feet_stay_planted_through_turns_stops_and_slopes),
          CASE(no_order_at_any_moment_makes_the_body_jump),
          CASE(it_arrives_at_points_ahead_beside_and_behind_and_stops_there),
          CASE(an_attack_reports_its_hit_and_its_end), CASE(a_footstep_is_reported_where_the_foot_is),
          CASE(it_lies_down_to_sleep_gets_up_to_go_and_stays_dead), CASE(it_looks_at_a_point),
          CASE(bad_orders_are_refused_and_change_nothing),
          CASE(the_largest_and_least_numbers_leave_a_sound_pose),
          CASE(a_heading_of_many_turns_is_reached_and_held))
