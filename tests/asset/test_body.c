/* Finding feet and limbs, and correcting them in creature.json. */
#include "asset/creature_file.h"
#include "base/text.h"
#include "support/doll.h"
#include "support/hearing.h"
#include "support/testing.h"

static bool is(const fauna_rig *rig, fauna_bone bone, const char *name) {
    return bone.id >= 0 && strcmp(rig->bones[bone.id].name, name) == 0;
}

static void check_doll(const fauna_rig *rig, const body_parts *body, size_t pairs, bool hang) {
    static const char *const ROWS[4][4] = {
        {""}, {"front_", "hind_"}, {"front_", "middle_", "hind_"}, {"front_", "second_", "third_", "hind_"}};
    require(body->limb_count == 2 * pairs);
    for (size_t i = 0; i < body->limb_count; i++) {
        const body_limb *limb = &body->limbs[i];
        char name[32] = "", foot[32] = "", thigh[32] = "";
        text_append(name, sizeof name, "%s%s", ROWS[pairs - 1][i / 2], i % 2 ? "right" : "left");
        text_append(foot, sizeof foot, "Foot%zu_%c", i / 2 + 1, "LR"[i % 2]);
        text_append(thigh, sizeof thigh, "Thigh%zu_%c", i / 2 + 1, "LR"[i % 2]);
        require(strcmp(limb->name, name) == 0 && is(rig, limb->foot, foot) && is(rig, limb->bones[0], thigh));
        require(limb->bone_count == (hang ? 2 : 3) && limb->hanger.id == (hang ? limb->foot.id : -1));
    }
    require(is(rig, body->hips, "Hips") && is(rig, body->chest, pairs > 1 ? "Chest" : "Hips"));
    require(is(rig, body->head, "Head") && is(rig, body->tail_tip, "TailTip"));
}

static void save_doll(size_t pairs, bool hang) {
    doll own;
    doll_make(&own, pairs, hang);
    gltf file = doll_document(&own);
    save_document(&file, "doll.glb");
    fauna_mesh_free(own.mesh);
}

TEST(two_to_eight_legs_are_found_and_short_arms_and_a_low_tail_are_not) {
    for (size_t kind = 0; kind < 8; kind++) {
        save_doll(kind / 2 + 1, kind % 2);
        model *own = model_of("doll.glb", NULL);
        body_parts body;
        require(body_find(&own->rig, own->mesh, &body, NULL));
        check_doll(&own->rig, &body, kind / 2 + 1, kind % 2);
        model_free(own);
    }
}

TEST(every_species_is_seen_to_have_the_feet_that_it_has) {
    int wrong = 0;
    EACH_SPECIES(species) {
        fauna_animal *animal = animal_of(species, 1, FAUNA_CROWD, FAUNA_ADULT);
        fauna_animal_mesh_options options = fauna_animal_mesh_defaults();
        options.skinned = true;
        fauna_mesh *mesh = surface_of(animal, options);
        const fauna_rig *rig = fauna_animal_rig(animal);
        body_parts body;
        require(body_find(rig, mesh, &body, NULL));
        size_t legs = species.id == FAUNA_SPIDER.id ? 8 : species.id == FAUNA_FROG.id ? 4 : rig->leg_count;
        bool right = body.limb_count == legs;
        for (size_t i = 0; right && i < rig->leg_count; i++) {
            size_t holders = 0;
            for (size_t leg = 0; leg < rig->leg_count; leg++)
                holders += rig_descends(rig, body.limbs[i].foot, rig->legs[leg].cannon);
            right = holders == 1 && body.limbs[i].hanger.id < 0;
        }
        if (!right)
            print_error("%s: %zu feet of %zu, the first %s\n", fauna_species_describe(species)->name,
                        body.limb_count, legs, rig->bones[body.limbs[0].foot.id].name);
        wrong += !right;
        fauna_mesh_free(mesh);
        fauna_animal_free(animal);
    }
    require(!wrong);
}

static creature_file *with_keys(const char *keys, fauna_error *error) {
    json_t *root = json_of(keys);
    json_object_set_new(root, "model", json_string("doll.glb"));
    require(json_dump_file(root, "creature.json", 0) == 0);
    json_decref(root);
    return creature_file_read("creature.json", listen_afresh(), error);
}

TEST(a_creature_file_comes_back_as_it_was_written) {
    save_doll(3, true);
    creature_file *first = with_keys("{'Scale':2,'_why':'a comment','paints':{}}", NULL);
    require_heard(1, "Did you mean \"paint\"");
    require(first && first->paint_count == 6);
    require_near(first->model->bounds.high.y, 2.6, 1e-5);
    const frame_layout *frame = &first->layout;
    require(first->model->bounds.high.y / frame->m_per_px < (float)frame->ground_row);
    require((first->model->bounds.high.z - frame->center_z) / frame->m_per_px < (float)frame->side_px / 2);
    require(creature_file_write(first, "again.json", "doll.glb", NULL));
    creature_file *second = creature_file_read("again.json", (warnings){0}, NULL);
    require(second && second->layout.side_px == frame->side_px && second->model->axes.scale == 2);
    check_doll(&second->model->rig, &second->body, 3, true);
    require(memcmp(first->paint, second->paint, sizeof first->paint) == 0);
    creature_file_free(first);
    creature_file_free(second);
}

TEST(its_feet_limbs_and_paint_overrule_what_is_found) {
    save_doll(2, false);
    creature_file *own = with_keys("{'feet':['foot2_r','Foot2_L'],'limbs':{'left':['Shin2_L','Foot2_L']},"
                                   "'paint':{'jaw':{'color':'#0102ff','bones':['Head']}}}",
                                   NULL);
    require(own && own->body.limb_count == 2 && is(&own->model->rig, own->body.limbs[0].bones[0], "Shin2_L"));
    require(own->paint_count == 1 && own->paint[0].color[2] == 255 && own->paint[0].bones[3]);
    creature_file_free(own);
}

TEST(a_mistake_in_it_is_named) {
    static const char *const MISTAKES[][2] = {
        {"{'feet':['Fot1_L']}", "creature.json: \"feet\": unknown bone 'Fot1_L'. Did you mean 'Foot1_L'"},
        {"{'feet':['Shin1_L','Foot1_L']}", "'Shin1_L' is the root, stands twice or carries another foot"},
        {"{'limbs':{'front_left':['Thigh1_L','Foot1_L']}}",
         "\"limbs\": \"front_left\": 'Foot1_L' is not a child"},
        {"{'limbs':{'front_left':['Thigh2_L','Shin2_L','Foot2_L']}}", "but its foot is 'Foot1_L'"},
        {"{'paint':{'jaw':{'color':'red','bones':[]}}}",
         "\"paint\": \"jaw\": \"color\" must be six hex digits"},
        {"{'layout':{'side_px':0}}", "\"layout\": \"side_px\" is 0"},
        {"{'up':'z','forward':'-Z'}", "they must be different axes"},
        {"{'scale':0}", "\"scale\" is 0"},
        {"{'name':'../x'}", "cannot be a creature's name"},
        {"{'version':2}", "it may need a newer fauna"},
    };
    save_doll(2, false);
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++)
        require_refusal(with_keys(MISTAKES[i][0], &error), FAUNA_BAD_INPUT, MISTAKES[i][1]);
}

RUN_TESTS(CASE(two_to_eight_legs_are_found_and_short_arms_and_a_low_tail_are_not),
          CASE(every_species_is_seen_to_have_the_feet_that_it_has),
          CASE(a_creature_file_comes_back_as_it_was_written),
          CASE(its_feet_limbs_and_paint_overrule_what_is_found), CASE(a_mistake_in_it_is_named))
