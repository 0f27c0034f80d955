/* The snake, measured from the posed rig. Lengths are shares of its own. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

enum { JOINTS = 106, MOST_STEPS = 1500 };

typedef struct snake {
    fauna_animal *animal;
    fauna_actor *actor;
    float length;
    fauna_bone bones[JOINTS]; /* from the head back; a joint is the front end of one */
    v3 bound[JOINTS], joints[JOINTS];
} snake;

/* Slopes of up to 25 degrees, with a crest every two or three body lengths. */
static float hills(void *user __attribute__((unused)), float x, float z) {
    return 0.14f * sine(2.3f * z + 1) + 0.12f * sine(2.6f * x + 0.5f * z);
}

static snake snake_of(int32_t variant, fauna_age age, bool hilly) {
    fauna_animal_options options = {5, FAUNA_CROWD, FAUNA_FEMALE, age, {variant}};
    snake self = {fauna_animal_create(FAUNA_SNAKE, &options, NULL)};
    require(self.animal);
    self.actor = actor_of(self.animal, hilly ? hills : NULL);
    const fauna_rig *rig = fauna_animal_rig(self.animal);
    int front = rig->head.id - rig->hips.id; /* with the hips */
    require(front + rig->tail.count == JOINTS);
    for (int i = 0; i < JOINTS; i++) {
        fauna_bone bone = self.bones[i] =
            i < front ? BONE(rig->head.id - 1 - i) : run_bone(rig->tail, i - front);
        self.bound[i] = i + 1 < front ? rig_tail(rig, bone) : rig_head(rig, bone);
    }
    self.length = -self.bound[JOINTS - 1].z;
    return self;
}

static void dismiss(snake *self) {
    fauna_actor_free(self->actor);
    fauna_animal_free(self->animal);
}

static void see(snake *self, const fauna_pose *pose) {
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(fauna_animal_rig(self->animal), pose, moves);
    for (size_t i = 0; i < JOINTS; i++)
        self->joints[i] = transform_apply(moves[self->bones[i].id], self->bound[i]);
}

typedef struct path {
    size_t count;
    v3 points[MOST_STEPS];
    float length;
} path;

static void extend(path *self, v3 point) {
    require(self->count < MOST_STEPS);
    self->length += self->count ? v3_distance(point, self->points[self->count - 1]) : 0;
    self->points[self->count++] = point;
}

/* As seen from above, since the body is thicker in some places than others. */
static float distance_from(const path *self, v3 point) {
    float least = INFINITY;
    for (size_t i = 1; i < self->count; i++) {
        v3 run = v3_across(v3_sub(self->points[i], self->points[i - 1]), UP),
           to = v3_across(v3_sub(point, self->points[i - 1]), UP);
        float share = clampf(v3_dot(to, run) / maxf(v3_dot(run, run), 1e-12f), 0, 1);
        least = minf(least, v3_length(v3_step(to, run, -share)));
    }
    return least;
}

static v3 ground_normal(const snake *self, v3 at) {
    if (!self->actor->options.ground)
        return UP;
    float here = hills(NULL, at.x, at.z), step = 0.01f;
    return v3_unit(V3(here - hills(NULL, at.x + step, at.z), step, here - hills(NULL, at.x, at.z + step)));
}

/* Adds the joint `leader` to the path, and gives the furthest that any behind it is from there. The last
 * tenth may be a raised rattle. */
static float follow(const snake *self, size_t leader, path *led) {
    extend(led, self->joints[leader]);
    float worst = 0;
    for (size_t i = leader + 1; led->length > self->length && i < JOINTS * 9 / 10; i += 7)
        worst = maxf(worst, distance_from(led, self->joints[i]));
    return worst / self->length;
}

TEST(in_the_clip_the_body_follows_the_head_between_keys_and_from_lap_to_lap) {
    for (int32_t variant = 0; variant < 2; variant++) {
        snake self = snake_of(variant, variant ? FAUNA_ADULT : FAUNA_JUVENILE, false);
        fauna_clip *clip = fauna_animal_clip(self.animal, "Slither_Root", NULL);
        require(clip);
        path led = {0};
        box swept = EMPTY_BOX;
        for (int frame = 0; frame < 4 * 97; frame++) {
            fauna_pose pose;
            fauna_clip_pose(clip, (double)clip->seconds * frame / 97, &pose);
            see(&self, &pose);
            require_near(follow(&self, 0, &led), 0, 0.003);
            swept = box_with(swept, self.joints[JOINTS / 2]);
        }
        require(led.length > 1.5f * self.length && swept.high.x - swept.low.x > 0.1f * self.length);
        fauna_clip_free(clip);
        dismiss(&self);
    }
}

static void require_belly_on_ground(const snake *self) {
    for (size_t i = JOINTS / 4; i < JOINTS * 8 / 10; i++) {
        v3 at = self->joints[i];
        float above = at.y - (self->actor->options.ground ? hills(NULL, at.x, at.z) : 0);
        require_near((above * ground_normal(self, at).y - self->bound[i].y) / self->length, 0, 0.002);
    }
}

/* When it stops it lifts its head to look about, so the path is that of the first joint to stay down. */
TEST(steered_through_turns_stops_and_slopes_no_part_slips_sideways) {
    static const struct {
        float speed, heading, seconds;
    } TOUR[] = {{0.3f, 0, 3}, {0.3f, 2, 3},  {0, 2, 3},        {0.9f, -1, 3}, {0, 0, 0.3f},
                {0.5f, 3, 3}, {0.1f, -2, 2}, {0.6f, -2.5f, 4}, {0, 0, 2}};
    for (int run = 0; run < 3; run++) {
        snake self = snake_of(run % 2, FAUNA_ADULT, run > 0);
        path led = {0};
        for (size_t leg = 0; leg < COUNT_OF(TOUR); leg++) {
            require(fauna_actor_move(self.actor, TOUR[leg].speed, TOUR[leg].heading));
            for (int step = 0; step < (int)(60 * TOUR[leg].seconds); step++) {
                see(&self, fauna_actor_step(self.actor, 1 / 60.0f)->pose);
                require_near(follow(&self, JOINTS / 4, &led), 0, 0.003);
                require_belly_on_ground(&self);
                require_near(v3_distance(self.joints[JOINTS / 3], self.actor->state.position) / self.length,
                             0, 0.3);
            }
        }
        require(led.length > 5 * self.length);
        dismiss(&self);
    }
}

/* The least distance between two joints that are far apart along the body, over the sum of their girths. */
static float clearance(const snake *self) {
    float least = INFINITY;
    for (size_t a = 0; a < JOINTS; a++)
        for (size_t b = a + 12; b < JOINTS; b++)
            least = minf(least, v3_distance(self->joints[a], self->joints[b]) /
                                    (self->bound[a].y + self->bound[b].y));
    return least;
}

TEST(it_never_passes_through_itself_as_it_coils_strikes_and_sets_off) {
    static const char *const PLAYS[] = {"Coil", "Sleep", "Coil", "Attack", "Hit", "Eat", "Idle", "Death"};
    int faults = 0;
    for (int run = 0; run < 4; run++) {
        snake self = snake_of(run % 2, run < 2 ? FAUNA_ADULT : FAUNA_JUVENILE, false);
        stream dice = {(uint32_t)run};
        const char *before = "nothing";
        for (int order = 0; order < 90; order++) {
            size_t choice = (size_t)stream_between(&dice, 0, 12);
            const char *name = choice < COUNT_OF(PLAYS) ? PLAYS[choice] : "Slither";
            require(fauna_actor_play(self.actor, name, NULL));
            if (choice >= COUNT_OF(PLAYS))
                fauna_actor_move(self.actor, stream_between(&dice, 0.1f, 1), stream_between(&dice, -PI, PI));
            float least = INFINITY;
            for (int steps = (int)stream_between(&dice, 10, 130); steps > 0; steps--) {
                see(&self, fauna_actor_step(self.actor, 1 / 30.0f)->pose);
                least = minf(least, clearance(&self));
            }
            if (!(least > 0.9f) && ++faults)
                print_message("run %d, order %d: %s after %s leaves %.2f\n", run, order, name, before,
                              (double)least);
            before = name;
        }
        dismiss(&self);
    }
    require(faults == 0);
}

static float spread(const snake *self) {
    box bounds = box_around(self->joints, JOINTS);
    return maxf(bounds.high.x - bounds.low.x, bounds.high.z - bounds.low.z) / self->length;
}

TEST(it_coils_at_its_root_stays_coiled_to_strike_and_leaves_head_first) {
    snake self = snake_of(1, FAUNA_ADULT, false);
    see(&self, self.actor->state.pose);
    require(spread(&self) > 0.6f);
    fauna_actor_play(self.actor, "Sleep", NULL);
    for (int i = 0; i < 4; i++)
        see(&self, fauna_actor_step(self.actor, 1)->pose);
    require(spread(&self) < 0.3f);
    require_near(v3_length(box_center(box_around(self.joints, JOINTS))) / self.length, 0, 0.05);

    v3 hips = self.joints[JOINTS / 2];
    fauna_actor_play(self.actor, "Attack", NULL);
    for (int i = 0; i < 20; i++) {
        see(&self, fauna_actor_step(self.actor, 0.1f)->pose);
        require_near(v3_distance(self.joints[JOINTS / 2], hips), 0, 1e-4);
    }
    path led = {0};
    fauna_actor_move(self.actor, 0.3f, 0);
    for (int step = 0; step < 300; step++) {
        see(&self, fauna_actor_step(self.actor, 1 / 60.0f)->pose);
        require_near(follow(&self, JOINTS / 4, &led), 0, 0.003);
    }
    require(spread(&self) > 0.6f);
    dismiss(&self);
}

/* Where a bone's tail goes in a clip, as another bone sees it. */
static box range_in(const snake *self, const char *name, fauna_bone bone, fauna_bone seen_from) {
    const fauna_rig *rig = fauna_animal_rig(self->animal);
    fauna_clip *clip = fauna_animal_clip(self->animal, name, NULL);
    require(clip && bone.id > 0);
    box range = EMPTY_BOX;
    for (size_t key = 0; key < clip->key_count; key++) {
        fauna_pose pose;
        fauna_clip_pose(clip, (double)(clip->seconds * (float)key / (float)(clip->key_count - 1)), &pose);
        fauna_transform seen =
            transform_mul(transform_inverse(pose_move(rig, &pose, seen_from)), pose_move(rig, &pose, bone));
        range = box_with(range, transform_apply(seen, rig_tail(rig, bone)));
    }
    fauna_clip_free(clip);
    return range;
}

TEST(the_tongue_flicks_the_fangs_swing_and_only_a_rattle_rattles) {
    for (int32_t rattles = 0; rattles < 2; rattles++) {
        snake self = snake_of(rattles, FAUNA_ADULT, false);
        const fauna_rig *rig = fauna_animal_rig(self.animal);
        fauna_bone tongue = fauna_rig_find(rig, "Tongue"), fang = fauna_rig_find(rig, "Fang_L");
        box flick = range_in(&self, "Idle", tongue, rig->head);
        require(flick.low.z < rig_tail(rig, rig->head).z && flick.high.z > rig_tail(rig, rig->head).z);
        require(range_in(&self, "Sleep", tongue, rig->head).high.z < rig_tail(rig, rig->head).z);
        require(range_in(&self, "Attack", fang, rig->head).low.y <
                rig_head(rig, fang).y - 0.9f * rig_length(rig, fang));
        box shake = range_in(&self, "Coil", self.bones[JOINTS - 1], FAUNA_ROOT_BONE);
        require((v3_distance(shake.low, shake.high) > 0.01f * self.length) == rattles);
        require((shake.low.y > 0.04f * self.length) == rattles);
        dismiss(&self);
    }
}

RUN_TESTS(CASE(in_the_clip_the_body_follows_the_head_between_keys_and_from_lap_to_lap),
          CASE(steered_through_turns_stops_and_slopes_no_part_slips_sideways),
          CASE(it_never_passes_through_itself_as_it_coils_strikes_and_sets_off),
          CASE(it_coils_at_its_root_stays_coiled_to_strike_and_leaves_head_first),
          CASE(the_tongue_flicks_the_fangs_swing_and_only_a_rattle_rattles))
