#include "anatomy/belly.h"

#include "base/color.h"
#include "base/noise.h"

static const float TENDON_STRESS = 4e7f; /* Pa at the muscle's peak force */

typedef struct ring {
    v3 center, outward;
    float width, thickness; /* halves, of the flesh, before they are scaled to its volume */
} ring;

static float ring_share(size_t index) {
    return (float)index / (BELLY_RINGS - 1);
}

/* 0 where the flesh starts and 1 where it ends. */
static float along_flesh(const belly_shape *belly, size_t index) {
    return clampf((ring_share(index) - belly->from) / (belly->to - belly->from), 0, 1);
}

static bool is_septum(const belly_shape *belly, size_t index) {
    return belly->myomeres && index * (size_t)belly->myomeres % (BELLY_RINGS - 1) == 0;
}

/* The share of its points at which a share of the path's length is reached. */
static float share_of_points(const fauna_muscle *own, float share) {
    float left = share * fauna_muscle_length(own, NULL);
    size_t last = own->point_count - 1;
    for (size_t i = 0; i < last; i++) {
        float stretch = v3_distance(own->path[i].place, own->path[i + 1].place);
        if (left < stretch)
            return ((float)i + left / stretch) / (float)last;
        left -= stretch;
    }
    return 1;
}

/* The girth of the flesh, up to a factor. It is drawn out where it runs into a long tendon, and `bluntness`
 * keeps it full nearer its other ends. */
static float taper(const belly_shape *belly, float u, float bluntness) {
    if (u <= 0 || u >= 1)
        return 0;
    return power(2 * u, .55f / bluntness) * power(2 * (1 - u), belly->to < .9f ? 1.05f : .6f / bluntness);
}

static void lay_rings(const fauna_muscle *own, const muscle_form *form, ring *rings) {
    const belly_shape *belly = &form->belly;
    curve path = {.count = own->point_count}, outward = path;
    for (size_t i = 0; i < own->point_count; i++) {
        path.points[i] = own->path[i].place;
        outward.points[i] =
            belly->sidelong ? v3_scale(LEFT, 2 * v3_length(form->outward[i])) : form->outward[i];
    }
    for (size_t i = 0; i < BELLY_RINGS; i++) {
        float at = share_of_points(own, ring_share(i)), u = along_flesh(belly, i);
        rings[i] = (ring){curve_point(&path, at), curve_point(&outward, at)};
        float block = v3_length(rings[i].outward) * (is_septum(belly, i) ? .95f : 1);
        rings[i].thickness = belly->myomeres ? block : taper(belly, u, 1);
        /* A sheet thins toward its ends, but stays broad. */
        rings[i].width = belly->myomeres ? block : taper(belly, u, .4f + .6f * belly->flat);
        rings[i].width *= belly->flat * (1 + belly->fan * (1 - 2 * u));
    }
}

static float scale_to_volume(const fauna_muscle *own, const ring *rings) {
    float volume = 0;
    for (size_t i = 1; i < BELLY_RINGS; i++)
        volume += PI * v3_distance(rings[i - 1].center, rings[i].center) *
                  (rings[i - 1].width * rings[i - 1].thickness + rings[i].width * rings[i].thickness) / 2;
    return sqrtf(own->mass / MUSCLE_DENSITY / volume);
}

void belly_positions(const fauna_muscle *own, const muscle_form *form, float girth, v3 *positions) {
    ring rings[BELLY_RINGS];
    lay_rings(own, form, rings);
    float scale = girth * scale_to_volume(own, rings);
    float tendon = form->belly.myomeres ? 0 : sqrtf(own->peak_force / (PI * TENDON_STRESS));
    v3 out = ORIGIN;
    for (size_t i = 0; i < BELLY_RINGS; i++) {
        const ring *here = &rings[i];
        v3 along = v3_unit(v3_sub(rings[i + (i + 1 < BELLY_RINGS)].center, rings[i - (i > 0)].center));
        /* Some of the last ring's bearing is kept, so that it cannot flip where the path nears the bone. */
        out = v3_unit(v3_across(v3_step(v3_unit(here->outward), out, .8f), along));
        v3 side = v3_cross(out, along);
        float width = maxf(scale * here->width, 1.2f * tendon),
              thickness = maxf(scale * here->thickness, .8f * tendon);
        /* A broad muscle wraps round the limb or trunk that it lies on. */
        float wrap = maxf(v3_length(here->outward), 1.1f * width);
        for (size_t s = 0; s < BELLY_SIDES; s++) {
            float angle = TAU * (float)s / BELLY_SIDES, across = width * cosine(angle);
            float radius = wrap + thickness * sine(angle);
            v3 place = v3_step(here->center, out, radius * cosine(across / wrap) - wrap);
            place = v3_step(place, side, radius * sine(across / wrap));
            *positions++ =
                v3_step(place, along, form->belly.myomeres ? .7f * (fabsf(across) - width / 2) : 0);
        }
    }
    positions[0] = rings[0].center;
    positions[1] = rings[BELLY_RINGS - 1].center;
}

void belly_colors(const muscle_form *form, uint32_t seed, v3 *colors) {
    const v3 sinew = rgb(0xd9d2c8);
    v3 meat =
        v3_lerp(rgb(0x8c2428), rgb(0xb44636), form->belly.myomeres ? .7f : fraction(.618f * (float)seed));
    for (size_t i = 0; i < BELLY_RINGS; i++) {
        float u = along_flesh(&form->belly, i);
        float fleshy = form->belly.myomeres ? (is_septum(&form->belly, i) ? .55f : 1)
                                            : ramp(-.06f, .07f, u) * ramp(1, .84f, u);
        for (uint32_t s = 0; s < BELLY_SIDES; s++) {
            /* Streaks show the way that its fibres run, and dark edges part it from the next. */
            float streak =
                (s % 2 ? .74f : 1.14f) + .1f * lattice_value((seed * BELLY_SIDES + s) * 0x9e3779b1U);
            float edge = lerp(.5f, 1, fabsf(sine(TAU * (float)s / BELLY_SIDES)));
            *colors++ = v3_lerp(sinew, v3_scale(meat, streak * edge), sqrtf(fleshy));
        }
    }
    colors[0] = colors[1] = form->belly.myomeres ? meat : sinew;
}
