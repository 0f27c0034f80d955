/* The horse's long hair, lock by lock. It is a part of its own, so that it lies over the coat with a crisp
 * edge. */
#include "animal/species/horse/horse.h"

enum { MANE_LOCKS = 64, FORELOCKS = 9, TAIL_LOCKS = 22 };

static const curve CREST = {
    .count = 5,
    .points = {{0, 1.56f, .39f}, {0, 1.66f, .59f}, {0, 1.79f, .79f}, {0, 1.88f, .97f}, {0, 1.92f, 1.14f}}};

static void use_hair(sculpt *s, float blend, float shade) {
    use(s, (clay){FAUNA_PART_TAIL, TAG(MANE), blend, .hair = .03f, .lie = {0, -1, 0}, .mark = shade,
                  .one_sided = true});
}

/* It leaves the crest at `root` and follows the side of the neck down. `side` is 1 for the left, or -1. */
static void hanging_lock(sculpt *s, fauna_bone on, v3 root, v3 fall, float wave, float side) {
    static const float DROPS[] = {0, .1f, .35f, .68f, 1};
    curve lock = {on, 5, {root}, {.017f, .017f, .015f, .011f, .004f}, .steps = 1};
    for (size_t i = 1; i < lock.count; i++) {
        v3 within_neck = v3_step(root, fall, DROPS[i]);
        within_neck.z += wave * squared(DROPS[i]);
        lock.points[i] = onto_surface(s, FAUNA_PART_BODY, within_neck, V3(side, 0, 0), .3f);
        lock.points[i].x += side * lerp(.004f, -.001f, DROPS[i]);
    }
    sweep(s, "mane", lock);
}

/* Most of it falls to the left. */
static void mane(sculpt *s, const quadruped *q, individual *who) {
    stream *dice = &who->body;
    float length = stream_between(dice, .2f, .29f);
    for (int i = 0; i < MANE_LOCKS; i++) {
        float along = (float)i / (MANE_LOCKS - 1);
        float own = lerp(.35f, 1, ramp(0, .3f, along) * ramp(1.15f, .65f, along)) * draw_factor(dice, .25f);
        float stray = stream_between(dice, -.04f, .04f), shade = stream_between(dice, -1, 1);
        float wave = .025f * sine(17 * along + 60 * length) - .03f; /* neighbours gather into tresses */
        fauna_bone on = along < .5f ? q->neck : q->nape;
        v3 root = onto_surface(s, FAUNA_PART_BODY, curve_point(&CREST, along), UP, .3f);
        if (is_young(who)) { /* a foal's stands up like a brush */
            use_hair(s, .006f, shade);
            shaft(s, "mane",
                  (rod){on, root, v3_step(root, V3(stray, .8f, -.5f), .075f * own), {.02f, .007f}});
            continue;
        }
        use_hair(s, .005f, shade);
        hanging_lock(s, on, root, v3_scale(V3(0, -1, .15f + stray), length * own), wave, 1);
        hanging_lock(s, on, root, v3_scale(V3(0, -1, .15f - stray), .5f * length * own), wave, -1);
    }
}

static void forelock(sculpt *s, fauna_bone head, stream *dice, float length) {
    v3 down = quat_apply(bone_frame(s, head), V3(0, -1, 0));
    float parting = stream_between(dice, -.025f, .025f);
    for (int i = 0; i < FORELOCKS; i++) {
        float across = 2 * (float)i / (FORELOCKS - 1) - 1;
        float reach = length * draw_factor(dice, .3f) * (1 - .3f * squared(across));
        use_hair(s, .005f, stream_between(dice, -1, 1));
        s->clay.part = FAUNA_PART_WATTLE; /* apart from the mane, which stays with the neck */
        curve lock = {head, 4, .radii = {.018f, .015f, .01f, .005f}, .steps = 2};
        for (size_t k = 0; k < lock.count; k++) {
            float share = (float)k / 3;
            v3 above =
                head_point(s, across * lerp(.014f, .036f, share) + parting * share, .14f, reach * share);
            lock.points[k] = v3_step(onto_surface(s, FAUNA_PART_BODY, above, down, .2f), down, -.003f);
        }
        sweep(s, "forelock", lock);
    }
}

/* The tail's radius at each of its joints. */
static const float SPREAD[] = {.034f, .044f, .062f, .078f, .092f, .094f, .075f};

/* A lock winds a little about the tail as it falls. `reach` is a share of the tail's length. */
static void tail_lock(sculpt *s, bone_run bones, float angle, float twist, float reach, float fullness) {
    enum { LINKS = 10 };
    curve spine = curve_along(s, bones);
    rod link = {.to = spine.points[0], .radii = {0, .024f}};
    for (int i = 1; i <= LINKS; i++) {
        float share = reach * (float)i / LINKS, joints = share * (float)bones.count,
              turn = angle + twist * share;
        int bone = (int)minf(joints, (float)bones.count - 1);
        float spread = fullness * lerp(SPREAD[bone], SPREAD[bone + 1], joints - (float)bone);
        v3 middle = curve_point(&spine, share);
        v3 behind = v3_cross(LEFT, v3_unit(v3_sub(middle, curve_point(&spine, share - .02f))));
        v3 to =
            v3_step(v3_step(middle, LEFT, .8f * spread * cosine(turn)), behind, .88f * spread * sine(turn));
        link = (rod){run_bone(bones, bone),
                     link.to,
                     to,
                     {link.radii[1], lerp(.0075f, .024f, ramp(LINKS + .2f, LINKS - 3, (float)i))}};
        shaft(s, "tail lock", link);
    }
}

/* Locks of unequal length fall from the dock around a core. They are half sunk in it, which leaves no
 * pockets. */
static void tail(sculpt *s, bone_run bones, stream *dice, float fullness) {
    use_hair(s, NO_BLEND, -1);
    for (int i = 0; i < bones.count; i++) {
        fauna_bone bone = run_bone(bones, i);
        float end = i + 1 < bones.count ? .92f * fullness * SPREAD[i + 1] : .012f;
        shaft(s, "tail", (rod){bone, AT(s, bone, 0), AT(s, bone, 1), {.92f * fullness * SPREAD[i], end}});
    }
    /* The dock is the tail's own flesh, which the hair hides. */
    use(s, (clay){FAUNA_PART_TAIL, TAG(TAIL), NO_BLEND});
    for (int i = 0; i < 3; i++) {
        fauna_bone bone = run_bone(bones, i);
        shaft(s, "dock",
              (rod){bone,
                    AT(s, bone, 0),
                    AT(s, bone, 1),
                    {.7f * fullness * SPREAD[0], .65f * fullness * SPREAD[0]}});
    }
    for (int lock = 0; lock < TAIL_LOCKS; lock++) {
        float twist = stream_between(dice, -.7f, .7f), reach = stream_between(dice, .87f, 1);
        use_hair(s, NO_BLEND, stream_between(dice, -1, 1));
        tail_lock(s, bones, TAU * (float)lock / TAIL_LOCKS, twist, reach, fullness);
    }
}

void horse_hair(sculpt *s, const quadruped *q, individual *who) {
    float fullness = 1.08f * draw_factor(&who->body, .2f);
    s->fineness[FAUNA_PART_TAIL.id] = s->fineness[FAUNA_PART_WATTLE.id] = .8f;
    mane(s, q, who);
    forelock(s, q->head, &who->body, is_young(who) ? .07f : .2f * fullness);
    tail(s, q->tail, &who->body, fullness);
}
