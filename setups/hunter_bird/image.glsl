// The drawing. iChannel0 is the Body, iChannel1 the mind, iChannel2 the scenery and iChannel3 the lids.
// Software drivers run every branch for every pixel, so what matters here is how much is written at all.

vec4 mind(ivec2 texel) {
    return texelFetch(iChannel1, texel, 0);
}

// What this pixel's layers share.
vec4 hunt = vec4(0), tooth = vec4(0);
float since_newcomer = 0.0, blotch = 0.0;

// ---- 1 and 3. Scenery ----

// The ground in the lower part of the screen, and the swaying canopy in the upper.
vec4 scenery_at(vec2 place) {
    vec2 uv = uv_of(place);
    float half_row = 0.5 / iResolution.y, up = (uv.y - CANOPY_BOTTOM) / (1.0 - CANOPY_BOTTOM);
    float row = clamp(mix(GROUND_TOP, CANOPY_BOTTOM, up), GROUND_TOP + 2.0 * half_row, CANOPY_BOTTOM - 2.0 * half_row);
    vec4 swing = textureLod(iChannel2, vec2(uv.x, row), 0.0);
    float breeze = 0.3 * iTime + 0.4 * uv.x, shake = SHAKE * ramp(1.1, 0.1, since_newcomer) * unit(9.0 * since_newcomer);
    vec2 sway = SWAY * vec2(wave(breeze), wave(breeze - 0.25)) + shake * wave(4.0 * since_newcomer);
    bool is_canopy = uv.y > CANOPY_BOTTOM + 2.0 * half_row;
    uv = is_canopy ? uv_of(place - swing.xy * sway.x - swing.zw * sway.y) : uv;
    bool is_drawn = is_canopy ? uv.y > CANOPY_BOTTOM + 2.0 * half_row : uv.y < GROUND_TOP - 2.0 * half_row;
    return is_drawn ? textureLod(iChannel2, uv, 0.0) : vec4(0);
}

void draw_prints(inout vec4 picture, vec2 place, vec3 numbers) {
    for (; numbers.x > 0.0; numbers = vec3(numbers.yz, 0)) {
        int number = int(numbers.x) - 1;
        vec4 print = mind(ivec2(number & 7, PRINT_ROW + (number >> 3)));
        vec2 own = facing((place - place_of(print.xy)) * vec2(1, 1.15), heading(print.z));
        float sole = length((own - vec2(2.6, 0)) * vec2(0.6, 1)) - 2.8, heel = length(own + vec2(5.4, 0)) - 2.2;
        paint(picture, DEEP_BLUE, fill(min(sole, heel)) * print.w * (0.8 + 0.2 * tooth.y));
    }
}

// ---- 2. Silhouettes ----

// Feels a ring round the place. Where about half of it is someone, or its nearness jumps, there is an outline.
// Returns how much of the pixel is within.
float draw_silhouette(inout vec4 picture, vec2 place, float hatch) {
    const vec2 RING[6] = vec2[6](vec2(1, 0), vec2(0.5, 0.866), vec2(-0.5, 0.866), vec2(-1, 0), vec2(-0.5, -0.866),
                                 vec2(0.5, -0.866));
    vec2 uv = uv_of(place), reach = 0.5 * max(1.7, 0.6 * grain) / corner, inward = vec2(0);
    float presence = 0.0, nearest = 0.0, farthest = 1.0;
    for (int i = 0; i < 6; i++) {
        vec2 body = textureLod(iChannel0, uv + reach * RING[i], 0.0).rg;
        presence += body.r / 6.0;
        inward += body.r * RING[i];
        nearest = max(nearest, body.g);
        farthest = min(farthest, body.r > 0.99 ? body.g : 1.0);
    }
    // The pen bears down on the side away from the light.
    float weight = 0.3 + 0.03 * (inward.y - inward.x) + 0.03 * blotch, soft = min(0.04 + 0.16 * grain, 0.25);
    float within = ramp(0.3, 0.5, presence);
    float outline = ramp(weight + soft, weight - soft, abs(presence - 0.48)) * unit(12.0 * presence);
    paint(picture, mix(WARM_WHITE, SLATE, hatch), within);
    paint(picture, INK, max(outline, within * ramp(0.06, 0.12, nearest - farthest)));
    return within;
}

// ---- 4. Notes ----

// Seven segments, 6 wide and 11 high about the origin. Bits run: bottom, middle, top, then the uprights.
float to_digit(vec2 place, int digit) {
    int lit = (digit < 4 ? 0x574f507d : digit < 8 ? 0x543f3772 : 0x777f) >> 8 * (digit & 3);
    float level = clamp(round(place.y / 5.5), -1.0, 1.0);
    int upright = 3 + (place.x > 0.0 ? 1 : 0) + (place.y > 0.0 ? 2 : 0);
    float bar = length(vec2(max(abs(place.x) - 2.4, 0.0), place.y - 5.5 * level));
    float post = length(vec2(abs(place.x) - 3.0, max(abs(abs(place.y) - 2.75) - 2.2, 0.0)));
    return min((lit >> int(level + 1.0) & 1) == 1 ? bar : 9.0, (lit >> upright & 1) == 1 ? post : 9.0);
}

float to_question_mark(vec2 place) {
    vec2 hook = place - vec2(0, 5);
    float curl = hook.x < 0.0 && hook.y < 0.0 ? length(hook + vec2(4.5, 0)) : abs(length(hook) - 4.5);
    float stem = length(vec2(place.x, max(abs(place.y + 1.5) - 2.0, 0.0)));
    return min(min(curl, stem), length(place + vec2(0, 8.5)) - 0.5);
}

// A luggage label on a string, which trails as they walk.
void draw_label(inout vec4 notes, vec2 place, vec2 upper_right, float id, float speed, bool is_hunted, bool is_struck) {
    vec2 peg = peg_of(upper_right);
    float swing = 0.1 * wave(0.6 * iTime + 0.37 * id) - clamp(0.6 * speed, -0.25, 0.25);
    vec2 eyelet = peg + vec2(11.0 + 20.0 * swing, -11.0);
    vec2 own = facing(place - eyelet, normalize(vec2(1, swing - 0.42)));
    float digits = id < 10.0 ? 1.0 : id < 100.0 ? 2.0 : 3.0, end = 10.0 + 10.0 * digits;
    float card = max(max(abs(own.y) - 9.5, own.x - end), max(-own.x - 4.5, 0.7 * (abs(own.y) - own.x - 8.5)));
    paint(notes, is_hunted ? YELLOW : WARM_WHITE, fill(card));

    float column = clamp(floor((end - 3.0 - own.x) / 10.0), 0.0, digits - 1.0);
    float shifted = floor((id + 0.5) * (column == 0.0 ? 1.0 : column == 1.0 ? 0.1 : 0.01));
    float figure = to_digit(vec2(own.x - end + 8.0 + 10.0 * column - 0.12 * own.y, own.y), int(mod(shifted + 0.5, 10.0)));
    float string = min(to_segment(place, peg, eyelet), abs(length(own) - 1.7)) + 0.35;
    paint(notes, INK, stroke(min(min(abs(card) + 0.1, string), figure), FINE_PEN));

    vec2 tick = facing(own - vec2(end + 1.0, -7.0), vec2(0.6, 0.8));
    float to_tick = length(tick - (tick.x > tick.y ? vec2(clamp(tick.x, 0.0, 21.0), 0) : vec2(0, clamp(tick.y, 0.0, 8.0))));
    paint(notes, RUST, is_struck ? stroke(to_tick, 3.8 - 0.08 * tick.x) : 0.0);
}

void draw_arrow(inout vec4 notes, vec2 place, vec2 arrow) {
    float size = length(arrow), head = min(0.45 * size, 7.0);
    vec2 own = facing(place, arrow / max(size, 1e-3) + vec2(1e-3, 0));
    own = size > 1e-3 ? own : place;
    float shaft = length(vec2(own.x - clamp(own.x, 0.0, size - head), own.y));
    float point = max(0.9 * abs(own.y) - 0.45 * (size - own.x), size - 1.2 * head - own.x - 0.4 * abs(own.y));
    paint(notes, DEEP_BLUE, fill(min(min(shaft - 0.5 * PEN, length(place) - 2.4), head > 2.0 ? point : 9.0)));
}

// `own` is from the box's middle, and `reach` its half size.
void draw_box(inout vec4 notes, vec2 own, vec2 reach, float state, float seconds, bool is_hunted) {
    vec2 beyond = abs(own) - reach;
    float edge = max(beyond.x, beyond.y), from_corner = -min(beyond.x, beyond.y);
    float arm = min(is_hunted ? 22.0 : 15.0, 0.7 * min(reach.x, reach.y));
    float dashes = fill(to_lines(from_corner, 8.0) - 2.3), corners = fill(from_corner - arm);
    float width = is_hunted ? BOLD_PEN + 1.0 - 0.05 * from_corner : PEN - 0.04 * from_corner;
    float fade = state == COASTING ? 1.0 - 0.7 * unit(seconds / 0.8) : state == LOST ? 0.3 : 1.0;
    float cover = state == TENTATIVE ? stroke(edge, FINE_PEN) * dashes
                                     : stroke(edge, width) * corners * (state == CONFIRMED ? 1.0 : dashes * fade);
    bool is_doubted = state == TENTATIVE || state == COASTING;
    float doubt = to_question_mark(own - vec2(-reach.x - 11.0, reach.y - 14.0));
    paint(notes, state == TENTATIVE ? SLATE : INK, max(cover, is_doubted ? stroke(doubt, BOLD_PEN) * fade : 0.0));

    // The scribble zigzags down the box, faster than a hand could.
    float down = reach.y - own.y + 0.3 * own.x, pitch = 0.2 * reach.y + 3.0;
    float across = own.x / (reach.x * (0.84 + 0.14 * wave(down / 53.0)));
    float bend = 0.25 * across * (0.75 + 0.25 * across * across);
    float away = abs(to_lines(down / pitch + 0.12 * wave(down / 41.0), 1.0) - 0.25 - bend) * pitch;
    float scribble = stroke(away, PEN + 0.6 * blotch) * fill(beyond.y) * fill((abs(across) - 1.03) * reach.x);
    paint(notes, INK, state == LOST && down < 12.0 * (seconds + 0.1) * reach.y ? scribble * ramp(1.1, 0.6, seconds) : 0.0);
}

// The notes on everyone in `slots`, a bit each. `shade` gets the hatching on them, and their shadows.
vec4 notes_at(vec2 place, int slots, out vec2 shade) {
    vec4 notes = vec4(0);
    shade = vec2(0);
    for (; slots != 0; slots &= slots - 1) {
        int slot = (floatBitsToInt(float(slots & -slots)) >> 23) - 127; // the lowest bit
        vec4 box = mind(ivec2(slot, BOX_ROW)), move = mind(ivec2(slot, MOVE_ROW)), about = mind(ivec2(slot, ABOUT_ROW));
        bool is_hunted = float(slot + 1) == hunt.x, is_struck = mind(ivec2(slot, FACTS_ROW)).x < 0.0;
        vec2 low = place_of(box.xy), high = place_of(box.zw), reach = 0.5 * (high - low), own = place - low - reach;

        float up = (place.y - low.y) / (HATCH_HEIGHT * 2.0 * reach.y), gap = mix(HATCH_FAR, HATCH_NEAR, about.w);
        float hatch = stroke(to_lines(0.707 * (own.x - place.y + low.y), gap), PEN * unit(4.0 - 4.0 * up));
        shade.x = abs(own.x) < reach.x + 1.0 && up > -0.05 && up < 1.0 && about.y < COASTING ? hatch : shade.x;
        vec2 pool = (place - vec2(place_of(move.xy).x + 3.0, low.y + 1.0)) / vec2(min(reach.x, 24.0) + 16.0, 6.5);
        float pressure = about.y < COASTING ? unit(1.0 - dot(pool, pool)) : 0.0;
        shade.y = max(shade.y, stroke(to_lines(place.y - low.y + 0.06 * own.x, 2.6), 1.8 * pressure));

        draw_box(notes, own, reach + 4.0, about.y, about.z, is_hunted);
        draw_arrow(notes, place - place_of(move.xy), arrow_of(move.zw));
        draw_label(notes, place, high, about.x, move.z, is_hunted, is_struck);
    }
    return notes;
}

// ---- 5. Reticle and stamp ----

void draw_reticle(inout vec4 picture, vec2 place) {
    vec4 gaze = mind(GAZE);
    vec2 own = place - place_of(gaze.xy);
    float sure = gaze.w, away = length(own), round_from_top = fract(turns_of(own.yx));
    float off = away - gaze.z * (1.0 + 0.04 * (1.0 - sure) * wave(3.0 * round_from_top + 0.3 * iTime));
    float dashes = fill((to_lines(round_from_top + 0.02 * iTime, 0.05) - 0.013 - 0.03 * sure) * TAU * away);
    float ring = stroke(off, FINE_PEN) * dashes;
    float hairs = stroke(min(abs(own.x), abs(own.y)), PEN) * fill(abs(off + 1.0) - 5.0 - 4.0 * sure);
    float arc = stroke(off - 4.5, 4.2) * unit((hunt.y - round_from_top) * TAU * away / grain);
    float cover = max(max(ring, hairs), max(arc, fill(away - 1.0 - 1.2 * sure)));
    paint(picture, RUST, cover * mix(0.7, 1.0, sure) * max(sure, ramp(STAMP_GONE - 0.6, STAMP_GONE, hunt.z)));
}

// A bird's foot in a milled ring, in rubber that took the ink unevenly, with flicks where it hit.
void draw_stamp(inout vec4 picture, vec2 place) {
    float falling = 1.0 - unit(hunt.z / STAMP_SLAM), scale = STAMP_RADIUS / 40.0 * (1.0 + 1.8 * falling * falling);
    vec2 own = facing(place, vec2(0.966, 0.259)) / scale, toe = vec2(abs(own.x), own.y + 7.0);
    float away = length(own), turns = turns_of(own);
    vec2 claw = toe.y < -0.5 * toe.x ? vec2(-1.8 * toe.y, toe.x) : toe.x < 0.36 * toe.y ? toe.yx : 1.12 * facing(toe, vec2(0.68, 0.73));
    float foot = abs(claw.y) - (3.6 + 0.7 * wave(claw.x / 8.0)) * unit((33.0 - claw.x) / 11.0) + max(claw.x - 32.0, 0.0);
    float milling = max(abs(away - 33.2) - 1.7, to_lines(turns, 1.0 / 44.0) * TAU * away - 0.9);
    float rings = min(abs(away - 38.5) - 1.9, abs(away - 29.4) - 0.6);
    float burst = unit(2.5 * (hunt.z - STAMP_SLAM)), reach = 9.0 + 13.0 * fract(0.618 * floor(22.0 * turns + 0.5));
    float flicks = to_lines(turns, 1.0 / 22.0) * TAU * away - 1.3 + 2.6 * abs(away - 45.0 - burst * reach * 0.8) / (0.1 + burst * reach);
    float inked = ramp(-0.5, 0.1, 0.5 * blotch + tooth.z + 0.1 - 1.7 * ramp(STAMP_GONE - 0.9, STAMP_GONE, hunt.z));
    float shown = hunt.z < STAMP_GONE ? 1.0 - 0.6 * falling : 0.0;
    paint(picture, WARM_WHITE, 0.6 * shown * fill((away - 40.0) * scale) * ramp(STAMP_GONE, STAMP_GONE - 0.9, hunt.z));
    paint(picture, RUST, shown * inked * fill(scale * min(min(foot, milling), min(rings, flicks))));
}

// ---- 6. The eye ----

// A wash and thin lines, so that whoever stands at the side still shows through.
void draw_iris(inout vec4 picture, vec2 place, float figure) {
    float snap = ramp(PUNCH_OVER + 0.6, 0.5, hunt.z);
    float size = mix(mix(1.0, PUPIL_LOCKED, hunt.y), mix(PUPIL_LOCKED, PUPIL_STRUCK, unit(hunt.z / STAMP_SLAM)), snap);
    vec2 radii = PUPIL * corner, own = place / radii;
    float away = length(own), to_u = away / max(length(own / radii), 1e-6);
    float from_pupil = (away - size) * to_u, from_rim = (away - 1.0 - 0.35 * (size - 1.0)) * to_u - IRIS_BAND;
    float across = from_pupil / (from_pupil - from_rim), band = fill(-from_pupil) * fill(from_rim);

    float ray = STRIATIONS * turns_of(own) + 0.1 * wave(1.3 * across + 0.2 * blotch), gap = TAU * away * to_u / STRIATIONS;
    vec4 luck = dice(floor(ray + 0.5), 3.0);
    float faint = band * (1.0 - 0.6 * figure);
    vec3 wash = mix(YELLOW, RUST, (0.42 + 0.12 * blotch) * ramp(0.45, 1.1, across) + 0.1 * luck.z * ramp(0.5, 0.0, across));
    picture.rgb *= mix(vec3(1), wash, faint * (0.88 + 0.1 * blotch));
    float fibres = stroke(to_lines(ray + 0.5, 1.0 / 3.0) * gap, 1.1 * unit(2.0 * (across - 0.3 - 0.5 * fract(luck.y + 0.38 * floor(3.0 * ray + 2.0)))));
    paint(picture, RUST, faint * fibres);
    paint(picture, INK, faint * stroke(to_lines(ray, 1.0) * gap, PEN * unit(1.0 - across / (0.45 + 0.5 * luck.x))));

    float socket = fill(-from_rim) * (1.0 - 0.75 * figure), deep = unit(from_rim / 45.0);
    float hatch = max(stroke(to_lines(place.x + 0.8 * place.y, 4.6), 0.7 + 0.8 * deep),
                      stroke(to_lines(from_rim, 3.8), 1.3 * deep));
    picture.rgb *= mix(vec3(1), SLATE, 0.45 * socket);
    paint(picture, INK, 0.8 * socket * hatch);
    paint(picture, INK, max(stroke(from_pupil, PEN + 0.5 * blotch), stroke(from_rim, BOLD_PEN + 0.8)) * (1.0 - 0.5 * figure));
}

// How far through a blink it is, or outside 0 to 1.
float blink_share() {
    const float LAP = 7100.0, BLINKS = round(LAP / BLINK_EVERY); // the player's time goes back a lap now and then
    float count = floor(iTime * BLINKS / LAP);
    float idle = iTime - count * LAP / BLINKS - 4.0 - BLINK_SPREAD * fract(0.618 * mod(count * count, 37.0));
    vec3 shares = vec3(since_newcomer - BLINK_AFTER_NEWCOMER, hunt.z - BLINK_AFTER_STRIKE, idle) / BLINK;
    return abs(shares.x - 0.5) < 0.5 ? shares.x : abs(shares.y - 0.5) < 0.5 ? shares.y : shares.z;
}

// The third eyelid: it comes from the left, and goes back.
void draw_membrane(inout vec4 picture, vec2 place, float closed) {
    float behind = corner.x * (2.5 * closed - 1.1) - place.x - 0.2 * place.y - 0.002 * place.y * place.y;
    float folds = stroke(to_lines(sqrt(max(behind, 0.0)) + 0.1 * blotch, 1.7) * 2.0 * sqrt(max(behind, 1.0)), 1.0);
    float cover = closed > 0.0 ? fill(-behind) : 0.0;
    paint(picture, mix(mix(WARM_WHITE, SLATE, 0.3 + 0.4 * ramp(50.0, 0.0, behind)), DEEP_BLUE, 0.6 * folds), 0.8 * cover);
    paint(picture, INK, cover * fill(behind - BOLD_PEN));
}

void draw_lids(inout vec4 picture, vec2 place, vec2 lids) {
    float side = place.y > 0.0 ? 1.0 : -1.0;
    float depth = abs(place.y) - lid_edge(place.x / corner.x, side) * (side > 0.0 ? lids.x : lids.y);
    picture.rgb *= mix(vec3(1), SLATE, (0.4 + 0.2 * side) * ramp(-13.0 - 9.0 * side, 6.0, depth + 2.0 * blotch));
    vec2 uv = uv_of(vec2(place.x, side * (depth + LASH_ROOM)));
    lay(picture, depth > 0.5 * min(grain, 12.0) - LASH_ROOM ? textureLod(iChannel3, uv, 0.0) : vec4(0));
}

void mainImage(out vec4 picture, in vec2 pixel) {
    vec2 screen = take_sheet(pixel, iResolution.xy);
    vec4 eye = mind(EYE);
    hunt = mind(HUNT);
    since_newcomer = mind(CLOCK).z;
    tooth = dice(floor(pixel.x), floor(pixel.y));
    blotch = mottle(screen / 13.0);

    vec2 stamp = place_of(eye.zw);
    float zoom = 1.0 + PUNCH * ramp(0.0, STAMP_SLAM, hunt.z) * ramp(PUNCH_OVER, 0.5, hunt.z);
    vec2 world = stamp + (screen - stamp) / zoom;
    vec2 drawn = wobbled(world, mod(floor(REDRAWS_A_SECOND * iTime), 4.0));
    vec4 tile = mind(ivec2(SLOTS, 0) + clamp(ivec2(uv_of(world) * vec2(TILES)), ivec2(0), TILES - 1));
    vec2 shade = vec2(0);
    vec4 notes = notes_at(drawn, int(tile.x), shade), scenery = scenery_at(world);

    picture = vec4(PAPER, 1);
    lay(picture, world.y < 0.0 ? scenery : vec4(0));
    paint(picture, DEEP_BLUE, 0.8 * shade.y);
    draw_prints(picture, drawn, tile.yzw);
    float figure = draw_silhouette(picture, drawn, shade.x);
    lay(picture, world.y < 0.0 ? vec4(0) : scenery);
    lay(picture, notes);
    draw_reticle(picture, drawn);
    draw_stamp(picture, drawn - stamp);

    float blink = blink_share(), closed = unit(4.0 * blink * (1.0 - blink));
    draw_iris(picture, screen + drawn - world, max(figure, notes.a));
    draw_membrane(picture, screen, closed);
    draw_lids(picture, screen, eye.xy * (1.0 - 0.1 * closed));
    picture.rgb += 0.02 * (tooth.x - 0.5);
}
