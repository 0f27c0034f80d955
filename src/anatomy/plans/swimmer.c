/* A fish's skeleton of bone and a shark's of cartilage, under blocks of muscle that run the length of both.
 */
#include "anatomy/backbone.h"
#include "anatomy/musculature.h"
#include "anatomy/plans/open_skull.h"

/* The fins are built of flat panels, and the first corner of each lies at the fin's base. */
static void fin_rays(carver *c, float length) {
    const fauna_animal *bare = c->body->bare;
    float margin = c->skin.margin;
    for (const piece *item = bare->pieces; item < &bare->pieces[bare->piece_count]; item++) {
        const fauna_solid *panel = &item->solid;
        if (panel->kind.id != FAUNA_FIN.id || panel->tag.id < TAG_FIRST_OWN || panel->carves ||
            panel->center.x < 0)
            continue;
        float radius = .26f * panel->thickness,
              lean = rig_tail(c->rig, panel->bone).z - rig_head(c->rig, panel->bone).z;
        c->skin.margin = .1f * radius;
        fauna_transform place = {panel->rotation, panel->center};
        v3 base = transform_apply(place, V3(panel->corners[0].x, panel->corners[0].y, 0));
        for (size_t i = 1; i + 1 < panel->corner_count; i++) {
            v3 edge = transform_apply(place, V3(panel->corners[i].x, panel->corners[i].y, 0));
            /* The rays of a fin on the back or belly stand in a row. */
            bool in_row = on_midline(c->rig, panel->bone) && panel->tag.id != TAG_FIRST_OWN;
            v3 root = v3_step(v3_lerp(base, edge, .06f), FORWARD,
                              in_row ? .4f * (edge.z - base.z) - .3f * lean : 0);
            if (chain_read(c->body->field->parts[FAUNA_PART_BODY.id], edge).distance > 2 * panel->thickness)
                strut(
                    c,
                    (curve){panel->bone, 2, {root, v3_lerp(root, edge, length)}, {radius, .7f * radius}, 3},
                    v3_scale(v3_unit(v3_cross(v3_sub(edge, base), quat_apply(panel->rotation, FORWARD))), 2));
        }
    }
    c->skin.margin = margin;
}

/* A hoop round the side of the head or trunk, bowed to the rear. */
static void hoop(carver *c, fauna_bone on, float at, float fullness, float radius, float breadth) {
    curve arch = {on, 6, .steps = 3};
    float length = rig_length(c->rig, on), girth = c->unit / length;
    for (size_t i = 0; i < arch.count; i++) {
        float angle = lerp(30, 172, (float)i / 5) * DEGREES;
        arch.points[i] = flesh_point(c->body, on, at + 2.5f * girth * (1 - sine(angle)),
                                     fullness * sine(angle), fullness * cosine(angle));
        arch.radii[i] = radius * c->unit * (.5f + .5f * sine(angle));
    }
    strut(c, arch, v3_scale(FORWARD, breadth));
}

static void backbone(carver *c, bool bony) {
    const fauna_rig *rig = c->rig;
    section thickest = section_at(c->body, rig->hips, 0);
    float full = .17f * section_radius(&thickest), spine = bony ? 14 : 1.7f;
    for (fauna_bone bone = rig->hips; bone.id < rig->tail.first.id + rig->tail.count - 1; bone.id++) {
        if (bone.id == rig->head.id)
            continue;
        curve line = line_along(c, bone, .12f);
        int in_tail = bone.id - rig->tail.first.id;
        float radius = full * (1 - .05f * (float)(in_tail > 0 ? in_tail : 0)),
              chevron = in_tail > 2 ? spine : 0;
        int count = (int)clampf(rig_length(rig, bone) / ((bony ? 2.1f : 1.5f) * radius) + .5f, 2, 8);
        vertebrae(c, &line,
                  (column){0, 1, .count = count, .radius = {radius, radius}, .spine = {spine, spine},
                           .chevron = {chevron, chevron}, .rake = .7f, .breadth = bony ? .16f : .7f});
        if (bony && in_tail <= 2)
            ribs(c, &line,
                 (rib_cage){0, 1, .count = count, .radius = .13f * radius, .breadth = 1.2f,
                            .fullness = {.74f, .74f}, .arc = {158, 158}, .sweep = {.22f, .22f}});
    }
}

static void fish_skeleton(carver *c) {
    begin_open_skull(
        c, (open_skull){
               .braincase = .66f, .height = 1.05f, .orbits = true, .over = .4f, .jaws = .08f, .teeth = 7});
    end_bone(c);
    hoop(c, c->rig->head, .34f, .84f, .55f, 2.2f); /* preopercle */
    hoop(c, c->rig->head, .13f, .88f, .5f, 10);    /* gill cover */
    hoop(c, c->rig->head, -.04f, .76f, .6f, 2.2f); /* cleithrum */
    backbone(c, true);
    fin_rays(c, .95f);
}

static void shark_skeleton(carver *c) {
    c->color = CARTILAGE_COLOR;
    begin_open_skull(
        c, (open_skull){
               .braincase = .48f, .height = .8f, .orbits = true, .over = .36f, .jaws = .11f, .teeth = 10});
    end_bone(c);
    for (int arch = 0; arch < 5; arch++)
        hoop(c, c->rig->head, .3f - .075f * (float)arch, .74f, .35f, 1.5f);
    hoop(c, run_bone(c->rig->spine, 1), .55f, .76f, .6f, 1.8f); /* the girdle of the pectoral fins */
    backbone(c, false);
    fin_rays(c, .8f);
}

static void muscles(musculature *self) {
    add_band(self, &(muscle_band){"epaxial", .54f, .42f, .42f, .span = 1, .step = 1,
                                  .belly = {0, 1, 2.1f, .myomeres = 4}});
    add_band(self, &(muscle_band){"hypaxial", .46f, .5f, -.4f, .span = 1, .step = 1,
                                  .belly = {0, 1, 2.5f, .myomeres = 4}});
}

const body_plan FISH_ANATOMY = {fish_skeleton, muscles, AFLOAT};
const body_plan SHARK_ANATOMY = {shark_skeleton, muscles, AFLOAT};
