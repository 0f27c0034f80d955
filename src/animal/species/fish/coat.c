/* The colours of the four fish. */
#include "animal/species/fish/fish.h"

enum { BACK, FLANK, BELLY, ACCENT, FIN, TONES };
enum { BLUSH, MARKS, FRY };

static const struct {
    uint32_t tones[TONES], iris;
} VARIANTS[FISH_VARIANTS] = {
    [FISH_TROUT] = {{0x39432f, 0xa4aaa4, 0xe0e0da, 0xb87480, 0x6c6e58}, 0x6a684e},
    [FISH_GOLDFISH] = {{0xc85410, 0xe4841c, 0xefc070, 0xe6e0d4, 0xe8701c}, 0xb08848},
    [FISH_CLOWNFISH] = {{0xcc580c, 0xec7010, 0xf08c1e, 0xe4e4e2, 0xee7c14}, 0x9c4812},
    [FISH_BLUEGILL] = {{0x39452f, 0x7c8a5c, 0xd8822a, 0x5c93b4, 0x4c5548}, 0x5c3820},
};

static const uint32_t INK = 0x19181a;

void fish_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .2f), green = draw_factor(dice, variant == FISH_GOLDFISH ? .4f : .1f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        bool fixed = tone == BELLY || tone == ACCENT;
        self->colors[tone] = fixed ? own : v3_mul(own, V3(lightness, lightness * green, lightness));
    }
    self->knobs[BLUSH] = stream_between(dice, .8f, 1) * (is_young(who) ? .3f : is_male(who) ? 1 : .6f);
    self->knobs[MARKS] = stream_between(dice, -1, 1);
    self->knobs[FRY] = is_young(who);
    self->eye_colors.iris = rgb(VARIANTS[variant].iris);
    self->eye_colors.sclera = v3_scale(self->colors[BACK], .6f);
    self->eye_colors.iris_radius = .68f;
    self->eye_colors.pupil = (fauna_vec2){.42f, .42f};
}

static v3 countershade(const v3 *tone, const fish_spot *on) {
    float height = on->height + .06f * on->at->mottle + .25f * ramp(.2f, .05f, on->back);
    return v3_lerp(v3_lerp(tone[BELLY], tone[FLANK], ramp(-.75f, -.1f, height)), tone[BACK],
                   ramp(.1f, .9f, height));
}

/* Silver scales are mirrors. They show the bright surface above, the dim horizon, and the pale bed below. */
static v3 silvered(v3 color, const fish_spot *on) {
    noise_sample ripple = noise_at(V3(0, 42 * on->up, 20 * on->back), 5);
    float facing = on->at->normal.y + .13f * ripple.value;
    float sky = bump(.3f, .2f, facing), horizon = bump(-.14f, .24f, facing), bed = bump(-.5f, .2f, facing);
    return v3_add(v3_scale(color, 1 + .4f * sky - .36f * horizon + .2f * bed),
                  v3_scale(V3(.1f, .125f, .15f), sky));
}

/* A rose band from the gill cover to the tail, and black pepper over the back and the upper fins. */
static v3 trout(const coat *self, const fish_spot *on) {
    const v3 *tone = self->colors;
    v3 color = v3_scale(countershade(tone, on), 1 + .22f * on->at->mottle * ramp(0, .6f, on->height));
    float peppered =
        ramp(-.55f, .35f, on->height + .7f * ramp(.5f, .9f, on->back)) * ramp(-.02f, .15f, on->back);
    if (on->fin < 0) {
        float band = bump(-.02f, .42f, on->height + .07f * on->at->mottle) * ramp(.09f, .16f, on->back);
        color = silvered(
            v3_lerp(color, tone[ACCENT], (.75f + .15f * on->at->mottle) * self->knobs[BLUSH] * band), on);
        float parr = squared(mark_stripes(on->back, .07f, 0) / .017f) + squared((on->height - .05f) / .42f);
        color = v3_lerp(color, rgb(0x434a52),
                        .75f * self->knobs[FRY] * within(parr - 1, .4f) * ramp(0, .02f, on->gill));
    } else if (on->fin < ANAL) {
        color = v3_lerp(tone[FIN], tone[FLANK], on->fin == CAUDAL ? .5f * ramp(.6f, 0, fin_reach(on)) : 0);
        peppered = 1;
    } else {
        color = v3_lerp(v3_lerp(tone[FIN], tone[ACCENT], .12f), tone[BELLY],
                        .7f * within(on->on_fin.across - .08f, .06f) * fin_reach(on));
        peppered = 0;
    }
    /* On top, the side view would smear the spots across the back. */
    float round = on->up - (on->fin < 0 ? .7f * fabsf(on->at->place.x) * on->height : 0);
    speck dot = nearest_speck(V3(0, round, on->back), .0145f, self->seed);
    float radius = peppered * (.004f + .0006f * self->knobs[MARKS]) * lerp(.45f, 1.15f, dot.luck);
    float spread = sqrtf(squared(dot.offset.y) + squared(dot.offset.z) + .15f * squared(dot.offset.x));
    return v3_lerp(color, rgb(INK), .88f * within(spread - radius, .0014f) * ramp(.1f, .4f, peppered));
}

/* Some are patched with white. The fry are bronze until they colour. */
static v3 goldfish(const coat *self, const fish_spot *on) {
    const v3 *tone = self->colors;
    v3 color = countershade(tone, on);
    if (on->fin >= 0)
        color = v3_lerp(tone[FIN], rgb(0xe4bc8c), .75f * ramp(.35f, 1.2f, fin_reach(on)));
    if (self->knobs[MARKS] > .4f) {
        float patch = blotches(on->at->place, .17f, self->seed) + .3f * clampf(on->height, -1, 1);
        color = v3_lerp(color, tone[ACCENT], within(patch + .1f, .08f));
    }
    return v3_lerp(color, v3_scale(rgb(0x8c8048), 2 * luminance(color) + .3f), .75f * self->knobs[FRY]);
}

/* Three white bars edged with black, the middle one bulging forward, and black rims to the fins. */
static v3 clownfish(const coat *self, const fish_spot *on) {
    const v3 *tone = self->colors;
    v3 color = on->fin < 0 ? countershade(tone, on) : tone[FIN];
    if (on->fin < PECTORAL) {
        float back = on->back + .003f * on->at->mottle, bulge = bump(-.005f, .085f, on->up);
        float head = fabsf(back - .215f + 1.7f * squared(on->up - .025f)) - .034f + .35f * squared(on->up);
        float middle =
            fabsf(back - .495f + .032f * bulge - .12f * maxf(on->up - .08f, 0)) - .036f - .026f * bulge;
        float tail = fabsf(back - .785f + 2 * squared(on->up)) - .022f + maxf(fabsf(on->up) - .08f, 0);
        float bar = minf(minf(head, middle), tail) - .006f * self->knobs[MARKS];
        color = v3_lerp(color, rgb(INK), within(bar - .012f, .005f));
        color = v3_lerp(color, tone[ACCENT], within(bar, .0045f));
    }
    if (on->fin < 0)
        return color;
    color = v3_lerp(color, rgb(INK), within(on->on_fin.edge - (on->fin == DORSAL ? .011f : .022f), .004f));
    return v3_lerp(color, rgb(0xb8aca0),
                   on->fin == DORSAL ? 0 : .7f * within(on->on_fin.edge - .003f, .003f));
}

/* Olive with dusky bars, a blue chin and gill, a rusty breast, and a black flap on the gill cover. */
static v3 bluegill(const coat *self, const fish_spot *on) {
    const v3 *tone = self->colors;
    if (on->fin >= 0) {
        v3 color = on->fin == PECTORAL ? rgb(0x8c8458)
                                       : v3_lerp(tone[FLANK], tone[FIN], ramp(0, .5f, fin_reach(on)));
        float blot = mark_oval(on->at->place, V3(0, .145f, -.705f), V3(1, .03f, .034f));
        return v3_lerp(color, rgb(INK), .8f * within(blot, .014f));
    }
    v3 color = v3_lerp(tone[FLANK], tone[BACK], ramp(-.1f, .9f, on->height));
    color = v3_lerp(color, rgb(0xc4bc84), ramp(-.2f, -.9f, on->height));
    float bars = mark_stripes(
        on->back + .008f * on->at->mottle + .012f * self->knobs[MARKS] + .3f * squared(on->up), .072f, .03f);
    color = v3_lerp(color, rgb(0x2c3638),
                    (.55f + .2f * self->knobs[FRY]) * within(bars, .012f) * ramp(-.7f, -.1f, on->height) *
                        ramp(.01f, .06f, on->gill));
    float breast = mark_oval(V3(0, on->up, on->back), V3(0, -.17f, .28f), V3(1, .11f, .18f));
    color = v3_lerp(color, tone[BELLY], self->knobs[BLUSH] * within(breast, .04f));
    color = v3_lerp(color, tone[ACCENT], .85f * bump(-.5f, .45f, on->height) * within(on->gill, .005f));
    float flap = mark_oval(V3(0, on->up, on->back), V3(0, .03f, .252f), V3(1, .023f, .033f));
    return v3_lerp(color, rgb(0x14171f), within(flap + .008f * self->knobs[FRY], .003f));
}

v3 fish_color(const coat *self, const fish_spot *on) {
    static v3 (*const PATTERNS[FISH_VARIANTS])(const coat *, const fish_spot *) = {trout, goldfish, clownfish,
                                                                                   bluegill};
    v3 color = PATTERNS[self->traits.variant.id](self, on);
    /* The flesh thins away into the tail fin. */
    const swimmer_form *form = &FISH_FORMS[self->traits.variant.id];
    float end = form->hull.stations[form->hull.count - 1].back, thinned = ramp(end - .04f, end, on->back);
    if (on->fin < 0 && thinned > 0) {
        fish_spot fin = *on;
        fin.fin = CAUDAL;
        fin.on_fin = swimmer_on_fin(&form->fins[CAUDAL], on->at->place);
        color = v3_lerp(color, PATTERNS[self->traits.variant.id](self, &fin), thinned);
    }
    return v3_scale(color, 1 + .06f * on->at->mottle);
}
