/* The horse's long hair, lock by lock. It is a part of its own, so that it lies over the coat with a crisp
 * edge. */
#include "animal/species/horse/horse.h"

enum { MANE_LOCKS = 48, FORELOCKS = 7, TAIL_LOCKS = 16 };

static const curve CREST = {
    .count = 5,
    .points = {{0, 1.57f, .44f}, {0, 1.68f, .62f}, {0, 1.79f, .79f}, {0, 1.88f, .97f}, {0, 1.92f, 1.14f}}};

static void use_hair(sculpt *s, float blend, v3 lie, float shade) {
    use(s, (clay){FAUNA_PART_TAIL, TAG(MANE), blend, .hair = .045f, .lie = lie, .mark = shade,
                  .one_sided = true});
}

/* It leaves the crest at `root` and follows the side of the neck down. `side` is 1 for the left, or -1. */
static void hanging_lock(sculpt *s, fauna_bone on, v3 root, v3 fall, float side) {
    curve lock = {on, 4, {root}, {.019f, .018f, .013f, .004f}, .steps = 1};
    for (size_t i = 1; i < lock.count; i++) {
        v3 within_neck = v3_step(root, fall, lerp(-.2f, 1, (float)i / 3));
        lock.points[i] = onto_surface(s, FAUNA_PART_BODY, within_neck, V3(side, 0, 0), .3f);
        lock.points[i].x += side * .005f;
    }
    sweep(s, "mane", lock);
}

static void mane(sculpt *s, const quadruped *q, individual *who) {
    stream *dice = &who->body;
    float length = stream_between(dice, .17f, .3f), side = stream_draw(dice) < .75 ? 1 : -1;
    for (int i = 0; i < MANE_LOCKS; i++) {
        float along = (float)i / (MANE_LOCKS - 1);
        float own = lerp(.35f, 1, ramp(0, .3f, along) * ramp(1.25f, .7f, along)) * draw_factor(dice, .4f);
        float stray = stream_between(dice, -.12f, .12f), shade = stream_between(dice, -1, 1);
        fauna_bone on = along < .5f ? q->neck : q->nape;
        v3 root = onto_surface(s, FAUNA_PART_BODY, curve_point(&CREST, along), UP, .3f);
        if (is_young(who)) { /* a foal's stands up like a brush */
            use_hair(s, .015f, V3(0, .3f, -1), shade);
            shaft(s, "mane",
                  (rod){on, root, v3_step(root, V3(stray, .8f, -.5f), .075f * own), {.022f, .011f}});
            continue;
        }
        use_hair(s, .004f, quat_apply(quat_inverse(bone_frame(s, on)), V3(.3f * side, -1, .15f)), shade);
        hanging_lock(s, on, root, v3_scale(V3(0, -1, .15f + stray), length * own), side);
        if (i % 2)
            hanging_lock(s, on, root, v3_scale(V3(0, -1, .15f - stray), .4f * length * own), -side);
    }
}

static void forelock(sculpt *s, fauna_bone head, stream *dice, float length) {
    v3 down = quat_apply(bone_frame(s, head), V3(0, -1, 0));
    float parting = stream_between(dice, -.025f, .025f);
    for (int i = 0; i < FORELOCKS; i++) {
        float across = 2 * (float)i / (FORELOCKS - 1) - 1;
        float reach = length * draw_factor(dice, .3f) * (1 - .3f * squared(across));
        use_hair(s, .003f, FORWARD, stream_between(dice, -1, 1));
        curve lock = {head, 4, .radii = {.018f, .015f, .01f, .004f}, .steps = 2};
        for (size_t k = 0; k < lock.count; k++) {
            float share = (float)k / 3;
            v3 above =
                head_point(s, across * lerp(.012f, .038f, share) + parting * share, .14f, reach * share);
            lock.points[k] = v3_step(onto_surface(s, FAUNA_PART_BODY, above, down, .2f), down, -.004f);
        }
        sweep(s, "forelock", lock);
    }
}

/* Locks fall from the dock around a core, and each ends at a length of its own. */
static void tail(sculpt *s, const quadruped *q, stream *dice, float fullness) {
    static const float SPREAD[] = {.042f, .045f, .066f, .085f, .094f, .088f, .06f};
    int last = q->tail.count - 1;
    use_hair(s, .012f, ORIGIN, -1);
    for (int i = 0; i <= last; i++) {
        fauna_bone bone = run_bone(q->tail, i);
        shaft(s, "tail",
              (rod){bone,
                    AT(s, bone, 0),
                    AT(s, bone, i < last ? 1 : .5f),
                    {fullness * SPREAD[i], i < last ? fullness * SPREAD[i + 1] : .02f},
                    .blend = NO_BLEND});
    }
    for (int lock = 0; lock < TAIL_LOCKS; lock++) {
        float angle = TAU * (float)lock / TAIL_LOCKS, twist = stream_between(dice, -.22f, .22f);
        float end = stream_between(dice, .1f, 1.15f);
        use_hair(s, .003f, ORIGIN, stream_between(dice, -1, 1));
        v3 from = AT(s, run_bone(q->tail, 1), 0);
        for (int i = 1; i <= last; i++) {
            fauna_bone bone = run_bone(q->tail, i);
            float spread = .9f * fullness * SPREAD[i + 1], turn = angle + twist * (float)i;
            v3 to = AT(s, bone, i < last ? 1 : end, .out = .85f * spread * cosine(turn),
                       .back = 1.15f * spread * sine(turn));
            shaft(s, "tail lock", (rod){bone, from, to, {.022f, i < last ? .022f : .005f}});
            from = to;
        }
    }
}

void horse_hair(sculpt *s, const quadruped *q, individual *who) {
    float fullness = draw_factor(&who->body, .2f);
    mane(s, q, who);
    forelock(s, q->head, &who->body, is_young(who) ? .07f : .19f * fullness);
    tail(s, q, &who->body, fullness);
}
