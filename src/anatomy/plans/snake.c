/* A snake: a loose skull, and a pair of ribs on every vertebra as far as the vent. */
#include "anatomy/backbone.h"
#include "anatomy/musculature.h"
#include "anatomy/plans/open_skull.h"
#include "base/memory.h"

static const float VENT = .7f; /* the share of the rig's tail that is still trunk */

static void skeleton(carver *c) {
    const fauna_rig *rig = c->rig;
    begin_open_skull(
        c, (open_skull){
               .braincase = .5f, .height = .62f, .orbits = true, .over = .3f, .jaws = .085f, .teeth = 9});
    end_bone(c);
    for (fauna_bone bone = rig->hips; bone.id < rig->tail.first.id + rig->tail.count; bone.id++) {
        if (bone.id == rig->head.id)
            continue;
        section cut = section_at(c->body, bone, .5f);
        curve line = line_along(c, bone, .5f);
        float radius = .21f * section_radius(&cut);
        bool ribbed = (float)(bone.id - rig->tail.first.id) < VENT * (float)rig->tail.count;
        vertebrae(c, &line,
                  (column){0, 1, .count = 2, .radius = {radius, radius}, .spine = {2, 2},
                           .wing = ribbed ? 0 : 3.2f, .rake = .3f, .breadth = .6f});
        if (ribbed)
            ribs(c, &line,
                 (rib_cage){0, 1, .count = 2, .radius = .17f * radius, .breadth = 1.3f,
                            .fullness = {.8f, .8f}, .arc = {145, 145}, .sweep = {.3f, .3f}});
    }
}

static void muscles(musculature *self) {
    static const muscle_band BANDS[] = {
        {"semispinalis", .34f, .26f, .74f, .span = 7, .step = 5, .belly = {0, 1, 1.3f}},
        {"longissimus", .3f, .62f, .5f, .span = 7, .step = 5, .belly = {0, 1, 1.4f}},
        {"iliocostalis", .36f, .82f, .02f, .span = 7, .step = 5, .belly = {0, 1, 2}},
    };
    for (size_t i = 0; i < COUNT_OF(BANDS); i++)
        add_band(self, &BANDS[i]);
}

const body_plan SNAKE_ANATOMY = {skeleton, muscles, ON_BELLY, .slender = true};
