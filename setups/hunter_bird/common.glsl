// hunter_bird: the view from the eye of a bird that hunts whoever flails on the spot.
//
//     Buffer B   its mind                          reads B, blobs
//     Buffer C   ground and canopy, drawn once     reads B
//     Buffer D   feathered lids, drawn once        reads B
//     Image      the drawing                       reads A (the Body), B, C, D

// ---- Tunables of the mind. Lengths are in Body UV and times in seconds. ----

const float LONGEST_STEP = 0.25; // a paused tab comes back with minutes
const float LONGEST_TIMER = 30.0;

// Flailing is a box that keeps changing size.
const float RECORD_EASE = 0.08; // the tracker's ease_seconds, which is undone to see a quick arm's reach
const float EDGE_SLACK = 9.0 / 480.0; // an edge may shiver so far each way unnoticed
const float FLAIL_GROWTH = 0.13;      // the least change of width plus height, in their own heights a second
const float LEAST_HEIGHT = 0.3;       // anyone smaller is measured as if they were so tall
const float STIR_HOLD = 0.55;         // a flail may pause so long, as an arm does when it passes the body
const float STIR_ONSET = 0.1;
const float STIR_TO_STRIKE = 0.4; // so that someone who freezes at the last moment escapes

// Travelling is velocity that outlasts three smoothings. Their limits let a runner settle as soon as a
// walker.
const float DRIFT_LAG = 0.35;
const vec3 DRIFT_LIMITS = vec3(0.1, 0.04, 0.03);
const float ON_THE_SPOT = 0.01, TRAVELLING = 0.024;
// A quick pacer turns before that shows, but carries both sides of the box along, at so many heights a
// second.
const float ROAMING = 0.08, ROAM_HOLD = 1.0;
const float SWAY_SLACK = 0.035; // but a flailer may sway so many heights each way
const float BRISK = 0.27; // screen heights a second at which strolling has become walking

// Motion, from 0 to 1. Only FLAILING is over LOCKING, and it leads WALKING by more than RIVAL_LEAD.
const float STROLLING = 0.35, WALKING = 0.55, FLAILING = 0.82;
const float MOTION_RISE = 0.15, MOTION_FALL = 0.3;
const float INTERESTING = 0.2, INTEREST_GAIN = 0.9, INTEREST_LOSS = 0.45;
const float WORTH_HUNTING = 0.25, RIVAL_LEAD = 0.2, RIVAL_SHARE = 0.3;
const float LOCKING = 0.65, LOCK_GAIN = 0.7, LOCK_LOSS = 0.3;

// ---- Tunables of the look. Lengths are in u, of which the screen is 360 high. ----

const vec3 PAPER = vec3(0xf6, 0xf1, 0xe4) / 255.0;
const vec3 INK = vec3(0x11, 0x11, 0x11) / 255.0;
const vec3 SLATE = vec3(0x71, 0x9a, 0xad) / 255.0;
const vec3 DEEP_BLUE = vec3(0x20, 0x76, 0xa3) / 255.0;
const vec3 RUST = vec3(0xbc, 0x4c, 0x26) / 255.0;
const vec3 YELLOW = vec3(0xff, 0xf2, 0x00) / 255.0;
const vec3 WARM_WHITE = vec3(0xff, 0xfa, 0xf0) / 255.0;

const float HAIRLINE = 0.8, FINE_PEN = 1.6, PEN = 2.0, BOLD_PEN = 2.6;
const float WOBBLE = 0.6, REDRAWS_A_SECOND = 4.0;

const float HATCH_HEIGHT = 0.4, HATCH_FAR = 11.0, HATCH_NEAR = 6.0;
const float LEAST_OVERLAP = 0.07; // the step in nearness that gets an outline
const int PRINTS = 12;
const float PRINT_EVERY = 0.33, PRINT_FADE = 4.0;
const int LEAVES = 36;
const float SWAY = 0.06, SHAKE = 0.12; // radians
const float ARROW_SECONDS = 0.35, LONGEST_ARROW = 60.0;

const float RETICLE_WIDE = 58.0, RETICLE_TIGHT = 20.0, RETICLE_LAG = 0.12, WANDER_LAG = 0.6;
const float UPPER_BODY = 0.7; // of the box's height
const float STAMP_RADIUS = 40.0, STAMP_SLAM = 0.12, STAMP_GONE = 3.2;
const float PUNCH = 0.38, PUNCH_OVER = 1.7;

const float STRIATIONS = 110.0, IRIS_BAND = 44.0;
const vec2 PUPIL = vec2(0.76, 1.2); // in half screens
const float PUPIL_LOCKED = 0.84, PUPIL_STRUCK = 1.13;

// How far the upper and the lower lid are open.
const vec2 WIDE = vec2(1.14, 1.1), OPEN = vec2(1.0, 1.0), WATCHFUL = vec2(0.92, 0.96);
const vec2 SMUG = vec2(0.76, 0.74), DROWSY = vec2(0.55, 0.84);
const float NODDING = 0.1; // how far a drowsy lid sinks and lifts
const float WIDE_UNTIL = 1.1, SMUG_UNTIL = 3.2;
const float BLINK = 0.32, BLINK_AFTER_NEWCOMER = 0.1, BLINK_AFTER_STRIKE = 2.3;
const float BLINK_EVERY = 8.0, BLINK_SPREAD = 1.9;

// ---- Where Buffer B keeps things. It all fits in 64 x 32, its extent in setup.json. ----

const int SLOTS = 8;
const float EMPTY = 0.0, TENTATIVE = 1.0, CONFIRMED = 2.0, COASTING = 3.0, LOST = 4.0;

// Rows with a texel for each slot. The first three are the records, since Image has no channel left for them.
const int BOX_ROW = 0;   // left, bottom, right, top
const int MOVE_ROW = 1;  // centroid, velocity
const int ABOUT_ROW = 2; // id, state, seconds in that state, nearness
const int FACTS_ROW = 4; // id, negative once struck; footsteps; the last stage of drift
const int MOOD_ROW = 5;  // motion, interest, stir, roam
const int DRIFT_ROW = 6; // the first two stages of drift
const int EDGES_ROW = 7; // the box, less its shiver
const int SPOT_ROW = 8;  // the centroid's x, less its sway
const int PRINT_ROW = 9; // and on, one for each print: place, heading, freshness

// The bird's own row.
const ivec2 HUNT = ivec2(0, 3);  // target's slot + 1, lock, seconds since the strike, id last struck
const ivec2 CLOCK = ivec2(1, 3); // sixteenths since the strike: whole, part; seconds since a newcomer; 1
const ivec2 GAZE = ivec2(2, 3);  // the reticle's place, its radius, how sure it is
const ivec2 EYE = ivec2(3, 3);   // the lids, the stamp's place
const ivec2 SHEET = ivec2(4, 3); // the render size in three parts, and frames drawn at that size

// A coarse map of the screen, right of the slots: a bit for each slot with notes there, and three prints.
const ivec2 TILES = ivec2(56, 32);

// ---- What Buffers C and D hold ----

// For Shadertoy, which knows no "still": both sides of a buffer's pair are drawn after each change of size.
bool is_drawn_already(sampler2D mind) {
    return texelFetch(mind, SHEET, 0).w > 2.0;
}

// Buffer C has the ground below and the canopy above, and between them a squashed map of how leaves swing.
const float GROUND_TOP = 0.44, CANOPY_BOTTOM = 0.54;

// Buffer D has each lid as it is when open, with its edge straightened to lie this far from the middle row.
const float LASH_ROOM = 14.0;

// How far an open lid's edge is from the middle. `across` is -1 to 1; `side` is 1 above and -1 below.
float lid_edge(float across, float side) {
    float x = across * across;
    return side > 0.0 ? 171.0 - x * (70.0 + 48.0 * x) : 174.0 - x * (38.0 + 66.0 * x);
}

// ---- The drawing kit. Places are in u, from the middle of the screen. ----

const float TAU = 6.2831853;

vec2 corner = vec2(0); // the top right one
float grain = 1.0;     // the width of a pixel

vec2 take_sheet(vec2 pixel, vec2 size) {
    grain = 360.0 / size.y;
    corner = 0.5 * size * grain;
    return pixel * grain - corner;
}

// 1 on a wide screen. On a narrow one the iris and the leaves shrink by it, to leave a view.
float roominess() {
    return sqrt(min(corner.x / 320.0, 1.0));
}

vec2 place_of(vec2 uv) {
    return (2.0 * uv - 1.0) * corner;
}

vec2 uv_of(vec2 place) {
    return 0.5 + place * (0.5 / corner);
}

float unit(float value) {
    return clamp(value, 0.0, 1.0);
}

// From 0 at `from` to 1 at `to`, which may be the lesser.
float ramp(float from, float to, float value) {
    float t = unit((value - from) * (1.0 / (to - from)));
    return t * t * (3.0 - 2.0 * t);
}

// Nearly the cosine of so many turns, at a third of the cost.
float wave(float turns) {
    float t = abs(2.0 * fract(turns) - 1.0);
    return t * t * (6.0 - 4.0 * t) - 1.0;
}

vec2 heading(float turns) {
    return normalize(vec2(wave(turns), wave(turns - 0.25)));
}

// The angle of `v`, from -0.5 to 0.5.
float turns_of(vec2 v) {
    float t = (abs(v.y) - abs(v.x)) / (abs(v.y) + abs(v.x) + 1e-6);
    float first = 0.125 + t * (0.1555 - 0.0305 * t * t);
    return (v.x < 0.0 ? 0.5 - first : first) * (v.y < 0.0 ? -1.0 : 1.0);
}

// `v` as seen by someone who faces `ahead`: x before them and y to their left.
vec2 facing(vec2 v, vec2 ahead) {
    return vec2(dot(v, ahead), v.y * ahead.x - v.x * ahead.y);
}

// Four chances from 0 to 1 for a pair of whole numbers.
vec4 dice(float a, float b) {
    uint bits = uint(int(a) + 4099) * 0x9e3779b1u ^ uint(int(b) + 8209) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    bits ^= bits >> 16;
    return vec4(ivec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u)) / 255.0;
}

// Soft blotches about 1 across, from -1 to 1.
float mottle(vec2 v) {
    float bend = wave(0.31 * v.y + 0.17 * v.x);
    return 0.5 * (wave(0.43 * v.x + 0.3 * bend) + wave(0.37 * v.y - 0.23 * v.x + 0.25 * bend));
}

vec2 wobbled(vec2 place, float take) {
    return place + WOBBLE * vec2(wave(place.y / 53.0 + place.x / 131.0 + 0.37 * take),
                                 wave(place.x / 61.0 - place.y / 113.0 + 0.61 * take));
}

float to_segment(vec2 place, vec2 from, vec2 to) {
    vec2 along = to - from;
    place -= from;
    return length(place - along * unit(dot(place, along) / max(dot(along, along), 1e-6)));
}

// To the nearest of lines that are `gap` apart.
float to_lines(float across, float gap) {
    return abs(fract(across * (1.0 / gap) + 0.5) - 0.5) * gap;
}

// How much of this pixel a shape covers, from the distance outside it.
float fill(float outside) {
    return unit(0.5 - outside * (1.0 / grain));
}

// The same for a line. One that is thinner than a pixel grows faint.
float stroke(float away, float width) {
    return unit(min(0.5 * (width + grain) - abs(away), width) * (1.0 / grain));
}

// Layers hold colour times cover, and cover.
void paint(inout vec4 layer, vec3 color, float cover) {
    layer = mix(layer, vec4(color, 1), cover);
}

void lay(inout vec4 layer, vec4 above) {
    layer = layer * (1.0 - above.a) + above;
}

// ---- What the mind must know of the notes, to map them ----

vec2 arrow_of(vec2 velocity) {
    vec2 arrow = 2.0 * corner * velocity * ARROW_SECONDS;
    return arrow * (LONGEST_ARROW / max(length(arrow), LONGEST_ARROW));
}

float digits_in(float id) {
    return id < 10.0 ? 1.0 : id < 100.0 ? 2.0 : 3.0;
}

// Where a label is tied: the box's upper right, unless the label would then hang out of sight.
vec2 peg_of(vec2 upper_right, float id) {
    float x = min(upper_right.x + 4.0, corner.x - 34.0 - 10.0 * digits_in(id));
    return vec2(x, min(upper_right.y + 4.0, SMUG.x * lid_edge((x + 20.0) / corner.x, 1.0)));
}
