#include "animal/plans/bird_plumage.h"

#include "animal/mouth.h"

static plume on_quill(quill feather, const coat *self, const spot *at) {
    basis axes = quat_basis(feather.frame.rotation);
    v3 p = basis_project(&axes, v3_sub(as_left(at->place), feather.frame.translation));
    float along = p.z / feather.length, to_tip = feather.length - p.z;
    float half = feather.width / 2 * (1 - feather.finger * ramp(.5f, .8f, along));
    float across = clampf(p.x / half, -1, 1), face = v3_dot(mirrored_with(at->place, at->normal), axes.y);
    /* A vane is far thicker than a real one. Lit as its face is, its edge does not show as a rib. */
    v3 flatten = v3_scale(axes.y, face < -.6f ? 0 : -1.6f);
    return (plume){to_tip,
                   along,
                   across,
                   minf(sqrtf(squared(across) + squared(maxf(1 - to_tip / (2.4f * half), 0))), 1),
                   fraction(.618f * at->mark + (float)((self->seed + (uint32_t)at->tag.id) % 64) / 17),
                   shown_at(.5f * feather.width, at->grain),
                   .shade = .8f * ramp(-.6f, .6f, copysignf(1, face) * across),
                   .slope = mirrored_with(at->place, v3_step(flatten, axes.x, -.2f * across)),
                   .under = face < -.3f};
}

/* Small feathers in rows. `flow` points to their tips and `side` the way `across` grows, both on the left. */
static plume on_rows(shingle tile, float length, v3 flow, v3 side, const spot *at) {
    float shown = shown_at(.5f * length, at->grain), along = clampf(tile.along, 0, 1);
    v3 slope =
        v3_step(v3_scale(flow, .2f * (tile.along - .5f - ramp(.75f, 1, tile.rim))), side, -.2f * tile.across);
    return (plume){1.25f * length * (1 - tile.along),
                   along,
                   tile.across,
                   minf(tile.rim, 1),
                   tile.luck,
                   shown,
                   tile.shade,
                   .lift = .05f * length * (along - .5f),
                   .slope = mirrored_with(at->place, slope)};
}

plume plume_around(v3 from, v3 to, float length, float columns, const coat *self, const spot *at) {
    basis axes = quat_basis(quat_facing(v3_sub(from, to), V3(0, 1, -.3f)));
    v3 offset = v3_sub(as_left(at->place), from), p = basis_project(&axes, offset);
    float height = p.y / (fabsf(p.x) + fabsf(p.y) + 1e-9f); /* stands in for the angle */
    float turn = height * (1.16f - .16f * squared(height)) / 2;
    float rows = v3_length(offset) / length + .5f * at->mottle + .18f * at->streak;
    shingle tile = shingle_at(rows, turn * columns + .12f * at->mottle + .05f * at->streak,
                              self->seed + (at->place.x < 0));
    v3 side = v3_unit(v3_cross(axes.z, offset));
    return on_rows(tile, length, v3_unit(offset), side, at);
}

/* Coverts fan out from the wrist, where they are tiny, and lengthen row by row. */
static plume on_arm(const bird_design *design, const coat *self, const spot *at) {
    fauna_transform forearm = bird_forearm_frame(design);
    basis axes = quat_basis(forearm.rotation);
    v3 p = basis_project(&axes, v3_sub(as_left(at->place), forearm.translation));
    float least = .75f * design->feather, lead = .09f * design->wing.forearm;
    float growth = sqrtf(1 + fabsf(p.z) / lead), arc = p.x * (1 + .5f * fabsf(p.y) / design->chest.radius);
    float rows = 2 * lead * growth / least + .3f * at->mottle + .07f * at->streak;
    float columns = arc / (least * (.3f + .22f * growth)) + .25f * at->mottle + .06f * at->streak;
    plume on = on_rows(shingle_at(rows, columns, self->seed), least * growth,
                       v3_scale(axes.z, copysignf(1, p.z)), axes.x, at);
    on.from_wrist = fabsf(p.z) / design->wing.forearm;
    return on;
}

plume plume_at(const bird_design *design, const coat *self, const spot *at) {
    int index = round_down(at->mark + .5f);
    float length = design->feather, girth = PI * design->chest.radius / length;
    v3 chest = design->chest.center, rump = design->rump.center, poll = design->neck[BIRD_NECK_BONES];
    switch (at->tag.id) {
    case TAG_FLIGHT_FEATHER:
        return on_quill(wing_quill(design, index), self, at);
    case TAG_COVERT:
        return on_quill(covert_quill(design, index), self, at);
    case TAG_TAIL_FEATHER:
        return on_quill(tail_quill(design, index), self, at);
    case TAG_WING:
        return on_arm(design, self, at);
    case TAG_HEAD:
    case TAG_NECK:
        return plume_around(v3_step(poll, V3(0, .5f, 1), design->beak.base), design->neck[0], .9f * length,
                            1.25f * girth, self, at);
    case TAG_LEG:
        return plume_around(design->leg.hip, design->leg.ankle, .9f * length, 1.05f * girth, self, at);
    default:
        return plume_around(v3_lerp(chest, design->neck[1], 1.1f), rump, length, 1.9f * girth, self, at);
    }
}

paint feathered(const plume *on, v3 color, float boldness) {
    float bold = boldness * on->shown;
    float tone = 1 + bold * (.3f * (on->luck - .5f) + .2f * on->rim - .42f * on->shade);
    return (paint){v3_scale(color, tone), FAUNA_FEATHER, .22f, bold * on->lift, v3_scale(on->slope, bold)};
}

/* Plates run down the front, the rest is pebbled, and dirt gathers toward the sole. */
paint bird_scales(const bird_design *design, const spot *at, v3 color) {
    v3 offset = v3_sub(as_left(at->place), design->leg.ball);
    float size = .1f * (design->leg.toe.z - design->leg.ball.z), shown = shown_at(size, at->grain);
    speck pebble = nearest_speck(at->place, .7f * size, 0);
    float scute = fraction(v3_length(offset) / size + .35f * pebble.luck);
    float plated = ramp(.55f, .9f, at->normal.y + at->normal.z);
    float seam = lerp(ramp(.2f * size, 0, pebble.border), ramp(.25f, .5f, fabsf(scute - .5f)), plated);
    float dirt =
        .3f + .3f * blotches(at->place, 2.5f * size, 1) + .35f * ramp(design->leg.ball.y, 0, at->place.y);
    color = v3_lerp(color, v3_mul(color, V3(.4f, .38f, .5f)), clampf(dirt, 0, 1));
    return (paint){v3_scale(color, 1 + shown * (.3f * (pebble.luck - .5f) - .32f * seam)), FAUNA_SKIN,
                   .slope = v3_scale(pebble.offset, -.5f * shown / size)};
}

paint bird_horn(const bird_design *design, const coat *self, const spot *at, v3 color) {
    const beak_design *beak = &design->beak;
    float from_lip = fabsf(on_head(self, at->place).y - beak->lip_line) / beak->width;
    float inward = facing_the_bite(self, at);
    color =
        v3_scale(color, 1 + .06f * at->mottle -
                            .4f * ramp(.1f, .02f, from_lip) * ramp(.95f, .8f, along_beak(design, self, at)));
    return (paint){.color = v3_lerp(color, self->lips, ramp(.85f, .98f, inward) * ramp(.2f, .1f, from_lip)),
                   .surface = FAUNA_KERATIN};
}
