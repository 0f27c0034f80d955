/* The frog's skin: wet and pebbled, mottled above, barred on the legs and pale below. */
#include "animal/species/frog/frog.h"

enum { BACK, FACE, BLOTCH, BELLY, THROAT, DRUM, TONES };
enum { BLOTCH_SIZE, BLOTCH_COVER, CONTRAST, BAR_SPACING };

/* Softer in its shine than FAUNA_WET, which looks like plastic over a whole body. */
#define MOIST FAUNA_NOSE

static const struct {
    uint32_t tones[TONES], iris;
    float contrast;
} VARIANTS[FROG_VARIANTS] = {
    [FROG_BULL] = {{0x5a572f, 0x5f7236, 0x282315, 0xd6d0b0, 0xccbc6c, 0x54492b}, 0x80602a, .8f},
    [FROG_BULL_PALE] = {{0x827f50, 0x8a9656, 0x454026, 0xdedabf, 0xdfd288, 0x7c7048}, 0xa68840, .8f},
    [FROG_COMMON] = {{0x77623f, 0x846e48, 0x2e2014, 0xd9cba0, 0xd8d2bc, 0x463019}, 0x9c7436, .92f},
};

void frog_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .35f) * (is_young(who) ? 1.25f : 1);
    float warmth = draw_factor(dice, .18f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] = tone > BLOTCH ? own : v3_mul(own, v3_scale(V3(warmth, 1, 1), lightness));
    }
    if (!is_male(who) || is_young(who))
        self->colors[THROAT] = self->colors[BELLY];
    /* A froglet has only a peppering of small dots. */
    self->knobs[BLOTCH_SIZE] = stream_between(dice, .009f, .014f) * (is_young(who) ? .7f : 1);
    self->knobs[BLOTCH_COVER] = stream_between(dice, .26f, .42f) * (is_young(who) ? .6f : 1);
    self->knobs[CONTRAST] = VARIANTS[variant].contrast * stream_between(dice, .8f, 1.05f);
    self->knobs[BAR_SPACING] = stream_between(dice, .012f, .016f);
    self->eye_colors = (eye_colors){.iris = v3_scale(rgb(VARIANTS[variant].iris), draw_factor(dice, .25f)),
                                    .sclera = rgb(0x201a10),
                                    .lid = v3_scale(self->colors[BACK], .65f),
                                    .iris_radius = .93f,
                                    .pupil = {.6f, .36f}};
}

/* Low warts on the back, and a fine grain everywhere that breaks up the wet highlight. */
static void pebble(paint *skin, const coat *self, const spot *at, float wartiness) {
    const float spacing = .0042f, radius = .0017f, grain = .0016f;
    speck wart = nearest_speck(at->place, spacing, self->seed);
    float height = .0006f * wart.luck * wartiness * shown_at(spacing, at->grain);
    float dome = maxf(1 - v3_dot(wart.offset, wart.offset) / squared(radius), 0);
    noise_sample fine = noise_at(v3_scale(at->place, 1 / grain), self->seed);
    float shown = shown_at(1.6f * grain, at->grain);
    skin->lift += height * squared(dome);
    skin->slope =
        v3_step(v3_scale(fine.gradient, .125f * shown), wart.offset, -4 * height * dome / squared(radius));
    skin->color = v3_scale(skin->color, 1 + .34f * shown * fine.value + 500 * height * dome);
}

static float blotched(const coat *self, const spot *at, float ragged) {
    float size = self->knobs[BLOTCH_SIZE];
    speck blot = nearest_speck(at->place, size, ~self->seed);
    float radius = size * self->knobs[BLOTCH_COVER] * (.5f + .8f * blot.luck);
    return within(v3_length(blot.offset) - radius + .002f * ragged, .0008f);
}

static paint limb(const coat *self, const spot *at, float along, float ragged) {
    const v3 *tone = self->colors;
    float spacing = self->knobs[BAR_SPACING];
    paint skin = {v3_scale(tone[BACK], 1.15f - .3f * ragged), .surface = MOIST};
    float bar =
        within(mark_stripes(along + .003f * at->mottle, spacing, .38f * spacing) + .0032f * ragged, .0009f);
    overlay(&skin, tone[BLOTCH], 0, self->knobs[CONTRAST] * bar);
    overlay(&skin, tone[BLOTCH], 0, .5f * ramp(.25f, .6f, -ragged));
    overlay(&skin, tone[BELLY], 0, .75f * ramp(-.4f, -.9f, at->normal.y + .25f * ragged));
    pebble(&skin, self, at, .6f);
    return skin;
}

static paint digits(const coat *self, const spot *at, float ragged) {
    const v3 *tone = self->colors;
    paint skin = {v3_lerp(tone[BACK], tone[BELLY], lerp(.3f, .07f, ramp(0, .9f, at->normal.y))),
                  .surface = MOIST};
    overlay(&skin, tone[BLOTCH], 0, .7f * self->knobs[CONTRAST] * ramp(.05f, .4f, ragged));
    return skin;
}

/* Returns how much of the spot it covers. */
static float eardrum(paint *skin, const coat *self, const spot *at) {
    const ear_shape *ear = &self->face.ear;
    v3 p = basis_project(&ear->axes, v3_sub(as_left(at->place), ear->root));
    float out = sqrtf(squared(p.x) + squared(p.y)) / (ear->width / 2) + 2 * ramp(.006f, .01f, fabsf(p.z));
    float drum = ramp(1.02f, .92f, out);
    overlay(skin, self->colors[DRUM], 0, drum);
    overlay(skin, self->colors[FACE], 0, .4f * ramp(.5f, .1f, out));
    overlay(skin, self->colors[BLOTCH], 0, .8f * bump(.93f, .14f, out));
    skin->lift = .0003f * bump(1.08f, .2f, out) - .0005f * drum;
    return drum;
}

/* The common frog's dark mask runs from the nostril, through the eye and over the drum. */
static void mask(paint *skin, const coat *self, v3 p, float ragged) {
    v3 side = V3(0, p.y, p.z);
    float temple = minf(mark_line(side, V3(0, .0035f, .017f), V3(0, .001f, .009f), .0062f),
                        mark_line(side, V3(0, 0, .008f), V3(0, -.007f, -.003f), .003f));
    float snout = mark_line(side, V3(0, .006f, .032f), V3(0, .0005f, .053f), .0017f);
    overlay(skin, v3_scale(self->colors[DRUM], .6f), 0,
            within(minf(temple, snout) + .0005f * ragged, .0007f) * ramp(.003f, .006f, p.x));
}

static paint body(const coat *self, const spot *at, float ragged) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    float face = ramp(-.015f, .03f, p.z + .012f * at->mottle), lip = face * ramp(.008f, -.002f, p.y);
    paint skin = {v3_lerp(tone[BACK], tone[FACE], face * lerp(.4f, 1, lip)), .surface = MOIST};
    skin.color = v3_scale(skin.color, 1 + .22f * ragged);
    float marbling = ramp(0, .45f, blotches(at->place, .007f, ~self->seed) + .4f * ragged);
    overlay(&skin, tone[BLOTCH], 0,
            self->knobs[CONTRAST] * maxf(blotched(self, at, ragged), .62f * marbling) *
                (1 - .25f * face - .3f * lip));

    /* The belly's edge runs from the corner of the mouth to the groin, marbled along its length. */
    float edge = minf(.036f + .45f * at->place.z, .052f) - at->place.y;
    float under = ramp(-.003f, .011f, edge + .008f * ragged);
    if (at->tag.id == TAG_JAW) {
        float below_lip = FROG_LIP_LINE - frog_lip_droop(p.z) - p.y;
        under = lerp(under, ramp(.0005f, .0045f, below_lip - .003f * ragged), ramp(-.006f, .014f, p.z));
    }
    overlay(&skin, v3_lerp(tone[BELLY], tone[THROAT], ramp(-.012f, .026f, p.z)), 0, under);
    overlay(&skin, tone[BACK], 0, .6f * under * ramp(.1f, .45f, -ragged) * ramp(-1.1f, -.3f, at->normal.y));
    overlay(&skin, v3_lerp(tone[FACE], tone[BELLY], .22f), 0, .8f * at->mark);

    if (is_common_frog(&self->traits))
        mask(&skin, self, p, ragged);
    float drum = eardrum(&skin, self, at);
    pebble(&skin, self, at, (1 - under) * (1 - drum) * (1 - .35f * face));
    return skin;
}

/* A dark line between the lips, and pink within them. */
static void mouth(paint *skin, const coat *self, const spot *at) {
    v3 p = v3_sub(on_head(self, at->place), FROG_GAPE_CENTER);
    p.y += frog_lip_droop(p.z + FROG_GAPE_CENTER.z);
    float out = sqrtf(squared(p.x / FROG_GAPE_WIDTH) + squared(p.z / FROG_GAPE_LENGTH));
    float ahead = ramp(-.014f, -.009f, p.z);
    float depth = at->tag.id == TAG_JAW ? .005f : lerp(.016f, .006f, ramp(.5f, .9f, out));
    overlay(skin, self->colors[BLOTCH], 0, .8f * ahead * bump(0, .0011f, p.y));
    float inside = ahead * ramp(.9f, .83f, out);
    /* The vocal sac lies within the lips until it swells, and only the mouth's floor faces up. */
    if (at->tag.id == TAG_JAW) {
        overlay(skin, self->colors[THROAT], 0, ramp(.92f, .86f, out) * ramp(-.009f, -.005f, p.y));
        inside *= ramp(.7f, .88f, at->normal.y);
    }
    overlay(skin, rgb(0xc99a8e), 0, inside * ramp(.003f, .0015f, p.y) * within(-p.y - depth, .001f));
}

paint frog_paint(const coat *self, const spot *at) {
    float ragged = blotches(at->place, .0042f, self->seed);
    paint skin;
    switch (at->tag.id) {
    case TAG_FROG_THIGH:
        skin = limb(self, at, fabsf(at->place.x), ragged);
        break;
    case TAG_FROG_SHANK:
        skin = limb(self, at, at->place.z, ragged);
        break;
    case TAG_FROG_ARM:
        skin = limb(self, at, at->place.y - .7f * at->place.z, ragged);
        break;
    case TAG_FOOT:
        skin = digits(self, at, ragged);
        break;
    case TAG_FROG_WEB:
        skin = (paint){v3_scale(v3_lerp(self->colors[BACK], self->colors[DRUM], .5f), .7f + .4f * ragged),
                       .surface = MOIST};
        break;
    default:
        skin = body(self, at, ragged);
        mouth(&skin, self, at);
    }
    skin.color = v3_scale(skin.color, 1 + .12f * at->mottle);
    return skin;
}
