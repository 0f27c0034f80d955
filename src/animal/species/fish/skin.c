/* What every bony fish has under its colours: scales, a lateral line, gill covers, lips and fin rays. */
#include "animal/species/fish/fish.h"

static const struct {
    float scale, relief; /* a scale's width, and how much it shows */
    float arch;          /* of the lateral line */
    float sheer;         /* how clear the web of its fins is */
} SKINS[FISH_VARIANTS] = {
    [FISH_TROUT] = {.016f, .8f, .1f, .55f},
    [FISH_GOLDFISH] = {.038f, 1, -.1f, .45f},
    [FISH_CLOWNFISH] = {.021f, .45f, .55f, .06f},
    [FISH_BLUEGILL] = {.027f, .9f, .5f, .3f},
};

static void scales(const coat *self, const fish_spot *on, paint *skin) {
    float size = SKINS[self->traits.variant.id].scale;
    float shown = SKINS[self->traits.variant.id].relief * shown_at(.8f * size, on->at->grain) *
                  ramp(.002f, .014f, on->gill);
    /* The rows follow the outline, and crowd together where the flank turns away. */
    float round = lerp(on->up, .12f * on->height, .3f) + .025f * on->height * squared(squared(on->height));
    shingle scale = shingle_at(on->back / (.52f * size), round / size, self->seed);
    float seam = maxf(squared(scale.shade), ramp(.8f, 1, scale.rim)), face = 1 - seam;
    dim(skin, shown * (.26f * seam - face * (.3f * ramp(.2f, .8f, scale.rim) + .4f * (scale.luck - .65f))));
    v3 tilt = V3(0, .16f * (scale.luck - .5f) - .14f * scale.across, .25f * scale.along - .2f);
    skin->slope = v3_step(skin->slope, tilt, shown * face);

    float line =
        SKINS[self->traits.variant.id].arch * ramp(.78f, .42f, on->back) + .25f * ramp(.36f, .18f, on->back);
    float pores = .7f + .3f * cosine(TAU * on->back / (1.2f * size));
    dim(skin, .3f * pores * bump(line, .05f, on->height) * ramp(0, .02f, on->gill));
}

/* A plate that rises to its rear edge and casts a line of shade. `behind` is from that edge. */
static void plate(paint *skin, float behind, float height, float grain) {
    float edge = maxf(.004f, grain), rise = ramp(-.04f, -edge, behind), brink = bump(0, 1.5f * edge, behind);
    skin->lift += height * rise * ramp(edge, -edge, behind);
    skin->slope.z += 220 * height * brink - 30 * height * bump(-.02f, .02f, behind);
    dim(skin, 170 * height * bump(.5f * edge, 1.5f * edge, behind));
}

static void face(const swimmer_form *form, const fish_spot *on, paint *skin) {
    v3 place = on->at->place;
    float grain = on->at->grain;
    plate(skin, on->gill, .003f * ramp(.8f, .45f, on->height) * ramp(-1.15f, -.7f, on->height), grain);
    float cheek = on->back - form->head * (.73f - .36f * squared(on->height + .05f));
    plate(skin, cheek, .0013f * bump(-.25f, .8f, on->height), grain);

    /* Wet bone is never quite smooth, and breaks up the light. */
    noise_sample dimple = noise_at(v3_scale(place, 75), 3);
    skin->slope = v3_step(skin->slope, dimple.gradient, .06f * shown_at(.012f, grain));

    /* The upper jaw is a strap of bone along the lip. */
    float lip = loft_lip_distance(&form->hull, place), strap = .011f + .04f * on->back;
    skin->lift += .002f * within(lip - strap, .008f);
    dim(skin, .3f * bump(strap + .003f, .007f, lip) + .5f * within(lip - .0015f, .003f));

    float orbit = v3_distance(V3(0, place.y, place.z), loft_place(form->eye)) / form->eye_radius;
    dim(skin, .3f * bump(.75f, .45f, orbit) + .2f * blotches(place, .016f, 0) * ramp(0, -.02f, on->gill));

    v3 nostril = V3(0, form->eye.up + .002f, -.48f * form->eye.back);
    dim(skin, .6f * within(v3_distance(V3(0, place.y, place.z), nostril) - .003f, .002f));
}

/* No surface lets light through, so the web fades to the grey of water, between rays that fork halfway. */
static paint rays(const swimmer_fin *fin, const fish_spot *on, v3 color, float sheer) {
    paint membrane = {color, FAUNA_SKIN};
    if (!fin->rays || fin->spiny)
        return membrane;
    float phase = TAU * on->on_fin.across * (float)fin->rays, reach = fin_reach(on);
    float spacing = .004f + .07f * on->on_fin.base, shown = shown_at(spacing, on->at->grain);
    float forked = ramp(.35f, .7f, reach) * shown_at(.6f * spacing, on->at->grain);
    float ray = shown * lerp(cosine(phase), -cosine(2 * phase), forked);
    noise_sample pleat = noise_at(V3(phase / 11, 7 * on->on_fin.base, .5f), 0);
    overlay(&membrane, rgb(0x9ca2a2), 0,
            sheer * ramp(.1f, 1.1f, reach) * (.72f - .28f * ray + .2f * pleat.value));
    dim(&membrane, .15f * ray + .14f * pleat.value);
    membrane.slope =
        v3_scale(on->on_fin.sideways, .16f * pleat.gradient.x * reach - .07f * shown * sine(phase));
    return membrane;
}

paint fish_paint(const coat *self, const spot *at) {
    const swimmer_form *form = &FISH_FORMS[self->traits.variant.id];
    fish_spot on = {at, -at->place.z, at->place.y,
                    .fin = at->tag.id < TAG_FIRST_OWN ? -1 : at->tag.id - TAG_FIRST_OWN};
    loft_station section = loft_section(&form->hull, on.back);
    on.height = (2 * on.up - section.top - section.bottom) / (section.top - section.bottom);
    on.gill = on.back - form->head * (1 - .3f * squared(on.height + .08f));
    if (on.fin >= 0) {
        on.on_fin = swimmer_on_fin(&form->fins[on.fin], at->place);
        return rays(&form->fins[on.fin], &on, fish_color(self, &on), SKINS[self->traits.variant.id].sheer);
    }
    paint skin = {fish_color(self, &on), FAUNA_WET};
    if (on.gill > 0)
        scales(self, &on, &skin);
    if (on.gill < .03f)
        face(form, &on, &skin);
    return loft_with_mouth(&form->hull, at, skin, rgb(0xc79c94));
}
