// The bird's mind. iChannel0 is this buffer, and iChannel1 the records.
// Everything is kept small or whole, so that it holds in 16-bit floats, even ones that round toward zero.

float dt = 0.0;

vec4 recall(ivec2 texel) {
    return texelFetch(iChannel0, texel, 0);
}

vec4 record(int slot, int row) {
    return texelFetch(iChannel1, ivec2(slot, row), 0);
}

// Nearly 1 - exp(-dt / lag), and much cheaper.
float share_in(float lag) {
    return unit(dt / (lag + 0.5 * dt));
}

// ---- One person ----

struct Quarry {
    vec4 box, move, about; // their record
    vec4 edges;
    float spot;
    vec2 drift[3];
    float motion, interest, stir, roam, steps;
    bool is_struck, is_new, has_stepped;
};

// The edges trail the box on a slack rein, so that a shiver moves nothing. They keep to a grid that 16 bits
// hold exactly. Their growth buys time as a flailer.
void feel_edges(inout Quarry it, vec4 last_box) {
    vec4 seen = last_box + (it.box - last_box) / share_in(RECORD_EASE);
    vec4 edges = round(1024.0 * clamp(it.edges, seen - EDGE_SLACK, seen + EDGE_SLACK)) / 1024.0;
    vec4 moved = edges - it.edges;
    float height = max(it.box.w - it.box.y, LEAST_HEIGHT);
    float growth = (abs(moved.z - moved.x) + abs(moved.w - moved.y)) / height;
    float spot = clamp(it.spot, it.move.x - SWAY_SLACK * height, it.move.x + SWAY_SLACK * height);
    bool is_carried = spot != it.spot && moved.x * moved.z != 0.0 && abs(it.drift[0].x) > ROAMING * height;
    it.spot = spot;
    it.edges = edges;
    it.stir = clamp(it.stir + growth / FLAIL_GROWTH - dt, 0.0, STIR_HOLD);
    it.roam = is_carried ? ROAM_HOLD : max(it.roam - dt, 0.0);
}

vec2 drifted(vec2 drift, vec2 toward, float limit) {
    drift = mix(drift, toward, share_in(DRIFT_LAG));
    return drift * (limit / max(length(drift), limit));
}

// Swinging legs stir a box as much as arms do, so whoever travels is only walking.
void feel_motion(inout Quarry it) {
    it.drift[0] = drifted(it.drift[0], it.move.zw, DRIFT_LIMITS[0]);
    it.drift[1] = drifted(it.drift[1], it.drift[0], DRIFT_LIMITS[1]);
    it.drift[2] = drifted(it.drift[2], it.drift[1], DRIFT_LIMITS[2]);
    float travelling = it.roam > 0.0 ? 1.0 : ramp(ON_THE_SPOT, TRAVELLING, length(it.drift[2]));
    float speed = length(it.move.zw * corner) / corner.y;
    float motion = max(travelling * mix(STROLLING, WALKING, unit(speed / BRISK)),
                       ramp(0.0, STIR_ONSET, it.stir) * mix(FLAILING, WALKING, travelling));
    motion = it.about.y == CONFIRMED ? motion : 0.0;
    it.motion = mix(it.motion, motion, share_in(motion > it.motion ? MOTION_RISE : MOTION_FALL));

    bool is_walking =
        motion > 0.0 && travelling > 0.9 && dot(it.move.zw, it.drift[2]) > TRAVELLING * TRAVELLING;
    float steps = it.steps + (is_walking ? dt / PRINT_EVERY : 0.0);
    it.has_stepped = floor(steps) > floor(it.steps);
    it.steps = mod(steps, float(PRINTS));
}

void feel_interest(inout Quarry it) {
    it.interest = clamp(it.motion > INTERESTING ? it.motion : 0.0, it.interest - INTEREST_LOSS * dt,
                        it.interest + INTEREST_GAIN * it.motion * dt);
    it.interest = it.is_struck ? 0.0 : it.interest;
}

// A slot as it is now. `just_struck` is the id that was struck in the last frame, or -1.
Quarry observe(int slot, float just_struck) {
    vec4 box = record(slot, BOX_ROW), about = record(slot, ABOUT_ROW), facts = recall(ivec2(slot, FACTS_ROW));
    bool is_new = about.x != abs(facts.x);
    float kept = is_new ? 0.0 : 1.0;
    vec4 mood = kept * recall(ivec2(slot, MOOD_ROW)), drift = kept * recall(ivec2(slot, DRIFT_ROW));
    facts *= kept;
    vec4 move = record(slot, MOVE_ROW);
    Quarry it = Quarry(box, move, about, is_new ? box : recall(ivec2(slot, EDGES_ROW)),
                       is_new ? move.x : recall(ivec2(slot, SPOT_ROW)).x,
                       vec2[3](drift.xy, drift.zw, facts.zw), mood.x, mood.y, mood.z, mood.w, facts.y,
                       facts.x < 0.0 || about.x == just_struck, is_new && about.y != EMPTY, false);
    if (about.y != COASTING) {
        feel_edges(it, is_new ? box : recall(ivec2(slot, BOX_ROW)));
        feel_motion(it);
        feel_interest(it);
    }
    return it;
}

vec4 footprint(Quarry it, int number, vec4 before) {
    if (!it.has_stepped || number != int(it.steps))
        return it.is_new ? vec4(0) : vec4(before.xyz, max(before.w - dt / PRINT_FADE, 0.0));
    float drop = (number & 1) == 0 ? 2.0 : 11.0;
    return vec4(it.move.x, it.box.y - drop / 360.0, turns_of(it.drift[1] * corner), 1);
}

vec4 slot_texel(Quarry it, int row, vec4 before) {
    return row == BOX_ROW     ? it.box
           : row == MOVE_ROW  ? it.move
           : row == ABOUT_ROW ? it.about
           : row == FACTS_ROW ? vec4(it.is_struck ? -it.about.x : it.about.x, it.steps, it.drift[2])
           : row == MOOD_ROW  ? vec4(it.motion, it.interest, it.stir, it.roam)
           : row == DRIFT_ROW ? vec4(it.drift[0], it.drift[1])
           : row == EDGES_ROW ? it.edges
           : row == SPOT_ROW  ? vec4(it.spot)
                              : footprint(it, row - PRINT_ROW, before);
}

// ---- The bird ----

// What it makes of everyone, and of the one with the best claim to be its target.
struct Survey {
    bool sees_newcomer, sees_unstruck;
    int slot;
    float claim, id, motion, stir;
    bool is_coasting;
    vec2 aim;
};

// The reticle and the records both lag a walker, so it aims a little ahead.
vec2 upper_body(Quarry it) {
    return vec2(it.move.x + 2.0 * RETICLE_LAG * it.move.z, mix(it.box.y, it.box.w, UPPER_BODY));
}

void weigh(inout Survey seen, Quarry it, int slot, bool is_held) {
    float state = it.about.y, claim = it.interest + (is_held ? RIVAL_LEAD : 0.0);
    seen.sees_newcomer = seen.sees_newcomer || it.is_new;
    seen.sees_unstruck = seen.sees_unstruck || (!it.is_struck && state != EMPTY && state != LOST);
    bool is_there = state == CONFIRMED || (is_held && state == COASTING);
    if (is_there && it.interest > WORTH_HUNTING && claim > seen.claim)
        seen = Survey(seen.sees_newcomer, seen.sees_unstruck, slot, claim, it.about.x, it.motion, it.stir,
                      state == COASTING, upper_body(it));
}

vec4 pursue(vec4 hunt, Survey seen) {
    float target = float(seen.slot + 1);
    float gain = seen.is_coasting        ? 0.0
                 : seen.motion > LOCKING ? LOCK_GAIN * seen.motion * seen.motion
                                         : -LOCK_LOSS;
    float lock = hunt.y * (target == 0.0 ? 0.0 : target == hunt.x ? 1.0 : RIVAL_SHARE) + gain * dt;
    bool strikes = lock >= 1.0 && seen.stir > STIR_TO_STRIKE;
    return strikes ? vec4(0, 0, 0, seen.id) : vec4(target, clamp(lock, 0.0, 0.999), hunt.zw);
}

vec4 next_gaze(vec4 gaze, vec4 hunt, Survey seen) {
    vec2 wander = 0.5 + vec2(0.17, 0.07) * vec2(wave(0.07 * iTime), wave(0.11 * iTime + 0.3)) +
                  0.03 * vec2(wave(0.23 * iTime), wave(0.31 * iTime));
    vec4 goal = hunt.x > 0.0 ? vec4(seen.aim, mix(RETICLE_WIDE, RETICLE_TIGHT, hunt.y), 1)
                             : vec4(wander, RETICLE_WIDE, 0);
    return mix(gaze, goal, share_in(hunt.x > 0.0 ? RETICLE_LAG : WANDER_LAG));
}

vec4 next_eye(vec4 eye, vec4 hunt, Survey seen) {
    vec2 lids = hunt.z < WIDE_UNTIL   ? WIDE
                : hunt.z < SMUG_UNTIL ? SMUG
                : hunt.x > 0.0        ? OPEN
                : seen.sees_unstruck  ? WATCHFUL
                                      : DROWSY;
    float lag = lids == WIDE ? 0.05 : lids == DROWSY ? 0.9 : 0.2;
    lids.x += lids == DROWSY ? NODDING * wave(0.1 * iTime) : 0.0;
    return vec4(mix(eye.xy, lids, share_in(lag)), hunt.z == 0.0 && seen.slot >= 0 ? seen.aim : eye.zw);
}

vec4 next_sheet(vec4 sheet) {
    vec2 high = floor(iResolution.xy / 1024.0);
    vec3 size = vec3(iResolution.xy - 1024.0 * high, high.x + 32.0 * high.y);
    return vec4(size, size == sheet.xyz ? min(sheet.w + 1.0, 3.0) : 1.0);
}

vec4 bird_texel(ivec2 texel, vec4 before, vec4 hunt, vec4 clock, Survey seen) {
    bool is_waking = clock.w == 0.0;
    hunt.z = is_waking ? LONGEST_TIMER : min((clock.x + clock.y) / 16.0 + dt, LONGEST_TIMER);
    hunt = pursue(hunt, seen);
    // One newcomer's blink is let finish before the next begins.
    float since_newcomer = is_waking ? LONGEST_TIMER : min(clock.z + dt, LONGEST_TIMER);
    since_newcomer =
        seen.sees_newcomer && since_newcomer > BLINK_AFTER_NEWCOMER + BLINK ? 0.0 : since_newcomer;
    return texel == HUNT    ? hunt
           : texel == CLOCK ? vec4(floor(16.0 * hunt.z), fract(16.0 * hunt.z), since_newcomer, 1)
           : texel == GAZE  ? next_gaze(is_waking ? vec4(0.5, 0.5, RETICLE_WIDE, 0) : before, hunt, seen)
           : texel == EYE   ? next_eye(is_waking ? vec4(DROWSY, 0.5, 0.5) : before, hunt, seen)
                            : next_sheet(before);
}

// ---- The map that spares Image from asking every pixel about every person and print ----

// `tile` is its left, bottom, right and top.
bool touches(vec4 tile, vec2 low, vec2 high) {
    return low.x < tile.z && low.y < tile.w && tile.x < high.x && tile.y < high.y;
}

// The margins take in the question mark, the shadow and the label's swing.
bool has_notes_in(vec4 tile, Quarry it) {
    vec2 low = place_of(it.box.xy), high = place_of(it.box.zw), peg = peg_of(high, it.about.x);
    vec2 tip = place_of(it.move.xy) + arrow_of(it.move.zw);
    return it.about.y != EMPTY &&
           (touches(tile, min(low - vec2(24, 9), tip - 6.0), max(high + vec2(18, 8), tip + 6.0)) ||
            touches(tile, peg - vec2(4, 58), peg + vec2(56.0 + 10.0 * digits_in(it.about.x), 8)));
}

// Each is numbered from 1, by row and then slot.
vec3 prints_in(vec4 tile, int count) {
    vec3 found = vec3(0);
    for (int i = 0; i < count; i++) {
        vec4 print = recall(ivec2(i & 7, PRINT_ROW + (i >> 3)));
        vec2 place = place_of(print.xy);
        if (print.w > 0.0 && touches(tile, place - vec2(11, 9), place + vec2(11, 9)))
            found = vec3(i + 1, found.xy);
    }
    return found;
}

void mainImage(out vec4 result, in vec2 pixel) {
    result = vec4(0);
    ivec2 texel = ivec2(pixel), tile = texel - ivec2(SLOTS, 0);
    bool is_used = tile.x < TILES.x && tile.y < TILES.y;
    if (!is_used)
        discard;
    take_sheet(pixel, iResolution.xy);
    dt = clamp(iTimeDelta, 0.001, LONGEST_STEP);
    vec4 before = recall(texel), hunt = recall(HUNT), clock = recall(CLOCK);

    // Software drivers run every branch for every pixel, so one loop serves all kinds of texel, and is empty
    // where there is nothing to do.
    bool is_tile = tile.x >= 0, is_birds = !is_tile && texel.y == HUNT.y;
    int first = is_tile || is_birds ? 0 : texel.x, count = is_tile || is_birds ? SLOTS : 1;
    Survey seen = Survey(false, false, -1, 0.0, 0.0, 0.0, 0.0, false, vec2(0));
    vec4 bounds = vec4(place_of(vec2(tile) / vec2(TILES)), place_of(vec2(tile + 1) / vec2(TILES)));
    int noted = 0;
    for (int slot = first; is_used && slot < first + count; slot++) {
        Quarry it = observe(slot, hunt.z == 0.0 && hunt.w > 0.0 ? hunt.w : -1.0);
        result = slot_texel(it, texel.y, before);
        weigh(seen, it, slot, float(slot + 1) == hunt.x);
        noted |= has_notes_in(bounds, it) ? 1 << slot : 0;
    }
    if (is_birds)
        result = bird_texel(texel, before, hunt, clock, seen);
    if (is_tile)
        result = vec4(noted, prints_in(bounds, is_used ? SLOTS * PRINTS : 0));
}
