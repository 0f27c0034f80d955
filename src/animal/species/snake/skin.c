/* A snake's scales: slanting rows on the back, one broad scute after another on the belly, and plates on the
 * head and lips. */
#include "animal/species/snake/snake.h"

/* The share of the way round at which the belly's scutes begin. */
static const float BELLY = .72f;

/* The share of a half turn from straight up, to within a quarter of a degree. */
static float half_turns(float out, float up) {
    float a = fabsf(out), b = fabsf(up), ratio = minf(a, b) / maxf(maxf(a, b), 1e-9f);
    float eighth = ratio * (.25f + .0869f * (1 - ratio)), quarter = a > b ? .5f - eighth : eighth;
    return copysignf(up < 0 ? 1 - quarter : quarter, out);
}

/* Each scale has one colour, so that the markings are a mosaic. */
static paint dorsal_scales(const coat *self, const spot *at, snake_spot on, float girth) {
    const snake_form *form = &SNAKE_FORMS[self->traits.variant.id];
    bool keeled = self->traits.variant.id == SNAKE_RATTLER;
    float length = keeled ? .0056f : .0046f, columns = form->rows / 2;
    float along = on.back / length * 2, across = on.round * columns * 1.3f;
    /* A lattice of diamonds. */
    float u = along / 2 + across, v = along / 2 - across, du = fraction(u) - .5f, dv = fraction(v) - .5f;
    float shown = shown_at(minf(.7f * length, PI * girth / columns), at->grain);
    snake_spot center = {on.back - shown * length * (du + dv) / 2,
                         on.round - shown * (du - dv) / (2.6f * columns), on.detail};
    paint skin = {snake_back_color(self, center), keeled ? FAUNA_SKIN : FAUNA_SCALES};
    float tucked = ramp(-.15f, -.5f, minf(du, dv)), tip = ramp(-.2f, .8f, du + dv);
    dim(&skin, .05f + shown * (.42f * tucked - .2f * tip - .05f));
    v3 sideways = v3_cross(at->normal, FORWARD);
    float camber = keeled ? clampf(3 * (du - dv), -.8f, .8f) : du - dv;
    skin.slope = v3_scale(v3_step(V3(0, 0, .35f * tucked - .12f), sideways, -.25f * camber), shown);
    return skin;
}

static paint scutes(const coat *self, const spot *at, snake_spot on) {
    const float length = .0052f;
    float along = on.back / length, shown = shown_at(length, at->grain),
          tucked = ramp(.35f, 0, fraction(along));
    paint skin = {snake_belly_color(self, on, floorf(along)), FAUNA_SCALES};
    dim(&skin, .35f * shown * tucked);
    skin.slope.z = shown * (.4f * tucked - .1f);
    return skin;
}

/* A viper's crown is pebbled, and a corn snake's plated. Both have a row of tall scales along each lip. */
static paint head_plates(const coat *self, const spot *at) {
    const snake_form *form = &SNAKE_FORMS[self->traits.variant.id];
    bool viper = self->traits.variant.id == SNAKE_RATTLER;
    v3 place = as_left(at->place);
    paint skin = {snake_head_color(self, place), viper ? FAUNA_SKIN : FAUNA_SCALES};
    speck plate = nearest_speck(place, viper ? .0026f : .0052f, 11);
    float lip = loft_lip_distance(&form->hull, place), labial = within(lip - .0027f, .0003f);
    float seam = lerp(plate.border, mark_stripes(place.z - .7f * place.x, .0036f, 0), labial);
    seam = minf(seam, minf(fabsf(lip - .0027f) + .0001f, lip));
    float shown = shown_at(.0022f, at->grain);
    dim(&skin, shown * (.45f * ramp(.0005f, 0, seam) + .2f * (plate.luck - .5f) * (1 - labial)));
    skin.slope = v3_scale(plate.offset, (viper ? -170 : -35) * shown * (1 - labial));
    return skin;
}

/* Dry, dusty horn, dark in the joints. */
static paint rattle(const spot *at) {
    v3 horn = v3_lerp(rgb(0x483c2c), rgb(0x9c8a6a), ramp(.85f, .15f, fabsf(at->normal.z)));
    return (paint){v3_scale(horn, 1 + .3f * noise_at(v3_scale(at->place, 190), 0).value), FAUNA_SKIN};
}

/* A snake is no tube: its spine stands up between two long muscles, and its ribs spread on the ground. */
static void muscles(paint *skin, const spot *at, snake_spot on, float girth) {
    float round = fabsf(on.round), slack = 1 + .6f * noise_at(V3(22 * on.back, 1.5f * on.round, 0), 0).value;
    float height = .11f * bump(0, .14f, round) - .08f * slack * bump(.3f, .22f, round) +
                   .09f * slack * bump(.64f, .2f, round);
    float rise = -.42f * bump(.08f, .1f, round) - .12f * bump(.19f, .12f, round) +
                 .24f * slack * bump(.48f, .17f, round) - .25f * bump(.74f, .1f, round);
    skin->lift += girth * height;
    skin->slope = v3_step(skin->slope, v3_cross(at->normal, FORWARD), copysignf(1, on.round) * rise);
}

static void cover(paint *skin, paint over, float share) {
    overlay(skin, over.color, 0, share);
    skin->slope = v3_lerp(skin->slope, over.slope, share);
}

paint snake_paint(const coat *self, const spot *at) {
    const snake_form *form = &SNAKE_FORMS[self->traits.variant.id];
    bool viper = self->traits.variant.id == SNAKE_RATTLER;
    float back = -at->place.z;
    if (at->tag.id == TAG_FORKED_TONGUE)
        return (paint){v3_lerp(rgb(viper ? 0x2a2228 : 0x8c2a28), rgb(0x201a1e), ramp(-.008f, -.02f, back)),
                       FAUNA_WET};
    if (at->tag.id == TAG_HORN)
        return rattle(at);

    loft_station section = loft_section(&form->hull, back);
    float half = (section.top - section.bottom) / 2;
    snake_spot on = {back, half_turns(at->place.x / section.width, (at->place.y - section.top) / half + 1),
                     shown_at(.007f, at->grain)};
    float belly = ramp(BELLY - .015f, BELLY + .015f, fabsf(on.round)),
          head = ramp(.95f * form->head, .8f * form->head, back);
    paint skin = belly < 1 ? dorsal_scales(self, at, on, half) : scutes(self, at, on);
    if (belly > 0 && belly < 1)
        cover(&skin, scutes(self, at, on), belly);
    muscles(&skin, at, on, half * ramp(form->head, 3 * form->head, back));
    if (head > 0)
        cover(&skin, head_plates(self, at), head);
    skin.lift *= 1 - head;
    return loft_with_mouth(&form->hull, at, skin, rgb(0xd0a09c));
}
