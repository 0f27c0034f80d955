/* The cheetah's coat: solid black spots on gold, a black tear line from eye to mouth, and a tail whose spots
 * merge into rings before a white tip. */
#include "animal/species/cheetah/cheetah.h"

enum { GOLD, PALE, BLACK, SMOKE };
enum { SPACING, BOLDNESS, RINGS };

void cheetah_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    bool young = is_young(who);
    v3 gold = v3_lerp(rgb(0xb58e58), rgb(0xbca074), stream_between(dice, 0, 1));
    self->colors[GOLD] = young ? v3_lerp(gold, rgb(0x77664e), .6f) : gold;
    self->colors[PALE] = rgb(young ? 0xd0c2a8 : 0xddd2bc);
    self->colors[BLACK] = rgb(0x1e1a18);
    self->colors[SMOKE] = rgb(0x9c9380);
    self->knobs[SPACING] = .028f * draw_factor(dice, .15f);
    self->knobs[BOLDNESS] = draw_factor(dice, .12f);
    self->knobs[RINGS] = stream_between(dice, .55f, .7f);
    self->eye_colors.iris = v3_scale(rgb(young ? 0x80552a : 0x8f6230), draw_factor(dice, .25f));
    self->eye_colors.iris_radius = .76f;
    self->eye_colors.pupil = (fauna_vec2){.26f, .26f};
}

/* Each speck is dropped onto the skin along the normal, so that spots are round and of much the same size. */
static float spots(const coat *self, const spot *at, float spacing, float radius) {
    speck near = nearest_speck(at->place, spacing, self->seed);
    float own = radius * self->knobs[BOLDNESS] * lerp(.7f, 1.15f, near.luck);
    float edge = maxf(v3_length(v3_across(near.offset, at->normal)) - own, .07f * spacing - near.border);
    return within(edge + .12f * radius * at->streak, maxf(.16f * radius, .4f * at->grain));
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = at->place;
    float spacing = self->knobs[SPACING];
    paint fur = {v3_scale(tone[GOLD], 1 - .18f * ramp(.3f, 1, at->normal.y)), FAUNA_FUR, .25f};
    float throat = within(mark_line(p, V3(0, .55f, .41f), V3(0, .71f, .57f), .035f), .035f);
    overlay(&fur, tone[PALE], .1f,
            maxf(maxf(.6f * feline_underside(at, .78f), throat), .3f * ramp(.3f, 0, p.y)));
    bool fine = p.y < .33f || p.z > .44f;
    float seam = minf(fabsf(p.y - .33f), fabsf(p.z - .44f));
    float cover = fine ? spots(self, at, .68f * spacing, .0062f * ramp(-.05f, .14f, p.y))
                       : spots(self, at, spacing, .0096f);
    overlay(&fur, tone[BLACK], .1f, cover * ramp(0, .005f, seam) * (1 - ramp(.5f, .9f, throat)));
    return fur;
}

static paint tail(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    float along = feline_along_tail(&CHEETAH_JOINTS, at->place) + .006f * at->streak,
          first = self->knobs[RINGS];
    paint fur = {tone[GOLD], FAUNA_FUR, .25f};
    overlay(&fur, tone[PALE], .1f, maxf(ramp(.1f, -.7f, at->normal.y), ramp(first, .95f, along)));
    float rings = within(mark_stripes(along - .92f, .085f, lerp(.01f, .052f, along)), .006f) *
                  within(along - .96f, .01f);
    overlay(&fur, tone[BLACK], .1f, along < first ? spots(self, at, self->knobs[SPACING], .0105f) : rings);
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    paint fur = {tone[GOLD], FAUNA_FUR, .25f};
    overlay(&fur, tone[BLACK], .1f, bump(.4f, .45f, on.along) * ramp(0, -.5f, facing_on_head(self, at).z));
    overlay(&fur, tone[PALE], .3f, .3f * on.inside);
    overlay(&fur, tone[BLACK], .2f,
            .9f * ramp(0, .4f, facing_on_head(self, at).z) * ramp(.8f, .2f, fabsf(on.across - .15f)) *
                bump(.45f, .45f, on.along));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    static const stroke TEAR = {6,
                                {{.02f, .019f, .0032f},
                                 {.0175f, .01f, .0022f},
                                 {.0205f, -.003f, .002f},
                                 {.0265f, -.016f, .002f},
                                 {.0305f, -.03f, .002f},
                                 {.03f, -.042f, .0025f}}};
    static const stroke WING = {2, {{.04f, .025f, .002f}, {.053f, .019f, .0005f}}};
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place), eye = eye_local(&self->face.eye, at->place);
    float rim = eye_rim_distance(&self->face.eye, at->place), fray = .001f * at->streak;
    paint fur = {v3_scale(tone[GOLD], .85f), FAUNA_FUR, .4f};
    overlay(&fur, tone[BLACK], .4f, .25f * within(p.x - .008f, .014f) * ramp(.12f, .17f, p.z));
    overlay(&fur, tone[PALE], .1f, within(p.y + .029f + .15f * (.16f - p.z) + fray, .017f));
    overlay(&fur, tone[PALE], .1f, within(rim - .007f + fray, .003f) * (eye.y < 0 ? .9f : .55f));
    float freckled = maxf(ramp(.138f, .128f, p.z), ramp(.038f, .046f, p.y)) * ramp(.005f, .009f, rim) *
                     ramp(-.05f, -.035f, p.y);
    if (freckled > 0)
        overlay(&fur, tone[BLACK], .1f,
                .9f * freckled * spots(self, at, .0135f, lerp(.0032f, .005f, ramp(.12f, .04f, p.z))));
    float lines = minf(mark_strokes(&TEAR, 1, p.x, p.y), mark_strokes(&WING, 1, p.x, p.y));
    overlay(&fur, tone[BLACK], 0,
            within(minf(lines, rim - .003f) + .5f * fray, .0013f) * ramp(.105f, .118f, p.z));
    return fur;
}

paint cheetah_paint(const coat *self, const spot *at) {
    paint fur;
    switch (at->tag.id) {
    case TAG_WHISKER:
        return (paint){.color = rgb(0xb8b0a0), .surface = FAUNA_FUR};
    case TAG_LEATHER:
        return feline_nose(self, at, &CHEETAH_MUZZLE);
    case TAG_HEAD:
    case TAG_JAW:
        fur = feline_lips(self, at, &CHEETAH_MUZZLE, .5f, face(self, at));
        break;
    case TAG_EAR:
        fur = ear(self, at);
        break;
    case TAG_TAIL:
        fur = tail(self, at);
        break;
    case TAG_MANE:
        fur = (paint){self->colors[SMOKE], FAUNA_FUR, .8f};
        break;
    default:
        fur = body(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .07f * at->mottle);
    return fur;
}
