/* A highland's long hair: the fringe over its eyes, and locks that hang from its neck and sides. */
#include "animal/species/cow/cow.h"

enum { FRINGE_LOCKS = 27, SKIRT_LOCKS = 34, SKIRT_ROWS = 3 };

static void fringe(sculpt *s, fauna_bone head, float length, stream *dice) {
    v3 down = quat_apply(bone_frame(s, head), V3(0, -1, 0));
    for (int i = 0; i < FRINGE_LOCKS; i++) {
        float across = 2 * (float)i / (FRINGE_LOCKS - 1) - 1;
        float reach = length * draw_factor(dice, .35f) * (1 - .22f * squared(across));
        float loft = stream_between(dice, .012f, .03f), shade = stream_between(dice, -1, 1);
        use(s, (clay){FAUNA_PART_TAIL, TAG(MANE), .004f, .hair = .025f, .lie = FORWARD, .mark = shade,
                      .one_sided = true});
        curve lock = {head, 4, .radii = {.024f, .02f, .014f, .0065f}, .steps = 2};
        for (size_t k = 0; k < lock.count; k++) {
            float share = (float)k / 3;
            v3 above = head_point(s, across * lerp(.05f, .132f, sqrtf(share)), .15f, reach * share);
            /* Where it runs off the side of the face, it hangs at the height of the eye. */
            float fall = v3_distance(above, onto_surface(s, FAUNA_PART_BODY, above, down, .13f));
            lock.points[k] = v3_step(above, down, (fall > 0 ? fall : .13f) - loft);
        }
        sweep(s, "fringe", lock);
    }
}

static fauna_bone bone_above(const quadruped *q, float ahead) {
    if (ahead > .7f)
        return ahead > .9f ? q->nape : q->neck;
    return ahead > .18f ? q->chest : ahead > -.17f ? q->back : ahead > -.5f ? q->loin : q->femur;
}

/* Each lock roots in the skin and falls from there. */
static void skirts(sculpt *s, const quadruped *q, const cow_type *type, stream *dice) {
    rod locks[SKIRT_ROWS * SKIRT_LOCKS];
    size_t count = 0;
    for (int row = 0; row < SKIRT_ROWS; row++)
        for (int i = 0; i < SKIRT_LOCKS; i++) {
            float ahead = lerp(-.85f, 1.05f, ((float)i + stream_between(dice, 0, 1)) / SKIRT_LOCKS);
            float height =
                .8f + .17f * (float)row + .8f * maxf(ahead - .7f, 0) + stream_between(dice, -.05f, .05f);
            float length = 1.5f * type->hair * draw_factor(dice, .5f);
            v3 beside = V3(.6f, minf(height, 1.3f), ahead);
            v3 root = onto_surface(s, FAUNA_PART_BODY, beside, V3(-1, 0, 0), .6f);
            if (root.x == beside.x)
                continue;
            v3 tip = v3_add(root, V3(0, -length, stream_between(dice, -.05f, .02f)));
            tip.x = maxf(tip.x, onto_surface(s, FAUNA_PART_BODY, tip, LEFT, .3f).x + .018f);
            locks[count++] = (rod){bone_above(q, ahead), v3_step(root, LEFT, -.012f), tip, {.04f, .011f}};
        }
    use(s, (clay){.tag = TAG(TRUNK), .blend = .02f, .hair = .5f * type->hair, .lie = {0, -1, 0}});
    for (size_t i = 0; i < count; i++)
        shaft(s, "lock", locks[i]);
}

void cow_shag(sculpt *s, const quadruped *q, const cow_type *type, stream *dice) {
    fringe(s, q->head, type->calf ? .16f : .32f, dice);
    if (!type->calf)
        skirts(s, q, type, dice);
}
