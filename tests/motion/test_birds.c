/* What is peculiar to birds: the walk's still head, the wings, and steering through the air. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

#define BIRDS \
    { FAUNA_CHICKEN, FAUNA_CROW, FAUNA_EAGLE }
#define STEP (1 / 120.0f)

typedef struct flier {
    fauna_animal *animal;
    fauna_actor *actor;
    const fauna_rig *rig;
    const fauna_actor_state *now;
} flier;

static flier flier_of(fauna_species id) {
    flier self = {animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT)};
    self.actor = actor_of(self.animal, NULL);
    self.rig = fauna_animal_rig(self.animal);
    self.now = fauna_actor_step(self.actor, 0);
    return self;
}

static void dismiss(flier *self) {
    fauna_actor_free(self->actor);
    fauna_animal_free(self->animal);
}

static void pass(const flier *self, float seconds) {
    for (int step = 0; step < (int)(seconds / STEP); step++)
        fauna_actor_step(self->actor, STEP);
}

static bool is(const char *name, const char *wanted) {
    return name && strcmp(name, wanted) == 0;
}

static void wait_for_action(const flier *self, const char *action) {
    for (int step = 0; !is(self->now->action, action); step++) {
        require(step < (int)(15 / STEP));
        fauna_actor_step(self->actor, STEP);
    }
}

/* A bone's tail, in the world. */
static v3 tip(const flier *self, const char *name) {
    fauna_bone bone = fauna_rig_find(self->rig, name);
    require(fauna_bone_valid(bone));
    return transform_apply(pose_move(self->rig, self->now->pose, bone), rig_tail(self->rig, bone));
}

static float apart(const flier *self, const char *one, const char *other) {
    return v3_distance(tip(self, one), tip(self, other));
}

static void cruise(const flier *self, float altitude) {
    require(fauna_actor_rise_to(self->actor, altitude));
    require(fauna_actor_move(self->actor, 0.7f * fauna_actor_top_speed(self->actor), 0));
    pass(self, 9);
    require_near(self->now->position.y, altitude, 0.05);
    require(is(self->now->gait, "fly"));
}

TEST(a_walking_head_holds_still_for_half_the_time_and_toes_close_in_the_swing) {
    const fauna_species bobbers[] = {FAUNA_CHICKEN, FAUNA_CROW};
    for (size_t i = 0; i < COUNT_OF(bobbers); i++) {
        flier self = flier_of(bobbers[i]);
        float standing = apart(&self, "InnerToe_L", "OuterToe_L"), narrowest = standing;
        fauna_actor_play(self.actor, "Walk", NULL);
        pass(&self, 4);
        int still = 0, steps = 600;
        for (int step = 0; step < steps; step++) {
            v3 before = tip(&self, "Head");
            fauna_actor_step(self.actor, STEP);
            still += v3_distance(tip(&self, "Head"), before) < 0.05f * self.now->speed * STEP;
            narrowest = minf(narrowest, apart(&self, "InnerToe_L", "OuterToe_L"));
        }
        require_near((float)still / (float)steps, 0.55, 0.1);
        require(narrowest < 0.7f * standing);
        dismiss(&self);
    }
}

TEST(wings_beat_at_the_species_rate_and_come_up_folded) {
    const fauna_species birds[] = BIRDS;
    const float hertz[] = {9, 3.9f, 2.7f};
    for (size_t i = 0; i < COUNT_OF(birds); i++) {
        flier self = flier_of(birds[i]);
        cruise(&self, 3);
        float beats = 0, spans[2] = {0, 0}; /* as the wrists pass the shoulders, downward and upward */
        bool was_above = tip(&self, "Ulna_L").y > tip(&self, "Spine2").y;
        for (int step = 0; step < 4000; step++) {
            fauna_actor_step(self.actor, 0.001f);
            bool above = tip(&self, "Ulna_L").y > tip(&self, "Spine2").y;
            if (above != was_above) {
                beats += 0.5f;
                spans[above] = apart(&self, "Primary7_L", "Primary7_R");
            }
            was_above = above;
        }
        require_near(beats / 4, hertz[i], 0.12f * hertz[i]);
        require(spans[1] < 0.85f * spans[0]);
        dismiss(&self);
    }
}

TEST(it_banks_into_a_turn_and_pitches_with_its_path) {
    flier self = flier_of(FAUNA_EAGLE);
    cruise(&self, 4);
    float level = tip(&self, "Spine2").y - tip(&self, "Hips").y, speed = self.now->speed;
    fauna_actor_rise_to(self.actor, 40);
    pass(&self, 2);
    require(tip(&self, "Spine2").y - tip(&self, "Hips").y > level + 0.07f);
    pass(&self, 8);
    fauna_actor_rise_to(self.actor, 10);
    pass(&self, 2);
    require(is(self.now->gait, "glide") && tip(&self, "Spine2").y - tip(&self, "Hips").y < level - 0.07f);
    for (int side = -1; side <= 1; side += 2) {
        fauna_actor_move(self.actor, speed, self.now->heading + 2.5f * (float)side);
        pass(&self, 1.5f);
        require((float)side * (tip(&self, "Ulna_R").y - tip(&self, "Ulna_L").y) > 0.2f);
    }
    dismiss(&self);
}

TEST(it_comes_down_before_it_lands_with_tail_fanned_and_feet_forward) {
    const fauna_species birds[] = BIRDS;
    for (size_t i = 0; i < COUNT_OF(birds); i++) {
        flier self = flier_of(birds[i]);
        float closed = apart(&self, "TailFan3_L", "TailFan3_R"),
              standing = tip(&self, "Foot_L").z - tip(&self, "Femur_L").z;
        float widest = 0, furthest = 0;
        cruise(&self, 5);
        fauna_actor_play(self.actor, "Glide", NULL);
        pass(&self, 1);
        fauna_actor_play(self.actor, "Land", NULL);
        wait_for_action(&self, "Land");
        require(self.now->position.y < self.actor->body.height);
        while (self.now->action) {
            float speed = self.now->speed;
            require(fauna_actor_step(self.actor, STEP)->speed <= speed);
            widest = maxf(widest, apart(&self, "TailFan3_L", "TailFan3_R"));
            furthest = maxf(furthest, tip(&self, "Foot_L").z - tip(&self, "Femur_L").z);
        }
        require(widest > 2 * closed && furthest > standing + 0.3f * self.actor->body.height);
        pass(&self, 3);
        require(self.now->position.y == 0 && self.now->speed == 0 && !self.now->action && !self.now->gait);
        require_near(tip(&self, "Foot_L").y, 0, 1e-3);
        dismiss(&self);
    }
}

TEST(it_takes_off_to_fly_and_lands_to_eat) {
    flier self = flier_of(FAUNA_CROW);
    fauna_actor_play(self.actor, "Fly", NULL);
    require(is(fauna_actor_step(self.actor, STEP)->action, "TakeOff"));
    pass(&self, 4);
    require(is(self.now->gait, "fly") && self.now->position.y > 0.3f && self.now->speed > 8);
    fauna_actor_play(self.actor, "Eat", NULL);
    wait_for_action(&self, "Land");
    wait_for_action(&self, "Eat");
    require(self.now->position.y == 0);
    dismiss(&self);
}

TEST(one_that_dies_in_the_air_falls_freely_and_lies_as_one_that_died_standing) {
    const fauna_species birds[] = BIRDS;
    for (size_t i = 0; i < COUNT_OF(birds); i++) {
        flier self = flier_of(birds[i]), standing = flier_of(birds[i]);
        cruise(&self, 8);
        fauna_actor_play(self.actor, "Death", NULL);
        fauna_actor_play(standing.actor, "Death", NULL);
        float seconds = 0;
        for (; self.now->position.y > 0 && seconds < 5; seconds += STEP)
            fauna_actor_step(self.actor, STEP);
        require_near(seconds, sqrtf(2 * 8 / GRAVITY), 0.03);
        require(self.actor->act.posture != DEAD);
        pass(&self, 4);
        pass(&standing, 4);
        fauna_bone worst;
        require(self.now->speed == 0);
        require_near(poses_apart(self.rig, self.now->pose, standing.now->pose, &worst), 0, 0.002);
        dismiss(&self);
        dismiss(&standing);
    }
}

RUN_TESTS(CASE(a_walking_head_holds_still_for_half_the_time_and_toes_close_in_the_swing),
          CASE(wings_beat_at_the_species_rate_and_come_up_folded),
          CASE(it_banks_into_a_turn_and_pitches_with_its_path),
          CASE(it_comes_down_before_it_lands_with_tail_fanned_and_feet_forward),
          CASE(it_takes_off_to_fly_and_lands_to_eat),
          CASE(one_that_dies_in_the_air_falls_freely_and_lies_as_one_that_died_standing))
