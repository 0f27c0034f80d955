#include "animal/plans/tresses.h"

#include "animal/marks.h"

static v3 stray(stream *dice, v3 way, float most) {
    way = v3_unit(way);
    way.x += .6f * stream_between(dice, -most, most);
    way.y += stream_between(dice, -most, most);
    way.z += stream_between(dice, -most, most);
    return v3_unit(way);
}

void hang_fringe(sculpt *self, stream *dice, fringe row) {
    for (int i = 0; i < row.locks; i++) {
        float share = ((float)i + stream_between(dice, .15f, .85f)) / (float)row.locks;
        float half = lerp(row.lengths[0], row.lengths[1], share) * stream_between(dice, .41f, .57f);
        v3 root = v3_lerp(row.roots[0], row.roots[1], share);
        v3 bend = v3_step(root, stray(dice, row.rise, .06f), half);
        v3 tip = v3_step(bend, stray(dice, row.fall, .09f), half);
        /* A finer tip would be under a cell thick, and break into beads. */
        sweep(
            self, "lock",
            (curve){
                row.on, 3, {root, bend, tip}, {row.radius, .8f * row.radius, .24f * row.radius}, .steps = 2});
    }
}

float comb_tresses(paint *fur, const coat *self, const spot *at, tresses hair) {
    static const struct {
        float width, length, slope, shade;
    } LAYERS[] = {{1, 7, .4f, .2f}, {.4f, 16, .24f, .3f}};
    if (hair.strength <= 0)
        return 0;
    v3 way = v3_unit(hair.way);
    v3 swing = noise_at(v3_scale(at->place, .25f / hair.width), self->seed).gradient;
    v3 place = v3_step(at->place, swing, hair.wave);
    float sum = 0;
    for (uint32_t i = 0; i < 2; i++) {
        float width = LAYERS[i].width * hair.width, amount = hair.strength * shown_at(2 * width, at->grain);
        v3 drawn_out = v3_step(place, way, (1 / LAYERS[i].length - 1) * v3_dot(place, way));
        noise_sample strand = noise_at(v3_scale(drawn_out, 1 / width), self->seed + i);
        fur->lift += .6f * LAYERS[i].slope * amount * width * strand.value;
        fur->slope = v3_step(fur->slope, v3_across(strand.gradient, way), LAYERS[i].slope * amount);
        fur->color = v3_scale(fur->color, 1 + LAYERS[i].shade * amount * strand.value);
        sum += amount * strand.value;
    }
    return sum;
}
