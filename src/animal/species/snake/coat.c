/* The corn snake has red saddles edged with black, a spear on its crown and a chequered belly. The
 * rattlesnake has pale-edged diamonds, a masked face and a ringed tail. */
#include "animal/species/snake/snake.h"

enum { GROUND, FLANK, BLOTCH, BORDER, BELLY, TONES };
enum { SPACING, EDGING };

static const struct {
    uint32_t tones[TONES], iris;
    fauna_vec2 pupil;
    float spacing;
} VARIANTS[SNAKE_VARIANTS] = {
    [SNAKE_CORN] = {{0xbe7438, 0xc49458, 0x902e16, 0x201816, 0xe2dac4}, 0xc05c24, {.42f, .42f}, .036f},
    [SNAKE_RATTLER] = {{0x8c7459, 0xa08a70, 0x423226, 0xcfc2a2, 0xd8ccac}, 0xb49c64, {.13f, .68f}, .043f},
};

static const uint32_t INK = 0x1c1a19;

void snake_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .45f), warmth = draw_factor(dice, .28f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] =
            tone >= BORDER ? own : v3_mul(own, v3_scale(V3(1, 1 / sqrtf(warmth), 1 / warmth), lightness));
    }
    self->knobs[SPACING] = VARIANTS[variant].spacing * draw_factor(dice, .18f);
    self->knobs[EDGING] = draw_factor(dice, .45f);
    self->eye_colors.iris = rgb(VARIANTS[variant].iris);
    self->eye_colors.sclera = rgb(INK);
    self->eye_colors.iris_radius = .88f;
    self->eye_colors.pupil = VARIANTS[variant].pupil;
    if (!is_young(who) || variant != SNAKE_CORN)
        return;
    /* A hatchling is grey and maroon, and the orange comes with age. */
    self->colors[GROUND] = v3_lerp(self->colors[GROUND], rgb(0xa8a098), .75f);
    self->colors[FLANK] = v3_lerp(self->colors[FLANK], rgb(0xb8b0a4), .75f);
    self->colors[BLOTCH] = v3_mul(self->colors[BLOTCH], V3(.5f, .7f, 1));
}

/* `beat` counts the marks down the back. */
static v3 saddles(const coat *self, v3 color, float beat, float round, float waver) {
    const v3 *tone = self->colors;
    float along = fraction(beat) - .5f, between = fraction(beat + .5f) - .5f;
    float saddle =
        sqrtf(sqrtf(squared(squared(along / .29f)) + squared(squared(round / .33f)))) + .12f * waver;
    float side = sqrtf(squared(between / .17f) + squared((round - .52f) / .1f)) - .25f * waver;
    color = v3_lerp(
        color, tone[BORDER],
        .92f * maxf(within(saddle - 1 - .2f * self->knobs[EDGING], .06f), .8f * within(side - 1.1f, .15f)));
    return v3_lerp(color, tone[BLOTCH], maxf(within(saddle - .94f, .05f), within(side - .75f, .1f)));
}

static v3 diamonds(const coat *self, v3 color, float beat, float round, float waver, float detail) {
    const v3 *tone = self->colors;
    float diamond = fabsf(fraction(beat) - .5f) / .52f + round / .43f + .09f * waver;
    float side = fabsf(fraction(beat + .5f) - .5f) / .25f + fabsf(round - .5f) / .13f;
    color = v3_lerp(color, tone[BLOTCH], .55f * within(side - 1, .3f));
    color = v3_lerp(color, tone[BORDER],
                    lerp(.4f, .68f + .3f * waver, detail) *
                        within(diamond - .95f - .13f * self->knobs[EDGING], .04f));
    color = v3_lerp(color, tone[BLOTCH], within(diamond - .85f, .04f));
    return v3_lerp(color, tone[GROUND], .6f * detail * within(diamond - .42f, .15f));
}

/* The diamonds bleach to ash toward the vent, and close up into rings. */
static v3 coon_tail(v3 color, float past_vent, float waver) {
    float ring = within(mark_stripes(past_vent + .002f * waver, .018f, .008f), .0015f);
    color = v3_lerp(color, rgb(0xb8ae98), .9f * ramp(-.13f, .04f, past_vent));
    return v3_lerp(color, v3_lerp(rgb(0x54463a), rgb(INK), ramp(-.03f, .03f, past_vent)),
                   ring * ramp(-.09f, 0, past_vent));
}

v3 snake_back_color(const coat *self, snake_spot on) {
    const snake_form *form = &SNAKE_FORMS[self->traits.variant.id];
    const v3 *tone = self->colors;
    float round = fabsf(on.round), waver = noise_at(V3(70 * on.back, 4 * on.round, 0), self->seed).value;
    float beat = (on.back - form->head) / self->knobs[SPACING] +
                 .3f * noise_at(V3(9 * on.back, .3f, .3f), self->seed).value * ramp(.05f, .15f, on.back);
    v3 color = v3_lerp(tone[GROUND], tone[FLANK], ramp(.25f, .7f, round));
    if (self->traits.variant.id == SNAKE_CORN)
        color = saddles(self, color, beat, round, waver);
    else
        color = coon_tail(diamonds(self, color, beat, round, waver, on.detail), on.back - form->vent, waver);
    return v3_scale(color, 1 + (self->traits.variant.id == SNAKE_CORN ? .28f : .55f) * on.detail *
                                   noise_at(V3(410 * on.back, 23 * on.round, 0), self->seed).value);
}

v3 snake_belly_color(const coat *self, snake_spot on, float scute) {
    if (self->traits.variant.id == SNAKE_RATTLER)
        return on.back < SNAKE_FORMS[SNAKE_RATTLER].vent ? self->colors[BELLY] : snake_back_color(self, on);
    float luck = noise_at(V3(.63f * scute, copysignf(1.4f, on.round), .5f), self->seed).value;
    return v3_lerp(self->colors[BELLY], rgb(INK),
                   luck > .12f ? .9f * ramp(.07f, .14f, on.back) * ramp(.76f, .8f, fabsf(on.round)) : 0);
}

v3 snake_head_color(const coat *self, v3 place) {
    const snake_form *form = &SNAKE_FORMS[self->traits.variant.id];
    const v3 *tone = self->colors;
    v3 side = V3(0, place.y, place.z), above = V3(place.x, 0, place.z), eye = loft_place(form->eye);
    float lip = place.y - lerp(form->hull.lips.up, form->hull.corner.up, -place.z / form->hull.corner.back);
    v3 color = v3_lerp(tone[BELLY], tone[GROUND], ramp(-.0005f, .0035f, lip));
    float waver = blotches(place, .004f, self->seed);
    color = v3_scale(color, 1 + .22f * waver);
    float mask =
        mark_line(side, eye, loft_place((loft_point){form->hull.corner.back + .002f, form->hull.corner.up}),
                  .0013f) +
        ramp(.006f, .002f, place.x) * .004f + .0005f * waver;
    if (self->traits.variant.id == SNAKE_RATTLER) {
        color =
            v3_lerp(color, tone[BORDER], .9f * within(mask - .003f, .0005f) * ramp(.0195f, .0175f, place.y));
        return v3_lerp(color, tone[BLOTCH], within(mask - .0014f, .0005f) * ramp(-.001f, 0, lip));
    }
    float spear = mark_line(above, V3(0, 0, -.019f), V3(.0046f, 0, -.04f), .0015f);
    float band = mark_line(above, V3(0, 0, -.0078f), V3(.007f, 0, -.011f), .001f);
    float mark = minf(mask, minf(spear, band) + .005f * ramp(.0055f, .002f, lip));
    color = v3_lerp(color, tone[BORDER], .8f * within(mark - .0006f, .0004f));
    return v3_lerp(color, tone[BLOTCH], within(mark, .0003f));
}
