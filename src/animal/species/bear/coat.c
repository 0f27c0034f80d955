/* The bear's coat: darkest on the legs, with pale tips over the hump, back and face. */
#include "animal/species/bear/bear.h"

enum { LEGS, WOOL, TIPS, MUZZLE, BLAZE };
enum { FROST, COLLAR, CHEST_BLAZE };

static const struct {
    uint32_t tones[BLAZE], claw;
    float frost;
} VARIANTS[BEAR_VARIANTS] = {
    [BEAR_EURASIAN] = {{0x261d18, 0x433124, 0x6e543c, 0x745c44}, 0x3c342c, .4f},
    [BEAR_GRIZZLY] = {{0x2c2019, 0x523a28, 0x8c7254, 0x80664c}, 0x6a5c48, .8f},
    [BEAR_COASTAL] = {{0x3c2a1e, 0x67472f, 0x8c6a48, 0x86694c}, 0x54483c, .35f},
    [BEAR_BLACK] = {{0x19181a, 0x1e1c1e, 0x2a2728, 0x766048}, 0x2b2724, .3f},
};

void bear_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    bool black = variant == BEAR_BLACK;
    float lightness = draw_factor(dice, black ? .15f : .45f);
    float redness = draw_factor(dice, .12f);
    for (size_t tone = 0; tone < BLAZE; tone++)
        self->colors[tone] = tinted(rgb(VARIANTS[variant].tones[tone]), redness, lightness);
    self->colors[BLAZE] = rgb(0xcdb892);
    self->knobs[FROST] = VARIANTS[variant].frost * draw_factor(dice, .3f);
    /* Many brown cubs wear a pale collar, and some black bears a blaze for life. */
    float luck = stream_between(dice, 0, 1);
    self->knobs[COLLAR] = is_young(who) && !black ? ramp(0, .8f, luck) : 0;
    self->knobs[CHEST_BLAZE] = black && luck < .35f ? 1 : 0;
    self->claw = rgb(VARIANTS[variant].claw);
    self->eye_colors.iris = rgb(0x452a16);
    self->eye_colors.iris_radius = .78f;
    self->eye_colors.pupil = (fauna_vec2){.36f, .36f};
}

/* Horn is dark where it leaves the fur, and wears paler toward the tip. */
static paint claw(const coat *self, const spot *at) {
    return (paint){v3_lerp(v3_scale(self->colors[LEGS], .7f), self->claw, ramp(.04f, .012f, at->place.y)),
                   .surface = FAUNA_SKIN};
}

static paint body(const coat *self, const spot *at) {
    if (at->tag.id == TAG_HOOF)
        return claw(self, at);
    const v3 *tone = self->colors;
    v3 p = as_left(at->place);
    float fray = .035f * at->streak + .035f * at->mottle, frost = self->knobs[FROST];
    paint fur = {tone[LEGS], FAUNA_FUR, .5f};
    overlay(&fur, tone[WOOL], .65f, ramp(.25f, .68f, p.y + fray));
    overlay(&fur, tone[WOOL], .5f, .3f * at->mark * ramp(.2f, .9f, at->normal.y));
    /* The pale tips reach down in a girth behind the shoulder. */
    float mantle =
        ramp(.6f, 1, p.y + .2f * bump(.08f, .2f, p.z) + 2 * fray) * lerp(.55f, 1, ramp(-.5f, .1f, p.z));
    overlay(&fur, tone[TIPS], .75f + .6f * frost, mantle * lerp(.5f, 1, frost));
    float collar = fabsf(p.z - .42f + .4f * (p.y - .7f)) - .03f;
    overlay(&fur, tone[BLAZE], .3f,
            .4f * self->knobs[COLLAR] * within(collar + fray, .035f) * bump(.68f, .26f, p.y));
    float blaze = mark_line(p, V3(0, .48f, .44f), V3(.07f, .56f, .47f), .028f);
    overlay(&fur, tone[BLAZE], .2f, self->knobs[CHEST_BLAZE] * within(blaze + .3f * fray, .012f));
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    ear_spot on = on_ear(self, at);
    paint fur = {v3_lerp(self->colors[WOOL], self->colors[TIPS], .2f + .2f * ramp(.4f, 1, on.along)),
                 FAUNA_FUR, .5f};
    overlay(&fur, self->colors[LEGS], .3f, .8f * on.inside * ramp(.9f, .5f, on.along));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    float fray = .008f * at->streak + .004f * at->mottle, rim = eye_rim_distance(&self->face.eye, at->place);
    paint fur = {tone[WOOL], FAUNA_FUR, .7f};
    overlay(&fur, tone[TIPS], 1, .55f * ramp(-.07f, .1f, p.y + 4 * fray));
    overlay(&fur, tone[MUZZLE], .5f, ramp(.215f, .285f, p.z + fray) * (at->tag.id == TAG_JAW ? .55f : 1));
    darken(&fur, tone[WOOL], .45f,
           .6f * maxf(ramp(.29f, .35f, p.z),
                      ramp(.03f, .005f, p.x) * ramp(-.01f, .01f, p.y) * ramp(.18f, .25f, p.z)));
    darken(&fur, tone[LEGS], .4f,
           .7f * maxf(within(rim - .014f + fray, .022f), ramp(.315f, .36f, p.z + fray)));
    return fur;
}

paint bear_paint(const coat *self, const spot *at) {
    static const caniform_painters PAINTERS = {body, face, ear, body};
    return caniform_paint(self, at, &PAINTERS);
}
