/* The lion's coat: plain tawny, pale below and around the eyes and mouth, with black behind the ears. The
 * mane is fair by the face and darkens toward the chest. Cubs are faintly spotted. */
#include "animal/species/lion/lion.h"

enum { TAWNY, PALE, DARK, FAIR_MANE, DARK_MANE, TONES };
enum { SPOTTED, MANE_DARKNESS };

static const struct {
    uint32_t tones[TONES], iris, nose;
} VARIANTS[LION_VARIANTS] = {
    [LION_TAWNY] = {{0xa7875c, 0xe0d2b6, 0x261d18, 0xa8824e, 0x3a281b}, 0xb48c44, 0x5c403a},
    [LION_WHITE] = {{0xd6c7a8, 0xe6e2d8, 0x94805f, 0xdfd2b4, 0xb8a17a}, 0xa8a468, 0x94645c},
};

void lion_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    bool young = is_young(who);
    float lightness = draw_factor(dice, .22f), warmth = draw_factor(dice, .07f);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(VARIANTS[variant].tones[tone]);
    self->colors[TAWNY] = v3_mul(self->colors[TAWNY], v3_scale(V3(warmth, 1, 1 / warmth), lightness));
    self->knobs[SPOTTED] = young ? stream_between(dice, .4f, .6f) : is_male(who) ? 0 : .1f;
    self->knobs[MANE_DARKNESS] = stream_between(dice, -.4f, .45f);
    /* The nose starts pink and blackens with age. */
    self->nose =
        v3_lerp(rgb(VARIANTS[variant].nose), rgb(0x96625a), young ? .6f : stream_between(dice, 0, .3f));
    self->eye_colors.iris = v3_scale(rgb(VARIANTS[variant].iris), young ? .6f : draw_factor(dice, .2f));
    self->eye_colors.iris_radius = .76f;
    self->eye_colors.pupil = (fauna_vec2){.23f, .23f};
}

static void dapple(const coat *self, const spot *at, float spacing, float strength, paint *fur) {
    if (self->knobs[SPOTTED] * strength == 0)
        return;
    speck near = nearest_speck(at->place, spacing, self->seed);
    float edge = v3_length(v3_across(near.offset, at->normal)) / spacing - .27f + .08f * at->streak;
    overlay(fur, v3_lerp(self->colors[TAWNY], self->colors[DARK], .7f), .2f,
            self->knobs[SPOTTED] * strength * within(edge, .1f));
}

static paint body(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    paint fur = {tone[TAWNY], FAUNA_FUR, .25f};
    overlay(&fur, tone[DARK], .4f, .3f * ramp(0, 1, at->normal.y) * ramp(.6f, .9f, at->place.y));
    overlay(&fur, tone[PALE], .1f,
            maxf(.65f * feline_underside(at, 1.15f), .35f * ramp(.3f, 0, at->place.y)));
    /* Loose skin shades the hollows behind the shoulder and before the thigh. */
    float hollows = bump(.17f, .13f, at->place.z) + bump(-.33f, .12f, at->place.z);
    overlay(&fur, tone[DARK], .3f, .22f * hollows * bump(.76f, .24f, at->place.y));
    dapple(self, at, .065f, ramp(1.4f, .7f, at->place.y), &fur);
    return fur;
}

/* Long strands, as noise that changes quickly around the mane and slowly along it. */
static noise_sample strands(const coat *self, v3 place, float count) {
    v3 offset = v3_sub(place, LION_FACE), out = v3_across(offset, LION_FALL), way = v3_unit(out);
    v3 at = v3_step(v3_scale(way, count + 8 * v3_length(out)), LION_FALL, 7 * v3_dot(offset, LION_FALL));
    noise_sample strand = noise_at(at, self->seed);
    strand.gradient = v3_across(v3_across(strand.gradient, way), LION_FALL);
    return strand;
}

static paint mane(const coat *self, const spot *at) {
    v3 place = v3_step(at->place, V3(.4f, 0, 1), .004f * at->mottle);
    noise_sample coarse = strands(self, place, 8), fine = strands(self, place, 32);
    float shown = shown_at(.012f, at->grain), ridge = coarse.value + 1.1f * shown * fine.value;
    float depth = at->mark * 1.2f + self->knobs[MANE_DARKNESS] * ramp(0, .3f, at->mark) - .2f * ridge +
                  .1f * at->mottle;
    paint fur = {self->colors[FAIR_MANE], FAUNA_FUR, .2f};
    overlay(&fur, self->colors[DARK_MANE], .2f, ramp(-.45f, .95f, depth));
    fur.color = v3_scale(fur.color, 1 + .4f * ridge);
    fur.lift = .005f * ridge;
    fur.slope = v3_step(v3_scale(coarse.gradient, .35f), fine.gradient, .6f * shown);
    return fur;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    paint fur = {tone[TAWNY], FAUNA_FUR, .3f};
    overlay(&fur, tone[DARK], .1f, bump(.45f, .45f, on.along) * ramp(0, -.5f, facing_on_head(self, at).z));
    overlay(&fur, tone[PALE], .4f, .35f * on.inside);
    overlay(&fur, tone[DARK], .3f,
            .8f * on.inside * ramp(.7f, .1f, fabsf(on.across - .1f)) * bump(.4f, .55f, on.along));
    return fur;
}

static paint face(const coat *self, const spot *at) {
    static const stroke TEAR = {3, {{.046f, .035f, .004f}, {.039f, .024f, .003f}, {.041f, .004f, 0}}};
    static const stroke CREASES[] = {{2, {{.038f, .056f, .005f}, {.04f, .078f, .002f}}},
                                     {2, {{0, .055f, .001f}, {0, .1f, .004f}}}};
    const v3 *tone = self->colors;
    v3 p = on_head(self, at->place), eye = eye_local(&self->face.eye, at->place);
    float rim = eye_rim_distance(&self->face.eye, at->place), fray = .002f * at->streak,
          front = ramp(.17f, .22f, p.z);
    paint fur = {tone[TAWNY], FAUNA_FUR, .3f};
    overlay(&fur, tone[DARK], .3f, .35f * within(p.x - .026f, .02f) * ramp(.25f, .35f, p.z));
    overlay(&fur, tone[PALE], .1f, within(p.y + .058f + .45f * (.35f - p.z) + fray, .026f));
    overlay(&fur, tone[PALE], .1f,
            within(rim - .015f + fray, .005f) * lerp(.95f, .3f, ramp(-.006f, .006f, eye.y)));
    float creases = feline_strokes(CREASES, 2, p.x, p.y);
    overlay(&fur, tone[DARK], .3f, .45f * front * within(creases + fray, .008f));
    overlay(&fur, tone[DARK], .4f,
            .25f *
                within(mark_line(p, V3(.055f, -.005f, .275f), V3(.095f, -.07f, .215f), .004f) + fray, .022f));
    overlay(&fur, tone[DARK], .3f,
            .5f * within(mark_line(p, V3(.079f, .041f, .24f), V3(.102f, .028f, .205f), .002f) + fray, .007f));
    dapple(self, at, .024f, ramp(.05f, .075f, p.y), &fur);
    overlay(&fur, tone[DARK], 0,
            front * within(feline_strokes(&TEAR, 1, p.x, p.y), .004f) * ramp(-.01f, .03f, p.y));
    overlay(&fur, self->eye_colors.lid, 0, within(rim - .0042f, .002f));
    return fur;
}

paint lion_paint(const coat *self, const spot *at) {
    paint fur;
    switch (at->tag.id) {
    case TAG_WHISKER:
        return (paint){.color = self->colors[PALE], .surface = FAUNA_FUR};
    case TAG_LEATHER:
        return feline_nose(self, at, &LION_MUZZLE);
    case TAG_HEAD:
    case TAG_JAW:
        fur = feline_lips(self, at, &LION_MUZZLE, .8f, face(self, at));
        break;
    case TAG_EAR:
        fur = ear(self, at);
        break;
    case TAG_MANE:
        fur = mane(self, at);
        break;
    case TAG_TUFT:
        fur = (paint){v3_lerp(self->colors[DARK], self->colors[DARK_MANE], .4f), FAUNA_FUR, .6f};
        break;
    default:
        fur = body(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .12f * at->mottle);
    return fur;
}
