/* The pig's hide: thinly haired skin, flushed on the ears, snout and belly, and creased where it bends. */
#include "animal/species/pig/pig.h"

enum { PALE, FLUSH, DARK, MUD };
enum { SPREAD, MUDDINESS, CREASES, BRISTLES };

void pig_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int variant = who->traits.variant.id;
    bool young = is_young(who), dark_nosed = variant == PIG_DUROC || variant == PIG_HAMPSHIRE;
    self->colors[PALE] = v3_lerp(rgb(0xd6c0b0), rgb(0xd8b2a4), stream_between(dice, young ? .6f : 0, 1));
    self->colors[FLUSH] = rgb(0xc8928a);
    self->colors[DARK] = v3_scale(rgb(variant == PIG_DUROC ? 0x6d4430 : 0x2b2829), draw_factor(dice, .35f));
    self->colors[MUD] = rgb(0x7d6850);
    self->knobs[SPREAD] = stream_between(dice, -1, 1);
    self->knobs[MUDDINESS] = young ? .1f : stream_between(dice, .4f, .85f);
    self->knobs[CREASES] = young ? .4f : 1;
    self->knobs[BRISTLES] = variant >= PIG_HAMPSHIRE ? .8f : .4f;
    self->nose = rgb(dark_nosed ? 0x463837 : 0xc69c94);
    self->lips = v3_scale(self->nose, .6f);
    self->eye_colors.lid = rgb(variant > PIG_LANDRACE ? 0x1c1514 : 0x5e3c36);
    self->eye_colors.sclera = rgb(0x9a8478);
    self->eye_colors.iris = v3_scale(rgb(0x573820), draw_factor(dice, .4f));
    self->eye_colors.iris_radius = .72f;
    self->eye_colors.pupil = (fauna_vec2){.34f, .3f};
}

/* How far a spot is from the breed's dark hair. */
static float dark_mark(const coat *self, const spot *at) {
    v3 p = at->place;
    float spread = self->knobs[SPREAD], ragged = .012f * at->mottle + .006f * at->streak;
    switch (self->traits.variant.id) {
    case PIG_DUROC:
        return -1;
    case PIG_HAMPSHIRE: /* a white belt over the shoulders and forelegs */
        return .14f + .03f * spread + .1f * maxf(.5f - p.y, 0) - fabsf(p.z - .31f) + ragged;
    case PIG_BERKSHIRE: { /* six white points: the feet, the face and the tip of the tail */
        float blaze = mark_line(on_head(self, p), V3(0, .13f, .16f + .04f * spread), V3(0, 0, .36f), .045f);
        return ragged - minf(minf(p.y - .14f - .03f * spread, p.z + .745f), blaze);
    }
    case PIG_SPOTTED: {
        speck blot = nearest_speck(p, .21f, self->seed);
        float radius = .035f + .075f * blot.luck + .012f * spread - .3f * maxf(.35f - p.y, 0) -
                       .5f * maxf(p.z - .75f, 0);
        return v3_length(blot.offset) - radius + .014f * blotches(p, .06f, self->seed) + .4f * ragged;
    }
    default:
        return 1;
    }
}

/* `count` grows by one from fold to fold, in `direction`. */
static void fold(paint *skin, float count, v3 direction, float spacing, float amount) {
    float phase = fraction(count) * 2 - 1;
    skin->lift -= .07f * spacing * amount * phase * phase;
    skin->slope = v3_step(skin->slope, direction, -.4f * amount * phase * ramp(1, .75f, fabsf(phase)));
    skin->color =
        v3_mul(skin->color, v3_lerp(v3_all(1), V3(.8f, .72f, .7f), amount * ramp(.55f, 1, fabsf(phase))));
}

/* Parallel folds that wander and die out. */
static void crease(paint *skin, const spot *at, v3 direction, float spacing, float amount) {
    amount *= shown_at(.6f * spacing, at->grain);
    if (amount <= 0)
        return;
    noise_sample wander = noise_at(v3_scale(at->place, .4f / spacing), 7);
    fold(skin, v3_dot(at->place, direction) / spacing + .45f * wander.value, direction, spacing,
         amount * (.65f + .35f * wander.value));
}

static float flush(const coat *self, const spot *at) {
    if (at->tag.id == TAG_EAR)
        return .35f + .55f * on_ear(self, at).inside;
    if (at->tag.id == TAG_UDDER)
        return .8f;
    float snout = .95f * ramp(.24f, .37f, on_head(self, at->place).z) * ramp(.6f, .7f, at->place.z);
    float eye = .7f * within(eye_rim_distance(&self->face.eye, at->place) - .008f, .014f);
    return maxf(maxf(snout, eye), .2f + .14f * at->mottle - .3f * at->normal.y);
}

/* Mud on the feet, and dried smears of it on the belly and flanks. */
static float soiling(const coat *self, const spot *at) {
    float smear = blotches(at->place, .16f, ~self->seed) + .2f * at->streak + 1.6f * (.45f - at->place.y);
    return maxf(.45f * ramp(-.2f, 1.1f, smear), within(at->place.y - .06f + .06f * at->mottle, .12f));
}

paint pig_paint(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = at->place;
    float dark = within(dark_mark(self, at), .009f);
    if (at->tag.id == TAG_HOOF)
        return paint_hoof(at, v3_lerp(rgb(0x8f7862), rgb(0x2e2826), dark));
    paint skin = {tone[PALE], FAUNA_SKIN, .12f};
    overlay(&skin, tone[FLUSH], .05f, clampf(flush(self, at), 0, 1));
    /* Pale bristles lie thickest along the back, and a white belt or blaze is thick with them. */
    overlay(&skin, rgb(0xded3c4), .2f,
            self->knobs[BRISTLES] * ramp(-.3f, .9f, at->normal.y + .5f * at->streak));
    overlay(&skin, v3_scale(tone[DARK], 1 + .15f * at->mottle), .45f, dark);
    overlay(&skin, tone[MUD], .3f, self->knobs[MUDDINESS] * soiling(self, at));

    float creases = self->knobs[CREASES];
    if (at->tag.id != TAG_EAR)
        crease(&skin, at, V3(0, -.2f, .98f), .055f, creases * bump(.55f, .13f, p.z) * ramp(.33f, .45f, p.y));

    if (!is_face(at->tag))
        return skin;
    v3 head = on_head(self, p);
    crease(&skin, at, V3(0, -.4f, .92f), .024f, 1.5f * bump(.28f, .1f, head.z) * ramp(-.01f, .03f, head.y));
    v3 eye = v3_mul(eye_local(&self->face.eye, p), V3(.6f, 1, 0));
    v3 outward = basis_apply(&self->face.eye.opening, v3_unit(eye));
    float ring = v3_length(eye), near = within(eye_rim_distance(&self->face.eye, p) - .02f, .012f);
    fold(&skin, ring / .014f, mirrored_with(p, outward), .014f,
         .8f * near * creases * shown_at(.01f, at->grain));
    return with_mouth(self, at, skin);
}
