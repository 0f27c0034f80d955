/* A mammal's backbone, ribs and pelvis. */
#include "anatomy/plans/mammal.h"

#include "anatomy/backbone.h"

/* Shares of the line of the backbone, which has a point at each of the rig's joints. */
static const float SACRUM = .045f, LOIN = 1 / 6.0f, THORAX = .365f, NECK = 4 / 6.0f;

/* The rig's joints, each lowered until its vertebra has room for its spine. */
static curve backbone_line(const carver *c) {
    static const float GAUGES_DEEP[] = {3, 3.2f, 3.8f, 7, 5};
    const fauna_rig *rig = c->rig;
    curve line = {run_bone(rig->spine, 1), 7, {rig_tail(rig, rig->hips)}};
    for (int i = 0; i < 5; i++)
        line.points[1 + i] = rig_head(rig, i < 3 ? run_bone(rig->spine, i) : run_bone(rig->neck, i - 3));
    line.points[6] = along_bone(rig, rig->head, .02f);
    for (size_t i = 1; i < 6; i++) {
        float depth = flesh_reach(c->body, line.on, line.points[i], UP);
        line.points[i].y -= maxf(GAUGES_DEEP[i - 1] * c->gauge - depth, 0);
    }
    return line;
}

static void backbone(carver *c) {
    curve line = backbone_line(c);
    float g = c->gauge;
    int pairs = c->body->known->ribs;
    vertebrae(
        c, &line,
        (column){0, SACRUM, .count = 1, .radius = {.7f * g}, .spine = {1.6f}, .wing = 1.6f, .breadth = .5f});
    vertebrae(c, &line,
              (column){SACRUM, LOIN, .count = 4, .radius = {.8f * g, 1.1f * g}, .spine = {2, 2.4f},
                       .wing = 2.2f, .rake = .2f, .breadth = .95f});
    vertebrae(c, &line,
              (column){LOIN, THORAX, .count = 7, .radius = {1.1f * g, g}, .spine = {2.8f, 3}, .wing = 3.6f,
                       .rake = -.25f, .breadth = .62f});
    vertebrae(c, &line,
              (column){THORAX, NECK, .count = pairs, .radius = {g, g}, .spine = {3.2f, 9}, .wing = 1.9f,
                       .rake = .35f, .breadth = .6f});
    vertebrae(c, &line,
              (column){NECK, .995f, .count = 7, .radius = {1.3f * g, 1.2f * g}, .spine = {2.6f, 1.7f},
                       .chevron = {1.4f, 1.3f}, .wing = 2.1f, .rake = -.3f, .breadth = .7f});
    ribs(c, &line,
         (rib_cage){THORAX, NECK, .count = pairs, .radius = .24f * g,
                    .breadth = c->body->known->teeth == GRAZING ? 2.6f : 2, .fullness = {.86f, .68f},
                    .arc = {112, 142}, .sweep = {.24f, .03f}, .sternal = 2 * pairs / 3});
}

/* A horse's tail is mostly hair, so the vertebrae end where the flesh does. */
static void tail(carver *c) {
    const fauna_animal *bare = c->body->bare;
    bone_run run = c->rig->tail;
    int fleshy = 0;
    for (const piece *item = bare->pieces; item < &bare->pieces[bare->piece_count]; item++) {
        int index = item->solid.bone.id - run.first.id;
        fleshy = index >= fleshy && index < run.count ? index + 1 : fleshy;
    }
    run.count = fleshy;
    for (int i = 0; i < run.count; i++) {
        curve line = line_along(c, run_bone(run, i), 0);
        float from = 1 - (float)i / (float)run.count, to = from - 1 / (float)run.count;
        int count = (int)clampf(rig_length(c->rig, line.on) / (2.2f * c->gauge) + .5f, 1, 5);
        vertebrae(c, &line,
                  (column){0, 1, .count = count,
                           .radius = {c->gauge * lerp(.22f, .68f, to), c->gauge * lerp(.22f, .68f, from)},
                           .spine = {2 * to, 2 * from}, .wing = 1.9f * from, .rake = .8f, .breadth = .35f});
    }
}

/* On each side the ilium runs forward from the socket and the ischium back. The pubis closes a ring below. */
static void pelvis(carver *c) {
    fauna_bone femur = bone_named(c, "Femur_L");
    begin_bone(c, c->rig->hips, c->gauge);
    v3 hip = rig_head(c->rig, femur), socket = v3_step(hip, LEFT, -.9f * c->unit);
    v3 sacral = flesh_point(c->body, c->bone, -.15f, .28f, .8f),
       coxal = v3_step(v3_across(sacral, LEFT), V3(0, -3.6f, 1.2f), c->unit);
    coxal.x = maxf(.8f * flesh_reach(c->body, c->bone, coxal, LEFT), sacral.x);
    v3 waist = v3_lerp(socket, v3_lerp(sacral, coxal, .5f), .45f);
    bar(c, socket, 1.5f, waist, 1.1f);
    blade(c, (web){.count = 4,
                   .corners = {v3_step(socket, UP, c->unit), v3_lerp(waist, sacral, .6f), sacral, coxal},
                   .thickness = .8f});
    bar(c, sacral, .6f, coxal, .7f);

    v3 rearward = v3_unit(v3_step(c->axes.z, UP, -.1f));
    v3 seat = v3_step(hip, rearward,
                      clampf(.85f * flesh_reach(c->body, femur, hip, rearward), 4.5f * c->unit, 9 * c->unit));
    seat.x = .85f * socket.x;
    v3 pubis = v3_step(v3_across(socket, LEFT), UP, -2.2f * c->unit);
    v3 arch = v3_step(v3_across(v3_lerp(socket, seat, .8f), LEFT), UP, -2 * c->unit);
    bar(c, socket, 1.3f, seat, .9f);
    knob(c, seat, V3(1.4f, 1.5f, .9f));
    bar(c, socket, .7f, pubis, .55f);
    bar(c, pubis, .55f, arch, .55f);
    bar(c, arch, .55f, seat, .75f);
    knob(c, socket, v3_all(1.8f));
    bore(c, v3_step(hip, LEFT, .4f * c->unit), 1.3f, v3_step(hip, LEFT, c->unit), 1.3f);
    end_bone(c);
}

static void skeleton(carver *c) {
    mammal_skull(c);
    backbone(c);
    tail(c);
    pelvis(c);
    mammal_legs(c);
}

const body_plan MAMMAL_ANATOMY = {skeleton, mammal_muscles, ON_FEET, {"ForeFoot_L", "HindFoot_L"}};
