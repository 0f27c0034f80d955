/* Moves come from fauna's own animals, so what each should become is known. */
#include "capture/capture.h"
#include "capture/foot_path.h"
#include "capture/leg_shape.h"
#include "rig/pose.h"
#include "rig/slide.h"
#include "support/hearing.h"
#include "support/mocap.h"
#include "support/testing.h"

#include <stdio.h>

typedef struct stand_in {
    fauna_animal *animal;
    model shape;
    creature_file creature;
} stand_in;

/* Each is grown once, and kept. */
static const stand_in *grown(fauna_species species) {
    static stand_in *all[FAUNA_SPECIES_COUNT];
    if (all[species.id])
        return all[species.id];
    stand_in *self = all[species.id] = NEW_ZEROED(stand_in, 1, NULL);
    require(self);
    fauna_animal_mesh_options options = fauna_animal_mesh_defaults();
    options.skinned = true;
    self->animal = animal_of(species, 1, FAUNA_CROWD, FAUNA_ADULT);
    rig_copy(&self->shape.rig, fauna_animal_rig(self->animal));
    self->shape.mesh = surface_of(self->animal, options);
    self->creature.model = &self->shape;
    performer who = {.mesh = self->shape.mesh};
    rig_copy(&who.rig, &self->shape.rig);
    require(performer_find_body(&who, NULL));
    require(species.id != FAUNA_SPIDER.id || who.body.limb_count == 8);
    self->creature.body = who.body;
    return self;
}

static capture captured(const move_input *input, const char *clip, const stand_in *onto,
                        capture_options options) {
    capture made;
    fauna_error error;
    if (!capture_make(&made, input, (size_t)input_find_clip(input, clip, NULL), &onto->creature, &options,
                      listen_afresh(), &error))
        fail_at(__FILE__, __LINE__, "%s", error.message);
    return made;
}

static capture_options afresh(void) {
    capture_options options = CAPTURE_DEFAULTS;
    remove(options.mapping = "mapping.json");
    return options;
}

static move_input species_input(const stand_in *from) {
    return (move_input){SPECIES_INPUT, "species", .animal = from->animal, .animal_mesh = from->shape.mesh};
}

static capture lent(fauna_species from, const char *clip, fauna_species onto) {
    move_input input = species_input(grown(from));
    return captured(&input, clip, grown(onto), afresh());
}

static v3 place_of(const fauna_rig *rig, const fauna_clip *clip, double seconds, fauna_bone bone, v3 point) {
    fauna_pose pose;
    fauna_clip_pose(clip, seconds, &pose);
    return transform_apply(pose_move(rig, &pose, bone), point);
}

static float worst_joint(const fauna_rig *rig, const fauna_clip *clip, const fauna_clip *truth) {
    float worst = 0;
    for (size_t k = 0; k < clip->key_count; k++)
        for (size_t b = 1; b < rig->count; b++) {
            double seconds = (double)k / (double)clip_fps(clip);
            v3 head = rig->bones[b].head;
            worst = maxf(worst, v3_distance(place_of(rig, clip, seconds, BONE(b), head),
                                            place_of(rig, truth, seconds, BONE(b), head)));
        }
    return worst;
}

/* The least, over the feet, of the correlation of a toe's height with the source's. */
static float least_likeness(const fauna_rig *rig, const fauna_clip *clip, const fauna_rig *their_rig,
                            const fauna_clip *theirs) {
    float least = 1, count = (float)clip->key_count;
    for (size_t leg = 0; leg < rig->leg_count; leg++) {
        fauna_bone own = rig->legs[leg].foot, other = their_rig->legs[leg].foot;
        float x = 0, y = 0, xx = 0, yy = 0, xy = 0;
        for (size_t k = 0; k < clip->key_count; k++) {
            double seconds = (double)k / (double)clip_fps(clip);
            float a = place_of(rig, clip, seconds, own, rig_tail(rig, own)).y,
                  b = place_of(their_rig, theirs, seconds, other, rig_tail(their_rig, other)).y;
            x += a, y += b, xx += a * a, yy += b * b, xy += a * b;
        }
        least = minf(least, (count * xy - x * y) / sqrtf((count * xx - x * x) * (count * yy - y * y)));
    }
    return least;
}

/* As shares of its height: the mean slide of a footfall, and how far any sole sinks. */
static void require_sure_feet(const stand_in *who, const fauna_clip *clip) {
    static soles feet;
    const fauna_rig *rig = &who->shape.rig;
    int owners[FAUNA_MAX_BONES];
    soles_claim(rig, FAUNA_ROOT_BONE, NO_FOOT, owners);
    for (size_t leg = 0; leg < rig->leg_count; leg++)
        soles_claim(rig, rig->legs[leg].foot, (int)leg, owners);
    soles_find(&feet, rig, who->shape.mesh, owners, rig->leg_count);
    require_near(slide_measure(&feet, clip).touching.mean / feet.height, 0, 0.01);
    for (size_t k = 0; k < clip->key_count; k++) {
        fauna_transform moves[FAUNA_MAX_BONES];
        key_moves(rig, clip, k, true, moves);
        for (size_t leg = 0; leg < rig->leg_count; leg++)
            require(footing_lift(&(footing){feet.feet[leg]}, moves) > -0.01f * feet.height);
    }
}

static void require_sound_hinges(const fauna_rig *rig, const fauna_clip *clip) {
    for (const rig_leg *leg = rig->legs; leg < &rig->legs[rig->leg_count]; leg++) {
        leg_shape shape =
            leg_shape_of(rig, (fauna_bone[]){leg->upper, leg->lower}, 2, rig_head(rig, leg->cannon));
        for (size_t k = 0; k < clip->key_count; k++)
            require(leg_bend(&shape, 1, NO_ROTATION,
                             clip->keys[k * rig->count + (size_t)leg->lower.id].rotation) *
                        leg_bend(&shape, 1, NO_ROTATION, NO_ROTATION) >
                    0);
    }
}

TEST(retargeting_onto_the_same_animal_changes_little) {
    const struct {
        fauna_species species;
        const char *clip;
    } cases[] = {{FAUNA_WOLF, "Walk_Root"}, {FAUNA_WOLF, "Run_Root"}, {FAUNA_WOLF, "Sit"},
                 {FAUNA_WOLF, "Jump"},      {FAUNA_CROW, "Fly"},      {FAUNA_SPIDER, "Walk_Root"},
                 {FAUNA_FROG, "Hop_Root"},  {FAUNA_FISH, "Swim"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        capture made = lent(cases[i].species, cases[i].clip, cases[i].species);
        const fauna_rig *rig = &made.from->rig;
        require_near(worst_joint(rig, made.result.clip, made.from->clip) / rig_bounds(rig).radius, 0, 0.05);
        capture_free(&made);
    }
}

TEST(a_gait_keeps_its_footfalls_on_another_build) {
    const struct {
        fauna_species from, onto;
        const char *clip;
    } cases[] = {{FAUNA_WOLF, FAUNA_HORSE, "Trot_Root"},
                 {FAUNA_HORSE, FAUNA_RAT, "Walk_Root"},
                 {FAUNA_CROW, FAUNA_CHICKEN, "Walk_Root"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        capture made = lent(cases[i].from, cases[i].clip, cases[i].onto);
        const stand_in *onto = grown(cases[i].onto);
        const fauna_rig *rig = &onto->shape.rig;
        const fauna_clip *clip = made.result.clip;
        const fauna_transform *last = &clip->keys[(clip->key_count - 1) * rig->count];
        require(clip->loops && clip->seconds == made.from->clip->seconds);
        require_near(last->translation.z / clip->seconds / clip->speed, 1, 1e-3);
        for (size_t b = 0; b < rig->count; b++)
            require_near(fabsf(quat_dot(last[b].rotation, clip->keys[b].rotation)), 1, 1e-5);
        require_near(least_likeness(rig, clip, &made.from->rig, made.from->clip), 1, 0.1);
        require_sure_feet(onto, clip);
        if (rig->leg_count == 4)
            require_sound_hinges(rig, clip);
        capture_free(&made);
    }
}

TEST(a_bulkier_creature_stays_out_of_the_ground) {
    const struct {
        fauna_species onto;
        const char *clip;
    } cases[] = {{FAUNA_RAT, "Sit"}, {FAUNA_RAT, "Jump"}, {FAUNA_PIG, "Lie"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        capture made = lent(FAUNA_WOLF, cases[i].clip, cases[i].onto);
        const model *onto = &grown(cases[i].onto)->shape;
        size_t count = onto->mesh->vertex_count;
        v3 *places = NEW(v3, count, NULL);
        for (int moment = 0; moment < 12; moment++) {
            fauna_pose pose;
            fauna_clip_pose(made.result.clip, (double)made.result.clip->seconds * moment / 12, &pose);
            require(fauna_skin(&onto->rig, &pose, onto->mesh, places, NULL, NULL));
            require_near(minf(box_around(places, count).low.y, 0) /
                             box_around(onto->mesh->positions, count).high.y,
                         0, 0.05);
        }
        free(places);
        capture_free(&made);
    }
}

TEST(a_swimmer_lends_its_beat) {
    capture made = lent(FAUNA_SHARK, "Swim", FAUNA_FISH);
    const fauna_rig *rig = &grown(FAUNA_FISH)->shape.rig;
    fauna_bone tip = grown(FAUNA_FISH)->creature.body.tail_tip;
    box swept = EMPTY_BOX;
    for (int i = 0; i < 16; i++)
        swept = box_with(swept, place_of(rig, made.result.clip, (double)made.result.clip->seconds * i / 16,
                                         tip, rig_tail(rig, tip)));
    require(swept.low.x < -0.04f * rig_bounds(rig).radius && swept.high.x > 0.04f * rig_bounds(rig).radius);
    capture_free(&made);
}

static fauna_clip *recorded(fauna_species species, const char *name, mocap_style style) {
    fauna_clip *clip = fauna_animal_clip(grown(species)->animal, name, NULL);
    require(clip);
    write_mocap("move.bvh", &grown(species)->shape.rig, clip, 150, style);
    return clip;
}

static const move_input MOCAP = {BVH_INPUT, "move.bvh"};

TEST(mocap_of_the_creatures_own_skeleton_is_copied) {
    const quat turns[] = {NO_ROTATION, quat_about(LEFT, PI / 2)};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        fauna_clip *truth = recorded(FAUNA_HORSE, "Walk_Root", (mocap_style){false, turns[i]});
        for (size_t k = 0; k < truth->key_count * truth->bone_count;
             k++) /* the file has no shifts below the hips */
            truth->keys[k].translation = k % truth->bone_count > 1 ? ORIGIN : truth->keys[k].translation;
        capture made = captured(&MOCAP, NULL, grown(FAUNA_HORSE), CAPTURE_DEFAULTS);
        require(!*made.mapping);
        require_near(worst_joint(&grown(FAUNA_HORSE)->shape.rig, made.result.clip, truth), 0, 1e-3);
        capture_free(&made);
        fauna_clip_free(truth);
    }
}

TEST(foreign_mocap_is_stood_up_and_walks_forward) {
    const quat askew = quat_about(UP, 2.5f);
    const struct {
        fauna_species from, onto;
        quat turn;
    } cases[] = {{FAUNA_WOLF, FAUNA_HORSE, askew},
                 {FAUNA_HORSE, FAUNA_WOLF, quat_mul(quat_about(LEFT, PI / 2), askew)},
                 {FAUNA_CHICKEN, FAUNA_CROW, askew}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fauna_clip *truth = recorded(cases[i].from, "Walk_Root", (mocap_style){true, cases[i].turn});
        const fauna_rig *rig = &grown(cases[i].onto)->shape.rig, *theirs = &grown(cases[i].from)->shape.rig;
        capture made = captured(&MOCAP, NULL, grown(cases[i].onto), afresh());
        const fauna_clip *clip = made.result.clip;
        float scale = rig_head(rig, rig->legs[rig->leg_count - 1].upper).y /
                      rig_head(theirs, theirs->legs[rig->leg_count - 1].upper).y;
        v3 travel = clip->keys[(clip->key_count - 1) * rig->count].translation;
        require_heard(0, "");
        require_near(travel.z / clip->seconds / (scale * truth->speed), 1, 0.15);
        require_near(travel.x / travel.z, 0, 0.1);
        require_near(least_likeness(rig, clip, theirs, truth), 1, 0.15);
        require_sure_feet(grown(cases[i].onto), clip);

        /* The mapping that it wrote gives the same move. */
        capture_options again = CAPTURE_DEFAULTS;
        again.mapping = made.mapping;
        capture second = captured(&MOCAP, NULL, grown(cases[i].onto), again);
        require(made.mapping_is_new && !second.mapping_is_new);
        assert_memory_equal(second.result.clip->keys, clip->keys,
                            clip->key_count * rig->count * sizeof *clip->keys);
        capture_free(&second);
        capture_free(&made);
        fauna_clip_free(truth);
    }
}

TEST(a_head_that_the_solver_turned_over_is_kept_upright) {
    fauna_clip_free(recorded(FAUNA_WOLF, "Walk_Root", (mocap_style){true, NO_ROTATION, 110}));
    capture made = captured(&MOCAP, NULL, grown(FAUNA_HORSE), afresh());
    const fauna_rig *rig = &grown(FAUNA_HORSE)->shape.rig;
    require(strstr(last_heard(), "in 40 of 150 frames the neck is wrung"));
    for (size_t k = 0; k < made.result.clip->key_count; k++) {
        fauna_transform moves[FAUNA_MAX_BONES];
        key_moves(rig, made.result.clip, k, true, moves);
        require(quat_apply(moves[rig->head.id].rotation, UP).y > 0.9f);
    }
    capture_free(&made);
}

TEST(another_body_plan_is_refused) {
    move_input input = species_input(grown(FAUNA_CROW));
    capture_options options = afresh();
    capture made;
    require_refusal(
        capture_make(&made, &input, 0, &grown(FAUNA_WOLF)->creature, &options, (warnings){0}, &error),
        FAUNA_BAD_INPUT, "it has 2 legs, and the creature 4");
    capture_free(&made);
}

RUN_TESTS(CASE(retargeting_onto_the_same_animal_changes_little),
          CASE(a_gait_keeps_its_footfalls_on_another_build), CASE(a_bulkier_creature_stays_out_of_the_ground),
          CASE(a_swimmer_lends_its_beat), CASE(mocap_of_the_creatures_own_skeleton_is_copied),
          CASE(foreign_mocap_is_stood_up_and_walks_forward),
          CASE(a_head_that_the_solver_turned_over_is_kept_upright), CASE(another_body_plan_is_refused))
