/* What both sharks have under their colours: a worn hide over slabs of muscle, gill slits and pores. */
#include "animal/species/shark/shark.h"

static const struct {
    float first_slit, slit_spacing, slit_length, slit_height;
    float wear, keel;
} SKINS[SHARK_VARIANTS] = {
    [SHARK_WHITE] = {.172f, .0175f, .06f, -.008f, 1, .011f},
    [SHARK_BLACKTIP] = {.158f, .0135f, .02f, -.004f, .4f, 0},
};

/* Each patch of a grid over the flank may hold one healed cut, or the parallel rake of another's teeth. */
static float scars(const coat *self, const spot *at) {
    const float patch = .062f;
    float v = at->place.y / patch, u = at->place.z / patch + .37f * floorf(v);
    uint32_t key = self->seed + (uint32_t)round_down(u) * 0x9e3779b1U +
                   (uint32_t)round_down(v) * 0x85ebca77U + (at->place.x > 0 ? 0 : 0xc2b2ae3dU);
    float luck = lattice_value(key), slant = lattice_value(key + 0x68e31da4U);
    if (luck < 0)
        return 0;
    v3 offset = V3(fraction(u) - .5f, fraction(v) - .5f, 0),
       way = v3_unit(V3(1.3f - fabsf(slant), slant * fabsf(slant), 0));
    float along = v3_dot(offset, way),
          across = patch * (v3_cross(way, offset).z + (luck - .5f) * squared(along));
    float off = luck > .82f ? mark_stripes(across, .011f + .004f * along, 0) + maxf(fabsf(across) - .011f, 0)
                            : fabsf(across);
    return ramp(maxf(.002f, .8f * at->grain), 0, off) * ramp(.5f, .15f, v3_length(offset)) *
           shown_at(.012f, at->grain);
}

void shark_weather(const coat *self, const spot *at, paint *skin) {
    float wear = SKINS[self->traits.variant.id].wear * (self->traits.age.id == FAUNA_JUVENILE.id ? .45f : 1);
    float dark = ramp(.6f, .2f, skin->color.y), fine = shown_at(.009f, at->grain);
    noise_sample cloud = noise_at(v3_mul(at->place, V3(52, 52, 30)), self->seed);
    noise_sample fleck = noise_at(v3_mul(at->place, V3(210, 210, 150)), self->seed + 1);
    float stain = .2f * at->mottle + .17f * cloud.value +
                  fine * (.17f * fleck.value - .25f * ramp(.5f, .9f, cloud.value * .5f - fleck.value));
    dim(skin, -wear * lerp(.35f, 1, dark) * stain);
    /* The sun bronzes it unevenly. */
    skin->color.z *= 1 - .08f * wear * (at->mottle - .5f * cloud.value);
    skin->slope = v3_scale(v3_step(v3_scale(cloud.gradient, .03f), fleck.gradient, .035f * fine), wear);
    overlay(skin, rgb(0xaaa69e), 0,
            (.3f + .16f * fleck.value + .1f * cloud.value) * squared(wear) * scars(self, at));
}

/* Fibres run back to a fin's thin, dusky edge, and pleat it. */
void shark_fin_relief(const swimmer_fin *fin, const spot *at, paint *skin) {
    v3 place = as_left(at->place);
    float thin = ramp(.022f, 0, swimmer_on_fin(fin, place).edge);
    noise_sample fibre = noise_at(V3(0, 170 * (fabsf(place.y) + place.x + .6f * place.z), 14 * place.z), 0);
    float shown = thin * shown_at(.006f, at->grain / 2);
    skin->slope.y += .09f * shown * fibre.gradient.y;
    dim(skin, .22f * squared(thin) + .16f * shown * fibre.value);
}

/* A rounded ridge along the body, or a furrow if its height is negative. `above` is from its crest. */
static void ridge(paint *skin, float above, float reach, float height) {
    float share = clampf(above / reach, -1, 1);
    skin->lift += height * bump(0, 1, share);
    skin->slope.y -= 6 * height / reach * share * (1 - fabsf(share));
}

/* A seam parts the back's muscle from the belly's, and becomes the keel of the tail stock. */
static void muscles(const coat *self, const spot *at, paint *skin) {
    float back = -at->place.z, up = at->place.y, trunk = bump(.48f, .3f, back);
    ridge(skin, up - .012f * trunk, .024f, -.0022f * trunk);
    ridge(skin, up - .058f * ramp(.85f, .3f, back), .026f, .0016f * trunk);
    ridge(skin, up, .014f, SKINS[self->traits.variant.id].keel * bump(.77f, .11f, back));
}

/* Thick skin creases where it bends: at the throat, behind the gills and down the tail stock. */
static void creases(const coat *self, const spot *at, paint *skin) {
    float back = -at->place.z, up = at->place.y;
    float bent = .25f + bump(.145f, .04f, back) * ramp(.03f, -.01f, up) + .6f * bump(.29f, .07f, back) +
                 .5f * bump(.68f, .14f, back);
    float depth =
        bent * SKINS[self->traits.variant.id].wear * shown_at(.009f, at->grain) * ramp(.08f, .13f, back);
    noise_sample fold = noise_at(V3(20 * at->place.x, 20 * up, 150 * (back - .25f * fabsf(up))), self->seed);
    skin->slope.z += .09f * depth * fold.gradient.z;
    dim(skin, .25f * depth * ramp(.2f, .8f, fold.value));
}

/* Each slit is the dark gap behind a flap of skin, whose thin free edge is pale. */
static void gill_slits(const coat *self, const spot *at, paint *skin) {
    size_t variant = (size_t)self->traits.variant.id;
    float spacing = SKINS[variant].slit_spacing;
    float up = (at->place.y - SKINS[variant].slit_height) / SKINS[variant].slit_length;
    float along = (-at->place.z - SKINS[variant].first_slit) / spacing;
    along += (.3f - .1f * along) * up + .55f * squared(up) - .5f * up * squared(up) + .02f * along * along;
    float slit = floorf(along + .6f), behind = (along - slit) * spacing;
    if (slit < 0 || slit > 4)
        return;
    float open = ramp(1.05f, .45f, fabsf(up + .02f * slit) + .04f * slit + .05f * sine(2.4f * slit));
    float width = maxf(.005f * open, 1.25f * at->grain), gap = open * bump(0, width, behind);
    float flap = open * bump(-.3f * spacing, .3f * spacing, behind);
    float shown = shown_at(spacing, at->grain);
    skin->lift += shown * (.0008f * flap - .0025f * gap);
    dim(skin, lerp(.3f, 1, shown) * (.93f * ramp(0, .9f, gap) - .25f * flap));
}

static void face(const coat *self, const spot *at, paint *skin) {
    const swimmer_form *form = &SHARK_FORMS[self->traits.variant.id];
    v3 side = V3(0, at->place.y, at->place.z), eye = loft_place(form->eye),
       corner = loft_place(form->hull.corner);
    float wear = SKINS[self->traits.variant.id].wear, back = .5f * form->eye.back;
    loft_station snout = loft_section(&form->hull, back);
    v3 nostril = V3(0, lerp(snout.bottom, snout.top, .24f), -back);
    dim(skin, .85f * within(mark_line(side, nostril, v3_add(nostril, V3(0, -.002f, -.009f)), .0016f), .002f));

    /* The eye lies in a dusky hollow under the ridge of the skull. */
    float orbit = mark_oval(side, v3_step(eye, FORWARD, -.002f), V3(1, .008f, .013f));
    dim(skin, .7f * wear * within(orbit, .0075f));
    ridge(skin, side.y - eye.y - .012f, .011f, .0018f * bump(eye.z, .04f, side.z));
    ridge(skin, side.y - corner.y - .035f, .035f, .004f * wear * bump(corner.z - .01f, .04f, side.z));

    /* A furrow lets the upper jaw thrust out from under the snout. */
    float lip = loft_lip_distance(&form->hull, side), furrow = bump(.011f, .0045f, lip) *
                                                               ramp(corner.z + .055f, corner.z, side.z) *
                                                               ramp(-.008f, 0, side.y - corner.y);
    skin->lift -= .001f * wear * furrow;
    dim(skin, wear * (.3f * furrow + (.45f + .15f * at->mottle) * ramp(.009f, 0, lip)));

    float pores = noise_at(v3_scale(at->place, 300), self->seed).value;
    dim(skin, .4f * ramp(.35f, .7f, pores) * ramp(-.075f, -.03f, side.z) * shown_at(.008f, at->grain));
}

void shark_body_relief(const coat *self, const spot *at, paint *skin) {
    float back = -at->place.z;
    creases(self, at, skin);
    if (back < .18f)
        face(self, at, skin);
    else
        muscles(self, at, skin);
    if (back > .13f && back < .28f)
        gill_slits(self, at, skin);
}
