/* The sheep's coat: wool in crimped locks, weathered at the tips and dark in the partings, and short hair on
 * the face and legs. */
#include "animal/species/sheep/sheep.h"

enum { WOOL, WEATHERED, HAIR, SKIN, HORN, TONES };
enum { LOCK_SIZE, DIRT, LEG_WOOL };

static const struct {
    uint32_t tones[TONES];
    float lock_size; /* m */
    float leg_wool;  /* m: the height that wool reaches down to */
} VARIANTS[SHEEP_VARIANTS] = {
    [SHEEP_WHITEFACE] = {{0xe0d6bf, 0xb9a784, 0xddd5c4, 0xc0988c, 0xa69676}, .034f, .27f},
    [SHEEP_SUFFOLK] = {{0xdacfb6, 0xb09f80, 0x292626, 0x2c2828, 0x3a342e}, .028f, .31f},
    [SHEEP_MERINO] = {{0xcfc3aa, 0x948670, 0xddd5c4, 0xcb9e92, 0xb0a082}, .026f, .12f},
    [SHEEP_BLACK] = {{0x302926, 0x54402f, 0x232121, 0x2c2828, 0x5c5042}, .033f, .27f},
    [SHEEP_SHORN] = {{0xe2dac8, 0xd6bfa8, 0xddd5c4, 0xc0988c, 0xa69676}, .018f, .3f},
};

void sheep_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    bool young = is_young(who);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(VARIANTS[variant].tones[tone]);
    self->knobs[LOCK_SIZE] = young ? .024f : VARIANTS[variant].lock_size * draw_factor(dice, .2f);
    self->knobs[DIRT] = young ? .3f : stream_between(dice, .3f, .9f);
    if (young && variant != SHEEP_BLACK)
        self->colors[WOOL] = rgb(0xe3dccb);
    self->knobs[LEG_WOOL] = VARIANTS[variant].leg_wool;
    self->nose = v3_scale(self->colors[SKIN], stream_between(dice, young ? .8f : .3f, .9f));
    self->lips = v3_scale(self->nose, .5f);
    self->eye_colors.lid = v3_scale(self->colors[SKIN], .16f);
    self->eye_colors.iris = v3_scale(rgb(young ? 0x46331e : 0x624722), draw_factor(dice, .3f));
    self->eye_colors.iris_radius = .95f;
    self->eye_colors.sclera = rgb(0x241a12);
    self->eye_colors.pupil = (fauna_vec2){.68f, .27f};
}

/* Raises a dome on each of a scatter of points, and returns its height: 1 on top, about 0 in a parting. */
static float add_locks(paint *wool, v3 place, float size, float height, uint32_t seed) {
    speck lock = nearest_speck(place, size, seed);
    float dome = 1 - 2 * v3_dot(lock.offset, lock.offset) / squared(size);
    wool->lift += height * (dome - .5f);
    wool->slope = v3_step(wool->slope, lock.offset, -4 * height / squared(size));
    return ramp(0, .22f * size, lock.border);
}

static paint fleece(const coat *self, const spot *at, float depth) {
    const v3 *tone = self->colors;
    float size = self->knobs[LOCK_SIZE];
    paint wool = {tone[WOOL], FAUNA_FUR, .35f};

    noise_sample clump = noise_at(v3_scale(at->place, .4f / size), self->seed);
    noise_sample crimp = noise_at(v3_mul(at->place, V3(95, 150, 95)), self->seed);
    float fine = shown_at(.012f, at->grain), shown = shown_at(size, at->grain);
    v3 hanging = v3_mul(at->place, V3(1, .5f, 1));
    v3 tangled = v3_step(v3_step(hanging, clump.gradient, .16f * size), crimp.gradient, .002f * fine);
    float crown = add_locks(&wool, tangled, size, shown * (.0016f + .045f * depth), self->seed);
    wool.lift += .14f * depth * clump.value + .0008f * fine * crimp.value;
    wool.slope =
        v3_step(v3_step(wool.slope, clump.gradient, .056f * depth / size), crimp.gradient, .1f * fine);

    float soiled = .45f + .3f * at->mottle + .5f * ramp(.5f, .25f, at->place.y);
    overlay(&wool, tone[WEATHERED], 0, clampf(self->knobs[DIRT] * soiled, 0, 1));
    float parting = shown * (1 - crown) * minf(.12f + 7 * depth, .48f) * (.7f - .5f * clump.value);
    wool.color =
        v3_mul(wool.color, v3_step(v3_all(1 + .07f * fine * crimp.value), V3(.9f, 1, 1.15f), -parting));
    return wool;
}

static paint leg(const coat *self, const spot *at, paint hair) {
    float cover = within(self->knobs[LEG_WOOL] - at->place.y + .02f * at->mottle + .01f * at->streak, .015f);
    if (cover == 0)
        return hair;
    paint wool = fleece(self, at, .012f);
    overlay(&hair, wool.color, 0, cover);
    hair.lift = cover * (wool.lift + .003f);
    hair.slope = v3_scale(wool.slope, cover);
    return hair;
}

paint sheep_paint(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    bool black = luminance(tone[HAIR]) < .1f; /* without a sheen, a black face loses its form */
    paint hair = {v3_scale(tone[HAIR], 1 + .09f * at->mottle), black ? FAUNA_SKIN : FAUNA_FUR,
                  black ? .6f : .4f};
    switch (at->tag.id) {
    case TAG_MANE:
        return fleece(self, at, at->mark);
    case TAG_HEAD:
    case TAG_JAW:
        overlay(&hair, tone[WEATHERED], .6f,
                .5f * luminance(tone[HAIR]) *
                    bump(.17f, .09f, on_head(self, at->place).z + .02f * at->streak));
        overlay(&hair, v3_scale(tone[SKIN], .4f), .3f,
                .5f * within(eye_rim_distance(&self->face.eye, at->place) - .005f, .007f));
        /* The gland in front of the eye. */
        overlay(&hair, v3_scale(tone[SKIN], .5f), 0,
                .5f * within(mark_line(on_head(self, at->place), V3(.052f, .016f, .11f),
                                       V3(.044f, .008f, .13f), .003f),
                             .006f));
        return with_caprine_face(self, at, hair);
    case TAG_EAR:
        return with_bare_ear(self, at, hair, tone[SKIN]);
    case TAG_HORN:
        return paint_ringed_horn(at, v3_scale(tone[HORN], .6f), tone[HORN]);
    case TAG_HOOF:
        return paint_hoof(at, v3_scale(tone[HORN], .22f));
    default:
        overlay(&hair, tone[WEATHERED], .2f,
                .25f * self->knobs[DIRT] * ramp(.2f, 0, at->place.y) * luminance(hair.color));
        return leg(self, at, hair);
    }
}
