/* Fish and sharks, measured from the posed rig. Lengths are shares of the body's. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

typedef struct subject {
    fauna_animal *animal;
    fauna_actor *actor;
    const fauna_rig *rig;
    fauna_bone tail_fin;
    float length;
} subject;

static subject subject_of(fauna_species id, int32_t variant, fauna_age age) {
    fauna_animal_options options = {3, FAUNA_CROWD, FAUNA_FEMALE, age, {variant}};
    subject self = {fauna_animal_create(id, &options, NULL)};
    require(self.animal);
    self.actor = actor_of(self.animal, NULL);
    self.rig = fauna_animal_rig(self.animal);
    self.tail_fin = fauna_rig_find(self.rig, "Caudal");
    self.length = v3_distance(rig_tail(self.rig, self.rig->head), rig_tail(self.rig, self.tail_fin));
    return self;
}

static void dismiss(subject *self) {
    fauna_actor_free(self->actor);
    fauna_animal_free(self->animal);
}

/* The far end of a bone, in the root's frame. */
static v3 end_of(const subject *self, const fauna_pose *pose, fauna_bone bone) {
    v3 end = transform_apply(pose_move(self->rig, pose, bone), rig_tail(self->rig, bone));
    return v3_scale(transform_apply(transform_inverse(pose->bones[0]), end), 1 / self->length);
}

static const fauna_pose *pass(const subject *self, float seconds) {
    for (int step = 0; step < (int)(60 * seconds); step++)
        fauna_actor_step(self->actor, 1 / 60.0f);
    return self->actor->state.pose;
}

typedef struct beat {
    float frequency, sweep;
} beat;

/* Watches the tail's tip for some seconds, and times it from its first crossing to its last. */
static beat watch_tail(const subject *self, float seconds) {
    const float step = 1 / 400.0f;
    float first = 0, last = 0, before = 0, low = 0, high = 0;
    int crossings = 0;
    for (int i = 0; i < (int)(seconds / step); i++) {
        float x = end_of(self, fauna_actor_step(self->actor, step)->pose, self->tail_fin).x;
        if (before < 0 && x >= 0) {
            last = step * ((float)i - x / (x - before));
            first = crossings++ ? first : last;
        }
        low = minf(low, x);
        high = maxf(high, x);
        before = x;
    }
    require(crossings > 1);
    return (beat){(float)(crossings - 1) / (last - first), high - low};
}

TEST(a_fish_of_any_size_beats_as_bainbridge_found) {
    static const float SPEEDS[] = {0.8f, 2, 3.5f, 7}; /* lengths a second */
    for (int32_t variant = 0; variant < 4; variant++) {
        subject self = subject_of(FAUNA_FISH, variant, variant % 2 ? FAUNA_JUVENILE : FAUNA_ADULT);
        for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
            fauna_actor_move(self.actor, SPEEDS[i] * self.length, 0);
            pass(&self, 3);
            beat tail = watch_tail(&self, 2);
            require_near(tail.frequency, (SPEEDS[i] + 1) / 0.75f, 0.02);
            require_near(tail.sweep, 0.2, 0.005);
        }
        dismiss(&self);
    }
}

/* The size and the phase of a bone's sideways swing in a clip. */
static fauna_vec2 swing_in(const subject *self, const fauna_clip *clip, fauna_bone bone) {
    enum { FRAMES = 37 };
    float along = 0, across = 0;
    for (int i = 0; i < FRAMES; i++) {
        fauna_pose pose;
        fauna_clip_pose(clip, (double)clip->seconds * i / FRAMES, &pose);
        float x = end_of(self, &pose, bone).x, phase = TAU * (float)i / FRAMES;
        along += 2 * x * cosine(phase) / FRAMES;
        across += 2 * x * sine(phase) / FRAMES;
    }
    return (fauna_vec2){sqrtf(squared(along) + squared(across)), arctangent(across, along)};
}

/* Returns the share of the tail's swing that it has reached by the third bone of the tail. */
static float require_travelling_wave(const subject *self, const fauna_clip *clip) {
    bone_run tail = self->rig->tail;
    fauna_vec2 before = swing_in(self, clip, run_bone(tail, 0));
    for (int i = 1; i < tail.count; i++) {
        fauna_vec2 swing = swing_in(self, clip, run_bone(tail, i));
        require(swing.x > before.x && wrapped(swing.y - before.y) > 0.1f);
        before = swing;
    }
    return swing_in(self, clip, run_bone(tail, 2)).x / before.x;
}

TEST(in_the_clips_the_wave_travels_back_and_grows_and_a_shark_is_stiffer) {
    subject fish = subject_of(FAUNA_FISH, 0, FAUNA_ADULT), shark = subject_of(FAUNA_SHARK, 0, FAUNA_ADULT);
    for (int fast = 0; fast < 2; fast++) {
        const char *name = fast ? "SwimFast_Root" : "Swim_Root";
        fauna_clip *fishes = fauna_animal_clip(fish.animal, name, NULL),
                   *sharks = fauna_animal_clip(shark.animal, name, NULL);
        require(fishes && sharks);
        require_near(1 / fishes->seconds, (fishes->speed / fish.length + 1) / 0.75f, 0.01);
        require_near(2 * swing_in(&fish, fishes, fish.tail_fin).x, 0.2, 0.005);
        require(require_travelling_wave(&shark, sharks) < 0.7f * require_travelling_wave(&fish, fishes));
        /* Swimmers and fliers of all kinds keep their Strouhal number between 0.2 and 0.4. */
        float sweep = 2 * swing_in(&shark, sharks, shark.tail_fin).x * shark.length;
        require_near(sweep / (sharks->seconds * sharks->speed), 0.3, 0.1);
        fauna_clip_free(fishes);
        fauna_clip_free(sharks);
    }
    dismiss(&fish);
    dismiss(&shark);
}

TEST(a_shark_that_is_told_to_stop_keeps_its_tail_going) {
    subject self = subject_of(FAUNA_SHARK, 1, FAUNA_ADULT);
    require(watch_tail(&self, 8).sweep > 0.08f);
    dismiss(&self);
}

/* How far nose and tail lie to the left of the middle, and how far the nose is above the tail, over a while.
 */
static fauna_vec2 bow_and_climb(const subject *self) {
    enum { STEPS = 45 };
    fauna_vec2 mean = {0};
    for (int step = 0; step < STEPS; step++) {
        const fauna_pose *pose = fauna_actor_step(self->actor, self->actor->body.tempo / 60)->pose;
        v3 nose = end_of(self, pose, self->rig->head), tail = end_of(self, pose, self->tail_fin);
        mean.x += ((nose.x + tail.x) / 2 - end_of(self, pose, self->rig->hips).x) / STEPS;
        mean.y += (nose.y - tail.y) / STEPS;
    }
    return mean;
}

TEST(it_curves_into_turns_and_points_the_way_it_rises_or_sinks) {
    for (int shark = 0; shark < 2; shark++) {
        subject self = subject_of(shark ? FAUNA_SHARK : FAUNA_FISH, shark, FAUNA_ADULT);
        fauna_actor_rise_to(self.actor, 5 * self.length);
        for (int way = -1; way <= 1; way += 2) {
            fauna_actor_move(self.actor, self.length, 0);
            pass(&self, 12);
            fauna_actor_move(self.actor, self.length, 2.5f * (float)way);
            pass(&self, 0.4f);
            require((float)way * bow_and_climb(&self).x > 0.04f);
            pass(&self, 4);
            fauna_actor_rise_to(self.actor, self.actor->state.position.y + 3 * (float)way * self.length);
            pass(&self, 0.6f);
            require((float)way * bow_and_climb(&self).y > 0.3f);
        }
        dismiss(&self);
    }
}

TEST(a_startled_fish_curls_into_a_c) {
    subject self = subject_of(FAUNA_FISH, 0, FAUNA_ADULT);
    fauna_actor_play(self.actor, "Hit", NULL);
    const fauna_pose *pose = pass(&self, 0.15f);
    require(v3_distance(end_of(&self, pose, self.rig->head), end_of(&self, pose, self.tail_fin)) < 0.75f);
    dismiss(&self);
}

TEST(the_skin_over_the_gills_pumps) {
    for (int shark = 0; shark < 2; shark++) {
        subject self = subject_of(shark ? FAUNA_SHARK : FAUNA_FISH, 0, FAUNA_ADULT);
        fauna_animal_mesh_options options = fauna_animal_mesh_defaults();
        options.skinned = true;
        fauna_mesh *mesh = surface_of(self.animal, options);
        fauna_bone gill = fauna_rig_find(self.rig, "Gill_L");
        float share = 0, least = INFINITY, most = -INFINITY;
        for (size_t v = 0; v < mesh->vertex_count; v++)
            for (size_t slot = 0; slot < 4; slot++)
                share =
                    maxf(share,
                         mesh->influences[v].bones[slot] == gill.id ? mesh->influences[v].weights[slot] : 0);
        for (int step = 0; step < 40; step++) {
            quat turn = fauna_actor_step(self.actor, 0.1f)->pose->bones[gill.id].rotation;
            float out = quat_apply(turn, v3_sub(rig_tail(self.rig, gill), rig_head(self.rig, gill))).x;
            least = minf(least, out);
            most = maxf(most, out);
        }
        require(share * (most - least) > 0.004f * self.length);
        fauna_mesh_free(mesh);
        dismiss(&self);
    }
}

TEST(the_dead_sink_and_lie_on_their_side) {
    for (int shark = 0; shark < 2; shark++) {
        subject self = subject_of(shark ? FAUNA_SHARK : FAUNA_FISH, 0, FAUNA_ADULT);
        fauna_actor_rise_to(self.actor, 3 * self.length);
        pass(&self, 20);
        require_near(self.actor->state.position.y / self.length, 3, 0.01);
        fauna_actor_play(self.actor, "Death", NULL);
        fauna_transform hips = pose_move(self.rig, pass(&self, 30), self.rig->hips);
        require_near(quat_apply(hips.rotation, UP).y, 0, 0.1);
        require_near(transform_apply(hips, rig_head(self.rig, self.rig->hips)).y / self.length,
                     girth_of(&self.actor->body, self.rig->hips) / self.length, 0.015);
        dismiss(&self);
    }
}

RUN_TESTS(CASE(a_fish_of_any_size_beats_as_bainbridge_found),
          CASE(in_the_clips_the_wave_travels_back_and_grows_and_a_shark_is_stiffer),
          CASE(a_shark_that_is_told_to_stop_keeps_its_tail_going),
          CASE(it_curves_into_turns_and_points_the_way_it_rises_or_sinks),
          CASE(a_startled_fish_curls_into_a_c), CASE(the_skin_over_the_gills_pumps),
          CASE(the_dead_sink_and_lie_on_their_side))
