/* A bird's skeleton: a long neck, a stiff trunk over a keeled breastbone, and a wing of three parts. */
#include "anatomy/plans/bird.h"

#include "anatomy/backbone.h"
#include "anatomy/limb_bones.h"

static void skull(carver *c) {
    fauna_bone head = c->rig->head, eye = bone_named(c, "Eye_L");
    float length = rig_length(c->rig, head), radius = rig_length(c->rig, eye);
    v3 center = rig_head(c->rig, eye), axis = bone_axes(c->rig, head).z;
    float at_eye = v3_dot(v3_sub(center, rig_head(c->rig, head)), axis) / length;
    section crown = section_at(c->body, head, .42f * at_eye);
    float half = .86f * section_reach(&crown, LEFT), size = 7 * radius / half;
    begin_bone(c, head, half / 7);
    v3 brain = section_point(&crown, 0, .3f), hinge = rig_head(c->rig, c->rig->jaw);
    v3 quadrate = v3_step(hinge, v3_unit(v3_step(v3_scale(LEFT, .55f), axis, -.7f)), half);
    knob(c, brain, V3(7, 6.8f, 8.2f));
    bar(c, brain, 6, flesh_point(c->body, head, 1.55f * at_eye, 0, .3f), 2.8f);
    bar(c, v3_step(brain, LEFT, .5f * half), 1.2f, quadrate, .7f);
    core_of(c, TAG(BEAK), .2f);
    bore(c, v3_step(center, LEFT, .5f * radius), 1.75f * size, v3_step(center, V3(-.5f, 0, -.4f), radius),
         1.4f * size);
    bar(c, quadrate, .6f, v3_step(v3_step(hinge, axis, .2f * length), V3(2.2f, 1.2f, 0), c->unit),
        .5f); /* jugal */
    end_bone(c);

    begin_bone(c, c->rig->jaw, half / 7);
    core_of(c, TAG(JAW), .2f);
    bar(c, v3_step(quadrate, c->axes.y, -1.3f * c->unit), .8f, by(c, .3f, 1.6f, -1.1f), .9f);
    end_bone(c);
}

/* Shares of the line of the backbone. */
static const float SYNSACRUM = 1 / 6.0f, THORAX = .31f, NECK = .52f;

static void backbone(carver *c) {
    const fauna_rig *rig = c->rig;
    fauna_bone back = rig->spine.first;
    curve line = {back,
                  7,
                  {along_bone(rig, rig->tail.first, .3f), flesh_point(c->body, rig->hips, .7f, 0, .5f),
                   flesh_point(c->body, back, 0, 0, .7f), flesh_point(c->body, back, .95f, 0, .55f)}};
    for (int i = 0; i < 3; i++)
        line.points[4 + i] = rig_tail(rig, run_bone(rig->neck, i));
    float g = c->gauge;
    vertebrae(c, &line,
              (column){0, SYNSACRUM, .count = 6, .radius = {.7f * g, g}, .spine = {3, 2}, .wing = 2.6f,
                       .breadth = .55f});
    vertebrae(c, &line,
              (column){SYNSACRUM, THORAX, .count = 5, .radius = {g, g}, .spine = {1.6f, 1.8f}, .breadth = 1});
    vertebrae(c, &line,
              (column){THORAX, NECK, .count = 7, .radius = {1.1f * g, 1.1f * g}, .spine = {2.4f, 2.6f},
                       .wing = 2.4f, .breadth = .85f});
    vertebrae(c, &line,
              (column){NECK, .98f, .count = 12, .radius = {1.25f * g, g}, .spine = {1.7f, 1.5f}, .wing = 1.7f,
                       .rake = .3f, .breadth = .6f});
    ribs(c, &line,
         (rib_cage){THORAX, NECK - .03f, .count = 6, .radius = .2f * g, .breadth = 2.2f,
                    .fullness = {.8f, .62f}, .arc = {128, 120}, .sweep = {.16f, .1f}});

    /* The pelvis is a roof over the loins, with a slender pubis trailing below. */
    begin_bone(c, rig->hips, g);
    v3 hip = rig_head(rig, bone_named(c, "Femur_L")), rear = flesh_point(c->body, rig->hips, .7f, .62f, .2f);
    blade(c, (web){.count = 5,
                   .corners = {curve_point(&line, THORAX + .02f), curve_point(&line, SYNSACRUM), rear,
                               v3_lerp(hip, rear, .3f), flesh_point(c->body, back, .15f, .35f, .6f)},
                   .thickness = .7f});
    bar(c, curve_point(&line, THORAX - .03f), 1, hip, 1.5f);
    bow(c, (curve){.count = 3,
                   .points = {hip, flesh_point(c->body, rig->hips, .4f, .7f, -.15f),
                              flesh_point(c->body, rig->hips, .75f, .5f, -.45f)},
                   .radii = {.6f, .4f, .35f}});
    end_bone(c);
}

/* The coracoids brace the shoulders against the breastbone, and the wishbone springs between them. */
static void breastbone(carver *c) {
    const flesh *body = c->body;
    fauna_bone back = c->rig->spine.first;
    begin_bone(c, back, c->gauge);
    v3 shoulder = rig_head(c->rig, bone_named(c, "Humerus_L"));
    v3 front = flesh_point(body, back, 1.15f, 0, -.42f), rear = flesh_point(body, back, -.2f, 0, -.72f);
    v3 prow = flesh_point(body, back, 1.3f, 0, -.86f);
    blade(c, (web){.count = 4,
                   .corners = {front, prow, flesh_point(body, back, .55f, 0, -.9f), rear},
                   .thickness = .7f});
    blade(c, (web){.count = 4,
                   .corners = {front, flesh_point(body, back, .95f, .5f, -.3f),
                               flesh_point(body, back, 0, .55f, -.48f), rear},
                   .thickness = .6f});
    bar(c, v3_step(front, LEFT, 1.6f * c->unit), 1.3f, v3_step(shoulder, V3(-1, 0, 1), c->unit), .95f);
    end_bone(c);
    float g = c->gauge;
    v3 fork = v3_across(v3_step(v3_lerp(prow, shoulder, .2f), FORWARD, 2 * g), LEFT);
    strut(c,
          (curve){back,
                  3,
                  {shoulder, v3_step(v3_lerp(shoulder, fork, .5f), V3(.8f, 0, 3), g), fork},
                  {.6f * g, .45f * g, .45f * g},
                  4},
          ORIGIN);
    strut(c,
          (curve){
              back,
              3,
              {shoulder, flesh_point(body, back, .6f, .45f, .68f), flesh_point(body, back, .05f, .4f, .74f)},
              {.4f * g, .3f * g, .2f * g},
              3},
          v3_scale(LEFT, 2.4f)); /* scapula */
}

static void wing(carver *c) {
    begin_long_bone(c, "Humerus_L", 1.25f);
    bar(c, by(c, .06f, -1.2f, 0), .8f, by(c, .3f, -.8f, 0), .5f); /* the crest that the pectoralis pulls */
    end_bone(c);
    begin_long_bone(c, "Ulna_L", .95f);
    bow(c, (curve){.count = 3,
                   .points = {by(c, .05f, -1.5f, 0), by(c, .45f, -3, 0), by(c, .95f, -1.3f, 0)},
                   .radii = {.7f, .5f, .7f}}); /* radius */
    end_bone(c);

    begin_bone(c, bone_named(c, "Hand_L"), .62f * c->gauge);
    bar(c, by(c, .04f, 0, 0), 1.4f, by(c, .52f, 0, 0), 1);
    bow(c, (curve){.count = 3,
                   .points = {by(c, .08f, .8f, 0), by(c, .3f, 2.8f, 0), by(c, .52f, .9f, 0)},
                   .radii = {.7f, .5f, .7f}});
    bar(c, by(c, .08f, -1.2f, 0), .8f, by(c, .3f, -2.6f, 0), .35f); /* thumb */
    end_bone(c);
    phalanges(c, (curve){c->bone, 2, {by(c, .55f, 0, 0), by(c, .92f, 0, 0)}, {c->unit, .3f * c->unit}}, 2);
}

static void leg(carver *c) {
    long_bone(c, "Femur_L", 1.1f);
    begin_long_bone(c, "Tibiotarsus_L", 1);
    bar(c, by(c, .05f, 1.4f, -.7f), .6f, by(c, .55f, 1, -.2f), .25f); /* fibula */
    end_bone(c);
    long_bone(c, "Tarsometatarsus_L", .85f);
    digits(c, "Foot_L", 3, .5f);
}

static void skeleton(carver *c) {
    skull(c);
    backbone(c);
    breastbone(c);
    wing(c);
    leg(c);
}

const body_plan BIRD_ANATOMY = {skeleton, bird_muscles, ON_FEET, {"Foot_L"}, .feathered = true};
