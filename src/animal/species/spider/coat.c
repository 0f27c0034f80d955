/* The spider's coat. The tarantula is velvet black with flame knees and a tan rim to its carapace. The wolf
 * spider is the colour of dead leaves, striped down the carapace, with chevrons behind and ringed legs. */
#include "animal/species/spider/spider.h"

enum { DARK, GROUND, BRIGHT, PALE, TONES };
enum { MARK_WIDTH, CONTRAST };

static const uint32_t VARIANTS[SPIDER_VARIANTS][TONES] = {
    [SPIDER_WOLF] = {0x281f18, 0x72573e, 0x94622f, 0xb2997a},
    [SPIDER_TARANTULA] = {0x211c1a, 0x352b26, 0xc4521a, 0xc49a6c},
};

void spider_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    float lightness = draw_factor(dice, .45f);
    float warmth = draw_factor(dice, .22f);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = v3_mul(rgb(VARIANTS[who->traits.variant.id][tone]),
                                    v3_scale(V3(1, 1 / warmth, 1 / warmth), lightness));
    self->knobs[MARK_WIDTH] = draw_factor(dice, .3f);
    self->knobs[CONTRAST] = stream_between(dice, .78f, 1);
    if (!is_young(who))
        return;
    /* A spiderling is pale and thin-skinned, with its colours still to come. */
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = v3_lerp(self->colors[tone], rgb(0x9c8268), tone == DARK ? .07f : .3f);
}

/* 0 at the fovea and 1 at the carapace's rim. */
static float toward_rim(v3 p, float width) {
    return sqrtf(squared(p.x / width) + squared(p.z / .0118f));
}

/* Furrows that run from the fovea to each leg. */
static float furrows(v3 p) {
    float bearing = v3_unit(V3(p.x, 0, p.z + .003f)).z;
    return within(mark_stripes(bearing, .42f, .05f), .06f);
}

static paint tarantula_carapace(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    paint fur = {tone[GROUND], FAUNA_FUR, .4f};
    overlay(&fur, tone[DARK], .2f, furrows(p));
    float rim =
        ramp(-.1f, .08f, toward_rim(p, .0098f) - 1 + .2f * self->knobs[MARK_WIDTH] + .06f * at->streak);
    overlay(&fur, v3_lerp(tone[PALE], tone[BRIGHT], .3f), .6f,
            rim * bump(.0018f, .0042f, p.y) * lerp(1, .45f, ramp(.008f, .011f, p.z)));
    return fur;
}

static paint tarantula_limb(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    limb_spot on = spider_on_limb(at);
    float along = on.along + .07f * at->streak, top = ramp(-.8f, 0, on.top),
          band = .24f * self->knobs[MARK_WIDTH];
    paint fur = {on.segment <= FEMUR ? tone[DARK] : tone[GROUND], FAUNA_FUR, .9f};
    if (on.segment == PATELLA) {
        overlay(&fur, v3_lerp(tone[BRIGHT], tone[PALE], .55f), .6f, top);
        overlay(&fur, tone[BRIGHT], .4f,
                ramp(.1f, .7f, on.top + .2f * at->streak) * ramp(1.15f, .85f, along));
    } else if (on.segment == TIBIA) {
        overlay(&fur, v3_lerp(tone[BRIGHT], tone[PALE], .6f), .6f,
                top * within(1 - 1.1f * band - along, .12f));
    } else if (on.segment == METATARSUS) {
        overlay(&fur, tone[PALE], .5f, top * within(1 - .3f * band - along, .07f));
    }
    return fur;
}

static paint wolf_carapace(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    float fray = .00025f * at->streak;
    paint fur = {v3_lerp(tone[DARK], tone[GROUND], .25f), FAUNA_FUR, .6f};
    overlay(&fur, tone[DARK], .3f, furrows(p));
    float stripe = self->knobs[MARK_WIDTH] * (.0004f + .001f * bump(0, .011f, p.z));
    overlay(&fur, tone[PALE], .4f, within(p.x - stripe + fray, .0003f) * ramp(.003f, .004f, p.y));
    overlay(&fur, tone[PALE], .5f,
            .85f * within(fabsf(p.y - .0024f) - .0006f + fray, .0004f) * ramp(.011f, .008f, p.z));
    return fur;
}

static paint wolf_abdomen(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = V3(fabsf(at->place.x), 0, at->place.z);
    float fray = .0004f * at->streak, top = ramp(.1f, .55f, at->normal.y), contrast = self->knobs[CONTRAST];
    paint fur = {tone[GROUND], FAUNA_FUR, .9f};
    overlay(&fur, tone[DARK], .7f, .6f * ramp(.1f, .6f, blotches(at->place, .0011f, self->seed)));
    overlay(&fur, tone[DARK], .7f, .6f * top * bump(.005f, .003f, p.x + fray));
    float heart = mark_oval(p, V3(0, 0, -.0085f), V3(.0016f * self->knobs[MARK_WIDTH], 1, .0068f)) + fray;
    overlay(&fur, tone[PALE], .5f, .85f * top * within(heart - .0011f, .0005f));
    overlay(&fur, tone[DARK], .4f, top * within(heart, .0003f));
    float chevron = p.z + .65f * p.x + fray,
          behind = top * ramp(-.0145f, -.0165f, p.z) * ramp(.005f, .0035f, p.x);
    overlay(&fur, tone[DARK], .4f, contrast * behind * within(mark_stripes(chevron, .003f, .001f), .0003f));
    overlay(&fur, tone[PALE], .4f,
            contrast * behind * within(mark_stripes(chevron + .001f, .003f, .0006f), .0003f));
    overlay(&fur, tone[DARK], .4f, ramp(-.5f, -.8f, at->normal.y));
    return fur;
}

static paint wolf_limb(const coat *self, const spot *at) {
    static const float RINGS[SPIDER_SEGMENTS] = {
        [FEMUR] = 2.4f, [PATELLA] = 1, [TIBIA] = 2, [METATARSUS] = 2, [TARSUS] = .6f};
    const v3 *tone = self->colors;
    limb_spot on = spider_on_limb(at);
    paint fur = {v3_lerp(tone[GROUND], tone[PALE], .25f), FAUNA_FUR, .8f};
    float ring =
        mark_stripes(on.along * RINGS[on.segment] + .4f + .1f * at->streak + .08f * at->mottle, 1, .4f);
    overlay(&fur, tone[DARK], .5f, self->knobs[CONTRAST] * within(ring, .09f));
    return fur;
}

static paint chelicera(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    paint fur = {tone[GROUND], FAUNA_FUR, .8f};
    if (is_tarantula(&self->traits))
        overlay(&fur, v3_scale(tone[BRIGHT], .5f), .6f, ramp(-.3f, -.8f, at->normal.y + .2f * at->streak));
    else
        fur.color = v3_lerp(tone[DARK], tone[BRIGHT], ramp(.008f, .0115f, at->place.y + .001f * at->streak));
    return fur;
}

static paint limb(const coat *self, const spot *at) {
    return is_tarantula(&self->traits) ? tarantula_limb(self, at) : wolf_limb(self, at);
}

/* A hair is a little paler than the band it grows from. */
static paint bristle(const coat *self, const spot *at) {
    paint hair = limb(self, at);
    overlay(&hair, self->colors[PALE], 0, spider_on_limb(at).segment == FEMUR ? .1f : .24f);
    hair.lift = spider_hair_lift(at);
    return hair;
}

paint spider_paint(const coat *self, const spot *at) {
    bool tarantula = is_tarantula(&self->traits);
    paint fur;
    switch (at->tag.id) {
    case TAG_SPIDER_EYE:
        return (paint){rgb(0x0b0908), .surface = FAUNA_EYE};
    case TAG_SPIDER_FANG:
        return (paint){rgb(0x26130f), .surface = FAUNA_CHITIN};
    case TAG_SPIDER_BRISTLE:
        return bristle(self, at);
    case TAG_SPIDER_GUARD_HAIR:
        return (paint){v3_scale(v3_lerp(self->colors[PALE], self->colors[BRIGHT], .5f), .42f), FAUNA_FUR,
                       .lift = spider_hair_lift(at)};
    case TAG_HEAD:
        fur = tarantula ? tarantula_carapace(self, at) : wolf_carapace(self, at);
        break;
    case TAG_TRUNK:
        fur = tarantula ? (paint){v3_lerp(self->colors[DARK], self->colors[GROUND], .5f), FAUNA_FUR, 1.1f}
                        : wolf_abdomen(self, at);
        break;
    case TAG_JAW:
        fur = chelicera(self, at);
        break;
    case TAG_FOOT:
        fur = (paint){self->colors[DARK], FAUNA_FUR, .5f};
        break;
    case TAG_TAIL:
        fur = (paint){self->colors[GROUND], FAUNA_FUR, .5f};
        break;
    default:
        fur = limb(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .1f * at->mottle);
    return fur;
}
