#include "base/text.h"
#include "support/footprints.h"
#include "support/inspection.h"
#include "support/testing.h"

TEST(an_adult_and_a_young_of_each_pass_inspection) {
    int faults = 0;
    EACH_SPECIES(id) {
        int32_t last = (int32_t)fauna_species_describe(id)->variant_count - 1;
        faults += inspect_motion(id, (fauna_animal_options){11, FAUNA_CROWD, FAUNA_MALE, FAUNA_ADULT, {0}});
        faults +=
            inspect_motion(id, (fauna_animal_options){12, FAUNA_CROWD, FAUNA_FEMALE, FAUNA_JUVENILE, {last}});
    }
    require(faults == 0);
}

static bool has_clip(fauna_species id, const char *name, const char *ending) {
    char whole[64] = "";
    text_append(whole, sizeof whole, "%s%s", name, ending);
    for (size_t i = 0; fauna_species_clip(id, i); i++)
        if (strcmp(fauna_species_clip(id, i), whole) == 0)
            return true;
    return false;
}

typedef struct promised {
    const char *plans; /* NULL for all */
    bool loops, travels;
    const char *names[8];
} promised;

static const promised PROMISED[] = {
    {NULL, true, false, {"Idle", "Eat", "Sleep"}},
    {NULL, false, false, {"Attack", "Hit", "Death"}},
    {"paws hooves", true, true, {"Walk", "Trot", "Run", "WalkLeft", "WalkRight", "RunLeft", "RunRight"}},
    {"paws hooves", true, false, {"Alert", "Drink", "Lie"}},
    {"paws hooves", false, true, {"Jump", "TurnLeft", "TurnRight"}},
    {"paws hooves", false, false, {"LieDown", "GetUp", "Call"}},
    {"bird", true, true, {"Walk", "Run", "Fly", "Glide"}},
    {"bird", false, true, {"TakeOff", "Land"}},
    {"bird frog", false, false, {"Call"}},
    {"swimmer", true, true, {"Swim", "SwimFast"}},
    {"frog", true, true, {"Crawl", "Hop", "Swim"}},
    {"snake", true, true, {"Slither"}},
    {"snake", true, false, {"Coil"}},
    {"spider", true, true, {"Walk", "Run"}},
    {"spider", false, true, {"Jump"}}};

static void require_clip(const fauna_animal *animal, const char *name, const promised *kind) {
    fauna_species id = fauna_animal_traits(animal)->species;
    if (id.id == FAUNA_RABBIT.id && strcmp(name, "Trot") == 0)
        return;
    name = id.id == FAUNA_CROW.id && strcmp(name, "Run") == 0 ? "Hop" : name;
    if (!has_clip(id, name, "") || (kind->travels && !has_clip(id, name, "_Root")))
        fail_at(__FILE__, __LINE__, "the %s lacks %s or its twin", fauna_species_describe(id)->name, name);
    fauna_clip *clip = fauna_animal_clip(animal, name, NULL);
    require(clip && clip->loops == kind->loops && (clip->gait != NULL) == (kind->loops && kind->travels));
    fauna_clip_free(clip);
}

TEST(each_plan_has_its_clips) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT);
        for (const promised *kind = PROMISED; kind < &PROMISED[COUNT_OF(PROMISED)]; kind++)
            for (size_t i = 0; kind->names[i]; i++)
                if (!kind->plans || strstr(kind->plans, fauna_species_describe(id)->plan))
                    require_clip(animal, kind->names[i], kind);
        fauna_animal_free(animal);
    }
}

static void require_twins(const fauna_clip *still, const fauna_clip *rooted) {
    require(still->key_count == rooted->key_count && still->seconds == rooted->seconds);
    float path = 0, turn = 0;
    for (size_t key = 0; key < still->key_count; key++) {
        const fauna_transform *own = &still->keys[key * still->bone_count],
                              *twin = &rooted->keys[key * still->bone_count];
        require(own->rotation.w == 1 && v3_length(own->translation) == 0);
        assert_memory_equal(own + 1, twin + 1, (still->bone_count - 1) * sizeof *own);
        fauna_transform step =
            transform_mul(transform_inverse(*(key ? twin - still->bone_count : own)), *twin);
        path += v3_length(v3_across(step.translation, UP));
        turn += 2 * arctangent(step.rotation.y, step.rotation.w);
    }
    require_near(path, still->speed * still->seconds, 0.002f * path + 1e-6f);
    require_near(turn, still->turn_rate * still->seconds, 1e-3);
    require(path > 0 || fabsf(turn) > 1.5f);
}

TEST(twins_differ_only_in_the_root_which_goes_as_far_as_they_say) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 3, FAUNA_CROWD, FAUNA_ANY_AGE);
        for (size_t i = 1; fauna_species_clip(id, i); i++) {
            if (!strstr(fauna_species_clip(id, i), "_Root"))
                continue;
            fauna_clip *still = fauna_animal_clip(animal, fauna_species_clip(id, i - 1), NULL);
            fauna_clip *rooted = fauna_animal_clip(animal, fauna_species_clip(id, i), NULL);
            require(still && rooted);
            require_twins(still, rooted);
            fauna_clip_free(still);
            fauna_clip_free(rooted);
        }
        fauna_animal_free(animal);
    }
}

TEST(a_turning_loop_goes_round_a_circle_with_its_feet_planted) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_actor *actor = actor_of(wolf, NULL);
    fauna_clip *clip = fauna_animal_clip(wolf, "WalkLeft_Root", NULL);
    require(clip && clip->turn_rate > 0);
    footprints feet = {&actor->body};
    fauna_pose pose;
    double round = (double)(TAU / clip->turn_rate);
    for (int frame = -1000; frame <= 1000; frame++) {
        fauna_clip_pose(clip, round * frame / 1000, &pose);
        footprints_see(&feet, &pose);
        require_near(v3_distance(pose.bones[0].translation, V3(clip->speed / clip->turn_rate, 0, 0)),
                     clip->speed / clip->turn_rate, 1e-3);
    }
    require(feet.worst_slide < 0.01f);
    require_near(v3_length(pose.bones[0].translation), 0, 1e-3);
    fauna_clip_free(clip);
    fauna_actor_free(actor);
    fauna_animal_free(wolf);
}

/* The largest turn that a bone makes in a clip, in radians. */
static float peak_turn(const fauna_clip *clip, fauna_bone bone) {
    float least = 1;
    for (size_t key = 0; key < clip->key_count; key++)
        least = minf(least, fabsf(quat_dot(clip->keys[key * clip->bone_count + (size_t)bone.id].rotation,
                                           clip->keys[bone.id].rotation)));
    return 2 * arctangent(sqrtf(maxf(1 - squared(least), 0)), least);
}

TEST(eyes_blink_jaws_open_and_ears_and_tails_follow) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const fauna_rig *rig = fauna_animal_rig(wolf);
    const struct {
        const char *clip;
        fauna_bone bone;
        float degrees;
    } moved[] = {{"Idle", rig->blink.bones[0], 15},
                 {"Attack", rig->jaw, 20},
                 {"Trot", rig->ear, 3},
                 {"Trot", run_bone(rig->tail, rig->tail.count - 1), 2}};
    for (size_t i = 0; i < COUNT_OF(moved); i++) {
        fauna_clip *clip = fauna_animal_clip(wolf, moved[i].clip, NULL);
        require(clip && peak_turn(clip, moved[i].bone) > moved[i].degrees * DEGREES);
        fauna_clip_free(clip);
    }
    fauna_animal_free(wolf);
}

RUN_TESTS(CASE(an_adult_and_a_young_of_each_pass_inspection), CASE(each_plan_has_its_clips),
          CASE(twins_differ_only_in_the_root_which_goes_as_far_as_they_say),
          CASE(a_turning_loop_goes_round_a_circle_with_its_feet_planted),
          CASE(eyes_blink_jaws_open_and_ears_and_tails_follow))
