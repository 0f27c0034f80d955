// The feathered lids, drawn once for each size of screen. iChannel0 is the mind.

const int FEATHER_ROWS = 11, NEIGHBOURS = 6;
const float RIM = 12.0; // from the lid's edge to the first feathers

float lid_slope(float x, float side) {
    return (lid_edge((x + 1.0) / corner.x, side) - lid_edge((x - 1.0) / corner.x, side)) / 2.0;
}

// `own` is from its root: x toward its tip. Feathers near the eye are pale, and those beyond dark and barred.
void draw_feather(inout vec4 layer, vec2 own, float size, float depth, vec4 luck) {
    own.y += (0.1 + 0.25 * luck.z) * own.x * own.x / size;
    float t = own.x / size, within = unit(t);
    float breadth = 0.27 * size * sqrt(within) * (1.0 - within * within * within);
    float outside = max(0.85 * (abs(own.y) - breadth), (abs(t - 0.5) - 0.5) * size);
    float inside = fill(outside), slant = own.x - 1.4 * abs(own.y);

    float dark = unit(0.08 + depth / 62.0 + 0.5 * (luck.w - 0.5));
    vec3 vane = mix(mix(WARM_WHITE, SLATE, unit(2.4 * dark)), DEEP_BLUE, unit(2.2 * dark - 0.9));
    vane = luck.y < 0.07 ? RUST : vane;
    vane = mix(vane, INK, dark * (0.25 + 0.5 * ramp(0.8, 0.2, t)) * (own.y > 0.0 ? 1.0 : 0.6));
    vane = mix(vane, WARM_WHITE, 0.75 * ramp(0.76, 0.84, slant / size + 0.1));
    float barbs = stroke(to_lines(slant, 3.6), 0.7 + 0.7 * wave(3.0 * slant / size));

    paint(layer, INK, 0.5 * ramp(4.5, 0.0, outside));
    paint(layer, mix(vane, INK, 0.75 * barbs), inside);
    paint(layer, dark > 0.45 ? WARM_WHITE : INK, inside * stroke(own.y, 1.3 * unit(1.6 * (0.95 - t))));
    paint(layer, INK, stroke(outside, 1.2));
}

// Rows follow the lid's edge, each lying over the one beyond. `place` has y away from the eye.
void draw_plumage(inout vec4 layer, vec2 place, float side, int count) {
    for (int i = 0; i < count; i++) {
        float row = float(FEATHER_ROWS - 1 - i / NEIGHBOURS), depth = row * (8.0 + 0.75 * row);
        float size = 27.0 + 0.62 * min(depth, 55.0), gap = 0.36 * size;
        float column = floor(place.x / gap) + 1.0 - float(i % NEIGHBOURS);
        vec4 luck = dice(column, row + 40.0 * side);
        float x = (column + 0.5 * mod(row, 2.0) + 0.3 * luck.x) * gap, slope = lid_slope(x, side);
        vec2 root = vec2(x, lid_edge(x / corner.x, side) + depth);
        vec2 ahead = normalize(vec2(0.1 + 1.5 * ramp(0.0, 0.6, x / corner.x), 1.0 + 0.45 * slope + 0.2 * luck.x));
        draw_feather(layer, facing(place - root, ahead), size * (0.92 + 0.2 * luck.z), depth, luck);
    }
}

// A bird's eye is ringed with beads of bare skin, and has a few bristles for lashes.
void draw_rim(inout vec4 layer, float along, float depth, float side) {
    layer *= fill(-depth);
    paint(layer, INK, fill(abs(depth - 0.5 * RIM + 1.0) - 0.5 * RIM));
    vec4 luck = dice(floor(along / 7.5), side);
    vec2 bead = vec2(to_lines(along + 3.75, 7.5), depth - 6.2);
    paint(layer, mix(RUST, WARM_WHITE, 0.25 * luck.x), fill(length(bead) - 2.7 - 0.5 * luck.y));
    paint(layer, WARM_WHITE, 0.8 * fill(length(bead - vec2(0, side)) - 0.9));
    paint(layer, WARM_WHITE, 0.85 * stroke(depth - 1.4, 0.6 + 0.4 * wave(along / 47.0)));

    float lean = along + 0.5 * depth - 0.05 * depth * depth, lash = floor(lean / 9.0);
    float reach = (side > 0.0 ? 11.0 : 5.0) * (0.5 + 0.5 * fract(0.618 * lash));
    paint(layer, INK, depth < 0.0 ? stroke(to_lines(lean + 4.5, 9.0), PEN * unit(1.0 + depth / reach)) : 0.0);
}

void mainImage(out vec4 result, in vec2 pixel) {
    result = vec4(0);
    bool is_due = !is_drawn_already(iChannel0);
    if (!is_due)
        discard;
    vec2 place = take_sheet(pixel, iResolution.xy);
    float side = place.y > 0.0 ? 1.0 : -1.0, depth = abs(place.y) - LASH_ROOM;
    place = wobbled(vec2(place.x, lid_edge(place.x / corner.x, side) + depth), side);
    place.x = abs(place.x);
    depth = place.y - lid_edge(place.x / corner.x, side);

    result = vec4(mix(INK, DEEP_BLUE, 0.2), 1);
    draw_plumage(result, place, side, is_due ? FEATHER_ROWS * NEIGHBOURS : 0);
    float slope = lid_slope(place.x, side), square = inversesqrt(1.0 + slope * slope);
    draw_rim(result, place.x * (1.0 + 0.08 * slope * slope) + depth * slope * square * square, depth * square, side);
}
