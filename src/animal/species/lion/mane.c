/* The male's mane: a hood, a cape and a bib, thatched with rings of locks that spring from around the face
 * and fall over the shoulders and chest. */
#include "animal/species/lion/lion.h"

/* A part of its own, for a cell fine enough to show strands. The painter draws those, so the clay's hair is
 * short. */
#define MANE_PART FAUNA_PART_WATTLE
static const float HAIR = .012f;

static void masses(sculpt *s, const quadruped *q, float full) {
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .02f, .hair = HAIR, .lie = {0, -.6f, -1}, .mark = .15f});
    muscle(s, "hood",
           (mass){q->head, .down = .035f, .ahead = .025f, .radii = {.185f * full, .19f * full, .125f},
                  .pitch = -10});
    muscle(s, "forelock",
           (mass){q->head, .out = .018f, .up = .105f, .ahead = .125f, .radii = {.035f, .04f, .06f},
                  .pitch = 35});
    muscle(
        s, "side whiskers",
        (mass){q->head, .out = .1f, .down = .075f, .ahead = .125f, .radii = {.05f, .1f, .06f}, .roll = -20});
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .05f, .hair = HAIR, .lie = {0, -1, -.6f}, .mark = .6f});
    muscle(s, "cape", (mass){q->neck, .85f, .down = .03f, .radii = {.22f * full, .25f * full, .23f}});
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .05f, .hair = HAIR, .lie = {0, -1, 0}, .mark = 1});
    muscle(s, "bib", (mass){q->neck, .7f, .down = .21f, .radii = {.15f * full, .19f * full, .15f}});
}

/* A ring of locks about the neck. Its `top` and `bottom` are inside the mane, and its locks point out from
 * between. */
typedef struct ring {
    fauna_bone on;
    v3 top, bottom;
    int locks;    /* on each side */
    float length; /* m */
    float flare;  /* 0 lies flat, 1 stands out */
    float depth;  /* the clay's mark */
} ring;

typedef struct lock {
    fauna_bone on;
    v3 root, out, fall;
    float length, flare, depth;
} lock;

static lock plant(const sculpt *s, const ring *row, float turn, stream *dice) {
    v3 up = v3_unit(v3_sub(row->top, row->bottom)), back = v3_cross(up, LEFT);
    v3 out = v3_step(v3_scale(up, cosine(turn)), LEFT, sine(turn));
    v3 from = v3_lerp(row->bottom, row->top, .5f + .5f * cosine(turn));
    from = v3_step(from, back, stream_between(dice, -.02f, .02f));
    v3 root = onto_surface(s, MANE_PART, from, out, .5f);
    v3 fall = v3_step(LION_FALL, UP, -.25f);
    fall.x += stream_between(dice, -.15f, .15f);
    fall.z += stream_between(dice, -.15f, .15f);
    lock own = {row->on, root, out, v3_unit(v3_across(fall, out))};
    own.length = row->length * stream_between(dice, .75f, 1.25f);
    own.flare = row->flare * stream_between(dice, .6f, 1.3f);
    own.depth = row->depth + stream_between(dice, -.15f, .15f) - .15f * cosine(turn);
    return own;
}

static bool hides_ear(const sculpt *s, const lock *own) {
    v3 ear = AT(s, s->rig->ear, .45f, .ahead = .02f);
    return v3_distance(V3(fabsf(own->root.x), own->root.y, own->root.z), ear) < .065f;
}

static void grow(sculpt *s, const lock *own) {
    float length = own->length;
    v3 root = v3_step(own->root, own->out, -.08f * length);
    v3 bend = v3_step(v3_step(root, own->fall, .4f * length), own->out, (.07f + .3f * own->flare) * length);
    v3 tip = v3_step(v3_step(bend, own->fall, .55f * length), own->out, (.25f * own->flare - .12f) * length);
    tip.y -= .2f * length;
    v3 lie = quat_apply(quat_inverse(bone_frame(s, own->on)), v3_sub(tip, root));
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .008f, .hair = HAIR, .lie = lie, .mark = own->depth,
                  .one_sided = true});
    shaft(s, "lock", (rod){own->on, root, bend, {.12f * length, .105f * length}});
    shaft(s, "lock tip", (rod){own->on, bend, tip, {.1f * length, .0045f}, .blend = .005f});
}

void lion_mane(sculpt *self, const quadruped *body, stream *dice) {
    enum { RINGS = 8, MOST_LOCKS = 44 * RINGS };
    float full = stream_between(dice, .88f, 1.1f), shaggy = stream_between(dice, .85f, 1.15f) * full;
    self->fineness[MANE_PART.id] = .7f;
    masses(self, body, full);
    const ring rings[RINGS] = {
        {body->neck, {0, 1.05f, .44f}, {0, .72f, .52f}, 18, .19f, .2f, 1},
        {body->neck, {0, 1.08f, .51f}, {0, .72f, .58f}, 20, .21f, .3f, .9f},
        {body->neck, {0, 1.1f, .57f}, {0, .74f, .63f}, 20, .21f, .3f, .75f},
        {body->nape, {0, 1.12f, .63f}, {0, .8f, .68f}, 20, .21f, .35f, .6f},
        {body->nape, {0, 1.16f, .7f}, {0, .87f, .72f}, 20, .2f, .35f, .45f},
        {body->head, {0, 1.17f, .77f}, {0, .95f, .75f}, 20, .18f, .35f, .3f},
        {body->head, {0, 1.16f, .82f}, {0, .97f, .79f}, 20, .15f, .4f, .15f},
        {body->head, {0, 1.15f, .87f}, {0, 1, .84f}, 22, .11f, .35f, 0},
    };
    /* All are planted before any is grown, or they would pile on one another. */
    lock locks[MOST_LOCKS];
    size_t count = 0;
    for (const ring *row = rings; row < &rings[RINGS]; row++)
        for (int i = 0; i < 2 * row->locks; i++) {
            float turn = PI * ((float)i + stream_between(dice, .2f, .8f)) / (float)row->locks;
            locks[count] = plant(self, row, turn, dice);
            locks[count++].length *= shaggy;
        }
    for (size_t i = 0; i < count; i++)
        if (!hides_ear(self, &locks[i]))
            grow(self, &locks[i]);
}
