/* The crow's plumage: black, glossed with violet or green above. The hooded crow wears a grey waistcoat. */
#include "animal/species/crow/crow.h"

enum { BLACK, GLOSS, ASH };
enum { BIB };

void crow_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    bool young = is_young(who);
    float green = stream_between(dice, 0, .5f) + (who->traits.variant.id == CROW_AMERICAN ? 0 : .5f);
    self->colors[BLACK] = v3_scale(rgb(young ? 0x272322 : 0x1b1b1f), draw_factor(dice, .2f));
    self->colors[GLOSS] =
        v3_lerp(v3_lerp(rgb(0x2a2b38), rgb(0x202932), green), self->colors[BLACK], young ? .75f : 0);
    self->colors[ASH] = v3_scale(rgb(young ? 0x857d76 : 0x83817f), draw_factor(dice, .2f));
    self->knobs[BIB] = stream_between(dice, .027f, .036f);
    self->lips = rgb(young ? 0xc0555c : 0x2c2428);
    self->claw = rgb(0x1a191a);
    self->eye_colors.iris = rgb(young ? 0x66798c : 0x33221a);
    self->eye_colors.lid = rgb(0x222226);
    self->eye_colors.iris_radius = .8f;
    self->eye_colors.pupil = (fauna_vec2){.38f, .38f};
}

/* It leaves the hood, a ragged bib, the wings, the thighs and the tail black. */
static float waistcoat(const coat *self, const spot *at, const plume *on) {
    if (self->traits.variant.id != CROW_HOODED || (at->tag.id != TAG_TRUNK && at->tag.id != TAG_NECK))
        return 0;
    float hood = mark_oval(at->place, V3(0, .25f, .1f), V3(.05f, .036f, .047f));
    float bib = mark_line(at->place, V3(0, .23f, .105f), V3(0, .182f, .098f), self->knobs[BIB]);
    return 1 - within(minf(hood, bib + .012f * (on->luck - .5f)) + .003f * at->streak, .002f);
}

static paint bill(const coat *self, const spot *at) {
    float flange =
        self->traits.age.id == FAUNA_JUVENILE.id ? ramp(.02f, -.12f, along_beak(&CROW_DESIGN, self, at)) : 0;
    return bird_horn(&CROW_DESIGN, self, at, v3_lerp(rgb(0x1d1d20), rgb(0xc98a88), flange));
}

paint crow_paint(const coat *self, const spot *at) {
    if (at->tag.id == TAG_BEAK || at->tag.id == TAG_JAW)
        return bill(self, at);
    if (at->tag.id == TAG_FOOT)
        return bird_scales(&CROW_DESIGN, at, rgb(0x232225));
    plume on = plume_at(&CROW_DESIGN, self, at);
    bool wing = at->tag.id == TAG_WING || at->tag.id >= TAG_FLIGHT_FEATHER;
    float upper = ramp(-.3f, .7f, at->normal.y),
          gloss = upper * (.6f + 1.1f * on.luck) * (1 - .6f * on.shown * ramp(.6f, 1, on.rim));
    v3 color = v3_lerp(self->colors[BLACK], self->colors[GLOSS], gloss * (wing ? .9f : .8f));
    color = v3_lerp(color, self->colors[ASH], waistcoat(self, at, &on));
    paint feather = feathered(&on, color, wing ? 1 : at->tag.id == TAG_HEAD ? .3f : .75f);
    feather.grizzle = .36f;
    return feather;
}
