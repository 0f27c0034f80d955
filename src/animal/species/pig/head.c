/* The pig's head: a broad forehead that dishes into the snout, heavy jowls, small eyes under fleshy brows,
 * and large ears. Places are in the head's frame. */
#include "animal/species/pig/pig.h"

static void skull(sculpt *s, fauna_bone head, float dish, float jowl) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .035f, .hair = .004f, .lie = {0, .2f, -1}});
    muscle(s, "cranium", (mass){head, .up = .008f, .ahead = .05f, .radii = {.12f, .118f, .125f}});
    muscle(s, "forehead",
           (mass){head, .up = .052f + .008f * dish, .ahead = .13f - .018f * dish, .radii = {.074f, .05f, .1f},
                  .pitch = 20 + 12 * dish, .blend = .025f});
    muscle(s, "cheek",
           (mass){head, .out = .056f, .down = .025f, .ahead = .125f, .radii = {.056f, .068f, .1f}, .yaw = -22,
                  .blend = .025f});
    muscle(s, "jowl",
           (mass){head, .out = .05f, .down = .09f, .ahead = .075f,
                  .radii = v3_scale(V3(.085f, .09f, .125f), jowl), .yaw = -14, .pitch = -24, .blend = .032f});
    muscle(s, "brow",
           (mass){head, .out = .058f, .up = .06f, .ahead = .135f, .radii = {.028f, .022f, .04f}, .yaw = -30,
                  .blend = .016f});
}

static void ears(sculpt *s, fauna_bone ear, float droop) {
    v3 facing = v3_lerp(V3(.5f, -.05f, .85f), V3(-.55f, -.8f, .1f), droop);
    leaf_ears(s,
              (ear_build){.145f, lerp(.042f, .026f, droop), .011f, facing, .roundness = .15f, .stalk = .5f,
                          .hair = .005f},
              lerp(.008f, .028f, droop));
    muscle(s, "ear root", (mass){ear, .02f, .back = .018f, .radii = {.05f, .06f, .022f}, .blend = .035f});
}

void pig_head(sculpt *s, const quadruped *q, const individual *who, const pig_build *build) {
    bool young = is_young(who);
    skull(s, q->head, build->dish, young ? .8f : 1);
    swine_snout(s, q,
                (snout_build){.root = .19f,
                              .root_radius = .068f,
                              .radius = young ? .045f : .052f,
                              .tilt = 10 + 12 * build->dish,
                              .tusk = is_grown_male(who) ? .04f : 0,
                              .hair = .003f});
    ears(s, q->ear, build->droop);
    v3 skin = onto_surface(s, FAUNA_PART_BODY, head_point(s, .035f, .042f, .12f),
                           quat_apply(bone_frame(s, q->head), V3(.8f, .05f, .6f)), .2f);
    v3 eye = seen_from_head(s, skin);
    float radius = young ? .0165f : .015f;
    sculpt_eyes(s, (eye_design){v3_step(eye, V3(.8f, .05f, .6f), -.88f * radius), radius, .splay = 52,
                                .gaze = 38, .slant = -8, .width = .95f, .height = young ? .66f : .55f});
}
