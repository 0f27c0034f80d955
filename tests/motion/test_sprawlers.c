/* What is peculiar to the frog and the spider, measured from the posed rig. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

enum { FRAMES = 97 };

typedef struct still {
    const fauna_rig *rig;
    fauna_transform moves[FAUNA_MAX_BONES];
} still;

static still still_of(const fauna_animal *animal, const fauna_clip *clip, int frame) {
    still self = {&animal->rig};
    fauna_pose pose;
    fauna_clip_pose(clip, (double)clip->seconds * frame / FRAMES, &pose);
    fauna_pose_moves(self.rig, &pose, self.moves);
    return self;
}

/* A share of the way along a bone. */
static v3 point_on(const still *self, fauna_bone bone, float along) {
    require(fauna_bone_valid(bone));
    return transform_apply(self->moves[bone.id],
                           v3_lerp(rig_head(self->rig, bone), rig_tail(self->rig, bone), along));
}

static v3 head_of(const still *self, const char *name) {
    return point_on(self, fauna_rig_find(self->rig, name), 0);
}

static v3 tail_of(const still *self, const char *name) {
    return point_on(self, fauna_rig_find(self->rig, name), 1);
}

static fauna_clip *clip_of(const fauna_animal *animal, const char *name) {
    fauna_clip *clip = fauna_animal_clip(animal, name, NULL);
    require(clip);
    return clip;
}

/* Between any two legs, from the femur out. */
static float least_gap(const still *self, const physique *body) {
    enum { SEGMENTS = 5, STEPS = 3, POINTS = SEGMENTS * STEPS };
    v3 points[MOST_LEGS * POINTS];
    size_t count = 0;
    for (size_t limb = 0; limb < MOST_LEGS; limb++) {
        fauna_bone bone = body->feet[limb].bone;
        for (int segment = 0; segment < SEGMENTS; segment++, bone = self->rig->bones[bone.id].parent)
            for (int step = 1; step <= STEPS; step++)
                points[count++] = point_on(self, bone, (float)step / STEPS);
    }
    float least = INFINITY;
    for (size_t i = 0; i < count; i++)
        for (size_t j = (i / POINTS + 1) * POINTS; j < count; j++)
            least = minf(least, v3_distance(points[i], points[j]));
    return least;
}

TEST(a_spiders_legs_never_cross) {
    int faults = 0;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        fauna_animal *spider =
            animal_of(FAUNA_SPIDER, seed, FAUNA_CROWD, seed % 3 ? FAUNA_ADULT : FAUNA_JUVENILE);
        fauna_actor *actor = actor_of(spider, NULL);
        for (size_t i = 0; i < actor->act.move_count; i++) {
            fauna_clip *clip = clip_of(spider, actor->act.moves[i]->name);
            float least = INFINITY;
            for (int frame = 0; frame < FRAMES; frame++) {
                still now = still_of(spider, clip, frame);
                least = minf(least, least_gap(&now, &actor->body) / actor->body.height);
            }
            /* A tarsus is some 0.09 of the height across. */
            if (least < 0.1f && ++faults)
                print_message("seed %u, %s: two legs come within %.2f of its height\n", seed, clip->name,
                              (double)least);
            fauna_clip_free(clip);
        }
        fauna_actor_free(actor);
        fauna_animal_free(spider);
    }
    require(faults == 0);
}

TEST(a_spider_moves_two_sets_of_four_legs_by_turns) {
    fauna_animal *spider = animal_of(FAUNA_SPIDER, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_actor *actor = actor_of(spider, NULL);
    for (int run = 0; run < 2; run++) {
        fauna_clip *clip = clip_of(spider, run ? "Run" : "Walk");
        unsigned seen = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            still now = still_of(spider, clip, frame);
            unsigned down = 0;
            for (size_t limb = 0; limb < MOST_LEGS; limb++)
                down |= point_on(&now, actor->body.feet[limb].bone, 1).y < CONTACT_BAND * actor->body.height
                            ? LIMB(limb)
                            : 0;
            /* One set is the first and third on the left, and the second and fourth on the right. */
            require(run || (down & 0x99) == 0x99 || (down & 0x66) == 0x66);
            seen |= down == 0x99 || down == 0x66 ? down : 0;
        }
        require(seen == ALL);
        fauna_clip_free(clip);
    }
    fauna_actor_free(actor);
    fauna_animal_free(spider);
}

TEST(a_hopping_or_swimming_frog_surges_and_trails_its_legs_straight) {
    fauna_animal *frog = animal_of(FAUNA_FROG, 1, FAUNA_CROWD, FAUNA_ADULT);
    for (int swims = 0; swims < 2; swims++) {
        fauna_clip *clip = clip_of(frog, swims ? "Swim_Root" : "Hop_Root");
        float stride = clip->speed * clip->seconds, trail = 0, slowest = INFINITY, fastest = 0, was = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            still now = still_of(frog, clip, frame);
            v3 hip = head_of(&now, "Femur_L"), knee = tail_of(&now, "Femur_L"),
               heel = head_of(&now, "Tarsus_L"), sole = tail_of(&now, "Tarsus_L");
            float length = v3_distance(hip, knee) + v3_distance(knee, heel) + v3_distance(heel, sole);
            trail = maxf(trail, (hip.z - sole.z) / length);
            require_near(head_of(&now, "Root").z, stride * (float)frame / FRAMES, 0.002f * stride);
            slowest = frame ? minf(slowest, (hip.z - was) * FRAMES / stride) : slowest;
            fastest = frame ? maxf(fastest, (hip.z - was) * FRAMES / stride) : fastest;
            was = hip.z;
        }
        require(trail > 0.95f && slowest > -0.05f && slowest < 0.3f && fastest > 1.7f);
        fauna_clip_free(clip);
    }
    fauna_animal_free(frog);
}

TEST(a_frog_shoots_out_its_tongue_and_swells_its_throat) {
    fauna_animal *frog = animal_of(FAUNA_FROG, 1, FAUNA_CROWD, FAUNA_ADULT);
    float skull = rig_length(&frog->rig, frog->rig.head);
    fauna_clip *attack = clip_of(frog, "Attack"), *call = clip_of(frog, "Call");
    still before = still_of(frog, attack, 0),
          hit = still_of(frog, attack, (int)(FRAMES * attack->hit / attack->seconds));
    require(tail_of(&before, "TongueTip").z < tail_of(&before, "Jaw").z);
    require(tail_of(&hit, "TongueTip").z > tail_of(&hit, "Head").z + 0.7f * skull);
    require(tail_of(&hit, "Head").z > tail_of(&before, "Head").z + 0.8f * skull);

    still calling = still_of(frog, call, FRAMES / 4);
    require(v3_distance(head_of(&calling, "VocalSac_L"), head_of(&calling, "VocalSac_R")) >
            1.5f * v3_distance(head_of(&before, "VocalSac_L"), head_of(&before, "VocalSac_R")));
    fauna_clip_free(attack);
    fauna_clip_free(call);
    fauna_animal_free(frog);
}

TEST(a_frog_swims_up_when_told_to_and_comes_down_to_sit) {
    fauna_animal *frog = animal_of(FAUNA_FROG, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_actor *actor = actor_of(frog, NULL);
    const fauna_actor_state *now = fauna_actor_step(actor, 0);
    fauna_actor_move(actor, 0.2f, 0);
    fauna_actor_rise_to(actor, 0.3f);
    for (int second = 0; second < 8; second++)
        fauna_actor_step(actor, 1);
    assert_string_equal(now->gait, "swim");
    require_near(now->position.y, 0.3, 0.01);
    fauna_actor_move(actor, 0, 0);
    fauna_actor_rise_to(actor, 0);
    for (int second = 0; second < 10; second++)
        fauna_actor_step(actor, 1);
    require(!now->gait && now->position.y == 0);
    for (size_t limb = 0; limb < actor->body.foot_count; limb++)
        require_near(toe_in(&actor->body, now->pose, limb).y, 0, CONTACT_BAND * actor->body.height);
    fauna_actor_free(actor);
    fauna_animal_free(frog);
}

RUN_TESTS(CASE(a_spiders_legs_never_cross), CASE(a_spider_moves_two_sets_of_four_legs_by_turns),
          CASE(a_hopping_or_swimming_frog_surges_and_trails_its_legs_straight),
          CASE(a_frog_shoots_out_its_tongue_and_swells_its_throat),
          CASE(a_frog_swims_up_when_told_to_and_comes_down_to_sit))
