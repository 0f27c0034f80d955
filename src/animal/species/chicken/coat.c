/* The chicken's plumage, breed by breed, and the chick's down. */
#include "animal/species/chicken/chicken.h"

enum { BODY, HACKLE, SHOULDER, TAIL, PATTERN, SHANK, BILL, TONES, FLESH = TONES };
enum { SPACING };
enum { HEN, ROOSTER, CHICK, STAGES };

/* A chick's pattern is the colour of its underside. */
static const uint32_t PLUMAGES[CHICKEN_VARIANTS][STAGES][TONES] = {
    [CHICKEN_RED] = {{0x844a2a, 0x9a5e30, 0x723c24, 0x33241c, 0xb98450, 0xbfa468, 0xa88c5a},
                     {0x33211b, 0xbc8448, 0x652d1c, 0x181e1d, 0x84502a, 0xb89a5c, 0xa88c5a},
                     {0xc88e4c, 0xcf9a56, 0xc08648, 0xc88e4c, 0xe0c388, 0xdcae68, 0xcfa06a}},
    [CHICKEN_LEGHORN] = {{0xdfdbd0, 0xe0dac8, 0xdfdbd0, 0xdad7ce, 0xe4e1d8, 0xd0b464, 0xdcb858},
                         {0xdfdbd0, 0xe2d9bc, 0xe0dac8, 0xdad8d2, 0xe4e1d8, 0xd0b464, 0xdcb858},
                         {0xe2c26a, 0xe4c670, 0xe2c672, 0xe2c26a, 0xe6d69e, 0xe2aa62, 0xe0ac74}},
    [CHICKEN_AUSTRALORP] = {{0x1b1c1e, 0x1c2322, 0x1b2321, 0x19211e, 0x202c2a, 0x3c3e44, 0x2e2c2c},
                            {0x1a1b1d, 0x1b2a26, 0x1a2a25, 0x172820, 0x202c2a, 0x3c3e44, 0x2e2c2c},
                            {0x242224, 0x242224, 0x2c2a2a, 0x242224, 0xd8d0a8, 0x60544c, 0x4a423c}},
    [CHICKEN_BARRED] = {{0x252528, 0x2a2a2c, 0x252528, 0x222225, 0xb9b7b2, 0xc8b06c, 0xcdaa5c},
                        {0x333336, 0x404042, 0x333336, 0x2a2a2d, 0xcfcdc6, 0xc8b06c, 0xcdaa5c},
                        {0x343234, 0x302e30, 0x464442, 0x343234, 0xc4c0ac, 0xa88c58, 0x8c7654}},
    [CHICKEN_BUFF] = {{0xcb9a56, 0xc88c40, 0xc8944c, 0xb8823e, 0xdcb87c, 0xd8bca8, 0xd8bc9c},
                      {0xc8924a, 0xd08c34, 0xbc762c, 0xa86c2c, 0xd8ac68, 0xd8bca8, 0xd8bc9c},
                      {0xe2bc70, 0xe4c076, 0xdeb468, 0xe2bc70, 0xe9d6a0, 0xe0b498, 0xe0b898}},
    [CHICKEN_SPECKLED] = {{0x5e2c1a, 0x6c341c, 0x5a2a1a, 0x2a201c, 0xe0dbd0, 0xd4bcac, 0xc8b090},
                          {0x45221a, 0x92401c, 0x6a2816, 0x18221e, 0xe0dbd0, 0xd4bcac, 0xc8b090},
                          {0x8a5a34, 0xa87846, 0x7a4e2e, 0x8a5a34, 0xe0cea2, 0xdcb498, 0xc8a480}},
};

void chicken_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int breed = who->traits.variant.id, stage = is_young(who) ? CHICK : is_male(who) ? ROOSTER : HEN;
    float range = breed == CHICKEN_LEGHORN ? .2f : 1;
    float lightness = draw_factor(dice, .28f * range), warmth = draw_factor(dice, .1f * range);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(PLUMAGES[breed][stage][tone]);
        self->colors[tone] = tone >= PATTERN ? own : v3_mul(own, v3_scale(V3(1, warmth, warmth), lightness));
    }
    self->colors[FLESH] =
        v3_lerp(rgb(0x9a2f2c), rgb(0xae524c), stream_between(dice, 0, stage == HEN ? 1 : .3f));
    self->knobs[SPACING] = draw_factor(dice, .2f);
    self->lips = rgb(0xb87070);
    self->claw = v3_lerp(self->colors[SHANK], rgb(0xb8ac94), .6f);
    self->eye_colors.iris = rgb(stage == CHICK || breed == CHICKEN_AUSTRALORP ? 0x2c1c14 : 0xb4601e);
    self->eye_colors.lid = stage == CHICK ? rgb(0x4a3828) : v3_scale(self->colors[FLESH], .6f);
    self->eye_colors.iris_radius = .8f;
    self->eye_colors.pupil = (fauna_vec2){.36f, .36f};
}

static paint flesh(const coat *self, const spot *at, v3 color) {
    noise_sample pebble = noise_at(v3_scale(at->place, 520), self->seed);
    float shown = shown_at(.003f, at->grain);
    noise_sample fold = noise_at(v3_mul(at->place, V3(90, 60, 170)), self->seed);
    color =
        v3_lerp(color, v3_mul(color, V3(.55f, .7f, .85f)), ramp(.5f, -.6f, fold.value + .4f * at->mottle));
    return (paint){v3_scale(color, 1 + .22f * shown * pebble.value), FAUNA_SKIN, .lift = .0007f * fold.value,
                   .slope = v3_step(v3_scale(pebble.gradient, .17f * shown), fold.gradient, .2f)};
}

static paint down(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    bool wing = at->tag.id == TAG_WING || at->tag.id >= TAG_FLIGHT_FEATHER;
    v3 color = tone[wing ? SHOULDER : at->tag.id == TAG_HEAD ? HACKLE : BODY];
    if (self->traits.variant.id == CHICKEN_SPECKLED) /* striped like a chipmunk */
        color = v3_scale(color,
                         1 - .7f * ramp(.4f, .7f, at->normal.y) *
                                 within(mark_stripes(at->place.x + .003f * at->streak, .045f, .022f), .005f));
    float pale = wing ? 0 : ramp(0, .7f, .7f * at->normal.z - at->normal.y + .2f * at->streak);
    if (self->traits.variant.id == CHICKEN_BARRED) /* a spot on the crown */
        pale += within(mark_oval(at->place, V3(0, .305f, .04f), V3(.018f, .03f, .024f)) + .004f * at->streak,
                       .005f);
    return (paint){v3_lerp(color, tone[PATTERN], minf(pale, 1)), FAUNA_FEATHER, .26f};
}

/* Black feathers flash beetle green, with violet at the edge of the flash. Paler ones only shine. */
static v3 glossed(v3 color, float flash) {
    v3 green = v3_lerp(rgb(0x232433), rgb(0x2a443b), ramp(.3f, .75f, flash));
    return v3_lerp(v3_scale(color, lerp(.8f, 1.05f, flash)), green,
                   ramp(.04f, .02f, color.x) * ramp(.1f, .9f, flash));
}

/* The two vanes catch the light differently. */
static v3 sickle_color(const coat *self, const spot *at, const plume *on) {
    float barbs = chicken_barbs(on, at);
    float flash = bump(.3f + .45f * on->luck, .5f, on->along) * lerp(.5f, 1, ramp(-.15f, .15f, on->across));
    v3 color = glossed(self->colors[TAIL], clampf(flash * (.6f + .4f * on->luck) + .3f * barbs, 0, 1));
    return v3_scale(color,
                    1 + (color.x < .04f ? .45f : .12f) * barbs - .4f * on->shown * ramp(.22f, .05f, on->rim));
}

static v3 ground_color(const coat *self, const spot *at, const plume *on) {
    const v3 *tone = self->colors;
    bool rooster = self->traits.sex.id == FAUNA_MALE.id;
    switch (at->tag.id) {
    case TAG_HEAD:
    case TAG_NECK: {
        float bib = at->tag.id == TAG_NECK ? ramp(.55f, .9f, at->normal.z + .1f * at->streak) : 0;
        return v3_lerp(v3_lerp(tone[HACKLE], tone[SHOULDER], .25f * maxf(at->streak, 0)), tone[BODY],
                       rooster ? 1 : bib);
    }
    case TAG_WING: {
        v3 bow =
            v3_lerp(tone[BODY], tone[SHOULDER], ramp(.15f, .6f, on->from_wrist + .4f * (on->luck - .5f)));
        float bar = rooster ? ramp(.9f, 1, on->from_wrist - .25f * on->along + .1f * on->luck) : 0;
        return v3_lerp(bow, glossed(tone[TAIL], .7f * on->luck), bar);
    }
    case TAG_COVERT:
        return rooster ? glossed(tone[TAIL], .7f * on->luck) : tone[SHOULDER];
    case TAG_FLIGHT_FEATHER:
        return v3_lerp(v3_lerp(tone[SHOULDER], tone[HACKLE], .25f * on->luck), tone[TAIL],
                       at->mark < SECONDARIES ? .3f + .6f * ramp(.4f, 1, on->along + .2f * at->streak) : .8f);
    case TAG_TAIL:
        return v3_lerp(tone[BODY], tone[TAIL], rooster ? 1 : .3f);
    case TAG_SICKLE:
        return sickle_color(self, at, on);
    case TAG_TAIL_FEATHER:
        return v3_lerp(tone[BODY], tone[TAIL], rooster ? 1 : ramp(.3f, .8f, on->along));
    default: {
        float black = rooster ? on->shown * ramp(.55f, .1f, on->luck + .25f * at->mottle) : 0;
        v3 breast = v3_lerp(tone[BODY], glossed(tone[TAIL], .5f * on->along), .7f * black);
        return v3_lerp(breast, tone[SHOULDER], ramp(.3f, .8f, at->normal.y));
    }
    }
}

/* Bars, spangles or a paler lacing, on each feather. */
static v3 patterned(const coat *self, const spot *at, const plume *on, v3 color) {
    v3 pale = self->colors[PATTERN];
    if (self->traits.variant.id == CHICKEN_BARRED) {
        float spacing = (at->tag.id >= TAG_FLIGHT_FEATHER ? .014f : .0095f) * self->knobs[SPACING];
        float along = on->to_tip + .003f * (on->luck + squared(on->across));
        float bar = within(mark_stripes(along + spacing / 2, spacing, .42f * spacing), .0012f);
        return v3_lerp(color, pale, lerp(.3f, bar, shown_at(.6f * spacing, at->grain)));
    }
    if (at->tag.id == TAG_SICKLE || at->tag.id == TAG_MANE)
        return color;
    if (self->traits.variant.id == CHICKEN_SPECKLED) {
        float tip = on->to_tip + .004f * squared(on->across),
              spangled = ramp(.3f, .4f, on->luck * self->knobs[SPACING]);
        color = v3_lerp(color, rgb(0x191b1a), on->shown * spangled * within(tip - .009f, .001f));
        return v3_lerp(color, pale, lerp(.06f, spangled * within(tip - .0052f, .001f), on->shown));
    }
    bool quilled = at->tag.id >= TAG_FLIGHT_FEATHER;
    return v3_lerp(color, pale, quilled ? 0 : .4f * on->shown * on->luck * ramp(.65f, 1, on->rim));
}

/* Lays a rooster's hackle or saddle over the rest: long, narrow feathers, dark along the shaft. */
static void lay_lances(paint *under, const coat *self, const spot *at) {
    const float length = .03f;
    bool saddle = at->tag.id == TAG_MANE;
    v3 source = saddle ? V3(0, .32f, -.02f) : V3(0, .435f, .118f);
    if (v3_distance(at->place, source) > .22f)
        return;
    plume on = plume_around(source, saddle ? V3(0, .2f, -.075f) : V3(0, .27f, .05f), length, saddle ? 26 : 24,
                            self, at);
    float reach =
        v3_distance(at->place, source) - on.shown * length * (on.along - .5f + .9f * (on.luck - .5f));
    float bib = ramp(.026f, .014f, fabsf(at->place.x) + .005f * at->streak) * ramp(.3f, .6f, at->normal.z) *
                ramp(.41f, .395f, at->place.y);
    float cover = saddle ? 1 : within(reach - .168f + .18f * (at->place.z - .04f), .003f) * (1 - bib);
    v3 color = v3_lerp(self->colors[HACKLE], self->colors[SHOULDER],
                       clampf(.9f * ramp(.16f, .04f, reach) + .8f * on.shown * (.6f - on.luck), 0, 1));
    float stripe =
        on.shown * ramp(.55f, .1f, fabsf(on.across)) * ramp(.06f, .14f, reach) * ramp(1, .6f, on.along);
    spot lance = *at;
    lance.tag = TAG(MANE);
    paint own =
        feathered(&on, patterned(self, &lance, &on, v3_lerp(color, self->colors[BODY], .85f * stripe)), 1);
    overlay(under, own.color, .42f, cover);
    under->lift = lerp(under->lift, .6f * own.lift + (saddle ? 0 : .001f), cover);
    under->slope = v3_lerp(under->slope, own.slope, cover);
}

paint chicken_paint(const coat *self, const spot *at) {
    const bird_design *design = chicken_design(&self->traits);
    switch (at->tag.id) {
    case TAG_BEAK:
    case TAG_JAW:
        return bird_horn(design, self, at, self->colors[BILL]);
    case TAG_FOOT:
        return bird_scales(design, at, self->colors[SHANK]);
    case TAG_WATTLE:
        return flesh(self, at, self->colors[FLESH]);
    case TAG_EARLOBE:
        return flesh(self, at,
                     self->traits.variant.id == CHICKEN_LEGHORN ? rgb(0xe2dfd6) : self->colors[FLESH]);
    default:
        break;
    }
    if (self->traits.age.id == FAUNA_JUVENILE.id)
        return down(self, at);
    plume on = at->tag.id == TAG_SICKLE ? chicken_sickle_at(design, at) : plume_at(design, self, at);
    paint feather = feathered(&on, patterned(self, at, &on, ground_color(self, at, &on)), .8f);
    if (self->traits.sex.id == FAUNA_MALE.id && (is_axial(at->tag) || at->tag.id == TAG_MANE))
        lay_lances(&feather, self, at);
    float face = mark_oval(on_head(self, at->place), V3(.006f, -.005f, .029f), V3(.024f, .018f, .017f));
    return face + .001f * at->streak < 0 ? flesh(self, at, self->colors[FLESH]) : feather;
}
