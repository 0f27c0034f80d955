/* The fox's coat: rust above and white from lip to chest, with black stockings and ears and a white tag. */
#include "animal/species/fox/fox.h"

enum { MANTLE, FLANK, BIB, SOOT, FACE, TAG_END, TONES };
enum { STOCKINGS, TAG_LENGTH, FROST, CROSS };

static const struct {
    uint32_t tones[TONES];
    float stockings, frost, cross;
} VARIANTS[FOX_VARIANTS] = {
    [FOX_RED] = {{0x784424, 0xa67848, 0xd6cfc2, 0x221e1d, 0x9a6438, 0xd4ccbc}, .15f, .5f, 0},
    [FOX_CROSS] = {{0x54402e, 0xa07644, 0x353130, 0x1e1b1b, 0x6a4c32, 0xe2ded4}, .21f, .8f, 1},
    [FOX_SILVER] = {{0x303033, 0x505054, 0x242325, 0x19181a, 0x48484c, 0xe2e0da}, .23f, 1.3f, .5f},
    [FOX_URBAN] = {{0x664630, 0x8c7254, 0xb0aa9e, 0x2c2624, 0x92643c, 0xbcb2a0}, .1f, .7f, 0},
};

void fox_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    float lightness = draw_factor(dice, .22f);
    float gold = draw_factor(dice, variant == FOX_SILVER ? .02f : .2f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[variant].tones[tone]);
        self->colors[tone] =
            tone == BIB || tone == TAG_END ? own : v3_mul(own, v3_scale(V3(1, gold, gold), lightness));
    }
    self->knobs[STOCKINGS] = VARIANTS[variant].stockings * draw_factor(dice, .35f);
    self->knobs[TAG_LENGTH] = stream_between(dice, .085f, .125f);
    self->knobs[FROST] = VARIANTS[variant].frost * draw_factor(dice, .4f);
    self->knobs[CROSS] = VARIANTS[variant].cross;
    self->eye_colors.iris = v3_scale(rgb(0x9c6828), draw_factor(dice, .25f));
    self->eye_colors.iris_radius = .78f;
    self->eye_colors.pupil = (fauna_vec2){.15f, .46f};
    if (!is_young(who))
        return;
    /* A kit is sandy wool, and its face reddens first. */
    v3 wool = rgb(variant == FOX_RED || variant == FOX_URBAN ? 0xa4825c : 0x463e38);
    self->colors[MANTLE] = v3_lerp(self->colors[MANTLE], wool, .5f);
    self->colors[FLANK] = v3_lerp(self->colors[FLANK], wool, .65f);
    self->colors[FACE] = v3_lerp(self->colors[FACE], wool, .2f);
    self->knobs[FROST] *= .3f;
    self->eye_colors.iris = rgb(0x74603c);
    self->eye_colors.pupil = (fauna_vec2){.26f, .46f};
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = as_left(at->place), n = at->normal;
    float fray = .007f * at->streak + .005f * at->mottle, frost = self->knobs[FROST];
    paint fur = {tone[FLANK], FAUNA_FUR, .2f + .5f * frost};
    overlay(&fur, tone[MANTLE], .3f + .6f * frost,
            .85f * within(.35f - .05f * bump(.12f, .08f, p.z) - p.y + 2 * fray, .06f));
    overlay(&fur, tone[MANTLE], .25f, .8f * within(p.y - .2f + fray, .06f));
    /* Pale-banded guard hairs frost the rump. */
    overlay(&fur, rgb(0x96928c), .5f + frost,
            .3f * frost *
                within(mark_oval(p, V3(.05f, .32f, -.1f), V3(.08f, .06f, .1f + .08f * frost)) + fray, .04f));
    float cross = minf(p.x - .028f, fabsf(p.z - .13f) - .03f);
    darken(&fur, tone[SOOT], .8f, .8f * self->knobs[CROSS] * within(cross + 1.5f * fray, .035f));

    float under = within(n.y + .68f + 14 * fray, .16f) * ramp(.17f, .2f, p.y) * ramp(.05f, .035f, p.x) *
                  ramp(.15f, .11f, p.z) * ramp(.31f, .27f, p.y);
    float bib =
        within(mark_line(p, V3(0, .24f, .215f), V3(0, .35f, .28f), lerp(.028f, .06f, ramp(.24f, .35f, p.y))) +
                   1.5f * fray,
               .02f);
    overlay(&fur, tone[BIB], .1f, maxf(.8f * under, bib));
    /* The stockings reach higher in front, and on the forelegs. */
    float top = self->knobs[STOCKINGS] * (p.z > 0 ? 1.1f : .8f) + .028f * n.z;
    darken(&fur, tone[SOOT], .2f, within(p.y - top + fray, .035f));
    return fur;
}

static paint tail(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    float fray = .012f * at->streak, z = at->place.z;
    paint fur = {v3_lerp(tone[FLANK], tone[MANTLE], ramp(-.5f, .9f, at->normal.y)), FAUNA_FUR,
                 .4f + .4f * self->knobs[FROST]};
    float sooty = .55f * ramp(-.36f, -.56f, z + 2 * fray) + .3f * ramp(-.2f, -.9f, at->normal.y) +
                  .3f * self->knobs[CROSS];
    darken(&fur, tone[SOOT], .8f, minf(.8f * sooty, .8f));
    /* Dark and white hairs mingle where the tag begins. */
    float ragged = .05f * comb_tresses(&fur, self, at, (tresses){{0, -.35f, -1}, .007f, .001f, .9f});
    overlay(&fur, v3_scale(tone[TAG_END], 1 - 4 * ragged), .25f,
            squared(within(z + .665f - self->knobs[TAG_LENGTH] + ragged, .055f)));
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    paint fur = {tone[FACE], FAUNA_FUR, .25f};
    overlay(&fur, tone[SOOT], .1f, ramp(.12f, .36f, on.along + .05f * at->streak));
    overlay(&fur, v3_lerp(tone[FLANK], tone[BIB], .45f), .2f, on.inside);
    darken(&fur, tone[SOOT], .3f,
           .75f * on.inside * ramp(.55f, .1f, fabsf(on.across - .15f) + .15f * at->streak) *
               bump(.38f, .5f, on.along));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    if (at->tag.id == TAG_JAW)
        return (paint){tone[BIB], FAUNA_FUR, .1f};
    v3 p = on_head(self, at->place);
    float fray = .0018f * at->streak, rim = eye_rim_distance(&self->face.eye, at->place);
    paint fur = {tone[FACE], FAUNA_FUR, .3f + .45f * self->knobs[FROST]};
    overlay(&fur, tone[FLANK], .35f, .7f * maxf(within(rim - .007f, .007f), ramp(.04f, 0, p.z)));
    overlay(&fur, tone[MANTLE], .3f, .8f * ramp(.085f, .12f, p.z));
    darken(&fur, tone[SOOT], .3f, .55f * ramp(.128f, .152f, p.z));
    overlay(&fur, v3_lerp(tone[FLANK], tone[BIB], .15f), .8f,
            .6f * within(mark_oval(p, V3(.012f, .042f, .052f), V3(.018f, .014f, .02f)) + fray, .01f));
    darken(&fur, tone[SOOT], .3f, .8f * self->knobs[CROSS] * ramp(.07f, .11f, p.z));

    /* White runs along the lip and widens over the cheek. */
    float white_edge = -.0155f + .009f * bump(.06f, .055f, p.z) - .6f * maxf(.035f - p.z, 0);
    overlay(&fur, tone[BIB], .08f,
            squared(within(p.y - white_edge - .002f + 2 * fray * ramp(.14f, .06f, p.z),
                           lerp(.005f, .012f, ramp(.1f, .04f, p.z)))));
    float tear = minf(mark_line(p, V3(.015f, .011f, .088f), V3(.02f, -.006f, .103f), .0012f),
                      mark_line(p, V3(.021f, -.009f, .106f), V3(.02f, -.014f, .116f), .003f));
    darken(&fur, tone[SOOT], .1f, .6f * within(tear - .001f + .5f * fray, .007f));
    float lip =
        ramp(.35f, .75f, -facing_on_head(self, at).y) * ramp(.082f, .098f, p.z) * ramp(-.018f, -.024f, p.y);
    darken(&fur, self->lips, 0, .7f * lip);
    overlay(&fur, rgb(0x14100e), 0, within(rim - .0012f, .0012f));
    return fur;
}

paint fox_paint(const coat *self, const spot *at) {
    static const caniform_painters PAINTERS = {body, face, ear, tail};
    return caniform_paint(self, at, &PAINTERS);
}
