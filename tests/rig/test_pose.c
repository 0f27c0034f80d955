#include "rig/ik.h"
#include "support/testing.h"

static fauna_animal *a_wolf(void) {
    return animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
}

TEST(a_bone_turns_about_its_head_and_carries_its_children) {
    static fauna_rig rig;
    rig_start(&rig);
    fauna_bone arm = rig_add(&rig, "Arm", FAUNA_ROOT_BONE, UP, V3(0, 1, 1)),
               hand = rig_add(&rig, "Hand", arm, V3(0, 1, 1), V3(0, 1, 2));
    fauna_pose pose;
    fauna_bind_pose(&pose);
    pose.bones[0].translation = V3(10, 0, 0);
    pose_turn(&pose, arm, 0, PI / 2, 0);
    pose_turn(&pose, hand, PI / 2, 0, 0);
    fauna_transform moves[3];
    fauna_pose_moves(&rig, &pose, moves);
    require_near(v3_distance(transform_apply(moves[hand.id], V3(0, 1, 2)), V3(11, 0, 0)), 0, 1e-5);
    require_near(v3_distance(transform_apply(pose_move(&rig, &pose, hand), V3(0, 1, 2)), V3(11, 0, 0)), 0,
                 1e-5);
    require(fauna_rig_find(&rig, "HAND").id == hand.id &&
            fauna_rig_find(&rig, "Foot").id == FAUNA_NO_BONE.id);
    require(!fauna_rig_bone(&rig, BONE(3)) && !fauna_rig_bone(&rig, FAUNA_NO_BONE));
}

TEST(a_leg_reaches_its_hold_and_rests_in_the_bind_pose) {
    fauna_animal *wolf = a_wolf();
    const fauna_rig *rig = fauna_animal_rig(wolf);
    stream dice = {1};
    for (size_t i = 0; i < 200; i++) {
        const rig_leg *leg = &rig->legs[i % QUADRUPED_LEGS];
        fauna_pose pose;
        fauna_bind_pose(&pose);
        foothold hold = leg_as_bound(rig, leg);
        if (i >= QUADRUPED_LEGS) {
            hold.toe = v3_add(hold.toe, v3_step(random_point(&dice, 0.08f), UP, 0.15f));
            hold.turn = quat_about(LEFT, stream_between(&dice, 0, 1));
            hold.fold = stream_between(&dice, -0.2f, 0.4f);
        }
        leg_reach(rig, &pose, leg, hold);
        fauna_transform foot = pose_move(rig, &pose, leg->foot);
        require_near(v3_distance(transform_apply(foot, rig_tail(rig, leg->foot)), hold.toe), 0, 1e-5);
        require_near(fabsf(quat_dot(foot.rotation, hold.turn)), 1, 1e-5);
        if (i < QUADRUPED_LEGS)
            require_near(pose.bones[leg->lower.id].rotation.x, 0, 1e-4);
    }
    fauna_animal_free(wolf);
}

TEST(skinning_checks_what_it_is_given) {
    fauna_animal *wolf = a_wolf();
    const fauna_rig *rig = fauna_animal_rig(wolf);
    fauna_mesh *mesh = surface_of(wolf, (fauna_animal_mesh_options){.skinned = true});
    v3 *positions = zeroed(mesh->vertex_count, sizeof *positions);
    fauna_pose pose = {0};
    require_refusal(fauna_skin(rig, &pose, mesh, positions, NULL, &error), FAUNA_BAD_INPUT,
                    "fauna_bind_pose");
    fauna_bind_pose(&pose);
    require(fauna_skin(rig, &pose, mesh, positions, NULL, NULL));
    for (size_t v = 0; v < mesh->vertex_count; v++)
        require_near(v3_distance(positions[v], mesh->positions[v]), 0, 1e-6);
    fauna_mesh bare = *mesh;
    bare.normals = NULL;
    require(fauna_skin(rig, &pose, &bare, positions, NULL, NULL));
    require_refusal(fauna_skin(rig, &pose, &bare, positions, mesh->normals, &error), FAUNA_BAD_INPUT,
                    "no normals");
    mesh->influences[5].bones[0] = 200;
    require_refusal(fauna_skin(rig, &pose, mesh, positions, NULL, &error), FAUNA_BAD_INPUT,
                    "vertex 5 follows bone 200");
    free(positions);
    fauna_mesh_free(mesh);
    fauna_animal_free(wolf);
}

TEST(a_travelling_loop_keeps_the_ground_it_covered) {
    fauna_animal *wolf = a_wolf();
    fauna_clip *clip = fauna_animal_clip(wolf, "walk_root", NULL);
    require(clip);
    assert_string_equal(clip->name, "Walk_Root");
    fauna_pose early, late;
    fauna_clip_pose(clip, 0.3, &early);
    fauna_clip_pose(clip, 0.3 + 5 * (double)clip->seconds, &late);
    require_near(late.bones[0].translation.z - early.bones[0].translation.z, 5 * clip->seconds * clip->speed,
                 1e-4);
    for (size_t b = 0; b < clip->bone_count; b++)
        require_near(quat_dot(early.bones[b].rotation, late.bones[b].rotation), 1, 1e-5);
    const double times[] = {1e300, -1e300, HUGE_VAL, (double)NAN};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        fauna_clip_pose(clip, times[i], &late);
        require(pose_check(fauna_animal_rig(wolf), &late, NULL));
    }
    require_refusal(fauna_animal_clip(wolf, "Wlak", &error), FAUNA_BAD_INPUT, "Did you mean 'Walk'?");
    fauna_clip_free(clip);
    fauna_animal_free(wolf);
}

RUN_TESTS(CASE(a_bone_turns_about_its_head_and_carries_its_children),
          CASE(a_leg_reaches_its_hold_and_rests_in_the_bind_pose), CASE(skinning_checks_what_it_is_given),
          CASE(a_travelling_loop_keeps_the_ground_it_covered))
