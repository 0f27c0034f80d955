/* The rat's coat: coarse and grizzled over a pale belly, or the fancy's white and hooded, with bare skin on
 * the ears, feet and ringed tail. */
#include "animal/species/rat/rat.h"

enum { BACK, FLANK, BELLY, SKIN, SCALES, TONES };
enum { GRIZZLE, HOOD, STRIPE };

static const struct {
    uint32_t tones[TONES];
    float grizzle;
} VARIANTS[RAT_VARIANTS] = {
    [RAT_WILD] = {{0x4c4034, 0x776854, 0xb4ad9e, 0xbc988c, 0x6c5c56}, 1},
    [RAT_AGOUTI] = {{0x5e462f, 0x8c7050, 0xd2c8b4, 0xd4a398, 0x8a7268}, .85f},
    [RAT_DARK] = {{0x201e1f, 0x302d2e, 0x555252, 0xb88e88, 0x5a4e4e}, .45f},
    [RAT_ALBINO] = {{0xe2dccc, 0xe4e0d4, 0xe6e2d8, 0xe0a8a0, 0xd6a8a0}, .06f},
    [RAT_HOODED] = {{0x242122, 0x302c2c, 0x3c3838, 0xdaa69e, 0xbc9890}, .3f},
};

void rat_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int variant = who->traits.variant.id;
    bool albino = variant == RAT_ALBINO;
    float spread = albino ? .02f : .2f, warmth = draw_factor(dice, .7f * spread);
    float lightness = draw_factor(dice, 1.4f * spread);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] = tone < BELLY ? tinted(own, warmth, lightness) : own;
    }
    self->knobs[GRIZZLE] = VARIANTS[variant].grizzle * (is_young(who) ? .5f : 1);
    self->knobs[HOOD] = stream_between(dice, .02f, .038f);
    self->knobs[STRIPE] = stream_between(dice, .004f, .011f);
    self->nose = v3_mul(self->colors[SKIN], V3(.85f, .7f, .72f));
    self->claw = rgb(0xd8c8b4);
    self->eye_colors.iris = self->eye_colors.sclera = rgb(albino ? 0xa42838 : 0x140d0a);
    self->eye_colors.iris_radius = .95f;
    self->eye_colors.pupil = (fauna_vec2){.25f, .25f};
    if (albino)
        self->eye_colors.lid = rgb(0xc08884);
}

/* The white of a hooded rat: all but its head, its shoulders and a stripe down its spine. */
static float white_mark(const coat *self, const spot *at) {
    v3 p = at->place;
    float hood = maxf(self->knobs[HOOD] + .35f * (.06f - p.y) - p.z, .024f - p.y);
    float stripe = maxf(fabsf(p.x) - self->knobs[STRIPE], .033f - p.y);
    return -minf(hood, stripe) + .003f * blotches(p, .012f, self->seed) + .001f * at->streak;
}

static paint pelt(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = at->place, head = on_head(self, p);
    float slope = at->normal.y + .12f * at->streak + .08f * at->mottle;
    paint fur = {tone[FLANK], FAUNA_FUR, .85f};
    overlay(&fur, tone[BACK], 1.25f, ramp(-.1f, .85f, slope) * ramp(.02f, .045f, p.y));
    overlay(&fur, tone[BELLY], .2f, maxf(ramp(-.4f, -.8f, slope), .7f * ramp(.016f, .007f, p.y)));
    overlay(&fur, tone[BELLY], .25f, .55f * ramp(.034f, .046f, head.z) * ramp(.001f, -.005f, head.y));
    fur.color = v3_scale(fur.color, 1 + (.03f + .08f * self->knobs[GRIZZLE]) * at->mottle);
    fur.grizzle *= self->knobs[GRIZZLE];
    if (self->traits.variant.id == RAT_HOODED)
        overlay(&fur, rgb(0xe4e0d4), .06f, within(white_mark(self, at), .0007f));
    /* The hair thins toward the wrists, the heels and the nose. */
    overlay(&fur, tone[SKIN], 0, maxf(ramp(.0105f, .0055f, p.y), .6f * squared(ramp(.047f, .054f, head.z))));
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    float from_canal = sqrtf(squared(.5f * on.across) + squared(on.along - .25f));
    v3 skin = v3_lerp(tone[SKIN], tone[SCALES], maxf(1 - on.inside, ramp(.3f, .7f, from_canal)));
    return (paint){v3_scale(skin, 1 - .6f * on.inside * ramp(.35f, .05f, from_canal)), FAUNA_SKIN};
}

static paint tail(const coat *self, const spot *at) {
    const float spacing = .002f;
    float ring = TAU * at->place.z / spacing, shown = shown_at(spacing, at->grain);
    v3 skin = v3_lerp(self->colors[SCALES], self->colors[SKIN],
                      .7f * ramp(.3f, -.8f, at->normal.y + .3f * at->mottle));
    return (paint){v3_scale(skin, 1 + .2f * shown * cosine(ring) + .08f * at->mottle), FAUNA_SKIN,
                   .slope = v3_scale(FORWARD, -.25f * shown * sine(ring))};
}

paint rat_paint(const coat *self, const spot *at) {
    switch (at->tag.id) {
    case TAG_INCISOR:
        return (paint){rgb(0xd6a050), FAUNA_KERATIN};
    case TAG_WHISKER:
        return (paint){v3_lerp(self->colors[FLANK], self->colors[BELLY], .3f), FAUNA_FUR};
    case TAG_FOOT:
        return (paint){v3_scale(self->colors[SKIN], 1 + .1f * at->mottle), FAUNA_SKIN};
    case TAG_EAR:
        return ear(self, at);
    case TAG_TAIL:
        return tail(self, at);
    case TAG_HEAD:
    case TAG_JAW:
        return gnawer_mouth(self, at, pelt(self, at));
    default:
        return pelt(self, at);
    }
}
