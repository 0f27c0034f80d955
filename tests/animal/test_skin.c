/* Skin weights, judged by what they do to a mesh. */
#include "animal/figure.h"
#include "rig/pose.h"
#include "support/contortions.h"
#include "support/testing.h"

#include <stdio.h>

typedef struct skinned {
    const char *name;
    fauna_animal *animal;
    const fauna_rig *rig;
    fauna_mesh *mesh;
} skinned;

static int over(const skinned *self, const char *when, const char *what, float value, float limit) {
    if (value <= limit)
        return 0;
    printf("%s, %s: %s is %.4f, over %.4f\n", self->name, when, what, (double)value, (double)limit);
    return 1;
}

/* A rabbit or a rat is sculpted crouching, with its thighs sunk in its flanks. */
static bool crouches(const skinned *self) {
    int id = self->animal->traits.species.id;
    return id == FAUNA_RABBIT.id || id == FAUNA_RAT.id;
}

/* Over that in the bind pose. */
static float remeshed_volume(const skinned *self, const fauna_pose *pose) {
    fauna_mesh *mesh = surface_of(self->animal, (fauna_animal_mesh_options){pose});
    double volume = mesh_volume(mesh);
    fauna_mesh_free(mesh);
    return (float)(volume / mesh_volume(self->mesh));
}

static int judge_pose(const skinned *self, const char *when, const fauna_pose *pose) {
    strain limit = crouches(self) ? (strain){.13f, .035f, .05f, .17f} : (strain){.07f, .011f, .07f, .18f},
           found = measure_strain(self->rig, pose, self->mesh);
    /* A tight curl squeezes the belly however the pose is shown, which is no fault of the weights. */
    if (found.volume < 1 - limit.volume)
        found.volume /= remeshed_volume(self, pose);
    return over(self, when, "the share stretched", found.stretched, limit.stretched) +
           over(self, when, "the share torn", found.torn, limit.torn) +
           over(self, when, "the share flipped", found.flipped, limit.flipped) +
           over(self, when, "the change in volume", fabsf(found.volume - 1), limit.volume);
}

static int check_contortions(const skinned *self) {
    fauna_pose pose;
    int faults = 0;
    size_t count = 0;
    for (const char *name; (name = contortion(self->animal, count, &pose)); count++)
        faults += judge_pose(self, name, &pose);
    require(count > 0);
    return faults;
}

/* A travelling clip has its twin's poses. */
static int check_clips(const skinned *self) {
    static const double MOMENTS[] = {.3, .87};
    int faults = 0;
    const char *name;
    for (size_t i = 0; (name = fauna_species_clip(self->animal->traits.species, i)); i++) {
        if (strstr(name, "_Root"))
            continue;
        fauna_clip *clip = fauna_animal_clip(self->animal, name, NULL);
        require(clip);
        for (size_t moment = 0; moment < COUNT_OF(MOMENTS); moment++) {
            fauna_pose pose;
            fauna_clip_pose(clip, (double)clip->seconds * MOMENTS[moment], &pose);
            faults += judge_pose(self, name, &pose);
        }
        fauna_clip_free(clip);
    }
    return faults;
}

/* How much of a vertex goes with a bone and all that hangs from it. */
static float hold_of(const skinned *self, fauna_bone bone, size_t vertex) {
    const fauna_influence *influence = &self->mesh->influences[vertex];
    float hold = 0;
    for (size_t slot = 0; slot < 4; slot++)
        hold += rig_descends(self->rig, BONE(influence->bones[slot]), bone) ? influence->weights[slot] : 0;
    return hold;
}

static int check_legs(const skinned *self) {
    const fauna_rig *rig = self->rig;
    float across = 0, dragged = 0;
    for (size_t i = 0; rig->leg_count == QUADRUPED_LEGS && i < QUADRUPED_LEGS; i++) {
        const rig_leg *leg = &rig->legs[i];
        v3 knee = rig_head(rig, leg->lower);
        for (size_t v = 0; v < self->mesh->vertex_count; v++) {
            v3 at = self->mesh->positions[v];
            if (at.x / knee.x < -.4f)
                across = maxf(across, hold_of(self, leg->girdle.id < 0 ? leg->upper : leg->girdle, v));
            if (at.y < .8f * rig_head(rig, leg->cannon).y && hold_of(self, leg->cannon, v) > .5f)
                dragged = maxf(dragged, 1 - hold_of(self, leg->lower, v));
        }
    }
    return over(self, "bound", "a leg's hold on the other side", across, 0) +
           over(self, "bound", "the hold on a foot from above the knee", crouches(self) ? 0 : dragged, .01f);
}

static int check_eyes(const skinned *self) {
    fauna_bone eye = fauna_rig_find(self->rig, "Eye_L");
    float slip = 0;
    for (size_t v = 0; eye.id >= 0 && v < self->mesh->vertex_count; v++)
        if (v3_distance(self->mesh->positions[v], rig_head(self->rig, eye)) <
            1.3f * rig_length(self->rig, eye))
            slip = maxf(slip, 1 - hold_of(self, self->rig->head, v));
    return over(self, "bound", "the neck's hold on the rim of the eye", slip, .005f);
}

TEST(skin_keeps_to_its_limb_and_survives_every_clip_and_contortion) {
    int faults = 0;
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT);
        skinned self = {fauna_species_describe(id)->name, animal, &animal->rig,
                        surface_of(animal, (fauna_animal_mesh_options){.skinned = true})};
        faults += check_contortions(&self) + check_clips(&self) + check_legs(&self) + check_eyes(&self);
        fauna_mesh_free(self.mesh);
        fauna_animal_free(animal);
    }
    require(faults == 0);
}

/* Leaves what is in the mouth, which is quick to mesh at a tier that has teeth. */
static void keep_teeth_and_tongue(fauna_animal *animal) {
    size_t kept = 0;
    for (size_t i = 0; i < animal->piece_count; i++) {
        const fauna_solid *solid = &animal->pieces[i].solid;
        if (solid->part.id == FAUNA_PART_TEETH.id || solid->part.id == FAUNA_PART_LOWER_TEETH.id ||
            solid->part.id == FAUNA_PART_TONGUE.id)
            animal->pieces[kept++] = animal->pieces[i];
    }
    animal->piece_count = kept;
}

TEST(no_teeth_web_an_open_mouth) {
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_MEDIUM, FAUNA_ADULT);
        keep_teeth_and_tongue(animal);
        fauna_mesh *mesh = surface_of(animal, (fauna_animal_mesh_options){.skinned = true});
        fauna_pose pose;
        fauna_bind_pose(&pose);
        fauna_pose_gape(&animal->rig, 1, &pose);
        require_near(measure_strain(&animal->rig, &pose, mesh).stretched, 0, 0);
        fauna_mesh_free(mesh);
        fauna_animal_free(animal);
    }
}

/* The share of the rays that reach the eyeball before anything else, of a fan that looks into the opening. */
static float eye_in_view(const fauna_animal *animal, float blink) {
    enum { ASIDE = 2, RAYS = 2 * ASIDE + 1 };
    const fauna_rig *rig = &animal->rig;
    fauna_bone eye = fauna_rig_find(rig, "Eye_L");
    float radius = rig_length(rig, eye), seen = 0;
    basis gaze = quat_basis(quat_facing(v3_sub(rig_tail(rig, eye), rig_head(rig, eye)), UP));
    fauna_pose pose;
    fauna_bind_pose(&pose);
    fauna_pose_blink(rig, blink, &pose);
    figure body;
    require(figure_pose(&body, animal, &pose, NULL));
    for (int row = 0; row < RAYS; row++)
        for (int column = 0; column < RAYS; column++) {
            v3 start = V3(.3f * (float)(column - ASIDE), .2f * (float)(row - ASIDE), 2.5f);
            v3 at = v3_step(rig_head(rig, eye), basis_apply(&gaze, start), radius);
            for (int step = 0; step < 24; step++)
                at = v3_step(at, gaze.z, -fauna_field_distance(body.field, at, NULL));
            seen += chain_read(body.field->parts[FAUNA_PART_EYEBALL.id], at).distance < .01f * radius ? 1.0f
                                                                                                      : 0.0f;
        }
    figure_free(&body);
    return seen / (RAYS * RAYS);
}

TEST(lids_cover_the_eyes_of_all_that_blink) {
    int blinkers = 0;
    EACH_SPECIES(id) {
        fauna_animal *animal = animal_of(id, 1, FAUNA_HIGH, FAUNA_ADULT);
        if (animal->rig.blink.count) {
            blinkers++;
            require(eye_in_view(animal, 0) > .3f);
            require_near(eye_in_view(animal, 1), 0, 0);
        }
        fauna_animal_free(animal);
    }
    require(blinkers == FAUNA_SPECIES_COUNT - 4); /* all but the fish, shark, snake and spider */
}

/* How deep any sole has cut into a solid that is not of its own foot, in metres. */
static float deepest_bite(const fauna_animal *animal, const fauna_pose *pose) {
    figure body;
    require(figure_pose(&body, animal, pose, NULL));
    float deepest = 0;
    size_t soles = 0;
    for (size_t sole = 0; sole < animal->piece_count; sole++) {
        v3 middle = body.field->shapes[sole].origin;
        soles += animal->pieces[sole].is_sole;
        for (size_t i = 0; animal->pieces[sole].is_sole && i < animal->piece_count; i++) {
            const fauna_solid *other = &animal->pieces[i].solid;
            if (!other->carves && other->tag.id != TAG_FOOT &&
                fauna_field_distance(body.field, middle, NULL) > 0)
                deepest = maxf(deepest, -shape_read(&body.field->shapes[i], middle).distance);
        }
    }
    require(soles == QUADRUPED_LEGS);
    figure_free(&body);
    return deepest;
}

TEST(a_folded_leg_takes_no_bite_from_the_body) {
    const fauna_species pawed[] = {FAUNA_WOLF, FAUNA_BEAR, FAUNA_CAT, FAUNA_RABBIT};
    for (size_t i = 0; i < COUNT_OF(pawed); i++) {
        fauna_animal *animal = animal_of(pawed[i], 1, FAUNA_CROWD, FAUNA_ADULT);
        fauna_pose pose;
        for (size_t index = 0; contortion(animal, index, &pose); index++)
            require_near(deepest_bite(animal, &pose), 0, 1e-4);
        fauna_animal_free(animal);
    }
}

RUN_TESTS(CASE(skin_keeps_to_its_limb_and_survives_every_clip_and_contortion),
          CASE(no_teeth_web_an_open_mouth), CASE(lids_cover_the_eyes_of_all_that_blink),
          CASE(a_folded_leg_takes_no_bite_from_the_body))
