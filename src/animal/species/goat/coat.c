/* The goat's coat: plain white, the Alpine's bay with black points, piebald, the Nubian's red with frosted
 * ears, or the Boer's white with a red hood. */
#include "animal/species/goat/goat.h"

enum { GROUND, POINTS, WHITE, SKIN, HORN, TONES };
enum { SPREAD, BLAZE };

static const uint32_t TONES_OF[GOAT_VARIANTS][TONES] = {
    [GOAT_SAANEN] = {0xe2dccd, 0xd2c6ab, 0xe6e2d8, 0xcfa094, 0xa8987a},
    [GOAT_ALPINE] = {0x86623f, 0x211c1a, 0xc2ae90, 0x54423d, 0x6a5f50},
    [GOAT_PIED] = {0x282321, 0x1c1a1a, 0xe2ddd0, 0xb08a80, 0x807462},
    [GOAT_NUBIAN] = {0x66432e, 0x261d19, 0xd2c8b8, 0x4a3a36, 0x564c42},
    [GOAT_BOER] = {0x6c452f, 0x5a2e1a, 0xe3ded1, 0x8a655a, 0x6e5f4c},
};

/* Cream, fawn, brown, black and liver. */
static const uint32_t OTHER_GROUNDS[GOAT_VARIANTS] = {0xddd2ba, 0x97805f, 0x694a32, 0x302724, 0x553628};

void goat_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int variant = who->traits.variant.id;
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(TONES_OF[variant][tone]);
    bool other_color = stream_between(dice, 0, 1) < .4f;
    if (other_color)
        self->colors[GROUND] = rgb(OTHER_GROUNDS[variant]);
    float lightness = draw_factor(dice, variant == GOAT_SAANEN ? .05f : .45f);
    self->colors[GROUND] = v3_scale(self->colors[GROUND], lightness);
    self->knobs[SPREAD] = stream_between(dice, -1, 1);
    self->knobs[BLAZE] = stream_between(dice, .008f, .022f);
    self->nose = v3_scale(self->colors[SKIN], variant == GOAT_SAANEN ? .9f : .45f);
    self->lips = v3_scale(self->nose, .5f);
    if (variant == GOAT_SAANEN)
        self->eye_colors.lid = rgb(0x5c4038);
    self->eye_colors.iris = v3_scale(rgb(is_young(who) ? 0x7a5a30 : 0xb4873a), draw_factor(dice, .35f));
    self->eye_colors.iris_radius = .82f;
    self->eye_colors.pupil = (fauna_vec2){.56f, .19f};
}

/* A dark stripe down the spine, a dark belly and dark stockings. */
static float dark_points(const coat *self, const spot *at) {
    v3 p = at->place;
    float fray = .012f * at->streak + .01f * at->mottle;
    float spine =
        within(fabsf(p.x) - .016f + fray, .014f) * ramp(.1f, .5f, at->normal.y - .4f * at->normal.z);
    float stockings = within(p.y - .34f - .05f * self->knobs[SPREAD] - .08f * at->normal.z + 2 * fray, .08f);
    float belly = ramp(-.55f, -.9f, at->normal.y + 8 * fray) * ramp(.62f, .52f, p.y);
    return maxf(spine, maxf(stockings, belly));
}

static float face_stripe(const coat *self, const spot *at) {
    return mark_line(on_head(self, at->place), V3(.04f, .04f, .09f), V3(.025f, -.002f, .205f), .007f);
}

static float blaze(const coat *self, const spot *at) {
    v3 p = on_head(self, at->place);
    return maxf(p.x - self->knobs[BLAZE] * (.6f + .6f * bump(.09f, .1f, p.z)),
                maxf(-.005f - p.y, .04f - p.z));
}

static paint hide(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = at->place, head = on_head(self, p);
    bool on_face = is_face(at->tag), on_ears = at->tag.id == TAG_EAR;
    bool is_buck = self->traits.sex.id == FAUNA_MALE.id && self->traits.age.id == FAUNA_ADULT.id;
    float fray = .006f * at->streak, spread = self->knobs[SPREAD];
    paint fur = {tone[GROUND], FAUNA_FUR, .4f};
    switch (self->traits.variant.id) {
    case GOAT_SAANEN:
        overlay(&fur, tone[POINTS], .15f, .6f * dark_points(self, at));
        fur.grizzle = .1f;
        break;
    case GOAT_ALPINE:
        overlay(&fur, tone[POINTS], .3f,
                on_ears   ? .7f
                : on_face ? .8f * ramp(.05f, .015f, head.x)
                          : dark_points(self, at));
        overlay(&fur, tone[POINTS], .6f,
                on_face || on_ears
                    ? 0
                    : (is_buck ? .85f : .25f) * bump(.3f, .2f + .05f * spread, p.z + 4 * fray));
        overlay(&fur, tone[WHITE], .2f, on_face ? .8f * within(face_stripe(self, at) + fray, .007f) : 0);
        break;
    case GOAT_PIED: {
        float patches = .1f * blotches(p, .3f, self->seed) + .012f + .015f * spread +
                        .25f * minf(p.y - .45f, 0) + .7f * maxf(p.y - .84f, 0);
        overlay(&fur, tone[WHITE], .1f, within(minf(patches, blaze(self, at)) + fray, .004f));
        break;
    }
    case GOAT_NUBIAN:
        overlay(&fur, tone[POINTS], .2f, .85f * dark_points(self, at));
        overlay(&fur, tone[WHITE], .1f,
                within(.05f * (blotches(p, .09f, self->seed) + .8f - .35f * spread) + fray, .004f));
        overlay(&fur, tone[WHITE], 1,
                .5f * (on_ears   ? ramp(.05f, .8f, on_ear(self, at).along + .2f * at->streak)
                       : on_face ? ramp(.19f, .25f, head.z + fray)
                                 : 0));
        break;
    default: {
        float hood = on_ears ? 1 : p.z + p.y - 1.22f - .06f * spread + .04f * at->mottle;
        overlay(&fur, tone[WHITE], .1f, within(minf(hood, blaze(self, at)) + fray, .005f));
    }
    }
    fur.color = v3_scale(fur.color, 1 + .06f * at->mottle);
    return fur;
}

paint goat_paint(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    if (at->tag.id == TAG_HORN)
        return paint_ringed_horn(at, tone[HORN], v3_scale(tone[HORN], .55f));
    if (at->tag.id == TAG_HOOF)
        return paint_hoof(at, v3_scale(tone[HORN], .26f));
    paint fur = hide(self, at);
    switch (at->tag.id) {
    case TAG_HEAD:
    case TAG_JAW:
        return with_caprine_face(self, at, fur);
    case TAG_EAR:
        return with_bare_ear(self, at, fur, tone[SKIN]);
    case TAG_MANE:
        overlay(&fur, tone[POINTS], .9f, .7f + .2f * at->streak);
        break;
    case TAG_UDDER:
        overlay(&fur, v3_lerp(tone[SKIN], rgb(0xc9ab9c), .6f), 0, ramp(.58f, .48f, at->place.y));
        fur.surface = FAUNA_SKIN;
        break;
    default:
        break;
    }
    return fur;
}
