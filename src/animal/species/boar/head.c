/* The boar's head: a long, narrow cone, straight from crown to disc, with small high eyes, whiskered cheeks
 * and upright, furry ears. Places are in the head's frame. */
#include "animal/species/boar/boar.h"

static void skull(sculpt *s, fauna_bone head, float hair) {
    use(s, (clay){.tag = TAG(HEAD), .blend = .03f, .hair = .5f * hair, .lie = {0, .2f, -1}});
    muscle(s, "cranium", (mass){head, .up = .005f, .ahead = .045f, .radii = {.088f, .1f, .115f}});
    muscle(s, "forehead",
           (mass){head, .up = .045f, .ahead = .135f, .radii = {.052f, .04f, .115f}, .pitch = 15,
                  .blend = .02f, .hair = .3f * hair});
    muscle(s, "cheek",
           (mass){head, .out = .036f, .down = .02f, .ahead = .125f, .radii = {.04f, .06f, .1f}, .yaw = -16,
                  .blend = .02f});
    muscle(s, "brow",
           (mass){head, .out = .048f, .up = .055f, .ahead = .125f, .radii = {.022f, .019f, .04f}, .yaw = -18,
                  .pitch = 12, .blend = .014f, .hair = .012f});
    use(s, (clay){.tag = TAG(HEAD), .blend = .025f, .hair = hair, .lie = {.4f, -.6f, -1}});
    muscle(s, "whiskered jowl",
           (mass){head, .out = .042f, .down = .08f, .ahead = .055f, .radii = {.062f, .08f, .12f}, .yaw = -16,
                  .pitch = -25});
}

void boar_head(sculpt *s, const quadruped *q, individual *who) {
    bool young = is_young(who), grown = who->traits.variant.id == BOAR_ADULT;
    float tusk = young || !is_male(who) ? 0 : grown ? .078f : .035f;
    skull(s, q->head, young ? .024f : .05f);
    swine_snout(s, q,
                (snout_build){.root = .19f,
                              .root_radius = .056f,
                              .radius = young ? .036f : .04f,
                              .tilt = 8,
                              .tusk = tusk * draw_factor(&who->body, .25f),
                              .hair = .007f});
    leaf_ears(s,
              (ear_build){.11f,
                          .036f,
                          .015f,
                          {.6f, .2f, .8f},
                          .roundness = .2f,
                          .stalk = .8f,
                          .hair = young ? .008f : .025f},
              .004f);
    sculpt_eyes(s, (eye_design){{.058f, .044f, .132f},
                                .radius = young ? .014f : .0128f,
                                .splay = 56,
                                .gaze = 42,
                                .slant = -6,
                                .width = .95f,
                                .height = young ? .68f : .56f});
}
