#include "animal/figure.h"
#include "base/color.h"
#include "rig/pose.h"
#include "support/testing.h"

static void require_bad(fauna_species kind, fauna_animal_options options, const char *words) {
    require_refusal(fauna_animal_create(kind, &options, &error), FAUNA_BAD_INPUT, words);
}

TEST(invalid_ids_are_refused) {
    require_bad(FAUNA_ID(fauna_species, 24), fauna_animal_defaults(), "species 24");
    require_bad(FAUNA_ID(fauna_species, -1), fauna_animal_defaults(), "species -1");
    require_bad(FAUNA_WOLF, (fauna_animal_options){.quality = {5}}, "quality 5");
    require_bad(FAUNA_WOLF, (fauna_animal_options){.sex = {3}}, "sex 3");
    require_bad(FAUNA_WOLF, (fauna_animal_options){.age = {-1}}, "age -1");
    require_bad(FAUNA_WOLF, (fauna_animal_options){.variant = {4}}, "0 grey, 1 black, 2 pale, 3 tawny");
    require_bad(FAUNA_WOLF, (fauna_animal_options){.variant = {-2}}, "no variant -2");
    fauna_variant variant;
    require_refusal(fauna_variant_find(FAUNA_WOLF, "gray", &variant, &error), FAUNA_BAD_INPUT,
                    "Did you mean 'grey'? Choose from: grey, black, pale, tawny");
    require(!fauna_surface_material(FAUNA_ID(fauna_surface, 9)) &&
            !fauna_species_describe(FAUNA_ID(fauna_species, 99)));
}

TEST(bad_mesh_options_are_refused) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_pose pose;
    fauna_bind_pose(&pose);
    require_refusal(fauna_animal_mesh(wolf, &(fauna_animal_mesh_options){&pose, .skinned = true}, &error),
                    FAUNA_BAD_INPUT, "bind pose");
    pose.bones[1].translation.x = NAN;
    require_refusal(fauna_animal_mesh(wolf, &(fauna_animal_mesh_options){&pose}, &error), FAUNA_BAD_INPUT,
                    "'Hips'");
    require_refusal(fauna_animal_mesh(NULL, NULL, &error), FAUNA_BAD_INPUT, "NULL");
    fauna_animal_free(wolf);
}

TEST(the_bytes_do_not_depend_on_threads_or_instructions) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 7, FAUNA_LOW, FAUNA_ADULT);
    const fauna_workers crews[] = {{1}, {2}, {7}, {1, true}, {2, true}, {7, true}};
    uint64_t first = 0;
    for (size_t i = 0; i < COUNT_OF(crews); i++) {
        fauna_mesh *mesh =
            surface_of(wolf, (fauna_animal_mesh_options){.skinned = true, .workers = crews[i]});
        first = i ? first : mesh_hash(mesh);
        require(mesh_hash(mesh) == first);
        fauna_mesh_free(mesh);
    }
    fauna_animal_free(wolf);
}

TEST(each_tier_is_closed_and_coarser_than_the_last) {
    static const float CELLS[] = {1, 1.3f, 2, 3, 4.2f};
    float hero = 0;
    for (fauna_quality tier = FAUNA_HERO; fauna_quality_valid(tier); tier.id++) {
        fauna_animal *wolf = animal_of(FAUNA_WOLF, 3, tier, FAUNA_ADULT);
        fauna_mesh *mesh = surface_of(wolf, fauna_animal_mesh_defaults());
        hero = tier.id ? hero : (float)mesh->vertex_count;
        require(count_edges(mesh).open == 0);
        require_near(wolf->cells[FAUNA_PART_BODY.id], 0.0025f * 0.957213f * CELLS[tier.id], 1e-7);
        require_near(sqrtf(hero / (float)mesh->vertex_count) / CELLS[tier.id], 1, 0.05);
        require(wolf->coat.face.eye.radius * wolf->scale >= 5.5f * wolf->cells[FAUNA_PART_EYEBALL.id]);
        fauna_mesh_free(mesh);
        fauna_animal_free(wolf);
    }
}

static float mean_lightness(const fauna_mesh *mesh, v3 center, float radius) {
    float sum = 0, count = 0;
    for (size_t v = 0; v < mesh->vertex_count; v++)
        if (v3_distance(mesh->positions[v], center) < radius) {
            sum += luminance(mesh->colors[v]);
            count++;
        }
    require(count > 0);
    return sum / count;
}

TEST(the_coat_is_dark_above_and_differs_by_variant) {
    float flanks[4];
    for (int32_t variant = 0; variant < 4; variant++) {
        fauna_animal *wolf = fauna_animal_create(
            FAUNA_WOLF, &(fauna_animal_options){1, FAUNA_CROWD, .variant = {variant}}, NULL);
        fauna_mesh *mesh = surface_of(wolf, fauna_animal_mesh_defaults());
        float size = fauna_animal_traits(wolf)->size;
        require(mean_lightness(mesh, V3(0, 0.78f * size, 0), 0.08f) <
                0.8f * mean_lightness(mesh, V3(0, 0.41f * size, 0), 0.08f));
        flanks[variant] = mean_lightness(mesh, V3(0.12f, 0.6f * size, 0), 0.1f);
        const fauna_range *last = &mesh->ranges[mesh->range_count - 1];
        require(mesh->ranges[0].surface.id == FAUNA_FUR.id && last->surface.id == FAUNA_EYE.id);
        require(last->first_triangle + last->triangle_count == mesh->triangle_count);
        fauna_mesh_free(mesh);
        fauna_animal_free(wolf);
    }
    require(3 * flanks[1] < flanks[0] && 2 * flanks[0] < flanks[2]);
}

/* Re-meshing in a turned and shifted pose lays a new lattice, so only a coat painted as bound agrees. */
TEST(markings_do_not_swim_in_a_pose) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_MEDIUM, FAUNA_ADULT);
    fauna_pose pose;
    fauna_bind_pose(&pose);
    pose.bones[0] = (fauna_transform){quat_turn(0.4f, 2, 0.2f), {3, 1, -2}};
    fauna_mesh *still = surface_of(wolf, fauna_animal_mesh_defaults()),
               *moved = surface_of(wolf, (fauna_animal_mesh_options){&pose});
    buckets near = buckets_make(still, 0.001f);
    fauna_bone eye = fauna_rig_find(&wolf->rig, "Eye_L");
    float change = 0, total = 0;
    for (size_t v = 0; v < moved->vertex_count; v++) {
        v3 place = transform_apply(transform_inverse(pose.bones[0]), moved->positions[v]);
        /* Ball, lid and rim lie within a millimetre of each other, so there a neighbour is no twin. */
        bool layered = v3_distance(V3(fabsf(place.x), place.y, place.z), rig_head(&wolf->rig, eye)) <
                       1.15f * rig_length(&wolf->rig, eye);
        int64_t twin = layered ? -1 : vertex_near(&near, place, NULL, 0);
        change += twin < 0 ? 0 : fabsf(luminance(moved->colors[v]) - luminance(still->colors[twin]));
        total += twin < 0 ? 0 : luminance(still->colors[twin]);
    }
    require(total > 100 && change < 0.04f * total);
    buckets_free(&near);
    fauna_mesh_free(still);
    fauna_mesh_free(moved);
    fauna_animal_free(wolf);
}

TEST(skinning_agrees_with_meshing_again) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_LOW, FAUNA_ADULT);
    fauna_pose pose;
    fauna_walk_pose(&wolf->rig, NULL, 0.1f, &pose);
    fauna_mesh *skin = surface_of(wolf, (fauna_animal_mesh_options){.skinned = true}),
               *posed = surface_of(wolf, (fauna_animal_mesh_options){&pose});
    v3 *positions = zeroed(skin->vertex_count, sizeof *positions);
    require(count_edges(posed).open == 0 && fauna_skin(&wolf->rig, &pose, skin, positions, NULL, NULL));

    for (size_t v = 0; v < skin->vertex_count; v++) {
        const float *weights = skin->influences[v].weights;
        require_near(weights[0] + weights[1] + weights[2] + weights[3], 1, 1e-6);
        require(weights[0] >= weights[1] - 1e-6f && weights[1] >= weights[2] && weights[2] >= weights[3] &&
                weights[3] >= 0);
    }
    /* Skin may fold away inside the body, so it is the posed surface that must be covered. */
    buckets near = buckets_make(&(fauna_mesh){skin->vertex_count, positions}, 0.015f);
    size_t bare = 0;
    for (size_t v = 0; v < posed->vertex_count; v++)
        bare += vertex_near(&near, posed->positions[v], NULL, 0) < 0;
    require(50 * bare < posed->vertex_count);
    buckets_free(&near);
    free(positions);
    fauna_mesh_free(skin);
    fauna_mesh_free(posed);
    fauna_animal_free(wolf);
}

/* A sole is carved flat, and its carver moves with the foot. */
TEST(a_passing_foot_takes_no_bite_from_another_leg) {
    fauna_animal *wolf = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT);
    size_t on_soles = 0;
    for (int step = 0; step < 24; step++) {
        fauna_pose pose;
        fauna_walk_pose(&wolf->rig, NULL, (float)step / 24, &pose);
        fauna_mesh *mesh = surface_of(wolf, (fauna_animal_mesh_options){&pose});
        figure body;
        require(figure_pose(&body, wolf, &pose, NULL));
        for (size_t i = 0; i < wolf->piece_count; i++) {
            if (!wolf->pieces[i].is_sole)
                continue;
            fauna_bone foot = wolf->pieces[i].solid.bone;
            fauna_transform back = transform_inverse(pose_move(&wolf->rig, &pose, foot));
            for (size_t v = 0; v < mesh->vertex_count; v++)
                if (shape_read(&body.field->shapes[i], mesh->positions[v]).distance < 0.001f) {
                    require_near(transform_apply(back, mesh->positions[v]).y, 0, 0.005);
                    on_soles++;
                }
        }
        figure_free(&body);
        fauna_mesh_free(mesh);
    }
    require(on_soles > 0);
    fauna_animal_free(wolf);
}

static float head_share(const fauna_animal *animal) {
    return rig_head(&animal->rig, animal->rig.ear).x / animal->traits.size;
}

TEST(a_pup_is_half_the_size_with_a_larger_head_and_shorter_legs) {
    fauna_animal *adult = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_ADULT),
                 *pup = animal_of(FAUNA_WOLF, 1, FAUNA_CROWD, FAUNA_JUVENILE);
    fauna_bone elbow = fauna_rig_find(&pup->rig, "Radius_L");
    require_near(pup->traits.size / adult->traits.size, 0.52, 1e-6);
    require_near(head_share(pup) / head_share(adult), 1.3, 0.1);
    require(rig_head(&pup->rig, elbow).y < 0.47f * rig_head(&adult->rig, elbow).y);
    fauna_animal_free(adult);
    fauna_animal_free(pup);
}

RUN_TESTS(CASE(invalid_ids_are_refused), CASE(bad_mesh_options_are_refused),
          CASE(the_bytes_do_not_depend_on_threads_or_instructions),
          CASE(each_tier_is_closed_and_coarser_than_the_last),
          CASE(the_coat_is_dark_above_and_differs_by_variant), CASE(markings_do_not_swim_in_a_pose),
          CASE(skinning_agrees_with_meshing_again), CASE(a_passing_foot_takes_no_bite_from_another_leg),
          CASE(a_pup_is_half_the_size_with_a_larger_head_and_shorter_legs))
