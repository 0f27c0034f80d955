/* The lion's coat: plain tawny, pale below and around the eyes and mouth, with black behind the ears. The
 * mane is fair by the face and darkens toward the chest. Cubs are faintly spotted. */
#include "animal/species/lion/lion.h"

enum { TAWNY, PALE, DARK, FAIR_MANE, DARK_MANE, TONES };
enum { SPOTTED, MANED, MANE_DARKNESS };

static const struct {
    uint32_t tones[TONES], iris, nose;
} VARIANTS[LION_VARIANTS] = {
    [LION_TAWNY] = {{0xa0825b, 0xd9cab0, 0x261d18, 0xa07e52, 0x3a2a1e}, 0xa68043, 0x46332f},
    [LION_WHITE] = {{0xd6c7a8, 0xe6e2d8, 0x94805f, 0xdfd2b4, 0xb8a17a}, 0xa8a468, 0x94645c},
};

void lion_dress(coat *self, individual *who) {
    stream *dice = &who->coat;
    size_t variant = (size_t)who->traits.variant.id;
    bool young = is_young(who);
    float lightness = draw_factor(dice, .22f), warmth = draw_factor(dice, .07f);
    for (size_t tone = 0; tone < TONES; tone++)
        self->colors[tone] = rgb(VARIANTS[variant].tones[tone]);
    self->colors[TAWNY] = tinted(self->colors[TAWNY], warmth, lightness);
    self->knobs[SPOTTED] = young ? stream_between(dice, .4f, .6f) : is_male(who) ? 0 : .1f;
    self->knobs[MANED] = is_grown_male(who) ? 1 : 0;
    self->knobs[MANE_DARKNESS] = stream_between(dice, -.15f, .3f);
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
    /* The hair is darker between the muscles of thigh, flank, shoulder and forearm. */
    static const stroke FURROWS[] = {
        {3, {{-.66f, .88f, -.01f}, {-.62f, .7f, .004f}, {-.55f, .52f, -.005f}}},
        {3, {{-.3f, .92f, 0}, {-.33f, .78f, .025f}, {-.3f, .64f, -.01f}}},
        {3, {{.36f, .9f, 0}, {.42f, .74f, .003f}, {.39f, .6f, -.005f}}},
        {2, {{.34f, .5f, 0}, {.375f, .24f, -.01f}}},
        {2, {{-.63f, .46f, -.005f}, {-.745f, .33f, 0}}},
    };
    const v3 *tone = self->colors;
    paint fur = {tone[TAWNY], FAUNA_FUR, .25f};
    overlay(&fur, tone[DARK], .4f, .5f * ramp(-.3f, 1, at->normal.y) * ramp(.6f, .9f, at->place.y));
    overlay(&fur, tone[PALE], .1f,
            maxf(.55f * feline_underside(at, 1.15f) * ramp(-.4f, .6f, at->place.y),
                 .14f * ramp(.3f, 0, at->place.y)));
    float furrows = mark_strokes(FURROWS, COUNT_OF(FURROWS), at->place.z, at->place.y);
    overlay(&fur, tone[DARK], .3f, .36f * within(furrows + .008f * at->mottle, .035f) * fabsf(at->normal.x));
    /* Dust and wear: greyer in some places, redder in others. */
    float wear = blotches(at->place, .22f, self->seed + 3) +
                 .6f * blotches(v3_mul(at->place, V3(1, .5f, 1)), .035f, self->seed + 4);
    fur.color = v3_mul(fur.color, V3(1 + .13f * wear, 1 + .17f * wear, 1 + .27f * wear));
    dapple(self, at, .065f, ramp(1.4f, .7f, at->place.y), &fur);
    return fur;
}

/* The mane's hair falls parallel to a line from the middle of the face to between the forelegs. */
#define FACE V3(0, 1.08f, .88f)
#define FALL V3(0, -.7071f, -.7071f)

/* Where a place lies among the mane's hairs, which spring from around the face, wave and fall. */
typedef struct flow {
    v3 way;      /* a unit vector that is the same all along one hair */
    v3 across;   /* the direction from one hair to the next */
    float along; /* m */
} flow;

static flow mane_flow(const coat *self, v3 place) {
    v3 offset = v3_sub(place, FACE);
    offset.z -= ramp(0, .22f, fabsf(offset.x)) * 1.2f * squared(minf(offset.y - .1f, 0));
    v3 way = v3_unit(v3_across(offset, FALL)), across = v3_cross(FALL, way);
    float wave = noise_at(v3_scale(place, 11), self->seed + 5).value;
    return (flow){v3_unit(v3_step(way, across, .075f * wave)), across, v3_length(offset)};
}

/* Noise that changes about `count` times a radian around the mane, and slowly along it. */
static noise_sample strands(const coat *self, flow hair, float count, float length) {
    return noise_at(v3_step(v3_scale(hair.way, count), FALL, hair.along / length), self->seed);
}

/* How far a place lies behind the mane's hem, which runs from the withers to between the forelegs. */
static float beyond_mane(v3 place) {
    float bared = ramp(.06f, .17f, fabsf(place.x)) * ramp(.86f, .58f, place.y);
    return .26f - place.z + .4f * (1 - maxf(place.y, .8f)) + .32f * bared;
}

typedef struct relief {
    float ridge; /* about -1 in a parting and 1 on top of a lock */
    float lift;
    v3 slope;
} relief;

/* Locks, wisps and strands, in layers that each rise from under the last and end in ragged tips. The finer
 * ones hardly tilt the normal, which keeps the light soft. */
static relief mane_relief(const coat *self, flow hair, float grain) {
    noise_sample lock = strands(self, hair, 5.5f, .13f), wisps = strands(self, hair, 27, .075f);
    float shown = shown_at(.03f, grain), wisp = shown * wisps.value;
    float strand = shown_at(.013f, grain) * strands(self, hair, 85, .04f).value;
    float layer = fraction(hair.along / .15f + 1.4f * lock.value + .45f * wisp + .15f * strand);
    float tip = (layer * ramp(1, .76f, layer) - .4f) * shown_at(.05f, grain);
    v3 tilt = v3_step(v3_scale(lock.gradient, .26f), wisps.gradient, .1f * shown);
    return (relief){.5f * lock.value + .8f * tip + .45f * wisp + 1.1f * strand,
                    .028f * lock.value + .023f * tip + .009f * wisp + .0035f * strand,
                    v3_scale(hair.across, v3_dot(tilt, hair.across))};
}

/* The sun bleaches the ridges, and the mane thins out over the shoulder in ragged points. */
static paint mane(const coat *self, const spot *at) {
    flow hair = mane_flow(self, at->place);
    relief locks = mane_relief(self, hair, at->grain);
    float grown = ramp(.1f, .28f, hair.along);
    float depth = ramp(-.1f, .56f, hair.along) - .1f * at->normal.y +
                  grown * (self->knobs[MANE_DARKNESS] - .35f * locks.ridge + .1f * at->mottle);
    v3 color = v3_lerp(self->colors[FAIR_MANE], self->colors[DARK_MANE], ramp(-.2f, 1.15f, depth));
    float cover = within(beyond_mane(at->place) - .085f * locks.ridge, .085f);
    paint fur = cover < 1 ? body(self, at) : (paint){.surface = FAUNA_FUR};
    overlay(&fur, v3_scale(color, 1 + .42f * locks.ridge), .15f, cover);
    fur.lift = cover * grown * ramp(.5f, .85f, at->place.y) * locks.lift;
    fur.slope = v3_scale(locks.slope, cover);
    return fur;
}

static bool under_mane(const coat *self, v3 place) {
    return self->knobs[MANED] > 0 && place.y > .5f && beyond_mane(place) < .18f;
}

static paint ear(const coat *self, const spot *at) {
    const v3 *tone = self->colors;
    ear_spot on = on_ear(self, at);
    paint fur = {tone[TAWNY], FAUNA_FUR, .3f};
    overlay(&fur, tone[DARK], .1f, bump(.45f, .45f, on.along) * ramp(0, -.5f, facing_on_head(self, at).z));
    overlay(&fur, tone[PALE], .4f, .35f * on.inside);
    overlay(&fur, tone[DARK], .3f,
            .9f * on.inside * ramp(.9f, .1f, fabsf(on.across - .1f)) * bump(.4f, .55f, on.along));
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
    paint fur = {tone[TAWNY], FAUNA_FUR, .35f};
    overlay(&fur, tone[DARK], .3f, .45f * within(p.x - .026f, .02f) * ramp(.25f, .35f, p.z));
    overlay(&fur, tone[PALE], .1f, within(p.y + .06f + .55f * (.35f - p.z) + fray, .034f));
    overlay(&fur, tone[PALE], .1f,
            within(rim - .015f + fray, .005f) * lerp(.95f, .3f, ramp(-.006f, .006f, eye.y)));
    overlay(&fur, tone[DARK], .3f,
            .4f * front *
                within(mark_line(p, V3(.036f, .04f, .265f), V3(.045f, -.015f, .32f), 0) + fray, .02f));

    float creases = mark_strokes(CREASES, COUNT_OF(CREASES), p.x, p.y);
    overlay(&fur, tone[DARK], .3f, .45f * front * within(creases + fray, .008f));
    overlay(&fur, tone[DARK], .4f,
            .25f *
                within(mark_line(p, V3(.055f, -.005f, .275f), V3(.095f, -.07f, .215f), .004f) + fray, .022f));
    overlay(&fur, tone[DARK], .3f,
            .5f * within(mark_line(p, V3(.079f, .041f, .24f), V3(.102f, .028f, .205f), .002f) + fray, .007f));
    dapple(self, at, .024f, ramp(.05f, .075f, p.y), &fur);
    overlay(&fur, tone[DARK], 0,
            front * within(mark_strokes(&TEAR, 1, p.x, p.y), .004f) * ramp(-.01f, .03f, p.y));
    overlay(&fur, self->eye_colors.lid, 0, within(rim - .0052f, .002f));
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
        fur = under_mane(self, at->place) ? mane(self, at) : body(self, at);
    }
    fur.color = v3_scale(fur.color, 1 + .12f * at->mottle);
    return fur;
}
