/* A frog: nine vertebrae with no ribs, a long pelvis round a rod of fused tail, and legs that are a third of
 * its mass. */
#include "anatomy/backbone.h"
#include "anatomy/limb_bones.h"
#include "anatomy/musculature.h"
#include "anatomy/plans/open_skull.h"
#include "base/memory.h"

#define HIPS "Hips"
#define BACK "Spine1"
#define CHEST "Spine2"
#define ARM "Humerus_L"
#define FOREARM "Radioulna_L"
#define HAND "Hand_L"
#define THIGH "Femur_L"
#define SHANK "Tibiofibula_L"
#define ANKLE "Tarsus_L"
#define FOOT "HindFoot_L"

static void pelvis(carver *c, v3 sacrum) {
    begin_bone(c, c->rig->hips, c->gauge);
    v3 hip = rig_head(c->rig, bone_named(c, THIGH)), wing = v3_step(sacrum, LEFT, 5.5f * c->unit);
    v3 socket = V3(.45f * hip.x, hip.y, hip.z),
       bend = v3_step(v3_lerp(wing, socket, .55f), V3(.6f, 1.4f, 0), c->unit);
    bar(c, sacrum, .9f, wing, .8f);
    bar(c, sacrum, 1, v3_step(v3_across(hip, LEFT), UP, 3.5f * c->unit), .5f); /* urostyle */
    bow(c, (curve){.count = 3, .points = {wing, bend, socket}, .radii = {.65f, .8f, 1.1f}});
    knob(c, v3_across(hip, LEFT), V3(.8f * hip.x / c->unit, 2.4f, 2.6f));
    end_bone(c);
}

/* It rings the chest, and takes the shock of landing. */
static void shoulder_girdle(carver *c) {
    fauna_bone chest = bone_named(c, CHEST);
    v3 shoulder = rig_head(c->rig, bone_named(c, ARM)), breast = flesh_point(c->body, chest, .45f, 0, -.72f);
    v3 throat = flesh_point(c->body, chest, .85f, 0, -.72f);
    float g = c->gauge;
    strut(c,
          (curve){chest,
                  3,
                  {shoulder, flesh_point(c->body, chest, .55f, .72f, .38f),
                   flesh_point(c->body, chest, .5f, .3f, .8f)},
                  {.5f * g, .42f * g, .7f * g},
                  4},
          v3_scale(FORWARD, 3.5f));
    knucklebone(c, chest, shoulder, breast, .8f * g);
    knucklebone(c, chest, shoulder, throat, .5f * g);
    knucklebone(c, chest, throat, flesh_point(c->body, chest, -.1f, 0, -.78f), .8f * g);
}

static void skeleton(carver *c) {
    begin_open_skull(c, (open_skull){.braincase = .28f, .height = .65f, .over = .35f, .jaws = .055f});
    end_bone(c);
    fauna_bone back = bone_named(c, BACK);
    curve line = {back,
                  3,
                  {flesh_point(c->body, back, 0, 0, .7f), flesh_point(c->body, back, 1, 0, .66f),
                   along_bone(c->rig, c->rig->head, .03f)}};
    vertebrae(c, &line,
              (column){0, 1, .count = 9, .radius = {1.3f * c->gauge, 1.4f * c->gauge}, .spine = {1.7f, 1.7f},
                       .wing = 4.6f, .rake = .5f, .breadth = .36f});
    pelvis(c, line.points[0]);
    shoulder_girdle(c);
    long_bone(c, ARM, 1);
    long_bone(c, FOREARM, 1);
    long_bone(c, THIGH, 1.1f);
    long_bone(c, SHANK, 1.05f);

    /* Two bones of the ankle are drawn out into one more lever. */
    begin_bone(c, bone_named(c, ANKLE), .62f * c->gauge);
    for (int side = -1; side <= 1; side += 2)
        bow(c, (curve){.count = 3,
                       .points = {by(c, .06f, .7f * (float)side, 0), by(c, .5f, 1.6f * (float)side, 0),
                                  by(c, .95f, (float)side, 0)},
                       .radii = {1.4f, .9f, 1.3f}});
    end_bone(c);
    const char *const palms[] = {HAND, FOOT};
    for (size_t i = 0; i < COUNT_OF(palms); i++) {
        fauna_bone palm = bone_named(c, palms[i]);
        knucklebone(c, palm, rig_head(c->rig, palm), along_bone(c->rig, palm, .7f), c->gauge);
        digits(c, palms[i], 3 + (int)i, .45f);
    }
}

/* Those of the hind leg come to 16.5% a side. */
static const muscle_design MUSCLES[] = {
    {"longissimus", 1.3f, .4f, 10, .belly = {0, 1, 2},
     .path = {{HIPS, .5f, .2f, .6f}, {BACK, .3f, .22f, .78f}, {CHEST, .9f, .22f, .72f}}},
    {"rectus abdominis", 1.2f, .7f, 0, .belly = {0, 1, 5},
     .path = {{CHEST, 0, .25f, -.86f}, {BACK, 0, .3f, -.86f}, {HIPS, .7f, .25f, -.7f}}},
    {"pectoralis", .9f, .6f, 0, .belly = {0, .95f, 2.5f, .4f},
     .path = {{CHEST, .3f, .1f, -.82f}, {CHEST, .5f, .5f, -.66f}, {ARM, .55f, 0, -.55f}}},
    {"deltoid", .35f, .5f, 10, .belly = {0, .95f, 1.5f},
     .path = {{CHEST, .6f, .7f, .35f}, {ARM, .15f, 0, .6f}, {ARM, .7f, -.3f, .35f}}},
    {"triceps", .4f, .35f, 15, .belly = {0, .9f, 1.3f},
     .path = {{ARM, .05f, .4f, .2f},
              {ARM, .55f, .4f, .35f},
              {FOREARM, -.08f, 0, -.6f, ARM},
              {FOREARM, .2f, 0, -.55f}}},
    {"flexor carpi", .3f, .25f, 15, .belly = {0, .75f, 1.3f},
     .path =
         {{ARM, .7f, 0, -.55f}, {FOREARM, .35f, 0, -.5f}, {FOREARM, .95f, 0, -.55f}, {HAND, .6f, 0, -.5f}}},
    {"extensor carpi", .2f, .25f, 15, .belly = {0, .75f, 1.3f},
     .path =
         {{ARM, .9f, -.4f, .3f}, {FOREARM, .4f, -.1f, .55f}, {FOREARM, .95f, 0, .55f}, {HAND, .6f, 0, .5f}}},
    {"iliacus", .7f, .4f, 10, .belly = {0, .92f, 1.4f},
     .path = {{HIPS, .25f, .55f, .5f}, {HIPS, .7f, .6f, .35f}, {THIGH, .25f, 0, .5f}}},
    {"cruralis", 3.6f, .25f, 20, .belly = {0, .9f, 1.4f},
     .path = {{THIGH, .05f, -.4f, 0, HIPS},
              {THIGH, .5f, -.5f, .05f},
              {THIGH, 1, -.55f, .1f},
              {SHANK, .12f, -.5f, .1f}}},
    {"gluteus magnus", 1.5f, .45f, 10, .belly = {0, .88f, 1.8f},
     .path = {{THIGH, .02f, 0, .55f, HIPS},
              {THIGH, .5f, 0, .66f},
              {THIGH, 1, -.2f, .55f},
              {SHANK, .12f, -.2f, .55f}}},
    {"semimembranosus", 2.6f, .55f, 5, .belly = {0, .95f, 1.4f},
     .path = {{THIGH, .02f, .4f, .3f, HIPS}, {THIGH, .5f, .52f, .3f}, {SHANK, .1f, .35f, .1f}}},
    {"gracilis major", 2.3f, .55f, 0, .belly = {0, .95f, 1.6f},
     .path = {{THIGH, .02f, .4f, -.4f, HIPS},
              {THIGH, .5f, .42f, -.42f},
              {THIGH, 1, .1f, -.55f},
              {SHANK, .16f, 0, -.55f}}},
    {"adductor magnus", 2, .6f, 0, .belly = {0, .97f, 1.6f},
     .path = {{THIGH, .02f, -.1f, -.6f, HIPS}, {THIGH, .5f, -.15f, -.55f}, {THIGH, .95f, 0, -.3f}}},
    {"plantaris", 2.6f, .18f, 20, .belly = {0, .7f, 1.2f},
     .path = {{THIGH, .95f, .4f, 0},
              {SHANK, .4f, -.42f, 0},
              {SHANK, .98f, -.4f, -.4f},
              {ANKLE, .25f, 0, -.6f},
              {ANKLE, .95f, 0, -.6f},
              {FOOT, .6f, 0, -.5f}}},
    {"tibialis anticus", .5f, .4f, 5, .belly = {0, .85f, 1.6f},
     .path = {{SHANK, .05f, .5f, 0}, {SHANK, .5f, .6f, .1f}, {ANKLE, .15f, .4f, .3f}}},
    {"peroneus", .4f, .3f, 10, .belly = {0, .85f, 1.8f},
     .path =
         {{SHANK, .05f, .1f, .55f}, {SHANK, .5f, .15f, .66f}, {SHANK, .97f, 0, .6f}, {ANKLE, .2f, 0, .55f}}},
    {"tarsalis", .3f, .3f, 10, .belly = {0, .8f, 1.6f},
     .path = {{ANKLE, .05f, 0, .45f}, {ANKLE, .6f, 0, .55f}, {FOOT, .6f, 0, .5f}}},
};

static void muscles(musculature *self) {
    add_muscles(self, MUSCLES, COUNT_OF(MUSCLES));
}

const body_plan FROG_ANATOMY = {skeleton, muscles, ON_FEET, {HAND, FOOT}};
