// The feathered lids, drawn once for each size of screen. iChannel0 is the mind.

const int FEATHER_ROWS = 9, NEIGHBOURS = 8; // of each row, so many may reach a pixel
const float RIM = 12.0;                     // from the lid's edge to the first feathers

// `own` is from its root: x toward its tip. Feathers near the eye are pale, and those beyond dark and barred.
void draw_feather(inout vec4 layer, vec2 own, float size, float depth, vec4 luck) {
    own.y += (0.1 + 0.25 * luck.z) * own.x * own.x / size;
    float t = own.x / size, slant = own.x - 2.0 * abs(own.y), barb = slant / 4.6;
    // The vane parts between some barbs, which frays its edge.
    float tip = t * t * t * t, fray = fract(0.4 * barb + luck.x);
    float breadth = size * (0.205 - 0.03 * fray) * sqrt(unit(3.0 * t) * unit(1.0 - tip));
    float outside = max((abs(own.y) - breadth) * (1.0 - 0.5 * unit(tip)), (abs(t - 0.5) - 0.5) * size);
    float inside = fill(outside), dark = unit(0.08 + depth / 58.0 + 0.4 * (luck.w - 0.5));

    vec3 vane = mix(mix(WARM_WHITE, SLATE, unit(2.4 * dark)), DEEP_BLUE, unit(2.2 * dark - 0.9));
    vane = luck.y < 0.06 ? RUST : vane;
    float chevron = (own.x + 0.9 * abs(own.y)) / size;
    float bars = unit(3.0 - 12.0 * to_lines(4.0 * chevron - 0.1, 1.0));
    vane = mix(vane, INK, unit(1.6 * dark - 0.25) * (0.6 * bars + (own.y > 0.0 ? 0.15 : 0.0)));
    vane = mix(vane, WARM_WHITE, 0.85 * unit(25.0 * (chevron - 0.89)));

    paint(layer, INK, 0.42 * ramp(4.5, 0.0, outside));
    paint(layer, mix(vane, INK, 0.6 * stroke(to_lines(barb, 1.0) * 2.06, 0.55)), inside);
    paint(layer, dark > 0.4 ? WARM_WHITE : INK, inside * stroke(own.y, 1.2 * unit(1.6 * (0.95 - t))));
    paint(layer, INK, stroke(outside, 1.1));
}

// Rows follow the lid's edge, each lying over the one beyond. `place` is folded into the top right.
void draw_plumage(inout vec4 layer, vec2 place, float side, float hand, int count) {
    for (int i = 0; i < count; i++) {
        float passed = float(i) / float(NEIGHBOURS), row = float(FEATHER_ROWS - 1) - floor(passed),
              depth = row * (9.0 + 1.1 * row);
        float size = 29.0 + 0.62 * min(depth, 70.0), gap = 0.31 * size;
        float column = floor(place.x / gap) + 1.0 - float(NEIGHBOURS) * fract(passed);
        vec4 luck = dice(column, row + 40.0 * side + (column > 2.0 ? 15.0 * hand : 0.0));
        float x = (column + fract(0.5 * row) + 0.3 * luck.x) * gap, across = x / corner.x;
        vec2 root = vec2(x, lid_edge(across, side) + depth);
        vec2 ahead =
            normalize(vec2(0.1 + 1.5 * unit(1.8 * across), 1.0 - 0.45 * across * across + 0.2 * luck.x));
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
    float side = place.y > 0.0 ? 1.0 : -1.0, hand = sign(place.x), x = abs(place.x);
    float depth = abs(place.y) - LASH_ROOM + WOBBLE * wave(place.x / 61.0 + 0.2 * side);
    float edge = lid_edge(x / corner.x, side), slope = lid_edge((x + 1.0) / corner.x, side) - edge;

    result = vec4(mix(INK, DEEP_BLUE, 0.2), 1);
    // The loop is empty unless it is due, since software drivers go on after a discard.
    draw_plumage(result, vec2(x, edge + depth), side, hand, is_due ? FEATHER_ROWS * NEIGHBOURS : 0);
    float level = inversesqrt(1.0 + slope * slope); // the cosine of the edge's tilt
    draw_rim(result, x * (1.1 - 0.1 * level) + depth * slope * level * level, depth * level, side);
}
