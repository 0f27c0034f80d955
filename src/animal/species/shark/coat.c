/* A shark's hide: dark above and white below, with five gill slits. The white shark's two colours meet in a
 * ragged line; the blacktip has a pale streak on its flank and ink on its fins. */
#include "animal/species/shark/shark.h"

enum { BACK, FLANK, BELLY, TONES };
enum { WATERLINE, TIPS, SCARS };

static const struct {
    uint32_t tones[TONES], iris;
    fauna_vec2 pupil;
    float first_slit, slit_spacing, slit_length, slit_height;
} VARIANTS[SHARK_VARIANTS] = {
    [SHARK_WHITE] = {{0x424a52, 0x6a737a, 0xe4e2dc}, 0x1a2230, {.5f, .5f}, .182f, .0155f, .046f, -.004f},
    [SHARK_BLACKTIP] = {{0x6c6554, 0x9c947e, 0xe4e1d6}, 0xb4b08c, {.17f, .52f}, .163f, .0125f, .018f, -.004f},
};

static const uint32_t INK = 0x19181a;

void shark_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .35f) * (is_young(who) ? 1.2f : 1), bronze = draw_factor(dice, .16f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] =
            tone == BELLY ? own : v3_mul(own, v3_scale(V3(bronze, 1, 1 / bronze), lightness));
    }
    self->knobs[WATERLINE] = stream_between(dice, -.005f, .005f);
    self->knobs[TIPS] = draw_factor(dice, .25f);
    self->knobs[SCARS] = is_young(who) || variant != SHARK_WHITE ? 0 : stream_between(dice, .1f, .3f);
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
        return minf(above + .002f + .03f * bump(.36f, .4f, back) + .02f * ramp(.6f, .78f, back),
                    streak + .002f);
    }
    float line = .008f - .026f * ramp(0, .13f, back) - .024f * bump(.27f, .13f, back) -
                 .02f * bump(.56f, .1f, back) - .008f * bump(.42f, .15f, back) + .01f * ramp(.6f, .75f, back);
    return above - line +
           .009f * ramp(.03f, .2f, back) * blotches(v3_mul(at->place, V3(.4f, 1, .7f)), .017f, self->seed);
}

static paint hide(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    paint skin = {v3_lerp(tone[FLANK], tone[BACK], ramp(-.1f, .85f, at->normal.y + .1f * at->mottle)),
                  FAUNA_SKIN};
    float softness = self->traits.variant.id == SHARK_WHITE ? .0018f : .005f;
    overlay(&skin, tone[BELLY], 0, within(above_white(self, at), softness) * ramp(-.84f, -.8f, at->place.z));
    if (self->knobs[SCARS] > 0) {
        speck bite = nearest_speck(at->place, .06f, self->seed);
        v3 rake = V3(0, .016f * (bite.luck - .2f) / .2f, .016f),
           offset = V3(.3f * bite.offset.x, bite.offset.y, bite.offset.z);
        float scratch = mark_line(offset, v3_scale(rake, -1), rake, .0005f);
        overlay(&skin, tone[BELLY], 0,
                bite.luck < 1.5f * self->knobs[SCARS] ? .16f * within(scratch, .0016f) : 0);
    }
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

static paint fin(const coat *self, const spot *at, fin_kind kind) {
    const swimmer_fin *own = &SHARK_FORMS[self->traits.variant.id].fins[kind];
    const v3 *tone = self->colors;
    fin_spot on = swimmer_on_fin(own, at->place);
    paint skin = hide(self, at);
    float under = kind >= PECTORAL ? ramp(0, -.4f, at->normal.y) : 0;
    overlay(&skin, v3_lerp(v3_lerp(tone[FLANK], tone[BACK], .6f), tone[BELLY], under), 0,
            ramp(.008f, .035f, on.base));

    v3 place = V3(fabsf(at->place.x), at->place.y, at->place.z);
    float tip = v3_distance(place, swimmer_fin_tip(own)) + .002f * at->mottle, ink = self->knobs[TIPS];
    if (self->traits.variant.id == SHARK_WHITE) {
        overlay(&skin, rgb(INK), 0, kind == PECTORAL ? under * within(tip - .045f * ink, .005f) : 0);
        return skin;
    }
    static const float DIPPED[FIN_KINDS] = {.012f, .04f, .018f, .018f, .035f, .018f};
    float black = tip - DIPPED[kind] * ink;
    if (kind == DORSAL)
        black = .168f - .03f * ink - on.flat.up - .25f * (on.flat.back - .4f) + .002f * at->mottle;
    if (kind == CAUDAL)
        black = minf(on.flat.up + .046f, on.edge - .005f + .2f * maxf(.85f - on.flat.back, 0) +
                                             .03f * ramp(.4f, .15f, on.across));
    overlay(&skin, tone[BELLY], 0, (kind == DORSAL ? .8f : .2f) * within(black - .016f, .01f));
    overlay(&skin, rgb(INK), 0, within(black, .002f));
    return skin;
}

paint shark_paint(const coat *self, const spot *at) {
    const swimmer_form *form = &SHARK_FORMS[self->traits.variant.id];
    if (at->tag.id >= TAG_FIRST_OWN)
        return fin(self, at, (fin_kind)(at->tag.id - TAG_FIRST_OWN));
    paint skin = hide(self, at);
    skin.color = v3_scale(skin.color, 1 + .07f * at->mottle);
    gill_slits(self, at, &skin);
    if (-at->place.z < form->head)
        face(form, at, &skin);
    return loft_with_mouth(&form->hull, at, skin, rgb(0xb87678));
}
