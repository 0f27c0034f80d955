/* A spider: its skeleton is its shell. Its legs have flexors only, and are straightened by the pressure of
 * its blood. */
#include "animal/plans/spider.h"

#include "anatomy/carver.h"
#include "anatomy/musculature.h"
#include "base/text.h"

static void skeleton(carver *c) {
    c->color = SHELL_COLOR;
    for (fauna_bone bone = c->rig->hips; (size_t)bone.id < c->rig->count; bone.id++) {
        if (c->rig->twins[bone.id].id < bone.id)
            continue;
        begin_bone(c, bone, (on_midline(c->rig, bone) ? 11 : 7) * c->body->bare->hero_cell);
        for (fauna_tag tag = {0}; tag.id < TAG_SPIDER_LIMB + SPIDER_SEGMENTS; tag.id++)
            if (tag.id != TAG_FOOT && tag.id != TAG_EYE)
                core_of(c, tag, .04f);
        end_bone(c);
    }
}

/* Each lies in the segment before the one that it bends. */
static void flexors(musculature *self, const char *limb, fauna_bone last, float brawn) {
    static const float PERCENT[SPIDER_SEGMENTS] = {[COXA] = .55f, .2f, .09f, .55f, .2f, .24f, .1f};
    const fauna_rig *rig = self->body->rig;
    fauna_bone bones[SPIDER_SEGMENTS];
    int count = 0;
    for (fauna_bone bone = last; !on_midline(rig, bone); bone = rig->bones[bone.id].parent)
        bones[count++] = bone;
    for (int segment = COXA; segment < count; segment++) {
        const fauna_bone_info *bent = &rig->bones[bones[count - 1 - segment].id];
        const char *within = rig->bones[bent->parent.id].name;
        char name[BONE_NAME_SIZE] = "";
        text_append(name, sizeof name, "%s flexor %d", limb, segment + 1);
        muscle_design design = {name,
                                brawn * PERCENT[segment],
                                .3f,
                                20,
                                .belly = {0, .85f, 1.1f},
                                .path = {{within, .2f, 0, .2f},
                                         {within, .6f, 0, -.05f},
                                         {within, .97f, 0, -.5f},
                                         {bent->name, .35f, 0, -.6f}}};
        if (segment == COXA) /* from the plate of cartilage in the middle of the body */
            design = (muscle_design){name,
                                     design.percent,
                                     .4f,
                                     10,
                                     .belly = {0, .95f, 1.3f},
                                     .path = {{within, .05f, .12f, .3f},
                                              {bent->name, 0, 0, -.45f, within},
                                              {bent->name, .5f, 0, -.65f}}};
        add_muscle(self, &design);
    }
}

static void muscles(musculature *self) {
    const body_plan *plan = self->body->known->plan;
    static const char *const LEGS[SPIDER_LEGS] = {"leg 1", "leg 2", "leg 3", "leg 4"};
    for (size_t leg = 0; leg < SPIDER_LEGS; leg++)
        flexors(self, LEGS[leg], fauna_rig_find(self->body->rig, plan->feet[leg]), 1);
    flexors(self, "palp", fauna_rig_find(self->body->rig, "PalpTarsus_L"), .3f);
    add_muscle(self, &(muscle_design){"fang flexor", .25f, .35f, 20, .belly = {0, .85f, 1.1f},
                                      .path = {{"Chelicera_L", .1f, 0, .1f},
                                               {"Chelicera_L", .85f, 0, -.35f},
                                               {"Fang_L", .15f, 0, -.4f}}});
}

const body_plan SPIDER_ANATOMY = {
    skeleton,          muscles,
    ON_FEET,           .feet = {"Leg1Tarsus_L", "Leg2Tarsus_L", "Leg3Tarsus_L", "Leg4Tarsus_L"},
    .on_tiptoe = true, .shelled = true};
