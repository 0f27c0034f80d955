/* A shark's hide: dark above and white below. The white shark's two colours meet in a
 * ragged line; the blacktip has a pale streak on its flank and ink on its fins. */
#include "animal/species/shark/shark.h"

enum { BACK, FLANK, BELLY, TONES };
enum { WATERLINE, TIPS };

static const struct {
    uint32_t tones[TONES], iris;
    fauna_vec2 pupil;

} VARIANTS[SHARK_VARIANTS] = {
    [SHARK_WHITE] = {{0x3d3c3b, 0x77746c, 0xdcd9d0}, 0x12151a, {.5f, .5f}},
    [SHARK_BLACKTIP] = {{0x70644f, 0xa3967c, 0xe4e1d6}, 0x9c9878, {.17f, .52f}},
};

static const uint32_t INK = 0x19181a;

void shark_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .35f) * (is_young(who) ? 1.2f : 1), bronze = draw_factor(dice, .07f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] = tone == BELLY ? own : tinted(own, bronze, lightness);
    }
    self->knobs[WATERLINE] = stream_between(dice, -.005f, .005f);
    self->knobs[TIPS] = draw_factor(dice, .25f);

    self->eye_colors.iris = rgb(VARIANTS[variant].iris);
    self->eye_colors.sclera = rgb(0x1c1c1e);
    self->eye_colors.iris_radius = .8f;
    self->eye_colors.pupil = VARIANTS[variant].pupil;
}

/* How far a place lies above the white of the belly. */
static float above_white(const coat *self, const spot *at) {
    float back = -at->place.z, above = at->place.y + self->knobs[WATERLINE] * ramp(.05f, .2f, back);
    if (self->traits.variant.id == SHARK_BLACKTIP) {
        float streak = mark_line(V3(0, above, back), V3(0, -.002f, .36f), V3(0, -.018f, .56f),
                                 .005f * bump(.5f, .2f, back));
        return minf(above + .001f + .006f * ramp(.03f, .1f, back) + .02f * bump(.42f, .3f, back),
                    streak + .002f);
    }
    float line = .007f - .02f * ramp(0, .09f, back) - .016f * ramp(.1f, .2f, back) -
                 .042f * bump(.275f, .11f, back) - .026f * bump(.56f, .09f, back) +
                 .006f * bump(.42f, .1f, back) + .02f * ramp(.6f, .75f, back);
    float ragged =
        fabsf(above - line) < .025f ? blotches(v3_mul(at->place, V3(.4f, 1, .8f)), .015f, self->seed) : 0;
    return above - line + (.003f + .013f * ramp(.08f, .25f, back)) * ragged;
}

static paint hide(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    paint skin = {v3_lerp(tone[FLANK], tone[BACK], ramp(-.1f, .85f, at->normal.y + .1f * at->mottle)),
                  FAUNA_SKIN};
    float softness = self->traits.variant.id == SHARK_WHITE ? .0024f : .005f;
    overlay(&skin, tone[BELLY], 0, within(above_white(self, at), softness) * ramp(-.83f, -.77f, at->place.z));
    return skin;
}

/* How far a place on a fin lies outside the blacktip's ink. */
static float outside_ink(const coat *self, fin_kind kind, v3 place) {
    static const float DIPPED[FIN_KINDS] = {[ANAL] = .018f, [PECTORAL] = .036f, [PELVIC] = .018f};
    const swimmer_fin *own = &SHARK_FORMS[SHARK_BLACKTIP].fins[kind];
    float ink = self->knobs[TIPS];
    if (kind == DORSAL)
        return .168f - .03f * ink - place.y + .25f * (place.z + .4f);
    if (kind == SECOND_DORSAL)
        return .056f - place.y;
    if (kind != CAUDAL)
        return v3_distance(place, swimmer_fin_tip(own)) - DIPPED[kind] * ink;
    fin_spot on = swimmer_on_fin(own, place);
    float leading =
        maxf(ramp(-.02f, 0, place.y + .38f * (place.z + .84f) - .06f), ramp(-.84f, -.8f, place.z));
    return minf(place.y + .05f, on.edge - .004f + .02f * leading);
}

static paint fin(const coat *self, const spot *at, fin_kind kind) {
    const swimmer_form *form = &SHARK_FORMS[self->traits.variant.id];
    const v3 *tone = self->colors;
    v3 place = as_left(at->place);
    paint skin = hide(self, at);
    float inward = facing_midline(at->place, at->normal);
    float under = kind >= PECTORAL ? ramp(.6f, 1.35f, inward - at->normal.y) : 0;
    v3 dusky =
        v3_lerp(tone[FLANK], tone[BACK], kind == DORSAL ? lerp(.7f, .4f, ramp(.1f, .16f, place.y)) : .65f);
    float clear = kind == CAUDAL ? ramp(-.8f, -.9f, place.z)
                  : kind == PECTORAL
                      ? 1 - .3f * ramp(.1f, .08f, place.x) * ramp(-.32f, -.36f, place.z)
                      : ramp(.008f, .03f, v3_distance(place, swimmer_fin_base(&form->fins[kind])));
    overlay(&skin, v3_lerp(dusky, tone[BELLY], under), 0, clear);
    if (self->traits.variant.id == SHARK_BLACKTIP) {
        float black = outside_ink(self, kind, place) + .002f * at->mottle;
        overlay(&skin, tone[BELLY], 0, (kind == DORSAL ? .7f : .08f) * within(black - .014f, .014f));
        overlay(&skin, rgb(INK), 0, within(black, .002f));
    } else if (kind == PECTORAL) {
        float tip = v3_distance(place, swimmer_fin_tip(&form->fins[kind]));
        overlay(&skin, rgb(INK), 0, under * within(tip - .045f * self->knobs[TIPS], .005f));
    }
    shark_weather(self, at, &skin);
    shark_fin_relief(&form->fins[kind], at, &skin);
    return skin;
}

paint shark_paint(const coat *self, const spot *at) {
    if (at->tag.id >= TAG_FIRST_OWN)
        return fin(self, at, (fin_kind)(at->tag.id - TAG_FIRST_OWN));
    paint skin = hide(self, at);
    shark_weather(self, at, &skin);
    shark_body_relief(self, at, &skin);
    return loft_with_mouth(&SHARK_FORMS[self->traits.variant.id].hull, at, skin, rgb(0x5e3e3c));
}
