/* The deer's coat: red in summer and grizzled grey in winter, with white on the belly, throat, muzzle and
 * under the tail, and a fawn's rows of spots. */
#include "animal/species/deer/deer.h"

enum { BACK, FLANK, LEGS, FACE, WHITE, TONES, ANTLER = TONES };
enum { GRIZZLE, BIB };

static const uint32_t BLACK = 0x1c1917;
static const uint32_t VARIANTS[DEER_VARIANTS][TONES] = {
    [DEER_SUMMER] = {0x69472e, 0x8e6848, 0xa08362, 0x86705a, 0xe2dccf},
    [DEER_WINTER] = {0x4c4339, 0x776a5a, 0x8c775c, 0x756b60, 0xe2ded5},
};

static bool is_fawn(const coat *self) {
    return self->traits.age.id == FAUNA_JUVENILE.id;
}

void deer_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    bool winter = who->traits.variant.id == DEER_WINTER;
    float lightness = draw_factor(dice, .22f), warmth = draw_factor(dice, .1f);
    for (size_t tone = 0; tone < TONES; tone++) {
        v3 own = rgb(VARIANTS[who->traits.variant.id][tone]);
        if (is_young(who))
            own = v3_lerp(own, rgb(VARIANTS[DEER_SUMMER][tone]), .6f);
        self->colors[tone] = tone == WHITE ? own : tinted(own, warmth, lightness);
    }
    self->colors[ANTLER] = v3_scale(rgb(0x7a6044), draw_factor(dice, .35f));
    self->knobs[GRIZZLE] = winter && !is_young(who) ? .75f : .38f;
    self->knobs[BIB] = draw_factor(dice, .3f);
    self->eye_colors.iris = rgb(0x22150c);
    self->eye_colors.sclera = rgb(0x1c1410);
    self->eye_colors.iris_radius = .85f;
    self->eye_colors.pupil = (fauna_vec2){.52f, .26f};
}

/* A row down each side of the spine, and a scatter below. */
static float fawn_spots(const coat *self, const spot *at, v3 p) {
    float row = sqrtf(squared(mark_stripes(p.z, .05f, 0) * .6f) + squared(p.x - .026f)) - .008f;
    speck near =
        nearest_speck(V3(copysignf(1, at->place.x), p.y + .6f * (.14f - p.x), .72f * p.z), .052f, self->seed);
    float scatter = sqrtf(squared(near.offset.y) + squared(near.offset.z)) - lerp(.007f, .012f, near.luck);
    float spots = p.x < .045f ? row + maxf(.8f - p.y, 0) : scatter;
    return within(spots + .002f * at->streak, .003f) * ramp(.62f, .68f, p.y) * ramp(.42f, .34f, p.z);
}

static float throat_patch(const coat *self, const spot *at, v3 p) {
    float size = self->knobs[BIB];
    return within(mark_oval(p, V3(0, 1.005f, .64f), V3(.062f, .055f * size, .075f)) + .005f * at->streak,
                  .012f);
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = as_left(at->place), n = at->normal;
    float fray = .006f * at->streak + .008f * at->mottle, inward = facing_midline(at->place, n);
    paint fur = {tone[FLANK], FAUNA_FUR, 1};
    overlay(&fur, tone[LEGS], .5f, within(p.y - .56f + fray, .16f));
    overlay(&fur, tone[BACK], 1.1f, .85f * ramp(.15f, 1, n.y + 6 * fray) * ramp(.7f, .82f, p.y));
    overlay(&fur, tone[FACE], 1, .6f * ramp(.85f, 1.1f, p.y) * ramp(.35f, .45f, p.z));
    overlay(&fur, tone[BACK], .6f, .5f * ramp(.3f, .95f, n.z) * bump(.2f, .3f, p.y));
    if (is_fawn(self))
        overlay(&fur, tone[WHITE], .2f, .9f * fawn_spots(self, at, p));

    float belly = within(n.y + .66f + 10 * fray, .16f) * bump(.58f, .2f, p.y) * ramp(.36f, .26f, p.z);
    float inside = ramp(.25f, .7f, inward) * ramp(.72f, .62f, p.y) * ramp(.25f, .48f, p.y);
    float rump = within(mark_oval(p, V3(0, .69f, -.52f), V3(.064f, .17f, .11f)) + fray, .012f);
    overlay(&fur, tone[WHITE], .2f, maxf(maxf(belly, inside), maxf(rump, throat_patch(self, at, p))));
    float tarsal_gland =
        within(mark_oval(p, V3(.048f, .375f, -.485f), V3(.014f, .026f, .02f)) + .3f * fray, .008f);
    overlay(&fur, v3_scale(tone[BACK], .6f), .5f, tarsal_gland);
    return fur;
}

static paint tail(const coat *self, const spot *at) {
    paint fur = {self->colors[FLANK], FAUNA_FUR, 1};
    overlay(&fur, v3_scale(self->colors[BACK], .6f), 1, ramp(.85f, .66f, at->place.y));
    float top = .6f * at->normal.y - at->normal.z + .15f * at->streak;
    overlay(&fur, self->colors[WHITE], .2f, ramp(.62f, .35f, top) * ramp(.88f, .83f, at->place.y));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    float fray = .002f * at->streak + .001f * at->mottle, rim = eye_rim_distance(&self->face.eye, at->place);
    paint fur = {v3_lerp(tone[FACE], tone[FLANK], is_fawn(self) ? .7f : .25f), FAUNA_FUR, 1};
    overlay(&fur, tone[BACK], 1.2f,
            .9f * within(mark_oval(p, V3(0, .055f, .075f), V3(.036f, .035f, .06f)) + fray, .015f));
    overlay(&fur, v3_scale(tone[BACK], .7f), 1,
            .7f * within(mark_line(p, V3(0, .04f, .15f), V3(0, .02f, .23f), .012f), .014f));
    overlay(&fur, tone[WHITE], .3f, .3f * within(rim - .008f + fray, .007f));
    overlay(&fur, tone[WHITE], .2f,
            .7f * within(fabsf(p.z - .229f) - .006f + fray, .008f) * ramp(.022f, .006f, p.y));
    float under = within(p.y + .074f - .042f * ramp(.11f, .21f, p.z) + fray, .011f);
    float lips = ramp(.225f, .24f, p.z) * ramp(-.012f, -.022f, p.y);
    overlay(&fur, tone[WHITE], .2f, maxf(maxf(under, lips), throat_patch(self, at, at->place)));
    overlay(&fur, rgb(BLACK), .2f,
            .93f *
                within(mark_line(p, V3(.022f, -.008f, .249f), V3(.021f, -.036f, .24f), .005f) + fray, .006f));
    float preorbital_gland = mark_line(p, V3(.04f, .013f, .128f), V3(.034f, .008f, .146f), .002f);
    overlay(&fur, rgb(BLACK), 0, within(minf(rim - .002f, preorbital_gland), .002f));
    return grazer_mouth(self, at, fur);
}

static paint ear(const coat *self, const spot *at) {
    ear_spot on = on_ear(self, at);
    paint fur = {self->colors[FACE], FAUNA_FUR, 1};
    overlay(&fur, rgb(BLACK), .4f, .8f * ramp(.6f, 1, on.along));
    overlay(&fur, self->colors[WHITE], .6f, .8f * on.inside * ramp(.05f, .3f, on.along));
    return with_bare_ear(self, at, fur, rgb(0x54463f));
}

/* Stained and pearled at the base, and rubbed to ivory at the tips. */
static paint antler(const coat *self, const spot *at) {
    float height = v3_length(on_head(self, at->place)), worn = ramp(.1f, .42f, height + .05f * at->mark);
    noise_sample pearls = noise_at(v3_mul(at->place, V3(190, 70, 190)), self->seed);
    v3 color = v3_lerp(self->colors[ANTLER], rgb(0xd6c8aa), worn);
    return (paint){v3_scale(color, 1 + .25f * (1 - worn) * pearls.value), FAUNA_SKIN,
                   .slope = v3_scale(pearls.gradient, .35f * (1 - worn) * shown_at(.008f, at->grain))};
}

paint deer_paint(const coat *self, const spot *at) {
    paint fur;
    switch (at->tag.id) {
    case TAG_HOOF:
        return paint_hoof(at, rgb(0x272321));
    case TAG_HORN:
        return antler(self, at);
    case TAG_HEAD:
    case TAG_JAW:
        fur = face(self, at);
        break;
    case TAG_EAR:
        fur = ear(self, at);
        break;
    case TAG_TAIL:
        fur = tail(self, at);
        break;
    default:
        fur = body(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .07f * at->mottle);
    fur.grizzle *= self->knobs[GRIZZLE];
    return fur;
}
