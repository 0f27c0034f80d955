/* The male's mane: a ruff around the face, a cape over the neck and a bib between the forelegs. They are soft
 * masses; the locks and strands are the painter's. */
#include "animal/species/lion/lion.h"

/* A part of its own, for a cell fine enough to show strands. */
#define MANE_PART FAUNA_PART_WATTLE
static const float HAIR = .03f;

/* The mane starts and ends in the skin, so that it has no hard edge. */
static void hairline(sculpt *s, const quadruped *q) {
    use(s, (clay){.tag = TAG(MANE), .blend = .035f, .hair = .025f, .lie = {.7f, -.3f, -1}});
    muscle(s, "forelock",
           (mass){q->head, .up = .1f, .ahead = .135f, .radii = {.05f, .04f, .06f}, .pitch = 35});
    muscle(s, "side whiskers",
           (mass){q->head, .out = .108f, .down = .068f, .ahead = .125f, .radii = {.045f, .105f, .07f},
                  .yaw = -35, .roll = -16});
    use(s, (clay){.tag = TAG(MANE), .blend = .06f, .hair = HAIR, .lie = {0, -1, -.5f}});
    muscle(s, "hem", (mass){q->neck, .1f, .down = .02f, .radii = {.215f, .24f, .19f}, .pitch = -25});
    muscle(s, "crest", (mass){q->chest, .75f, .up = .11f, .radii = {.06f, .07f, .2f}, .pitch = -22});
}

static void masses(sculpt *s, const quadruped *q, float full) {
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .05f, .hair = HAIR, .lie = {.3f, -.3f, -1}});
    muscle(s, "ruff",
           (mass){q->head, .down = .035f, .back = .005f,
                  .radii = {.1f + .13f * full, .085f + .125f * full, .145f}});
    muscle(s, "cheek ruff",
           (mass){q->head, .out = .125f, .down = .085f, .ahead = .085f, .radii = {.075f * full, .13f, .085f},
                  .yaw = -30, .roll = -15, .blend = .035f});
    muscle(s, "crown",
           (mass){q->head, .up = .105f, .ahead = .09f, .radii = {.06f, .052f * full, .095f}, .pitch = 25,
                  .blend = .03f});
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .05f, .hair = HAIR, .lie = {0, -1, -.3f}});
    muscle(s, "beard",
           (mass){q->head, .down = .19f, .ahead = .095f, .radii = {.13f * full, .16f * full, .1f}});
    muscle(s, "cape",
           (mass){q->neck, .75f, .up = .01f, .radii = {.16f + .09f * full, .18f + .1f * full, .29f}});
    muscle(s, "lappet",
           (mass){q->neck, .45f, .out = .13f, .down = .13f, .ahead = .02f,
                  .radii = {.095f, .17f * full, .125f}, .pitch = 15});
    muscle(s, "bib",
           (mass){q->neck, .7f, .down = .22f, .ahead = .03f, .radii = {.17f * full, .21f * full, .16f}});
}

/* Locks that hang free of the beard and the bib. All are planted before any is grown, or they would hang from
 * one another. */
static void fringe(sculpt *s, const quadruped *q, float full, stream *dice) {
    enum { ROWS = 7, IN_A_ROW = 5, LOCKS = ROWS * IN_A_ROW };
    rod locks[LOCKS];
    for (int i = 0; i < LOCKS; i++) {
        int row = i / IN_A_ROW;
        float across = ((float)(i % IN_A_ROW) + stream_between(dice, .2f, .8f)) / IN_A_ROW - .5f;
        float ahead = .56f + .04f * ((float)row + stream_between(dice, -.4f, .4f));
        float length = full * stream_between(dice, .04f, .11f);
        v3 root = onto_surface(s, MANE_PART, V3(.2f * across, .9f, ahead), V3(0, -1, 0), .4f);
        locks[i] = (rod){ahead > .74f ? q->nape : q->neck,
                         v3_step(root, UP, .06f),
                         v3_step(root, V3(-across, -.9f, -.6f), length),
                         {.04f, .007f}};
    }
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .025f, .hair = HAIR, .lie = {0, -1, 0}, .one_sided = true});
    for (int i = 0; i < LOCKS; i++)
        shaft(s, "lock", locks[i]);
}

void lion_mane(sculpt *self, const quadruped *body, stream *dice) {
    float full = stream_between(dice, .84f, 1.12f);
    self->fineness[MANE_PART.id] = .6f;
    hairline(self, body);
    masses(self, body, full);
    fringe(self, body, full, dice);
}
