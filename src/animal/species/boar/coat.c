/* The boar's coat: grizzled bristles with black legs, ears and snout and frosted cheeks. A yearling is red,
 * and a piglet is striped from end to end. */
#include "animal/species/boar/boar.h"

enum { GROUND, POINTS, FROST, TONES };
enum { GRIZZLE, FROSTING, STRIPE_SPACING };

static const uint32_t TONES_OF[BOAR_VARIANTS][TONES] = {
    [BOAR_ADULT] = {0x4f4236, 0x211d1c, 0x9c9282},
    [BOAR_YEARLING] = {0x6e4f36, 0x30241e, 0xa58b6a},
    [BOAR_PIGLET] = {0x7c5a3e, 0x46321f, 0xbda37a},
};

void boar_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(TONES_OF[who->traits.variant.id][tone]);
    float lightness = draw_factor(dice, .4f), warmth = draw_factor(dice, .2f);
    self->colors[GROUND] = tinted(self->colors[GROUND], warmth, lightness);
    self->knobs[GRIZZLE] = is_young(who) ? .6f : 1.2f;
    self->knobs[FROSTING] = stream_between(dice, .35f, .8f);
    self->knobs[STRIPE_SPACING] = .43f * draw_factor(dice, .15f);
    self->nose = rgb(0x362f2e);
    self->eye_colors.iris = v3_scale(rgb(0x54361c), draw_factor(dice, .3f));
    self->eye_colors.iris_radius = .74f;
    self->eye_colors.pupil = (fauna_vec2){.34f, .3f};
}

/* They are spaced by the angle round the trunk, so that they draw together toward the tail. */
static void stripes(const coat *self, const spot *at, paint *fur) {
    v3 p = at->place, round = v3_unit(V3(fabsf(p.x), p.y - .46f - .05f * p.z, 0));
    float from_spine = v3_distance(round, UP) * (1 + .12f * (1 - round.y)),
          spacing = self->knobs[STRIPE_SPACING];
    float edge = mark_stripes(from_spine - spacing / 2 + .04f * at->mottle + .05f * at->streak, spacing,
                              .36f * spacing);
    float reach = ramp(.44f, .24f, p.z) * ramp(.33f, .43f, p.y) * ramp(-.46f, -.34f, p.z);
    overlay(fur, self->colors[POINTS], .3f, .6f * reach * ramp(-.3f, .5f, round.y));
    overlay(fur, self->colors[FROST], .25f, reach * within(edge, .045f));
}

static void face(const coat *self, const spot *at, paint *fur) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    float fray = .012f * at->streak;
    float whiskers = mark_line(p, V3(.05f, -.02f, .22f), V3(.1f, -.09f, .06f), .028f);
    overlay(fur, tone[FROST], .9f, self->knobs[FROSTING] * within(whiskers + fray, .03f));
    overlay(fur, tone[FROST], 1, .4f * self->knobs[FROSTING] * bump(.17f, .13f, p.z));
    overlay(fur, tone[POINTS], .4f, .85f * ramp(.22f, .32f, p.z + fray));
    overlay(fur, tone[POINTS], .3f,
            .8f * within(eye_rim_distance(&self->face.eye, at->place) - .005f, .008f));
}

paint boar_paint(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    bool young = self->traits.variant.id == BOAR_PIGLET;
    paint fur = {v3_scale(tone[GROUND], 1 + .16f * at->mottle), FAUNA_FUR, 1};
    overlay(&fur, tone[POINTS], .4f,
            (young ? .5f : .92f) * within(at->place.y - .3f + .03f * at->streak, .14f));
    switch (at->tag.id) {
    case TAG_HOOF:
        return paint_hoof(at, rgb(0x292422));
    case TAG_UDDER:
        return (paint){.color = self->nose, .surface = FAUNA_SKIN};
    case TAG_HEAD:
    case TAG_JAW:
        face(self, at, &fur);
        fur = with_mouth(self, at, fur);
        break;
    case TAG_MANE:
        overlay(&fur, tone[POINTS], 1.1f, .6f);
        break;
    case TAG_EAR:
    case TAG_TAIL:
        overlay(&fur, tone[POINTS], .9f, .7f);
        break;
    default:
        if (young)
            stripes(self, at, &fur);
    }
    fur.grizzle *= self->knobs[GRIZZLE];
    return fur;
}
