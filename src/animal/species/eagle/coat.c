/* The eagle's plumage: dark brown with worn, paler edges. The bald eagle has a white head and tail, and is
 * mottled until it gets them. The golden has a tawny nape, and while young, white in the wing and tail. */
#include "animal/species/eagle/eagle.h"

enum { BROWN, EDGE, HOOD, WHITE, BILL, CERE, FEET };
enum { MOTTLING, COLLAR };

static bool is_golden(const coat *self) {
    return self->traits.variant.id == EAGLE_GOLDEN;
}

static bool is_immature(const coat *self) {
    return self->traits.age.id == FAUNA_JUVENILE.id;
}

void eagle_dress(coat *self, individual *who) {
    static const struct {
        uint32_t tones[FEET + 1], iris;
    } PLUMAGES[EAGLE_VARIANTS][2] = {
        [EAGLE_BALD] = {{{0x35281f, 0x66533f, 0xd9d4c8, 0xd6d0c2, 0xcfa346, 0xd8b458, 0xc9a550}, 0xe4d488},
                        {{0x392b21, 0x6e5740, 0x45342a, 0xcfc4b0, 0x35312f, 0x77705c, 0xbfa458}, 0x6a4a2a}},
        [EAGLE_GOLDEN] = {{{0x402d1f, 0x7c5f3e, 0xa2763a, 0x5c5044, 0x2c2c30, 0xc9ac54, 0xc4a654}, 0xa8702c},
                          {{0x2e2119, 0x493526, 0xa87432, 0xe0dacc, 0x2c2c30, 0xd2b448, 0xc4aa5c}, 0x5e3c20}},
    };
    stream *dice = &who->coat;
    float lightness = draw_factor(dice, .3f);
    for (size_t tone = 0; tone <= FEET; tone++)
        self->colors[tone] = v3_scale(rgb(PLUMAGES[who->traits.variant.id][is_young(who)].tones[tone]),
                                      tone <= EDGE ? lightness : 1);
    self->knobs[MOTTLING] = stream_between(dice, .25f, .55f);
    self->knobs[COLLAR] = stream_between(dice, -.01f, .01f);
    self->lips = rgb(0xb0706c);
    self->claw = rgb(0x1a1818);
    self->eye_colors.iris = rgb(PLUMAGES[who->traits.variant.id][is_young(who)].iris);
    self->eye_colors.lid = rgb(0x74602f);
    self->eye_colors.iris_radius = .82f;
    self->eye_colors.pupil = (fauna_vec2){.33f, .33f};
}

static paint bill(const coat *self, const spot *at) {
    float along = along_beak(&EAGLE_DESIGN, self, at);
    v3 horn = self->colors[BILL];
    if (is_golden(self))
        horn = v3_lerp(rgb(0x7f8388), horn, ramp(.3f, .7f, along));
    float cere = at->tag.id == TAG_BEAK ? .28f : .05f;
    horn = v3_lerp(horn, self->colors[CERE], within(along - cere, .02f));
    horn = v3_lerp(horn, v3_mul(horn, V3(.72f, .7f, .9f)),
                   ramp(-.3f, .8f, blotches(at->place, .012f, self->seed)));
    return bird_horn(&EAGLE_DESIGN, self, at, v3_scale(horn, 1 - .25f * bump(cere, .03f, along)));
}

static v3 brown(const coat *self, const plume *on, float wear) {
    float edge =
        lerp(.25f, on->luck * ramp(.6f, 1, on->rim), on->shown) + .55f * squared(on->luck) * on->shown;
    return v3_lerp(self->colors[BROWN], self->colors[EDGE], wear * edge);
}

static v3 tail(const coat *self, const spot *at, const plume *on) {
    const v3 *tone = self->colors;
    float ragged = blotches(at->place, .014f, self->seed);
    if (!is_golden(self))
        return is_immature(self) ? v3_lerp(tone[BROWN], tone[WHITE],
                                           .7f * ramp(0, .6f, ragged) * ramp(.88f, .7f, on->along))
                                 : tone[WHITE];
    float bars =
        is_immature(self) ? 1 : within(mark_stripes(on->to_tip + .008f * ragged, .055f, .024f), .006f);
    return v3_lerp(tone[BROWN], tone[WHITE], bars * within(on->along - .72f + .03f * ragged, .03f));
}

static v3 flight_feather(const coat *self, const spot *at, const plume *on) {
    v3 color = v3_scale(brown(self, on, .45f), at->mark < SECONDARIES ? .8f : .55f);
    if (!is_immature(self) || !(on->under || is_golden(self)))
        return color;
    float patch = is_golden(self) ? bump(SECONDARIES + 1, 4, at->mark)
                                  : ramp(0, .7f, blotches(at->place, .03f, self->seed));
    return v3_lerp(color, self->colors[WHITE], patch * ramp(.62f, .5f, on->along));
}

static v3 contour(const coat *self, const spot *at, const plume *on) {
    const v3 *tone = self->colors;
    v3 color = brown(self, on, at->tag.id == TAG_WING || at->tag.id == TAG_COVERT ? 1 : .5f);
    v3 p = at->place, head = on_head(self, p);
    /* The hood ends at the tips of its feathers. */
    float collar = .478f + self->knobs[COLLAR] - .3f * (p.z - .08f) - p.y +
                   on->shown * (.012f * (on->luck - .5f) - .02f * (on->along - .5f));
    float hood = is_axial(at->tag) ? within(collar + .005f * at->streak, .003f) : 0;
    if (is_golden(self))
        return v3_lerp(color, tone[HOOD],
                       hood * ramp(.05f, .005f, head.z - .7f * head.y) * lerp(.45f, 1, on->along));
    if (!is_immature(self))
        return v3_lerp(color, tone[HOOD], at->tag.id == TAG_TAIL ? 1 : hood);
    float flecked =
        ramp(.05f, -.05f, on->luck - self->knobs[MOTTLING] * (1 + at->mottle) * (1 - .6f * at->normal.y));
    color = v3_lerp(color, tone[WHITE], .75f * lerp(.15f, flecked * ramp(1, .5f, on->rim), on->shown));
    return v3_lerp(color, v3_scale(tone[HOOD], 1 + .4f * at->streak), hood);
}

paint eagle_paint(const coat *self, const spot *at) {
    if (at->tag.id == TAG_BEAK || at->tag.id == TAG_JAW)
        return bill(self, at);
    if (at->tag.id == TAG_FOOT)
        return bird_scales(&EAGLE_DESIGN, at, self->colors[FEET]);
    plume on = plume_at(&EAGLE_DESIGN, self, at);
    if (at->tag.id == TAG_TAIL_FEATHER)
        return feathered(&on, tail(self, at, &on), 1);
    if (at->tag.id == TAG_FLIGHT_FEATHER)
        return feathered(&on, flight_feather(self, at, &on), 1);
    if (at->tag.id == TAG_HEAD)
        on.shown *= ramp(.05f, 0, on_head(self, at->place).z);
    return feathered(&on, contour(self, at, &on),
                     at->tag.id == TAG_HEAD || at->tag.id == TAG_NECK ? .5f : .9f);
}
