// The drawing. iChannel0 is the Body, iChannel1 the mind, iChannel2 the scenery and iChannel3 the lids.
// Software drivers run every branch for every pixel, so there each line costs its time wherever it stands.

const float FAR = 1000.0;

vec4 mind(ivec2 texel) {
    return texelFetch(iChannel1, texel, 0);
}

// What this pixel's layers share.
vec4 hunt = vec4(0); // target's slot + 1, lock, seconds since the strike, id last struck
float since_newcomer = 0.0;
vec4 tooth = vec4(0); // the paper's grain
float blotch = 0.0;   // how wet the pen or the brush was

// ---- 1 and 3. Scenery ----

// Where the leaf that is now at `place` was drawn.
vec2 unswayed(vec2 place, float row) {
    vec2 uv = uv_of(place);
    float in_map = mix(GROUND_TOP, CANOPY_BOTTOM, (uv.y - CANOPY_BOTTOM) / (1.0 - CANOPY_BOTTOM));
    vec4 swing = textureLod(iChannel2, vec2(uv.x, clamp(in_map, GROUND_TOP + row, CANOPY_BOTTOM - row)), 0.0);
    float breeze = 0.3 * iTime + 0.4 * uv.x;
    float shake = SHAKE * ramp(1.1, 0.1, since_newcomer) * wave(4.0 * since_newcomer - 0.25);
    return place - swing.xy * (SWAY * wave(breeze) + shake) - swing.zw * (SWAY * wave(breeze - 0.25) + shake);
}

// The ground in the lower part of the screen, and the swaying canopy in the upper.
vec4 scenery_at(vec2 place) {
    float row = 1.0 / iResolution.y;
    bool is_canopy = uv_of(place).y > CANOPY_BOTTOM + row;
    vec2 uv = uv_of(is_canopy ? unswayed(place, row) : place);
    bool is_drawn = is_canopy ? uv.y > CANOPY_BOTTOM + row : uv.y < GROUND_TOP - row;
    return is_drawn ? textureLod(iChannel2, uv, 0.0) : vec4(0);
}

// Ruled lines, as an engraver shades a sky, which part for clouds.
float sky_at(vec2 place) {
    float cloud = mottle(place / vec2(110, 26));
    return stroke(to_lines(place.y, 4.0), HAIRLINE * unit(cloud + place.y / 170.0 + 0.15)) *
           ramp(-45.0, -20.0, place.y);
}

void draw_prints(inout vec4 picture, vec2 place, vec3 numbers) {
    for (; numbers.x > 0.0; numbers = vec3(numbers.yz, 0)) {
        int number = int(numbers.x) - 1;
        vec4 print = mind(ivec2(number & 7, PRINT_ROW + (number >> 3)));
        vec2 own = facing((place - place_of(print.xy)) * vec2(1, 1.15), heading(print.z));
        float sole = length((own - vec2(3.2, 0)) * vec2(0.55, 1)) - 3.2;
        float heel = length(own + vec2(6.6, 0)) - 2.6;
        paint(picture, DEEP_BLUE, fill(min(sole, heel)) * print.w * (0.8 + 0.2 * tooth.y));
    }
}

// ---- 2. Silhouettes ----

struct Figure {
    float within, outline, nearness;
};

// The pen runs where about half of a small disc is covered.
float outline_of(float covered, float weight) {
    float soft = min(0.05 + 0.1 * grain, 0.2);
    return ramp(weight + soft, weight - soft, abs(covered - 0.48));
}

// Feels a disc round the place, for someone, and for someone in front of another.
Figure figure_at(vec2 place) {
    const int TAPS = 10;
    const vec2 DISC[TAPS] = vec2[TAPS](
        vec2(0.97, 0.26), vec2(0.26, 0.97), vec2(-0.71, 0.71), vec2(-0.97, -0.26), vec2(-0.26, -0.97),
        vec2(0.71, -0.71), vec2(0.42, -0.08), vec2(0.08, 0.42), vec2(-0.42, 0.08), vec2(-0.08, -0.42));
    vec2 uv = uv_of(place), reach = 0.5 * max(2.3, 0.8 * grain) / corner, mean = vec2(0);
    float nearest = 0.0, farthest = 1.0, shadowed = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 body = textureLod(iChannel0, uv + reach * DISC[i], 0.0).rg; // presence, nearness
        mean += body * (1.0 / float(TAPS));
        shadowed += body.x * (DISC[i].y - DISC[i].x);
        nearest = max(nearest, body.y);
        farthest = min(farthest, body.x > 0.99 ? body.y : 1.0);
    }
    // The pen bears down on the side away from the light.
    float outline = outline_of(mean.x, 0.28 + 0.016 * shadowed + 0.02 * blotch);
    float nearness = mean.y / max(mean.x, 0.01), step_up = nearest - farthest;
    float overlap = outline_of((nearness - farthest) / max(step_up, 0.01), 0.23) * unit(4.0 * mean.x - 2.0);
    outline = max(outline, overlap * ramp(LEAST_OVERLAP, 2.0 * LEAST_OVERLAP, step_up));
    return Figure(ramp(0.3, 0.5, mean.x), outline * unit(12.0 * mean.x), nearness);
}

// ---- 4. Notes ----

struct Note {
    vec2 middle, reach; // of the box: half its size
    vec2 center, velocity;
    float id, state, seconds, nearness;
    bool is_hunted, is_struck;
};

Note note_on(int slot) {
    vec4 box = mind(ivec2(slot, BOX_ROW)), move = mind(ivec2(slot, MOVE_ROW));
    vec4 about = mind(ivec2(slot, ABOUT_ROW));
    return Note(place_of(0.5 * (box.xy + box.zw)), (box.zw - box.xy) * corner + 0.01, place_of(move.xy),
                move.zw, about.x, about.y, about.z, about.w, float(slot + 1) == hunt.x,
                mind(ivec2(slot, FACTS_ROW)).x < 0.0);
}

// Seven segments, 6 wide and 11 high about the origin. A digit has a byte: three bars from the
// bottom up, then the uprights.
float to_digit(vec2 place, int digit) {
    int lit = (digit < 4 ? 0x574f507d : digit < 8 ? 0x543f3772 : 0x777f) >> 8 * (digit & 3);
    float level = clamp(round(place.y / 5.5), -1.0, 1.0);
    int upright = 3 + (place.x > 0.0 ? 1 : 0) + (place.y > 0.0 ? 2 : 0);
    float bar = length(vec2(max(abs(place.x) - 2.4, 0.0), place.y - 5.5 * level));
    float post = length(vec2(abs(place.x) - 3.0, max(abs(abs(place.y) - 2.75) - 2.2, 0.0)));
    return min((lit >> int(level + 1.0) & 1) == 1 ? bar : FAR, (lit >> upright & 1) == 1 ? post : FAR);
}

float to_question_mark(vec2 place) {
    vec2 hook = place - vec2(0, 5);
    float curl = hook.x < 0.0 && hook.y < 0.0 ? length(hook + vec2(4.5, 0)) : abs(length(hook) - 4.5);
    float stem = length(vec2(place.x, max(abs(place.y + 1.5) - 2.0, 0.0)));
    return min(min(curl, stem), length(place + vec2(0, 8.5)) - 0.5);
}

// `place` is from the middle of the last digit.
float to_number(vec2 place, float number) {
    float column = clamp(round(-place.x / 10.0), 0.0, digits_in(number) - 1.0);
    float tens = (number + 0.5) * (column == 0.0 ? 0.1 : column == 1.0 ? 0.01 : 0.001);
    return to_digit(place + vec2(10.0 * column - 0.12 * place.y, 0), int(10.0 * fract(tens)));
}

// Its corner is at the origin, and its long arm thins as the pen lifts.
float tick_at(vec2 place) {
    vec2 own = facing(place, vec2(0.6, 0.8));
    vec2 nearest = own.x > own.y ? vec2(clamp(own.x, 0.0, 21.0), 0) : vec2(0, clamp(own.y, 0.0, 8.0));
    return stroke(distance(own, nearest), 3.8 - 0.08 * own.x);
}

// A luggage label on a string, which trails as they walk.
void draw_label(inout vec4 notes, vec2 place, Note it) {
    vec2 peg = peg_of(it.middle + it.reach, it.id);
    float swing = 0.1 * wave(0.6 * iTime + 0.37 * it.id) - clamp(0.5 * it.velocity.x, -0.2, 0.2);
    vec2 eyelet = peg + vec2(15.0 + 14.0 * swing, -11.0);
    vec2 own = facing(place - eyelet, normalize(vec2(1, swing - 0.33)));
    float end = 10.0 + 10.0 * digits_in(it.id), clipped_corners = 0.7 * (abs(own.y) - own.x - 8.5);
    float card = max(max(abs(own.y) - 9.5, clipped_corners), max(own.x - end, -own.x - 4.5));
    float string = min(to_segment(place, peg, eyelet), abs(length(own) - 1.7)) + 0.35;
    float number = to_number(own - vec2(end - 8.0, 0), it.id);
    paint(notes, it.is_hunted ? YELLOW : WARM_WHITE, fill(card));
    paint(notes, INK, stroke(min(min(abs(card), string), number), FINE_PEN));
    paint(notes, RUST, it.is_struck ? tick_at(own - vec2(end + 4.0, -7.0)) : 0.0);
}

// For someone who stands still it is only a dot.
void draw_arrow(inout vec4 notes, vec2 place, Note it) {
    vec2 arrow = arrow_of(it.velocity) + vec2(0.01, 0);
    float size = max(length(arrow), 1e-4), head = min(0.45 * size, 7.0);
    vec2 own = facing(place - it.center, arrow / size);
    float shaft = length(vec2(own.x - clamp(own.x, 0.0, size - head), own.y)) - 0.5 * PEN;
    float barb = max(0.9 * abs(own.y) - 0.45 * (size - own.x), size - 1.2 * head - own.x - 0.4 * abs(own.y));
    paint(notes, DEEP_BLUE, fill(min(min(shaft, length(own) - 2.4), head > 2.0 ? barb : FAR)));
}

void draw_box(inout vec4 notes, vec2 place, Note it) {
    vec2 own = place - it.middle, reach = it.reach + 4.0, beyond = abs(own) - reach;
    float edge = max(beyond.x, beyond.y), from_corner = -min(beyond.x, beyond.y);
    float arm = min(it.is_hunted ? 22.0 : 15.0, 0.7 * min(reach.x, reach.y));
    bool is_tentative = it.state == TENTATIVE;
    float width = is_tentative ? BOLD_PEN : (it.is_hunted ? BOLD_PEN + 1.2 : PEN + 0.2) - 0.05 * from_corner;
    float line = stroke(edge, width) * (is_tentative ? 1.0 : fill(from_corner - arm));
    line *= it.state == CONFIRMED ? 1.0 : fill(to_lines(from_corner, 8.0) - 2.3);

    vec2 beside = vec2(-reach.x - 11.0, min(reach.y - 14.0, 60.0 - it.middle.y));
    float doubt =
        is_tentative || it.state == COASTING ? stroke(to_question_mark(own - beside), BOLD_PEN) : 0.0;
    float fade = it.state == COASTING ? unit(1.0 - 1.1 * it.seconds) : it.state == LOST ? 0.0 : 1.0;
    paint(notes, is_tentative ? SLATE : INK, fade * max(line, doubt));
}

// It zigzags down the box and then fades.
void draw_scribble(inout vec4 notes, vec2 place, Note it) {
    vec2 own = place - it.middle;
    float pitch = 0.12 * it.reach.y + 4.0, down = it.reach.y - own.y + 12.0 * own.x / it.reach.x;
    float turn = down / pitch + 0.2 * wave(down / 67.0);
    float across = own.x / (it.reach.x * (0.84 + 0.14 * wave(0.29 * turn)));
    float away = (to_lines(turn, 1.0) - 0.25 - 0.25 * across * (0.6 + 0.4 * across * across)) * pitch;
    float reached = it.reach.y * min(12.0 * (it.seconds + 0.1), 1.95);
    bool is_drawn = it.state == LOST && down > 6.0 && down < reached;
    paint(notes, INK, is_drawn ? stroke(away, PEN + 0.3 * blotch) * ramp(1.2, 0.6, it.seconds) : 0.0);
}

struct Shade {
    float hatch, shadow;
    float misfit; // of the record whose hatching it is
};

// The hatching up their legs, and the shadow that they stand in. Where boxes overlap, a figure is hatched as
// the record that is most like it.
void add_shade(inout Shade shade, vec2 place, float nearness, Note it) {
    vec2 own = place - it.middle + vec2(0, it.reach.y);
    float up = own.y / (HATCH_HEIGHT * 2.0 * it.reach.y), gap = mix(HATCH_FAR, HATCH_NEAR, it.nearness);
    float hatch = stroke(to_lines(0.707 * (own.x - own.y), gap), PEN * unit(4.0 - 4.0 * up));
    float astray = max(abs(own.x) - it.reach.x, 0.0), misfit = abs(nearness - it.nearness) + 0.01 * astray;
    vec2 pool = vec2(place.x - it.center.x - 3.0, own.y - 1.0) / vec2(min(it.reach.x, 20.0) + 16.0, 6.5);
    float shadow = stroke(to_lines(own.y + 0.06 * own.x, 2.6), FINE_PEN * (1.0 - dot(pool, pool)));
    bool is_seen = it.state < COASTING;
    if (is_seen && astray < 16.0 && up > 0.0 && misfit < shade.misfit)
        shade = Shade(hatch, shade.shadow, misfit);
    shade.shadow = is_seen ? max(shade.shadow, shadow) : shade.shadow;
}

// The notes on everyone in `slots`, a bit each.
vec4 notes_at(vec2 place, int slots, float nearness, inout Shade shade) {
    vec4 notes = vec4(0);
    for (; slots != 0; slots &= slots - 1) {
        Note it = note_on((floatBitsToInt(float(slots & -slots)) >> 23) - 127); // the lowest bit's number
        add_shade(shade, place, nearness, it);
        draw_box(notes, place, it);
        draw_scribble(notes, place, it);
        draw_arrow(notes, place, it);
        draw_label(notes, place, it);
    }
    return notes;
}

// ---- 5. Reticle and stamp ----

void draw_reticle(inout vec4 notes, vec2 place) {
    vec4 gaze = mind(GAZE);
    vec2 own = place - place_of(gaze.xy);
    float sure = gaze.w, away = length(own);
    if (away > gaze.z + 12.0 + grain)
        return;
    float round_from_top = fract(turns_of(own.yx));
    float off = away - gaze.z * (1.0 + 0.04 * (1.0 - sure) * wave(3.0 * round_from_top + 0.3 * iTime));
    float dashes = fill((to_lines(round_from_top + 0.02 * iTime, 0.05) - 0.013 - 0.03 * sure) * TAU * away);
    float ring = stroke(off, FINE_PEN) * dashes;
    float hairs = stroke(min(abs(own.x), abs(own.y)), PEN) * fill(abs(off + 1.0) - 5.0 - 4.0 * sure);
    float arc = stroke(off - 4.5, 4.2) * unit((hunt.y - round_from_top) * TAU * away / grain);
    float cover = max(max(ring, hairs), max(arc, fill(away - 1.0 - 1.2 * sure)));
    float shown = hunt.x > 0.0 ? 1.0 : ramp(STAMP_GONE - 0.6, STAMP_GONE, hunt.z);
    paint(notes, RUST, cover * shown * mix(0.7, 1.0, sure));
}

// Three toes forward and one back, each knuckled and ending in a claw.
float to_foot(vec2 place) {
    place = vec2(abs(place.x), place.y + 7.0);
    vec2 toe = place.y < -0.5 * place.x   ? vec2(-1.8 * place.y, place.x)
               : place.x < 0.36 * place.y ? place.yx
                                          : facing(place, vec2(0.76, 0.82));
    float breadth = (2.5 + 0.4 * wave(toe.x / 7.5)) * min((32.5 - toe.x) / 8.0, 1.0);
    return abs(toe.y) - breadth;
}

// A bird's foot in a milled ring, in rubber that took the ink unevenly, with flicks where it hit.
void draw_stamp(inout vec4 notes, vec2 place) {
    float falling = 1.0 - unit(hunt.z / STAMP_SLAM), fading = ramp(STAMP_GONE - 0.9, STAMP_GONE, hunt.z);
    float scale = STAMP_RADIUS / 40.0 * (1.0 + 1.8 * falling * falling);
    vec2 own = facing(place, vec2(0.966, 0.259) / scale);
    float away = length(own), turns = turns_of(own), girth = TAU * away;
    float rings = min(abs(away - 38.5) - 1.9, abs(away - 29.4) - 0.6);
    float milling = max(abs(away - 33.2) - 1.7, to_lines(turns, 1.0 / 44.0) * girth - 0.9);
    float flung = 0.1 + unit(4.0 * (hunt.z - STAMP_SLAM)) * (9.0 + 13.0 * fract(0.618 * round(22.0 * turns)));
    float flicks = to_lines(turns, 1.0 / 22.0) * girth - 1.3 + 2.6 * abs((away - 45.0) / flung - 0.8);

    float inked = ramp(-0.5, 0.1, 0.05 + 0.5 * blotch + tooth.z - 2.1 * fading), landed = 1.0 - 0.6 * falling;
    paint(notes, WARM_WHITE, 0.85 * landed * (1.0 - fading) * fill(scale * (away - 40.0)));
    paint(notes, RUST, landed * inked * fill(scale * min(min(to_foot(own), milling), min(rings, flicks))));
}

// ---- 6. The eye ----

struct Iris {
    float from_pupil, band; // how far out the place is, and how broad the band
    float turns, girth;     // of the ring through the place
};

Iris iris_at(vec2 place) {
    float snapped = mix(PUPIL_LOCKED, PUPIL_STRUCK, unit(hunt.z / STAMP_SLAM));
    float size = mix(mix(1.0, PUPIL_LOCKED, hunt.y), snapped, ramp(PUNCH_OVER + 0.6, 0.5, hunt.z));
    vec2 radii = PUPIL * corner, own = place / radii;
    float away = length(own), to_u = (away + 1e-4) / (length(own / radii) + 1e-6);
    return Iris((away - size) * to_u, IRIS_BAND * roominess() * (4.5 - 3.5 * size), turns_of(own),
                TAU * away * to_u);
}

// It hides the scenery, but whoever stands at the side shows through: `shown` is how much.
void draw_iris(inout vec4 picture, Iris it, float shown) {
    float from_rim = it.from_pupil - it.band, across = it.from_pupil / it.band;

    // Each striation has a finer fibre to either side that comes in from the rim.
    float ray = STRIATIONS * it.turns + 0.04 * blotch, gap = it.girth / STRIATIONS;
    float fibre = floor(3.0 * ray + 0.5);
    vec4 luck = dice(fibre, 3.0);
    bool is_striation = fract((fibre + 0.5) / 3.0) < 0.3;
    float to_fibre = (3.0 * ray - fibre) * gap / 3.0;
    float outward = unit(1.0 - across / (is_striation ? 0.6 + 0.4 * luck.x : 0.12 + 0.25 * luck.x));
    float inward = unit(1.6 * (across - 0.3 - 0.45 * luck.y));
    vec3 eye = mix(YELLOW, RUST, (0.5 + 0.1 * blotch) * ramp(0.35, 1.15, across));
    eye = mix(eye, WARM_WHITE, (0.3 + 0.2 * blotch) * ramp(0.3, 0.0, abs(across - 0.3)));
    eye = mix(eye, RUST, stroke(to_fibre, FINE_PEN * inward));
    eye = mix(eye, INK, stroke(to_fibre, (is_striation ? FINE_PEN : 1.1) * outward));

    float deep = unit(from_rim / 50.0);
    float hatch = max(stroke(to_lines(from_rim, 3.4), 0.6 + 1.3 * deep),
                      stroke(to_lines(1500.0 * it.turns + 0.6 * from_rim, 5.0), 1.5 * deep - 0.1));
    eye = mix(eye, mix(mix(PAPER, SLATE, 0.3 + 0.7 * deep), INK, 0.85 * hatch), fill(-from_rim));
    eye = mix(eye, INK, max(fill(it.from_pupil - PEN - 0.4 * blotch), stroke(from_rim, BOLD_PEN + 0.8)));
    paint(picture, mix(eye, picture.rgb * mix(vec3(1), eye, 0.28), shown), fill(-it.from_pupil));
}

// How far through a blink it is, or outside 0 to 1.
float blink_share() {
    const float LAP = 7100.0; // the player's time goes back so far now and then
    const float BLINKS = round(LAP / BLINK_EVERY);
    float count = floor(iTime * BLINKS / LAP);
    float idle = iTime - count * LAP / BLINKS - 4.0 - BLINK_SPREAD * fract(0.618 * mod(count * count, 37.0));
    vec3 shares = vec3(since_newcomer - BLINK_AFTER_NEWCOMER, hunt.z - BLINK_AFTER_STRIKE, idle) / BLINK;
    return abs(shares.x - 0.5) < 0.5 ? shares.x : abs(shares.y - 0.5) < 0.5 ? shares.y : shares.z;
}

// The third eyelid: it comes from the left, and goes back.
void draw_membrane(inout vec4 picture, vec2 place, float closed) {
    float behind = corner.x * (2.5 * closed - 1.1) - place.x - 0.2 * place.y - 0.002 * place.y * place.y;
    float folds = stroke(to_lines(sqrt(max(behind, 0.0)), 1.7) * 2.0 * sqrt(max(behind, 1.0)), 1.0);
    float cover = fill(-behind);
    paint(picture, mix(mix(WARM_WHITE, SLATE, 0.45 + 0.4 * ramp(50.0, 0.0, behind)), DEEP_BLUE, 0.6 * folds),
          0.8 * cover);
    paint(picture, INK, cover * fill(behind - BOLD_PEN));
}

// The lids and their shadow, as a layer.
vec4 lids_at(vec2 place, vec2 opening) {
    float side = place.y > 0.0 ? 1.0 : -1.0;
    float depth = abs(place.y) - lid_edge(place.x / corner.x, side) * (side > 0.0 ? opening.x : opening.y);
    vec4 lids = vec4(0);
    paint(lids, 0.35 * DEEP_BLUE, (0.18 + 0.08 * side) * ramp(-13.0 - 9.0 * side, 6.0, depth + 2.0 * blotch));
    if (depth > 0.5 * grain - LASH_ROOM)
        lay(lids, textureLod(iChannel3, uv_of(vec2(place.x, side * (depth + LASH_ROOM))), 0.0));
    return lids;
}

// ---- All together, back to front ----

vec4 view_at(vec2 screen, vec2 stamp) {
    float zoom = 1.0 + PUNCH * ramp(0.0, STAMP_SLAM, hunt.z) * ramp(PUNCH_OVER, 0.5, hunt.z);
    vec2 world = stamp + (screen - stamp) / zoom;
    vec2 drawn = wobbled(world, mod(floor(REDRAWS_A_SECOND * iTime), 4.0));
    Figure figure = figure_at(drawn);
    Shade shade = Shade(0.0, 0.0, FAR);
    vec4 tile = mind(ivec2(SLOTS, 0) + clamp(ivec2(uv_of(world) * vec2(TILES)), ivec2(0), TILES - 1));
    vec4 notes = notes_at(drawn, int(tile.x), figure.nearness, shade), scenery = scenery_at(world);
    Iris iris = iris_at(screen + drawn - world);

    vec4 picture = vec4(PAPER, 1);
    paint(picture, SLATE, 0.7 * sky_at(drawn));
    lay(picture, world.y < 0.0 ? scenery : vec4(0));
    paint(picture, DEEP_BLUE, 0.8 * shade.shadow);
    draw_prints(picture, drawn, tile.yzw);
    paint(picture, mix(WARM_WHITE, SLATE, shade.hatch), figure.within);
    paint(picture, INK, figure.outline);
    lay(picture, world.y > 0.0 && iris.from_pupil < 1.0 ? scenery : vec4(0));

    draw_reticle(notes, drawn);
    if (hunt.z < STAMP_GONE)
        draw_stamp(notes, drawn - stamp);
    lay(picture, notes);
    if (iris.from_pupil > -grain)
        draw_iris(picture, iris, max(max(figure.within, figure.outline), notes.a));
    return picture;
}

void mainImage(out vec4 picture, in vec2 pixel) {
    vec2 screen = take_sheet(pixel, iResolution.xy);
    vec4 eye = mind(EYE);
    hunt = mind(HUNT);
    since_newcomer = mind(CLOCK).z;
    tooth = dice(floor(pixel.x), floor(pixel.y));
    blotch = mottle(screen / 13.0);
    float blink = blink_share(), closed = unit(4.0 * blink * (1.0 - blink));
    vec4 lids = lids_at(screen, eye.xy * (1.0 - 0.1 * closed));

    picture = vec4(INK, 1);
    if (lids.a < 0.995)
        picture = view_at(screen, place_of(eye.zw));
    if (closed > 0.0)
        draw_membrane(picture, screen, closed);
    lay(picture, lids);
    picture.rgb += 0.02 * (tooth.x - 0.5);
}
