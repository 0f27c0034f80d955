/* The cat's coats, laid on as its genes lay them: a ground colour, tabby markings, patches of red, then
 * white. */
#include "animal/species/cat/cat.h"

enum { GROUND, STRIPE, PALE, TONES, RED = TONES, RED_STRIPE };
enum { MARKED, TICKED, WHITENESS, BLAZE };

static const uint32_t WHITE = 0xe6e2d8, PINK = 0xc4877f;

static const struct {
    uint32_t tones[TONES], nose, irises[2];
    float marked, ticked; /* how strongly the tabby shows, and how grizzled the ground is */
    float whiteness[2];   /* the least and the most */
} VARIANTS[CAT_VARIANTS] = {
    [CAT_MACKEREL] = {{0x8f7a5c, 0x30271f, 0xd2c4aa}, 0x9c675c, {0x93a05c, 0xb8a654}, 1, .5f},
    [CAT_CLASSIC] = {{0x9a8468, 0x271f1b, 0xd6c6aa}, 0x9c5e52, {0x9ca24a, 0xc89c38}, 1, .4f},
    [CAT_GINGER] = {{0xcb9c66, 0xa0602f, 0xe6d4b4}, 0xcc8a7c, {0xc8922e, 0xb4a646}, .9f, .2f},
    [CAT_BLACK] = {{0x201e20, 0x18171a, 0x252223}, 0x242022, {0xd0ac30, 0xa4b044}, .4f, .15f},
    [CAT_TUXEDO] = {{0x1f1e21, 0x18171a, 0x222022}, PINK, {0xc4b03c, 0x8cac50}, 0, .15f, {.12f, .36f}},
    [CAT_CALICO] = {{0x242021, 0x18171a, 0x2a2524}, PINK, {0xc4a038, 0x98a84c}, 0, .15f, {.6f, 1}},
    [CAT_GREY] = {{0x70737b, 0x5e6169, 0x84868c}, 0x4c4b53, {0xd08e2c, 0xa8b04c}, .3f, .2f},
};

void cat_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    bool young = is_young(who);
    float lightness = draw_factor(dice, .2f), warmth = draw_factor(dice, .2f * VARIANTS[variant].ticked);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(VARIANTS[variant].tones[tone]);
    self->colors[GROUND] = tinted(self->colors[GROUND], warmth, lightness);
    self->colors[RED] = rgb(0xbd8750);
    self->colors[RED_STRIPE] = rgb(0xa56a38);
    self->knobs[MARKED] = VARIANTS[variant].marked;
    self->knobs[TICKED] = VARIANTS[variant].ticked;
    self->knobs[WHITENESS] =
        stream_between(dice, VARIANTS[variant].whiteness[0], VARIANTS[variant].whiteness[1]);
    self->knobs[BLAZE] = stream_between(dice, -1, 1);
    self->nose = rgb(VARIANTS[variant].nose);
    self->lips = v3_lerp(rgb(0x2a201e), self->nose, .12f);
    self->pad = self->nose;

    v3 iris = v3_lerp(rgb(VARIANTS[variant].irises[0]), rgb(VARIANTS[variant].irises[1]),
                      stream_between(dice, 0, 1));
    self->eye_colors.iris = young ? rgb(0x7c96a8) : iris;
    self->eye_colors.iris_radius = .86f;
    self->eye_colors.pupil = (fauna_vec2){young ? .36f : stream_between(dice, .13f, .22f), .52f};
}

/* The muzzle, chin and spectacles of a tabby. */
static float pale_of_face(const coat *self, const spot *at) {
    v3 p = on_head(self, at->place);
    float rim = eye_rim_distance(&self->face.eye, at->place), fray = .001f * at->streak;
    return maxf(within(p.y + .0135f + .25f * (.08f - p.z) + fray, .005f),
                .9f * within(rim - .0036f + fray, .0012f));
}

static float pale_of_body(const spot *at) {
    float throat = mark_line(at->place, V3(0, .18f, .14f), V3(0, .24f, .175f), .016f);
    return .7f * maxf(.75f * feline_underside(at, .25f), within(throat + .003f * at->streak, .018f));
}

/* White spreads up from the paws, the chest and the muzzle. */
static float white_spotting(const coat *self, const spot *at) {
    float amount = self->knobs[WHITENESS];
    if (amount == 0 || at->tag.id == TAG_TAIL || at->tag.id == TAG_EAR)
        return 0;
    v3 p = at->place, h = on_head(self, p);
    float ragged = blotches(p, .04f, self->seed + 9);
    float socks = p.y - (p.z > 0 ? .008f : .035f) - .13f * amount + .015f * ragged;
    float bib = mark_line(p, V3(0, .15f, .125f), V3(0, .232f, .178f), .025f + .016f * amount);
    float belly =
        mark_line(p, V3(0, .125f, .11f), V3(0, .115f, -.08f), .018f + .04f * amount) + .015f * ragged;
    float patches = INFINITY; /* only a calico has enough white for it to break up the flanks */
    if (self->traits.variant.id == CAT_CALICO)
        patches = .03f * (blotches(p, .06f, self->seed + 21) + 1.6f - 2 * amount + 5 * (p.y - .23f) +
                          30 * maxf(h.z, 0));
    float off_middle = fabsf(p.x - .0015f * self->knobs[BLAZE]);
    float blaze = maxf(.6f * off_middle + .3f * (h.y - .002f - .026f * amount) + .5f * minf(h.y + .004f, 0) -
                           .002f * ragged,
                       .055f - h.z);
    return within(minf(minf(socks, bib + .006f * ragged), minf(minf(belly, patches), blaze)) +
                      .0012f * at->streak,
                  .0012f);
}

static void inner_ear(const coat *self, const spot *at, paint *fur) {
    ear_spot on = on_ear(self, at);
    v3 skin = v3_lerp(fur->color, rgb(0xa8857a), minf(.08f + 3 * luminance(fur->color), .8f));
    overlay(fur, self->colors[STRIPE], .2f, .5f * self->knobs[MARKED] * ramp(.5f, 1, on.along));
    overlay(fur, skin, 0, on.inside);
    overlay(
        fur, self->colors[PALE], .4f,
        maxf(.7f * at->mark, .8f * on.inside * ramp(.3f, .7f, fabsf(on.across - .15f) + .3f * at->streak)));
}

paint cat_paint(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    if (at->tag.id == TAG_WHISKER)
        return (paint){.color = rgb(self->traits.variant.id == CAT_BLACK ? 0x4a4648 : WHITE),
                       .surface = FAUNA_FUR};
    if (at->tag.id == TAG_LEATHER)
        return feline_nose(self, at, &CAT_MUZZLE);
    bool on_face = is_face(at->tag);
    float tabby = self->traits.variant.id == CAT_TUXEDO ? 0 : cat_tabby(self, at);
    float pale = on_face ? pale_of_face(self, at) : at->tag.id == TAG_EAR ? 0 : pale_of_body(at);
    paint fur = {v3_scale(tone[GROUND], 1 - .35f * ramp(.2f, 1, at->normal.y)), FAUNA_FUR,
                 self->knobs[TICKED]};
    if (on_face) /* the bridge of the nose is fawn */
        overlay(&fur, v3_mul(tone[GROUND], V3(1, .84f, .7f)), .2f,
                self->knobs[MARKED] * ramp(.073f, .081f, on_head(self, at->place).z));
    overlay(&fur, tone[PALE], .15f, pale);
    overlay(&fur, tone[STRIPE], .3f, self->knobs[MARKED] * tabby * (1 - .3f * pale));
    if (self->traits.variant.id == CAT_CALICO) {
        float patch = blotches(at->place, .05f, self->seed + 13) + .06f * at->streak;
        overlay(&fur, v3_lerp(tone[RED], tone[RED_STRIPE], tabby), .2f, within(patch, .04f));
    }
    if (at->tag.id == TAG_EAR)
        inner_ear(self, at, &fur);
    overlay(&fur, rgb(WHITE), .05f, white_spotting(self, at));
    fur.color = v3_scale(fur.color, 1 + .06f * at->mottle);
    return on_face ? feline_lips(self, at, &CAT_MUZZLE, .6f * self->knobs[MARKED], fur) : fur;
}
