#include "asset/take.h"
#include "io/file.h"
#include "rig/pose.h"
#include "support/hearing.h"
#include "support/testing.h"

#include <stdio.h>

TEST(a_take_comes_back_with_the_same_bits_and_its_joints_are_what_the_keys_give) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    const fauna_rig *rig = fauna_animal_rig(wolf);
    take made = {fauna_animal_clip(wolf, "Trot_Root", NULL), json_pack("{s:f}", "side", 2.5)}, back;
    buffer text = {0};
    take_encode(&made, rig, NULL, &text);
    require(folder_make("trot_s2", NULL) && file_write("trot_s2/motion.json", &text));
    require(take_read(&back, "trot_s2/motion.json", rig, NULL, listen_afresh(), NULL));
    const fauna_clip *a = made.clip, *b = back.clip;
    require_heard(0, "");
    assert_string_equal(b->name, "trot_s2");
    assert_string_equal(b->gait, "trot");
    require(b->loops && b->speed == a->speed && b->key_count == a->key_count &&
            b->footstep_count == a->footstep_count);
    require_near(b->seconds, a->seconds, 1e-5);
    assert_memory_equal(b->keys, a->keys, a->key_count * rig->count * sizeof *a->keys);
    assert_memory_equal(b->footsteps, a->footsteps, a->footstep_count * sizeof *a->footsteps);
    require(json_equal(back.figures, made.figures) && !back.source);

    json_t *file = json_read_object("trot_s2/motion.json", NULL);
    fauna_pose pose;
    memcpy(pose.bones, &a->keys[7 * rig->count], rig->count * sizeof *a->keys);
    for (size_t bone = 0; bone < rig->count; bone++) {
        float at[3];
        require(json_floats(json_array_get(json_array_get(json_object_get(file, "joints"), 7), bone), "", at,
                            3, NULL));
        v3 wanted = transform_apply(pose_move(rig, &pose, BONE(bone)), rig_head(rig, BONE(bone)));
        require_near(v3_distance(V3(at[0], at[1], at[2]), wanted), 0, 3e-6);
    }
    json_decref(file);
    take_free(&made);
    take_free(&back);
    fauna_animal_free(wolf);
}

static bool reads(const char *facts, const char *names, const char *keys, fauna_error *error) {
    static fauna_rig rig;
    char text[512];
    rig_start(&rig);
    rig_add(&rig, "Hips", FAUNA_ROOT_BONE, UP, V3(0, 1, 1));
    snprintf(text, sizeof text, "{%s, \"joint_names\": [%s],\n\"keys\": [%s]}", facts, names, keys);
    write_text("own.json", text);
    take read;
    bool done = take_read(&read, "own.json", &rig, NULL, listen_afresh(), error);
    require(done == (read.clip != NULL));
    take_free(&read);
    return done;
}

#define TWO_FRAMES "\"fps\": 24, \"frames\": 2"

TEST(errors_name_the_place) {
    static const char *const CASES[][4] = {
        {TWO_FRAMES ", \"version\": 2", "\"Hips\"", "{}", "own.json: \"version\" is 2"},
        {"\"fps\": 0, \"frames\": 2", "\"Hips\"", "{}", "\"fps\" is 0"},
        {TWO_FRAMES, "\"Hip\"", "{}",
         "joint_names[0] does not fit this creature: unknown joint 'Hip'. Did you mean 'Hips'"},
        {TWO_FRAMES, "\"Hips\", \"Hips\"", "{}, {}", "keys[1], joint 'Hips': it stands twice"},
        {TWO_FRAMES, "\"Hips\"", "", "\"keys\" must be a list of 1"},
        {TWO_FRAMES, "\"Hips\"", "{\"rotation\": [0,0,0,1,0]}", "or of 8 for 2 frames, but has 5"},
        {TWO_FRAMES, "\"Hips\"", "{\"rotation\": [0,0,0,1,0,0,0,0]}",
         "joint 'Hips': \"rotation\" at frame 1 is not a quaternion"},
        {TWO_FRAMES, "\"Hips\"", "{\"translation\": [0,0,0,0,null,0]}",
         "\"translation\" at frame 1 is not a number"},
        {TWO_FRAMES, "\"Hips\"", "{\"translation\": [0,NaN,0]}", "own.json: line 2, column"},
        {TWO_FRAMES ", \"footsteps\": [{\"foot\": \"Hips\"}]", "\"Hips\"", "{}",
         "footsteps[0]: \"time\" is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        require_refusal(reads(CASES[i][0], CASES[i][1], CASES[i][2], &error), FAUNA_BAD_INPUT, CASES[i][3]);
    require_refusal(reads("\"fps\": 24, \"frames\": 36001", "\"Hips\"", "{}", &error), FAUNA_TOO_LARGE,
                    "limit of 36000");
}

TEST(a_take_for_a_rig_that_has_since_changed_gets_a_warning) {
    require(reads(TWO_FRAMES, "\"Hips\"", "{\"rest\": [0,1,0]}", NULL) && !heard_count());
    require(reads(TWO_FRAMES, "\"Hips\"", "{\"rest\": [0,100,0]}", NULL) &&
            strstr(last_heard(), "'Hips' rests elsewhere"));
    require(reads(TWO_FRAMES, "\"Root\"", "{}", NULL) && strstr(last_heard(), "'Hips' is not in the take"));
}

RUN_TESTS(CASE(a_take_comes_back_with_the_same_bits_and_its_joints_are_what_the_keys_give),
          CASE(errors_name_the_place), CASE(a_take_for_a_rig_that_has_since_changed_gets_a_warning))
