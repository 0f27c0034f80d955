/* The wolf's coat: grizzled above with a dark cape, warm on the legs and ears, and pale below. */
#include "animal/species/wolf/wolf.h"

enum { GUARD, FLANK, WARM, PALE, TONES };
enum { CAPE, MASK, RUST, GRIZZLE };

static const struct {
    uint32_t tones[TONES], iris;
    float grizzle;
} VARIANTS[WOLF_VARIANTS] = {
    [WOLF_GREY] = {{0x38342f, 0x8a8172, 0xa48a68, 0xd8d0c0}, 0xb98c3a, 1},
    [WOLF_BLACK] = {{0x1b1a1a, 0x353231, 0x332c28, 0x55514e}, 0xd69a26, 1.2f},
    [WOLF_PALE] = {{0x9c9588, 0xcdc7ba, 0xd0c2a8, 0xe4e0d6}, 0xb98430, .3f},
    [WOLF_TAWNY] = {{0x45382c, 0x9c8260, 0xb07f48, 0xdfd0b4}, 0xc08428, .85f},
};

void wolf_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .25f), warmth = .05f + draw_factor(dice, .09f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] = tone == PALE ? own : tinted(own, warmth, lightness);
    }
    self->knobs[CAPE] = stream_between(dice, -1, 1);
    self->knobs[MASK] = stream_between(dice, -1, 1);
    self->knobs[RUST] = stream_between(dice, .55f, 1);
    self->knobs[GRIZZLE] = VARIANTS[variant].grizzle;
    self->eye_colors.iris = v3_scale(rgb(VARIANTS[variant].iris), draw_factor(dice, .3f));
    self->eye_colors.iris_radius = .72f;
    self->eye_colors.pupil = (fauna_vec2){.27f, .27f};
    if (!is_young(who))
        return;
    /* A pup is woolly and duller, with its markings still to come. */
    v3 wool = v3_lerp(self->colors[FLANK], self->colors[WARM], .45f);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = v3_scale(v3_lerp(self->colors[tone], wool, tone == GUARD ? .15f : .35f), .85f);
    self->knobs[GRIZZLE] *= .5f;
    self->eye_colors.iris = rgb(0x8a7a52);
    self->eye_colors.pupil = (fauna_vec2){.33f, .33f};
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = as_left(at->place), n = at->normal;
    float fray = .014f * at->streak + .012f * at->mottle, inward = facing_midline(at->place, n);
    paint fur = {tone[FLANK], FAUNA_FUR, .8f};

    float elbow_line = within(p.y - .5f + fray, .13f);
    overlay(&fur, tone[WARM], .35f, elbow_line * self->knobs[RUST]);
    overlay(&fur, tone[PALE], .12f, .62f * within(p.y - .13f + fray, .17f));

    /* The saddle dips behind the shoulder, and a pale band crosses it there. */
    float saddle_edge =
        .645f - .02f * self->knobs[CAPE] - .05f * bump(.03f, .2f, p.z) + .3f * maxf(p.z - .25f, 0);
    overlay(&fur, tone[GUARD], 1.25f, .85f * within(saddle_edge - p.y + 1.5f * fray, .075f));
    float band = fabsf(p.z - .165f - .25f * (p.y - .65f) + fray);
    overlay(&fur, v3_lerp(tone[FLANK], tone[PALE], .4f), .7f,
            .55f * within(band - .014f, .026f) * bump(.63f, .15f, p.y));
    float collar = fabsf(p.z - .33f + .55f * (p.y - .65f) + fray);
    overlay(&fur, tone[GUARD], 1.1f, .5f * within(collar - .012f, .035f) * ramp(.47f, .6f, p.y));

    float under = within(n.y + .42f + 8 * fray, .38f) * ramp(.3f, .4f, p.y) *
                  ramp(.72f, .6f, p.y - .6f * maxf(p.z - .3f, 0));
    float inside = ramp(.1f, .7f, inward) * ramp(.58f, .48f, p.y);
    float throat = within(mark_line(p, V3(0, .5f, .39f), V3(0, .68f, .52f), .058f) + fray, .035f);
    float breeches = ramp(-.45f, -.9f, n.z) * ramp(-.3f, -.36f, p.z) * bump(.48f, .2f, p.y);
    overlay(&fur, tone[PALE], .15f, maxf(maxf(under, inside), maxf(throat, .8f * breeches)));

    /* A dark pencil line runs down the front of the foreleg. */
    overlay(&fur, tone[GUARD], .6f,
            .45f * ramp(.8f, .98f, n.z + .06f * at->streak) * bump(.23f, .13f, p.y) * ramp(0, .1f, p.z));
    return fur;
}

static paint tail(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    float fray = .016f * at->streak, top = at->normal.y - at->normal.z;
    paint fur = {v3_lerp(tone[WARM], tone[PALE], .45f), FAUNA_FUR, .4f};
    overlay(&fur, tone[FLANK], .9f, ramp(-.7f, .1f, top));
    overlay(&fur, tone[GUARD], 1.2f, .7f * ramp(0, .9f, top + 10 * fray));
    float gland = mark_oval(at->place, V3(0, .605f, -.515f), V3(.03f, .045f, .04f));
    overlay(&fur, v3_scale(tone[GUARD], .55f), .5f,
            maxf(within(gland + fray, .015f), within(at->place.y - .325f + 1.5f * fray, .045f)));
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    paint fur = {v3_lerp(tone[FLANK], tone[WARM], self->knobs[RUST]), FAUNA_FUR, .5f};
    overlay(&fur, tone[GUARD], .6f, .7f * ramp(.45f, 1.05f, on.along));
    overlay(&fur, tone[PALE], .3f, .9f * on.inside);
    overlay(&fur, tone[GUARD], .4f,
            .8f * on.inside * ramp(.6f, .15f, fabsf(on.across - .15f) + .15f * at->streak) *
                bump(.4f, .5f, on.along));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place), eye = eye_local(&self->face.eye, at->place);
    float fray = .005f * at->streak + .002f * at->mottle;
    paint fur = {v3_scale(tone[FLANK], .85f), FAUNA_FUR, .62f};

    overlay(&fur, tone[GUARD], .85f,
            .75f * within(mark_oval(p, V3(0, .07f, .06f), V3(.052f, .05f, .088f)) + fray, .02f));
    overlay(&fur, v3_scale(tone[WARM], .58f), .35f, self->knobs[RUST] * ramp(.135f, .18f, p.z));
    overlay(&fur, tone[GUARD], .6f,
            .6f * within(mark_line(p, V3(0, .06f, .12f), V3(0, .02f, .24f), .005f) + fray, .012f));

    /* The pale mask covers the lips and sweeps up over the cheek. */
    float mask_edge =
        -.015f + .016f * bump(.12f, .07f, p.z) - .35f * maxf(.07f - p.z, 0) + .004f * self->knobs[MASK];
    overlay(&fur, tone[PALE], .15f, within(p.y - mask_edge + 1.5f * fray, .013f));
    float rim = eye_rim_distance(&self->face.eye, at->place);
    overlay(&fur, tone[PALE], .2f, .65f * within(rim - .009f + fray, .006f) * ramp(.006f, -.006f, eye.y));
    overlay(&fur, tone[PALE], .3f,
            .42f * within(mark_oval(p, V3(.026f, .05f, .143f), V3(.01f, .007f, .014f)) + fray, .007f));
    overlay(&fur, tone[GUARD], .8f,
            .75f *
                within(mark_line(p, V3(.05f, .033f, .125f), V3(.084f, .002f, .062f), .004f) + fray, .008f));
    overlay(&fur, tone[GUARD], .3f,
            .6f * within(mark_line(p, V3(.026f, .026f, .149f), V3(.025f, .016f, .172f), .002f), .006f));
    float philtrum = mark_line(p, V3(0, -.015f, .262f), V3(0, -.045f, .252f), .0022f);
    overlay(&fur, rgb(0x14100e), 0, maxf(within(rim - .0032f, .0022f), .85f * within(philtrum, .0018f)));
    return fur;
}

paint wolf_paint(const coat *self, const spot *at) {
    paint fur;
    switch (at->tag.id) {
    case TAG_HEAD:
        fur = with_mouth(self, at, face(self, at));
        break;
    case TAG_JAW:
        fur = with_mouth(self, at, (paint){self->colors[PALE], FAUNA_FUR, .15f});
        break;
    case TAG_EAR:
        fur = ear(self, at);
        break;
    case TAG_TAIL:
        fur = tail(self, at);
        break;
    default:
        fur = body(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .09f * at->mottle);
    fur.grizzle *= self->knobs[GRIZZLE];
    return fur;
}
