// The ground and the canopy, drawn once for each size of screen. iChannel0 is the mind.

// ---- The ground ----

const float HORIZON = -70.0;

float ridge(float x, float number) {
    return HORIZON + 15.0 - 8.0 * number + (9.0 - 2.0 * number) * wave(x / 410.0 + 0.43 * number + 0.2) +
           3.0 * wave(x / 127.0 + 0.7 * number);
}

// Two ridges, with poplars here and there.
void draw_hills(inout vec4 layer, vec2 place, int count, float blotch) {
    for (int i = 0; i < count; i++) {
        float number = float(i), column = floor(place.x / 11.0);
        vec4 luck = dice(column, number);
        float below = ridge(place.x, number) - place.y;
        float lines = stroke(to_lines(place.x + (1.3 - 2.6 * number) * place.y, 5.0), 0.7 * HAIRLINE);
        layer *= 1.0 - fill(-below);
        paint(layer, SLATE, fill(-below) * (0.25 + 0.7 * lines) * ramp(19.0 + 7.0 * blotch, 0.0, below));
        paint(layer, SLATE, stroke(below, 1.1));

        float x = place.x - 11.0 * column - 4.0 - 3.0 * luck.x, up = -below / (12.0 + 11.0 * luck.y);
        float crown = unit(1.25 * up - 0.25), breadth = (5.5 + 3.0 * luck.w) * sqrt(crown) * (1.0 - crown);
        float leaves =
            stroke(x, 2.0 * breadth) * (0.55 + 0.45 * stroke(to_lines(place.y - 1.5 * abs(x), 2.6), 1.2));
        bool is_planted = wave(column / 23.0 + 0.45 * number + 0.3) + luck.z > 1.15 && abs(up - 0.5) < 0.5;
        paint(layer, SLATE, is_planted ? max(leaves, stroke(x, 1.1 - up)) : 0.0);
    }
}

// Lines that widen toward the viewer, where the pen presses and lifts, with tufts of grass standing on them.
void draw_field(inout vec4 layer, vec2 place, int count) {
    for (int i = 0; i < count; i++) {
        float number = float(i), near = (number + 1.0) / float(count);
        float level = HORIZON - 10.0 - near * (38.0 + 58.0 * near) +
                      (1.5 + 3.0 * near) * wave(place.x / (120.0 + 110.0 * near) + 0.37 * number);
        float above = place.y - level, pressure = unit(0.8 + 1.1 * wave(place.x / 263.0 + 0.382 * number));
        paint(layer, SLATE, stroke(above, mix(HAIRLINE, FINE_PEN, near) * pressure));

        float column = floor(place.x / 34.0);
        vec4 luck = dice(column, number + 9.0);
        float tall = (4.0 + 11.0 * near) * (0.6 + 0.5 * luck.y), up = above / tall;
        float spread = 0.9 + near + 2.2 * near * up * up + up;
        float across = (place.x - 34.0 * column - 11.0 - 12.0 * luck.x - 2.0 * up * up) / spread;
        float blade = clamp(round(across), -2.0, 2.0), top = 1.0 - 0.17 * abs(blade - luck.w + 0.5);
        float width = luck.z < 0.27 && up > 0.0 ? (0.7 + 0.7 * near) * unit(2.0 * (top - up)) : 0.0;
        paint(layer, mix(SLATE, DEEP_BLUE, near * luck.w), stroke((across - blade) * spread, width));
    }
}

// ---- The canopy ----

// The middle of a branch, `along` it from the side of the screen (0) to its tip (1).
vec2 branch_at(float along, float side) {
    float rise = 1.0 - (1.0 - along) * (1.0 - along);
    return vec2(side * corner.x * (1.03 - (0.85 - 0.02 * side) * along),
                22.0 + 8.0 * side + 118.0 * rise + 4.0 * wave(2.3 * along + 0.2 * side));
}

void draw_branch(inout vec4 layer, vec2 place) {
    float side = place.x < 0.0 ? -1.0 : 1.0;
    float along = (1.03 - side * place.x / corner.x) / (0.85 - 0.02 * side);
    float radius = (1.0 - along) * (10.0 + wave(11.0 * along)), off = place.y - branch_at(along, side).y;
    off *= 0.85 + 0.15 * along;
    float outside = max(abs(off) - radius, (along - 1.0) * corner.x);
    float girth = off / max(radius, 1.0);
    float bark = to_lines(girth + 0.17 * wave(7.0 * along + 0.3 * girth), 0.5) * radius;
    paint(layer, mix(WARM_WHITE, RUST, 0.3), fill(outside));
    paint(layer, INK, fill(outside) * stroke(bark, 0.6 - 0.8 * girth + 0.4 * wave(17.0 * along)));
    paint(layer, INK, stroke(outside, FINE_PEN));
}

// The bird's own seat, empty while it looks: a stick on two cords.
vec2 perch_place() {
    return vec2(0.01 * corner.x, 120.0);
}

void draw_perch(inout vec4 layer, vec2 place) {
    place -= perch_place();
    place.y += 0.04 * place.x;
    float stick = length(vec2(max(abs(place.x) - 27.0, 0.0), place.y)) - 2.4;
    float cord = abs(place.x) - 19.0 + 0.04 * place.y;
    paint(layer, RUST, fill(stick));
    paint(layer, INK, stroke(stick, 1.3));
    paint(layer, INK, place.y > 0.0 ? stroke(cord, 1.0 + 0.4 * wave(place.y / 3.0)) : 0.0);
    paint(layer, INK, fill(abs(place.y) - 3.8) * fill(abs(cord) - 2.4) * stroke(to_lines(cord, 1.8), 1.1));
}

struct Leaf {
    vec2 root, ahead;
    float size;
    vec4 luck;
};

Leaf leaf_number(int number) {
    vec4 luck = dice(float(number), 77.0);
    float side = (number & 1) == 0 ? -1.0 : 1.0;
    float along = 0.27 + 0.7 * fract(0.618 * float(number >> 1) + 0.1 * side);
    bool hangs = number >= 2 * LEAVES / 5;
    float turns =
        hangs ? -0.25 - side * (0.2 * luck.x - 0.04 + 0.06 * along) : 0.25 + side * (0.1 + 0.13 * luck.x);
    float size = roominess() * (56.0 - 22.0 * along) * (0.8 + 0.35 * luck.y);
    return Leaf(branch_at(along, side), heading(turns), size, luck);
}

// Returns the distance outside it.
float draw_leaf(inout vec4 layer, vec2 place, Leaf leaf, float blotch) {
    const float STALK = 0.22;
    vec2 own = facing(place - leaf.root, leaf.ahead);
    own.y += (leaf.luck.z - 0.5) * 0.5 * own.x * own.x / leaf.size;
    float t = (own.x / leaf.size - STALK) / (1.0 - STALK), within = unit(t);
    float breadth = leaf.size * 0.92 * within * (1.0 - within) * (1.3 - 0.8 * within);
    float outside = max(0.87 * (abs(own.y) - breadth), (abs(t - 0.5) - 0.5) * leaf.size * (1.0 - STALK));
    float kind = leaf.luck.w, inside = fill(outside), slant = own.x - 1.1 * abs(own.y);
    vec3 tint = kind < 0.17 ? RUST : kind < 0.42 ? DEEP_BLUE : SLATE;
    float wash = kind > 0.8 ? 0.08 : 0.66 + 0.15 * blotch - 0.35 * within + (own.y > 0.0 ? 0.25 : 0.0);
    paint(layer, mix(WARM_WHITE, tint, unit(wash)), inside);
    paint(layer, INK, inside * stroke(to_lines(slant, own.y > 0.0 ? 4.0 : 8.0), 0.7 * HAIRLINE));
    float midrib = own.x > 0.0 ? stroke(own.y, FINE_PEN * unit(0.9 - t)) : 0.0;
    paint(layer, INK, max(midrib, stroke(outside, FINE_PEN - 0.2 - 0.3 * own.y / max(breadth, 1.0))));
    return outside;
}

// How far a point moves as its leaf turns a radian, in two parts that are a quarter of a sway apart.
vec4 swing_about(vec2 arm, float phase) {
    return vec4(-arm.y, arm.x, -arm.y, arm.x) * heading(phase).xxyy;
}

void mainImage(out vec4 result, in vec2 pixel) {
    result = vec4(0);
    bool is_due = !is_drawn_already(iChannel0);
    if (!is_due)
        discard;
    vec2 place = take_sheet(pixel, iResolution.xy);
    float height = pixel.y / iResolution.y;
    bool is_ground = height < GROUND_TOP, is_map = !is_ground && height < CANOPY_BOTTOM;
    if (is_map)
        place.y =
            360.0 * (mix(CANOPY_BOTTOM, 1.0, (height - GROUND_TOP) / (CANOPY_BOTTOM - GROUND_TOP)) - 0.5);
    place = wobbled(place, 0.0);
    float blotch = mottle(place / 9.0);

    // Each loop is empty unless it is due, since software drivers go on after a discard.
    vec4 ground = vec4(0), canopy = vec4(0);
    draw_hills(ground, place, is_due && is_ground ? 2 : 0, blotch);
    draw_field(ground, place, is_due && is_ground ? 8 : 0);

    draw_perch(canopy, place);
    vec2 from_perch = place - perch_place();
    float weights = ramp(45.0, 30.0, abs(from_perch.x)) * ramp(-16.0, -4.0, from_perch.y);
    vec4 swing = vec4(weights * 0.5 * max(50.0 - from_perch.y, 0.0), 0, 0, 0);
    for (int number = 0; number < (is_due && !is_ground ? LEAVES : 0); number++) {
        Leaf leaf = leaf_number(number);
        float weight = ramp(9.0, 0.0, draw_leaf(canopy, place, leaf, blotch));
        swing += weight * swing_about(place - leaf.root, leaf.luck.z);
        weights += weight;
    }
    draw_branch(canopy, place);
    result = is_ground ? ground : is_map ? swing / (weights + 0.02) : canopy;
}
