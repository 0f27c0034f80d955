/* The male's mane: a hood, a cape and a bib, thatched with rings of locks that spring from around the face
 * and fall over the shoulders and chest. */
#include "animal/species/lion/lion.h"

/* A part of its own, for a cell fine enough to show strands. The painter draws those, so the clay's hair is
 * short. */
#define MANE_PART FAUNA_PART_WATTLE
static const float HAIR = .008f;

static void masses(sculpt *s, const quadruped *q, float full) {
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .02f, .hair = HAIR, .lie = {0, -.6f, -1}, .mark = .15f});
    muscle(s, "hood",
           (mass){q->head, .down = .035f, .ahead = .015f, .radii = {.225f * full, .215f * full, .14f},
                  .pitch = -10});
    muscle(s, "beard",
           (mass){q->head, .down = .17f, .ahead = .02f, .radii = {.135f * full, .17f * full, .105f},
                  .pitch = 10, .blend = .04f});

    use(s, (clay){MANE_PART, TAG(MANE), .blend = .05f, .hair = HAIR, .lie = {0, -1, -.6f}, .mark = .6f});
    muscle(s, "cape", (mass){q->neck, .85f, .down = .03f, .radii = {.1f + .15f * full, .275f * full, .24f}});
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .05f, .hair = HAIR, .lie = {0, -1, 0}, .mark = 1});
    muscle(s, "crest",
           (mass){q->chest, 1, .up = .11f, .ahead = .02f, .radii = {.12f, .12f, .17f * full}, .pitch = -20});

    muscle(s, "bib", (mass){q->neck, .7f, .down = .21f, .radii = {.17f * full, .19f * full, .15f}});
}

/* The mane starts in the skin of the face, so that it has no hard edge there. */
static void hairline(sculpt *s, fauna_bone head) {
    use(s, (clay){.tag = TAG(MANE), .blend = .022f, .hair = .025f, .lie = {.7f, -.6f, -1}, .mark = .1f});
    muscle(s, "forelock",
           (mass){head, .out = .016f, .up = .1f, .ahead = .125f, .radii = {.042f, .04f, .06f}, .pitch = 35});
    muscle(s, "side whiskers",
           (mass){head, .out = .108f, .down = .05f, .ahead = .095f, .radii = {.045f, .11f, .075f}, .yaw = -35,
                  .roll = -16});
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
    v3 root, bend, tip, anchor;
    float girth, depth;
} lock;

/* The lock is laid along the masses, with only its tip free: a gap beneath it could be sealed in by the next.
 */
static lock plant(const sculpt *s, const ring *row, float turn, float length, stream *dice) {
    v3 up = v3_unit(v3_sub(row->top, row->bottom));
    v3 out = v3_step(v3_scale(up, cosine(turn)), LEFT, sine(turn));
    v3 inside = v3_lerp(row->bottom, row->top, .5f + .5f * cosine(turn));
    inside.z += stream_between(dice, -.025f, .025f);
    v3 root = onto_surface(s, MANE_PART, inside, out, .5f);
    v3 fall = v3_step(LION_FALL, UP, -.25f - 2 * ramp(-.4f, -1, cosine(turn)));
    fall.x += stream_between(dice, -.15f, .15f);
    fall.z += stream_between(dice, -.15f, .15f);
    fall = v3_unit(v3_step(fall, out, -.7f * v3_dot(fall, out)));

    float girth = .13f * length, flare = row->flare * stream_between(dice, .5f, 1.4f);
    v3 ahead = v3_step(root, fall, .45f * length);
    v3 bend = v3_step(onto_surface(s, MANE_PART, v3_step(ahead, out, .1f), v3_scale(out, -1), .16f), out,
                      .35f * girth);
    bend = v3_distance(bend, ahead) < .09f ? bend : ahead;
    v3 onward = v3_unit(v3_step(v3_step(v3_unit(v3_sub(bend, root)), UP, -.35f), out, flare - .42f));
    float depth = row->depth + stream_between(dice, -.18f, .18f) - .2f * cosine(turn);
    return (lock){row->on,
                  v3_step(root, out, -.6f * girth),
                  bend,
                  v3_step(bend, onward, .5f * length),
                  v3_step(v3_lerp(root, bend, .8f), out, -.075f),
                  girth,
                  depth};
}

static bool hides_ear(const sculpt *s, const lock *own) {
    v3 ear = AT(s, s->rig->ear, .45f, .ahead = .02f);
    return v3_distance(V3(fabsf(own->root.x), own->root.y, own->root.z), ear) < .08f;
}

static void grow(sculpt *s, const lock *own) {
    v3 lie = quat_apply(quat_inverse(bone_frame(s, own->on)), v3_sub(own->tip, own->root));
    use(s, (clay){MANE_PART, TAG(MANE), .blend = .008f, .hair = HAIR, .lie = lie, .mark = own->depth,
                  .one_sided = true});
    shaft(s, "lock", (rod){own->on, own->root, own->bend, {own->girth, .92f * own->girth}});
    if (own->on.id == s->rig->head.id) /* the head is scaled apart from the neck, which can lift these */
        shaft(s, "underfur",
              (rod){own->on, own->anchor, own->bend, {2 * own->girth, .7f * own->girth}, .blend = NO_BLEND});
    shaft(s, "lock tip", (rod){own->on, own->bend, own->tip, {.88f * own->girth, .003f}, .blend = .01f});
}

void lion_mane(sculpt *self, const quadruped *body, stream *dice) {
    enum { RINGS = 7, MOST_LOCKS = 32 * RINGS };
    float full = stream_between(dice, .8f, 1.1f), shaggy = stream_between(dice, .8f, 1.2f) * full;
    self->fineness[MANE_PART.id] = .8f;
    hairline(self, body->head);
    masses(self, body, full);
    const ring rings[RINGS] = {
        {body->neck, {0, 1.06f, .46f}, {0, .72f, .53f}, 15, .19f, .3f, 1},
        {body->neck, {0, 1.09f, .54f}, {0, .73f, .6f}, 16, .23f, .3f, .82f},
        {body->nape, {0, 1.12f, .63f}, {0, .8f, .68f}, 16, .21f, .35f, .68f},
        {body->nape, {0, 1.16f, .7f}, {0, .87f, .72f}, 16, .2f, .35f, .55f},
        {body->head, {0, 1.17f, .77f}, {0, .95f, .75f}, 15, .18f, .35f, .4f},
        {body->head, {0, 1.16f, .82f}, {0, .97f, .79f}, 16, .15f, .4f, .25f},
        {body->head, {0, 1.14f, .85f}, {0, 1, .83f}, 16, .12f, .3f, .08f},
    };
    /* All are planted before any is grown, or they would pile on one another. */
    lock locks[MOST_LOCKS];
    size_t count = 0;
    for (const ring *row = rings; row < &rings[RINGS]; row++)
        for (int i = 0; i < 2 * row->locks; i++) {
            float turn = PI * ((float)i + stream_between(dice, .2f, .8f)) / (float)row->locks;
            float length = row->length * shaggy * stream_between(dice, .75f, 1.25f);
            locks[count++] = plant(self, row, turn, length, dice);
        }
    for (size_t i = 0; i < count; i++)
        if (!hides_ear(self, &locks[i]))
            grow(self, &locks[i]);
}
