/* A shark's hide: dark above and white below, with five gill slits. The white shark's two colours meet in a
 * ragged line; the blacktip has a pale streak on its flank and ink on its fins. */
#include "animal/species/shark/shark.h"

enum { BACK, FLANK, BELLY, TONES };
enum { WATERLINE, TIPS };

static const struct {
    uint32_t tones[TONES], iris;
    fauna_vec2 pupil;
    float first_slit, slit_spacing, slit_length, slit_height;
} VARIANTS[SHARK_VARIANTS] = {
    [SHARK_WHITE] = {{0x393d42, 0x666a6e, 0xe4e2dc}, 0x1a2230, {.5f, .5f}, .182f, .0155f, .046f, -.004f},
    [SHARK_BLACKTIP] = {{0x70644f, 0xa3967c, 0xe4e1d6}, 0x9c9878, {.17f, .52f}, .163f, .0125f, .018f, -.004f},
};

static const uint32_t INK = 0x19181a;

void shark_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .35f) * (is_young(who) ? 1.2f : 1), bronze = draw_factor(dice, .1f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] =
            tone == BELLY ? own : v3_mul(own, v3_scale(V3(bronze, 1, 1 / bronze), lightness));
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
    float line = .008f - .028f * ramp(0, .14f, back) - .024f * bump(.27f, .13f, back) -
                 .02f * bump(.56f, .1f, back) - .008f * bump(.42f, .15f, back) + .01f * ramp(.6f, .75f, back);
    float ragged =
        fabsf(above - line) < .016f ? blotches(v3_mul(at->place, V3(.4f, 1, .7f)), .017f, self->seed) : 0;
    return above - line + .01f * ramp(.03f, .2f, back) * ragged;
}

static paint hide(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    paint skin = {v3_lerp(tone[FLANK], tone[BACK], ramp(-.1f, .85f, at->normal.y + .1f * at->mottle)),
                  FAUNA_SKIN};
    float softness = self->traits.variant.id == SHARK_WHITE ? .0024f : .005f;
    overlay(&skin, tone[BELLY], 0, within(above_white(self, at), softness) * ramp(-.83f, -.77f, at->place.z));
    return skin;
}

static void crease(paint *skin, float depth, float cover) {
    skin->lift -= depth * cover;
    skin->color = v3_scale(skin->color, 1 - .75f * cover);
}

static void gill_slits(const coat *self, const spot *at, paint *skin) {
    size_t variant = (size_t)self->traits.variant.id;
    float spacing = VARIANTS[variant].slit_spacing;
    float up = (at->place.y - VARIANTS[variant].slit_height) / VARIANTS[variant].slit_length;
    float along = (-at->place.z - VARIANTS[variant].first_slit) / spacing + .22f * up - .35f * squared(up);
    float slit = floorf(along + .5f), behind = (along - slit) * spacing;
    if (slit < 0 || slit > 4)
        return;
    float open = ramp(1.05f, .7f, fabsf(up) + .03f * slit);
    crease(skin, .0014f, open * bump(0, maxf(.0032f, 1.1f * at->grain), behind));
    skin->slope.z += .3f * open * sine(TAU * (along - slit + .5f));
}

static void face(const swimmer_form *form, const spot *at, paint *skin) {
    v3 side = V3(0, at->place.y, at->place.z);
    float back = .55f * form->eye.back;
    loft_station snout = loft_section(&form->hull, back);
    v3 nostril = V3(0, lerp(snout.bottom, snout.top, .25f), -back);
    crease(skin, .001f,
           within(mark_line(side, nostril, v3_add(nostril, V3(0, -.003f, -.006f)), .001f), .0018f));
    skin->color =
        v3_scale(skin->color,
                 1 - .4f * within(v3_distance(side, loft_place(form->eye)) - 1.1f * form->eye_radius, .004f));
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
    v3 place = V3(fabsf(at->place.x), at->place.y, at->place.z);
    paint skin = hide(self, at);
    float inward = at->place.x > 0 ? -at->normal.x : at->normal.x;
    float under = kind >= PECTORAL ? ramp(.6f, 1.35f, inward - at->normal.y) : 0;
    float clear =
        kind == PECTORAL ? 1 : ramp(.012f, .03f, v3_distance(place, swimmer_fin_base(&form->fins[kind])));
    if (kind == CAUDAL || kind >= ANAL)
        overlay(&skin, v3_lerp(v3_lerp(tone[FLANK], tone[BACK], .45f), tone[BELLY], under), 0, clear);
    if (self->traits.variant.id == SHARK_BLACKTIP) {
        float black = outside_ink(self, kind, place) + .002f * at->mottle;
        overlay(&skin, tone[BELLY], 0, (kind == DORSAL ? .7f : .08f) * within(black - .014f, .014f));
        overlay(&skin, rgb(INK), 0, within(black, .002f));
    } else if (kind == PECTORAL) {
        float tip = v3_distance(place, swimmer_fin_tip(&form->fins[kind]));
        overlay(&skin, rgb(INK), 0, under * within(tip - .045f * self->knobs[TIPS], .005f));
    }
    return skin;
}

paint shark_paint(const coat *self, const spot *at) {
    const swimmer_form *form = &SHARK_FORMS[self->traits.variant.id];
    if (at->tag.id >= TAG_FIRST_OWN)
        return fin(self, at, (fin_kind)(at->tag.id - TAG_FIRST_OWN));
    paint skin = hide(self, at);
    /* Old hide is blotched, and scored lengthwise. */
    noise_sample scored = noise_at(v3_mul(at->place, V3(150, 150, 45)), self->seed);
    float worn = shown_at(.008f, at->grain);
    skin.color = v3_scale(skin.color, 1 + .1f * at->mottle + .07f * worn * scored.value);
    skin.slope = v3_scale(V3(scored.gradient.x, scored.gradient.y, 0), .022f * worn);
    gill_slits(self, at, &skin);
    if (-at->place.z < form->head)
        face(form, at, &skin);
    return loft_with_mouth(&form->hull, at, skin, rgb(0xb87678));
}
