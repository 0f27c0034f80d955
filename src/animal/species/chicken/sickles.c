/* The long, arched feathers of a rooster's tail. */
#include "animal/species/chicken/chicken.h"

enum { SPANS = 4, STEPS = 5, JOINTS = SPANS * STEPS };

/* Each shaft is a cubic Bezier curve from the rump, in centimetres back and up. */
static const struct sickle {
    fauna_vec2 rise, bend, tip;
    float width, splay; /* cm and degrees */
} SICKLES[] = {
    {{0, 19}, {21, 23}, {23.5f, 3}, 2.1f, 2},    {{1, 17}, {15, 19}, {21, 9}, 1.9f, 5},
    {{2, 15}, {19, 17}, {19, -3.5f}, 2.2f, 6},   {{0, 11}, {6, 15}, {13, 13.5f}, 1.9f, 9},
    {{3, 12}, {15, 13}, {18.5f, 1}, 2, 9},       {{4, 10}, {16, 10}, {15, -6}, 2, 11},
    {{1, 8}, {7, 11}, {13, 7.5f}, 1.8f, 14},     {{4, 7}, {12, 7}, {13.5f, -2.5f}, 1.8f, 15},
    {{4, 5}, {11, 3}, {10.5f, -6.5f}, 1.6f, 16}, {{1, 6}, {6, 7.5f}, {10, 3.5f}, 1.6f, 21},
    {{3, 4}, {8, 3}, {9, -2.5f}, 1.5f, 22},      {{3, 2}, {7, 0}, {6.5f, -5.5f}, 1.3f, 23},
};
enum { SICKLE_COUNT = COUNT_OF(SICKLES) };

static fauna_transform plane_of(const bird_design *design, const struct sickle *feather) {
    return (fauna_transform){quat_turn(0, -feather->splay * DEGREES, -.4f * feather->splay * DEGREES),
                             v3_add(design->rump.center, V3(.006f + .0006f * feather->splay, .012f, 0))};
}

static v3 on_shaft(const struct sickle *feather, float share) {
    float rise = 3 * share * squared(1 - share), bend = 3 * squared(share) * (1 - share),
          tip = share * squared(share);
    return V3(0, .01f * (rise * feather->rise.y + bend * feather->bend.y + tip * feather->tip.y),
              -.01f * (rise * feather->rise.x + bend * feather->bend.x + tip * feather->tip.x));
}

static v3 shaft_way(const struct sickle *feather, float share) {
    return v3_unit(v3_sub(on_shaft(feather, share + .01f), on_shaft(feather, share - .01f)));
}

static float half_width(const struct sickle *feather, float share) {
    return .0002f + .006f * feather->width * (1 - share * squared(squared(share)));
}

static void sickle(sculpt *s, const bird *b, const struct sickle *feather, stream *dice) {
    enum { CORNERS = 2 * (STEPS + 1) };
    fauna_transform plane = plane_of(b->design, feather);
    for (int span = 0; span < SPANS; span++) {
        web ribbon = {b->tail, CORNERS, .thickness = b->design->feather_gauge};
        for (int step = 0; step <= STEPS; step++) {
            float share = (float)(span * STEPS + step) / JOINTS, half = half_width(feather, share);
            float frayed = step % STEPS ? stream_between(dice, .6f, 1.1f) : 1;
            v3 at = on_shaft(feather, share), across = v3_cross(LEFT, shaft_way(feather, share));
            ribbon.corners[step] = transform_apply(plane, v3_step(at, across, half));
            ribbon.corners[CORNERS - 1 - step] = transform_apply(plane, v3_step(at, across, -half * frayed));
        }
        v3 way = shaft_way(feather, ((float)span + .5f) / SPANS);
        s->clay.lie = quat_apply(quat_inverse(bone_frame(s, b->tail)), way);
        sheet(s, "sickle", ribbon);
    }
}

void chicken_sickles(sculpt *self, const bird *body, stream *dice) {
    /* Neighbours are of different parts, so that they cross without fusing. */
    const fauna_part layers[] = {FAUNA_PART_LIMB, FAUNA_PART_EAR, FAUNA_PART_TEETH, FAUNA_PART_WATTLE};
    for (int i = 0; i < SICKLE_COUNT; i++) {
        use(self, (clay){layers[i % 4], TAG(SICKLE), .hair = .003f, .mark = (float)i});
        sickle(self, body, &SICKLES[i], dice);
    }
}

static float nearest_share(const struct sickle *feather, v3 point) {
    float best = 0, least = 1;
    for (int joint = 0; joint <= JOINTS; joint++) {
        v3 offset = v3_sub(point, on_shaft(feather, (float)joint / JOINTS));
        if (v3_dot(offset, offset) < least) {
            least = v3_dot(offset, offset);
            best = (float)joint / JOINTS;
        }
    }
    return best;
}

float chicken_barbs(const plume *on, const spot *at) {
    v3 barb = V3((on->to_tip + .016f * on->rim) / .0034f, on->across, 9 * at->mark);
    return shown_at(.0045f, at->grain) * noise_at(barb, 0).value;
}

plume chicken_sickle_at(const bird_design *design, const spot *at) {
    const struct sickle *feather = &SICKLES[round_down(clampf(at->mark + .5f, 0, SICKLE_COUNT - 1))];
    fauna_transform plane = plane_of(design, feather);
    v3 p = transform_apply(transform_inverse(plane), as_left(at->place));
    float share = nearest_share(feather, p), length = 1.5f * v3_length(on_shaft(feather, .75f));
    v3 offset = v3_sub(p, on_shaft(feather, share)), way = shaft_way(feather, share),
       side = v3_cross(LEFT, way);
    float along = clampf(share + v3_dot(offset, way) / length, 0, 1);
    float across = clampf(v3_dot(offset, side) / (half_width(feather, along) + .0015f), -1, 1);
    plume on = {(1 - along) * length,
                along,
                across,
                fabsf(across),
                fraction(.618f * at->mark),
                shown_at(.008f, at->grain),
                .slope = v3_scale(side, -.12f * across)};
    /* The barbs part at the edge, which is lit as the face is so that the vane looks thin. */
    on.lift = .001f * ramp(.5f, .9f, on.rim) * ramp(1, .85f, along) * chicken_barbs(&on, at);
    on.slope.x -= 1.5f * at->normal.x;
    return on;
}
