/* The cow's coat: a holstein's patches, a hereford's white face and underline, a jersey's dark shading and
 * pale muzzle ring, and the plain angus and highland. */
#include "animal/species/cow/cow.h"

enum { BODY, SHADE, PALE, MUZZLE, UDDER, HOOF, TONES };
enum { WHITENESS, BLAZE, DUSK, GRIZZLE };

static const uint32_t VARIANTS[COW_VARIANTS][TONES] = {
    [COW_HOLSTEIN] = {0x272628, 0x1b1a1c, 0xe2ded4, 0xa88882, 0xd4b4a8, 0x857560},
    [COW_HEREFORD] = {0x683a27, 0x502a1c, 0xe2dac8, 0xbc9a90, 0xd8b4a4, 0x94805f},
    [COW_ANGUS] = {0x262426, 0x1b1a1b, 0x302b29, 0x2a282a, 0x383234, 0x2a2726},
    [COW_JERSEY] = {0xa07c56, 0x4a382b, 0xc8b698, 0x272526, 0xd2aa8e, 0x2e2a28},
    [COW_HIGHLAND] = {0x845232, 0x5c3722, 0xb08a5c, 0x8a6a60, 0xa87c62, 0x463c34},
};

void cow_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int breed = who->traits.variant.id;
    float lightness = draw_factor(dice, .3f), warmth = draw_factor(dice, .1f);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(VARIANTS[breed][tone]);
    self->colors[BODY] = tinted(self->colors[BODY], warmth, lightness);
    if (breed == COW_HIGHLAND) /* from red to yellow */
        self->colors[BODY] =
            v3_lerp(self->colors[BODY], self->colors[PALE], squared(stream_between(dice, 0, .9f)));
    self->knobs[WHITENESS] = stream_between(dice, -1, 1);
    self->knobs[BLAZE] = sqrtf(stream_between(dice, 1, 0));
    if (breed == COW_HOLSTEIN && self->knobs[BLAZE] < .4f)
        self->colors[MUZZLE] = rgb(VARIANTS[COW_ANGUS][MUZZLE]);
    self->knobs[DUSK] = is_young(who) ? .15f : stream_between(dice, .35f, .7f) + (is_male(who) ? .3f : 0);
    self->knobs[GRIZZLE] = breed == COW_HIGHLAND ? .45f : .2f;
    self->nose = self->colors[MUZZLE];
    self->lips = v3_scale(self->colors[MUZZLE], .4f);
    self->eye_colors.iris = rgb(0x24160d);
    self->eye_colors.sclera = rgb(0x241812);
    self->eye_colors.iris_radius = .8f;
    self->eye_colors.pupil = (fauna_vec2){.46f, .24f};
}

/* How far a spot is from the white, which spreads up from the legs and belly and spares the head. */
static float holstein_white(const coat *self, const spot *at, v3 head) {
    v3 p = at->place;
    float patches =
        .2f * (blotches(v3_mul(p, V3(.8f, .75f, 1)), .33f, self->seed) - .2f * self->knobs[WHITENESS]);
    patches += .25f * ramp(.95f, 1.2f, p.z) - .3f * ramp(.92f, .5f, p.y) + .015f;
    /* A star on the forehead, which on most runs down to the muzzle. */
    float stripe =
        lerp(-.3f, .7f, self->knobs[BLAZE]) * ramp(.12f, .3f, head.z) + .35f * ramp(.36f, .48f, head.z);
    float width = .03f * self->knobs[BLAZE] + .055f;
    float blaze = head.x - width * (bump(.1f, .2f, head.z) + stripe) + .004f;
    return minf(patches, maxf(blaze + .007f * at->mottle, -.02f - head.y + maxf(-head.z, 0) * 9));
}

static float hereford_white(const coat *self, const spot *at, v3 head) {
    v3 p = as_left(at->place);
    float more = .025f * self->knobs[WHITENESS];
    float face =
        maxf(.05f - head.z - .4f * maxf(head.y, 0) - 2 * maxf(.07f - head.x, 0) - 3 * maxf(head.y - .02f, 0),
             1.09f - p.z);
    float crest = mark_line(p, V3(0, 1.56f, .55f), V3(0, 1.52f, 1.1f), .12f + more);
    float bib = mark_line(p, V3(0, .7f, .75f), V3(0, 1.12f, 1.16f), .13f + more);
    float underline = maxf(p.y - .76f - more,
                           p.x - .16f - more + .3f * maxf(fabsf(p.z + .1f) - .4f, 0) + maxf(.6f - p.y, 0));
    return minf(minf(face, maxf(crest, p.x - .06f)), minf(minf(bib, underline), p.y - .2f - 2 * more)) +
           .018f * at->mottle;
}

static void shade_jersey(paint *fur, const coat *self, const spot *at, v3 head) {
    const v3 *tone = self->colors;
    v3 p = at->place;
    float ends = maxf(ramp(.3f, 1.1f, p.z), .7f * ramp(-.4f, -.95f, p.z));
    overlay(fur, tone[PALE], 1, .7f * ramp(-.3f, -.9f, at->normal.y));
    overlay(fur, tone[SHADE], 1, self->knobs[DUSK] * maxf(ends, .8f * bump(.35f, .4f, p.y)));
    if (p.z < 1.1f)
        return;
    float rim = eye_rim_distance(&self->face.eye, p);
    overlay(fur, tone[SHADE], 1, .7f * bump(.3f, .16f, head.z) * ramp(-.1f, 0, head.y));
    overlay(fur, tone[PALE], 1, maxf(ramp(.385f, .43f, head.z), .35f * bump(.014f, .012f, rim)));
}

static paint hide(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 head = on_head(self, at->place);
    bool tail_switch = at->tag.id == TAG_TAIL && at->mark > .4f;
    paint fur = {tone[BODY], self->traits.variant.id == COW_HIGHLAND ? FAUNA_FUR : FAUNA_SKIN, 1};
    float white = 1;
    switch (self->traits.variant.id) {
    case COW_HOLSTEIN:
        white = tail_switch ? -1 : holstein_white(self, at, head);
        break;
    case COW_HEREFORD:
        overlay(&fur, tone[SHADE], 1, self->knobs[DUSK] * ramp(0, .9f, at->place.z));
        white = tail_switch ? -1 : at->tag.id == TAG_EAR ? 1 : hereford_white(self, at, head);
        break;
    case COW_JERSEY:
        shade_jersey(&fur, self, at, head);
        overlay(&fur, tone[MUZZLE], 1, tail_switch ? 1 : 0);
        break;
    default: /* the sun bleaches the top and the tips */
        overlay(&fur, tone[SHADE], 1, .8f * ramp(1.05f, .45f, at->place.y));
        overlay(&fur, tone[PALE], 1, .5f * ramp(0, 1.5f, at->normal.y + .6f * at->streak));
    }
    overlay(&fur, tone[PALE], .4f, within(white + .004f * at->streak, .005f));
    overlay(&fur, rgb(0x8c7a5c), 1,
            .3f * ramp(.3f, .03f, at->place.y + .05f * at->mottle) * within(white, .005f));
    overlay(&fur, self->eye_colors.lid, 0,
            within(eye_rim_distance(&self->face.eye, at->place) - .004f, .004f));
    fur.color = v3_scale(fur.color, 1 + .07f * at->mottle);
    fur.grizzle *= self->knobs[GRIZZLE];
    return fur;
}

static paint horn(const coat *self, const spot *at) {
    float along = v3_length(on_head(self, at->place)) / at->mark;
    v3 color = v3_lerp(rgb(0xa8946e), rgb(0xdcd0b4), ramp(.2f, .7f, along + .1f * at->mottle));
    return (paint){.color = v3_lerp(color, rgb(0x332b26), ramp(.92f, 1.12f, along)),
                   .surface = FAUNA_KERATIN};
}

/* The coat thins out down the udder, and leaves the veins showing. */
static paint udder(const coat *self, const spot *at) {
    noise_sample course = noise_at(v3_mul(at->place, V3(14, 9, 14)), self->seed);
    float vein = bump(0, .2f, course.value) * (1 - at->mark) * shown_at(.02f, at->grain);
    v3 skin = v3_mul(self->colors[UDDER], v3_lerp(v3_all(1), V3(.75f, .58f, .58f), at->mark + .3f * vein));
    paint fur = hide(self, at);
    overlay(&fur, v3_scale(skin, 1 + .12f * at->mottle), .15f,
            ramp(.84f, .62f, at->place.y + .03f * at->streak));
    fur.lift += .003f * vein;
    return fur;
}

paint cow_paint(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    switch (at->tag.id) {
    case TAG_HOOF:
        return paint_hoof(at, tone[HOOF]);
    case TAG_HORN:
        return horn(self, at);
    case TAG_COW_MUZZLE:
        return grazer_mouth(
            self, at, (paint){.color = v3_scale(tone[MUZZLE], 1 + .12f * at->mottle), .surface = FAUNA_SKIN});
    case TAG_UDDER:
        return udder(self, at);
    case TAG_MANE:
        return (paint){v3_lerp(tone[BODY], tone[PALE], .3f + .3f * at->mark), FAUNA_FUR, .55f};
    case TAG_HEAD:
    case TAG_JAW:
        return grazer_mouth(self, at, hide(self, at));
    case TAG_EAR:
        return with_bare_ear(self, at, hide(self, at),
                             v3_lerp(v3_scale(tone[BODY], .55f), tone[UDDER], .03f));
    default:
        return hide(self, at);
    }
}
