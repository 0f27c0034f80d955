/* The rabbit's coat: agouti with a rufous nape, pale eye rings and a white scut, or one of the fancy's
 * colours and patterns. */
#include "animal/species/rabbit/rabbit.h"

enum { BACK, FLANK, NAPE, BELLY, WHITE, SKIN };
enum { GRIZZLE, AGOUTI, SADDLE, BLAZE, PATCHES };

static const struct {
    uint32_t tones[BELLY + 1], iris;
    float grizzle, agouti; /* the last is how clearly the pale rings and dark ear tips show */
} VARIANTS[RABBIT_VARIANTS] = {
    [RABBIT_WILD] = {{0x66523b, 0x917c60, 0x926c46, 0xd8d1c2}, 0x3a2212, .8f, 1},
    [RABBIT_DOMESTIC] = {{0x4e3c2e, 0x604c3c, 0x604c3c, 0x8a7a70}, 0x34200f, .25f, .15f},
    [RABBIT_AGOUTI_DOMESTIC] = {{0x5c432c, 0x8c6c48, 0xa86834, 0xdcd2be}, 0x3a2212, .9f, .9f},
    [RABBIT_FAWN] = {{0xac804c, 0xc29e70, 0xb8864e, 0xe4dac6}, 0x3a2212, .22f, .55f},
    [RABBIT_BLACK] = {{0x1d1c1f, 0x252428, 0x222124, 0x323136}, 0x2c1a0e, .4f, 0},
    [RABBIT_WHITE] = {{0xe4e0d6, 0xe4e0d6, 0xe4e0d6, 0xe6e2d8}, 0xb04c5c, .04f, 0},
    [RABBIT_DUTCH] = {{0x1f1e22, 0x28272b, 0x28272b, 0x323136}, 0x34200f, .35f, 0},
    [RABBIT_LOP] = {{0x94704c, 0xb99a72, 0xb08050, 0xe0d6c2}, 0x34200f, .3f, .5f},
};

void rabbit_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int variant = who->traits.variant.id;
    bool albino = variant == RABBIT_WHITE;
    float lightness = draw_factor(dice, albino ? .02f : .28f),
          warmth = draw_factor(dice, albino ? .02f : .16f);
    for (size_t tone = BACK; tone < BELLY; tone++)
        self->colors[tone] = tinted(rgb(VARIANTS[variant].tones[tone]), warmth, lightness);
    self->colors[BELLY] = rgb(VARIANTS[variant].tones[BELLY]);
    self->colors[WHITE] = rgb(0xe4e0d6);
    self->colors[SKIN] = v3_lerp(rgb(0xd8a49c), self->colors[BACK],
                                 albino                                               ? 0
                                 : variant == RABBIT_BLACK || variant == RABBIT_DUTCH ? .9f
                                                                                      : .78f);
    self->knobs[GRIZZLE] = VARIANTS[variant].grizzle * (is_young(who) ? .6f : 1);
    self->knobs[AGOUTI] = VARIANTS[variant].agouti;
    self->knobs[SADDLE] = stream_between(dice, -.012f, .012f);
    self->knobs[BLAZE] = stream_between(dice, .8f, 1.2f);
    self->knobs[PATCHES] = stream_between(dice, -.15f, .2f);
    self->eye_colors.iris = rgb(VARIANTS[variant].iris);
    self->eye_colors.iris_radius = .88f;
    self->eye_colors.pupil = albino ? (fauna_vec2){.3f, .34f} : (fauna_vec2){.48f, .52f};
    if (albino)
        self->eye_colors.lid = self->eye_colors.sclera = rgb(0xc08884);
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = at->place, n = at->normal;
    float fray = .005f * at->streak + .004f * at->mottle, inward = facing_midline(p, n);
    paint fur = {tone[FLANK], FAUNA_FUR, .85f};
    overlay(&fur, tone[BACK], 1.25f, within(.11f - p.y + 2 * fray, .055f));
    overlay(&fur, v3_lerp(tone[FLANK], tone[NAPE], .45f), .45f,
            maxf(within(p.y - .035f + fray, .035f), .6f * ramp(.07f, .12f, p.z)));
    overlay(&fur, tone[NAPE], .3f,
            .85f * within(mark_oval(p, V3(0, .168f, .06f), V3(.022f, .03f, .03f)) + fray, .014f));
    float under = within(n.y + .62f + 15 * fray, .28f) * ramp(.08f, .05f, p.y);
    float inside = ramp(.1f, .8f, inward) * ramp(.06f, .04f, p.y);
    overlay(&fur, tone[BELLY], .12f,
            maxf(maxf(under, .45f * inside), .45f * within(p.y - .01f + fray, .014f)));
    return fur;
}

static paint scut(const coat *self, const spot *at) {
    paint fur = {self->colors[BELLY], FAUNA_FUR, .08f};
    overlay(&fur, self->colors[BACK], .7f,
            ramp(0, .7f, at->normal.z + .6f * at->normal.y + .2f * at->streak));
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    paint fur = {v3_lerp(tone[FLANK], tone[BACK], .6f * ramp(0, .4f, on.along)), FAUNA_FUR, .7f};
    overlay(&fur, v3_lerp(tone[FLANK], tone[BELLY], .35f), .2f, ramp(0, .6f, on.inside));
    overlay(&fur, v3_scale(tone[SKIN], lerp(.55f, 1, ramp(.1f, .6f, on.along))), .05f,
            ramp(.6f, 1, on.inside) * ramp(.95f, .55f, fabsf(on.across)));
    overlay(&fur, v3_scale(tone[BACK], .25f), .2f, self->knobs[AGOUTI] * ramp(.88f, 1.02f, on.along));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    float fray = .0015f * at->streak + .001f * at->mottle, agouti = self->knobs[AGOUTI];
    paint fur = {tone[FLANK], FAUNA_FUR, .8f};
    overlay(&fur, v3_lerp(tone[BACK], tone[NAPE], .25f), 1,
            within(p.x - .013f + fray, .012f) * ramp(-.012f, .004f, p.y));
    overlay(&fur, tone[BELLY], .12f, within(p.y + .027f - .009f * ramp(.07f, .095f, p.z) + 2 * fray, .009f));
    float rim = eye_rim_distance(&self->face.eye, at->place);
    overlay(&fur, v3_lerp(tone[BELLY], tone[NAPE], .25f), .2f,
            .8f * agouti * within(rim - .004f + fray, .0028f));
    overlay(&fur, self->eye_colors.lid, 0, within(rim - .001f, .0008f));
    return fur;
}

/* The white of the marked breeds, as a distance. */
static float white_mark(const coat *self, const spot *at) {
    v3 p = at->place, h = on_head(self, p);
    bool on_face = is_face(at->tag);
    float blaze = h.x - .26f * self->knobs[BLAZE] * (h.z - .022f - .7f * minf(h.y, .012f));
    if (at->tag.id == TAG_EAR)
        return 1;
    switch (self->traits.variant.id) {
    case RABBIT_DUTCH: {
        float cheek = maxf(mark_oval(h, V3(.022f, .01f, .033f), V3(.05f, .04f, .043f)), -blaze);
        float hind_foot =
            p.y < .03f && p.z < .02f ? -.055f - p.z : .012f + self->knobs[SADDLE] + .12f * (p.y - .1f) - p.z;
        return maxf(hind_foot, -cheek);
    }
    case RABBIT_DOMESTIC: {
        /* A broken coat keeps its colour along the spine, round the eyes and on the nose. */
        float patches = .02f * (.15f + self->knobs[PATCHES] + blotches(p, .06f, self->seed) +
                                9 * (minf(p.y, .15f) - .11f));
        float eyes = mark_oval(h, V3(.022f, .018f, .03f), V3(.021f, .03f, .038f));
        float butterfly = mark_oval(h, V3(.004f, -.008f, .096f), V3(.016f, .014f, .015f));
        return on_face ? -minf(eyes, butterfly) : minf(patches, .1f * (.075f - p.z));
    }
    default:
        return 1;
    }
}

/* The Y of the nostrils and the split lip. */
static void nose(const coat *self, const spot *at, paint *fur) {
    v3 p = on_head(self, at->place);
    float slit = mark_line(p, V3(0, -.008f, .0975f), V3(.0075f, -.0028f, .0948f), .0011f);
    float split = mark_line(p, V3(0, -.008f, .097f), V3(0, -.021f, .092f), .0007f);
    overlay(fur, self->colors[SKIN], 0, .7f * within(slit - .0012f, .0014f));
    overlay(fur, v3_scale(self->colors[SKIN], .25f), 0, within(minf(slit, split), .0008f));
}

static paint pelt(const coat *self, const spot *at) {
    switch (at->tag.id) {
    case TAG_HEAD:
    case TAG_JAW:
        return face(self, at);
    case TAG_EAR:
        return ear(self, at);
    case TAG_TAIL:
        return scut(self, at);
    default:
        return body(self, at);
    }
}

paint rabbit_paint(const coat *self, const spot *at) {
    if (at->tag.id == TAG_INCISOR)
        return (paint){rgb(0xe8e0cc), FAUNA_KERATIN};
    if (at->tag.id == TAG_WHISKER)
        return (paint){v3_lerp(self->colors[BACK], self->colors[BELLY], .2f), FAUNA_FUR};
    paint fur = pelt(self, at);
    fur.color = v3_scale(fur.color, 1 + (.03f + .08f * self->knobs[GRIZZLE]) * at->mottle);
    fur.grizzle *= self->knobs[GRIZZLE];
    overlay(&fur, self->colors[WHITE], .04f, within(white_mark(self, at) + .0012f * at->streak, .001f));
    if (!is_face(at->tag))
        return fur;
    nose(self, at, &fur);
    return gnawer_mouth(self, at, fur);
}
