/* What is peculiar to the animals on paws, measured from the posed rig. */
#include "rig/pose.h"
#include "support/footprints.h"
#include "support/testing.h"

enum { SAMPLES = 50 };

typedef struct performer {
    fauna_animal *animal;
    fauna_actor *actor;
    fauna_clip *clip;
    const fauna_rig *rig;
    float height;
    fauna_pose pose;
} performer;

static performer performer_of(fauna_species id, const char *clip) {
    performer self = {animal_of(id, 1, FAUNA_CROWD, FAUNA_ADULT)};
    self.actor = actor_of(self.animal, NULL);
    self.clip = fauna_animal_clip(self.animal, clip, NULL);
    require(self.clip);
    self.rig = self.actor->body.rig;
    self.height = self.actor->body.height;
    return self;
}

static void dismiss(performer *self) {
    fauna_clip_free(self->clip);
    fauna_actor_free(self->actor);
    fauna_animal_free(self->animal);
}

static void go_to(performer *self, float share) {
    fauna_clip_pose(self->clip, (double)(share * self->clip->seconds), &self->pose);
}

/* These are in hip heights. */
static v3 head_of(const performer *self, fauna_bone bone) {
    return v3_scale(transform_apply(pose_move(self->rig, &self->pose, bone), rig_head(self->rig, bone)),
                    1 / self->height);
}

static v3 tail_of(const performer *self, fauna_bone bone) {
    return v3_scale(transform_apply(pose_move(self->rig, &self->pose, bone), rig_tail(self->rig, bone)),
                    1 / self->height);
}

static v3 toe_of(const performer *self, size_t limb) {
    return tail_of(self, self->rig->legs[limb].foot);
}

TEST(a_walking_cat_sets_its_hind_paw_in_the_print_of_its_fore_paw) {
    const fauna_species cats[] = {FAUNA_CAT, FAUNA_LION, FAUNA_CHEETAH};
    for (size_t i = 0; i < COUNT_OF(cats); i++) {
        performer cat = performer_of(cats[i], "Walk_Root");
        go_to(&cat, 0.4f);
        v3 print = toe_of(&cat, LEFT_FORE);
        go_to(&cat, 1.2f);
        require_near(v3_distance(toe_of(&cat, LEFT_HIND), print), 0, 0.08);
        dismiss(&cat);
    }
}

/* How far the back turns between its roundest and its hollowest, in degrees. */
static float spine_sweep(fauna_species id) {
    performer self = performer_of(id, "Run");
    float least = INFINITY, most = -INFINITY;
    for (int sample = 0; sample < SAMPLES; sample++) {
        go_to(&self, (float)sample / SAMPLES);
        quat bend = quat_mul(quat_inverse(pose_move(self.rig, &self.pose, self.rig->hips).rotation),
                             pose_move(self.rig, &self.pose, self.actor->body.chest).rotation);
        float angle = 2 * arctangent(bend.x, bend.w) / DEGREES;
        least = minf(least, angle);
        most = maxf(most, angle);
    }
    dismiss(&self);
    return most - least;
}

TEST(a_cheetahs_back_flexes_far_more_than_a_wolfs) {
    require(spine_sweep(FAUNA_CHEETAH) > maxf(1.5f * spine_sweep(FAUNA_WOLF), 90));
}

TEST(a_long_sole_stays_in_one_piece) {
    const fauna_species flat_footed[] = {FAUNA_RABBIT, FAUNA_RAT, FAUNA_BEAR};
    for (size_t i = 0; i < COUNT_OF(flat_footed); i++) {
        performer self = performer_of(flat_footed[i], "Alert");
        go_to(&self, 0);
        const rig_leg *leg = &self.rig->legs[LEFT_HIND];
        require_near(head_of(&self, leg->cannon).y, rig_head(self.rig, leg->cannon).y / self.height, 0.03);
        dismiss(&self);

        self = performer_of(flat_footed[i], "Walk");
        leg = &self.rig->legs[LEFT_HIND];
        float sole =
            v3_distance(rig_head(self.rig, leg->cannon), rig_tail(self.rig, leg->foot)) / self.height;
        for (int sample = 0; sample < SAMPLES; sample++) {
            go_to(&self, (float)sample / SAMPLES);
            require_near(v3_distance(head_of(&self, leg->cannon), toe_of(&self, LEFT_HIND)), sole, 0.03);
        }
        dismiss(&self);
    }
}

TEST(rabbit_rat_and_bear_stand_up_to_look) {
    const fauna_species risers[] = {FAUNA_RABBIT, FAUNA_RAT, FAUNA_BEAR};
    for (size_t i = 0; i < COUNT_OF(risers); i++) {
        performer self = performer_of(risers[i], "Alert");
        go_to(&self, 0.3f);
        v3 trunk = v3_sub(head_of(&self, self.rig->legs[LEFT_FORE].upper),
                          head_of(&self, self.rig->legs[LEFT_HIND].upper));
        require(trunk.y > fabsf(trunk.z));
        require(toe_of(&self, LEFT_FORE).y > 1 && toe_of(&self, LEFT_HIND).y < 0.01f);
        dismiss(&self);
    }
}

TEST(a_rat_eats_from_its_paws) {
    performer rat = performer_of(FAUNA_RAT, "Eat");
    go_to(&rat, 0.3f);
    v3 paws = v3_lerp(toe_of(&rat, LEFT_FORE), toe_of(&rat, RIGHT_FORE), 0.5f);
    require(paws.y > 1 && v3_distance(paws, tail_of(&rat, rat.rig->jaw)) < 0.25f);
    dismiss(&rat);
}

TEST(a_sitting_animals_fore_legs_stand_upright) {
    const fauna_species sitters[] = {FAUNA_WOLF, FAUNA_DOG, FAUNA_FOX, FAUNA_CAT, FAUNA_LION, FAUNA_CHEETAH};
    for (size_t i = 0; i < COUNT_OF(sitters); i++) {
        performer self = performer_of(sitters[i], "Sit");
        go_to(&self, 0);
        const rig_leg *leg = &self.rig->legs[LEFT_FORE];
        v3 forearm = v3_unit(v3_sub(head_of(&self, leg->lower), head_of(&self, leg->cannon)));
        require(forearm.y > cosine(18 * DEGREES));
        dismiss(&self);
    }
}

TEST(a_curled_sleeper_has_its_nose_by_its_tail) {
    const fauna_species sleepers[] = {FAUNA_WOLF, FAUNA_FOX, FAUNA_CAT, FAUNA_CHEETAH};
    for (size_t i = 0; i < COUNT_OF(sleepers); i++) {
        performer self = performer_of(sleepers[i], "Sleep");
        go_to(&self, 0);
        float gap = INFINITY;
        for (int bone = 0; bone < self.rig->tail.count; bone++)
            gap = minf(gap, v3_distance(tail_of(&self, self.rig->head),
                                        tail_of(&self, run_bone(self.rig->tail, bone))));
        require_near(gap, 0, 0.35);
        dismiss(&self);
    }
}

TEST(a_lop_ear_is_laid_back_and_not_over_the_face) {
    fauna_animal_options options = fauna_animal_defaults();
    require(fauna_variant_find(FAUNA_RABBIT, "lop", &options.variant, NULL));
    performer lop = {fauna_animal_create(FAUNA_RABBIT, &options, NULL), .height = 1};
    require(lop.animal);
    lop.clip = fauna_animal_clip(lop.animal, "Run", NULL);
    require(lop.clip);
    lop.rig = fauna_animal_rig(lop.animal);
    go_to(&lop, 0.3f);
    require(tail_of(&lop, lop.rig->ear).z < head_of(&lop, lop.rig->ear).z);
    dismiss(&lop);
}

TEST(whiskers_fold_away_from_the_ground) {
    const fauna_species whiskered[] = {FAUNA_RAT, FAUNA_RABBIT, FAUNA_CAT};
    for (size_t i = 0; i < COUNT_OF(whiskered); i++) {
        performer self = performer_of(whiskered[i], "Death");
        fauna_bone under = self.rig->twins[self.rig->whiskers.id];
        go_to(&self, 0);
        require(under.id > 0 && self.pose.bones[under.id].rotation.w > 0.98f);
        go_to(&self, 1);
        require(tail_of(&self, under).y > 0);
        dismiss(&self);
    }
}

RUN_TESTS(CASE(a_walking_cat_sets_its_hind_paw_in_the_print_of_its_fore_paw),
          CASE(a_cheetahs_back_flexes_far_more_than_a_wolfs), CASE(a_long_sole_stays_in_one_piece),
          CASE(rabbit_rat_and_bear_stand_up_to_look), CASE(a_rat_eats_from_its_paws),
          CASE(a_sitting_animals_fore_legs_stand_upright), CASE(a_curled_sleeper_has_its_nose_by_its_tail),
          CASE(a_lop_ear_is_laid_back_and_not_over_the_face), CASE(whiskers_fold_away_from_the_ground))
