/* The horse's coat: one body colour, shaded along the top, with its points, dapples or dun marks, and white
 * on the face and legs by chance. */
#include "animal/species/horse/horse.h"

enum { BODY, SHADE, SOFT, POINTS, LONG_HAIR, TONES };
enum { DAPPLES, STOCKINGS, STAR, BLAZE, SNIP, FIRST_SOCK };

static const uint32_t WHITE = 0xe4dfd4;

static const struct {
    uint32_t tones[TONES];
    float dapples;
} VARIANTS[HORSE_VARIANTS] = {
    [HORSE_BAY] = {{0x6e3e26, 0x452719, 0x8c5c3a, 0x1d1917, 0x211d1b}, 0},
    [HORSE_DARKBAY] = {{0x40281d, 0x271b17, 0x6a4229, 0x1b1817, 0x1b1918}, .3f},
    [HORSE_CHESTNUT] = {{0x885030, 0x643720, 0xa4724a, 0x744630, 0x5e3822}, 0},
    [HORSE_BLACK] = {{0x252325, 0x1b1a1c, 0x322c2a, 0x1a191b, 0x19181a}, 0},
    [HORSE_GREY] = {{0x8e8d8c, 0x7c7b7b, 0xdcdad5, 0x48484a, 0xa8a49e}, 1},
    [HORSE_PALOMINO] = {{0xbe9662, 0xa67c4a, 0xd2b488, 0xb89870, 0xd8ccb0}, .3f},
    [HORSE_DUN] = {{0xae9168, 0x927450, 0xc8b28e, 0x34281f, 0x2c231d}, 0},
    [HORSE_BUCKSKIN] = {{0xb49260, 0x8e6e46, 0xd4b27c, 0x201b18, 0x1d1a19}, .3f},
};

/* White on the face and white on the legs tend to come together. */
static void draw_white(coat *self, stream *dice) {
    float flash = self->traits.variant.id == HORSE_DUN ? 0 : stream_between(dice, 0, 1);
    self->knobs[STAR] = flash > .2f ? stream_between(dice, .014f, .032f) : 0;
    self->knobs[BLAZE] = flash > .5f ? stream_between(dice, .008f, .03f) : 0;
    self->knobs[SNIP] = flash > .4f ? stream_between(dice, -.015f, .02f) : 0;
    for (int leg = 0; leg < QUADRUPED_LEGS; leg++) {
        bool white = (float)stream_draw(dice) < flash * (leg < LEFT_HIND ? .5f : .9f);
        self->knobs[FIRST_SOCK + leg] = white ? stream_between(dice, .12f, .4f) : 0;
    }
}

void horse_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    int variant = who->traits.variant.id;
    float lightness = draw_factor(dice, .3f), warmth = draw_factor(dice, variant == HORSE_GREY ? .02f : .12f);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(VARIANTS[variant].tones[tone]);
    for (size_t tone = BODY; tone <= SHADE; tone++)
        self->colors[tone] = tinted(self->colors[tone], warmth, lightness);
    self->knobs[DAPPLES] = VARIANTS[variant].dapples * stream_between(dice, .6f, 1);
    self->knobs[STOCKINGS] = stream_between(dice, .58f, .72f);
    draw_white(self, dice);
    if (variant == HORSE_CHESTNUT && stream_draw(dice) < .3)
        self->colors[LONG_HAIR] = rgb(0xc8a470); /* flaxen */
    self->nose = rgb(0x3d3533);
    self->eye_colors.iris = rgb(0x2a190e);
    self->eye_colors.sclera = rgb(0x241812);
    self->eye_colors.iris_radius = .8f;
    self->eye_colors.pupil = (fauna_vec2){.46f, .22f};
    if (!is_young(who))
        return;
    /* A foal is duller, with pale legs, and a grey is born dark. */
    if (variant == HORSE_GREY)
        for (size_t tone = 0; tone < TONES; tone++)
            self->colors[tone] = v3_mul(self->colors[tone], V3(.3f, .26f, .23f));
    self->colors[BODY] = v3_lerp(self->colors[BODY], self->colors[SOFT], .4f);
    self->colors[POINTS] = v3_lerp(self->colors[POINTS], self->colors[SOFT], .6f);
    self->knobs[DAPPLES] = 0;
}

static float sock_height(const coat *self, v3 place) {
    return self->knobs[FIRST_SOCK + (place.z > 0 ? LEFT_FORE : LEFT_HIND) + (place.x < 0)];
}

/* A stripe down the spine, a bar over the withers, and faint bars on the legs. */
static float dun_marks(const spot *at) {
    v3 p = at->place;
    float fray = .006f * at->streak + .01f * at->mottle;
    float stripe = within(fabsf(p.x) - .024f + .3f * fray, .008f) * ramp(0, .4f, at->normal.y);
    float shoulder = within(fabsf(p.z - .42f) - .015f + fray, .025f) * ramp(1.3f, 1.55f, p.y);
    float bars = within(mark_stripes(p.y + 2 * fray, .05f, .016f), .008f) * bump(.68f, .17f, p.y);
    return maxf(stripe, .6f * maxf(shoulder, bars));
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = as_left(at->place);
    float fray = .008f * at->streak + .02f * at->mottle;
    paint fur = {tone[BODY], FAUNA_SKIN, .08f};
    overlay(&fur, tone[SHADE], .08f,
            .8f * ramp(.1f, .95f, at->normal.y + .12f * at->mottle) * ramp(1.1f, 1.4f, p.y));
    float flank = mark_oval(p, V3(.2f, 1.02f, -.3f), V3(.2f, .12f, .12f));
    overlay(&fur, tone[SOFT], .08f,
            .7f * maxf(within(flank, .12f), ramp(-.4f, -.95f, at->normal.y) * ramp(.75f, .9f, p.y)));
    if (self->knobs[DAPPLES] > 0 && p.y > .7f) {
        speck near = nearest_speck(at->place, .065f, self->seed);
        float dapple =
            ramp(-.006f, .016f, near.border + .25f * fray) * ramp(.06f, .01f, v3_length(near.offset));
        dapple = lerp(dapple, 1, .6f * ramp(-.4f, 1, noise_at(v3_scale(at->place, 3.5f), self->seed).value));
        overlay(&fur, tone[SOFT], .1f,
                self->knobs[DAPPLES] * ramp(.7f, 1.05f, p.y) * lerp(dapple, .7f, ramp(.6f, 1.15f, p.z)));
    }
    overlay(&fur, tone[POINTS], .05f,
            within(p.y - self->knobs[STOCKINGS] - (p.z < 0 ? .13f : .05f) + fray, .16f));
    if (self->traits.variant.id == HORSE_DUN)
        overlay(&fur, tone[POINTS], .05f, dun_marks(at));
    overlay(&fur, rgb(WHITE), .05f, within(p.y - sock_height(self, at->place) + fray, .007f));
    return fur;
}

static float face_white(const coat *self, const spot *at, v3 p) {
    float star = self->knobs[STAR], blaze = self->knobs[BLAZE], snip = self->knobs[SNIP], white = 1;
    float across = fabsf(at->place.x + .005f * at->mottle);
    if (star > 0)
        white = .5f * (across + sqrtf(squared(across) + squared(p.z - .2f))) - star;
    if (blaze > 0)
        white =
            minf(white, maxf(across - blaze * (1 - .3f * bump(.33f, .15f, p.z)), fabsf(p.z - .38f) - .19f));
    if (snip > 0)
        white = minf(white, mark_oval(V3(across, 0, p.z), V3(0, 0, .58f), V3(snip, 1, .025f)));
    return within(white + .002f * at->streak, .004f) * ramp(-.035f, -.02f, p.y);
}

static paint face(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place);
    paint fur = {v3_lerp(tone[BODY], tone[SOFT], .7f * self->knobs[DAPPLES]), FAUNA_SKIN, .08f};
    overlay(&fur, tone[SHADE], .08f, .55f * ramp(.25f, .45f, p.z));
    float muzzle = ramp(.44f, .55f, p.z - .3f * p.y + .01f * at->mottle);
    overlay(&fur, self->nose, 0, .96f * muzzle);
    overlay(&fur, v3_scale(self->nose, .7f), 0,
            .85f * within(eye_rim_distance(&self->face.eye, at->place) - .008f, .012f));
    overlay(&fur, v3_lerp(rgb(WHITE), rgb(0xb89c92), ramp(.52f, .58f, p.z)), .05f, face_white(self, at, p));
    return grazer_mouth(self, at, fur);
}

static paint ear(const coat *self, const spot *at) {
    ear_spot on = on_ear(self, at);
    paint fur = {self->colors[BODY], FAUNA_SKIN, .1f};
    overlay(&fur, self->colors[POINTS], .1f, ramp(.6f, 1, on.along));
    return with_bare_ear(self, at, fur, v3_scale(self->colors[SHADE], .35f));
}

/* Hair much longer than a coat's, in strands. `combed` is the spot's place, bent so that they run along y. */
static paint strands(v3 color, const spot *at, v3 combed) {
    paint hair = {color, FAUNA_FUR, .35f};
    static const float WIDTHS[] = {.024f, .008f};
    for (uint32_t i = 0; i < 2; i++) {
        float width = WIDTHS[i], shown = shown_at(2 * width, at->grain);
        noise_sample lock = noise_at(V3(combed.x / width, combed.y / .22f, combed.z / width), i);
        hair.color = v3_scale(hair.color, 1 + .36f * shown * lock.value);
        hair.lift += .1f * width * shown * lock.value;
        hair.slope = v3_step(hair.slope, V3(lock.gradient.x, 0, lock.gradient.z), .2f * shown);
    }
    return hair;
}

static paint long_hair(const coat *self, const spot *at) {
    v3 p = at->place, combed = V3(.4f * p.x, p.y, p.z + .15f * p.y);
    if (p.z < 0) /* the tail arches from the dock before it falls */
        combed = V3(p.x, p.y + p.z, sqrtf(squared(p.z + .7f) + squared(maxf(p.y - 1.15f, 0))));
    else if (p.z > 1.19f) /* the forelock */
        combed = V3(p.x, p.y, 0);
    return strands(v3_scale(self->colors[LONG_HAIR], 1 + .12f * at->mark), at, combed);
}

paint horse_paint(const coat *self, const spot *at) {
    paint fur;
    switch (at->tag.id) {
    case TAG_HOOF:
        return paint_hoof(at, rgb(sock_height(self, at->place) > 0 ? 0x9c8c72 : 0x403a35));
    case TAG_MANE:
        return long_hair(self, at);
    case TAG_HEAD:
    case TAG_JAW:
        fur = face(self, at);
        break;
    case TAG_EAR:
        fur = ear(self, at);
        break;
    default:
        fur = body(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .05f * at->mottle);
    return fur;
}
